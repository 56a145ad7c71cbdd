/** A point or direction `[x, y, z]`, or an sRGB colour `[r, g, b]` in 0..1. */
export type Vec3 = [number, number, number];

/** A rotation as a unit quaternion, `[x, y, z, w]`. */
export type Quat = [number, number, number, number];

/** Any list of numbers: a plain, readonly or typed array. */
export type Numbers = ArrayLike<number>;

export function toVec3(from: Numbers): Vec3 {
  return [from[0], from[1], from[2]];
}

/** Scales `vector` to length 1, and says whether it had a direction to keep. */
export function normalize(vector: Vec3): boolean {
  const x = vector[0];
  const y = vector[1];
  const z = vector[2];
  const length = Math.sqrt(x * x + y * y + z * z);
  if (!(length > 1e-12)) return false;
  for (let axis = 0; axis < 3; axis++) vector[axis] /= length;
  return true;
}

/** `out` must be neither `a` nor `b`. */
export function cross(a: Vec3, b: Vec3, out: Vec3): Vec3 {
  out[0] = a[1] * b[2] - a[2] * b[1];
  out[1] = a[2] * b[0] - a[0] * b[2];
  out[2] = a[0] * b[1] - a[1] * b[0];
  return out;
}

/** Fills `right` and `up` so that they and the unit vector `back` are a right-handed frame. */
export function completeFrame(back: Vec3, upHint: Vec3, right: Vec3, up: Vec3): void {
  if (!normalize(cross(upHint, back, right))) {
    // Looking along the hint, as a top-down camera does: −Z is up on the screen.
    const isVertical = Math.abs(back[1]) > 0.5;
    up[0] = 0;
    up[1] = isVertical ? 0 : 1;
    up[2] = isVertical ? -back[1] : 0;
    normalize(cross(up, back, right));
  }
  cross(back, right, up);
}
