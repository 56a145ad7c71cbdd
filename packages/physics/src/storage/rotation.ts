// Quaternions and vectors in place in flat arrays: each is named by its array and its offset.

/** out = a · b. `out` may be either. */
export function multiply(
  out: Float64Array,
  at: number,
  a: Float64Array | Float32Array,
  aAt: number,
  b: Float64Array,
  bAt: number,
): void {
  const ax = a[aAt];
  const ay = a[aAt + 1];
  const az = a[aAt + 2];
  const aw = a[aAt + 3];
  const bx = b[bAt];
  const by = b[bAt + 1];
  const bz = b[bAt + 2];
  const bw = b[bAt + 3];
  out[at] = aw * bx + ax * bw + ay * bz - az * by;
  out[at + 1] = aw * by + ay * bw + az * bx - ax * bz;
  out[at + 2] = aw * bz + az * bw + ax * by - ay * bx;
  out[at + 3] = aw * bw - ax * bx - ay * by - az * bz;
}

/** out = the inverse of the unit quaternion q. */
export function invert(out: Float64Array, at: number, q: Float64Array, qAt: number): void {
  for (let i = 0; i < 3; i++) out[at + i] = -q[qAt + i];
  out[at + 3] = q[qAt + 3];
}

export function normalise(q: Float64Array, at: number): void {
  const x = q[at];
  const y = q[at + 1];
  const z = q[at + 2];
  const w = q[at + 3];
  const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  q[at] = x * scale;
  q[at + 1] = y * scale;
  q[at + 2] = z * scale;
  q[at + 3] = w * scale;
}

/** out = the vector v turned by q. `out` may be `v`. */
export function rotate(
  out: Float64Array,
  at: number,
  q: Float64Array | Float32Array,
  qAt: number,
  v: Float64Array,
  vAt: number,
): void {
  const x = q[qAt];
  const y = q[qAt + 1];
  const z = q[qAt + 2];
  const w = q[qAt + 3];
  const vx = v[vAt];
  const vy = v[vAt + 1];
  const vz = v[vAt + 2];
  // v + w·t + q × t, where t = 2 q × v
  const tx = 2 * (y * vz - z * vy);
  const ty = 2 * (z * vx - x * vz);
  const tz = 2 * (x * vy - y * vx);
  out[at] = vx + w * tx + y * tz - z * ty;
  out[at + 1] = vy + w * ty + z * tx - x * tz;
  out[at + 2] = vz + w * tz + x * ty - y * tx;
}

/** out = a × b. `out` may be either. */
export function cross(
  out: Float64Array,
  at: number,
  a: Float64Array,
  aAt: number,
  b: Float64Array,
  bAt: number,
): void {
  const x = a[aAt + 1] * b[bAt + 2] - a[aAt + 2] * b[bAt + 1];
  const y = a[aAt + 2] * b[bAt] - a[aAt] * b[bAt + 2];
  out[at + 2] = a[aAt] * b[bAt + 1] - a[aAt + 1] * b[bAt];
  out[at] = x;
  out[at + 1] = y;
}

/** out = the pose `fraction[0]` of the way between two poses of one array, turning the short way round. */
export function blendPoses(
  out: Float64Array,
  poses: Float64Array,
  from: number,
  to: number,
  fraction: Float64Array,
): void {
  let alignment = 0;
  for (let i = 3; i < 7; i++) alignment += poses[from + i] * poses[to + i];
  for (let i = 0; i < 7; i++) {
    const end = i >= 3 && alignment < 0 ? -poses[to + i] : poses[to + i];
    out[i] = poses[from + i] + (end - poses[from + i]) * fraction[0];
  }
  normalise(out, 3);
}
