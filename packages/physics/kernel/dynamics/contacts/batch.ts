import { add, all, dot, gather, get, mul, plus, scatter, setVector, sub, wedge } from '../../storage/lanes';
import { ROW_SPIN, ROW_VELOCITY } from '../bodies/row';
import { vector } from '../quads';
import {
  AXIS,
  FIRST_POINT,
  IMPULSE,
  INERTIA,
  LANE_BODY_A,
  LANE_BODY_B,
  MOBILITY_A,
  MOBILITY_B,
  MOMENT,
  OFFSET,
  POINT_LENGTH,
  PUSHES_B,
} from './batch-layout';

// Where `measureMotion` leaves its results. It uses the twelve sets of lanes after them.
export const V = 0;
export const W = 3;
// Those hold each body's own.
export const OF_A = 6;
export const OF_B = 12;
export const AFTER_MOTION = 18;

export function rowOf(batch: usize, index: i32): usize {
  return batch + (index << 4);
}

export function pointOf(batch: usize, point: i32): usize {
  return rowOf(batch, FIRST_POINT + point * POINT_LENGTH);
}

/** One contact's vector. A `lane` is its batch's address, plus 4 for each contact before it. @noinline */
export function vectorOf(lane: usize, index: i32): v128 {
  return vector(
    load<f32>(rowOf(lane, index)),
    load<f32>(rowOf(lane, index + 1)),
    load<f32>(rowOf(lane, index + 2)),
  );
}

export function pointCount(batch: usize): i32 {
  return load<i32>(batch);
}

export function traitsOf(batch: usize): i32 {
  return load<i32>(batch, 4);
}

/** The sum of its normal impulses. @noinline */
export function loadOf(batch: usize): v128 {
  let load = all(1e-30);
  for (let i = 0; i < pointCount(batch); i++) load = add(load, get(pointOf(batch, i), IMPULSE));
  return load;
}

/** Finds V and W from two fields of the bodies' rows: their velocities, or their displacements. @noinline */
export function measureMotion(lanes: usize, batch: usize, linear: i32, angular: i32, out: usize): void {
  const gathered = rowOf(out, OF_A);
  gather(lanes + LANE_BODY_A, linear, 3, gathered, 0);
  gather(lanes + LANE_BODY_A, angular, 3, gathered, 3);
  gather(lanes + LANE_BODY_B, linear, 3, gathered, 6);
  gather(lanes + LANE_BODY_B, angular, 3, gathered, 9);
  const wx = get(gathered, 9);
  const wy = get(gathered, 10);
  const wz = get(gathered, 11);
  const dx = get(batch, OFFSET);
  const dy = get(batch, OFFSET + 1);
  const dz = get(batch, OFFSET + 2);
  setVector(
    out,
    V,
    sub(sub(get(gathered, 6), get(gathered, 0)), wedge(wy, dz, wz, dy)),
    sub(sub(get(gathered, 7), get(gathered, 1)), wedge(wz, dx, wx, dz)),
    sub(sub(get(gathered, 8), get(gathered, 2)), wedge(wx, dy, wy, dx)),
  );
  setVector(out, W, sub(wx, get(gathered, 3)), sub(wy, get(gathered, 4)), sub(wz, get(gathered, 5)));
}

/** How fast a point is parting, by what `measureMotion` left in `motion`. */
export function speedOf(batch: usize, point: usize, motion: usize): v128 {
  return speedAlong(rowOf(batch, AXIS), point, motion);
}

/** The speed of any row, whose axis is at `axis`. @noinline */
export function speedAlong(axis: usize, row: usize, motion: usize): v128 {
  return add(
    dot(axis, 0, get(motion, V), get(motion, V + 1), get(motion, V + 2)),
    dot(row, MOMENT, get(motion, W), get(motion, W + 1), get(motion, W + 2)),
  );
}

/** u times a field of the first tangent, plus v times that of the second. */
export function along(first: usize, second: usize, index: i32, u: v128, v: v128): v128 {
  return plus(mul(get(first, index), u), get(second, index), v);
}

/** Gives B the impulse p and the angular impulse t about A's centre of mass, and gives A the opposite. @noinline */
export function applyImpulses(
  lanes: usize,
  batch: usize,
  px: v128,
  py: v128,
  pz: v128,
  tx: v128,
  ty: v128,
  tz: v128,
): void {
  const dx = get(batch, OFFSET);
  const dy = get(batch, OFFSET + 1);
  const dz = get(batch, OFFSET + 2);
  push(
    lanes + LANE_BODY_A,
    rowOf(batch, MOBILITY_A),
    f32x4.neg(px),
    f32x4.neg(py),
    f32x4.neg(pz),
    f32x4.neg(tx),
    f32x4.neg(ty),
    f32x4.neg(tz),
  );
  if (!(traitsOf(batch) & PUSHES_B)) return;
  push(
    lanes + LANE_BODY_B,
    rowOf(batch, MOBILITY_B),
    px,
    py,
    pz,
    sub(tx, wedge(dy, pz, dz, py)),
    sub(ty, wedge(dz, px, dx, pz)),
    sub(tz, wedge(dx, py, dy, px)),
  );
}

function push(
  rows: usize,
  mobility: usize,
  px: v128,
  py: v128,
  pz: v128,
  tx: v128,
  ty: v128,
  tz: v128,
): void {
  const vx = mul(get(mobility, 0), px);
  const vy = mul(get(mobility, 1), py);
  const vz = mul(get(mobility, 2), pz);
  scatter(rows, ROW_VELOCITY, vx, vy, vz, all(0), true);
  const wx = dot(mobility, INERTIA, tx, ty, tz);
  const wy = dot(mobility, INERTIA + 3, tx, ty, tz);
  const wz = dot(mobility, INERTIA + 6, tx, ty, tz);
  scatter(rows, ROW_SPIN, wx, wy, wz, all(0), true);
}
