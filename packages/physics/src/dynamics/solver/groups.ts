import { DYNAMIC, NONE } from '../../storage/body-layout.js';
import { BODY_A, CONTACT_STRIDE } from '../../storage/contact-layout.js';
import { withRoom } from '../../storage/growth.js';
import { IntList } from '../../storage/int-list.js';
import { isMoving } from '../kinematic.js';
import type { WorldCore } from '../world-core.js';
import type { Islands } from './islands.js';
import { TIER_COUNT } from './tiers.js';

/** A group takes no more islands once it has this many bodies, so that its substeps run in the processor's cache. */
const FULL = 256;

/** Packs whole islands of one tier into groups, which are solved one after another. */
export class Groups {
  /** The tier of each group. */
  readonly tiers = new IntList();
  /** Each group's list of bodies, by slot, and of contacts. Both end in NONE. */
  readonly firstBody = new IntList();
  readonly firstContact = new IntList();
  nextBody = new Int32Array(0);
  nextContact = new Int32Array(0);
  /** The moving kinematic bodies, which any group may touch. */
  readonly kinematic = new IntList();
  private groupOf = new Int32Array(0);
  /** For each tier, the group that is being filled and the bodies in it so far. */
  private readonly open = new Int32Array(TIER_COUNT);
  private readonly sizes = new Int32Array(TIER_COUNT);

  build({ bodies, contacts }: WorldCore, islands: Islands): void {
    this.groupOf = withRoom(this.groupOf, bodies.slotCount);
    this.nextBody = withRoom(this.nextBody, bodies.slotCount);
    this.nextContact = withRoom(this.nextContact, contacts.count);
    const { tiers, firstBody, firstContact, nextBody, nextContact, kinematic, groupOf, open, sizes } = this;
    const { words: awake, count } = bodies.awake;
    tiers.count = firstBody.count = firstContact.count = kinematic.count = 0;
    for (let tier = 0; tier < TIER_COUNT; tier++) sizes[tier] = FULL;
    for (let i = 0; i < count; i++) {
      const slot = awake[i];
      if (bodies.type(slot) !== DYNAMIC) {
        if (isMoving(bodies, slot)) kinematic.push(slot);
      } else if (islands.rootOf(slot) === slot) {
        const tier = islands.tiers.ofRoot[slot];
        if (sizes[tier] >= FULL) {
          open[tier] = tiers.count;
          sizes[tier] = 0;
          tiers.push(tier);
          firstBody.push(NONE);
          firstContact.push(NONE);
        }
        groupOf[slot] = open[tier];
        sizes[tier] += islands.tiers.sizeOfRoot[slot];
      }
    }
    // Backwards, so that the lists run forwards.
    for (let i = count - 1; i >= 0; i--) {
      const slot = awake[i];
      if (bodies.type(slot) !== DYNAMIC) continue;
      const group = groupOf[islands.rootOf(slot)];
      groupOf[slot] = group;
      nextBody[slot] = firstBody.values[group];
      firstBody.values[group] = slot;
    }
    for (let contact = contacts.count - 1; contact >= 0; contact--) {
      const group = groupOf[contacts.words[contact * CONTACT_STRIDE + BODY_A]];
      nextContact[contact] = firstContact.values[group];
      firstContact.values[group] = contact;
    }
  }
}
