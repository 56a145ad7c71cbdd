import type { WorldCore } from '../dynamics/world-core.js';
import { NONE } from '../storage/body-layout.js';
import { capsule, loadCapsule } from './capsule.js';
import type { CharacterState } from './character-state.js';
import { ascend, fall, footing, walkOnGround } from './footing.js';
import { footfall, standOn, velocityAt } from './forces.js';
import { mover } from './mover.js';
import { escapeBurial, RECOVERY_SPEED, recover, recovery } from './recovery.js';
import { board, coast, takeUpGroundVelocity } from './ride.js';
import { disperse, gather, surroundings } from './surroundings.js';
import { walk } from './walk.js';

/** `pushStrength` is in multiples of the character's weight at this gravity, whatever the world's. */
const STANDARD_GRAVITY = 9.81;

/** The stages of one move, in order. The input and `dt` are in `mover`. */
export function moveCharacter(core: WorldCore, character: CharacterState, slot: number): void {
  const { settings, own, carried } = character;
  const { position, dt } = mover;
  loadCapsule(settings);
  mover.strength = settings.pushStrength * settings.mass * STANDARD_GRAVITY;
  position.copy(character.position);
  if (character.isNewlyPlaced) board(core, character, slot);
  character.isNewlyPlaced = false;
  character.previous.copy(position);
  character.hasMoved = true;
  character.landingSpeed = 0;
  character.impulses.turnOver();

  const { ground } = character;
  const lastLift = carried.y;
  if (ground?.alive) takeUpGroundVelocity(core, character, ground.slot, true);
  else if (ground) character.leaveGround();
  footfall.acceleration = (carried.y - lastLift) / dt;
  steer(character);
  jump(core, character);

  // Room for the move itself, the ground that it may follow, and the probes of a step.
  const level = (Math.abs(own.x) + Math.abs(own.z) + Math.abs(carried.x) + Math.abs(carried.z)) * dt;
  const upright =
    (Math.abs(own.y) + Math.abs(carried.y) + settings.gravity * dt) * dt + level * capsule.slopeTangent;
  recovery.allowance = RECOVERY_SPEED * dt;
  surroundings.reach = Math.max(level, upright) + capsule.radius + capsule.stepHeight + recovery.allowance;
  gather(core, slot, position, true);
  character.isNearKinematic = surroundings.hasKinematic;
  character.isBuried = !recover(core, character.isBuried);
  if (character.isBuried) {
    escapeBurial(core, slot);
    character.stop();
  } else travel(core, character);
  disperse();
  character.position.copy(position);
  character.placeBody();
}

/** Brings its own level velocity towards the wanted one. */
function steer({ settings, own, ground }: CharacterState): void {
  const { wanted, dt } = mover;
  const most = settings.acceleration * (ground ? 1 : settings.airControl) * dt;
  const x = wanted.x - own.x;
  const z = wanted.z - own.z;
  const change = Math.sqrt(x * x + z * z);
  own.x = change <= most ? wanted.x : own.x + (x * most) / change;
  own.z = change <= most ? wanted.z : own.z + (z * most) / change;
}

function jump(core: WorldCore, character: CharacterState): void {
  const { settings, own, timing, ground } = character;
  const isStillHeld = timing.isHeld && mover.jump;
  character.jumped = timing.update(settings, mover.jump, ground !== null);
  if (character.jumped) {
    if (ground) {
      mover.ground.slot = ground.slot;
      mover.ground.point.copy(mover.position).add(character.foothold);
      footfall.speed = settings.jumpSpeed;
      standOn(core, character, true);
    }
    timing.baseSpeed = character.carried.y;
    character.leaveGround();
    own.y = timing.baseSpeed + settings.jumpSpeed;
  } else if (timing.canCut && !isStillHeld) {
    timing.canCut = false;
    if (own.y > timing.baseSpeed) own.y = timing.baseSpeed + settings.jumpCut * (own.y - timing.baseSpeed);
  }
}

/** Level first, then down to the ground or on through the air. */
function travel(core: WorldCore, character: CharacterState): void {
  const { settings, own } = character;
  const { position, dt } = mover;
  if (!character.ground) walk(core, character, null);
  else if (walkOnGround(core, character)) {
    stand(core, character);
    return;
  } else {
    character.leaveGround();
    coast(character);
  }
  const speed = Math.max(own.y - settings.gravity * dt, Math.min(own.y, -settings.maxFallSpeed));
  // The mean of the two speeds makes a jump as high at any tick rate.
  footing.travel = 0.5 * (own.y + speed) * dt;
  own.y = speed;
  if (footing.travel > 0) {
    if (!ascend()) own.y = Math.min(own.y, 0);
    return;
  }
  const target = position.y + footing.travel;
  let lands = fall();
  if (lands && velocityAt(core, mover.ground.slot, mover.ground.point).y < own.y) {
    // Ground that sinks faster than the character falls will be out of its way by the end of the step.
    surroundings.ignored = mover.ground.slot;
    footing.travel = target - position.y;
    lands = fall();
    surroundings.ignored = NONE;
  }
  if (lands) stand(core, character);
}

/** Takes `mover.ground` for its ground. */
function stand(core: WorldCore, character: CharacterState): void {
  const { own, carried, previous } = character;
  const { ground, position } = mover;
  const body = core.bodies.handles[ground.slot];

  const isNew = body !== character.ground;
  const { x, z } = carried;
  character.foothold.copy(ground.point).subtract(position);
  takeUpGroundVelocity(core, character, ground.slot, false);
  if (!character.ground) {
    character.landingSpeed = Math.max(0, carried.y - own.y);
    own.x += x - carried.x;
    own.z += z - carried.z;
    own.y = 0;
    character.timing.canCut = false;
  }
  if (isNew) character.load = footfall.acceleration = 0;

  character.ground = body;

  if (ground.normal.y >= capsule.slopeCosine) ground.normal.store(character.groundNormal);
  else character.levelGroundNormal();
  footfall.speed = character.landingSpeed;
  standOn(core, character, isNew || position.x !== previous.x || position.z !== previous.z);
}
