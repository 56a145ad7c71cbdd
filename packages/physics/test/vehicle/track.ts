import { boxShape, meshShape, PhysicsWorld, Vehicle } from '@drift/physics';
import { rotate, turn } from '../geometry/figures.js';

/** Half extents and mass. Each gets the default wheels and tuning. */
export const CHASSIS = {
  car: [[0.9, 0.3, 2], 1200],
  kart: [[0.55, 0.12, 0.9], 150],
  van: [[1, 1.1, 2.6], 2800],
  lorry: [[1.25, 1.3, 4.5], 14000],
  toy: [[0.09, 0.03, 0.2], 1],
};

/** One vehicle, standing at the origin on ground that rises toward +z by `slope` degrees. */
export class Track {
  physics = new PhysicsWorld();

  constructor({ kind = 'car', rate = 60, slope = 0, yaw = 0, ground = {}, ...options } = {}) {
    const [half, mass] = CHASSIS[kind];
    const tilt = turn([1, 0, 0], -slope);
    const [, sine, , cosine] = turn([0, 1, 0], yaw);
    this.dt = 1 / rate;
    if (ground) {
      this.ground = this.physics.addBody({
        type: 'static',
        shape: boxShape(3000, 1, 3000),
        position: rotate(tilt, [0, -1, 0]),
        rotation: tilt,
        ...ground,
      });
    }
    this.height = half[1] + 0.18 * half[2];
    this.body = this.physics.addBody({
      type: 'dynamic',
      shape: boxShape(...half),
      mass,
      position: rotate(tilt, [0, this.height, 0]),
      rotation: [tilt[0] * cosine, tilt[3] * sine, tilt[0] * sine, tilt[3] * cosine],
    });
    this.car = new Vehicle(this.body, options);
  }

  /** The y of its own up: 1 when level. */
  get upright() {
    return rotate(this.body.getRotation(), [0, 1, 0])[1];
  }

  /** Degrees between the way that it faces and the way that it goes. */
  get slipAngle() {
    const [x, y, z, w] = this.body.getRotation();
    const [across, , along] = rotate([-x, -y, -z, w], this.body.getVelocity());
    return Math.abs((Math.atan2(across, along) * 180) / Math.PI);
  }

  launch(speed) {
    this.run(0.1);
    this.body.setVelocity(rotate(this.body.getRotation(), [0, 0, speed]));
  }

  /** Holds an input, or calls it for one, and returns what `read` gave after each tick. */
  run(seconds, input = {}, read = () => undefined) {
    return Array.from({ length: Math.round(seconds / this.dt) }, () => {
      this.car.drive(this.dt, typeof input === 'function' ? input() : input);
      this.physics.step(this.dt);
      return read();
    });
  }

  /** Keeps to a speed. */
  cruise(speed, steer = 0) {
    return () => ({ steer, throttle: Math.max(0.01, 2 * (speed - this.car.speed)) });
  }

  /** A road of tiles along +z, each a mesh of its own, with a crack after each. */
  pave(count, length, crack) {
    const shape = meshShape(
      [-9, 0, 0, 9, 0, 0, 9, 0, length - crack, -9, 0, length - crack],
      [0, 1, 2, 0, 2, 3],
    );
    for (let i = -3; i < count; i++)
      this.physics.addBody({ type: 'static', shape, position: [0, 0, i * length] });
  }
}
