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
import { cross } from '../storage/rotation.js';
import { writeMatrix } from '../world/bodies/edits.js';

// Where the body's axes and origin are in its matrix.
export const LEFT = 0;
export const UP = 4;
export const FORWARD = 8;
export const ORIGIN = 12;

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
  mass = 0.5;
  /** In m/s². */
  gravity = 0.5;
  dt = 0.5;
  private readonly pose = new Float64Array(POSE_LENGTH);
  private readonly mobility = new Float64Array(MOBILITY_LENGTH);

  /** Reads the body as it is now. */
  load({ bodies, gravity }: WorldCore, slot: number): void {
    const motion = bodies.motion.data;
    const properties = bodies.properties.data;
    const row = slot * PROPERTY_STRIDE;
    for (let i = 0; i < POSE_LENGTH; i++) this.pose[i] = motion[slot * MOTION_STRIDE + i];
    for (let i = 0; i < 6; i++) this.velocity[i] = motion[slot * MOTION_STRIDE + VELOCITY + i];
    for (let i = 0; i < 3; i++) this.localCentre[i] = properties[row + LOCAL_CENTRE + i];
    writeMatrix(this.pose, this.matrix);
    readCentre(bodies, slot, this.centre, 0);
    readMobility(bodies, slot, this.mobility);
    this.mass = properties[row + MASS];
    const strength = Math.sqrt(gravity[0] * gravity[0] + gravity[1] * gravity[1] + gravity[2] * gravity[2]);
    this.gravity = strength * Math.abs(properties[row + GRAVITY_SCALE]);
  }

  /** Adds what gravity, and the forces that the game has applied, will do in the step. */
  lookAhead({ bodies, gravity }: WorldCore, slot: number): void {
    const { mobility, velocity, dt } = this;
    const commands = bodies.commands.data;
    const load = slot * COMMAND_STRIDE;
    const weight = this.mass * bodies.properties.data[slot * PROPERTY_STRIDE + GRAVITY_SCALE];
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

  /** Readies a push whose direction is set, at `arm` from the centre of mass. */
  prepare(push: Push, arm: Float64Array, groundVelocity: Float64Array): void {
    const { mobility } = this;
    const { jacobian, response } = push;
    cross(jacobian, 3, arm, 0, jacobian, 0);
    let inverseMass = 1e-30;
    let groundSpeed = 0;
    for (let i = 0; i < 3; i++) {
      const row = MOBILITY_INERTIA + i * MOBILITY_ROW;
      response[i] = mobility[i] * jacobian[i];
      response[3 + i] =
        mobility[row] * jacobian[3] + mobility[row + 1] * jacobian[4] + mobility[row + 2] * jacobian[5];
      inverseMass += jacobian[i] * response[i] + jacobian[3 + i] * response[3 + i];
      groundSpeed += jacobian[i] * groundVelocity[i];
    }
    push.inverseMass = inverseMass;
    push.groundSpeed = groundSpeed;
    push.impulse = 0;
  }

  measure(push: Push): void {
    const { velocity: v } = this;
    const { jacobian: j } = push;
    push.speed =
      j[0] * v[0] + j[1] * v[1] + j[2] * v[2] + j[3] * v[3] + j[4] * v[4] + j[5] * v[5] - push.groundSpeed;
  }

  apply(push: Push): void {
    const { velocity } = this;
    const { response } = push;
    const change = push.next - push.impulse;
    push.impulse = push.next;
    for (let i = 0; i < 6; i++) velocity[i] += change * response[i];
  }
}
