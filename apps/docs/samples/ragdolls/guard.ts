import { type Model, Pose } from '@drift/gltf';
import { quat } from '@drift/math/vectors';
import { CharacterController, type PhysicsWorld, Ragdoll } from '@drift/physics';
import type { GpuModel, Renderer } from '@drift/render';

export class Guard {
  readonly walker = new CharacterController();
  ragdoll: Ragdoll | null = null;
  yaw = 0;
  time = 0;

  // #region fall
  fall(physics: PhysicsWorld, model: Model, blow: [number, number, number]): void {
    const { walker } = this;
    this.ragdoll = new Ragdoll(physics, new Pose(model).set('Run', this.time), {
      position: [walker.x, walker.y - walker.halfHeight - walker.radius, walker.z], // its feet
      rotation: quat.fromAxisAngle([0, 1, 0], this.yaw),
      velocity: walker.getVelocity(),
      previous: new Pose(model).set('Run', this.time - 1 / 60), // so that its limbs swing on
    });
    this.ragdoll.applyImpulse(blow);
    walker.remove(); // and call its `move` no more
  }
  // #endregion fall
}

// #region draw
const matrix = new Float32Array(16);

export function drawFallen(
  renderer: Renderer,
  model: GpuModel,
  pose: Pose,
  ragdoll: Ragdoll,
  alpha: number,
): void {
  renderer.drawModel(model, ragdoll.interpolate(alpha, matrix, pose), pose);
}
// #endregion draw
