// What only some contacts have: a surface that moves, as a conveyor's does, or goes round, and resistance to rolling.
import {
  FLAGS,
  REST_TIME,
  ROLLING_RESISTANCE,
  ROTATION,
  SPECIAL_SURFACE,
  SURFACE_VELOCITY,
} from '../../../src/storage/body-layout';
import { BODY_A, BODY_B, POINTS_AND_COLOUR } from '../../../src/storage/contact-layout';
import {
  add,
  all,
  div,
  dot,
  get,
  inverse,
  length,
  min,
  mul,
  plus,
  set,
  setVector,
  sub,
  wedge,
  word,
} from '../../storage/lanes';
import { cell, setCell, World, wholeCell } from '../../storage/world';
import { ROW_SPIN, ROW_VELOCITY } from '../bodies/row';
import { Group } from '../group';
import { Island } from '../islands/member';
import { innerOnce, rotateOnce, rotationCells, size, vectorCells } from '../quads';
import {
  along,
  applyImpulses,
  loadOf,
  measureMotion,
  OF_A,
  OF_B,
  pointCount,
  pointOf,
  rowOf,
  traitsOf,
  V,
  vectorOf,
  W,
} from './batch';
import {
  AXIS,
  FIRST_TANGENT,
  IMPULSE,
  INERTIA,
  IS_SPECIAL,
  MAX_SAG,
  MIDDLE,
  MOBILITY_A,
  MOBILITY_B,
  NO_LIMIT,
  OFFSET,
  ROLLING_ARM,
  ROLLING_IMPULSE,
  ROLLING_MASS,
  SECOND_TANGENT,
  START_GAP,
  SURFACE_SPEED,
  SWERVED,
  TANGENT_AXIS,
  TOTAL_IMPULSE,
} from './batch-layout';

/** B carries A round while A slips by less than this share of its speed round B. */
const CARRIED: f32 = 0.1;
/** In m/s². Under this, A would creep by less than 2 mm a minute at 60 Hz. */
const SLIGHT_SWERVE: f32 = 0.004;

/** For a body of an island, or one that it touches. @noinline */
export function noteSurface(world: World, group: Group, slot: i32, island: Island): void {
  if (!isSpecial(world, slot)) return;
  group.hasSurfaces = true;
  if (size(surfaceVelocity(world, slot)) > 0) island.lost = Infinity;
}

function isSpecial(world: World, slot: i32): bool {
  return (wholeCell(world.properties(slot), FLAGS) & SPECIAL_SURFACE) !== 0;
}

export function prepareSurfaces(world: World, lanes: usize, batch: usize, isCarried: bool): void {
  for (let i = SURFACE_SPEED; i < MIDDLE; i++) set(batch, i, all(0));
  for (let i = 0; i < 4; i++) {
    const contact = word(lanes, i);
    const a = <i32>word(contact, BODY_A);
    const b = <i32>word(contact, BODY_B);
    if (word(contact, POINTS_AND_COLOUR) === 0 || !(isCarried || isSpecial(world, a) || isSpecial(world, b)))
      continue;
    store<i32>(batch, traitsOf(batch) | IS_SPECIAL, 4);
    const lane = batch + (i << 2);
    const velocity = sub(surfaceVelocity(world, b), surfaceVelocity(world, a));
    // However slow a conveyor is, what is on it must not doze off.
    if (innerOnce(velocity, velocity) > 0) setCell(world.motion(a), REST_TIME, 0);
    store<f32>(rowOf(lane, SURFACE_SPEED), innerOnce(velocity, vectorOf(lane, FIRST_TANGENT + TANGENT_AXIS)));
    store<f32>(
      rowOf(lane, SURFACE_SPEED + 1),
      innerOnce(velocity, vectorOf(lane, SECOND_TANGENT + TANGENT_AXIS)),
    );
    const resistance = max(
      cell(world.properties(a), ROLLING_RESISTANCE),
      cell(world.properties(b), ROLLING_RESISTANCE),
    );
    store<f32>(rowOf(lane, ROLLING_ARM), <f32>resistance * rollingRadius(lane));
  }
  // No axis is easier to turn about than the trace of the inverse inertia says.
  let trace = all(0);
  for (let i = INERTIA; i < INERTIA + 9; i += 4)
    trace = add(trace, add(get(batch, MOBILITY_A + i), get(batch, MOBILITY_B + i)));
  set(batch, ROLLING_MASS, inverse(trace));
}

/** The height above the contact of A's centre of mass, or of B's if that is greater and B can roll. */
function rollingRadius(lane: usize): f32 {
  const ofA = innerOnce(vectorOf(lane, MIDDLE), vectorOf(lane, AXIS));
  const ofB = innerOnce(vectorOf(lane, OFFSET), vectorOf(lane, AXIS)) - ofA;
  return load<f32>(rowOf(lane, MAX_SAG)) < NO_LIMIT ? abs(ofA) : max(abs(ofA), abs(ofB));
}

/** @noinline */
function surfaceVelocity(world: World, slot: i32): v128 {
  return rotateOnce(
    rotationCells(world.motion(slot), ROTATION),
    vectorCells(world.properties(slot), SURFACE_VELOCITY),
  );
}

/**
 * A contact keeps no rolling torque from step to step, and a ball on a slope would creep while that built up again. So it
 * starts as the one that balances the friction in the impulse p. @noinline
 */
export function startRolling(lanes: usize, batch: usize, px: v128, py: v128, pz: v128): void {
  const nx = get(batch, AXIS);
  const ny = get(batch, AXIS + 1);
  const nz = get(batch, AXIS + 2);
  setVector(batch, ROLLING_IMPULSE, all(0), all(0), all(0));
  const height = dot(batch, MIDDLE, nx, ny, nz);
  changeRolling(lanes, batch, height, wedge(ny, pz, nz, py), wedge(nz, px, nx, pz), wedge(nx, py, ny, px));
}

/**
 * A contact stays where the step began, and so would carry a crate on a turntable off along the tangent. Given what
 * `measureMotion` found, this puts in place of V how fast the surface under A swerves, and in place of A's velocity how
 * fast A is carried round B. It returns whether any swerves. @noinline
 */
export function measureSwerve(motion: usize): bool {
  let x = sub(get(motion, OF_A + V), get(motion, OF_B + V));
  let y = sub(get(motion, OF_A + V + 1), get(motion, OF_B + V + 1));
  let z = sub(get(motion, OF_A + V + 2), get(motion, OF_B + V + 2));
  const slip = length(get(motion, V), get(motion, V + 1), get(motion, V + 2));
  const isCarried = f32x4.lt(slip, mul(length(x, y, z), all(CARRIED)));
  x = v128.and(x, isCarried);
  y = v128.and(y, isCarried);
  z = v128.and(z, isCarried);
  setVector(motion, OF_A + V, x, y, z);
  const wx = get(motion, OF_B + W);
  const wy = get(motion, OF_B + W + 1);
  const wz = get(motion, OF_B + W + 2);
  setVector(motion, V, wedge(wy, z, wz, y), wedge(wz, x, wx, z), wedge(wx, y, wy, x));
  return v128.any_true(
    f32x4.gt(length(get(motion, V), get(motion, V + 1), get(motion, V + 2)), all(SLIGHT_SWERVE)),
  );
}

/** Twice a substep: moves each contact on with what carries it round, and opposes the bodies' relative spin. @noinline */
export function solveSurfaces(group: Group, lanes: usize, batch: usize, isFirst: bool): void {
  const scratch = group.scratch;
  measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, scratch);
  if (measureSwerve(scratch)) carryRound(lanes, batch, scratch, group.h / 2, isFirst);
  const mass = get(batch, ROLLING_MASS);
  changeRolling(lanes, batch, mass, get(scratch, W), get(scratch, W + 1), get(scratch, W + 2));
}

/** By what `measureSwerve` left in `motion`. */
function carryRound(lanes: usize, batch: usize, motion: usize, seconds: f32, isFirst: bool): void {
  const back = all(-seconds);
  const swerve = dot(batch, AXIS, get(motion, V), get(motion, V + 1), get(motion, V + 2));
  set(batch, SWERVED, plus(get(batch, SWERVED), swerve, back));
  // A gap is measured as if OFFSET had been where it is for the whole step.
  for (let i = 0; i < pointCount(batch); i++) {
    const point = pointOf(batch, i);
    set(point, START_GAP, sub(get(point, START_GAP), mul(get(batch, SWERVED), back)));
  }
  // The force is taken off and put back at the new place: at the old one, it would spin a free turntable up. It
  // acts as a substep begins, so it then makes both moves of the one before.
  const moves = v128.and(all(isFirst ? 2 : 0), f32x4.gt(get(batch, TOTAL_IMPULSE), all(0)));
  applyLoad(lanes, batch, f32x4.neg(moves));
  for (let i = 0; i < 3; i++)
    set(batch, OFFSET + i, plus(get(batch, OFFSET + i), get(motion, OF_A + V + i), back));
  applyLoad(lanes, batch, moves);
}

/** Applies a share of the contact's impulse, as if at A's centre. @noinline */
function applyLoad(lanes: usize, batch: usize, share: v128): void {
  const first = rowOf(batch, FIRST_TANGENT);
  const second = rowOf(batch, SECOND_TANGENT);
  const u = mul(get(first, IMPULSE), share);
  const v = mul(get(second, IMPULSE), share);
  const pressed = mul(loadOf(batch), share);
  const px = plus(along(first, second, TANGENT_AXIS, u, v), get(batch, AXIS), pressed);
  const py = plus(along(first, second, TANGENT_AXIS + 1, u, v), get(batch, AXIS + 1), pressed);
  const pz = plus(along(first, second, TANGENT_AXIS + 2, u, v), get(batch, AXIS + 2), pressed);
  applyImpulses(lanes, batch, px, py, pz, all(0), all(0), all(0));
}

/** Takes `scale` × u off the rolling torque, which is at most the load times ROLLING_ARM. @noinline */
function changeRolling(lanes: usize, batch: usize, scale: v128, ux: v128, uy: v128, uz: v128): void {
  const load = loadOf(batch);
  const held = rowOf(batch, ROLLING_IMPULSE);
  const x = sub(get(held, 0), mul(scale, ux));
  const y = sub(get(held, 1), mul(scale, uy));
  const z = sub(get(held, 2), mul(scale, uz));
  const share = min(div(mul(load, get(batch, ROLLING_ARM)), add(length(x, y, z), all(1e-30))), all(1));
  const tx = sub(mul(x, share), get(held, 0));
  const ty = sub(mul(y, share), get(held, 1));
  const tz = sub(mul(z, share), get(held, 2));
  setVector(held, 0, mul(x, share), mul(y, share), mul(z, share));
  applyImpulses(lanes, batch, all(0), all(0), all(0), tx, ty, tz);
}
