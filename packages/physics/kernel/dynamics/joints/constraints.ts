// Says what each type of joint constrains, as lines.
//
// Anchors move on arcs, so a line at speed 0 would open by ½ h² C″ in a substep, and closing that afterwards would
// drain energy. Each line's target therefore foresees it. `bend` is that term for a line along each axis. It comes from the
// free velocities: the others have the contacts' warm start in them, which the joints have yet to answer.
import { ANY_LOCK } from '../../../src/storage/body-layout';
import {
  MAX_POINTS,
  NORMAL,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
} from '../../../src/storage/contact-layout';
import {
  BALL,
  COORDINATE,
  DISTANCE,
  EQUALITY_FORCES,
  HINGE,
  LOWER,
  LOWER_FORCE,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_MOBILITY,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SLIDER,
  SPRING_DAMPING,
  SPRING_FORCES,
  SPRING_REST,
  SPRING_STIFFNESS,
  SWING_FORCE,
  SWING_LIMIT,
  TENSION,
  UPPER,
  UPPER_FORCE,
} from '../../../src/storage/joint-layout';
import { add, all, mul, plus, quad, sub, word } from '../../storage/lanes';
import { cell, setCell } from '../../storage/world';
import { Row, rowAt } from '../bodies/row';
import { halfAngle } from '../bodies/turning';
import {
  angleOf,
  compose,
  conjugate,
  cross,
  inner,
  largest,
  rotate,
  rotateOnce,
  scale,
  size,
  unit,
  vector,
  withoutW,
  wOf,
  xOf,
  yOf,
  zOf,
} from '../quads';
import { addLine, Line } from './line';
import { Joint, Limb, Mechanism } from './mechanism';
import { coordinateOf } from './pose';

/** The share of its error that a line closes in a substep. */
const CLOSING: f32 = 0.2;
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
/** A line gives at least this share of its own inverse mass: in an exact system, and when joints take turns. */
const EXACT_GIVE: f32 = 1e-9;
const LOOSE_GIVE: f32 = 0.1;
/**
 * A locked axis counts as having this share of the mobility that the body would have as the heaviest of its island.
 * A line that lies almost along a lock would otherwise be met at any price, by flinging the body along the other axes.
 */
const LOCKED_MOBILITY: f32 = 0.02;
/** A limit gets a line once it is this near, in metres or radians, or two substeps away. */
const NEAR: f32 = 0.04;
/** A prop that is too deep reckons with this share of that, so that it comes up gently. */
const SURFACING: f32 = 1 / 16.0;
/** A motor closes at most this share of the way to its target in a substep. */
const MOTOR_APPROACH = 0.25;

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

/** The most lines that a joint can have. */
export function mostLines(joint: Joint): i32 {
  const type = joint.type;
  const held = type === BALL || type === DISTANCE ? 3 : type === HINGE || type === SLIDER ? 5 : 6;
  return held + (joint.isControlled ? (type === BALL ? 7 : 4) : 0);
}

export function isControlled(cells: usize): bool {
  return (
    Number.isFinite(cell(cells, LOWER)) ||
    Number.isFinite(cell(cells, UPPER)) ||
    cell(cells, SWING_LIMIT) < Math.PI ||
    cell(cells, MOTOR_MAX_FORCE) + cell(cells, SPRING_STIFFNESS) + cell(cells, SPRING_DAMPING) > 0
  );
}

/** Adds a joint's lines, for where its bodies have got to. */
export function constrain(draft: Draft, joint: Joint): void {
  const a = rowAt(joint.a.row);
  const b = rowAt(joint.b.row);
  const type = joint.type;
  const h = draft.mechanism.h;
  // Past a radian or so in a substep, an arc no longer goes by its square.
  const turning = h * h * (inner(a.freeSpin, a.freeSpin) + inner(b.freeSpin, b.freeSpin));
  const trusted = (<f32>0.5 * h) / (<f32>1 + turning * turning);
  const armA = rotate(a.rotation, joint.armA);
  const armB = rotate(b.rotation, joint.armB);
  const gap = add(joint.gap, sub(add(a.shift, sub(armA, joint.armA)), add(b.shift, sub(armB, joint.armB))));
  const swingA = cross(a.freeSpin, armA);
  const swingB = cross(b.freeSpin, armB);
  let bend = sub(
    add(cross(a.freeSpin, swingA), cross(joint.a.swerve, armA)),
    add(cross(b.freeSpin, swingB), cross(joint.b.swerve, armB)),
  );
  draft.joint = joint;
  draft.equalityCount = 0;
  draft.armA = armA;
  draft.armB = armB;
  if (type === SLIDER || type === DISTANCE) {
    const drift = sub(add(a.freeVelocity, swingA), add(b.freeVelocity, swingB));
    if (type === DISTANCE) {
      constrainDistance(draft, gap, drift, mul(bend, all(trusted)));
      return;
    }
    // A slider's directions turn with B, which is as if B's anchor were where A's is.
    draft.armB = add(armB, gap);
    bend = add(
      sub(bend, cross(joint.b.swerve, gap)),
      cross(b.freeSpin, sub(cross(b.freeSpin, gap), add(drift, drift))),
    );
  }
  draft.bend = mul(bend, all(trusted));
  if (type !== SLIDER) {
    for (let i = 0; i < 3; i++) holdAlong(draft, axisAt(i), gap);
    if (type === BALL && !joint.isControlled) return;
  }
  const frameB = compose(b.rotation, joint.frameB);
  const relative = compose(conjugate(frameB), compose(a.rotation, joint.frameA));
  draft.angularBend = mul(
    add(cross(a.freeSpin, b.freeSpin), sub(joint.a.swerve, joint.b.swerve)),
    all(trusted),
  );
  constrainTurning(draft, gap, frameB, relative);
}

/** Adds a limit for each point of a contact with the ground, at the depth to which it may sag. */
export function prop(draft: Draft, joint: Joint): void {
  const row = rowAt(joint.a.row);
  const up = f32x4.neg(withoutW(quad(joint.contact, NORMAL)));
  const count = min<i32>(<i32>word(joint.contact, POINTS_AND_COLOUR) & POINT_COUNT_MASK, MAX_POINTS);
  draft.joint = joint;
  draft.armB = draft.bend = all(0);
  for (let i = 0; i < count; i++) {
    const point = quad(joint.contact, POINTS + POINT_WORDS * i);
    draft.armA = withoutW(point);
    const room = wOf(point) + zOf(row.kept) + inner(up, add(row.shift, cross(row.turn, draft.armA)));
    limit(draft, up, false, max(room, SURFACING * room), EQUALITY_FORCES + i);
  }
}

function axisAt(index: i32): v128 {
  return v128.and(all(1), i32x4.eq(i32x4.splat(index), i32x4(0, 1, 2, 3)));
}

function constrainTurning(draft: Draft, gap: v128, frameB: v128, relative: v128): void {
  const joint = draft.joint;
  const type = joint.type;
  const x = rotate(frameB, vector(1, 0, 0));
  const y = rotate(frameB, vector(0, 1, 0));
  const z = cross(x, y);
  // The turn from B's axis to A's, whose lanes are the sine of half of it about y and about z, times `cosine`.
  const aboutY = wOf(relative) * yOf(relative) - xOf(relative) * zOf(relative);
  const aboutZ = wOf(relative) * zOf(relative) + xOf(relative) * yOf(relative);
  const cosine = sqrt<f32>(wOf(relative) * wOf(relative) + xOf(relative) * xOf(relative) + <f32>1e-20);
  if (type === HINGE) {
    holdAbout(draft, y, (2 * aboutY) / cosine);
    holdAbout(draft, z, (2 * aboutZ) / cosine);
  } else if (type !== BALL) {
    if (type === SLIDER) for (let i = 0; i < 2; i++) holdAlong(draft, i ? z : y, gap);
    const error = rotateOnce(frameB, scale(f32x4.replace_lane(relative, 3, 0), wOf(relative) < 0 ? -2 : 2));
    for (let i = 0; i < 3; i++) holdAbout(draft, axisAt(i), inner(axisAt(i), error));
  }
  if (!joint.isControlled) return;
  const coordinate = coordinateOf(joint, gap, frameB, relative);
  if (type !== BALL) {
    control(draft, x, type === HINGE, coordinate);
    return;
  }
  // Twist is measured about the bisector of the two axes, and is faster by 1 / cos(swing / 2).
  const tilt = plus(scale(y, aboutY), z, all(aboutZ));
  const slant = cosine > 0.001 ? cosine : <f32>0.001;
  control(draft, plus(x, cross(tilt, x), all(1 / (slant * slant))), true, coordinate);
  if (hasSpring(joint.cells)) springBack(draft, frameB, relative);
  if (cell(joint.cells, SWING_LIMIT) >= Math.PI) return;
  // The length of `tilt` is sin × cos of half the swing.
  const length = size(tilt);
  const room = <f32>(cell(joint.cells, SWING_LIMIT) - angleOf(length, cosine * cosine));
  limit(draft, length > 1e-15 ? scale(tilt, -1 / length) : y, true, room, SWING_FORCE);
}

/** A ball joint's spring takes the shortest turn to its rest. Its twist alone has no meaning at a swing of half a turn. */
function springBack(draft: Draft, frameB: v128, relative: v128): void {
  const rest = <f32>cell(draft.joint.cells, SPRING_REST);
  const half = memory.data(32, 128);
  halfAngle(half, all(rest * rest));
  const turn = compose(relative, f32x4(-rest * load<f32>(half), 0, 0, load<f32>(half, 16)));
  const sine = size(withoutW(turn)) + <f32>1e-15;
  const stretch = scale(turn, <f32>angleOf(sine, wOf(turn)) / sine);
  for (let i = 0; i < 3; i++)
    spring(
      draft,
      lineAbout(draft, rotateOnce(frameB, axisAt(i))),
      inner(axisAt(i), stretch),
      SPRING_FORCES + i,
    );
}

function hasSpring(cells: usize): bool {
  return cell(cells, SPRING_STIFFNESS) + cell(cells, SPRING_DAMPING) > 0;
}

function constrainDistance(draft: Draft, gap: v128, drift: v128, bend: v128): void {
  const mechanism = draft.mechanism;
  const h = mechanism.h;
  const length = size(gap);
  const axis = length > 1e-12 ? scale(gap, 1 / length) : vector(0, 1, 0);
  const across = cross(drift, axis);
  // Near its anchor, a body that passes by does not bend its path: it goes through.
  const reach = length + h * size(across) + <f32>1e-6;
  draft.bend = plus(bend, axis, all((<f32>0.5 * h * inner(across, across)) / reach));
  control(draft, axis, false, length);

  // A taut rope pulls a light body sideways faster than a substep can follow: see limbs.ts. That much is made implicit.
  const perNewton = mechanism.bracing / (length + <f32>1e-3);
  const mass = perNewton * <f32>cell(draft.joint.cells, TENSION);
  const most = mobilityAt(rowAt(draft.joint.a.row)) + mobilityAt(rowAt(draft.joint.b.row));
  draft.joint.frailty = (perNewton * most) / (4 * (1 + mass * most));
  const excess = mechanism.isSpan ? mass : mass - <f32>1 / most;
  if (!(excess * most > 1e-6)) return;
  let side = unit(cross(axis, abs(xOf(axis)) < 0.7 ? vector(1, 0, 0) : vector(0, 1, 0)));
  for (let i = 0; i < 2; i++) {
    const line = lineAlong(draft, side);
    line.target = 0;
    line.give = <f32>1 / excess;
    line.isSpring = true;
    line.field = SPRING_FORCES + 1 + i;
    side = cross(axis, side);
  }
}

/** The greatest inverse mass of a body's centre. */
function mobilityAt(row: Row): f32 {
  return largest(f32x4.replace_lane(row.inverseMass, 3, 0));
}

/** Adds the lines of the free coordinate. @noinline */
function control(draft: Draft, axis: v128, isAngular: bool, coordinate: f64): void {
  const cells = draft.joint.cells;
  const below = <f32>(coordinate - cell(cells, LOWER));
  const above = <f32>(cell(cells, UPPER) - coordinate);
  setCell(cells, COORDINATE, coordinate);
  if (cell(cells, LOWER) === cell(cells, UPPER)) {
    equate(draft, lineOn(draft, axis, isAngular), below);
    return;
  }
  if (hasSpring(cells) && draft.joint.type !== BALL) {
    spring(
      draft,
      lineOn(draft, axis, isAngular),
      <f32>(coordinate - cell(cells, SPRING_REST)),
      SPRING_FORCES,
    );
  }
  if (cell(cells, MOTOR_MAX_FORCE) > 0) drive(draft, lineOn(draft, axis, isAngular), below, above);
  if (Number.isFinite(below)) limit(draft, axis, isAngular, below, LOWER_FORCE);
  if (Number.isFinite(above)) limit(draft, f32x4.neg(axis), isAngular, above, UPPER_FORCE);
}

/** The speed that a motor wants, before any limit. @noinline */
export function wantedSpeed(cells: usize, h: f32): f64 {
  const speed = cell(cells, MOTOR_SPEED);
  if (!Number.isFinite(cell(cells, MOTOR_TARGET))) return speed;
  const way = cell(cells, MOTOR_TARGET) - cell(cells, COORDINATE);
  // No faster than half its force can brake from: v² = 2 a s.
  const braking = sqrt(cell(cells, MOTOR_MAX_FORCE) * abs(cell(cells, MOTOR_MOBILITY)) * abs(way));
  const most = min(abs(speed), (MOTOR_APPROACH / h) * abs(way));
  return copysign(braking > 0 ? min(most, braking) : most, way);
}

function drive(draft: Draft, line: Line, below: f32, above: f32): void {
  const cells = draft.joint.cells;
  const h = draft.mechanism.h;
  // A strong motor would otherwise force its way through a limit.
  const rate = CLOSING / h;
  line.target += max(min(<f32>wantedSpeed(cells, h), max<f32>(0, rate * above)), min<f32>(0, -rate * below));
  line.correction = closing(min<f32>(below, 0) - min<f32>(above, 0), h);
  line.most = h * <f32>cell(cells, MOTOR_MAX_FORCE);
  line.least = -line.most;
  line.isBounded = true;
  line.field = MOTOR_FORCE;
  const force = <f32>cell(cells, MOTOR_FORCE);
  if (abs(h * force) >= <f32>0.9999 * line.most) {
    line.held = copysign(line.most, force);
    line.isActive = false;
  }
}

/** A limit's line points away from it, and `room` is how far off it is. @noinline */
function limit(draft: Draft, axis: v128, isAngular: bool, room: f32, field: i32): void {
  const joint = draft.joint;
  const h = draft.mechanism.h;
  const a = rowAt(joint.a.row);
  const b = rowAt(joint.b.row);
  const speed = inner(
    axis,
    isAngular
      ? sub(a.freeSpin, b.freeSpin)
      : sub(
          add(a.freeVelocity, cross(a.freeSpin, draft.armA)),
          add(b.freeVelocity, cross(b.freeSpin, draft.armB)),
        ),
  );
  const wasPressed = cell(joint.cells, field) > 0;
  setCell(joint.cells, field, wasPressed && room < NEAR ? cell(joint.cells, field) : 0);
  if (room > NEAR + 2 * h * abs(speed)) return;
  const line = lineOn(draft, axis, isAngular);
  if (room > 0) line.target -= room / h;
  else close(draft, line, room);
  line.most = Infinity;
  line.isBounded = true;
  line.isActive = wasPressed || speed < line.target;
  line.field = field;
}

/** Joints that take turns overshoot, so a stiff spring among them closes over this many substeps. */
const LOOSE_LEAD: f32 = 5;

/** force = −stiffness × (stretch + lead × h × speed) − damping × speed. It leads only as far as stability needs. @noinline */
function spring(draft: Draft, line: Line, stretch: f32, field: i32): void {
  const h = draft.mechanism.h;
  const stiffness = <f32>cell(draft.joint.cells, SPRING_STIFFNESS);
  const lead = min<f32>(draft.mechanism.isExact ? 1 : LOOSE_LEAD, stiffness * h * h * <f32>line.mobility);
  const damping = <f32>cell(draft.joint.cells, SPRING_DAMPING) + lead * h * stiffness + <f32>1e-15;
  line.give += 1 / (h * damping);
  line.correction = (-stiffness * stretch) / damping;
  line.isSpring = true;
  line.field = field;
}

function holdAlong(draft: Draft, axis: v128, gap: v128): void {
  equate(draft, lineAlong(draft, axis), inner(axis, gap));
}

function holdAbout(draft: Draft, axis: v128, error: f32): void {
  equate(draft, lineAbout(draft, axis), error);
}

/** @noinline */
function equate(draft: Draft, line: Line, error: f32): void {
  line.field = EQUALITY_FORCES + draft.equalityCount++;
  if (cell(draft.joint.cells, TENSION) > 0 || abs(error) > ROUNDING) close(draft, line, error);
}

function close(draft: Draft, line: Line, error: f32): void {
  line.correction = closing(error, draft.mechanism.h);
  const strain = error * error * (1 / (STRAINED * STRAINED));
  const stretch = error * error * (1 / (ELASTIC * ELASTIC));
  line.give +=
    (line.isAngular ? draft.mechanism.angularGive : draft.mechanism.give) *
    ((strain < MAX_YIELD ? strain : MAX_YIELD) +
      draft.mechanism.softness / (1 + stretch * stretch * stretch));
}

function closing(error: f32, h: f32): f32 {
  const speed = (-CLOSING / h) * error;
  return abs(speed) > MAX_CLOSING_SPEED ? copysign(MAX_CLOSING_SPEED, speed) : speed;
}

function lineAlong(draft: Draft, axis: v128): Line {
  return lineOn(draft, axis, false);
}

function lineAbout(draft: Draft, axis: v128): Line {
  return lineOn(draft, axis, true);
}

/** A line for A's motion relative to B, along an axis or about it. @noinline */
function lineOn(draft: Draft, axis: v128, isAngular: bool): Line {
  const mechanism = draft.mechanism;
  const joint = draft.joint;
  const linear = isAngular ? all(0) : axis;
  const angularA = isAngular ? axis : cross(draft.armA, axis);
  const angularB = isAngular ? axis : cross(draft.armB, axis);
  const line = addLine(mechanism, joint, linear, angularA, angularB);
  line.axis = axis;
  line.isAngular = isAngular;
  line.target = -inner(axis, isAngular ? draft.angularBend : draft.bend);
  line.give =
    (isAngular ? mechanism.angularGive : mechanism.give) +
    <f32>line.mobility * (mechanism.isExact ? EXACT_GIVE : LOOSE_GIVE);
  const a = rowAt(joint.a.row);
  const b = rowAt(joint.b.row);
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
  const alongLocks = inner(linear, v128.and(linear, f32x4.eq(row.inverseMass, all(0))));
  const aboutLocks = inner(angular, v128.and(angular, f32x4.eq(diagonal, all(0))));
  // A needle's ease of spinning about its length would make its joints slack.
  const turning = min(inner(diagonal, all(1)), 2 * yOf(row.moments));
  return LOCKED_MOBILITY * limb.member.mass * (mobilityAt(row) * alongLocks + turning * aboutLocks);
}
