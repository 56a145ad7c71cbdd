import { NONE } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import type { Body } from '../world/bodies/body.js';
import { FIRM_SPEED, SKID_GRIP } from './character-state.js';
import { ascend, fall, walkOnGround } from './footing.js';
import { standOn, velocityAt } from './forces.js';
import { jump } from './jump.js';
import type { Move } from './move.js';
import { STANDING_SPEED } from './place-body.js';
import { escapeBurial, RECOVERY_SPEED, recover } from './recovery.js';
import { board, takeUpGroundVelocity } from './ride.js';
import { shoveAhead, stateOf } from './shove.js';
import { slide } from './slide.js';
import { Touch } from './surroundings.js';
import { walk } from './walk.js';

/** `pushStrength` is in multiples of the character's weight at this gravity, whatever the world's. */
const STANDARD_GRAVITY = 9.81;

const uncarried = /* @__PURE__ */ new Vector();
const touch = /* @__PURE__ */ new Touch();

/** The stages of one move, in order. */
export function moveCharacter(move: Move): void {
  const { character, capsule, surroundings, position, dt } = move;
  const { settings, own, carried } = character;
  move.strength = settings.pushStrength * settings.mass * STANDARD_GRAVITY;
  if (character.isNewlyPlaced) board(move);
  character.isNewlyPlaced = false;
  character.previous.copy(position);
  character.hasMoved = true;
  character.landingSpeed = 0;
  character.impulses.turnOver();

  const { ground } = character;
  const lastLift = carried.y;
  if (ground?.alive) takeUpGroundVelocity(move, ground.slot, true);
  else if (ground) character.leaveGround();
  move.groundAcceleration = (carried.y - lastLift) / dt;
  steer(move);
  jump(move);

  // Room for the move itself, the ground that it may follow, and the probes of a step.
  const level = (Math.abs(own.x) + Math.abs(own.z) + Math.abs(carried.x) + Math.abs(carried.z)) * dt;
  const upright =
    (Math.abs(own.y) + Math.abs(carried.y) + settings.gravity * dt) * dt + level * capsule.slopeTangent;
  move.allowance = RECOVERY_SPEED * dt;
  surroundings.range = Math.max(level, upright) + capsule.radius + capsule.stepHeight + move.allowance;
  surroundings.gather(move.slot, position);
  character.isNearKinematic = surroundings.hasKinematic;
  character.isBuried = !recover(move);
  if (character.isBuried) {
    escapeBurial(move);
    character.stop();
  } else travel(move);
  character.shove.set(0, 0, 0);
  character.position.copy(position);
  character.placeBody();
}

/** Brings its own level velocity towards the wanted one. A blow that it could not brace against makes it skid. */
function steer({ character, dt }: Move): void {
  const { settings, own, ground, wanted, shove } = character;
  const speed = Math.sqrt(own.x * own.x + own.y * own.y + own.z * own.z);
  character.stagger = Math.max(0, Math.min(character.stagger, FIRM_SPEED + speed) - SKID_GRIP * dt);
  const grip = character.stagger > FIRM_SPEED ? SKID_GRIP : Infinity;
  const most = Math.min(grip, settings.acceleration * (ground ? 1 : settings.airControl)) * dt;
  const x = wanted.x + shove.x - own.x;
  const z = wanted.z + shove.z - own.z;
  const change = Math.sqrt(x * x + z * z);
  own.x = change <= most ? wanted.x + shove.x : own.x + (x * most) / change;
  own.z = change <= most ? wanted.z + shove.z : own.z + (z * most) / change;
}

/** Level first, then down to the ground or on through the air. */
function travel(move: Move): void {
  const { core, character, surroundings, position, dt } = move;
  const { settings, own } = character;
  if (settings.shoves) shoveAhead(move);
  if (!character.ground) walk(move, null);
  else if (walkOnGround(move)) {
    stand(move);
    return;
  } else character.leaveGround();
  const speed = Math.max(own.y - settings.gravity * dt, Math.min(own.y, -settings.maxFallSpeed));
  // The mean of the two speeds makes a jump as high at any tick rate.
  move.travel = 0.5 * (own.y + speed) * dt;
  own.y = speed;
  if (move.travel > 0) {
    if (!ascend(move)) own.y = Math.min(own.y, 0);
    return;
  }
  const target = position.y + move.travel;
  let lands = fall(move);
  if (lands && velocityAt(core, move.ground.slot, move.ground.point).y * dt < target - position.y) {
    // Ground that sinks farther than the rest of the fall will be out of its way by the end of the step.
    surroundings.ignored = move.ground.slot;
    move.travel = target - position.y;
    lands = fall(move);
    surroundings.ignored = NONE;
  }
  if (lands) stand(move);
  else character.leaveGround();
}

/** Takes `move.ground` for its ground. */
function stand(move: Move): void {
  const { core, character, capsule, ground, position } = move;
  const { own, carried, previous } = character;
  const body = core.bodies.handles[ground.slot] as Body;
  if (body.character?.ground === null) {
    // Another that is in the air bears nobody.
    character.leaveGround();
    own.y = Math.max(own.y, Math.min(0, stateOf(body).own.y));
    return;
  }
  // Over the gap between two planks it treads on each in turn, and they go on bearing its weight.
  const isNew =
    body !== character.ground && !(character.ground?.alive && character.ground.type === 'dynamic');
  const { x, y, z } = carried;
  character.foothold.copy(ground.point).subtract(position);
  takeUpGroundVelocity(move, ground.slot, false);
  if (!character.ground) character.landingSpeed = Math.max(0, carried.y - y - own.y);
  // A belt that it steps on takes it along at once, or it would slip back off the edge.
  if (!character.ground || (body !== character.ground && carried.x === 0 && carried.z === 0)) {
    // What the new ground does not carry is now its own speed, by which it has yet to move.
    own.add(uncarried.set(x - carried.x, 0, z - carried.z)).y = 0;
    slide(move, position, uncarried.scale(move.dt), touch);
    character.canCutJump = false;
  }
  if (body !== character.ground) move.groundAcceleration = 0;
  if (isNew) character.load = 0;

  character.ground = body;

  if (ground.normal.y >= capsule.slopeCosine) character.groundSlope.copy(ground.normal);
  else character.groundSlope.set(0, 1, 0);
  move.footfallSpeed = character.landingSpeed;
  const way = Math.abs(position.x - previous.x) + Math.abs(position.z - previous.z);
  standOn(move, isNew || way > STANDING_SPEED * move.dt);
}
