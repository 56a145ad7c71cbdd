import * as math from '@drift/math';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import digests from './digests.js';

const EDGES = [
  0,
  0.5,
  1,
  2,
  3,
  4,
  1000,
  5e-324,
  1e-20,
  2 ** 31 + 1,
  2 ** 53,
  1e22,
  1.7e308,
  710.4,
  Infinity,
  NaN,
].flatMap((value) => [value, -value]);

function agrees(ours, theirs) {
  if (theirs === 0 || !Number.isFinite(theirs)) return Object.is(ours, theirs);
  return Math.abs(ours - theirs) <= Math.abs(theirs) * 1e-15 + 5e-324;
}

test.each(Object.keys(math).filter((name) => name !== 'MATH_REVISION'))(
  '%s agrees with Math to the last digits',
  (name) => {
    const isRight = (x, y) => agrees(math[name](x, y), Math[name](x, y));
    expect(EDGES.flatMap((x) => EDGES.filter((y) => !isRight(x, y)).map((y) => [x, y]))).toEqual([]);
    const everyday = fc.integer().map((value) => value / 1e8);
    fc.assert(fc.property(everyday, everyday, isRight), { seed: 1, numRuns: 500 });
  },
);

test('hypot takes any number of components', () => {
  expect([math.hypot(), math.hypot(-2), math.hypot(3, 4), math.hypot(3, 4, 12)]).toEqual([0, 2, 5, 13]);
});

test('results are those of this MATH_REVISION', () => {
  expect({ revision: math.MATH_REVISION, ...digests() }).toMatchSnapshot();
});

test('a bundle holds only the functions it uses', async () => {
  const sizeOf = async (names) => {
    const stdin = { contents: `export ${names} from '@drift/math'`, resolveDir: import.meta.dirname };
    return (await build({ stdin, bundle: true, minify: true, format: 'esm', write: false })).outputFiles[0]
      .text.length;
  };
  expect(await sizeOf('{ MATH_REVISION }')).toBeLessThan(100);
  expect(await sizeOf('{ hypot }')).toBeLessThan((await sizeOf('*')) / 10);
});
