import type { Numbers } from '../vectors.js';

export function createIdentity(): Float32Array {
  return new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
}

/** `out = a · b`, column-major, with `b` read from `b[bAt]`. `out` may be `b`, but not `a`. */
export function multiply(a: Numbers, b: Numbers, out: Float32Array, bAt = 0): void {
  for (let column = 0; column < 16; column += 4) {
    const x = b[bAt + column];
    const y = b[bAt + column + 1];
    const z = b[bAt + column + 2];
    const w = b[bAt + column + 3];
    out[column] = a[0] * x + a[4] * y + a[8] * z + a[12] * w;
    out[column + 1] = a[1] * x + a[5] * y + a[9] * z + a[13] * w;
    out[column + 2] = a[2] * x + a[6] * y + a[10] * z + a[14] * w;
    out[column + 3] = a[3] * x + a[7] * y + a[11] * z + a[15] * w;
  }
}
