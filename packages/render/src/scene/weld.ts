import { mixHash } from '../hash.js';
import type { Numbers } from '../vectors.js';

function scramble(value: number): number {
  return mixHash(value, value >>> 16) >>> 0;
}

/**
 * The same triangles, with one vertex for each distinct position. A shadow map has no use for normals, so
 * a box costs it 8 vertices where the picture needs 24.
 */
export function weldIndices(positions: Float32Array, indices: Numbers): Uint32Array {
  // Adding 0 turns −0 into 0.
  const bits = new Int32Array(positions.map((value) => value + 0).buffer);
  const table = new Int32Array(positions.length + 1).fill(-1);
  return new Uint32Array(indices).map((vertex) => {
    const x = bits[3 * vertex];
    const y = bits[3 * vertex + 1];
    const z = bits[3 * vertex + 2];
    for (
      let slot = scramble(x ^ scramble(y ^ scramble(z))) % table.length;
      ;
      slot = (slot + 1) % table.length
    ) {
      if (table[slot] < 0) table[slot] = vertex;
      const other = table[slot];
      if (bits[3 * other] === x && bits[3 * other + 1] === y && bits[3 * other + 2] === z) return other;
    }
  });
}

/** Whether welded triangles enclose a solid: each edge is then cancelled by one that runs the other way. */
export function isClosed(welded: Uint32Array): boolean {
  let balance = 0;
  for (let corner = 0; corner < welded.length; corner++) {
    const from = welded[corner];
    const to = welded[corner % 3 === 2 ? corner - 2 : corner + 1];
    balance = (balance + scramble(from + scramble(to + 1)) - scramble(to + scramble(from + 1))) | 0;
  }
  return balance === 0;
}
