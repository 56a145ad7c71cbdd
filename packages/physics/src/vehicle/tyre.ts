import { type Chassis, Push } from './chassis.js';

/** The slip angle, as a tangent, at which a tyre gives all its grip. A trailing one's is less, which keeps a car straight. */
export const LEADING_SLIP = 0.08;
export const TRAILING_SLIP = 0.045;
/** The share of its grip that a tyre keeps for the engine and the brakes, however hard it corners. */
const LEAST_TRACTION = 0.45;

/** A wheel that is on the ground, during one `drive`. Its forces are impulses over the step, and are found implicitly. */
export class Tyre {
  readonly normal = new Push();
  readonly forward = new Push();
  readonly side = new Push();
  /** Where they act, in the world. */
  readonly point = new Float64Array(3);
  isGrounded = false;
  /** The suspension gives `spring − damper × speed`, but lets the speed fall no lower than `stopSpeed`. */
  spring = 0.5;
  damper = 0.5;
  stopSpeed = 0.5;
  friction = 0.5;
  /** The sideways speed at which it would give all its grip. */
  slipSpeed = 0.5;
  /** The engine's push and the most that the brakes give, for each unit of load. */
  drive = 0.5;
  brake = 0.5;
  isLocked = false;
  isSliding = false;

  solveSuspension(chassis: Chassis): void {
    const { normal, damper } = this;
    chassis.measure(normal);
    const free = normal.speed - normal.inverseMass * normal.impulse;
    const sprung = (this.spring - damper * free) / (1 + damper * normal.inverseMass);
    normal.next = Math.max(0, sprung, (this.stopSpeed - free) / normal.inverseMass);
    chassis.apply(normal);
  }

  solveGrip(chassis: Chassis): void {
    const { forward, side } = this;
    const load = this.normal.impulse;
    const limit = this.friction * load;
    chassis.measure(side);
    chassis.measure(forward);
    if (this.isLocked) {
      // One mass for both directions, so that a slide is opposed along its own line.
      const mass = 1 / Math.max(side.inverseMass, forward.inverseMass);
      const across = side.impulse - mass * side.speed;
      const along = forward.impulse - mass * forward.speed;
      const size = Math.sqrt(across * across + along * along);
      const share = size > limit ? limit / size : 1;
      this.isSliding = size > limit;
      side.next = share * across;
      forward.next = share * along;
    } else {
      // The side force grows with the slip angle. At a standstill there is no slip, so it parks across a slope.
      // It is reckoned from where the wheel will point once the step has turned it, or a light car would weave at speed.
      const { velocity, dt } = chassis;
      const up = this.normal.jacobian;
      const lead = -forward.speed * dt;
      const { response } = side;
      const yaw = up[0] * velocity[3] + up[1] * velocity[4] + up[2] * velocity[5];
      const inverseMass =
        side.inverseMass +
        Math.max(0, lead * (up[0] * response[3] + up[1] * response[4] + up[2] * response[5]));
      const freeSide = side.speed + lead * yaw - inverseMass * side.impulse;
      const across = (-freeSide * limit) / (this.slipSpeed + limit * inverseMass + 1e-30);
      const stopping = forward.impulse - forward.speed / forward.inverseMass;
      const drive = this.drive * load;
      const along = Math.max(drive - this.brake * load, Math.min(drive + this.brake * load, stopping));
      // Cornering has first call on the grip, as with traction control and anti-lock brakes.
      const spare = Math.sqrt(
        Math.max(LEAST_TRACTION * LEAST_TRACTION * limit * limit, limit * limit - across * across),
      );
      forward.next = Math.max(-spare, Math.min(spare, along));
      const left = Math.sqrt(Math.max(0, limit * limit - forward.next * forward.next));
      side.next = Math.max(-left, Math.min(left, across));
      this.isSliding = Math.abs(across) > 1.5 * limit;
    }
    chassis.apply(side);
    chassis.apply(forward);
  }
}
