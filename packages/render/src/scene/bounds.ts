// A box is 6 floats: its centre, then its half extents.
export const HALF_EXTENTS = 3;
export const BOX_FLOATS = 6;

/** The box around flat x, y, z positions. With none, a point at the origin. */
export function boxAround(positions: ArrayLike<number>): Float32Array {
  const box = new Float32Array(BOX_FLOATS);
  for (let axis = 0; axis < 3 && positions.length; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (let at = axis; at < positions.length; at += 3) {
      min = Math.min(min, positions[at]);
      max = Math.max(max, positions[at]);
    }
    box[axis] = (min + max) / 2;
    box[HALF_EXTENTS + axis] = (max - min) / 2;
  }
  return box;
}
