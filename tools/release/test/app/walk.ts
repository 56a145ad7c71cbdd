import { Controls } from '@drift/input';
import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { drive, type Step } from '@drift/sim';

class Walk {
  physics = new PhysicsWorld();
  player = new CharacterController();

  constructor() {
    this.physics.addBody({ type: 'static', shape: boxShape(50, 0.5, 50), position: [0, -0.5, 0] });
    this.player.teleport(0, 1, 0);
  }

  update({ dt, input }: Step): void {
    this.player.move(this.physics, dt, { moveX: 3 * input.axis('moveX'), moveZ: 0, jump: false });
    this.physics.step(dt);
  }
}

const { player } = drive({
  world: () => new Walk(),
  seconds: 2,
  controls: () => new Controls({ axes: { moveX: 1 } }),
});

// @ts-expect-error The packages' types are real, not `any`.
export const wrong: string = player.x;

console.log(`walked ${Math.round(player.x)} m, grounded: ${player.grounded}`);
