import { visitSurroundings } from '../dynamics/sleep.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  AWAKE,
  CHARACTER,
  ISLAND_NEXT,
  MOTION_STRIDE,
  POSE_LENGTH,
  PREVIOUS_POSE,
  SENSOR,
} from '../storage/body-layout.js';
import { BODY_A, BODY_B, CONTACT_STRIDE } from '../storage/contact-layout.js';
import { withRoom } from '../storage/growth.js';
import { Table } from '../storage/table.js';

/** It waits where the step began, and then takes it whole. Every body does, unless it is taken. */
export const LAGGING = 0;
/** It has just been taken, and must catch up with those that are sliced. */
export const JOINING = 1;
export const SLICED = 2;

/** Parts the bodies that take a step in slices from the rest, and hides from the kernel those whose turn it is not. */
export class Paces {
  readonly #core: WorldCore;
  /** By slot. */
  #paces = new Uint8Array(0);
  readonly #taken = new Table();
  /** Where each of those was as the step began. A slice replaces that, but `interpolate` needs it. */
  #poses = new Float64Array(0);
  /** The rows that are missing from the list of awake bodies, and from that of their contacts. */
  readonly #hiddenBodies = new Table();
  readonly #hiddenContacts = new Table();

  constructor(core: WorldCore) {
    this.#core = core;
  }

  /** How many bodies have been taken. */
  get count(): number {
    return this.#taken.count;
  }

  of(slot: number): number {
    return slot < this.#paces.length ? this.#paces[slot] : LAGGING;
  }

  /** Passes over a loose sensor, and a body at rest. A character at rest may be struck or carried all the same. */
  readonly take = ({ bodies }: WorldCore, slot: number, isJoined = false): void => {
    if (!isJoined && bodies.flags(slot) & SENSOR) return;
    if (this.of(slot) !== LAGGING || !(this.#isAwake(slot) || bodies.flags(slot) & CHARACTER)) return;
    this.#paces = withRoom(this.#paces, slot + 1);
    this.#paces[slot] = JOINING;
    this.#poses = withRoom(this.#poses, (this.count + 1) * POSE_LENGTH);
    for (let i = 0; i < POSE_LENGTH; i++)
      this.#poses[this.count * POSE_LENGTH + i] = bodies.motion.doubles[slot * MOTION_STRIDE + i];
    this.#taken.push(slot);
  };

  /** Takes all that the taken bodies may meet or are joined to, until there are `most`. Returns whether any is new. */
  takeNeighbours(most: number): boolean {
    const { count } = this;
    for (let i = 0; i < this.count && this.count < most; i++)
      visitSurroundings(this.#core, this.#taken.words[i], this.take);
    return this.count > count;
  }

  /** Gives all the taken bodies one pace. */
  setAll(pace: number): void {
    for (let i = 0; i < this.count; i++) this.#paces[this.#taken.words[i]] = pace;
  }

  /** Shows the bodies of one pace, and hides the others. */
  select(pace: number): void {
    const { bodies, contacts } = this.#core;
    for (const shows of [false, true]) {
      this.#sift(bodies.awake, this.#hiddenBodies, 1, pace, shows);
      this.#sift(contacts.awake, this.#hiddenContacts, CONTACT_STRIDE, pace, shows);
    }
  }

  /** Once all have taken the whole step. */
  reunite(): void {
    this.setAll(LAGGING);
    if (this.#hiddenBodies.count > 0) this.select(LAGGING);
  }

  /** Gives each taken body one move for the whole step, and forgets it. */
  joinSlices(): void {
    const { bodies } = this.#core;
    for (let i = 0; i < this.count * POSE_LENGTH; i++) {
      const slot = this.#taken.words[(i / POSE_LENGTH) | 0];
      if (!(bodies.flags(slot) & CHARACTER))
        bodies.motion.doubles[slot * MOTION_STRIDE + PREVIOUS_POSE + (i % POSE_LENGTH)] = this.#poses[i];
    }
    this.#taken.count = 0;
  }

  #isAwake(slot: number): boolean {
    return this.#core.bodies.motion.doubles[slot * MOTION_STRIDE + ISLAND_NEXT] === AWAKE;
  }

  /** Shows the hidden rows of one pace, or hides the shown rows of the others. A row begins with its body's slot. */
  #sift(shown: Table, hidden: Table, stride: number, pace: number, shows: boolean): void {
    const from = shows ? hidden : shown;
    const to = shows ? shown : hidden;
    to.reserve((to.count + from.count) * stride);
    const { words, count } = from;
    from.count = 0;
    for (let at = 0; at < count * stride; at += stride) {
      const own = this.of(words[at + BODY_A]);
      // Bodies of two paces are apart, or they would have been taken together.
      if (stride > 1 && this.of(words[at + BODY_B]) !== own && this.#isAwake(words[at + BODY_B])) continue;
      const table = (own === pace) === shows ? to : from;
      const row = table.count++ * stride;
      if (table === to || row < at) for (let i = 0; i < stride; i++) table.words[row + i] = words[at + i];
    }
  }
}
