// Adds one line of a joint: how far it gives, and how it closes its error.
import { ANY_LOCK } from '../../../src/storage/body-layout';
import { EQUALITY_FORCES, TENSION } from '../../../src/storage/joint-layout';
import { all } from '../../storage/lanes';
import { cell } from '../../storage/world';
import { Row, rowAt } from '../bodies/row';
import { cross, inner, innerOnce, largest, vector, xOf, yOf, zOf } from '../quads';
import { addLine, Line } from './line';
import { Joint, Limb, Mechanism } from './mechanism';

/** The share of its error that a line closes in a substep. */
export const CLOSING: f32 = 0.2;
/** A joint with no load ignores a smaller error, in metres or radians: closing float32's would stir what is at rest. */
const ROUNDING: f32 = 1e-4;
/** A joint that has been pulled apart closes no faster than this, in m/s or rad/s. */
const MAX_CLOSING_SPEED: f32 = 10;
/**
 * A line that is out by more than about this, in metres or radians, has been teleported or asked the impossible.
 * It gives more, up to MAX_YIELD times as much, so that lines which disagree do not fight with all their strength.
 */
const STRAINED: f32 = 0.01;
const MAX_YIELD: f32 = 1000;
/** Past this error, a line loses its mechanism's `softness`. */
const ELASTIC: f32 = 0.0015;
/** A line gives at least this share of its own inverse mass. */
const EXACT_GIVE: f32 = 1e-9;
/** About the share by which a loose one gives, for keeping only a part of its force: see KEPT in solve.ts. */
const LOOSE_GIVE: f32 = 0.16;
/**
 * A locked axis counts as having this share of the mobility that the body would have as the heaviest of its island.
 * A line that lies almost along a lock would otherwise be met at any price, by flinging the body along the other axes.
 */
const LOCKED_MOBILITY: f32 = 0.02;

/** What the lines of one joint share. */
@unmanaged
export class Draft {
  armA: v128;
  armB: v128;
  bend: v128;
  angularBend: v128;
  mechanism: Mechanism;
  joint: Joint;
  equalityCount: i32;
}

export function axisAt(index: i32): v128 {
  return v128.and(all(1), i32x4.eq(i32x4.splat(index), i32x4(0, 1, 2, 3)));
}

/** The greatest inverse mass of a body's centre. */
export function mobilityAt(row: Row): f32 {
  return largest(f32x4.replace_lane(row.inverseMass, 3, 0));
}

export function holdAlong(draft: Draft, axis: v128, gap: v128): void {
  equate(draft, lineAlong(draft, axis), inner(axis, gap));
}

export function holdAbout(draft: Draft, axis: v128, error: f32): void {
  equate(draft, lineAbout(draft, axis), error);
}

/** @noinline */
export function equate(draft: Draft, line: Line, error: f32): void {
  line.field = EQUALITY_FORCES + draft.equalityCount++;
  if (cell(draft.joint.cells, TENSION) > 0 || abs(error) > ROUNDING) close(draft, line, error);
}

export function close(draft: Draft, line: Line, error: f32): void {
  const h = draft.mechanism.h;
  // It takes some speed just to make up the force that a loose line does not keep.
  const upkeep = draft.joint.isLoose
    ? LOOSE_GIVE * h * <f32>(cell(draft.joint.cells, TENSION) * line.mobility)
    : 0;
  line.correction = closing(error, h, upkeep);
  const strain = error * error * (1 / (STRAINED * STRAINED));
  const stretch = error * error * (1 / (ELASTIC * ELASTIC));
  line.give +=
    (line.isAngular ? draft.mechanism.angularGive : draft.mechanism.give) *
    ((strain < MAX_YIELD ? strain : MAX_YIELD) +
      draft.mechanism.softness / (1 + stretch * stretch * stretch));
}

export function closing(error: f32, h: f32, upkeep: f32): f32 {
  const most = MAX_CLOSING_SPEED + upkeep;
  const speed = (-CLOSING / h) * error;
  return abs(speed) > most ? copysign(most, speed) : speed;
}

export function lineAlong(draft: Draft, axis: v128): Line {
  return lineOn(draft, axis, false);
}

export function lineAbout(draft: Draft, axis: v128): Line {
  return lineOn(draft, axis, true);
}

/** A line for A's motion relative to B, along an axis or about it. @noinline */
export function lineOn(draft: Draft, axis: v128, isAngular: bool): Line {
  const mechanism = draft.mechanism;
  const joint = draft.joint;
  const linear = isAngular ? all(0) : axis;
  const angularA = isAngular ? axis : cross(draft.armA, axis);
  const angularB = isAngular ? axis : cross(draft.armB, axis);
  const line = addLine(mechanism, joint, linear, angularA, angularB);
  line.axis = axis;
  line.isAngular = isAngular;
  line.target = -inner(axis, isAngular ? draft.angularBend : draft.bend);
  const a = rowAt(joint.a.row);
  const b = rowAt(joint.b.row);
  let looseness: f32 = 0;
  if (joint.isLoose && isAngular) {
    // Bracing follows the load a little late. If it made the line stiffer, that would give back more than it took.
    const unbraced = yOf(joint.a.moments) + yOf(joint.b.moments);
    looseness = max<f32>(0, unbraced / (yOf(a.moments) + yOf(b.moments) + <f32>1e-30) - 1);
  } else if (joint.isBreakable && !joint.isLoose && !isAngular && !mechanism.isExact) {
    // A rigid tree would take the loose joints' share of the load, and break too soon.
    looseness = 1;
  }
  line.give =
    (isAngular ? mechanism.angularGive : mechanism.give) +
    <f32>line.mobility * (EXACT_GIVE + LOOSE_GIVE * looseness);
  if (joint.grip > 0 && !isAngular) {
    line.most = joint.grip;
    line.least = -joint.grip;
    line.isBounded = true;
  }
  if ((a.flags | b.flags) & ANY_LOCK)
    line.give +=
      (lockedMobility(joint.a, linear, angularA) + lockedMobility(joint.b, linear, angularB)) /
      mechanism.member.island.heaviest;
  return line;
}

/** @noinline */
function lockedMobility(limb: Limb, linear: v128, angular: v128): f32 {
  const row = rowAt(limb.row);
  const diagonal = vector(xOf(row.inertiaX), yOf(row.inertiaY), zOf(row.inertiaZ));
  const alongLocks = innerOnce(linear, v128.and(linear, f32x4.eq(row.inverseMass, all(0))));
  const aboutLocks = innerOnce(angular, v128.and(angular, f32x4.eq(diagonal, all(0))));
  // A needle's ease of spinning about its length would make its joints slack.
  const turning = min(innerOnce(diagonal, all(1)), 2 * yOf(row.moments));
  return LOCKED_MOBILITY * limb.member.mass * (mobilityAt(row) * alongLocks + turning * aboutLocks);
}
