import { add, all, div, dot, get, max, min, mul, plus, set, sub, wedge } from '../../storage/lanes';
import { ROW_SHIFT, ROW_SPIN, ROW_TURN, ROW_VELOCITY } from '../bodies/row';
import { Group } from '../group';
import { along, applyImpulses, measureMotion, pointCount, pointOf, rowOf, traitsOf, V, W } from './batch';
import {
  APPROACH,
  AXIS,
  EARLIER_LOAD,
  FIRST_TANGENT,
  FRICTION,
  GAP,
  IMPULSE,
  IS_SPECIAL,
  LEVER,
  MASS,
  MAX_PARTING,
  MAX_SAG,
  MOMENT,
  RESPONSE_V,
  RESPONSE_W,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  START_GAP,
  SURFACE_SPEED,
  TANGENT_AXIS,
  TOTAL_IMPULSE,
  TWIST,
} from './batch-layout';
import { solveSurfaces, startRolling } from './surfaces';

/**
 * A batch is solved again, up to MAX_ROUNDS times, while a point's speed changes by more than this, in m/s.
 * One round would leave an impact lopsided, and a box that lands flat would hop and spin.
 */
const JOLT_SPEED: f32 = 0.5;
const MAX_ROUNDS = 6;
/** In place of JOLT_SPEED while an impact settles, and while it rebounds. */
const SETTLED_SPEED: f32 = 0.05;
const BOUNCED_SPEED: f32 = 0.005;

/** A blow shakes a stack open by up to this many metres. A rebound must not sink into those gaps. */
const SHAKEN: f32 = 5e-4;

/** Bodies part more slowly by this share of their load: where they are jammed, even a slow push does great work. */
const JAMMED: f32 = 0.1;
/** A contact bears this many times the load that it can push off. With no bound, crushed props would shoot out. */
const BEARING: f32 = 4;

// The passes of `sweep`.
/** Stops bodies closing more than their gaps, and softly pushes apart those that overlap. */
export const PUSH = 0;
/** The same after an impact has settled, when giving way would let a part of it through. */
export const PUSH_AGAIN = 1;
/** Stops them closing, and applies friction. */
export const SETTLE = 2;
/** Measures the gaps anew, takes the speed of the push out again, and applies friction. */
export const RELAX = 3;
/** Gives each point that rebounds its speed. The others only pass the blow on. */
export const BOUNCE = 4;
/** Goes on taking out the push, which one pass does only for a light body. */
export const RELAX_AGAIN = 5;

/** Applies the impulses that the contacts last had. */
export function warmStart(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule, end = group.scheduleEnd; lanes < end; lanes += SCHEDULE_BYTES) {
    const first = rowOf(batch, FIRST_TANGENT);
    const second = rowOf(batch, SECOND_TANGENT);
    const twist = rowOf(batch, TWIST);
    const u = get(first, IMPULSE);
    const v = get(second, IMPULSE);
    let tx = plus(along(first, second, MOMENT, u, v), get(twist, MOMENT), get(twist, IMPULSE));
    let ty = plus(along(first, second, MOMENT + 1, u, v), get(twist, MOMENT + 1), get(twist, IMPULSE));
    let tz = plus(along(first, second, MOMENT + 2, u, v), get(twist, MOMENT + 2), get(twist, IMPULSE));
    let pressed = all(0);
    const count = pointCount(batch);
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      const impulse = get(point, IMPULSE);
      pressed = add(pressed, impulse);
      tx = plus(tx, get(point, MOMENT), impulse);
      ty = plus(ty, get(point, MOMENT + 1), impulse);
      tz = plus(tz, get(point, MOMENT + 2), impulse);
    }
    const px = plus(along(first, second, TANGENT_AXIS, u, v), get(batch, AXIS), pressed);
    const py = plus(along(first, second, TANGENT_AXIS + 1, u, v), get(batch, AXIS + 1), pressed);
    const pz = plus(along(first, second, TANGENT_AXIS + 2, u, v), get(batch, AXIS + 2), pressed);
    applyImpulses(lanes, batch, px, py, pz, tx, ty, tz);
    if (traitsOf(batch) & IS_SPECIAL) startRolling(lanes, batch, px, py, pz);
    batch = pointOf(batch, count);
  }
}

/** One Gauss–Seidel pass over the batches. Returns whether there is an impact, or one that has yet to settle. @noinline */
export function sweep(group: Group, pass: i32): bool {
  let isJolted = false;
  let batch = group.batches;
  for (let lanes = group.schedule, end = group.scheduleEnd; lanes < end; lanes += SCHEDULE_BYTES) {
    const count = pointCount(batch);
    if (pass === RELAX) measureGaps(lanes, batch, count, group.scratch);
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, group.scratch);
    if (solveBatch(group, pass, lanes, batch, count)) isJolted = true;
    if ((pass === PUSH || pass === RELAX) && traitsOf(batch) & IS_SPECIAL)
      solveSurfaces(group, lanes, batch, pass === PUSH);
    batch = pointOf(batch, count);
  }
  return isJolted;
}

/** v and w are the relative motion; p and t sum the impulse and the angular impulse that the bodies are owed. */
function solveBatch(group: Group, pass: i32, lanes: usize, batch: usize, count: i32): bool {
  const motion = group.scratch;
  const rate = all(1 / group.h);
  const joltSpeed = all(pass === SETTLE ? SETTLED_SPEED : pass === BOUNCE ? BOUNCED_SPEED : JOLT_SPEED);
  const zero = all(0);
  const first = rowOf(batch, FIRST_TANGENT);
  const second = rowOf(batch, SECOND_TANGENT);
  const twist = rowOf(batch, TWIST);
  let vx = get(motion, V);
  let vy = get(motion, V + 1);
  let vz = get(motion, V + 2);
  let wx = get(motion, W);
  let wy = get(motion, W + 1);
  let wz = get(motion, W + 2);
  let px = zero;
  let py = zero;
  let pz = zero;
  let tx = zero;
  let ty = zero;
  let tz = zero;
  let pressed = zero;
  let load = zero;
  const mindsImpacts = group.patience > 0 && (pass === PUSH || pass === RELAX);
  let round = 1;
  let isStruck = zero;
  for (; ; round++) {
    let twistLoad = zero;
    let jolt = zero;
    load = zero;
    for (let i = 0; i < count; i++) {
      const point = pointOf(batch, i);
      const speed = add(dot(batch, AXIS, vx, vy, vz), dot(point, MOMENT, wx, wy, wz));
      if (round === 1 && mindsImpacts) {
        const closing = plus(speed, max(get(point, GAP), zero), rate);
        isStruck = v128.or(isStruck, v128.and(f32x4.lt(closing, all(-group.impactSpeed)), get(point, MASS)));
      }
      const impulse = solvePoint(group, pass, rate, batch, point, speed);
      vx = plus(vx, get(point, RESPONSE_V), impulse);
      vy = plus(vy, get(point, RESPONSE_V + 1), impulse);
      vz = plus(vz, get(point, RESPONSE_V + 2), impulse);
      wx = plus(wx, get(point, RESPONSE_W), impulse);
      wy = plus(wy, get(point, RESPONSE_W + 1), impulse);
      wz = plus(wz, get(point, RESPONSE_W + 2), impulse);
      tx = plus(tx, get(point, MOMENT), impulse);
      ty = plus(ty, get(point, MOMENT + 1), impulse);
      tz = plus(tz, get(point, MOMENT + 2), impulse);
      pressed = add(pressed, impulse);
      load = add(load, get(point, IMPULSE));
      twistLoad = plus(twistLoad, get(point, IMPULSE), get(point, LEVER));
      jolt = v128.or(jolt, f32x4.gt(f32x4.abs(impulse), mul(get(point, MASS), joltSpeed)));
    }
    const isJolted = v128.any_true(jolt) && round < MAX_ROUNDS;

    // Friction in every pass would set tall stacks shivering, so a push has it only in an impact.
    if (pass < SETTLE ? isJolted : pass !== RELAX_AGAIN) {
      // In a bounce, what stopped the blow has had its friction.
      const grip = pass === BOUNCE ? max(sub(load, get(batch, EARLIER_LOAD)), zero) : load;
      const twistLimit = pass === BOUNCE ? zero : mul(get(batch, FRICTION), twistLoad);
      const wanted = sub(get(twist, IMPULSE), mul(get(twist, MASS), dot(twist, MOMENT, wx, wy, wz)));
      const turn = replaceImpulse(twist, max(min(wanted, twistLimit), f32x4.neg(twistLimit)));
      vx = plus(vx, get(twist, RESPONSE_V), turn);
      vy = plus(vy, get(twist, RESPONSE_V + 1), turn);
      vz = plus(vz, get(twist, RESPONSE_V + 2), turn);
      wx = plus(wx, get(twist, RESPONSE_W), turn);
      wy = plus(wy, get(twist, RESPONSE_W + 1), turn);
      wz = plus(wz, get(twist, RESPONSE_W + 2), turn);

      // Coulomb's cone: the two tangents' impulses together are at most friction × load.
      let slipU = add(dot(first, TANGENT_AXIS, vx, vy, vz), dot(first, MOMENT, wx, wy, wz));
      let slipV = add(dot(second, TANGENT_AXIS, vx, vy, vz), dot(second, MOMENT, wx, wy, wz));
      if (traitsOf(batch) & IS_SPECIAL) {
        slipU = add(slipU, get(batch, SURFACE_SPEED));
        slipV = add(slipV, get(batch, SURFACE_SPEED + 1));
      }
      const u = sub(get(first, IMPULSE), mul(get(first, MASS), slipU));
      const v = sub(get(second, IMPULSE), mul(get(first, MASS), slipV));
      const size = f32x4.sqrt(plus(plus(all(1e-36), u, u), v, v));
      const scale = min(div(mul(get(batch, FRICTION), grip), size), all(1));
      const du = replaceImpulse(first, mul(u, scale));
      const dv = replaceImpulse(second, mul(v, scale));
      px = add(px, along(first, second, TANGENT_AXIS, du, dv));
      py = add(py, along(first, second, TANGENT_AXIS + 1, du, dv));
      pz = add(pz, along(first, second, TANGENT_AXIS + 2, du, dv));
      tx = add(tx, plus(along(first, second, MOMENT, du, dv), get(twist, MOMENT), turn));
      ty = add(ty, plus(along(first, second, MOMENT + 1, du, dv), get(twist, MOMENT + 1), turn));
      tz = add(tz, plus(along(first, second, MOMENT + 2, du, dv), get(twist, MOMENT + 2), turn));
      if (isJolted) {
        vx = add(vx, along(first, second, RESPONSE_V, du, dv));
        vy = add(vy, along(first, second, RESPONSE_V + 1, du, dv));
        vz = add(vz, along(first, second, RESPONSE_V + 2, du, dv));
        wx = add(wx, along(first, second, RESPONSE_W, du, dv));
        wy = add(wy, along(first, second, RESPONSE_W + 1, du, dv));
        wz = add(wz, along(first, second, RESPONSE_W + 2, du, dv));
      }
    }
    if (!isJolted) break;
  }
  if (pass === PUSH) set(batch, EARLIER_LOAD, sub(load, pressed));
  if (pass >= RELAX)
    set(batch, TOTAL_IMPULSE, add(get(batch, TOTAL_IMPULSE), pass === RELAX ? load : pressed));
  px = plus(px, get(batch, AXIS), pressed);
  py = plus(py, get(batch, AXIS + 1), pressed);
  pz = plus(pz, get(batch, AXIS + 2), pressed);
  applyImpulses(lanes, batch, px, py, pz, tx, ty, tz);
  return pass === SETTLE || pass === BOUNCE ? round > 1 : v128.any_true(isStruck);
}

/** Returns the change in the impulse of a point that is parting at `speed`. */
function solvePoint(group: Group, pass: i32, rate: v128, batch: usize, point: usize, speed: v128): v128 {
  const zero = all(0);
  const gap = get(point, GAP);
  // A point that is apart may close its gap, and no more.
  let bias = mul(max(gap, zero), rate);
  const mass = get(point, MASS);
  const stopping = sub(get(point, IMPULSE), mul(mass, speed));
  if (pass < SETTLE) {
    const rigid = sub(stopping, mul(mass, bias));
    bias = add(bias, max(mul(min(gap, zero), all(group.biasRate)), all(-BEARING * group.pushSpeed)));
    const softness = v128.bitselect(all(1), all(group.massScale), f32x4.gt(gap, zero));
    const parting = wedge(
      mass,
      min(mul(f32x4.abs(gap), get(batch, MAX_PARTING)), all(group.pushSpeed * group.massScale)),
      get(point, IMPULSE),
      all(JAMMED),
    );
    const soft = min(mul(sub(stopping, mul(mass, bias)), softness), add(stopping, max(parting, zero)));
    const firm = sub(stopping, mul(mass, mul(max(add(gap, get(batch, MAX_SAG)), zero), rate)));
    return replaceImpulse(point, max(max(soft, pass === PUSH ? firm : rigid), zero));
  }
  if (pass === BOUNCE) {
    const closing = get(point, APPROACH);
    bias = v128.bitselect(closing, max(plus(bias, rate, all(-SHAKEN)), closing), f32x4.lt(closing, zero));
  }
  return replaceImpulse(point, max(sub(stopping, mul(mass, bias)), zero));
}

/** Returns the change. */
function replaceImpulse(row: usize, impulse: v128): v128 {
  const change = sub(impulse, get(row, IMPULSE));
  set(row, IMPULSE, impulse);
  return change;
}

/** Each gap has changed by its row times the bodies' displacements. That is exact for a sphere, however it spins. */
function measureGaps(lanes: usize, batch: usize, count: i32, motion: usize): void {
  measureMotion(lanes, batch, ROW_SHIFT, ROW_TURN, motion);
  const opened = dot(batch, AXIS, get(motion, V), get(motion, V + 1), get(motion, V + 2));
  for (let i = 0; i < count; i++) {
    const point = pointOf(batch, i);
    const tilted = dot(point, MOMENT, get(motion, W), get(motion, W + 1), get(motion, W + 2));
    set(point, GAP, add(get(point, START_GAP), add(opened, tilted)));
  }
}
