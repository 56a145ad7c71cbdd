import { cos, sin } from '@drift/math';
import { DYNAMIC, MOTION_STRIDE, ROTATION, VELOCITY } from '../storage/body-layout.js';
import { refuse } from '../storage/checks.js';
import { type StateCodec, type StateHasher, withState } from '../storage/protocol.js';
import { asInstance, LOADING } from '../storage/untrusted.js';
import { Body } from '../world/bodies/body.js';
import type { NumberArray } from '../world/bodies/vectors.js';
import { checkStep } from '../world/physics-world.js';
import { FORWARD, LEFT, ORIGIN, UP } from './chassis.js';
import { Driver } from './driver.js';
import { readInput, type VehicleInput } from './vehicle-input.js';
import {
  readSettings,
  retune,
  type VehicleOptions,
  type VehicleSettings,
  type VehicleTuning,
} from './vehicle-options.js';
import {
  hashVehicle,
  readVehicle,
  restoreVehicle,
  type SavedVehicle,
  saveVehicle,
  writeVehicle,
} from './vehicle-snapshot.js';
import { VehicleState, type Wheel } from './vehicle-state.js';

const NO_INPUT: VehicleInput = {};

const driver = /* @__PURE__ */ new Driver();
const frame = /* @__PURE__ */ new Float64Array(16);

/**
 * Puts a dynamic body on wheels: rays with springs and tyres. Call `drive`, then `physics.step`, once each a tick.
 * It rewinds and is saved with the world that holds it.
 *
 * @example
 * const car = new Vehicle(physics.addBody({ type: 'dynamic', shape: boxShape(0.9, 0.3, 2), mass: 1200, position: [0, 1, 0] }));
 * car.drive(dt, { throttle: 1, steer: 0.5 });
 */
export class Vehicle {
  /** @internal */
  readonly state: VehicleState;

  /** The body's +Z is forward and its +Y up. */
  constructor(body: Body, options: VehicleOptions = {}) {
    if (!(body instanceof Body)) refuse('Vehicle', 'body', 'a Body', body);
    if (body.type !== 'dynamic') refuse('Vehicle', 'the body', 'dynamic', body.type);
    this.state = new VehicleState(body, readSettings('Vehicle', options, body.shape.bounds));
  }

  /** @internal */
  get stateProtocol(): object {
    return protocol;
  }

  /** The chassis. Move it, draw it and remove it as any other body. */
  get body(): Body {
    return this.state.body;
  }

  /** Its options, with the defaults filled in. */
  get settings(): VehicleSettings {
    return this.state.settings;
  }

  /** In the order of `settings.wheels`. The objects are reused. */
  get wheels(): readonly Wheel[] {
    return this.state.wheels;
  }

  /** Whether any wheel is on the ground. */
  get grounded(): boolean {
    return this.state.wheels.some(isGrounded);
  }

  /** Along its forward axis, in m/s: negative in reverse. */
  get speed(): number {
    const { core, slot } = liveBody(this, 'speed');
    const motion = core.bodies.motion.doubles;
    const q = slot * MOTION_STRIDE + ROTATION;
    const v = slot * MOTION_STRIDE + VELOCITY;
    return (
      2 * (motion[q] * motion[q + 2] + motion[q + 1] * motion[q + 3]) * motion[v] +
      2 * (motion[q + 1] * motion[q + 2] - motion[q] * motion[q + 3]) * motion[v + 1] +
      (1 - 2 * (motion[q] * motion[q] + motion[q + 1] * motion[q + 1])) * motion[v + 2]
    );
  }

  /** Changes how it drives, as for a boost or a puncture. What is left out stays as it is. */
  configure(tuning: VehicleTuning): void {
    this.state.settings = retune('configure', this.state.settings, tuning);
  }

  /** Works its wheels for one step of `dt` seconds. Step the world next. A parked vehicle needs it too, to stand. */
  drive(dt: number, input: VehicleInput = NO_INPUT): void {
    const { core, slot } = liveBody(this, 'drive');
    checkStep('drive', dt);
    readInput(input, driver.input);
    driver.chassis.dt = dt;
    if (core.bodies.type(slot) === DYNAMIC) driver.drive(this.state);
  }

  /** Fills a column-major matrix with a wheel's pose, `alpha` of the way through the last step. Its axle is its X. */
  interpolateWheel<Out extends NumberArray>(index: number, alpha: number, outMatrix: Out): Out {
    const { wheels, settings } = this.state;
    const wheel =
      wheels[index] ?? refuse('interpolateWheel', 'index', `below the ${wheels.length} wheels`, index);
    if (!(outMatrix?.length >= 16))
      refuse('interpolateWheel', 'outMatrix', 'an array of 16 numbers', outMatrix);
    this.body.interpolate(alpha, frame);
    const { position } = settings.wheels[index];
    const height = position[1] + wheel.lastCompression + alpha * (wheel.compression - wheel.lastCompression);
    const angle = wheel.lastAngle + alpha * (wheel.angle - wheel.lastAngle);
    const cosine = cos(angle);
    const sine = sin(angle);
    const straight = 1 / Math.sqrt(1 + wheel.turn * wheel.turn);
    for (let i = 0; i < 3; i++) {
      const ahead = straight * (frame[FORWARD + i] + wheel.turn * frame[LEFT + i]);
      outMatrix[LEFT + i] = straight * (frame[LEFT + i] - wheel.turn * frame[FORWARD + i]);
      outMatrix[UP + i] = cosine * frame[UP + i] + sine * ahead;
      outMatrix[FORWARD + i] = cosine * ahead - sine * frame[UP + i];
      outMatrix[ORIGIN + i] =
        frame[ORIGIN + i] +
        position[0] * frame[LEFT + i] +
        height * frame[UP + i] +
        position[2] * frame[FORWARD + i];
      outMatrix[4 * i + 3] = 0;
    }
    outMatrix[15] = 1;
    return outMatrix;
  }
}

const protocol: object = /* @__PURE__ */ withState(Vehicle, {
  covers: ['state'],
  save: ({ state }: Vehicle): SavedVehicle => saveVehicle(state),
  restore: ({ state }: Vehicle, saved: SavedVehicle): void => restoreVehicle(state, saved),
  byteLength: ({ numbers }: SavedVehicle): number => 8 * numbers.length + 200,
  hash: ({ state }: Vehicle, hasher: StateHasher): void => hashVehicle(state, hasher),
  describe: ({ state }: Vehicle): unknown => writeVehicle(state, ({ id }) => id),
  codec: {
    name: 'drift.Vehicle',
    origin: ({ body }) => body,
    // Not by the constructor, as the body may have been removed or made static since.
    create: (body) =>
      Object.assign(Object.create(Vehicle.prototype), {
        state: new VehicleState(
          asInstance("a vehicle's body", body, Body),
          readSettings(LOADING, {}, [0, 0, 0, 1, 1, 1]),
        ),
      }),
    write: ({ state }) => writeVehicle(state, (body) => body),
    read: ({ state }, data) => restoreVehicle(state, readVehicle(data)),
  } satisfies StateCodec<Vehicle>,
});

function isGrounded({ ground }: Wheel): boolean {
  return ground !== null;
}

function liveBody({ body }: Vehicle, member: string): Body {
  if (body.alive) return body;
  throw new Error(
    `vehicle.${member}: its body, ${body.id}, has been removed or rewound away. Check vehicle.body.alive first`,
  );
}
