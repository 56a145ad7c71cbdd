import type { WorldCore } from '../dynamics/world-core.js';
import { Pose } from '../geometry/collision/pose.js';
import { Vector } from '../geometry/collision/vector.js';
import {
  DYNAMIC,
  MOTION_STRIDE,
  NONE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
} from '../storage/body-layout.js';
import { capsule, loadCapsule } from './capsule.js';
import type { CharacterState } from './character-state.js';
import { velocityAt } from './forces.js';
import { mover } from './mover.js';
import { recover, recovery } from './recovery.js';
import { moveUntilTouch, slide } from './slide.js';
import { disperse, gather, surroundings, Touch } from './surroundings.js';

const pose = new Pose();
const foot = new Vector();
const carry = new Vector();
const touch = new Touch();

/** In m/s²: how hard a dynamic body can drag the character along. Debris that shoots out underfoot slips instead. */
const GRIP = 20;

/**
 * The point that goes with the ground. The centre of the capsule's lower end keeps its gap however that tilts, but a
 * small body that spins would swing it wide, so on a dynamic one it is where the two touch.
 */
function anchor(core: WorldCore, { foothold }: CharacterState, groundSlot: number): Vector {
  foot.copy(mover.position);
  if (core.bodies.type(groundSlot) === DYNAMIC) return foot.add(foothold);
  foot.y -= capsule.halfHeight;
  return foot;
}

/** Brings `carried` to the ground's velocity. On a dynamic body that takes time, which passes only if `overStep`. */
export function takeUpGroundVelocity(
  core: WorldCore,
  character: CharacterState,
  groundSlot: number,
  overStep: boolean,
): void {
  const velocity = velocityAt(core, groundSlot, anchor(core, character, groundSlot));
  if (core.bodies.type(groundSlot) === DYNAMIC) {
    slip(velocity, character.carried, overStep && hasGrip(core, groundSlot));
  }
  character.carried.copy(velocity);
}

/**
 * Stands a newly placed character on ground just below it, as a platform or a downhill run would leave it in the air.
 * It lands on a dynamic body in the usual way, so that spinning debris cannot fling it.
 */
export function board(core: WorldCore, character: CharacterState, slot: number): void {
  const { position } = mover;
  surroundings.reach = capsule.radius / 3;
  gather(core, slot, position, false);
  const lands = moveUntilTouch(foot.copy(position), carry.set(0, -surroundings.reach, 0), touch);
  if (!lands || touch.normal.y < capsule.slopeCosine || core.bodies.type(touch.slot) === DYNAMIC) return;
  position.copy(foot);
  character.ground = core.bodies.handles[touch.slot];
  character.foothold.copy(touch.point).subtract(position);
  character.carried.copy(velocityAt(core, touch.slot, touch.point));
}

/** A ball rolls out from under the feet. */
function hasGrip({ bodies }: WorldCore, slot: number): boolean {
  return bodies.shapes[slot].kind !== 'sphere';
}

/** Limits a level velocity to what grip can make of `from`. */
function slip(velocity: Vector, from: Vector, grips: boolean): void {
  const most = grips ? GRIP * mover.dt : 0;
  const x = velocity.x - from.x;
  const z = velocity.z - from.z;
  const change = Math.sqrt(x * x + z * z);
  if (change <= most) return;
  velocity.x = from.x + (x * most) / change;
  velocity.z = from.z + (z * most) / change;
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
  // Another character carries nobody: it may not have been carried yet itself.
  const groundSlot =
    ground?.alive && !ground.character && hasTravelled(core, ground.slot) ? ground.slot : NONE;
  if (groundSlot === NONE && !character.isNearKinematic) return;
  loadCapsule(character.settings);
  mover.dt = core.dt;
  position.copy(character.position);
  carry.set(0, 0, 0);
  if (groundSlot !== NONE) {
    pose.read(core.bodies.motion.data, groundSlot * MOTION_STRIDE + PREVIOUS_POSE);
    pose.untransform(carry.copy(anchor(core, character, groundSlot)));
    pose.read(core.bodies.motion.data, groundSlot * MOTION_STRIDE);
    pose.transform(carry);
    carry.subtract(foot);
    if (core.bodies.type(groundSlot) === DYNAMIC) {
      carry.x /= core.dt;
      carry.z /= core.dt;
      slip(carry, character.carried, hasGrip(core, groundSlot));
      carry.x *= core.dt;
      carry.z *= core.dt;
    }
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
  recover(core, character.isBuried);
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
