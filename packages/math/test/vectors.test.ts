import { readFileSync } from 'node:fs';
import * as vectors from '@drift/math/vectors';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import * as original from 'wgpu-matrix';
import vectorDigest, { rotationCalls, seeded } from './vector-digests.js';

const { quat, vec3 } = vectors;

test.each(Object.keys(vectors))('%s has all of wgpu-matrix but random', (space) => {
  const names = Object.keys(original[space]).filter((name) => name !== 'random');
  expect(Object.keys(vectors[space]).sort()).toEqual(names.sort());
});

test('results agree with wgpu-matrix in double precision', () => {
  const next = seeded();
  for (let round = 0; round < 20; round++) {
    for (const [space, name, ...args] of rotationCalls(next)) {
      const theirs = original[`${space}d`][name](...args);
      const near = (value) => expect.closeTo(value, 11);
      expect(vectors[space][name](...args)).toEqual(theirs.length ? Array.from(theirs, near) : near(theirs));
    }
  }
});

test('a new result is a plain array with no holes, and a given one is filled', () => {
  expect(vec3.create()).toStrictEqual([0, 0, 0]);
  expect(vectors.mat3.identity()).toStrictEqual([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]);
  const result = new Float32Array(3);
  expect(vec3.add([1, 2, 3], new Float64Array([1, 1, 1]), result)).toBe(result);
  expect([...result]).toEqual([2, 3, 4]);
});

test('the angle between parallel directions is a number', () => {
  const next = seeded();
  for (let round = 0; round < 200; round++) {
    const direction = [next(), next(), next()];
    const turn = quat.normalize([...direction, next()]);
    expect(vec3.angle(direction, direction)).toBeCloseTo(0, 6);
    expect(vec3.angle(direction, vec3.negate(direction))).toBeCloseTo(Math.PI, 6);
    expect(quat.angle(turn, turn)).toBeCloseTo(0, 6);
  }
});

test('results are pinned', () => {
  expect(vectorDigest()).toMatchSnapshot();
});

test('nothing inexact is called, and the licence is kept', async () => {
  const stdin = { contents: "export * from '@drift/math/vectors'", resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
  expect(outputFiles[0].text).not.toMatch(/Math\.(a?sin|a?cos|a?tan|pow|hypot|random)/);
  expect(readFileSync(new URL('../dist/THIRD-PARTY-NOTICES.txt', import.meta.url), 'utf8')).toContain(
    'Tavares',
  );
});
