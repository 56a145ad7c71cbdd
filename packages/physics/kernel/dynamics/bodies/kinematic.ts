// Kinematic bodies move in float64, so that they keep exactly to their paths.
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  COMMAND,
  COMMAND_STRIDE,
  FLAGS,
  ISLAND_NEXT,
  KINEMATIC,
  NONE,
  POSE_LENGTH,
  POSITION,
  REST_TIME,
  ROTATION,
  TARGET,
  TARGET_REACHED,
  TARGET_SET,
  TRAVEL,
  TURNING_REACH,
  TYPE,
  VELOCITY,
} from '../../../src/storage/body-layout';
import { AWAKE_TABLE, COMMAND_TABLE, MOTION_TABLE, TUGGED_TABLE } from '../../../src/storage/memory-layout';
import { firstHalf, nextHalf, otherEnd } from '../../storage/joint-graph';
import { cell, setCell, World, wholeCell } from '../../storage/world';
import { angleOf, sizeOnce, vectorCells } from '../quads';
import { keepPose, turnPose } from './transfer';

/** @noinline */
export function isMoving(motion: usize): bool {
  for (let i = 0; i < 6; i++) if (cell(motion, VELOCITY + i) !== 0) return true;
  return false;
}

/**
 * Before a step: gives each kinematic body the velocities that reach its target, or stops it at one reached.
 * Lists in TUGGED_TABLE the sleepers that are joined to one that moves.
 */
export function aimKinematicBodies(world: World): void {
  const awake = world.table(AWAKE_TABLE);
  const tugged = world.table(TUGGED_TABLE);
  tugged.count = 0;
  world.isTowing = false;
  for (let i = 0; i < awake.count; i++) {
    const slot = awake.at(i);
    if (cell(world.properties(slot), TYPE) !== KINEMATIC) continue;
    const motion = world.motion(slot);
    const commands = world.commands(slot);
    if (cell(commands, COMMAND) === TARGET_SET) {
      aim(motion, commands + (TARGET << 3), world.dt);
    } else if (cell(commands, COMMAND) === TARGET_REACHED) {
      memory.fill(commands, 0, COMMAND_STRIDE << 3);
      memory.fill(motion + (VELOCITY << 3), 0, 48);
      world.table(COMMAND_TABLE).touch(slot);
    }
    if (!isMoving(motion)) continue;
    for (let half = firstHalf(world, slot); half !== NONE; half = nextHalf(world, half)) {
      const other = otherEnd(world, half);
      world.isTowing = true;
      if (other !== NONE && cell(world.motion(other), ISLAND_NEXT) >= 0) tugged.push(other);
    }
  }
}

function aim(motion: usize, target: usize, dt: f64): void {
  const from = motion + (ROTATION << 3);
  const to = target + (ROTATION << 3);
  // The turn is to · from⁻¹.
  let cosine = cell(to, 3) * cell(from, 3);
  let sineSquared = 0.0;
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    const part =
      cell(to, i) * cell(from, 3) -
      cell(to, 3) * cell(from, i) +
      (cell(to, k) * cell(from, j) - cell(to, j) * cell(from, k));
    cosine += cell(to, i) * cell(from, i);
    sineSquared += part * part;
    setCell(motion, ANGULAR_VELOCITY + i, part);
    setCell(motion, VELOCITY + i, (cell(target, POSITION + i) - cell(motion, POSITION + i)) / dt);
  }
  const sine = sqrt(sineSquared);
  const rate = sine > 1e-12 ? angleOf(sine, cosine) / (sine * dt) : 0;
  for (let i = 0; i < 3; i++) {
    setCell(motion, ANGULAR_VELOCITY + i, rate === 0 ? 0 : cell(motion, ANGULAR_VELOCITY + i) * rate);
  }
}

/** After the solver: moves a kinematic body through the step. A character places its own. */
export function advanceKinematic(world: World, slot: i32, moves: bool): void {
  const motion = world.motion(slot);
  const properties = world.properties(slot);
  const commands = world.commands(slot);
  const dt = world.dt;
  setCell(motion, REST_TIME, moves ? 0 : dt);
  world.table(MOTION_TABLE).touch(slot);
  if (wholeCell(properties, FLAGS) & CHARACTER) return;
  keepPose(motion);
  const turning = sizeOnce(vectorCells(motion, ANGULAR_VELOCITY)) * cell(properties, TURNING_REACH);
  setCell(motion, TRAVEL, cell(motion, TRAVEL) + dt * (sizeOnce(vectorCells(motion, VELOCITY)) + turning));
  if (cell(commands, COMMAND) === TARGET_SET && world.isLastSlice) {
    memory.copy(motion, commands + (TARGET << 3), POSE_LENGTH << 3);
    setCell(commands, COMMAND, TARGET_REACHED);
    world.table(COMMAND_TABLE).touch(slot);
  } else if (moves) {
    for (let i = 0; i < 3; i++)
      setCell(motion, POSITION + i, cell(motion, POSITION + i) + cell(motion, VELOCITY + i) * dt);
    const spin = motion + (ANGULAR_VELOCITY << 3);
    turnBy(motion, 0.5 * dt * cell(spin, 0), 0.5 * dt * cell(spin, 1), 0.5 * dt * cell(spin, 2));
  }
}

/** (x, y, z) is half the rotation vector. */
function turnBy(motion: usize, x: f64, y: f64, z: f64): void {
  let squared = x * x + y * y + z * z;
  let doublings = 0;
  for (; squared > 1e-3; squared /= 4) doublings++;
  let sinc = 1 - (squared / 6) * (1 - (squared / 20) * (1 - squared / 42));
  let cosine = 1 - (squared / 2) * (1 - (squared / 12) * (1 - squared / 30));
  for (; doublings > 0; doublings--) {
    const sineSquared = sinc * sinc * squared;
    sinc *= cosine;
    cosine = cosine * cosine - sineSquared;
    squared *= 4;
  }
  turnPose(motion, x * sinc, y * sinc, z * sinc, cosine);
}
