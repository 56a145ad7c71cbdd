import { wake, wakeLeaners } from '../dynamics/sleep.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { FAR, MOTION_STRIDE, POSITION, PREVIOUS_POSE, TRAVEL, VELOCITY } from '../storage/body-layout.js';

/** Puts a character's body at `position`. Contacts see `velocity`, but no step moves the body by it. */
export function placeCharacter(
  core: WorldCore,
  slot: number,
  position: Float64Array,
  velocity: Float64Array,
): void {
  let motion = core.bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  let distance = 0;
  let isSameVelocity = true;
  for (let i = 0; i < 3; i++) {
    distance += Math.abs(position[i] - motion[row + POSITION + i]);
    isSameVelocity &&= velocity[i] === motion[row + VELOCITY + i];
  }
  if (distance === 0 && isSameVelocity) return;
  wake(core, slot);
  wakeLeaners(core, slot);
  motion = core.bodies.motion.data;
  for (let i = 0; i < 3; i++) {
    motion[row + POSITION + i] = motion[row + PREVIOUS_POSE + i] = position[i];
    motion[row + VELOCITY + i] = velocity[i];
  }
  motion[row + TRAVEL] = FAR;
  core.broadPhase.invalidate(slot);
}
