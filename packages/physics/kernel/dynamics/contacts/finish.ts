import {
  FRICTION_FORCE,
  NORMAL_FORCES,
  POINT_WORDS,
  POINTS,
  SEPARATION,
  STEP_IMPULSE,
} from '../../../src/storage/contact-layout';
import { add, all, dot, gatherOnce, get, max, mul, plus, scatter, set, sub, word } from '../../storage/lanes';
import { World } from '../../storage/world';
import { ROW_ACCELERATION } from '../bodies/row';
import { bounce } from '../bounce';
import { Group, UNEVEN_TIER } from '../group';
import { pointCount, pointOf, rowOf } from './batch';
import {
  APPROACH,
  AXIS,
  FIRST_TANGENT,
  GAP,
  IMPULSE,
  LANE_BODY_A,
  LANE_BODY_B,
  RESTITUTION,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  START_GAP,
  SUMMED_IMPULSE,
  TANGENT_AXIS,
  TOTAL_IMPULSE,
  TWIST,
} from './batch-layout';
import { along } from './solve';

/**
 * Slower impacts, in m/s, do not bounce, so that bouncy bodies come to rest. Only what falls needs so much: across
 * gravity, as between pool balls, the limit is GENTLE_BOUNCE_SPEED, and it rises by what a fall gains in BOUNCE_TIME.
 */
const MIN_BOUNCE_SPEED: f32 = 0.5;
const GENTLE_BOUNCE_SPEED: f32 = 0.05;
const BOUNCE_TIME: f32 = 0.1;

/** Ends a substep of a bouncy group. */
export function sumImpulses(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      set(point, SUMMED_IMPULSE, add(get(point, SUMMED_IMPULSE), get(point, IMPULSE)));
    }
    batch = pointOf(batch, count);
  }
}

/** Ends a step: stores each contact's gaps and forces for the next, and then lets impacts rebound. */
export function finishContacts(world: World, group: Group): void {
  const end = group.scheduleEnd;
  let bounces = false;
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < end; lanes += SCHEDULE_BYTES) {
    storeContacts(group, lanes, batch);
    if (group.isBouncy && findRebounds(group, lanes, batch)) bounces = true;
    batch = pointOf(batch, pointCount(batch));
  }
  if (!bounces) return;
  bounce(world, group);
  batch = group.batches;
  for (let lanes = group.schedule; lanes < end; lanes += SCHEDULE_BYTES) {
    storeWords(lanes, STEP_IMPULSE, get(batch, TOTAL_IMPULSE));
    batch = pointOf(batch, pointCount(batch));
  }
}

function storeContacts(group: Group, lanes: usize, batch: usize): void {
  const rate = all(1 / group.h);
  const count = pointCount(batch);
  for (let i = 0; i < count; i++) {
    const point = pointOf(batch, i);
    storeWords(lanes, POINTS + POINT_WORDS * i + SEPARATION, get(point, GAP));
    storeWords(lanes, NORMAL_FORCES + i, mul(get(point, IMPULSE), rate));
  }
  const first = rowOf(batch, FIRST_TANGENT);
  const second = rowOf(batch, SECOND_TANGENT);
  const u = mul(get(first, IMPULSE), rate);
  const v = mul(get(second, IMPULSE), rate);
  scatter(
    lanes,
    FRICTION_FORCE,
    along(first, second, TANGENT_AXIS, u, v),
    along(first, second, TANGENT_AXIS + 1, u, v),
    along(first, second, TANGENT_AXIS + 2, u, v),
    mul(get(rowOf(batch, TWIST), IMPULSE), rate),
    false,
  );
  storeWords(lanes, STEP_IMPULSE, get(batch, TOTAL_IMPULSE));
}

/**
 * Replaces each point's APPROACH with the speed at which it may close, which is negative for a rebound, and returns
 * whether there is any. A point that was parting may close as fast: to hold it as well would add energy.
 */
function findRebounds(group: Group, lanes: usize, batch: usize): bool {
  const count = pointCount(batch);
  const restitution = v128.and(get(batch, RESTITUTION), f32x4.gt(get(batch, TOTAL_IMPULSE), all(0)));
  const gathered = group.scratch;
  gatherOnce(lanes + LANE_BODY_A, ROW_ACCELERATION, 3, gathered, 0);
  gatherOnce(lanes + LANE_BODY_B, ROW_ACCELERATION, 3, gathered, 3);
  const acceleration = dot(
    batch,
    AXIS,
    sub(get(gathered, 3), get(gathered, 0)),
    sub(get(gathered, 4), get(gathered, 1)),
    sub(get(gathered, 5), get(gathered, 2)),
  );
  const pull = f32x4.abs(dot(batch, AXIS, get(gathered, 0), get(gathered, 1), get(gathered, 2)));
  const slowest = f32x4.pmin(plus(all(GENTLE_BOUNCE_SPEED), pull, all(BOUNCE_TIME)), all(MIN_BOUNCE_SPEED));
  // The bounce may take back what stopped a body at one point, where it should have been stopped at another. Between
  // very uneven masses its few passes would take back too much.
  const mayUndo = group.tier < UNEVEN_TIER ? f32x4.gt(restitution, all(0)) : all(0);
  let any = all(0);
  for (let i = 0; i < count; i++) {
    const point = pointOf(batch, i);
    const approach = get(point, APPROACH);
    // The speed at the impact itself, and not as the step began: v² = u² + 2 a s.
    const way = sub(get(point, GAP), get(point, START_GAP));
    const speed = f32x4.sqrt(
      max(plus(mul(approach, approach), add(acceleration, acceleration), way), all(0)),
    );
    const isFast = f32x4.lt(approach, f32x4.neg(slowest));
    const hasArrived = f32x4.le(get(point, GAP), mul(speed, all(group.h)));
    const rebound = v128.and(mul(speed, restitution), v128.and(isFast, hasArrived));
    set(point, APPROACH, sub(max(approach, all(0)), rebound));
    set(point, IMPULSE, v128.bitselect(get(point, SUMMED_IMPULSE), get(point, IMPULSE), mayUndo));
    any = v128.or(any, rebound);
  }
  return v128.any_true(any);
}

/** Stores one lane in each contact. @noinline */
function storeWords(lanes: usize, field: i32, value: v128): void {
  store<f32>(word(lanes, 0) + (field << 2), f32x4.extract_lane(value, 0));
  store<f32>(word(lanes, 1) + (field << 2), f32x4.extract_lane(value, 1));
  store<f32>(word(lanes, 2) + (field << 2), f32x4.extract_lane(value, 2));
  store<f32>(word(lanes, 3) + (field << 2), f32x4.extract_lane(value, 3));
}
