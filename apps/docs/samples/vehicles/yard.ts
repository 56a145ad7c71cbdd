import { boxShape, PhysicsWorld, Vehicle } from '@drift/physics';
import type { Step } from '@drift/sim';

/** A walled yard with a ramp, kerbs and a wall of crates. */
export class Yard {
  readonly physics = new PhysicsWorld();
  readonly car: Vehicle;

  constructor() {
    const { physics } = this;
    const block = (half: [number, number, number], position: number[], rotation = [0, 0, 0, 1]): unknown =>
      physics.addBody({ type: 'static', shape: boxShape(...half), position, rotation });
    block([70, 0.5, 70], [0, -0.5, 0]);
    for (const side of [-70, 70]) {
      block([1, 1.5, 70], [side, 1.5, 0]);
      block([70, 1.5, 1], [0, 1.5, side]);
    }
    block([3, 0.5, 6], [0, 0.6, 0], [-0.1, 0, 0, 1]);
    for (let i = 0; i < 6; i++) block([5, 0.12, 0.5], [-20, 0, 6 * i - 15]);
    const crate = boxShape(0.5, 0.5, 0.5);
    for (let row = 0; row < 4; row++) {
      for (let i = row; i < 7; i++) {
        physics.addBody({
          type: 'dynamic',
          shape: crate,
          position: [1.05 * (i - row / 2 - 3), row + 0.5, 32],
        });
      }
    }
    const shape = boxShape(0.9, 0.3, 2);
    this.car = new Vehicle(physics.addBody({ type: 'dynamic', shape, mass: 1200, position: [0, 0.7, -30] }));
  }

  // #region update
  update({ dt, input }: Step): void {
    const { car } = this;
    car.drive(dt, {
      throttle: -input.axis('moveY'),
      steer: input.axis('moveX'),
      handbrake: input.down('handbrake'),
    });
    if (input.pressed('reset')) {
      car.body.teleport(0, 1, -30);
      car.body.setRotation(0, 0, 0, 1);
    }
    this.physics.step(dt);
  }
  // #endregion update
}
