import { wake, wakeLeaners } from '../dynamics/sleep.js';
import type { WorldCore } from '../dynamics/world-core.js';
import type { Shape } from '../shapes/shape.js';
import {
  CHARACTER,
  FAR,
  FLAGS,
  MOTION_STRIDE,
  POSITION,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  TRAVEL,
  VELOCITY,
} from '../storage/body-layout.js';
import { addBody } from './bodies/add-body.js';
import type { Body } from './bodies/body.js';

/** Adds the kinematic body through which the world meets a character. `removeBody` removes it. */
export function addCharacterBody(
  core: WorldCore,
  character: NonNullable<Body['character']>,
  shape: Shape,
  position: Float64Array,
  layer: number,
  mask: number,
): Body {
  const { bodies } = core;
  // No friction, or what leans on the capsule would hang from it.
  const body = addBody(core, { type: 'kinematic', shape, position, layer, mask, friction: 0 }, character);
  bodies.properties.data[body.slot * PROPERTY_STRIDE + FLAGS] |= CHARACTER;
  bodies.characters = [...bodies.characters, body];
  return body;
}

/** Puts a character's body at `position`. Contacts see `velocity`, but no step moves the body by it. */
export function placeCharacter(
  core: WorldCore,
  slot: number,
  position: Float64Array,
  velocity: Float64Array,
): void {
  const motion = core.bodies.motion.data;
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
  for (let i = 0; i < 3; i++) {
    motion[row + POSITION + i] = motion[row + PREVIOUS_POSE + i] = position[i];
    motion[row + VELOCITY + i] = velocity[i];
  }
  motion[row + TRAVEL] = FAR;
  core.broadPhase.invalidate(slot);
}
