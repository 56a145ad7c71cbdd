import { HEADING_STRIDE, HEADING_TRAVEL } from '../../geometry/broad-phase/tree-layout.js';
import { contacts as found, type Manifold } from '../../geometry/collision/manifold.js';
import {
  DYNAMIC,
  FRICTION,
  INNER_RADIUS,
  MOTION_STRIDE,
  NEXT_REMOVED,
  NONE,
  OUTER_RADIUS,
  PROPERTY_STRIDE,
  RESTITUTION,
  STATIC,
  TRAVEL,
} from '../../storage/body-layout.js';
import {
  BODY_A,
  BODY_B,
  COLOUR_SHIFT,
  COMBINED_FRICTION,
  COMBINED_RESTITUTION,
  CONTACT_STRIDE,
  NO_COLOUR,
  NORMAL,
  POINTS,
  POINTS_AND_COLOUR,
} from '../../storage/contact-layout.js';
import { withRoom } from '../../storage/growth.js';
import { wake } from '../sleep.js';
import type { WorldCore } from '../world-core.js';
import { blocks } from './filter.js';
import { PairCollider } from './pair-collider.js';
import { Seams } from './seams.js';
import { writeContact } from './write-contact.js';

/** A body keeps its contacts until it has travelled this far, in metres or in inner radii, whichever is less. */
const RECYCLE_DISTANCE = 0.005;
const RECYCLE_SHARE = 0.02;

/**
 * Brings the contact cache up to date. The solver keeps each contact's separations current, so only the
 * pairs with a body that has really moved are collided again.
 */
export class NarrowPhase {
  private hasMoved = new Uint8Array(0);
  private isVisited = new Uint8Array(0);
  /** The contacts that wait to be found again, listed under body A. Those left over are removed. */
  private firstStale = new Int32Array(0);
  private nextStale = new Int32Array(0);
  private isStale = new Uint8Array(0);
  private bodiesSeen = 0;
  private contactsSeen = 0;
  private readonly collider = new PairCollider();
  private readonly seams = new Seams();

  run(core: WorldCore): void {
    const { bodies, contacts } = core;
    const { awake } = bodies;
    this.hasMoved = withRoom(this.hasMoved, bodies.slotCount);
    this.isVisited = withRoom(this.isVisited, bodies.slotCount);
    this.firstStale = withRoom(this.firstStale, bodies.slotCount, NONE);
    this.bodiesSeen = this.contactsSeen = 0;
    this.markRemoved(core, 1);
    this.catchUp(core);
    // The list grows as bodies are woken.
    for (let i = 0; i < awake.count; i++) {
      if (this.hasMoved[awake.words[i]]) this.visit(core, awake.words[i]);
    }

    const { hasMoved, isVisited, firstStale, isStale } = this;
    for (let contact = contacts.count - 1; contact >= 0; contact--) {
      firstStale[contacts.words[contact * CONTACT_STRIDE + BODY_A]] = NONE;
      if (isStale[contact]) contacts.remove(contact);
    }
    for (let i = 0; i < awake.count; i++) hasMoved[awake.words[i]] = isVisited[awake.words[i]] = 0;
    this.markRemoved(core, 0);
  }

  private markRemoved({ bodies }: WorldCore, value: number): void {
    const properties = bodies.properties.data;
    for (
      let slot = bodies.firstRemoved;
      slot !== NONE;
      slot = properties[slot * PROPERTY_STRIDE + NEXT_REMOVED] | 0
    ) {
      this.hasMoved[slot] = value;
    }
  }

  /** Takes in the awake bodies and the contacts that it has not yet seen in this step. */
  private catchUp(core: WorldCore): void {
    const { bodies, contacts } = core;
    const { awake } = bodies;
    const { headings } = core.broadPhase;
    const motion = bodies.motion.data;
    const properties = bodies.properties.data;
    this.reserve(contacts.count);
    const { hasMoved, firstStale, nextStale, isStale } = this;
    for (let i = this.bodiesSeen; i < awake.count; i++) {
      const slot = awake.words[i];
      const tolerance = Math.min(
        RECYCLE_DISTANCE,
        RECYCLE_SHARE * properties[slot * PROPERTY_STRIDE + INNER_RADIUS],
      );
      if (
        motion[slot * MOTION_STRIDE + TRAVEL] + headings[slot * HEADING_STRIDE + HEADING_TRAVEL] <=
        tolerance
      )
        continue;
      motion[slot * MOTION_STRIDE + TRAVEL] = 0;
      hasMoved[slot] = 1;
    }
    const { words } = contacts;
    for (let contact = this.contactsSeen; contact < contacts.count; contact++) {
      const a = words[contact * CONTACT_STRIDE + BODY_A];
      isStale[contact] = hasMoved[a] | hasMoved[words[contact * CONTACT_STRIDE + BODY_B]];
      if (!isStale[contact]) continue;
      nextStale[contact] = firstStale[a];
      firstStale[a] = contact;
    }
    this.bodiesSeen = awake.count;
    this.contactsSeen = contacts.count;
  }

  private visit(core: WorldCore, slot: number): void {
    const { bodies, broadPhase } = core;
    const { isVisited, seams } = this;
    const properties = bodies.properties.data;
    const isDynamic = bodies.type(slot) === DYNAMIC;
    const radius = properties[slot * PROPERTY_STRIDE + OUTER_RADIUS];
    isVisited[slot] = 1;
    seams.count = 0;
    const count = broadPhase.near(slot, isVisited);
    for (let i = 0; i < count; i++) {
      const other = broadPhase.found[i];
      if (bodies.type(other) !== DYNAMIC) {
        if (isDynamic) this.refresh(core, slot, other);
        continue;
      }
      // Arms are float32 and run from A, so A is the smaller.
      const otherRadius = properties[other * PROPERTY_STRIDE + OUTER_RADIUS];
      const isFirst = isDynamic && (radius < otherRadius || (radius === otherRadius && slot < other));
      this.refresh(core, isFirst ? slot : other, isFirst ? other : slot);
    }
    for (let i = 0; i < seams.count; i++) {
      const ghost = seams.ghost(i);
      if (ghost >= 0) this.isStale[ghost] = 1;
    }
  }

  private refresh(core: WorldCore, a: number, b: number): void {
    if (!blocks(core, a, b)) return;
    const count = this.collider.collide(core, a, b);
    if (count === 0) return;
    const { bodies, contacts } = core;
    const still = this.hasMoved[a] ? b : a;
    if (!this.hasMoved[still] && bodies.type(still) === DYNAMIC && bodies.isAsleep(still)) {
      wake(core, still);
      this.catchUp(core);
    }
    const properties = bodies.properties.data;
    const rowA = a * PROPERTY_STRIDE;
    const rowB = b * PROPERTY_STRIDE;
    const { convex } = bodies.shapes[a];
    const mayMeetSeams = convex !== null && convex.radius > 0 && bodies.type(b) === STATIC;
    for (let i = 0; i < count; i++) {
      const manifold = found.manifolds[i];
      const contact = this.claim(core, a, b, count > 1 ? manifold : null);
      writeContact(contacts, contact, manifold, this.collider.centres);
      const at = contact * CONTACT_STRIDE;
      contacts.floats[at + COMBINED_FRICTION] = Math.sqrt(
        properties[rowA + FRICTION] * properties[rowB + FRICTION],
      );
      contacts.floats[at + COMBINED_RESTITUTION] = Math.max(
        properties[rowA + RESTITUTION],
        properties[rowB + RESTITUTION],
      );
      if (mayMeetSeams) this.seams.add(contact, manifold);
    }
  }

  /** A stale contact of the pair, the most like `manifold` if there is one to match, or else a new contact. */
  private claim(core: WorldCore, a: number, b: number, manifold: Manifold | null): number {
    const { contacts } = core;
    const { words, floats } = contacts;
    const { centres } = this.collider;
    const radius = core.bodies.properties.data[a * PROPERTY_STRIDE + OUTER_RADIUS];
    let best = NONE;
    let bestLikeness = -Infinity;
    for (let contact = this.firstStale[a]; contact !== NONE; contact = this.nextStale[contact]) {
      const at = contact * CONTACT_STRIDE;
      if (words[at + BODY_B] !== b || !this.isStale[contact]) continue;
      if (manifold === null) {
        best = contact;
        break;
      }
      let distance = 0;
      for (let i = 0; i < 3; i++)
        distance += Math.abs(manifold.points[i] - centres[i] - floats[at + POINTS + i]);
      const alignment =
        manifold.normalX * floats[at + NORMAL] +
        manifold.normalY * floats[at + NORMAL + 1] +
        manifold.normalZ * floats[at + NORMAL + 2];
      const likeness = alignment - (0.05 * distance) / radius;
      if (likeness <= bestLikeness) continue;
      best = contact;
      bestLikeness = likeness;
    }
    if (best === NONE) {
      best = contacts.append();
      this.reserve(contacts.count);
      this.contactsSeen = contacts.count;
      const at = best * CONTACT_STRIDE;
      contacts.words[at + BODY_A] = a;
      contacts.words[at + BODY_B] = b;
      contacts.words[at + POINTS_AND_COLOUR] = NO_COLOUR << COLOUR_SHIFT;
    }
    this.isStale[best] = 0;
    return best;
  }

  private reserve(contactCount: number): void {
    this.nextStale = withRoom(this.nextStale, contactCount);
    this.isStale = withRoom(this.isStale, contactCount);
  }
}
