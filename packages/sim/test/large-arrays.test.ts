import { diffState, findNaN, hashState, Session, TrackedArray } from '@drift/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const sessionOf = (state) => new Session({ world: () => ({ state, update() {} }) });

test('a tracked array does as a plain one does, through any edits and rewinds, and hashes by content', () => {
  const LENGTH = 270_001;
  const edits = fc.array(
    fc.tuple(
      fc.constantFrom('set', 'fill', 'setRange', 'snapshot', 'restore'),
      fc.nat(LENGTH - 1),
      fc.nat(9000),
    ),
    { minLength: 10, maxLength: 30 },
  );
  const follows = (type, steps) => {
    const [tracked, plain] = [new TrackedArray(type, LENGTH), new type(LENGTH)];
    const session = sessionOf({ tracked, plain });
    const snapshots = [session.snapshot()];
    for (const [edit, at, amount] of steps) {
      const end = Math.min(LENGTH, at + amount);
      if (edit === 'snapshot') snapshots.push(session.snapshot());
      else if (edit === 'restore') session.restore(snapshots[at % snapshots.length]);
      else if (edit === 'fill') for (const array of [tracked, plain]) array.fill(amount, at, end);
      else if (edit === 'set') tracked.set(at, Object.assign(plain, { [at]: amount })[at]);
      else tracked.setRange(at, plain.subarray(at, end).reverse());
    }
    expect(Buffer.compare(Buffer.from(tracked.slice().buffer), Buffer.from(plain.buffer))).toBe(0);
    expect(hashState(tracked)).toBe(hashState(new TrackedArray(type, plain)));
    const hash = hashState(tracked);
    tracked.set(LENGTH - 1, tracked.get(LENGTH - 1) + 1);
    expect(hashState(tracked)).not.toBe(hash);
  };
  fc.assert(fc.property(fc.constantFrom(Uint8Array, Int16Array, Float32Array), edits, follows), {
    seed: 14,
    numRuns: 40,
  });
});

test.each([
  ['tracked', () => new TrackedArray(Uint8Array, 256 ** 3), (grid) => grid.set(9e6, 1), 10_000],
  ['plain', () => new Uint8Array(256 ** 3), (grid) => grid.fill(1, 9e6, 9e6 + 1), 70_000],
])('a snapshot of a %s grid after one edit holds one page', (_, make, edit, most) => {
  const session = sessionOf(make());
  const first = session.snapshot();
  edit(session.world.state);
  expect(session.snapshot().byteLength).toBeLessThan(most);
  session.restore(first);
  expect(session.world.state.slice(9e6, 9e6 + 1)[0]).toBe(0);
});

test('the revision rises where an edit or a rewind lands, and nowhere else', () => {
  const grid = new TrackedArray(Uint8Array, 20_000);
  const session = sessionOf(grid);
  const saved = session.snapshot();
  let last = 0;
  for (const change of [() => grid.set(5, 1), () => grid.set(6, 1), () => session.restore(saved)]) {
    change();
    expect(grid.revision(0, 100)).toBeGreaterThan(last);
    last = grid.revision(0, 100);
  }
  expect(grid.revision(10_000)).toBe(0);
});

test('a diff and a NaN are found in it, and an index outside it is refused', () => {
  const [flat, hilly] = [new TrackedArray(Float32Array, 1e5), new TrackedArray(Float32Array, 1e5)];
  hilly.set(5000, 2);
  expect(diffState({ grid: flat }, { grid: hilly }).map(({ path }) => path)).toEqual([
    'grid["4096 to 8191"]',
  ]);
  hilly.set(70_000, Number.NaN);
  expect(findNaN({ grid: hilly })).toBe('grid[70000]');
  for (const index of [-1, 0.5, 1e5]) {
    expect(() => flat.get(index)).toThrow(
      `TrackedArray.get: index must be a whole number from 0 to 99999, got ${index}`,
    );
    expect(() => flat.set(index, 1)).toThrow(RangeError);
  }
});
