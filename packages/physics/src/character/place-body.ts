import { wake, wakeLeaners } from '../dynamics/sleep.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { FAR, MOTION_STRIDE, POSITION, PREVIOUS_POSE, TRAVEL, VELOCITY } from '../storage/body-layout.js';

/** In m/s. A slower character is only carried by the trembling of what it stands on, and must let that sleep. */
export const STANDING_SPEED = 1e-4;
/** So its body does not follow until it is this far off, in metres. */
const STANDING_WAY = 1e-5;

/** Puts a character's body at `position`. Contacts see `velocity`, but no step moves the body by it. */
export function placeCharacter(
  core: WorldCore,
  slot: number,
  position: Float64Array,
  velocity: Float64Array,
): void {
  let motion = core.bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  let distance = 0;
  let isSameVelocity = true;
  if (Math.abs(velocity[0]) + Math.abs(velocity[1]) + Math.abs(velocity[2]) < STANDING_SPEED)
    velocity.fill(0);
  for (let i = 0; i < 3; i++) {
    distance += Math.abs(position[i] - motion[row + POSITION + i]);
    isSameVelocity &&= velocity[i] === motion[row + VELOCITY + i];
  }
  if (distance < STANDING_WAY && isSameVelocity) return;
  wake(core, slot);
  wakeLeaners(core, slot);
  motion = core.bodies.motion.doubles;
  for (let i = 0; i < 3; i++) {
    motion[row + POSITION + i] = motion[row + PREVIOUS_POSE + i] = position[i];
    motion[row + VELOCITY + i] = velocity[i];
  }
  motion[row + TRAVEL] = FAR;
  core.broadPhase.invalidate(slot);
}
