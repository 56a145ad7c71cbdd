/**
 * The way from one value to the next, 0 to 1, and the seconds between them. They are passed here
 * because engines allocate a box for a fractional argument of a call that they do not inline.
 */
export const span = /* @__PURE__ */ new Float64Array(2);
export const FRACTION = 0;
export const SECONDS = 1;

type Values = Float32Array;

export function lerp(
  out: Values,
  at: number,
  a: Values,
  i: number,
  b: Values,
  j: number,
  size: number,
): void {
  const t = span[FRACTION];
  for (let k = 0; k < size; k++) out[at + k] = a[i + k] + (b[j + k] - a[i + k]) * t;
}

/**
 * Turns from one quaternion to another at a steady rate, the short way.
 * Math.acos and Math.sin differ between engines, so the weights come from their power series in
 * 1 − cos θ, which needs two or three terms between neighbouring keys:
 *   sin tθ / sin θ = Σ cₙ,  c₀ = t,  cₙ = cₙ₋₁ · (n² − t²)(1 − cos θ) / (n(2n + 1))
 */
export function slerp(out: Values, at: number, a: Values, i: number, b: Values, j: number): void {
  const cosine = a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3];
  const gap = 1 - Math.abs(cosine);
  const t = span[FRACTION];
  const s = 1 - t;
  let termA = s;
  let termB = t;
  let weightA = s;
  let weightB = t;
  for (let n = 1; (termA + termB) * gap > 1e-7; n++) {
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

/** The cubic Hermite spline between two keys, each an in-tangent, a value and an out-tangent. */
export function hermite(out: Values, at: number, keys: Values, from: number, to: number, size: number): void {
  const t = span[FRACTION];
  const toValue = t * t * (3 - 2 * t);
  const fromTangent = t * (t - 1) * (t - 1) * span[SECONDS];
  const toTangent = t * t * (t - 1) * span[SECONDS];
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
