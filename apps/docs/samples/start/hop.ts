// #region game
import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import type { Step } from '@drift/sim';

export class Hop {
  physics = new PhysicsWorld();
  player = new CharacterController();
  jumps = 0;

  constructor() {
    this.physics.addBody({ type: 'static', shape: boxShape(20, 0.5, 20), position: [0, -0.5, 0] });
    // A ledge 0.8 m high, from x = 4 on.
    this.physics.addBody({ type: 'static', shape: boxShape(8, 0.4, 8), position: [12, 0.4, 0] });
    this.player.teleport(0, 0.9, 0);
  }

  update({ dt, input }: Step): void {
    this.player.move(this.physics, dt, {
      moveX: 5 * input.axis('moveX'),
      moveZ: 0,
      jump: input.down('jump'),
    });
    if (this.player.jumped) this.jumps++;
    this.physics.step(dt);
  }
}

export const hop = { name: 'hop', version: '1', world: () => new Hop() };
// #endregion game
