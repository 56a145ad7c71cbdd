import { DYNAMIC, KINEMATIC, MOTION_STRIDE, NONE, REST_TIME } from '../../storage/body-layout.js';
import { BODY_A, BODY_B, CONTACT_STRIDE } from '../../storage/contact-layout.js';
import { withRoom } from '../../storage/growth.js';
import { isMoving } from '../kinematic.js';
import { fallAsleep, putSleepersAway } from '../sleep.js';
import type { WorldCore } from '../world-core.js';
import { Tiers } from './tiers.js';

/** An island sleeps once all its bodies have rested this long, in seconds. */
const TIME_TO_SLEEP = 0.5;

// Values of `roles`.
const AT_REST = 0;
const MOVING_KINEMATIC = 1;
const LOOSE = 2;
const HELD = 3;

/** Groups the awake dynamic bodies that touch or are joined. It is worked out afresh in each step. */
export class Islands {
  readonly tiers = new Tiers();
  private roles = new Uint8Array(0);
  /** The union-find forest. After `build`, each body points straight at its island's root. */
  private parents = new Int32Array(0);
  private isRestless = new Uint8Array(0);
  /** Bodies woken later in the step come after these in the awake list. */
  private bodyCount = 0;

  /** Whether a body has any contact or joint. */
  isHeld(slot: number): boolean {
    return this.roles[slot] === HELD;
  }

  rootOf(slot: number): number {
    return this.parents[slot];
  }

  build(core: WorldCore): void {
    const { bodies, contacts, joints } = core;
    const { words: awake, count } = bodies.awake;
    if (bodies.slotCount > this.roles.length) this.grow(bodies.slotCount);
    const { roles, parents, tiers } = this;
    this.bodyCount = count;
    tiers.begin(bodies.slotCount);
    for (let i = 0; i < count; i++) {
      const slot = awake[i];
      parents[slot] = slot;
      tiers.crowding[slot] = 0;
      if (bodies.type(slot) === DYNAMIC) roles[slot] = LOOSE;
      else if (isMoving(bodies, slot)) roles[slot] = MOVING_KINEMATIC;
    }
    const { words } = contacts;
    for (let at = 0, end = contacts.count * CONTACT_STRIDE; at < end; at += CONTACT_STRIDE) {
      const a = words[at + BODY_A];
      const b = words[at + BODY_B];
      this.link(core, a, b);
      if (roles[b] === HELD) tiers.addContact(core, a, b);
    }
    for (let i = 0; joints.count > 0 && i < count; i++) {
      if (roles[awake[i]] < LOOSE) continue;
      for (let half = joints.graph.first(awake[i]); half >= 0; half = joints.graph.next(half)) {
        this.link(core, awake[i], joints.graph.other(half));
      }
    }
    for (let i = 0; i < count; i++) {
      const slot = awake[i];
      if (roles[slot] < LOOSE) continue;
      parents[slot] = this.find(slot);
      tiers.add(core, slot, parents[slot]);
    }
    for (let i = 0; i < count; i++) {
      if (roles[awake[i]] >= LOOSE && parents[awake[i]] === awake[i]) tiers.choose(core, awake[i]);
    }
  }

  /** Ends the step: islands that have rested long enough, and kinematic bodies that have stopped, fall asleep. */
  sleep(core: WorldCore): void {
    const { bodies } = core;
    const { parents, isRestless, bodyCount } = this;
    const awake = bodies.awake.words;
    const motion = bodies.motion.data;
    for (let i = 0; i < bodyCount; i++) isRestless[awake[i]] = 0;
    for (let i = 0; i < bodyCount; i++) {
      const slot = awake[i];
      const rest = motion[slot * MOTION_STRIDE + REST_TIME];
      if (bodies.type(slot) === KINEMATIC ? rest === 0 : rest < TIME_TO_SLEEP) isRestless[parents[slot]] = 1;
      this.roles[slot] = AT_REST;
    }
    let anyFell = false;
    for (let i = 0; i < bodyCount; i++) {
      const slot = awake[i];
      const root = parents[slot];
      if (isRestless[root]) continue;
      if (!bodies.isAsleep(root)) fallAsleep(core, root, root);
      if (slot !== root) fallAsleep(core, slot, root);
      anyFell = true;
    }
    if (anyFell) putSleepersAway(core);
  }

  /** `a` is dynamic; `b` is anything, or NONE. */
  private link(core: WorldCore, a: number, b: number): void {
    const { roles } = this;
    const role = b === NONE ? AT_REST : roles[b];
    roles[a] = HELD;
    if (role === MOVING_KINEMATIC) core.bodies.motion.data[a * MOTION_STRIDE + REST_TIME] = 0;
    if (role < LOOSE) return;
    roles[b] = HELD;
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.parents[rootA] = this.parents[rootB] = Math.min(rootA, rootB);
  }

  private find(slot: number): number {
    const { parents } = this;
    let node = slot;
    while (parents[node] !== node) {
      parents[node] = parents[parents[node]];
      node = parents[node];
    }
    return node;
  }

  private grow(slotCount: number): void {
    this.roles = withRoom(this.roles, slotCount);
    this.parents = withRoom(this.parents, slotCount);
    this.isRestless = withRoom(this.isRestless, slotCount);
  }
}
