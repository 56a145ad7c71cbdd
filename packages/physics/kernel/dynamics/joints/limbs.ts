// The bodies of a mechanism.
//
// A link under tension is pulled straight like a spring, and one with little inertia would swing faster than the
// substeps can follow, wider each time. That is what makes a taut bridge thrash. So a limb is braced: its moments of
// inertia are at least those at which the swing stays slow enough. Most limbs, most of the time, have that already.
//
// A span between anchors would ring like a string for ever, where a real one loses its waves in its ropes and pins.
// There the pull of the tension is taken a moment ahead, which damps the waves and leaves the resting shape alone.
import { add, all, div, max, min, mul, sub } from '../../storage/lanes';
import { ROTATION_LOCKS, weigh } from '../bodies/mobility';
import { rowAt } from '../bodies/row';
import { Group } from '../group';
import {
  conjugate,
  cross,
  inner,
  innerOnce,
  largest,
  rotateOnce,
  sizeOnce,
  transform,
  wideXY,
  withoutW,
  wOf,
  xOf,
  yOf,
  zOf,
} from '../quads';
import { Limb, Mechanism } from './mechanism';

/** The least moment of inertia, over stiffness × substep². */
const BRACING: f32 = 2;
/** How far ahead a span's tension is taken, in seconds. */
export const SPAN_LEAD: f32 = 0.02;
/** The share by which a body's inverse inertia may differ from the one that its contacts reckon with. */
const STALE: f32 = 0.1;

export function bracingOf(mechanism: Mechanism): f32 {
  const h = mechanism.h;
  return h * (mechanism.isSpan && SPAN_LEAD > BRACING * h ? SPAN_LEAD : BRACING * h);
}

export function prepareLimb(limb: Limb, dt: f32): void {
  const row = rowAt(limb.member.row);
  limb.row = limb.member.row;
  limb.moments = limb.weighedMoments = row.moments;
  if (limb.member.contactCount === 0) return;
  // Contacts keep their arms for a step. As a needle swings away from them, they would twirl it and not hold it up.
  const spin = f32x4.replace_lane(rotateOnce(conjugate(row.axes), row.spin), 0, 0);
  const most = yOf(row.moments) * (<f32>1 + <f32>1 / (innerOnce(spin, spin) * dt * dt));
  if (!(xOf(row.moments) > most)) return;
  limb.moments = f32x4.replace_lane(row.moments, 0, most);
  stiffen(limb, 0, true);
}

/** Notes where a joint holds a limb, and returns how far out that is. @noinline */
export function addArm(limb: Limb, arm: v128): f32 {
  const reach = sizeOnce(arm);
  const aside = sizeOnce(f32x4.replace_lane(rotateOnce(conjugate(rowAt(limb.row).axes), arm), 0, 0));
  if (reach > limb.reach) limb.reach = reach;
  if (aside > limb.aside * reach) limb.aside = aside / reach;
  return reach;
}

/** Sets a limb's moments for its stiffness. With `slows`, it keeps its angular momentum as they grow. @noinline */
export function brace(limb: Limb, bracing: f32, slows: bool): void {
  const row = rowAt(limb.row);
  const least = bracing * limb.stiffness;
  if (least * xOf(limb.moments) <= 1 && xOf(row.moments) === xOf(limb.moments)) return;
  stiffen(limb, least, slows);
}

/** @noinline */
function stiffen(limb: Limb, least: f32, slows: bool): void {
  const row = rowAt(limb.row);
  const most = <f32>1 / (least + <f32>1e-15);
  // A pull along a needle does not turn it about its length, which needs only enough for a pull from the side.
  const across = yOf(limb.moments) < most ? yOf(limb.moments) / most : <f32>1;
  const ofNeedle = most / <f32>Math.max(across, limb.aside);
  const moments = min(limb.moments, f32x4(ofNeedle, most, most, 1));
  if (slows) {
    let losses = withoutW(sub(all(1), min(div(moments, f32x4.replace_lane(row.moments, 3, 1)), all(1))));
    // Where an axis is locked, a change about the others would move it.
    if (row.flags & ROTATION_LOCKS) losses = all(largest(losses));
    row.spin = sub(row.spin, rotateOnce(row.axes, mul(rotateOnce(conjugate(row.axes), row.spin), losses)));
    row.freeSpin = sub(
      row.freeSpin,
      rotateOnce(row.axes, mul(rotateOnce(conjugate(row.axes), row.freeSpin), losses)),
    );
  }
  row.moments = moments;
  weigh(row);
}

/** Whether a limb's stiffness has outgrown its bracing, as when a rope snaps taut. */
export function isOverstrained(limb: Limb, bracing: f32): bool {
  const moments = rowAt(limb.row).moments;
  const least = bracing * limb.stiffness;
  return least * xOf(moments) * Math.max(least * yOf(moments), limb.aside) > 4;
}

/** Euler's equations: I ω′ = I ω × ω. */
export function foreseeSwerve(limb: Limb): void {
  const row = rowAt(limb.row);
  if (wOf(row.moments) === 0) return;
  const spin = rotateOnce(conjugate(row.axes), row.freeSpin);
  limb.swerve = rotateOnce(row.axes, mul(cross(div(spin, row.moments), spin), row.moments));
}

/** Slows a span's limb by the torque that its tension would have once it had turned for SPAN_LEAD. */
export function steady(limb: Limb, h: f32): void {
  const row = rowAt(limb.row);
  // Bracing keeps this within the spin about every axis but a needle's length, which tension does not turn.
  const most = <f32>1 / (xOf(row.moments) + <f32>1e-30);
  const amount = all(h * SPAN_LEAD * limb.stiffness);
  let change = mul(transform(row.inertiaX, row.inertiaY, row.inertiaZ, row.freeSpin), amount);
  if (xOf(amount) > most) {
    const spin = rotateOnce(conjugate(row.axes), row.freeSpin);
    change =
      row.flags & ROTATION_LOCKS
        ? all(0)
        : rotateOnce(row.axes, mul(spin, min(mul(row.moments, amount), all(1))));
  }
  row.spin = sub(row.spin, change);
  row.freeSpin = sub(row.freeSpin, change);
}

/** Brings the limbs' inertia up to date after they have turned, and returns whether their contacts need weighing anew. */
export function followLimbs(group: Group): bool {
  let isStale = false;
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let limb = mechanism.limbs; limb; limb = limb.next) {
      const row = rowAt(limb.row);
      const moments = row.moments;
      if (xOf(moments) !== zOf(moments)) weigh(row);
      if (limb.member.contactCount === 0 || !row.isDynamic) continue;
      const turn = sub(row.turn, limb.weighedTurn);
      const spread = xOf(moments) / zOf(moments) - 1;
      const hasChanged = f32x4.gt(f32x4.abs(sub(moments, limb.weighedMoments)), mul(moments, all(STALE)));
      if (v128.any_true(hasChanged) || inner(turn, turn) * spread > STALE * STALE) isStale = true;
    }
  }
  if (isStale) noteWeighing(group);
  return isStale;
}

/** @noinline */
export function noteWeighing(group: Group): void {
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let limb = mechanism.limbs; limb; limb = limb.next) {
      limb.weighedMoments = rowAt(limb.row).moments;
      limb.weighedTurn = rowAt(limb.row).turn;
    }
  }
}

/** Returns about the greatest change of speed since they were written. @noinline */
export function readVelocities(mechanism: Mechanism): f32 {
  let change = all(0);
  for (let limb = mechanism.limbs; limb; limb = limb.next) {
    const row = rowAt(limb.row);
    const turning = mul(sub(row.spin, limb.writtenSpin), all(limb.reach));
    change = max(change, add(f32x4.abs(sub(row.velocity, limb.writtenVelocity)), f32x4.abs(turning)));
    limb.velocity0 = wideXY(row.velocity);
    limb.velocity1 = wideXY(row.spin);
    limb.velocity2 = wideXY(f32x4.shuffle(row.velocity, row.spin, 2, 6, 2, 6));
  }
  return largest(change);
}

/** What joints do must not count among what contacts did, which the next substep repeats. @noinline */
export function writeVelocities(mechanism: Mechanism): void {
  for (let limb = mechanism.limbs; limb; limb = limb.next) {
    const row = rowAt(limb.row);
    const zs = f32x4.demote_f64x2_zero(limb.velocity2);
    const velocity = f32x4.shuffle(f32x4.demote_f64x2_zero(limb.velocity0), zs, 0, 1, 4, 7);
    const spin = f32x4.shuffle(f32x4.demote_f64x2_zero(limb.velocity1), zs, 0, 1, 5, 7);
    row.freeVelocity = sub(velocity, sub(row.velocity, row.freeVelocity));
    row.freeSpin = sub(spin, sub(row.spin, row.freeSpin));
    row.velocity = limb.writtenVelocity = velocity;
    row.spin = limb.writtenSpin = spin;
  }
}
