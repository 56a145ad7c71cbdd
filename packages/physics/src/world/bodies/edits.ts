import { dropTarget } from '../../dynamics/kinematic.js';
import { disturbSurroundings, wake } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import {
  COMMAND,
  COMMAND_STRIDE,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MOTION_STRIDE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  ROTATION,
  TARGET,
  TARGET_SET,
  VELOCITY,
} from '../../storage/body-layout.js';
import { blendPoses } from '../../storage/rotation.js';
import { deriveFlags, listens } from './settings.js';
import type { NumberArray } from './vectors.js';

// What a handle does to its body's motion, once the arguments are checked.

const blended = /* @__PURE__ */ new Float64Array(POSE_LENGTH);

/** `field` is POSITION or ROTATION. Only that part of the pose stops being interpolated. */
export function teleport(core: WorldCore, slot: number, field: number, value: Float64Array): void {
  disturbSurroundings(core, slot);
  const motion = core.bodies.motion.doubles;
  const at = slot * MOTION_STRIDE + field;
  dropTarget(core.bodies, slot);
  for (let i = 0; i < (field === POSITION ? 3 : 4); i++)
    motion[at + i] = motion[at + PREVIOUS_POSE + i] = value[i];
  core.broadPhase.invalidate(slot);
  disturbSurroundings(core, slot);
}

/** `field` is VELOCITY or ANGULAR_VELOCITY. */
export function setVelocity(core: WorldCore, slot: number, field: number, value: Float64Array): void {
  const { bodies } = core;
  const locks = bodies.flags(slot) / (field === VELOCITY ? LOCK_POSITION_X : LOCK_ROTATION_X);
  if (bodies.isAsleep(slot) && value[0] === 0 && value[1] === 0 && value[2] === 0) return;
  wake(core, slot);
  dropTarget(bodies, slot);
  for (let i = 0; i < 3; i++)
    bodies.motion.doubles[slot * MOTION_STRIDE + field + i] = locks & (1 << i) ? 0 : value[i];
}

/** With no `rotation`, the body keeps the one it has. */
export function setTarget(
  core: WorldCore,
  slot: number,
  position: Float64Array,
  rotation: Float64Array | null,
): void {
  const { bodies } = core;
  const motion = bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  let goesAnywhere = !bodies.isAsleep(slot);
  for (let i = 0; i < POSE_LENGTH; i++) {
    blended[i] = i < ROTATION ? position[i] : rotation ? rotation[i - ROTATION] : motion[row + i];
    goesAnywhere ||= blended[i] !== motion[row + i];
  }
  if (!goesAnywhere) return;
  wake(core, slot);
  bodies.commandTable.doubles.set(blended, slot * COMMAND_STRIDE + TARGET);
  bodies.commandTable.doubles[slot * COMMAND_STRIDE + COMMAND] = TARGET_SET;
  bodies.commandTable.touch(slot);
}

/** Writes the matrix of the pose `alpha[0]` of the way through the last step. */
export function interpolatePose(core: WorldCore, slot: number, alpha: Float64Array, out: NumberArray): void {
  blendPose(core, slot, alpha, blended);
  writeMatrix(blended, out);
}

/** The same as a position and a quaternion. */
export function blendPose({ bodies }: WorldCore, slot: number, alpha: Float64Array, out: Float64Array): void {
  blendPoses(out, bodies.motion.doubles, slot * MOTION_STRIDE + PREVIOUS_POSE, slot * MOTION_STRIDE, alpha);
}

/** Writes a pose as a column-major matrix. */
export function writeMatrix(pose: Float64Array, out: NumberArray): void {
  const x = pose[ROTATION];
  const y = pose[ROTATION + 1];
  const z = pose[ROTATION + 2];
  const w = pose[ROTATION + 3];
  out[0] = 1 - 2 * (y * y + z * z);
  out[1] = 2 * (x * y + z * w);
  out[2] = 2 * (x * z - y * w);
  out[4] = 2 * (x * y - z * w);
  out[5] = 1 - 2 * (x * x + z * z);
  out[6] = 2 * (y * z + x * w);
  out[8] = 2 * (x * z + y * w);
  out[9] = 2 * (y * z - x * w);
  out[10] = 1 - 2 * (x * x + y * y);
  for (let i = 0; i < 3; i++) out[12 + i] = pose[POSITION + i];
  out[3] = out[7] = out[11] = 0;
  out[15] = 1;
}

/** Writes one of the settings. Setting what is already set wakes nothing. */
export function writeProperty(core: WorldCore, slot: number, field: number, value: number): void {
  const { bodies } = core;
  const row = slot * PROPERTY_STRIDE;
  if (bodies.properties.doubles[row + field] === value) return;
  bodies.listenerCount -= listens(bodies.flags(slot));
  bodies.properties.doubles[row + field] = value;
  deriveFlags(bodies.properties.doubles, row);
  bodies.listenerCount += listens(bodies.flags(slot));
  bodies.properties.touch(slot);
  disturbSurroundings(core, slot);
}
