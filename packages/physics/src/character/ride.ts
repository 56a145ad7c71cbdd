import type { WorldCore } from '../dynamics/world-core.js';
import {
  CHARACTER,
  DYNAMIC,
  MOTION_STRIDE,
  NONE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  ROTATION,
  SPECIAL_SURFACE,
  STATIC,
} from '../storage/body-layout.js';
import { invert, rotate } from '../storage/rotation.js';
import { Vector } from '../storage/vector.js';
import type { Body } from '../world/bodies/body.js';
import { LEAST_BLOW } from './character-state.js';
import { addSurfaceVelocity, velocityAt } from './forces.js';
import type { Move } from './move.js';
import { recover } from './recovery.js';
import { moveUntilTouch, slide } from './slide.js';
import { Touch } from './surroundings.js';

const turn = /* @__PURE__ */ new Float64Array(4);
const arm = /* @__PURE__ */ new Float64Array(3);
const foot = /* @__PURE__ */ new Vector();
const carry = /* @__PURE__ */ new Vector();
const touch = /* @__PURE__ */ new Touch();

/** In m/s²: how hard a dynamic body can drag the character along. Debris that shoots out underfoot slips instead. */
const GRIP = 20;

/**
 * The point that goes with the ground. The centre of the capsule's lower end keeps its gap however that tilts, but a
 * small body that spins would swing it wide, so on a dynamic one it is where the two touch.
 */
function anchor({ core, position, character, capsule }: Move, groundSlot: number): Vector {
  foot.copy(position);
  if (core.bodies.type(groundSlot) === DYNAMIC) return foot.add(character.foothold);
  foot.y -= capsule.halfHeight;
  return foot;
}

/** Brings `carried` to the ground's velocity. On a dynamic body that takes time, which passes only if `overStep`. */
export function takeUpGroundVelocity(move: Move, groundSlot: number, overStep: boolean): void {
  const { core, character } = move;
  const velocity = velocityAt(core, groundSlot, anchor(move, groundSlot));
  addSurfaceVelocity(core, groundSlot, velocity);
  if (core.bodies.type(groundSlot) === DYNAMIC) {
    slip(move, velocity, character.carried, overStep && hasGrip(core, groundSlot));
  }
  character.carried.copy(velocity);
}

/**
 * Stands a newly placed character on ground just below it, as a platform or a downhill run would leave it in the air.
 * It lands on a dynamic body in the usual way, so that spinning debris cannot fling it.
 */
export function board(move: Move): void {
  const { core, character, slot, position, capsule, surroundings } = move;
  surroundings.range = capsule.radius / 3;
  surroundings.gather(slot, position, CHARACTER);
  const lands = moveUntilTouch(move, foot.copy(position), carry.set(0, -surroundings.range, 0), touch);
  if (!lands || touch.normal.y < capsule.slopeCosine || core.bodies.type(touch.slot) === DYNAMIC) return;
  position.copy(foot);
  character.ground = core.bodies.handles[touch.slot] as Body;
  character.foothold.copy(touch.point).subtract(position);
  character.carried.copy(velocityAt(core, touch.slot, touch.point));
}

/** A ball rolls out from under the feet. */
function hasGrip({ bodies }: WorldCore, slot: number): boolean {
  return bodies.shapes[slot].kind !== 'sphere';
}

/** Limits a level velocity to what grip can make of `from`. */
function slip(move: Move, velocity: Vector, from: Vector, grips: boolean): void {
  const most = grips ? GRIP * move.dt : 0;
  const x = velocity.x - from.x;
  const z = velocity.z - from.z;
  const change = Math.sqrt(x * x + z * z);
  if (change <= most) return;
  velocity.x = from.x + (x * most) / change;
  velocity.z = from.z + (z * most) / change;
}

/** After a step: moves the character as its ground really moved, then out of the way of what moved into it. True if it was pushed. */
export function ride(move: Move, blow: Vector): boolean {
  const { core, character, slot, position, capsule, surroundings } = move;
  const { ground, own, carried, hasMoved } = character;
  character.hasMoved = false;
  if (!hasMoved && core.elapsed === 0) {
    character.previous.copy(character.position);
    character.impulses.clear();
    character.shove.set(0, 0, 0);
  }
  // Another character may not have been carried yet itself, so on its head it goes by that one's velocity.
  const isLoose = !ground || ground.character !== null;
  const groundSlot = !isLoose && ground.alive && hasTravelled(core, ground.slot) ? ground.slot : NONE;
  const isStruck = blow.x !== 0 || blow.y !== 0 || blow.z !== 0;
  // In the air it keeps up with its last ground only now, when the walls that ride on that have gone ahead.
  const isCoasting = isLoose && (carried.x !== 0 || carried.z !== 0);
  // In a later slice, a fast body may have come from afar.
  if (groundSlot === NONE && !character.isNearKinematic && !isStruck && !isCoasting && core.elapsed === 0)
    return false;
  carry.copy(carried).scale(isCoasting ? move.dt : 0);
  if (groundSlot !== NONE) {
    followPoint(move, groundSlot, anchor(move, groundSlot));
    // A belt stays where it was, and its edge must still be climbed.
    if (core.bodies.type(groundSlot) !== STATIC) surroundings.ignored = groundSlot;
    if (core.bodies.type(groundSlot) === DYNAMIC) {
      carry.x /= core.dt;
      carry.z /= core.dt;
      slip(move, carry, character.carried, hasGrip(core, groundSlot));
      carry.x *= core.dt;
      carry.z *= core.dt;
    }
  }
  carry.add(blow);
  blow.set(0, 0, 0);
  surroundings.range = capsule.radius + Math.abs(carry.x) + Math.abs(carry.y) + Math.abs(carry.z);
  if (isCoasting) meetObstacle(move);
  // Other characters are left out, as they may have yet to get the same carry or blow. `shunt` sees to them.
  surroundings.gather(slot, position, CHARACTER);
  slide(move, position, carry, touch);
  surroundings.ignored = NONE;
  move.allowance = 0;
  recover(move);
  // A lift that has caught up with a jump ends it. It lands in its next move, by the difference of their speeds.
  if (move.liftSpeed > own.y && own.y > 0) {
    carried.y += own.y;
    own.y = 0;
  }
  character.position.copy(position);
  character.placeBody();
  return isStruck || move.driveSpeed > 0;
}

/** For a character that is about to coast by `carry`. It loses that speed to a wall, and stops at a slower character. */
function meetObstacle({ core, slot, character: { carried }, position, capsule, surroundings }: Move): void {
  const { normal } = touch;
  surroundings.gather(slot, position);
  if (!surroundings.sweep(position, carry, touch) || normal.y >= capsule.slopeCosine) return;
  normal.y = 0;
  normal.normalise();
  const closing = velocityAt(core, touch.slot, touch.point).subtract(carried).dot(normal);
  if (core.bodies.type(touch.slot) === STATIC) carried.add(normal.scale(closing));
  else if (core.bodies.handles[touch.slot].character && closing > LEAST_BLOW) carry.scale(touch.fraction);
}

/** Sets `carry` to how far the last step took the point of a body that was at `from`. */
function followPoint({ core, dt }: Move, slot: number, from: Vector): void {
  const motion = core.bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  carry
    .read(motion, row + PREVIOUS_POSE + POSITION)
    .negate()
    .add(from)
    .write(arm, 0);
  invert(turn, 0, motion, row + PREVIOUS_POSE + ROTATION);
  rotate(arm, 0, turn, 0, arm, 0);
  rotate(arm, 0, motion, row + ROTATION, arm, 0);
  addSurfaceVelocity(core, slot, carry.set(0, 0, 0));
  carry
    .scale(dt)
    .subtract(from)
    .add(foot.read(motion, row + POSITION))
    .add(foot.read(arm, 0));
}

function hasTravelled({ bodies }: WorldCore, slot: number): boolean {
  const motion = bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  if (bodies.flags(slot) & SPECIAL_SURFACE) return true;
  for (let i = 0; i < POSE_LENGTH; i++) if (motion[row + i] !== motion[row + PREVIOUS_POSE + i]) return true;
  return false;
}
