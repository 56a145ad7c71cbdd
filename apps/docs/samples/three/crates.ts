// #region world
import { type Body, boxShape, PhysicsWorld } from '@drift/physics';
import { mulberry32, restart, type Step, type WorldSetup } from '@drift/sim';

export const CRATE_COUNT = 30;

export class Crates {
  physics = new PhysicsWorld();
  crates: Body[] = [];
  age = 0;

  constructor({ seed, restarts }: WorldSetup) {
    const random = mulberry32(seed + restarts);
    this.physics.addBody({ type: 'static', shape: boxShape(12, 0.5, 12), position: [0, -0.5, 0] });
    const shape = boxShape(0.5, 0.5, 0.5);
    for (let index = 0; index < CRATE_COUNT; index++) {
      const position = [random.range(-1.5, 1.5), 2 + 1.2 * index, random.range(-1.5, 1.5)];
      this.crates.push(this.physics.addBody({ type: 'dynamic', shape, position }));
    }
  }

  update({ dt }: Step): void {
    this.physics.step(dt);
    this.age += dt;
    if (this.age > 7) restart();
  }
}
// #endregion world
