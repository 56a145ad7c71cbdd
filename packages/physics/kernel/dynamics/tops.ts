// A loose body's inertia and its contacts' arms are taken as fixed for a step. A top stands only by how those turn with
// it, so they are followed in every substep.
import { add, sub, word } from '../storage/lanes';
import { isTwirling } from '../storage/twirling';
import { World } from '../storage/world';
import { weigh } from './bodies/mobility';
import { ROW_BYTES, Row, rowAt } from './bodies/row';
import { turnBodies } from './bodies/turning';
import { pointCount, pointOf, rowOf, vectorOf } from './contacts/batch';
import {
  AXIS,
  FIRST_TANGENT,
  LANE_BODY_A,
  MIDDLE,
  MOMENT,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  START_GAP,
  TANGENT_AXIS,
} from './contacts/batch-layout';
import { Group } from './group';
import { Member } from './islands/member';
import { cross, innerOnce, rotateOnce, scale, sizeOnce, vector, xOf, yOf, zOf } from './quads';

/** In a larger island it is only debris. */
const FEW_BODIES = 4;

export function noteTop(world: World, group: Group, member: Member): void {
  if (member.contactCount > 0 && member.island.bodyCount <= FEW_BODIES && isTwirling(world, member.slot))
    member.isTop = group.hasTops = true;
}

/** Returns whether the contacts need weighing anew. */
export function followTops(group: Group): bool {
  for (let member = group.members; member && group.hasTops; member = member.next) {
    if (!member.isTop) continue;
    const top = rowAt(member.row);
    const isLong = xOf(top.moments) + zOf(top.moments) > 2 * yOf(top.moments);
    const oddAxis = isLong ? vector(1, 0, 0) : vector(0, 0, 1);
    const stem = rotateOnce(top.axes, oddAxis);
    turnBodies(group, member.row, member.row + ROW_BYTES);
    weigh(top);
    const tilt = sub(rotateOnce(top.axes, oddAxis), stem);
    let batch = group.batches;
    for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
      for (let i = 0; i < 4; i++) {
        if (word(lanes + LANE_BODY_A, i) === member.row)
          moveContact(top, batch + (i << 2), pointCount(batch), stem, tilt);
      }
      batch = pointOf(batch, pointCount(batch));
    }
  }
  return group.hasTops;
}

/** A contact moves as the place where its normal meets the stem does: a sharp tip, or the centre of a round one. */
function moveContact(top: Row, lane: usize, count: i32, stem: v128, tilt: v128): void {
  const arm = vectorOf(lane, MIDDLE);
  const normal = vectorOf(lane, AXIS);
  const lean = cross(stem, normal);
  const along = innerOnce(cross(arm, normal), lean) / (innerOnce(lean, lean) + <f32>1e-8);
  const shift = scale(tilt, max(min(along, sizeOnce(arm)), -sizeOnce(arm)));
  const moment = cross(shift, normal);
  addTo(lane, MIDDLE, shift);
  for (let row = FIRST_TANGENT; row <= SECOND_TANGENT; row += SECOND_TANGENT - FIRST_TANGENT)
    addTo(lane, row + MOMENT, cross(shift, vectorOf(lane, row + TANGENT_AXIS)));
  for (let i = 0; i < count; i++) {
    const point = pointOf(lane, i);
    addTo(point, MOMENT, moment);
    // The gap that the turn so far has left stays as it is.
    store<f32>(rowOf(point, START_GAP), load<f32>(rowOf(point, START_GAP)) + innerOnce(moment, top.turn));
  }
}

/** @noinline */
function addTo(lane: usize, index: i32, change: v128): void {
  const sum = add(vectorOf(lane, index), change);
  store<f32>(rowOf(lane, index), xOf(sum));
  store<f32>(rowOf(lane, index + 1), yOf(sum));
  store<f32>(rowOf(lane, index + 2), zOf(sum));
}
