/** Sums into each vertex the normals of its triangles, weighted by area. Unwelded vertices come out flat. */
export function computeNormals(positions: Float32Array, indices: Uint32Array): Float32Array {
  const sums = new Float64Array(positions.length);
  for (let i = 0; i < indices.length; i += 3) {
    const a = indices[i] * 3;
    const b = indices[i + 1] * 3;
    const c = indices[i + 2] * 3;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const cross =
        (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
        (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
      sums[a + axis] += cross;
      sums[b + axis] += cross;
      sums[c + axis] += cross;
    }
  }
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < normals.length; at += 3) if (!copyUnit(normals, sums, at)) normals[at + 1] = 1;
  return normals;
}

/** Quantised normals are not of unit length, and exporters write zero or NaN at slivers, which lights as black. */
export function mendNormals(
  stored: Float32Array,
  positions: Float32Array,
  indices: Uint32Array,
): Float32Array {
  const normals = new Float32Array(stored.length);
  let computed: Float32Array | undefined;
  for (let at = 0; at < normals.length; at += 3) {
    if (copyUnit(normals, stored, at)) continue;
    computed ??= computeNormals(positions, indices);
    copyUnit(normals, computed, at);
  }
  return normals;
}

function copyUnit(out: Float32Array, from: Float32Array | Float64Array, at: number): boolean {
  const length = Math.sqrt(from[at] * from[at] + from[at + 1] * from[at + 1] + from[at + 2] * from[at + 2]);
  if (!(length > 0 && length < Infinity)) return false;
  for (let axis = at; axis < at + 3; axis++) out[axis] = from[axis] / length;
  return true;
}
