// From the world's tables to the solver's rows, and back.
import {
  ANGULAR_DAMPING,
  ANGULAR_VELOCITY,
  COMMAND,
  COMMAND_STRIDE,
  FORCE,
  GRAVITY_SCALE,
  INNER_RADIUS,
  LINEAR_DAMPING,
  LOADED,
  LOCAL_CENTRE,
  MAX_SPIN,
  OFF_CENTRE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  ROTATION,
  TORQUE,
  TRAVEL,
  TURNING_REACH,
  VELOCITY,
} from '../../../src/storage/body-layout';
import { COMMAND_TABLE, MOTION_TABLE } from '../../../src/storage/memory-layout';
import { all, div, mul, plus, sub } from '../../storage/lanes';
import { cell, setCell, World } from '../../storage/world';
import {
  identity,
  largest,
  rotateOnce,
  rotationCells,
  scale,
  setVectorCells,
  size,
  vector,
  vectorCells,
  wideXY,
  wOf,
  xOf,
  yOf,
  zOf,
} from '../quads';
import { readMobility } from './mobility';
import { Row } from './row';

/** A load presses a body into the ground by at most this share of its inner radius, and this many metres. */
const SAG_SHARE = 0.1;
const MOST_SAG = 0.01;

/** Makes a row of zeros into one that nothing can move. */
export function writeStillRow(row: Row): void {
  row.rotation = row.axes = identity();
  row.kept = all(1);
}

/** Gives a row of zeros a body's velocities. */
export function writeMovingRow(world: World, slot: i32, row: Row): void {
  const motion = world.motion(slot);
  writeStillRow(row);
  row.slot = slot;
  row.velocity = row.freeVelocity = vectorCells(motion, VELOCITY);
  row.spin = row.freeSpin = vectorCells(motion, ANGULAR_VELOCITY);
}

/** Adds a dynamic body's mass and loads, which it uses up, for substeps of `h` seconds. */
export function writeDynamics(world: World, row: Row, h: f32): void {
  const slot = row.slot;
  const properties = world.properties(slot);
  const commands = world.commands(slot);
  let force = all(0);
  if (cell(commands, COMMAND) === LOADED) {
    force = vectorCells(commands, FORCE);
    row.torque = vectorCells(commands, TORQUE);
    if (world.isLastSlice) memory.fill(commands, 0, COMMAND_STRIDE << 3);
    world.table(COMMAND_TABLE).touch(slot);
  }
  readMobility(world, slot, row);
  const gravity = scale(vectorCells(changetype<usize>(world), 0), <f32>cell(properties, GRAVITY_SCALE));
  const damping = vector(<f32>cell(properties, LINEAR_DAMPING), <f32>cell(properties, ANGULAR_DAMPING), 0);
  row.acceleration = plus(v128.and(gravity, f32x4.gt(row.inverseMass, all(0))), force, row.inverseMass);
  const sag = <f32>min(SAG_SHARE * cell(properties, INNER_RADIUS), MOST_SAG);
  row.kept = f32x4.replace_lane(div(all(1), plus(all(1), damping, all(h))), 2, sag);
  row.isDynamic = true;
}

/** Moves a dynamic body as its solved row says. */
export function readRow(world: World, row: Row): void {
  const motion = world.motion(row.slot);
  const properties = world.properties(row.slot);
  keepPose(motion);
  turnPose(motion, xOf(row.rotation), yOf(row.rotation), zOf(row.rotation), wOf(row.rotation));
  let shift = row.shift;
  if (row.flags & OFF_CENTRE) {
    const arm = rotateOnce(
      rotationCells(motion, PREVIOUS_POSE + ROTATION),
      vectorCells(properties, LOCAL_CENTRE),
    );
    shift = sub(shift, sub(rotateOnce(row.rotation, arm), arm));
  }
  v128.store(motion + (POSITION << 3), f64x2.add(v128.load(motion + (POSITION << 3)), wideXY(shift)));
  setCell(motion, POSITION + 2, cell(motion, POSITION + 2) + zOf(shift));
  setVectorCells(motion, VELOCITY, row.velocity);
  // Clamping each axis alone would turn a needle's harmless spin about its length into a tumble.
  const fastest = largest(f32x4.abs(row.spin));
  setVectorCells(
    motion,
    ANGULAR_VELOCITY,
    fastest > <f32>MAX_SPIN ? mul(div(row.spin, all(fastest)), all(<f32>MAX_SPIN)) : row.spin,
  );

  const travel = <f64>size(row.shift) + <f64>size(row.turn) * cell(properties, TURNING_REACH);
  setCell(motion, TRAVEL, cell(motion, TRAVEL) + travel);
  world.table(MOTION_TABLE).touch(row.slot);
}

/** Makes the present pose the previous one. */
export function keepPose(motion: usize): void {
  const previous = motion + (PREVIOUS_POSE << 3);
  v128.store(previous, v128.load(motion));
  v128.store(previous, v128.load(motion, 16), 16);
  v128.store(previous, v128.load(motion, 32), 32);
  setCell(previous, POSE_LENGTH - 1, cell(motion, POSE_LENGTH - 1));
}

/** Turns a body by a quaternion of any length. @noinline */
export function turnPose(motion: usize, ax: f64, ay: f64, az: f64, aw: f64): void {
  const bx = cell(motion, ROTATION);
  const by = cell(motion, ROTATION + 1);
  const bz = cell(motion, ROTATION + 2);
  const bw = cell(motion, ROTATION + 3);
  const x = aw * bx + ax * bw + ay * bz - az * by;
  const y = aw * by + ay * bw + az * bx - ax * bz;
  const z = aw * bz + az * bw + ax * by - ay * bx;
  const w = aw * bw - ax * bx - ay * by - az * bz;
  const length = sqrt(x * x + y * y + z * z + w * w);
  v128.store(motion + (ROTATION << 3), f64x2.div(f64x2(x, y), f64x2.splat(length)));
  v128.store(motion + (ROTATION << 3), f64x2.div(f64x2(z, w), f64x2.splat(length)), 16);
}
