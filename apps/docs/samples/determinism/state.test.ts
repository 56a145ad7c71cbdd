import { constant, diffState, hashState, Session, STATE, type StateProtocol } from '@drift/sim';
import { expect, test } from 'vitest';

test('a diff says where two hashes part', () => {
  // #region diff
  const before = { orbs: [{ taken: false }] };
  const after = { orbs: [{ taken: true }] };
  expect(hashState(before)).not.toBe(hashState(after));
  expect(diffState(before, after)[0].message).toBe('orbs[0].taken: false → true');
  // #endregion diff
});

test('constant data costs a snapshot nothing', () => {
  // #region constant
  const HEIGHTS = constant(new Float32Array(512 * 512));

  const session = new Session({ world: () => ({ heights: HEIGHTS, update() {} }) });
  expect(session.snapshot().byteLength).toBeLessThan(1000);
  // #endregion constant
});

// #region packed
class Sparks {
  count = 0;
  readonly heights = new Float32Array(100_000);

  get [STATE]() {
    return SPARKS_STATE;
  }
}

const SPARKS_STATE: StateProtocol<Sparks, Float32Array> = {
  covers: ['count', 'heights'],
  save: ({ heights, count }) => heights.slice(0, count),
  restore(sparks, saved) {
    sparks.heights.set(saved);
    sparks.count = saved.length;
  },
  byteLength: (saved) => saved.byteLength,
  hash: ({ heights, count }, hasher) => hasher.array(heights, 0, count),
  describe: ({ heights, count }) => [...heights.subarray(0, count)],
};
// #endregion packed

test('a packed object saves only the part that it uses', () => {
  const sparks = new Sparks();
  const session = new Session({ world: () => ({ sparks, update() {} }) });
  const saved = session.snapshot();
  sparks.heights[sparks.count++] = 2;
  session.restore(saved);
  expect(sparks.count).toBe(0);
  expect(saved.byteLength).toBeLessThan(1000);
});
