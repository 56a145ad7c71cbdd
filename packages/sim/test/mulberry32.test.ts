import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';

/** The algorithm in exact arithmetic. */
function* reference(seed) {
  const low = (value) => BigInt.asUintN(32, value);
  for (let state = low(BigInt(seed)); ; ) {
    state = low(state + 0x6d2b79f5n);
    let z = low((state ^ (state >> 15n)) * (state | 1n));
    z ^= low(z + (z ^ (z >> 7n)) * (z | 61n));
    yield Number(z ^ (z >> 14n)) / 2 ** 32;
  }
}

test.each([0, 2026, -1, 2 ** 32 + 5])('seed %i gives the standard sequence', (seed) => {
  const expected = reference(seed);
  const random = mulberry32(seed);
  for (let draw = 0; draw < 200; draw++) expect(random()).toBe(expected.next().value);
});

test('int covers both ends evenly, and range stays inside', () => {
  const random = mulberry32(1);
  const counts = {};
  for (let draw = 0; draw < 3000; draw++) {
    const value = random.int(-1, 1);
    counts[value] = (counts[value] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(['-1', '0', '1']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
  expect(mulberry32(1).range(10, 14)).toBe(10 + 4 * mulberry32(1)());
});

test('shuffle works in place and reaches every order; pick reaches every item', () => {
  const random = mulberry32(1);
  const items = [1, 2, 3];
  expect(random.shuffle(items)).toBe(items);
  expect(new Set(Array.from({ length: 100 }, () => random.shuffle([1, 2, 3]).join())).size).toBe(6);
  expect(new Set(Array.from({ length: 100 }, () => random.pick(items))).size).toBe(3);
});

test('a bad argument is named, and draws nothing', () => {
  const random = mulberry32(1);
  expect(() => mulberry32(0.5)).toThrow('mulberry32: seed must be a whole number, got 0.5');
  expect(() => random.int(3, 2)).toThrow(/max .* got 2/);
  expect(() => random.int(0.5, 2)).toThrow(/min .* got 0.5/);
  expect(() => random.range(0, Number.NaN)).toThrow(/max .* got NaN/);
  expect(() => random.pick([])).toThrow(/items .* got an array of 0/);
  expect(() => random.shuffle('abc')).toThrow(/items .* got "abc"/);
  expect(random()).toBe(mulberry32(1)());
});
