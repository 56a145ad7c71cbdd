import { dropTarget } from '../../dynamics/kinematic.js';
import { disturbSurroundings, wake } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { Pose } from '../../geometry/collision/pose.js';
import {
  COMMAND,
  COMMAND_STRIDE,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MOTION_STRIDE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  ROTATION,
  TARGET,
  TARGET_SET,
  VELOCITY,
} from '../../storage/body-layout.js';
import { blendPoses } from '../../storage/rotation.js';
import type { NumberArray } from './body.js';

// What a handle does to its body's motion, once the arguments are checked.

const blended = /* @__PURE__ */ new Float64Array(POSE_LENGTH);
const drawn = /* @__PURE__ */ new Pose();

/** `field` is POSITION or ROTATION. Only that part of the pose stops being interpolated. */
export function teleport(core: WorldCore, slot: number, field: number, value: Float64Array): void {
  const motion = core.bodies.motion.data;
  const at = slot * MOTION_STRIDE + field;
  disturbSurroundings(core, slot);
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
    bodies.motion.data[slot * MOTION_STRIDE + field + i] = locks & (1 << i) ? 0 : value[i];
}

/** With no `rotation`, the body keeps the one it has. */
export function setTarget(
  core: WorldCore,
  slot: number,
  position: Float64Array,
  rotation: Float64Array | null,
): void {
  const { bodies } = core;
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  let goesAnywhere = !bodies.isAsleep(slot);
  for (let i = 0; i < POSE_LENGTH; i++) {
    blended[i] = i < ROTATION ? position[i] : rotation ? rotation[i - ROTATION] : motion[row + i];
    goesAnywhere ||= blended[i] !== motion[row + i];
  }
  if (!goesAnywhere) return;
  wake(core, slot);
  bodies.commands.data.set(blended, slot * COMMAND_STRIDE + TARGET);
  bodies.commands.data[slot * COMMAND_STRIDE + COMMAND] = TARGET_SET;
  bodies.commands.touch(slot);
}

/** Writes the matrix of the pose `alpha[0]` of the way through the last step. */
export function interpolatePose(core: WorldCore, slot: number, alpha: Float64Array, out: NumberArray): void {
  blendPoses(
    blended,
    core.bodies.motion.data,
    slot * MOTION_STRIDE + PREVIOUS_POSE,
    slot * MOTION_STRIDE,
    alpha,
  );
  drawn.read(blended, 0);
  out[0] = drawn.xx;
  out[1] = drawn.xy;
  out[2] = drawn.xz;
  out[4] = drawn.yx;
  out[5] = drawn.yy;
  out[6] = drawn.yz;
  out[8] = drawn.zx;
  out[9] = drawn.zy;
  out[10] = drawn.zz;
  out[12] = drawn.x;
  out[13] = drawn.y;
  out[14] = drawn.z;
  out[3] = out[7] = out[11] = 0;
  out[15] = 1;
}
