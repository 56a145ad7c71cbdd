// Which points rebound in a wave of a bounce, and how fast.
import { add, all, dot, gatherOnce, get, max, mul, plus, set, sub } from '../../storage/lanes';
import { ROW_ACCELERATION, ROW_FALL, ROW_SPIN, ROW_VELOCITY } from '../bodies/row';
import { Group } from '../group';
import { largest } from '../quads';
import { measureMotion, pointCount, pointOf, speedOf } from './batch';
import {
  APPROACH,
  AXIS,
  BLOW,
  EARLIER_LOAD,
  FIRST_TANGENT,
  GAP,
  IMPULSE,
  LANE_BODY_A,
  LANE_BODY_B,
  NO_LIMIT,
  RESTITUTION,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  START_GAP,
  TOTAL_IMPULSE,
  TWIST,
} from './batch-layout';

/**
 * Slower impacts, in m/s, do not bounce, so that bouncy bodies come to rest. Only what falls needs so much: across
 * gravity, as between pool balls, the limit is GENTLE_BOUNCE_SPEED, and it rises by what a fall gains in BOUNCE_TIME.
 */
const MIN_BOUNCE_SPEED: f32 = 0.5;
const GENTLE_BOUNCE_SPEED: f32 = 0.05;
const BOUNCE_TIME: f32 = 0.1;

/** Where a body's vector is gathered, after V and W. */
const GATHERED = 6;

/** Ends a substep of a bouncy group. */
export function sumBlows(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      set(point, BLOW, add(get(point, BLOW), get(point, IMPULSE)));
    }
    batch = pointOf(batch, count);
  }
}

/**
 * A motor may bring a bat up to speed within the step. Called with −1 before the joints are solved and with 1 after, this
 * adds what they did to the APPROACH of each point that has yet to be struck. @noinline
 */
export function followApproaches(group: Group, sign: f32): void {
  if (!group.isBouncy || !group.isDriven) return;
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, group.scratch);
    const count = pointCount(batch);
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      const speed = speedOf(batch, point, group.scratch);
      const approach = plus(get(point, APPROACH), speed, all(sign));
      // In a jam, other contacts undo what the joints do.
      const followed = sign > 0 ? max(approach, speed) : approach;
      set(
        point,
        APPROACH,
        v128.bitselect(followed, get(point, APPROACH), f32x4.eq(get(point, BLOW), all(0))),
      );
    }
    batch = pointOf(batch, count);
  }
}

/**
 * Replaces each point's APPROACH with the speed at which it may close, which is negative for a rebound, and returns
 * whether there is any. The first wave goes by the speeds before the impact, and each later one by those of the last.
 * @noinline
 */
export function findRebounds(group: Group, isFirst: bool): bool {
  const scratch = group.scratch;
  const zero = all(0);
  let fastest = zero;
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, scratch);
    const pull = f32x4.abs(alongAxis(lanes + LANE_BODY_A, ROW_ACCELERATION, batch, scratch));
    const slowest = f32x4.pmin(plus(all(GENTLE_BOUNCE_SPEED), pull, all(BOUNCE_TIME)), all(MIN_BOUNCE_SPEED));
    const fallOfB = alongAxis(lanes + LANE_BODY_B, ROW_FALL, batch, scratch);
    const acceleration = sub(fallOfB, alongAxis(lanes + LANE_BODY_A, ROW_FALL, batch, scratch));
    const passesOn = f32x4.gt(mul(get(batch, RESTITUTION), get(scratch, GATHERED + 3)), zero);
    if (v128.any_true(passesOn)) group.hasWaves = true;
    const mayRebound = isFirst ? f32x4.gt(get(batch, TOTAL_IMPULSE), zero) : passesOn;
    const restitution = v128.and(get(batch, RESTITUTION), mayRebound);
    const count = pointCount(batch);
    let load = zero;
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      const gap = get(point, GAP);
      const approach = isFirst ? get(point, APPROACH) : speedOf(batch, point, scratch);
      // The speed at the impact itself, and not as the step began: v² = u² + 2 a s.
      const way = sub(gap, get(point, START_GAP));
      const speed = f32x4.sqrt(
        max(plus(mul(approach, approach), add(acceleration, acceleration), way), zero),
      );
      const isFast = f32x4.lt(approach, f32x4.neg(slowest));
      const hasArrived = f32x4.le(gap, mul(speed, all(group.h)));
      const rebound = v128.and(mul(speed, restitution), v128.and(isFast, hasArrived));
      const rebounds = f32x4.gt(rebound, zero);
      // A point that was parting may close as fast: to hold it as well would add energy.
      const closing = v128.bitselect(all(NO_LIMIT), max(approach, zero), v128.andnot(passesOn, rebounds));
      set(point, APPROACH, sub(closing, rebound));
      set(point, START_GAP, gap);
      // What the wave may take back.
      set(
        point,
        IMPULSE,
        isFirst ? v128.bitselect(max(get(point, BLOW), zero), get(point, IMPULSE), passesOn) : zero,
      );
      load = add(load, get(point, IMPULSE));
      fastest = max(fastest, v128.and(speed, rebounds));
    }
    set(batch, EARLIER_LOAD, load);
    set(batch, FIRST_TANGENT + IMPULSE, zero);
    set(batch, SECOND_TANGENT + IMPULSE, zero);
    set(batch, TWIST + IMPULSE, zero);
    batch = pointOf(batch, count);
  }
  group.blowSpeed = largest(fastest);
  return group.blowSpeed > 0;
}

/** The part of a field of four rows that lies along their contacts' axes. It leaves the field at GATHERED. @noinline */
function alongAxis(rows: usize, field: i32, batch: usize, scratch: usize): v128 {
  gatherOnce(rows, field, 4, scratch, GATHERED);
  return dot(batch, AXIS, get(scratch, GATHERED), get(scratch, GATHERED + 1), get(scratch, GATHERED + 2));
}
