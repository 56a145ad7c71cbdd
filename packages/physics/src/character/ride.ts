import { MOTION_STRIDE, NONE, PREVIOUS_POSE } from '../bodies/body-layout.js';
import { Pose } from '../collision/pose.js';
import { Vector } from '../collision/vector.js';
import type { WorldCore } from '../world/world-core.js';
import { capsule } from './capsule.js';
import { mover } from './mover.js';
import { recover, recovery } from './recovery.js';
import { slide } from './slide.js';
import { gather, surroundings, Touch } from './surroundings.js';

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
export function ride(core: WorldCore, slot: number, groundSlot: number, hasJustLanded: boolean): void {
  const { position } = mover;
  carry.set(0, 0, 0);
  if (groundSlot !== NONE) {
    const motion = core.bodies.motion.data;
    const row = groundSlot * MOTION_STRIDE;
    let hasMoved = false;
    for (let i = 0; i < 7; i++) hasMoved ||= motion[row + i] !== motion[row + PREVIOUS_POSE + i];
    if (hasMoved) {
      pose.read(motion, row + PREVIOUS_POSE);
      pose.untransform(carry.copy(footCentre()));
      pose.read(motion, row);
      pose.transform(carry);
      carry.subtract(foot);
      // It covered this step's level distance in the air.
      if (hasJustLanded) carry.x = carry.z = 0;
    }
  }
  // Other characters are left out, as those on the same ground have yet to be carried.
  surroundings.reach = capsule.radius + Math.abs(carry.x) + Math.abs(carry.y) + Math.abs(carry.z);
  gather(core, slot, position, false);
  surroundings.ignored = groundSlot;
  slide(position, carry, touch);
  surroundings.ignored = NONE;
  recovery.allowance = 0;
  recover(core);
}

/** For a character that has just walked off its ground: the way that the ground would have carried it in this step. */
export function coast(): void {
  carry.x = mover.carried.x * mover.dt;
  carry.y = 0;
  carry.z = mover.carried.z * mover.dt;
  slide(mover.position, carry, touch);
}
