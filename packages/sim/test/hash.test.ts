import { HASH_REVISION, hashFields, hashState, mulberry32, STATE, stateRevisions } from '@drift/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import bazaarHashes from './fixtures/bazaar-hashes.js';

const leaf = (id) => ({ [STATE]: { hash: (_, hasher) => hasher.number(id), describe: () => id } });
const packed = (revisions) => ({
  value: 0,
  [STATE]: { save() {}, restore() {}, hash: (self, hasher) => hasher.number(self.value), revisions },
});

test('the hashes of a fixed script are pinned to HASH_REVISION', () => {
  expect({ HASH_REVISION, ...bazaarHashes() }).toMatchSnapshot();
});

test('values that could be mistaken for each other all hash apart', () => {
  const shared = {};
  const values = [
    ...[
      0,
      -0,
      1,
      -1,
      5e-324,
      Number.NaN,
      Number.POSITIVE_INFINITY,
      0n,
      '',
      '0',
      false,
      true,
      null,
      undefined,
    ],
    ...[
      Symbol('0'),
      () => {},
      {},
      [],
      new Map(),
      new Set(),
      new Date(0),
      /a/,
      /b/,
      new Uint8Array(0),
      leaf(0),
    ],
    ...[
      [0],
      [undefined],
      new Array(1),
      [1],
      { 0: 0 },
      { a: undefined },
      { a: 1, b: 2 },
      { a: 2, b: 1 },
      { ab: 1 },
    ],
    ...[['ab', 'c'], ['a', 'bc'], [[1], 2], [[1, 2]], [1, [2]], [1, -2], [-1, 2], [shared, shared], [{}, {}]],
    ...[new Set([1, 2]), new Set([2, 1]), new Map([[1, 2]]), new Map([[2, 1]])],
    ...[
      Float32Array.of(0),
      Float32Array.of(-0),
      Float64Array.of(-0),
      BigInt64Array.of(1n),
      mulberry32(1),
      mulberry32(2),
    ],
  ];
  expect(new Set(values.map((value) => hashState(value))).size).toBe(values.length);
});

test('class names, key order, the kind of NaN and the body of a function do not count', () => {
  class Orb {
    x = 1;
    y = { z: [2] };
  }
  expect(hashState(new Orb())).toBe(hashState({ y: { z: [2] }, x: 1 }));
  expect(hashState([Math.min, Math.min])).toBe(hashState([() => 1, () => 2]));
  const oddNaN = new Float32Array(Uint32Array.of(0xffc00123).buffer);
  expect(hashState([oddNaN, oddNaN[0]])).toBe(hashState([Float32Array.of(Number.NaN), Number.NaN]));
  const shape = leaf(1);
  expect(hashState([shape, shape, {}])).toBe(hashState([leaf(1), leaf(1), {}]));
});

test('a hash does not depend on what the same object held before', () => {
  const anything = fc.anything({
    withMap: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
    withBigInt: true,
    withSparseArray: true,
  });
  const reused = {};
  const property = fc.property(anything, (value) => {
    reused.value = value;
    expect(hashState(reused)).toBe(hashState({ value: structuredClone(value) }));
  });
  fc.assert(property, { seed: 2026, numRuns: 200 });
});

test('nearby states do not collide, even in half of the hash', () => {
  const halves = new Set();
  for (let x = -40; x < 40; x++) for (let y = -40; y < 40; y++) halves.add(hashState([x, y / 2]).slice(0, 8));
  expect(halves.size).toBe(6400);
});

describe('hashFields', () => {
  function fieldsChangedBy(world, change) {
    const before = hashFields(world);
    change(world);
    const after = hashFields(world);
    return Object.keys({ ...before, ...after }).filter((field) => before[field] !== after[field]);
  }
  function makeWorld() {
    const physics = packed();
    const world = {
      score: 0,
      actors: [],
      player: { x: 0, physics },
      level: { physics, dice: mulberry32(1) },
    };
    world.actors.push({ world, target: world.player, bag: [] });
    return world;
  }

  test.each([
    ['score', (world) => world.score++],
    ['player', (world) => world.player.x++],
    ['actors', (world) => world.actors[0].bag.push({}, {})],
    ['actors', (world) => Object.assign(world.actors[0], { target: world.level })],
    ['level', (world) => world.level.dice()],
    ['level.physics', (world) => world.player.physics.value++],
    ['added', (world) => Object.assign(world, { added: undefined })],
  ])('a change in %s shows there alone', (field, change) => {
    expect(fieldsChangedBy(makeWorld(), change)).toEqual([field]);
  });

  test('a packed object that a field holds is named for that field', () => {
    const world = makeWorld();
    world.physics = world.level.physics;
    expect(fieldsChangedBy(world, () => world.physics.value++)).toEqual(['physics']);
  });

  test('a world that is itself packed is one entry', () => {
    expect(fieldsChangedBy(packed(), (world) => world.value++)).toEqual(['the world']);
  });
});

test('revisions come from every packed object that is reached', () => {
  const world = { deep: new Set([packed({ physics: 3, math: 2 })]) };
  expect(stateRevisions(world)).toEqual({ hash: HASH_REVISION, physics: 3, math: 2 });
});
