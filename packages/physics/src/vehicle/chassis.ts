import {
  MOBILITY_INERTIA,
  MOBILITY_LENGTH,
  MOBILITY_ROW,
  readCentre,
  readMobility,
} from '../dynamics/inertia.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  COMMAND,
  COMMAND_STRIDE,
  FORCE,
  GRAVITY_SCALE,
  LOADED,
  LOCAL_CENTRE,
  MASS,
  MOTION_STRIDE,
  POSE_LENGTH,
  PROPERTY_STRIDE,
  TORQUE,
  VELOCITY,
} from '../storage/body-layout.js';
import { writeMatrix } from '../world/bodies/edits.js';

// Where the body's axes and origin are in its matrix.
export const LEFT = 0;
export const UP = 4;
export const FORWARD = 8;
export const ORIGIN = 12;

// The rows of its inverse inertia.
const INERTIA_X = MOBILITY_INERTIA;
const INERTIA_Y = MOBILITY_INERTIA + MOBILITY_ROW;
const INERTIA_Z = MOBILITY_INERTIA + 2 * MOBILITY_ROW;

/** One direction in which a wheel pushes the chassis. */
export class Push {
  /** A unit direction, then the torque of a unit force along it. */
  readonly jacobian = new Float64Array(6);
  /** What a unit impulse does to the chassis's two velocities. */
  readonly response = new Float64Array(6);
  inverseMass = 0.5;
  /** The ground's own speed in this direction. */
  groundSpeed = 0.5;
  /** Over the ground, as `Chassis.measure` last found it. */
  speed = 0.5;
  /** What a load that the vehicle cannot see is expected to add to that. */
  unseen = 0.5;
  impulse = 0.5;
  /** What `Chassis.apply` makes the impulse. */
  next = 0.5;
}

/** A vehicle's body during one `drive`, with its velocities as they will be at the end of the step. */
export class Chassis {
  readonly matrix = new Float64Array(16);
  /** The centre of mass, in the world and in its own frame. */
  readonly centre = new Float64Array(3);
  readonly localCentre = new Float64Array(3);
  /** Linear, then angular. */
  readonly velocity = new Float64Array(6);
  /** The sum of the wheels' forces, then of their torques. */
  readonly wheelLoad = new Float64Array(6);
  mass = 0.5;
  /** In m/s². */
  gravity = 0.5;
  dt = 0.5;
  readonly #pose = new Float64Array(POSE_LENGTH);
  private readonly mobility = new Float64Array(MOBILITY_LENGTH);

  /** Reads the body as it is now. */
  load({ bodies, gravity }: WorldCore, slot: number): void {
    const motion = bodies.motion.doubles;
    const properties = bodies.properties.doubles;
    const row = slot * PROPERTY_STRIDE;
    for (let i = 0; i < POSE_LENGTH; i++) this.#pose[i] = motion[slot * MOTION_STRIDE + i];
    for (let i = 0; i < 6; i++) this.velocity[i] = motion[slot * MOTION_STRIDE + VELOCITY + i];
    for (let i = 0; i < 6; i++) this.wheelLoad[i] = 0;
    for (let i = 0; i < 3; i++) this.localCentre[i] = properties[row + LOCAL_CENTRE + i];
    writeMatrix(this.#pose, this.matrix);
    readCentre(bodies, slot, this.centre, 0);
    readMobility(bodies, slot, this.mobility);
    this.mass = properties[row + MASS];
    const strength = Math.sqrt(gravity[0] * gravity[0] + gravity[1] * gravity[1] + gravity[2] * gravity[2]);
    this.gravity = strength * Math.abs(properties[row + GRAVITY_SCALE]);
  }

  /** Adds what gravity, and the forces that the game has applied, will do in the step. */
  lookAhead({ bodies, gravity }: WorldCore, slot: number): void {
    const { mobility, velocity, dt } = this;
    const commands = bodies.commandTable.doubles;
    const load = slot * COMMAND_STRIDE;
    const weight = this.mass * bodies.properties.doubles[slot * PROPERTY_STRIDE + GRAVITY_SCALE];
    for (let i = 0; i < 3; i++) velocity[i] += mobility[i] * weight * gravity[i] * dt;
    if (commands[load + COMMAND] !== LOADED) return;
    for (let i = 0; i < 3; i++) {
      velocity[i] += mobility[i] * commands[load + FORCE + i] * dt;
      for (let j = 0; j < 3; j++) {
        velocity[3 + i] +=
          mobility[MOBILITY_INERTIA + i * MOBILITY_ROW + j] * commands[load + TORQUE + j] * dt;
      }
    }
  }

  /** Has the next step apply `wheelLoad`, without keeping the body awake. */
  handOver({ bodies }: WorldCore, slot: number): void {
    if (bodies.isAsleep(slot)) return;
    const commands = bodies.commandTable.doubles;
    const load = slot * COMMAND_STRIDE;
    for (let i = 0; i < 3; i++) {
      commands[load + FORCE + i] += this.wheelLoad[i];
      commands[load + TORQUE + i] += this.wheelLoad[3 + i];
    }
    commands[load + COMMAND] = LOADED;
    bodies.commandTable.touch(slot);
  }

  /** Readies a push whose direction is set, at `arm` from the centre of mass. */
  prepare(push: Push, arm: Float64Array, groundVelocity: Float64Array): void {
    const { mobility: m } = this;
    const { jacobian, response } = push;
    const x = jacobian[0];
    const y = jacobian[1];
    const z = jacobian[2];
    const tx = arm[1] * z - arm[2] * y;
    const ty = arm[2] * x - arm[0] * z;
    const tz = arm[0] * y - arm[1] * x;
    const wx = m[INERTIA_X] * tx + m[INERTIA_X + 1] * ty + m[INERTIA_X + 2] * tz;
    const wy = m[INERTIA_Y] * tx + m[INERTIA_Y + 1] * ty + m[INERTIA_Y + 2] * tz;
    const wz = m[INERTIA_Z] * tx + m[INERTIA_Z + 1] * ty + m[INERTIA_Z + 2] * tz;
    jacobian[3] = tx;
    jacobian[4] = ty;
    jacobian[5] = tz;
    response[0] = m[0] * x;
    response[1] = m[1] * y;
    response[2] = m[2] * z;
    response[3] = wx;
    response[4] = wy;
    response[5] = wz;
    push.inverseMass = m[0] * x * x + m[1] * y * y + m[2] * z * z + tx * wx + ty * wy + tz * wz + 1e-30;
    push.groundSpeed = x * groundVelocity[0] + y * groundVelocity[1] + z * groundVelocity[2];
    push.impulse = push.unseen = 0;
  }

  measure(push: Push): void {
    const { velocity: v } = this;
    const { jacobian: j } = push;
    push.speed =
      j[0] * v[0] + j[1] * v[1] + j[2] * v[2] + j[3] * v[3] + j[4] * v[4] + j[5] * v[5] - push.groundSpeed;
  }

  apply(push: Push): void {
    const { velocity: v } = this;
    const { response: r } = push;
    const change = push.next - push.impulse;
    push.impulse = push.next;
    v[0] += change * r[0];
    v[1] += change * r[1];
    v[2] += change * r[2];
    v[3] += change * r[3];
    v[4] += change * r[4];
    v[5] += change * r[5];
  }
}
