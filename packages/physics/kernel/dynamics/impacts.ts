// One sweep takes only a light body's worth of momentum from a heavy one that lands on it. Left to the substeps, the
// impulse would build up and overshoot as a spring's does, and the heavy body would sink in and then rebound. So an
// impact is swept until it has died down, with each sweep's changes carried into the next as in the method of
// conjugate gradients. A ratio of masses then costs its square root in sweeps.
import { all, get, inverse, mul, plus, set, sub } from '../storage/lanes';
import { mark, release, temporary } from '../storage/memory';
import { ROW_BYTES } from './bodies/row';
import { pointCount, pointOf, rowOf } from './contacts/batch';
import {
  EARLIER_IMPULSE,
  FIRST_TANGENT,
  IMPULSE,
  MASS,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  TWIST,
} from './contacts/batch-layout';
import { JOLT_SPEED, SETTLE, sweep } from './contacts/solve';
import { Group } from './group';
import { LINE_BYTES, Line } from './joints/line';
import { relaxJoints } from './joints/solve';
import { inner } from './quads';

/** Most impacts are over after this many plain sweeps. */
const PLAIN_SWEEPS = 2;

/** Four of the numbers that a sweep changes. */
@unmanaged
class Unknown {
  previous: v128;
  direction: v128;
  /** What a change of it counts for. */
  weight: v128;
  address: usize;
}

const UNKNOWN_BYTES: usize = 64;

export function settleImpact(group: Group): void {
  for (let i = 0; i < PLAIN_SWEEPS; i++) if (!sweepAll(group)) return;
  const top = mark();
  listUnknowns(group);
  const end = mark();
  let lastChange: f32 = 0;
  for (let i = PLAIN_SWEEPS + 1; sweepAll(group) && i < group.patience; i++) {
    let sums = all(0);
    for (let at = top; at < end; at += UNKNOWN_BYTES) {
      const unknown = changetype<Unknown>(at);
      const step = sub(v128.load(unknown.address), unknown.previous);
      sums = plus(sums, mul(step, unknown.weight), step);
    }
    const change = inner(sums, all(1));
    // A sweep that changed more than the last shows that the direction has overshot.
    carryOn(top, end, all(change < lastChange ? change / lastChange : 0));
    lastChange = change;
  }
  release(top);
}

function sweepAll(group: Group): bool {
  relaxJoints(group);
  return sweep(group, SETTLE);
}

function carryOn(first: usize, end: usize, share: v128): void {
  for (let at = first; at < end; at += UNKNOWN_BYTES) {
    const unknown = changetype<Unknown>(at);
    const value = plus(v128.load(unknown.address), unknown.direction, share);
    unknown.direction = sub(value, unknown.previous);
    unknown.previous = value;
    v128.store(unknown.address, value);
  }
}

/** The impulses, and the velocities that follow from them. */
function listUnknowns(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    for (let i = 0; i < count; i++)
      list(rowOf(pointOf(batch, i), IMPULSE), inverse(get(pointOf(batch, i), MASS)));
    const friction = inverse(get(batch, FIRST_TANGENT + MASS));
    list(rowOf(batch, FIRST_TANGENT + IMPULSE), friction);
    list(rowOf(batch, SECOND_TANGENT + IMPULSE), friction);
    list(rowOf(batch, TWIST + IMPULSE), inverse(get(batch, TWIST + MASS)));
    batch = pointOf(batch, count);
  }
  for (let row = group.rows + ROW_BYTES; row < group.rowsEnd; row += ROW_BYTES) {
    // The velocity and the spin, with contacts and without.
    for (let i = 0; i < 4; i++) list(rowOf(row, i < 2 ? i : i + 2), all(0));
  }
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let at = mechanism.lines; at < mechanism.linesEnd; at += LINE_BYTES)
      list(at + offsetof<Line>('impulse'), all(0));
  }
}

/** @noinline */
function list(address: usize, weight: v128): void {
  const unknown = changetype<Unknown>(temporary(UNKNOWN_BYTES));
  unknown.address = address;
  unknown.previous = v128.load(address);
  unknown.direction = all(0);
  unknown.weight = weight;
}

/** A blow is over once it has settled. The next substep starts from the loads that there were before it. */
export function forgetImpact(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    let isStruck = all(0);
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      const calm = plus(get(point, EARLIER_IMPULSE), get(point, MASS), all(JOLT_SPEED));
      isStruck = v128.or(isStruck, f32x4.gt(get(point, IMPULSE), calm));
    }
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      set(point, IMPULSE, v128.bitselect(get(point, EARLIER_IMPULSE), get(point, IMPULSE), isStruck));
    }
    clear(batch, FIRST_TANGENT, isStruck);
    clear(batch, SECOND_TANGENT, isStruck);
    clear(batch, TWIST, isStruck);
    batch = pointOf(batch, count);
  }
}

function clear(batch: usize, row: i32, lanes: v128): void {
  set(batch, row + IMPULSE, v128.andnot(get(batch, row + IMPULSE), lanes));
}
