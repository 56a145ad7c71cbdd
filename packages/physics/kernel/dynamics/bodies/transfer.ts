// From the world's tables to the solver's rows, and back.
import {
  ANGULAR_DAMPING,
  ANGULAR_VELOCITY,
  CAN_SLEEP,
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
  OUTER_RADIUS,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  REST_TIME,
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
  rotate,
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

/** A body rests while its surface is slower than this, in m/s. */
const REST_SPEED = 0.03;
/** The same for one that nothing holds, which would otherwise freeze as it drifts. */
const LOOSE_REST_SPEED = 0.001;
/** The same in a heap, for each metre of radius up to 1. Among hundreds, one is nearly always left rocking on an edge. */
const HEAP_REST_SPEED = 0.2;
/** Smaller bodies count as this large, in metres, or they would sleep while they visibly spin. */
const REST_RADIUS = 0.2;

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
    memory.fill(commands, 0, COMMAND_STRIDE << 3);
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

/** Moves a dynamic body as its solved row says, and returns for how long it has rested. */
export function readRow(world: World, row: Row, isInHeap: bool): f64 {
  const motion = world.motion(row.slot);
  const properties = world.properties(row.slot);
  keepPose(motion);
  turnPose(motion, xOf(row.rotation), yOf(row.rotation), zOf(row.rotation), wOf(row.rotation));
  let shift = row.shift;
  if (row.flags & OFF_CENTRE) {
    const arm = rotate(
      rotationCells(motion, PREVIOUS_POSE + ROTATION),
      vectorCells(properties, LOCAL_CENTRE),
    );
    shift = sub(shift, sub(rotate(row.rotation, arm), arm));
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

  const way = <f64>size(row.shift);
  const turn = <f64>size(row.turn);
  setCell(motion, TRAVEL, cell(motion, TRAVEL) + way + turn * cell(properties, TURNING_REACH));
  const swept = way + turn * max(cell(properties, OUTER_RADIUS), REST_RADIUS);
  let restSpeed = row.isHeld ? REST_SPEED : LOOSE_REST_SPEED;
  if (isInHeap) restSpeed = max(restSpeed, HEAP_REST_SPEED * min(cell(properties, OUTER_RADIUS), 1));
  const rests = swept < world.dt * restSpeed && (row.flags & CAN_SLEEP) !== 0;
  const restTime = rests ? cell(motion, REST_TIME) + world.dt : 0;
  setCell(motion, REST_TIME, restTime);
  world.table(MOTION_TABLE).touch(row.slot);
  return restTime;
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
