import {
  ANGULAR_DAMPING,
  ANGULAR_VELOCITY,
  CAN_SLEEP,
  COMMAND,
  COMMAND_STRIDE,
  FLAGS,
  FORCE,
  GRAVITY_SCALE,
  LINEAR_DAMPING,
  LOADED,
  LOCAL_CENTRE,
  MOTION_STRIDE,
  OFF_CENTRE,
  OUTER_RADIUS,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  REST_TIME,
  ROTATION,
  TORQUE,
  TRAVEL,
  TURNING_REACH,
  VELOCITY,
} from '../../storage/body-layout.js';
import { multiply, normalise, rotate } from '../../storage/rotation.js';
import { MOBILITY_INERTIA, MOBILITY_LENGTH, MOBILITY_ROW, readMobility } from '../inertia.js';
import type { WorldCore } from '../world-core.js';
import {
  ROW_ACCELERATION,
  ROW_DAMPING,
  ROW_FREE_SPIN,
  ROW_FREE_VELOCITY,
  ROW_INVERSE_MASS,
  ROW_ROTATION,
  ROW_SHIFT,
  ROW_SPIN,
  ROW_SPIN_ACCELERATION,
  ROW_TURN,
  ROW_VELOCITY,
} from './solver-layout.js';

// Bodies enter the solver as float32 rows that start from no displacement, and their float64 poses take
// only the result. Precision therefore does not depend on the distance from the origin.

/** A body rests while its surface is slower than this, in m/s. */
const REST_SPEED = 0.03;
/** The same for one that nothing holds, which would otherwise freeze as it drifts. */
const LOOSE_REST_SPEED = 0.001;
/** Smaller bodies count as this large, in metres, or they would sleep while they visibly spin. */
const REST_RADIUS = 0.2;

const mobility = /* @__PURE__ */ new Float64Array(MOBILITY_LENGTH);
const centres = /* @__PURE__ */ new Float64Array(6);

/** Like `writeDynamicRow`, it needs a row of zeros. */
export function writeKinematicRow(core: WorldCore, slot: number, memory: Float32Array, at: number): void {
  const motion = core.bodies.motion.data;
  memory[at + ROW_ROTATION + 3] = 1;
  for (let i = 0; i < 3; i++) {
    memory[at + ROW_VELOCITY + i] = memory[at + ROW_FREE_VELOCITY + i] =
      motion[slot * MOTION_STRIDE + VELOCITY + i];
    memory[at + ROW_SPIN + i] = memory[at + ROW_FREE_SPIN + i] =
      motion[slot * MOTION_STRIDE + ANGULAR_VELOCITY + i];
  }
}

/** Also uses up the body's forces. */
export function writeDynamicRow(core: WorldCore, slot: number, memory: Float32Array, at: number): void {
  const { bodies, gravity } = core;
  const properties = bodies.properties.data;
  const row = slot * PROPERTY_STRIDE;
  writeKinematicRow(core, slot, memory, at);
  readMobility(bodies, slot, mobility);
  for (let i = 0; i < MOBILITY_LENGTH; i++) memory[at + ROW_INVERSE_MASS + i] = mobility[i];
  for (let i = 0; i < 3; i++) {
    if (mobility[i] > 0) memory[at + ROW_ACCELERATION + i] = gravity[i] * properties[row + GRAVITY_SCALE];
  }
  memory[at + ROW_ACCELERATION + ROW_DAMPING] = properties[row + LINEAR_DAMPING];
  memory[at + ROW_SPIN_ACCELERATION + ROW_DAMPING] = properties[row + ANGULAR_DAMPING];

  const commands = bodies.commands.data;
  const load = slot * COMMAND_STRIDE;
  if (commands[load + COMMAND] !== LOADED) return;
  for (let i = 0; i < 3; i++) {
    const inertia = MOBILITY_INERTIA + i * MOBILITY_ROW;
    memory[at + ROW_ACCELERATION + i] += mobility[i] * commands[load + FORCE + i];
    memory[at + ROW_SPIN_ACCELERATION + i] =
      mobility[inertia] * commands[load + TORQUE] +
      mobility[inertia + 1] * commands[load + TORQUE + 1] +
      mobility[inertia + 2] * commands[load + TORQUE + 2];
  }
  bodies.commands.clear(slot);
}

/** Moves a dynamic body as its solved row says. */
export function readDynamicRow(
  core: WorldCore,
  slot: number,
  memory: Float32Array,
  at: number,
  isHeld: boolean,
): void {
  const { bodies, dt } = core;
  const motion = bodies.motion.data;
  const properties = bodies.properties.data;
  const row = slot * MOTION_STRIDE;
  const own = slot * PROPERTY_STRIDE;
  for (let i = 0; i < POSE_LENGTH; i++) motion[row + PREVIOUS_POSE + i] = motion[row + i];
  multiply(motion, row + ROTATION, memory, at + ROW_ROTATION, motion, row + ROTATION);
  normalise(motion, row + ROTATION);

  let shiftSquared = 0;
  let turnSquared = 0;
  for (let i = 0; i < 3; i++) {
    const shift = memory[at + ROW_SHIFT + i];
    const turn = memory[at + ROW_TURN + i];
    motion[row + POSITION + i] += shift;
    motion[row + VELOCITY + i] = memory[at + ROW_VELOCITY + i];
    motion[row + ANGULAR_VELOCITY + i] = memory[at + ROW_SPIN + i];
    shiftSquared += shift * shift;
    turnSquared += turn * turn;
  }
  if (properties[own + FLAGS] & OFF_CENTRE) {
    rotate(centres, 0, motion, row + PREVIOUS_POSE + ROTATION, properties, own + LOCAL_CENTRE);
    rotate(centres, 3, motion, row + ROTATION, properties, own + LOCAL_CENTRE);
    for (let i = 0; i < 3; i++) motion[row + POSITION + i] += centres[i] - centres[3 + i];
  }

  const shift = Math.sqrt(shiftSquared);
  const turn = Math.sqrt(turnSquared);
  motion[row + TRAVEL] += shift + turn * properties[own + TURNING_REACH];
  const speed = (shift + turn * Math.max(properties[own + OUTER_RADIUS], REST_RADIUS)) / dt;
  const rests =
    speed < (isHeld ? REST_SPEED : LOOSE_REST_SPEED) && (properties[own + FLAGS] & CAN_SLEEP) !== 0;
  motion[row + REST_TIME] = rests ? motion[row + REST_TIME] + dt : 0;
}
