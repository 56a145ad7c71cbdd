import type { LookAngles } from '@drift/input';
import { type CharacterController, FollowCamera, type PhysicsWorld } from '@drift/physics';
import { Camera } from '@drift/render';

const camera = new Camera();
const follow = new FollowCamera({ distance: 5, height: 0.5 });

/** Call it in each frame, before drawing. */
export function placeCamera(
  world: { physics: PhysicsWorld; player: CharacterController },
  look: LookAngles,
  alpha: number,
  frameDt: number,
): Camera {
  return follow.update(world.physics, world.player, alpha, frameDt, look).aim(camera);
}
