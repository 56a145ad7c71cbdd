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
  DISTANCE,
  EQUALITY_FORCES,
  HINGE,
  SLIDER,
  SPRING_FORCES,
  SWING_FORCE,
  SWING_LIMIT,
  TENSION,
} from '../../../src/storage/joint-layout';
import { add, all, mul, plus, quad, sub, word } from '../../storage/lanes';
import { cell } from '../../storage/world';
import { rowAt } from '../bodies/row';
import {
  angleOf,
  compose,
  conjugate,
  cross,
  inner,
  innerOnce,
  rotate,
  rotateOnce,
  scale,
  sizeOnce,
  unit,
  vector,
  withoutW,
  wOf,
  xOf,
  yOf,
  zOf,
} from '../quads';
import { control, hasSpring, limit, springBack } from './controls';
import { axisAt, Draft, holdAbout, holdAlong, lineAlong, mobilityAt } from './draft';
import { Joint } from './mechanism';
import { coordinateOf } from './pose';

/** A strand's rope gives past the tension that would move its knots by this many lengths in a substep. The other strands could not follow. */
const TAUT: f32 = 2;
/**
 * A held chain of more ropes than this foresees a little less of their arcs, which takes energy from a whip. Velocities are
 * half a substep behind positions, so with no loss it would seem to gain some as it swung up.
 */
const FEW_ROPES = 4;
const WHIPPING: f32 = 0.4;
/** In metres. */
const TORN: f32 = 0.3;
/** A prop that is too deep reckons with this share of that, so that it comes up gently. */
const SURFACING: f32 = 1 / 16.0;

/** The most lines that a joint can have. */
export function mostLines(joint: Joint): i32 {
  const type = joint.type;
  const held = type === BALL || type === DISTANCE ? 3 : type === HINGE || type === SLIDER ? 5 : 6;
  return held + (joint.isControlled ? (type === BALL ? 7 : 4) : 0);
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
  if (joint.a.member.isMoving || joint.b.member.isMoving) {
    // It may also bring its whole island to its own speed in two substeps.
    const spin = sizeOnce(add(f32x4.abs(a.freeSpin), f32x4.abs(b.freeSpin)));
    const speed = sizeOnce(sub(a.freeVelocity, b.freeVelocity)) + spin * (joint.reachA + joint.reachB);
    // Once it is torn open, that speed is of its own making.
    const tear = type < SLIDER ? innerOnce(gap, gap) / (TORN * TORN) : 0;
    joint.grip =
      draft.mechanism.grip * h + (<f32>draft.mechanism.member.island.totalMass * speed) / (2 + tear);
  }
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
    const room = wOf(point) + zOf(row.kept) + innerOnce(up, add(row.shift, cross(row.turn, draft.armA)));
    limit(draft, up, false, max(room, SURFACING * room), EQUALITY_FORCES + i);
  }
}

function constrainTurning(draft: Draft, gap: v128, frameB: v128, relative: v128): void {
  const joint = draft.joint;
  const type = joint.type;
  const x = rotateOnce(frameB, vector(1, 0, 0));
  const y = rotateOnce(frameB, vector(0, 1, 0));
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
  const length = sizeOnce(tilt);
  const room = <f32>(cell(joint.cells, SWING_LIMIT) - angleOf(length, cosine * cosine));
  limit(draft, length > 1e-15 ? scale(tilt, -1 / length) : y, true, room, SWING_FORCE);
}

function constrainDistance(draft: Draft, gap: v128, drift: v128, bend: v128): void {
  const mechanism = draft.mechanism;
  const h = mechanism.h;
  const length = sizeOnce(gap);
  const axis = length > 1e-12 ? scale(gap, 1 / length) : vector(0, 1, 0);
  const across = cross(drift, axis);
  // Near its anchor, a body that passes by does not bend its path: it goes through.
  const way = h * sizeOnce(across);
  const isWhip = mechanism.jointCount > FEW_ROPES && mechanism.member.island.isHeld;
  const reach = max(length + (isWhip ? WHIPPING * way : 0), way) + <f32>1e-6;
  draft.bend = plus(bend, axis, all((<f32>0.5 * h * innerOnce(across, across)) / reach));
  const most = mobilityAt(rowAt(draft.joint.a.row)) + mobilityAt(rowAt(draft.joint.b.row));
  if (draft.joint.isLoose) draft.joint.grip = (TAUT * length) / (most * h);
  control(draft, axis, false, length);
  draft.joint.grip = 0;

  // A taut rope pulls a light body sideways faster than a substep can follow: see limbs.ts. That much is made implicit.
  const perNewton = mechanism.bracing / (length + <f32>1e-3);
  const mass = perNewton * <f32>cell(draft.joint.cells, TENSION);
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
