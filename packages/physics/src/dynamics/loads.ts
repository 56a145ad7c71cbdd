import {
  ANGULAR_VELOCITY,
  COMMAND,
  COMMAND_STRIDE,
  DYNAMIC,
  FORCE,
  LOADED,
  MAX_SPEED,
  MAX_SPIN,
  MOTION_STRIDE,
  TORQUE,
  VELOCITY,
} from '../storage/body-layout.js';
import { cross } from '../storage/rotation.js';
import { MOBILITY_INERTIA, MOBILITY_LENGTH, MOBILITY_ROW, readCentre, readMobility } from './inertia.js';
import { wake } from './sleep.js';
import type { WorldCore } from './world-core.js';

// Forces and impulses. A point is in world space, and null stands for the centre of mass.

const arm = /* @__PURE__ */ new Float64Array(3);
const mobility = /* @__PURE__ */ new Float64Array(MOBILITY_LENGTH);

function readArm(core: WorldCore, slot: number, point: Float64Array): void {
  readCentre(core.bodies, slot, arm, 0);
  for (let i = 0; i < 3; i++) arm[i] = point[i] - arm[i];
}

/** Adds a force for the next step. With `wakes` false, a sleeping body ignores it and an awake one may still sleep. */
export function addForce(
  core: WorldCore,
  slot: number,
  force: Float64Array,
  point: Float64Array | null,
  wakes: boolean,
): void {
  if (!addLoad(core, slot, FORCE, force, wakes) || !point) return;
  readArm(core, slot, point);
  cross(arm, 0, arm, 0, force, 0);
  addLoad(core, slot, TORQUE, arm, wakes);
}

export function addTorque(core: WorldCore, slot: number, torque: Float64Array): void {
  addLoad(core, slot, TORQUE, torque, true);
}

function addLoad(core: WorldCore, slot: number, field: number, load: Float64Array, wakes: boolean): boolean {
  const { bodies } = core;
  if (bodies.type(slot) !== DYNAMIC || isZero(load)) return false;
  if (wakes) wake(core, slot);
  else if (bodies.isAsleep(slot)) return false;
  const commands = bodies.commandTable.doubles;
  for (let i = 0; i < 3; i++) commands[slot * COMMAND_STRIDE + field + i] += load[i];
  commands[slot * COMMAND_STRIDE + COMMAND] = LOADED;
  bodies.commandTable.touch(slot);
  return true;
}

/** Changes a dynamic body's velocities at once, and wakes it. */
export function addImpulse(
  core: WorldCore,
  slot: number,
  impulse: Float64Array,
  point: Float64Array | null,
): void {
  const { bodies } = core;
  if (bodies.type(slot) !== DYNAMIC || isZero(impulse)) return;
  wake(core, slot);
  readMobility(bodies, slot, mobility);
  const motion = bodies.motion.doubles;
  const at = slot * MOTION_STRIDE + VELOCITY;
  for (let i = 0; i < 3; i++) {
    motion[at + i] = Math.max(-MAX_SPEED, Math.min(MAX_SPEED, motion[at + i] + mobility[i] * impulse[i]));
  }
  if (!point) return;
  readArm(core, slot, point);
  cross(arm, 0, arm, 0, impulse, 0);
  addAngularImpulse(core, slot, arm);
}

export function addAngularImpulse(core: WorldCore, slot: number, impulse: Float64Array): void {
  const { bodies } = core;
  if (bodies.type(slot) !== DYNAMIC || isZero(impulse)) return;
  wake(core, slot);
  readMobility(bodies, slot, mobility);
  const motion = bodies.motion.doubles;
  const at = slot * MOTION_STRIDE + ANGULAR_VELOCITY;
  let squared = 0;
  for (let i = 0; i < 3; i++) {
    const row = MOBILITY_INERTIA + i * MOBILITY_ROW;
    motion[at + i] +=
      mobility[row] * impulse[0] + mobility[row + 1] * impulse[1] + mobility[row + 2] * impulse[2];
    squared += motion[at + i] * motion[at + i];
  }
  if (squared <= MAX_SPIN * MAX_SPIN) return;
  for (let i = 0; i < 3; i++) motion[at + i] *= MAX_SPIN / Math.sqrt(squared);
}

/** Writes the velocity of the point of a body that is at `point`. */
export function pointVelocity(core: WorldCore, slot: number, point: Float64Array, out: Float64Array): void {
  const motion = core.bodies.motion.doubles;
  readArm(core, slot, point);
  cross(out, 0, motion, slot * MOTION_STRIDE + ANGULAR_VELOCITY, arm, 0);
  for (let i = 0; i < 3; i++) out[i] += motion[slot * MOTION_STRIDE + VELOCITY + i];
}

/** Writes to `out[0]` the speed that a unit impulse along the unit `direction` gives to `point`. */
export function inverseMassAlong(
  core: WorldCore,
  slot: number,
  point: Float64Array,
  direction: Float64Array,
  out: Float64Array,
): void {
  readMobility(core.bodies, slot, mobility);
  readArm(core, slot, point);
  cross(arm, 0, arm, 0, direction, 0);
  let sum = 0;
  for (let i = 0; i < 3; i++) {
    const row = MOBILITY_INERTIA + i * MOBILITY_ROW;
    sum += mobility[i] * direction[i] * direction[i];
    sum += arm[i] * (mobility[row] * arm[0] + mobility[row + 1] * arm[1] + mobility[row + 2] * arm[2]);
  }
  out[0] = sum;
}

function isZero(vector: Float64Array): boolean {
  return vector[0] === 0 && vector[1] === 0 && vector[2] === 0;
}
