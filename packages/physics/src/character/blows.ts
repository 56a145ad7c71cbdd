import { wake } from '../dynamics/sleep.js';
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  DYNAMIC,
  FAR,
  FLAGS,
  GRAVITY_SCALE,
  INVERSE_MASS,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MASS,
  MOTION_STRIDE,
  POSITION,
  PROPERTY_STRIDE,
  TRAVEL,
  TYPE,
  VELOCITY,
} from '../storage/body-layout.js';
import {
  BODY_A,
  BODY_B,
  COLOUR_SHIFT,
  CONTACT_STRIDE,
  NO_COLOUR,
  NORMAL,
  NORMAL_FORCES,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
  SEPARATION,
} from '../storage/contact-layout.js';
import { cross } from '../storage/rotation.js';
import { Vector } from '../storage/vector.js';
import { FIRM_SPEED, LEAST_BLOW, SKID_GRIP } from './character-state.js';
import type { Move } from './move.js';
import { slide } from './slide.js';
import { Touch } from './surroundings.js';

// To the solver a character's capsule cannot be moved, so that what leans on it can rest. When something strikes it, it
// is lent the character's mass for one solve. So momentum is traded rightly with a lone crate, a train or a driven arm.

/** A character that could slide less than this share of the way that it is pushed is pinned, and gives none. */
const LEAST_ROOM = 0.6;
const ALL_ROTATION = 7 * LOCK_ROTATION_X;

const direction = /* @__PURE__ */ new Vector();
const motion = /* @__PURE__ */ new Vector();
const touch = /* @__PURE__ */ new Touch();
const spin = /* @__PURE__ */ new Float64Array(3);
const arm = /* @__PURE__ */ new Float64Array(3);

/** A blow that a character is taking in the present step. */
export class Blow {
  isUnderWay = false;
  /** The part of its own velocity that takes it away from what strikes it, or toward that. It has moved by that already. */
  readonly retreat = new Vector();
  /** What the solver adds to its place, for `ride`. */
  readonly shift = new Vector();
  #speed = 0.5;
  readonly #properties = new Float64Array(PROPERTY_STRIDE);
  readonly #motion = new Float64Array(MOTION_STRIDE);

  /** Between the narrow phase and the solver. */
  begin(move: Move): void {
    this.isUnderWay = this.#findHardest(move) && this.#hasRoom(move);
    if (!this.isUnderWay) return;
    const { core, slot, character } = move;
    const { own, ground } = character;
    const { bodies } = core;
    this.retreat.copy(direction).scale(own.dot(direction));
    this.#rewindContacts(move);

    wake(core, slot);
    const properties = bodies.properties.doubles;
    const row = slot * PROPERTY_STRIDE;
    for (let i = 0; i < PROPERTY_STRIDE; i++) this.#properties[i] = properties[row + i];
    for (let i = 0; i < MOTION_STRIDE; i++) this.#motion[i] = bodies.motion.doubles[slot * MOTION_STRIDE + i];
    properties[row + TYPE] = DYNAMIC;
    properties[row + MASS] = character.settings.mass;
    properties[row + INVERSE_MASS] = 1 / character.settings.mass;
    properties[row + GRAVITY_SCALE] = 0;
    properties[row + FLAGS] |= ALL_ROTATION | (ground ? LOCK_POSITION_X << 1 : 0);
    motion
      .read(this.#motion, VELOCITY)
      .add(this.retreat)
      .write(bodies.motion.doubles, slot * MOTION_STRIDE + VELOCITY);
  }

  /** After the solver: takes the mass back, and hands the character what the capsule got. */
  end(move: Move): void {
    const { core, slot, character, dt } = move;
    const { bodies } = core;
    const table = bodies.motion.doubles;
    const row = slot * MOTION_STRIDE;
    const { shift } = this;
    this.isUnderWay = false;
    motion.read(this.#motion, VELOCITY).add(this.retreat);
    direction.read(table, row + VELOCITY).subtract(motion);
    shift
      .subtract(motion.scale(dt))
      .subtract(move.position)
      .add(motion.read(table, row + POSITION));
    if (character.ground) direction.y = shift.y = 0;
    bodies.properties.doubles.set(this.#properties, slot * PROPERTY_STRIDE);
    table.set(this.#motion, row);
    table[row + TRAVEL] = FAR;
    core.broadPhase.invalidate(slot);

    // It braces against the first FIRM_SPEED of a run of blows.
    const change = Math.sqrt(direction.dot(direction));
    const braced = Math.max(0, FIRM_SPEED - character.stagger);
    const share = change > braced ? 1 - braced / change : 0;
    character.stagger += change;
    character.own.add(direction.scale(share));
    shift.scale(share);
  }

  /** Finds the direction and the speed of the hardest blow among the capsule's contacts. */
  #findHardest({ core, slot, character, dt }: Move): boolean {
    const { words, floats, count } = core.contacts;
    const table = core.bodies.motion.doubles;
    const { mass } = character.settings;
    this.#speed = LEAST_BLOW;
    for (let at = 0; at < count * CONTACT_STRIDE; at += CONTACT_STRIDE) {
      if (words[at + BODY_B] !== slot) continue;
      const row = words[at + BODY_A] * MOTION_STRIDE;
      motion.set(
        floats[at + NORMAL],
        character.ground ? 0 : floats[at + NORMAL + 1],
        floats[at + NORMAL + 2],
      );
      // On the ground, it bears whatever comes from above.
      const across = Math.sqrt(motion.dot(motion));
      if (across < 0.3) continue;
      const points = words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK;
      const end = at + POINTS + points * POINT_WORDS;
      let force = 0;
      for (let i = 0; i < points; i++) force += floats[at + NORMAL_FORCES + i];
      // A steady push counts if it is more than the feet can hold.
      let speed = across * force > SKID_GRIP * mass ? 2 * LEAST_BLOW : 0;
      for (let point = at + POINTS; point < end; point += POINT_WORDS) {
        for (let i = 0; i < 3; i++) arm[i] = floats[point + i];
        cross(spin, 0, table, row + ANGULAR_VELOCITY, arm, 0);
        let closing = 0;
        for (let i = 0; i < 3; i++) {
          closing +=
            (table[row + VELOCITY + i] + spin[i] - table[slot * MOTION_STRIDE + VELOCITY + i]) *
            floats[at + NORMAL + i];
        }
        if (2 * closing * dt > floats[point + SEPARATION]) speed = Math.max(speed, across * closing);
      }
      if (speed <= this.#speed) continue;
      this.#speed = speed;
      direction.copy(motion).normalise();
    }
    return this.#speed > LEAST_BLOW;
  }

  /** Whether walls leave it room to give way. Loose bodies behind it are the solver's business. */
  #hasRoom(move: Move): boolean {
    const { position, surroundings, capsule } = move;
    const distance = Math.min(this.#speed * move.dt, capsule.radius);
    surroundings.range = distance;
    surroundings.gather(move.slot, position, CHARACTER, DYNAMIC);
    slide(move, position, motion.copy(direction).scale(distance), touch);
    motion.copy(position).subtract(move.character.position);
    return motion.dot(direction) >= LEAST_ROOM * distance;
  }

  /** Sets the capsule's contacts back to before its retreat, which the solver is about to make again. */
  #rewindContacts({ core, slot, dt }: Move): void {
    const { words, floats, count } = core.contacts;
    const { x, y, z } = this.retreat;
    let barred = 0;
    for (let at = 0; at < count * CONTACT_STRIDE; at += CONTACT_STRIDE) {
      if (words[at + BODY_B] !== slot) continue;
      const points = words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK;
      const gained =
        dt * (x * floats[at + NORMAL] + y * floats[at + NORMAL + 1] + z * floats[at + NORMAL + 2]);
      for (let i = 0; i < points; i++) {
        const cell = at + POINTS + i * POINT_WORDS + SEPARATION;
        barred = Math.max(barred, gained - Math.max(0, floats[cell]));
        floats[cell] = Math.max(floats[cell] - gained, Math.min(0, floats[cell]));
      }
      words[at + POINTS_AND_COLOUR] = points | (NO_COLOUR << COLOUR_SHIFT);
    }
    // Something in its way may have cut the retreat short.
    this.shift.copy(direction).scale(barred);
  }
}
