// One vector or quaternion in a v128: x, y, z, w. A vector's w is 0.
import { add, all, div, mul, plus, sub, wedge } from '../storage/lanes';

export function vector(x: f32, y: f32, z: f32): v128 {
  return f32x4(x, y, z, 0);
}

export function identity(): v128 {
  return f32x4(0, 0, 0, 1);
}

export function xOf(value: v128): f32 {
  return f32x4.extract_lane(value, 0);
}

export function yOf(value: v128): f32 {
  return f32x4.extract_lane(value, 1);
}

export function zOf(value: v128): f32 {
  return f32x4.extract_lane(value, 2);
}

export function wOf(value: v128): f32 {
  return f32x4.extract_lane(value, 3);
}

export function allX(value: v128): v128 {
  return f32x4.shuffle(value, value, 0, 0, 0, 0);
}

export function allY(value: v128): v128 {
  return f32x4.shuffle(value, value, 1, 1, 1, 1);
}

export function allZ(value: v128): v128 {
  return f32x4.shuffle(value, value, 2, 2, 2, 2);
}

export function allW(value: v128): v128 {
  return f32x4.shuffle(value, value, 3, 3, 3, 3);
}

export function withoutW(value: v128): v128 {
  return v128.and(value, i32x4(-1, -1, -1, 0));
}

export function scale(value: v128, factor: f32): v128 {
  return mul(value, all(factor));
}

/** The sum of the products of the four lanes. */
export function inner(a: v128, b: v128): f32 {
  const products = mul(a, b);
  const pairs = add(products, f32x4.shuffle(products, products, 2, 3, 0, 1));
  return xOf(add(pairs, allY(pairs)));
}

/** `inner`, where it is rare. @noinline */
export function innerOnce(a: v128, b: v128): f32 {
  return inner(a, b);
}

export function size(value: v128): f32 {
  return sqrt<f32>(inner(value, value));
}

/** `size`, where it is rare. @noinline */
export function sizeOnce(value: v128): f32 {
  return size(value);
}

export function largest(value: v128): f32 {
  const pairs = f32x4.pmax(value, f32x4.shuffle(value, value, 2, 3, 0, 1));
  return xOf(f32x4.pmax(pairs, allY(pairs)));
}

function yzx(value: v128): v128 {
  return f32x4.shuffle(value, value, 1, 2, 0, 3);
}

export function cross(a: v128, b: v128): v128 {
  return yzx(wedge(a, yzx(b), yzx(a), b));
}

/** v + w·t + q × t, where t = 2 q × v */
export function rotate(q: v128, v: v128): v128 {
  const t = cross(add(q, q), v);
  return add(plus(v, allW(q), t), cross(q, t));
}

/** `rotate`, for code that seldom runs. The build keeps a single copy of it. @noinline */
export function rotateOnce(q: v128, v: v128): v128 {
  return rotate(q, v);
}

export function conjugate(q: v128): v128 {
  return mul(q, f32x4(-1, -1, -1, 1));
}

/** The rotation b, and then a. */
export function compose(a: v128, b: v128): v128 {
  const sum = add(plus(mul(allW(a), b), allW(b), withoutW(a)), cross(a, b));
  return sub(sum, f32x4(0, 0, 0, inner(withoutW(a), b)));
}

/** @noinline */
export function composeOnce(a: v128, b: v128): v128 {
  return compose(a, b);
}

export function unit(value: v128): v128 {
  return div(value, all(sizeOnce(value)));
}

/** A matrix, given by its columns, times a vector. */
export function transform(x: v128, y: v128, z: v128, v: v128): v128 {
  return plus(plus(mul(x, allX(v)), y, allY(v)), z, allZ(v));
}

/** Two pairs of float64 as four float32. */
export function narrow(xy: v128, zw: v128): v128 {
  return f32x4.shuffle(f32x4.demote_f64x2_zero(xy), f32x4.demote_f64x2_zero(zw), 0, 1, 4, 5);
}

export function wideXY(value: v128): v128 {
  return f64x2.promote_low_f32x4(value);
}

/** Three float64 cells of a table's row. @noinline */
export function vectorCells(row: usize, field: i32): v128 {
  return narrow(v128.load(row + (field << 3)), v128.load64_zero(row + ((field + 2) << 3)));
}

/** @noinline */
export function setVectorCells(row: usize, field: i32, value: v128): void {
  v128.store(row + (field << 3), wideXY(value));
  store<f64>(row + ((field + 2) << 3), zOf(value));
}

/** @noinline */
export function rotationCells(row: usize, field: i32): v128 {
  return narrow(v128.load(row + (field << 3)), v128.load(row + ((field + 2) << 3)));
}

/** θ in [−π, π], from the same multiple of sin(θ/2) and of cos(θ/2). @noinline */
export function angleOf(sine: f64, cosine: f64): f64 {
  const squared = sine * sine + cosine * cosine;
  if (squared < 1e-60) return 0;
  // tan(θ/8) is small enough for the series of the arctangent.
  const radius = sqrt(squared);
  const sum = abs(cosine) + radius;
  const t = (cosine < 0 ? -sine : sine) / (sum + sqrt(2 * radius * sum));
  const s = t * t;
  const tail = 1.0 / 7 - s * (1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13 - s * (1.0 / 15 - s * (1.0 / 17)))));
  return 8 * t * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * tail)));
}
