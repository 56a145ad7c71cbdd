import {
  BALL,
  COORDINATE,
  LOWER,
  LOWER_FORCE,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_MOBILITY,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SPRING_DAMPING,
  SPRING_FORCES,
  SPRING_REST,
  SPRING_STIFFNESS,
  SWING_LIMIT,
  UPPER,
  UPPER_FORCE,
} from '../../../src/storage/joint-layout';
import { add, all, sub } from '../../storage/lanes';
import { cell, setCell } from '../../storage/world';
import { rowAt } from '../bodies/row';
import { halfAngle } from '../bodies/turning';
import {
  angleOf,
  compose,
  cross,
  inner,
  innerOnce,
  rotateOnce,
  scale,
  sizeOnce,
  withoutW,
  wOf,
} from '../quads';
import { axisAt, CLOSING, close, closing, Draft, equate, lineAbout, lineOn } from './draft';
import { Line } from './line';

/** A limit gets a line once it is this near, in metres or radians, or two substeps away. */
const NEAR: f32 = 0.04;
/** A motor closes at most this share of the way to its target in a substep. */
const MOTOR_APPROACH = 0.25;

export function isControlled(cells: usize): bool {
  return (
    Number.isFinite(cell(cells, LOWER)) ||
    Number.isFinite(cell(cells, UPPER)) ||
    cell(cells, SWING_LIMIT) < Math.PI ||
    cell(cells, MOTOR_MAX_FORCE) + cell(cells, SPRING_STIFFNESS) + cell(cells, SPRING_DAMPING) > 0
  );
}

/** Adds the lines of the free coordinate. @noinline */
export function control(draft: Draft, axis: v128, isAngular: bool, coordinate: f64): void {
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
  line.correction = closing(min<f32>(below, 0) - min<f32>(above, 0), h, 0);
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
export function limit(draft: Draft, axis: v128, isAngular: bool, room: f32, field: i32): void {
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
  if (!line.isBounded) line.most = Infinity;
  line.least = 0;
  line.isBounded = true;
  line.isActive = wasPressed || speed < line.target;
  line.field = field;
}

/** A loose joint's force lags, so its spring leads by up to this many substeps. */
const LOOSE_LEAD: f32 = 10;

/** force = −stiffness × (stretch + lead × h × speed) − damping × speed. It leads only as far as stability needs. @noinline */
function spring(draft: Draft, line: Line, stretch: f32, field: i32): void {
  const h = draft.mechanism.h;
  const stiffness = <f32>cell(draft.joint.cells, SPRING_STIFFNESS);
  const joint = draft.joint;
  const briskness = stiffness * h * h * <f32>line.mobility;
  // Contacts answer a substep late, which would pump up a spring that rests on them.
  const isTouched = joint.a.member.contactCount + joint.b.member.contactCount > 0;
  const lead = joint.isLoose
    ? min(LOOSE_LEAD, briskness * (1 + briskness))
    : min<f32>(1, isTouched ? briskness : 4 * briskness * briskness);
  const damping = <f32>cell(draft.joint.cells, SPRING_DAMPING) + lead * h * stiffness + <f32>1e-15;
  line.give += 1 / (h * damping);
  line.correction = (-stiffness * stretch) / damping;
  line.isSpring = true;
  line.field = field;
}

/** A ball joint's spring takes the shortest turn to its rest. Its twist alone has no meaning at a swing of half a turn. */
export function springBack(draft: Draft, frameB: v128, relative: v128): void {
  const rest = <f32>cell(draft.joint.cells, SPRING_REST);
  const half = memory.data(32, 128);
  halfAngle(half, all(rest * rest));
  const turn = compose(relative, f32x4(-rest * load<f32>(half), 0, 0, load<f32>(half, 16)));
  const sine = sizeOnce(withoutW(turn)) + <f32>1e-15;
  const stretch = scale(turn, <f32>angleOf(sine, wOf(turn)) / sine);
  for (let i = 0; i < 3; i++)
    spring(
      draft,
      lineAbout(draft, rotateOnce(frameB, axisAt(i))),
      innerOnce(axisAt(i), stretch),
      SPRING_FORCES + i,
    );
}

export function hasSpring(cells: usize): bool {
  return cell(cells, SPRING_STIFFNESS) + cell(cells, SPRING_DAMPING) > 0;
}
