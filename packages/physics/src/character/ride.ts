import { MOTION_STRIDE, NONE, POSE_LENGTH, POSITION, PREVIOUS_POSE } from '../bodies/body-layout.js';
import { Pose } from '../collision/pose.js';
import { Vector } from '../collision/vector.js';
import type { WorldCore } from '../world/world-core.js';
import { capsule, loadCapsule } from './capsule.js';
import type { CharacterState } from './character-state.js';
import { mover } from './mover.js';
import { recover, recovery } from './recovery.js';
import { slide } from './slide.js';
import { disperse, gather, surroundings, Touch } from './surroundings.js';

const pose = new Pose();
const foot = new Vector();
const carry = new Vector();
const touch = new Touch();

/** The centre of the capsule's lower end. Held still in the ground's frame, it keeps its gap however that tilts. */
export function footCentre(): Vector {
  foot.copy(mover.position).y -= capsule.halfHeight;
  return foot;
}

/** After a step: moves the character as its ground really moved, then out of the way of what moved into it. */
export function ride(core: WorldCore, character: CharacterState, slot: number): void {
  const { position } = mover;
  const { ground, own, hasMoved } = character;
  character.hasMoved = false;
  // From its body, which the world saves even if nothing else holds the character any more.
  character.position.read(core.bodies.motion.data, slot * MOTION_STRIDE + POSITION);
  if (!hasMoved) {
    character.previous.copy(character.position);
    character.impulses.count = 0;
  }
  const groundSlot = ground?.alive && hasTravelled(core, ground.slot) ? ground.slot : NONE;
  if (groundSlot === NONE && !character.isNearKinematic) return;
  loadCapsule(character.settings);
  mover.dt = core.dt;
  position.copy(character.position);
  carry.set(0, 0, 0);
  if (groundSlot !== NONE) {
    pose.read(core.bodies.motion.data, groundSlot * MOTION_STRIDE + PREVIOUS_POSE);
    pose.untransform(carry.copy(footCentre()));
    pose.read(core.bodies.motion.data, groundSlot * MOTION_STRIDE);
    pose.transform(carry);
    carry.subtract(foot);
    // If it has just landed, it covered this step's level distance in the air.
    if (hasMoved && character.landingSpeed > 0) carry.x = carry.z = 0;
  }
  // Other characters are left out, as those on the same ground have yet to be carried.
  surroundings.reach = capsule.radius + Math.abs(carry.x) + Math.abs(carry.y) + Math.abs(carry.z);
  gather(core, slot, position, false);
  surroundings.ignored = groundSlot;
  slide(position, carry, touch);
  surroundings.ignored = NONE;
  recovery.allowance = 0;
  recover(core);
  disperse();
  // A lift that has caught up with a jump ends it.
  if (recovery.liftSpeed > own.y) own.y = Math.min(own.y, 0);
  character.position.copy(position);
  character.placeBody();
}

function hasTravelled({ bodies }: WorldCore, slot: number): boolean {
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  for (let i = 0; i < POSE_LENGTH; i++) if (motion[row + i] !== motion[row + PREVIOUS_POSE + i]) return true;
  return false;
}

/** For a character that has just walked off its ground: the way that the ground would have carried it in this step. */
export function coast({ carried }: CharacterState): void {
  carry.x = carried.x * mover.dt;
  carry.y = 0;
  carry.z = carried.z * mover.dt;
  slide(mover.position, carry, touch);
}
