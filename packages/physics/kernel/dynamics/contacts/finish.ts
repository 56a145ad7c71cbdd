import {
  FRICTION_FORCE,
  NORMAL_FORCES,
  POINT_WORDS,
  POINTS,
  SEPARATION,
  STEP_IMPULSE,
  TOUCH_BEGIN,
} from '../../../src/storage/contact-layout';
import { all, get, min, mul, plus, scatter, sub, word } from '../../storage/lanes';
import { World } from '../../storage/world';
import { ROW_SPIN, ROW_VELOCITY } from '../bodies/row';
import { bounce } from '../bounce';
import { Group } from '../group';
import { along, measureMotion, pointCount, pointOf, rowOf, speedOf } from './batch';
import {
  FIRST_TANGENT,
  GAP,
  IMPULSE,
  LAST_IMPULSE,
  MASS,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  TANGENT_AXIS,
  TOTAL_IMPULSE,
  TWIST,
} from './batch-layout';
import { findRebounds } from './rebounds';

/** Ends a step: stores each contact's gaps and forces for the next, and then lets impacts rebound. */
export function finishContacts(world: World, group: Group): void {
  const end = group.scheduleEnd;
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < end; lanes += SCHEDULE_BYTES) {
    storeContacts(group, lanes, batch);
    batch = pointOf(batch, pointCount(batch));
  }
  if (!group.isBouncy || !findRebounds(group, true)) return;
  bounce(world, group);
  batch = group.batches;
  for (let lanes = group.schedule; lanes < end; lanes += SCHEDULE_BYTES) {
    storeImpulse(group, lanes, batch);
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
  storeImpulse(group, lanes, batch);
}

/** A step may end while it slows a body that has yet to touch. That part of the blow is kept, to be reported with the rest. @noinline */
function storeImpulse(group: Group, lanes: usize, batch: usize): void {
  const total = sub(get(batch, TOTAL_IMPULSE), min(get(batch, LAST_IMPULSE), all(0)));
  let hasOnlyBegun = f32x4.gt(total, all(0));
  for (let i = 0; i < pointCount(batch); i++) {
    const point = pointOf(batch, i);
    const touches = v128.and(
      f32x4.lt(get(point, GAP), all(<f32>TOUCH_BEGIN)),
      f32x4.gt(get(point, MASS), all(0)),
    );
    hasOnlyBegun = v128.andnot(hasOnlyBegun, touches);
  }
  if (v128.any_true(hasOnlyBegun)) {
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, group.scratch);
    let soonest = all(0);
    for (let i = 0; i < pointCount(batch); i++) {
      const point = pointOf(batch, i);
      soonest = min(soonest, plus(get(point, GAP), speedOf(batch, point, group.scratch), all(2 * group.h)));
    }
    hasOnlyBegun = v128.and(hasOnlyBegun, f32x4.lt(soonest, all(0)));
  }
  storeWords(lanes, STEP_IMPULSE, v128.bitselect(f32x4.neg(total), total, hasOnlyBegun));
}

/** Stores one lane in each contact. @noinline */
function storeWords(lanes: usize, field: i32, value: v128): void {
  store<f32>(word(lanes, 0) + (field << 2), f32x4.extract_lane(value, 0));
  store<f32>(word(lanes, 1) + (field << 2), f32x4.extract_lane(value, 1));
  store<f32>(word(lanes, 2) + (field << 2), f32x4.extract_lane(value, 2));
  store<f32>(word(lanes, 3) + (field << 2), f32x4.extract_lane(value, 3));
}
