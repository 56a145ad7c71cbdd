import {
  FRICTION_FORCE,
  NORMAL_FORCES,
  POINT_WORDS,
  POINTS,
  SEPARATION,
  STEP_IMPULSE,
} from '../../../src/storage/contact-layout';
import { all, get, mul, scatter, word } from '../../storage/lanes';
import { World } from '../../storage/world';
import { bounce } from '../bounce';
import { Group } from '../group';
import { along, pointCount, pointOf, rowOf } from './batch';
import {
  FIRST_TANGENT,
  GAP,
  IMPULSE,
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

/** Stores one lane in each contact. @noinline */
function storeWords(lanes: usize, field: i32, value: v128): void {
  store<f32>(word(lanes, 0) + (field << 2), f32x4.extract_lane(value, 0));
  store<f32>(word(lanes, 1) + (field << 2), f32x4.extract_lane(value, 1));
  store<f32>(word(lanes, 2) + (field << 2), f32x4.extract_lane(value, 2));
  store<f32>(word(lanes, 3) + (field << 2), f32x4.extract_lane(value, 3));
}
