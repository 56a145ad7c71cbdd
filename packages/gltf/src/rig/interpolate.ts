import { ROTATION, SCALE, TRANSLATION } from './layout.js';

/** The fractions that posing passes around: engines box a fractional argument of a call that they do not inline. */
export class Cursor {
  /** Seconds into a clip. */
  time = Number.NaN;
  /** The way from one value to the next, 0 to 1. */
  fraction = Number.NaN;
  /** Between those two values. */
  seconds = Number.NaN;
  /** How much of a layer applies. */
  weight = Number.NaN;
}

type Values = Float32Array;

export function lerp(
  out: Values,
  at: number,
  a: Values,
  i: number,
  b: Values,
  j: number,
  size: number,
  cursor: Cursor,
): void {
  const t = cursor.fraction;
  for (let k = 0; k < size; k++) out[at + k] = a[i + k] + (b[j + k] - a[i + k]) * t;
}

/**
 * Turns from one quaternion to another at a steady rate, the short way.
 * Math.acos and Math.sin differ between engines, so the weights come from their power series in
 * 1 − cos θ, which needs two or three terms between neighbouring keys:
 *   sin tθ / sin θ = Σ cₙ,  c₀ = t,  cₙ = cₙ₋₁ · (n² − t²)(1 − cos θ) / (n(2n + 1))
 */
export function slerp(
  out: Values,
  at: number,
  a: Values,
  i: number,
  b: Values,
  j: number,
  cursor: Cursor,
): void {
  const cosine = a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3];
  const gap = 1 - Math.abs(cosine);
  const t = cursor.fraction;
  const s = 1 - t;
  let termA = s;
  let termB = t;
  let weightA = s;
  let weightB = t;
  for (let n = 1; (Math.abs(termA) + Math.abs(termB)) * gap > 1e-7; n++) {
    const ratio = gap / (n * (2 * n + 1));
    termA *= (n * n - s * s) * ratio;
    termB *= (n * n - t * t) * ratio;
    weightA += termA;
    weightB += termB;
  }
  if (cosine < 0) weightB = -weightB;
  out[at] = a[i] * weightA + b[j] * weightB;
  out[at + 1] = a[i + 1] * weightA + b[j + 1] * weightB;
  out[at + 2] = a[i + 2] * weightA + b[j + 2] * weightB;
  out[at + 3] = a[i + 3] * weightA + b[j + 3] * weightB;
}

/** Moves the transform of the node at `at` toward the same node's in `target`. */
export function mixNode(values: Values, target: Values, at: number, cursor: Cursor): void {
  lerp(values, at + TRANSLATION, values, at + TRANSLATION, target, at + TRANSLATION, 3, cursor);
  slerp(values, at + ROTATION, values, at + ROTATION, target, at + ROTATION, cursor);
  lerp(values, at + SCALE, values, at + SCALE, target, at + SCALE, 3, cursor);
}

/** The cubic Hermite spline between two keys, each an in-tangent, a value and an out-tangent. */
export function hermite(
  out: Values,
  at: number,
  keys: Values,
  from: number,
  to: number,
  size: number,
  cursor: Cursor,
): void {
  const t = cursor.fraction;
  const toValue = t * t * (3 - 2 * t);
  const fromTangent = t * (t - 1) * (t - 1) * cursor.seconds;
  const toTangent = t * t * (t - 1) * cursor.seconds;
  for (let k = 0; k < size; k++) {
    out[at + k] =
      (1 - toValue) * keys[from + size + k] +
      fromTangent * keys[from + 2 * size + k] +
      toValue * keys[to + size + k] +
      toTangent * keys[to + k];
  }
}

/** Scales a quaternion to unit length in place; one of no length becomes no rotation. */
export function normalizeQuaternion(q: Values, at: number): void {
  const length = Math.sqrt(
    q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2] + q[at + 3] * q[at + 3],
  );
  if (length === 0) q[at + 3] = 1;
  else for (let k = 0; k < 4; k++) q[at + k] /= length;
}
