import { wake } from '../dynamics/sleep.js';
import { FRICTION, PROPERTY_STRIDE } from '../storage/body-layout.js';
import { cross } from '../storage/rotation.js';
import { Chassis, FORWARD, LEFT, UP } from './chassis.js';
import { Ground } from './ground.js';
import { LEADING_SLIP, TRAILING_SLIP, Tyre } from './tyre.js';
import type { VehicleInput } from './vehicle-input.js';
import type { VehicleState } from './vehicle-state.js';

const ITERATIONS = 2;
/** In m/s. Below it, a vehicle counts as stopped: it parks, or takes the other gear. */
const CRAWL = 0.5;
/** In m/s: the fastest that a wheel which has run out of travel throws the body up. */
const MAX_BUMP_SPEED = 1;
/** Tyre forces act no farther below the centre of mass than would take this many times their grip to tip it. */
const TIPPING_MARGIN = 1.7;
/** The back has this much more grip than the front, so that too fast a corner runs wide and does not spin. */
const FIXED_GRIP = 1.15;
/** A sleeping vehicle wakes when its wheels' forces change by this share of its weight. */
const DISTURBANCE = 0.02;
const TURN = 2 * Math.PI;

/** Works out the forces of a vehicle's wheels for one step. It owns scratch space, and nothing in it outlasts `drive`. */
export class Driver {
  readonly input: Required<VehicleInput> = { throttle: 0.5, steer: 0.5, brake: 0.5, handbrake: false };
  readonly chassis = new Chassis();
  private readonly ground = new Ground(this.chassis);
  private readonly tyres: Tyre[] = [];
  private readonly arm = new Float64Array(3);
  /** Over the ground: forward and to the left, in m/s. */
  private speed = 0.5;
  #drift = 0.5;

  /** `input` and `chassis.dt` are set. */
  drive(vehicle: VehicleState): void {
    const { chassis, tyres } = this;
    const { core, slot } = vehicle.body;
    const count = vehicle.wheels.length;
    while (tyres.length < count) tyres.push(new Tyre());
    chassis.load(core, slot);
    for (let i = 0; i < count; i++) this.#touchGround(vehicle, i);
    this.#measureSpeed(count);
    this.#steer(vehicle);
    this.#work(vehicle);

    chassis.lookAhead(core, slot);
    for (let i = 0; i < count; i++) if (tyres[i].isGrounded) this.#startFromLastStep(vehicle, i);
    for (let pass = 0; pass < ITERATIONS; pass++) {
      // Each way in turn, or the first wheel would always lead and a straight run would curve.
      for (let k = 0; k < count; k++) {
        const tyre = tyres[pass & 1 ? count - 1 - k : k];
        if (!tyre.isGrounded) continue;
        tyre.solveSuspension(chassis);
        tyre.solveGrip(chassis);
      }
    }
    const isDisturbed = this.input.throttle !== 0 || this.#hasChanged(vehicle);
    if (isDisturbed) wake(core, slot);
    for (let i = 0; i < count; i++)
      this.#finish(vehicle, i, isDisturbed || Math.abs(this.speed) > 0.1 * CRAWL);
    chassis.handOver(core, slot);
  }

  /** Finds a wheel's ground, and readies its suspension. */
  #touchGround(vehicle: VehicleState, index: number): void {
    const { chassis, ground, arm } = this;
    const { matrix, localCentre, dt } = chassis;
    const { settings, layout, wheels } = vehicle;
    const hub = layout.hubs[index];
    const wheel = wheels[index];
    const tyre = this.tyres[index];
    wheel.ground = ground.find(vehicle, index);
    wheel.lastCompression = wheel.compression;
    wheel.compression = Math.min(ground.compression, settings.suspensionTravel / 2);
    tyre.isGrounded = wheel.ground !== null;
    if (!wheel.ground) return;

    const { point, normal } = ground;
    const friction =
      wheel.ground.core.bodies.properties.doubles[wheel.ground.slot * PROPERTY_STRIDE + FRICTION];
    tyre.friction = settings.grip * Math.sqrt(2 * friction) * (hub.steers ? 1 : FIXED_GRIP);
    let depth = 0;
    let upright = 0;
    for (let i = 0; i < 3; i++) {
      wheel.contact[i] = point[i];
      tyre.normal.jacobian[i] = normal[i];
      depth += (chassis.centre[i] - point[i]) * normal[i];
      upright += matrix[UP + i] * normal[i];
    }
    const lift = Math.max(0, depth - layout.stance / (TIPPING_MARGIN * tyre.friction + 1e-9));
    for (let i = 0; i < 3; i++) {
      tyre.point[i] = point[i] + lift * normal[i];
      arm[i] = tyre.point[i] - chassis.centre[i];
    }
    chassis.prepare(tyre.normal, arm, ground.velocity);
    this.#layTyre(vehicle, index);

    // Each spring is set for its own share of the weight, so that the body stands level with the hubs where they were put.
    const leanX = ((localCentre[0] - layout.middleX) * (hub.x - layout.middleX)) / layout.varianceX;
    const leanZ = ((localCentre[2] - layout.middleZ) * (hub.z - layout.middleZ)) / layout.varianceZ;
    const mass = (chassis.mass * Math.max(0.1, 1 + leanX + leanZ)) / wheels.length;
    const omega = TURN * settings.suspensionFrequency;
    tyre.spring = mass * dt * (chassis.gravity + omega * omega * wheel.compression);
    tyre.damper = mass * dt * omega * (2 * settings.suspensionDamping + 0.5 * omega * dt);
    const room = (settings.suspensionTravel / 2 - ground.compression) * upright;
    tyre.stopSpeed = room > 0 ? -room / dt : Math.min(MAX_BUMP_SPEED, (-0.2 * room) / dt);
  }

  /** Lays a wheel's two directions in the ground's plane, as it was last steered. */
  #layTyre({ wheels }: VehicleState, index: number): void {
    const { chassis, ground, arm } = this;
    const { normal, forward, side } = this.tyres[index];
    const { turn } = wheels[index];
    const direction = forward.jacobian;
    for (let i = 0; i < 3; i++) direction[i] = chassis.matrix[LEFT + i] - turn * chassis.matrix[FORWARD + i];
    cross(direction, 0, direction, 0, normal.jacobian, 0);
    const length = Math.sqrt(
      direction[0] * direction[0] + direction[1] * direction[1] + direction[2] * direction[2],
    );
    for (let i = 0; i < 3; i++) direction[i] /= length;
    cross(side.jacobian, 0, normal.jacobian, 0, direction, 0);
    chassis.prepare(forward, arm, ground.velocity);
    chassis.prepare(side, arm, ground.velocity);
    chassis.measure(forward);
    chassis.measure(side);
  }

  #measureSpeed(count: number): void {
    const { matrix } = this.chassis;
    let grounded = 0;
    this.speed = this.#drift = 0;
    for (let k = 0; k < count; k++) {
      const { isGrounded, forward, side } = this.tyres[k];
      if (!isGrounded) continue;
      grounded++;
      for (let i = 0; i < 3; i++) {
        const velocity = forward.speed * forward.jacobian[i] + side.speed * side.jacobian[i];
        this.speed += velocity * matrix[FORWARD + i];
        this.#drift += velocity * matrix[LEFT + i];
      }
    }
    this.speed /= grounded || 1;
    this.#drift /= grounded || 1;
  }

  /** Turns the wheels for the next step, each square to a line from one centre. */
  #steer(vehicle: VehicleState): void {
    const { settings, layout, wheels } = vehicle;
    const { dt, gravity } = this.chassis;
    const { speed } = this;
    const most = dt / Math.max(dt / 2, settings.steerTime);
    const wanted = this.input.steer - vehicle.steering;
    vehicle.steering =
      Math.abs(wanted) <= most ? this.input.steer : vehicle.steering + (wanted < 0 ? -most : most);
    // Full lock is what the tyres can use at this speed, and more when it steers into a slide.
    const usable =
      (layout.wheelbase * settings.grip * gravity) / (speed * speed + 1e-9) + LEADING_SLIP - TRAILING_SLIP;
    const slide = Math.max(0, (vehicle.steering < 0 ? this.#drift : -this.#drift) / Math.max(CRAWL, speed));
    const curvature = (-vehicle.steering * Math.min(layout.fullLock, usable + slide)) / layout.wheelbase;
    for (let i = 0; i < wheels.length; i++) {
      const { steers, x, z } = layout.hubs[i];
      const inward = Math.max(0.1, 1 - curvature * (x - layout.middleX));
      wheels[i].turn = steers ? (curvature * (z - layout.pivot)) / inward : 0;
    }
  }

  /** Shares out the engine and the brakes by each wheel's load, so that none slips before the others. */
  #work({ settings, layout, wheels }: VehicleState): void {
    const { input, speed, chassis } = this;
    const isAgainst = input.throttle * speed < 0 && Math.abs(speed) > CRAWL;
    const throttle = isAgainst ? 0 : input.throttle;
    const isParked = settings.parks && throttle === 0 && Math.abs(speed) < CRAWL;
    const pedal = isParked ? 1 : Math.max(input.brake, isAgainst ? Math.abs(input.throttle) : 0);
    const braking = Math.max(pedal * settings.braking, throttle === 0 ? settings.coasting : 0);
    const pace = speed / (throttle < 0 ? settings.maxReverseSpeed : settings.maxSpeed);
    // Drag grows with the square of speed, and cancels full throttle at the top speed.
    const acceleration =
      Math.sign(throttle) *
      Math.max(-settings.coasting, settings.acceleration * (Math.abs(throttle) - pace * pace));
    let load = 0;
    let drivenLoad = 0;
    for (let i = 0; i < wheels.length; i++) {
      load += wheels[i].load;
      if (layout.hubs[i].drives) drivenLoad += wheels[i].load;
    }
    // A wheel that lands had no load in the last step.
    const least = 0.1 * chassis.mass * chassis.gravity + 1e-9;
    for (let i = 0; i < wheels.length; i++) {
      const tyre = this.tyres[i];
      const { drives, steers, handbrake } = layout.hubs[i];
      tyre.drive = drives ? (chassis.mass * acceleration) / Math.max(least, drivenLoad) : 0;
      tyre.brake = (chassis.mass * braking) / Math.max(least, load);
      tyre.isLocked = handbrake && input.handbrake;
      if (!tyre.isGrounded) continue;
      if (tyre.isLocked && Math.abs(speed) + Math.abs(this.#drift) > CRAWL)
        tyre.friction *= settings.handbrakeGrip;
      tyre.slipSpeed = Math.abs(tyre.forward.speed) * (steers === speed > 0 ? LEADING_SLIP : TRAILING_SLIP);
    }
  }

  #startFromLastStep({ wheels }: VehicleState, index: number): void {
    const { chassis } = this;
    const { normal, forward, side } = this.tyres[index];
    normal.next = wheels[index].load * chassis.dt;
    forward.next = wheels[index].thrust * chassis.dt;
    side.next = wheels[index].sideForce * chassis.dt;
    chassis.apply(normal);
    chassis.apply(forward);
    chassis.apply(side);
    // Cargo and trailers push during the step, and would make it creep. They are taken to push as they did in the last.
    const along = forward.speed - wheels[index].expectedForward;
    const across = side.speed - wheels[index].expectedSide;
    if (Math.max(Math.abs(forward.speed), Math.abs(along), Math.abs(across)) > CRAWL) return;
    forward.unseen = along;
    side.unseen = across;
    forward.groundSpeed -= along;
    side.groundSpeed -= across;
  }

  #hasChanged({ wheels }: VehicleState): boolean {
    const { mass, gravity, dt } = this.chassis;
    let change = 0;
    for (let i = 0; i < wheels.length; i++) {
      const { isGrounded, normal, forward, side } = this.tyres[i];
      const { load, thrust, sideForce } = wheels[i];
      change += isGrounded
        ? Math.abs(normal.impulse / dt - load) +
          Math.abs(forward.impulse / dt - thrust) +
          Math.abs(side.impulse / dt - sideForce)
        : load;
    }
    return change > DISTURBANCE * mass * gravity;
  }

  /** Adds up a wheel's forces, and rolls it. While the body sleeps, the forces that it fell asleep with stand. */
  #finish({ body, layout, wheels }: VehicleState, index: number, wakesGround: boolean): void {
    const { dt, wheelLoad: load } = this.chassis;
    const wheel = wheels[index];
    const tyre = this.tyres[index];
    const { normal, forward, side } = tyre;
    const isAwake = !body.core.bodies.isAsleep(body.slot);
    if (!wheel.ground) wheel.load = wheel.thrust = wheel.sideForce = wheel.skid = 0;
    else {
      for (let i = 0; i < 6; i++) {
        load[i] +=
          (normal.impulse * normal.jacobian[i] +
            forward.impulse * forward.jacobian[i] +
            side.impulse * side.jacobian[i]) /
          dt;
      }
      this.ground.pushBack(body.core, wheel.ground.slot, tyre, wakesGround);
      if (isAwake) {
        wheel.load = normal.impulse / dt;
        wheel.thrust = forward.impulse / dt;
        wheel.sideForce = side.impulse / dt;
        this.chassis.measure(forward);
        this.chassis.measure(side);
        wheel.expectedForward = forward.speed - forward.unseen;
        wheel.expectedSide = side.speed - side.unseen;
      }
      const along = tyre.isLocked ? forward.speed : 0;
      wheel.skid =
        tyre.isSliding && normal.impulse > 0 ? Math.sqrt(side.speed * side.speed + along * along) : 0;
      wheel.spin = forward.speed / layout.hubs[index].radius;
    }
    if (tyre.isLocked || !isAwake) wheel.spin = 0;
    wheel.lastAngle = wheel.angle - TURN * Math.floor(wheel.angle / TURN);
    wheel.angle = wheel.lastAngle + wheel.spin * dt;
  }
}
