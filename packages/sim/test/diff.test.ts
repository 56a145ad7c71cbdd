import { describeState, diffDescriptions, diffState, findNaN, mulberry32, STATE } from '@drift/sim';
import { expect, test } from 'vitest';

const messages = (a, b) => diffState(a, b).map(({ message }) => message);
const physics = (x) => ({
  [STATE]: {
    save() {},
    hash: (_, hasher) => hasher.array(Float32Array.of(x)),
    describe: () => ({ bodies: [{ x }] }),
  },
});

test('a diff names the path and both values', () => {
  const world = (taken) => ({ orbs: [0, 1, 2, 3].map((id) => ({ taken: id === 3 && taken })) });
  expect(diffState(world(false), world(true))).toEqual([
    { path: 'orbs[3].taken', a: false, b: true, message: 'orbs[3].taken: false → true' },
  ]);
});

test.each([
  [{ a: 0, b: Number.NaN }, { b: Number.NaN, a: -0 }, ['a: 0 → -0']],
  [{ 'two words': 1n }, { 'two words': '1' }, ['["two words"]: 1n → "1"']],
  [{ a: undefined }, {}, ['a: undefined → absent']],
  [{ a: [1] }, { a: [1, {}] }, ['a: Array(1) → Array(2)', 'a[1]: absent → Object']],
  [{ m: new Map([['k', 1]]) }, { m: new Map([['k', 2]]) }, ['m.get("k"): 1 → 2']],
  [{ m: new Map().set(1, 0).set(2, 0) }, { m: new Map().set(2, 0).set(1, 0) }, ['m.keys()[0]: 1 → 2']],
  [{ s: new Set([1]) }, { s: new Set([2]) }, ['s.values()[0]: 1 → 2']],
  [{ t: Uint8Array.of(1, 2) }, { t: Uint8Array.of(1, 3) }, ['t[1]: 2 → 3']],
  [{ d: new Date(1) }, { d: new Date(2) }, ['d.getTime(): 1 → 2']],
  [{ r: mulberry32(1) }, { r: mulberry32(2) }, ['r.state: 1 → 2']],
  [{ p: physics(1) }, { p: physics(2) }, ['p.bodies[0].x: 1 → 2']],
  [{ f: () => 1 }, { f: () => 2 }, []],
])('%o against %o', (a, b, expected) => {
  expect(messages(a, b)).toEqual(expected);
});

test('a shared object is shown once, in the same place whatever the order of keys', () => {
  const [one, other] = [{ n: 1 }, { n: 2 }];
  expect(messages({ a: one, b: one }, { b: other, a: other })).toEqual(['a.n: 1 → 2']);
  expect(messages({ a: one, b: one }, { a: one, b: { n: 1 } })).toEqual(['b: → a → Object']);
});

test('a description is a copy that survives JSON', () => {
  const world = { x: -0, n: Number.NaN, big: 1n, list: [] };
  world.list.push(world);
  const saved = JSON.parse(JSON.stringify(describeState(world)));
  expect(diffDescriptions(saved, describeState(world))).toEqual([]);
  world.x = 0.1 + 0.2;
  expect(diffDescriptions(saved, describeState(world))).toMatchObject([{ path: 'x', a: -0, b: 0.1 + 0.2 }]);
});

test('a diff stops at its limit', () => {
  expect(diffState(Array(500).fill(0), Array(500).fill(1), 3)).toHaveLength(3);
});

test('a doubly linked chain of 20,000 costs no stack', () => {
  const chain = (last) => {
    let head = { last };
    for (let link = 0; link < 20_000; link++) head = head.previous = { next: head };
    return head;
  };
  expect(diffState(chain(1), chain(2))).toMatchObject([{ a: 1, b: 2 }]);
});

test.each([
  [{ a: [{ b: Number.NaN }] }, 'a[0].b'],
  [{ t: Float64Array.of(0, Number.NaN) }, 't[1]'],
  [{ m: new Map([[1, Number.NaN]]) }, 'm.get(1)'],
  [{ p: physics(Number.NaN) }, 'p.bodies[0].x'],
  [{ text: 'NaN', far: Number.POSITIVE_INFINITY, p: physics(1) }, undefined],
])('findNaN(%o) is %s', (world, path) => {
  expect(findNaN(world)).toBe(path);
});
