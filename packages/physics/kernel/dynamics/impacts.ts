// One sweep takes only a light body's worth of momentum from a heavy one that lands on it. Left to the substeps, the
// impulse would build up and overshoot as a spring's does, and the heavy body would sink in and then rebound. So an
// impact is swept until it has died down, with each sweep's changes carried into the next, as in Nesterov's method. A
// ratio of masses then costs its square root in sweeps. Where that is still too many, the light bodies are made heavier
// in stages, and it costs its logarithm.
import { add, all, div, get, inverse, mul, plus, set, sub, word } from '../storage/lanes';
import { mark, release, temporary } from '../storage/memory';
import { ROW_BYTES, ROW_SPIN, ROW_VELOCITY, rowAt } from './bodies/row';
import {
  loadOf,
  measureMotion,
  pointCount,
  pointOf,
  rowOf,
  speedAlong,
  speedOf,
  traitsOf,
} from './contacts/batch';
import {
  EARLIER_LOAD,
  FIRST_TANGENT,
  GAP,
  IMPULSE,
  IS_SPECIAL,
  LANE_BODY_A,
  MASS,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  SURFACE_SPEED,
  TANGENT_AXIS,
  TWIST,
} from './contacts/batch-layout';
import { sweep } from './contacts/solve';
import { followLoads, hardenForBlow } from './crushing';
import { Group } from './group';
import { LINE_BYTES, Line } from './joints/line';
import { holdJoints, withstandBlow } from './joints/solve';
import { innerOnce, largest } from './quads';

/** Most impacts are over after this many plain sweeps. */
const PLAIN_SWEEPS = 2;
/** After this many sweeps of a run, half of each one's change is carried on. */
const RUN_UP: f32 = 0.92;
/** The sweeps of a stage: an eighth of those that there are, within these bounds. */
const SHORTEST_STAGE = 3;
const LONGEST_STAGE = 20;
/** Once one succeeds, so many more pass on the momentum that the added mass took. */
const REPAYMENTS = 3;
/** While over this many sweeps are left, those stages take all of theirs. */
const THOROUGH = 200;

/**
 * Where bodies are forced together, by joints or by kinematic ones, no impulses are enough, and sweeps would only pile
 * them up until they burst out. They are given up at this many times the momentum that there is to stop.
 */
const LEVERAGE: f32 = 3;

/** The most batches that impacts may solve in a step, in the first tier. Each tier has three times as many. */
const BUDGET = 240;
/** The same in any tier, where a weight may be driven into light bodies. */
const CRUSHED_BUDGET = 60000;
/** The most sweeps in a step, in the first tier. Each tier doubles it. */
const MOST_SWEEPS = 100;
/** Joints get this many at any cost, or a limb that lands would be torn from the body. */
const JOINED_SWEEPS = 4;
/** The substeps cope with an impact that is slower than this, in m/s. */
const IMPACT_SPEED: f32 = 0.7;
const JOINED_IMPACT_SPEED: f32 = 1.5;
/** In metres. A point that is farther off than this bears nothing. */
const CLEAR: f32 = 2e-4;
/** A load is shed past these speeds, in m/s. A great weight parts more slowly as it settles, and would only sink. */
const PARTING: f32 = 0.3;
const SLIPPING: f32 = 0.02;

/** Four of the numbers that a sweep changes. */
@unmanaged
class Unknown {
  /** What the last sweep left, and what the next starts from. */
  previous: v128;
  guess: v128;
  /** What a change of it counts for. */
  weight: v128;
  address: usize;
}

const UNKNOWN_BYTES: usize = 64;

export function allowForImpacts(group: Group): void {
  const batchCount = <i32>((group.scheduleEnd - group.schedule) / SCHEDULE_BYTES);
  const tier = max(group.tier, 0);
  let budget = BUDGET;
  for (let i = 0; i < tier; i++) budget *= 3;
  if (group.isCrushed) budget = CRUSHED_BUDGET;
  let cost = batchCount;
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    cost += mechanism.jointCount >> 1;
    if (mechanism.isBreakable && !mechanism.isExact) group.mayTear = true;
  }
  const sweeps = max<i32>(min<i32>(MOST_SWEEPS << tier, budget / cost), group.mechanisms ? JOINED_SWEEPS : 0);
  group.patience = group.hasHeap && group.tier < 2 ? 0 : sweeps;
  group.stage = group.isCrushed ? max(min(sweeps >> 3, LONGEST_STAGE), SHORTEST_STAGE) : i32.MAX_VALUE;
  group.impactSpeed = group.mechanisms && tier === 0 ? JOINED_IMPACT_SPEED : IMPACT_SPEED;
}

/** `pass` is SETTLE or BOUNCE. @noinline */
export function settleImpact(group: Group, pass: i32): void {
  for (let i = 0; i < PLAIN_SWEEPS; i++) if (!sweepAll(group, pass)) return;
  if (!sweepStage(group, pass, false)) return;
  for (let repayments = REPAYMENTS; repayments >= 0; ) {
    hardenForBlow(group, repayments === REPAYMENTS);
    // A stack goes on bending long after each of its contacts seems to have settled.
    if (sweepStage(group, pass, group.patience > THOROUGH)) repayments = REPAYMENTS;
    else repayments = group.patience < 2 * group.stage ? -1 : repayments - 1;
  }
  followLoads(group, true);
}

/** Returns whether the impact has outlasted the stage. @noinline */
function sweepStage(group: Group, pass: i32, isThorough: bool): bool {
  const top = mark();
  listUnknowns(group);
  const end = mark();
  const greatest = all(LEVERAGE * momentumOf(group));
  let isUnsettled = true;
  for (let sweeps = group.stage, run: f32 = 0; ; sweeps--, run++) {
    isUnsettled = sweepAll(group, pass);
    if (sweeps === 1 || group.patience <= 0 || !(isUnsettled || isThorough)) break;
    let sums = all(0);
    for (let at = top; at < end; at += UNKNOWN_BYTES) {
      const unknown = changetype<Unknown>(at);
      const value = v128.load(unknown.address);
      if (v128.any_true(v128.and(f32x4.gt(value, greatest), unknown.weight))) group.patience = 0;
      sums = plus(sums, mul(sub(value, unknown.guess), unknown.weight), sub(value, unknown.previous));
    }
    // A sweep that goes against the run shows that the run has overshot. The jolt of a tear is no trend to follow.
    if (innerOnce(sums, all(1)) < 0 || group.mayTear) run = 0;
    carryOn(top, end, all(run / (run + RUN_UP)));
  }
  release(top);
  withstandBlow(group);
  return isUnsettled;
}

/** The most that any island could have. */
function momentumOf(group: Group): f32 {
  let speed = all(1);
  let mass: f32 = 0;
  for (let member = group.members; member; member = member.next) {
    speed = f32x4.pmax(speed, add(f32x4.abs(rowAt(member.row).velocity), f32x4.abs(member.startVelocity)));
    mass = max(mass, <f32>member.island.totalMass);
  }
  return mass * largest(speed);
}

/** Returns whether to go on. @noinline */
function sweepAll(group: Group, pass: i32): bool {
  group.patience--;
  holdJoints(group, false);
  return sweep(group, pass) && group.patience > 0;
}

function carryOn(first: usize, end: usize, share: v128): void {
  for (let at = first; at < end; at += UNKNOWN_BYTES) {
    const unknown = changetype<Unknown>(at);
    const value = v128.load(unknown.address);
    unknown.guess = plus(value, sub(value, unknown.previous), share);
    unknown.previous = value;
    v128.store(unknown.address, unknown.guess);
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
  unknown.previous = unknown.guess = v128.load(address);
  unknown.weight = weight;
}

/**
 * A blow is over once it has settled, and the next substep must not start from it. Each contact keeps the load that it
 * had before, or at most its island's weight, which may have come to rest on it.
 */
export function forgetImpact(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    const load = loadOf(batch);
    const weight = f32x4(weightAt(lanes, 0), weightAt(lanes, 1), weightAt(lanes, 2), weightAt(lanes, 3));
    const allowed = f32x4.pmax(get(batch, EARLIER_LOAD), mul(weight, all(group.h)));
    const share = f32x4.pmin(div(allowed, load), all(1));
    for (let i = 0; i < count; i++) keep(pointOf(batch, i), share);
    keep(rowOf(batch, FIRST_TANGENT), share);
    keep(rowOf(batch, SECOND_TANGENT), share);
    keep(rowOf(batch, TWIST), share);
    batch = pointOf(batch, count);
  }
}

/**
 * Sweeps take a load off a light body as slowly as they put it on, so it would go on driving the heavy body behind it
 * like a long spring: away from the surface, or along it. Sheds each impulse whose bodies move its way, over about the
 * distance CLEAR, and returns whether there were any.
 */
export function shedStaleLoads(group: Group): bool {
  const motion = group.scratch;
  let isStale = false;
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, motion);
    const load = loadOf(batch);
    let work = all(0);
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      const isClear = f32x4.gt(get(point, GAP), all(CLEAR));
      const parting = v128.bitselect(all(Infinity), speedOf(batch, point, motion), isClear);
      if (shed(group, point, parting, PARTING)) isStale = true;
    }
    for (let i = 0; i < 2; i++) {
      const row = rowOf(batch, i ? SECOND_TANGENT : FIRST_TANGENT);
      let slip = speedAlong(rowOf(row, TANGENT_AXIS), row, motion);
      if (traitsOf(batch) & IS_SPECIAL) slip = add(slip, get(batch, SURFACE_SPEED + i));
      work = plus(work, slip, get(row, IMPULSE));
    }
    for (let i = 0; i < 2; i++)
      if (shed(group, rowOf(batch, i ? SECOND_TANGENT : FIRST_TANGENT), div(work, load), SLIPPING))
        isStale = true;
    batch = pointOf(batch, count);
  }
  return isStale;
}

/** Returns whether any impulse has changed. @noinline */
function shed(group: Group, row: usize, speed: v128, slowest: f32): bool {
  const impulse = get(row, IMPULSE);
  const driving = v128.and(speed, f32x4.gt(speed, all(slowest)));
  set(row, IMPULSE, div(impulse, plus(all(1), driving, all(group.h / CLEAR))));
  return v128.any_true(f32x4.ne(impulse, get(row, IMPULSE)));
}

function weightAt(lanes: usize, lane: i32): f32 {
  return rowAt(word(lanes + LANE_BODY_A, lane)).islandWeight;
}

function keep(row: usize, share: v128): void {
  set(row, IMPULSE, mul(get(row, IMPULSE), share));
}
