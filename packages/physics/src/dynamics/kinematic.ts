import { HEADING_STRIDE, HEADING_TRAVEL } from '../geometry/broad-phase/tree-layout.js';
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  COMMAND,
  COMMAND_STRIDE,
  MOTION_STRIDE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  REST_TIME,
  ROTATION,
  TARGET,
  TARGET_REACHED,
  TARGET_SET,
  TRAVEL,
  VELOCITY,
} from '../storage/body-layout.js';
import { fromRotationVector, invert, multiply, normalise, toAngle } from '../storage/rotation.js';
import type { BodyTable } from './body-table.js';
import type { WorldCore } from './world-core.js';

const turn = /* @__PURE__ */ new Float64Array(4);
const halfAngle = /* @__PURE__ */ new Float64Array(2);

export function isMoving(bodies: BodyTable, slot: number): boolean {
  const motion = bodies.motion.data;
  for (let i = 0; i < 6; i++) if (motion[slot * MOTION_STRIDE + VELOCITY + i] !== 0) return true;
  return false;
}

/** Forgets a kinematic body's target, and the velocity that took it to the last one. */
export function dropTarget(bodies: BodyTable, slot: number): void {
  const command = bodies.commands.data[slot * COMMAND_STRIDE + COMMAND];
  if (command !== TARGET_SET && command !== TARGET_REACHED) return;
  bodies.commands.clear(slot);
  for (let i = 0; i < 6; i++) bodies.motion.data[slot * MOTION_STRIDE + VELOCITY + i] = 0;
}

/** Before a step: gives a kinematic body the velocities that reach its target, or stops it at one reached. */
export function aimAtTarget(core: WorldCore, slot: number): void {
  const { bodies, dt } = core;
  const commands = bodies.commands.data;
  const target = slot * COMMAND_STRIDE + TARGET;
  if (commands[slot * COMMAND_STRIDE + COMMAND] !== TARGET_SET) {
    dropTarget(bodies, slot);
    return;
  }
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  invert(turn, 0, motion, row + ROTATION);
  multiply(turn, 0, commands, target + ROTATION, turn, 0);
  const sine = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]);
  halfAngle[0] = sine;
  halfAngle[1] = turn[3];
  toAngle(halfAngle, 0);
  const spin = sine > 1e-12 ? halfAngle[0] / (sine * dt) : 0;
  for (let i = 0; i < 3; i++) {
    motion[row + VELOCITY + i] = (commands[target + POSITION + i] - motion[row + POSITION + i]) / dt;
    motion[row + ANGULAR_VELOCITY + i] = spin === 0 ? 0 : turn[i] * spin;
  }
}

/** After the solver: moves a kinematic body through the step, in float64. A character places its own. */
export function advanceKinematic(core: WorldCore, slot: number): void {
  const { bodies, dt } = core;
  const motion = bodies.motion.data;
  const commands = bodies.commands.data;
  const row = slot * MOTION_STRIDE;
  const moves = isMoving(bodies, slot);
  motion[row + REST_TIME] = moves ? 0 : dt;
  if (bodies.flags(slot) & CHARACTER) return;
  for (let i = 0; i < POSE_LENGTH; i++) motion[row + PREVIOUS_POSE + i] = motion[row + i];
  motion[row + TRAVEL] += core.broadPhase.headings[slot * HEADING_STRIDE + HEADING_TRAVEL];
  if (commands[slot * COMMAND_STRIDE + COMMAND] === TARGET_SET) {
    for (let i = 0; i < POSE_LENGTH; i++) motion[row + i] = commands[slot * COMMAND_STRIDE + TARGET + i];
    commands[slot * COMMAND_STRIDE + COMMAND] = TARGET_REACHED;
    bodies.commands.touch(slot);
  } else if (moves) {
    for (let i = 0; i < 3; i++) {
      motion[row + POSITION + i] += motion[row + VELOCITY + i] * dt;
      turn[i] = motion[row + ANGULAR_VELOCITY + i] * dt;
    }
    fromRotationVector(turn);
    multiply(motion, row + ROTATION, turn, 0, motion, row + ROTATION);
    normalise(motion, row + ROTATION);
  }
}
