// #region world
import type { Model } from '@drift/gltf';
import { CharacterController, meshShape, PhysicsWorld } from '@drift/physics';
import type { Step } from '@drift/sim';

export function courtyard(level: Model) {
  // Blender writes a property that is off as false or as 0, by its type.
  const { positions, indices } = level.triangles({
    without: ({ extras }) => extras.collide === false || extras.collide === 0,
  });
  // Built once: a shape never changes, so every restart shares it.
  const solid = meshShape(positions, indices);

  class Courtyard {
    physics = new PhysicsWorld();
    player = new CharacterController();

    constructor() {
      this.physics.addBody({ type: 'static', shape: solid });
      const [x, y, z] = level.node('Spawn').position;
      this.player.teleport(x, y + 1, z);
    }

    update({ dt, input }: Step): void {
      const move = {
        moveX: 5 * input.axis('moveX'),
        moveZ: 5 * input.axis('moveY'),
        jump: input.down('jump'),
      };
      this.player.move(this.physics, dt, move);
      this.physics.step(dt);
    }
  }
  return { name: 'courtyard', version: '1', world: () => new Courtyard() };
}
// #endregion world
