import {
  BATCH_COUNT,
  LANE_BODY_A,
  LANE_BODY_B,
  ROW_SPIN,
  ROW_VELOCITY,
  SCHEDULE_ADDRESS,
  SCHEDULE_STRIDE,
  SCRATCH,
} from '../../src/dynamics/solver/solver-layout';
import { all, dot, gather, get, mul, scatter, setVector, sub, wedge, word } from '../storage/lanes';
import { FIRST_POINT, INERTIA, MOBILITY_A, MOBILITY_B, OFFSET, POINT_LENGTH } from './batch-layout';

/** Where `measureMotion` leaves V and W. */
export const MOTION: usize = SCRATCH << 2;
export const V = 0;
export const W = 3;
const GATHERED: usize = MOTION + (6 << 4);

/** The bytes of one batch's schedule. */
export const SCHEDULE_BYTES: usize = SCHEDULE_STRIDE << 2;

export function scheduleEnd(): usize {
  return word(0, SCHEDULE_ADDRESS) + word(0, BATCH_COUNT) * SCHEDULE_BYTES;
}

export function rowOf(batch: usize, index: i32): usize {
  return batch + (index << 4);
}

export function pointOf(batch: usize, point: i32): usize {
  return rowOf(batch, FIRST_POINT + point * POINT_LENGTH);
}

export function pointCount(batch: usize): i32 {
  return load<i32>(batch);
}

/** Finds V and W from two fields of the bodies' rows: their velocities, or their displacements. @noinline */
export function measureMotion(lanes: usize, batch: usize, linear: i32, angular: i32): void {
  gather(lanes + (LANE_BODY_A << 2), linear, 3, GATHERED, 0);
  gather(lanes + (LANE_BODY_A << 2), angular, 3, GATHERED, 3);
  gather(lanes + (LANE_BODY_B << 2), linear, 3, GATHERED, 6);
  gather(lanes + (LANE_BODY_B << 2), angular, 3, GATHERED, 9);
  const wx = get(GATHERED, 9);
  const wy = get(GATHERED, 10);
  const wz = get(GATHERED, 11);
  const dx = get(batch, OFFSET);
  const dy = get(batch, OFFSET + 1);
  const dz = get(batch, OFFSET + 2);
  setVector(
    MOTION,
    V,
    sub(sub(get(GATHERED, 6), get(GATHERED, 0)), wedge(wy, dz, wz, dy)),
    sub(sub(get(GATHERED, 7), get(GATHERED, 1)), wedge(wz, dx, wx, dz)),
    sub(sub(get(GATHERED, 8), get(GATHERED, 2)), wedge(wx, dy, wy, dx)),
  );
  setVector(MOTION, W, sub(wx, get(GATHERED, 3)), sub(wy, get(GATHERED, 4)), sub(wz, get(GATHERED, 5)));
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
    lanes + (LANE_BODY_A << 2),
    rowOf(batch, MOBILITY_A),
    f32x4.neg(px),
    f32x4.neg(py),
    f32x4.neg(pz),
    f32x4.neg(tx),
    f32x4.neg(ty),
    f32x4.neg(tz),
  );
  push(
    lanes + (LANE_BODY_B << 2),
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
