import * as math from '@drift/math';

/** For each function, a digest of the bits of 20,000 results. */
export default function digests() {
  const bits = new DataView(new ArrayBuffer(8));
  const functions = Object.entries(math).filter(([, value]) => typeof value === 'function');
  return Object.fromEntries(
    functions.sort().map(([name, run]) => {
      let state = 1;
      const next = () => {
        state = (Math.imul(state, 1664525) + 1013904223) | 0;
        return state / 2147483647;
      };
      let digest = 0;
      for (let index = 0; index < 20_000; index++) {
        const result = run(next() * [0.001, 1, 7, 700, 1e9][index % 5], next() * 9);
        bits.setFloat64(0, Number.isNaN(result) ? 0.5 : result);
        digest = Math.imul(Math.imul(digest ^ bits.getInt32(0), 16777619) ^ bits.getInt32(4), 16777619);
      }
      return [name, (digest >>> 0).toString(16)];
    }),
  );
}
