import { DYNAMIC, NONE } from '../../storage/body-layout.js';
import {
  BODY_A,
  BODY_B,
  COLOUR_COUNT,
  COLOUR_SHIFT,
  CONTACT_STRIDE,
  MAX_POINTS,
  NO_COLOUR,
  POINT_COUNT_MASK,
  POINTS_AND_COLOUR,
} from '../../storage/contact-layout.js';
import { withRoom } from '../../storage/growth.js';
import type { WorldCore } from '../world-core.js';
import type { Groups } from './groups.js';
import {
  BATCH_COUNT,
  BLANK_CONTACT,
  BODIES_ADDRESS,
  CONTACTS_START,
  LANE_BODY_A,
  LANE_BODY_B,
  LANE_CONTACT,
  LANES,
  SCHEDULE_ADDRESS,
  SCHEDULE_STRIDE,
} from './solver-layout.js';

const ALL_COLOURS = (1 << COLOUR_COUNT) - 1;

/** Deals contacts into batches of four that share no dynamic body, by colouring the contact graph. */
export class Schedule {
  /** The most batches that any group can need. */
  batchLimit = 0;
  /** For each body, a bit for each colour that it has. */
  private coloursOf = new Int32Array(0);
  /** The next lane for each colour and number of points. */
  private readonly cursors = new Int32Array((COLOUR_COUNT + 1) * MAX_POINTS);

  /** Colours new contacts. The others keep theirs, since a changing order of solving makes stacks shiver. */
  colour({ bodies, contacts }: WorldCore): void {
    this.coloursOf = withRoom(this.coloursOf, bodies.slotCount);
    const { coloursOf } = this;
    const { words } = contacts;
    const end = contacts.count * CONTACT_STRIDE;
    for (let i = 0; i < bodies.awake.count; i++) coloursOf[bodies.awake.words[i]] = 0;
    let uncoloured = 0;
    for (let at = 0; at < end; at += CONTACT_STRIDE) {
      const colour = words[at + POINTS_AND_COLOUR] >> COLOUR_SHIFT;
      if (colour === NO_COLOUR) uncoloured++;
      coloursOf[words[at + BODY_A]] |= 1 << colour;
      coloursOf[words[at + BODY_B]] |= 1 << colour;
    }
    let alone = 0;
    for (let at = 0; uncoloured > 0; at += CONTACT_STRIDE) {
      if (words[at + POINTS_AND_COLOUR] >> COLOUR_SHIFT !== NO_COLOUR) continue;
      uncoloured--;
      const a = words[at + BODY_A];
      const b = words[at + BODY_B];
      const isShared = bodies.type(b) === DYNAMIC;
      const free = ALL_COLOURS & ~(coloursOf[a] | (isShared ? coloursOf[b] : 0));
      if (free === 0) {
        alone++;
        continue;
      }
      // What is solved last is met best, and that should be the ground.
      const colour = 31 - Math.clz32(isShared ? free & -free : free);
      words[at + POINTS_AND_COLOUR] =
        (words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK) | (colour << COLOUR_SHIFT);
      coloursOf[a] |= 1 << colour;
      coloursOf[b] |= 1 << colour;
    }
    this.batchLimit = Math.ceil(contacts.count / LANES) + COLOUR_COUNT + alone;
  }

  /** Writes the schedule of one group. `rowOffsets` gives each slot's row, in bytes from the first. */
  write(
    { contacts }: WorldCore,
    memory: Int32Array,
    rowOffsets: Int32Array,
    groups: Groups,
    group: number,
  ): void {
    const { cursors } = this;
    const { words } = contacts;
    const { nextContact } = groups;
    const first = groups.firstContact.values[group];
    const start = memory[SCHEDULE_ADDRESS] >> 2;
    const firstRow = memory[BODIES_ADDRESS];
    let colours = 0;
    for (let contact = first; contact !== NONE; contact = nextContact[contact]) {
      const at = contact * CONTACT_STRIDE;
      const packed = words[at + POINTS_AND_COLOUR];
      const bit = 1 << (packed >> COLOUR_SHIFT);
      if ((colours & bit) === 0)
        for (let i = 0; i < MAX_POINTS; i++) cursors[(packed >> COLOUR_SHIFT) * MAX_POINTS + i] = 0;
      colours |= bit;
      cursors[bucketOf(packed)]++;
    }

    // Contacts with as many points go together, as a batch pays for its fullest lane.
    let lanes = 0;
    for (; colours !== 0; colours &= colours - 1) {
      const colour = 31 - Math.clz32(colours & -colours);
      for (let bucket = colour * MAX_POINTS; bucket < (colour + 1) * MAX_POINTS; bucket++) {
        const size = cursors[bucket] * (colour === NO_COLOUR ? LANES : 1);
        cursors[bucket] = lanes;
        lanes += size;
      }
      for (; lanes % LANES !== 0; lanes++) blankLane(memory, start, lanes);
    }
    memory[BATCH_COUNT] = lanes / LANES;

    for (let contact = first; contact !== NONE; contact = nextContact[contact]) {
      const at = contact * CONTACT_STRIDE;
      const a = words[at + BODY_A];
      const packed = words[at + POINTS_AND_COLOUR];
      const bucket = bucketOf(packed);
      const to = laneAt(start, cursors[bucket]++);
      memory[to + LANE_CONTACT] = 4 * (CONTACTS_START + at);
      memory[to + LANE_BODY_A] = firstRow + rowOffsets[a];
      memory[to + LANE_BODY_B] = firstRow + rowOffsets[words[at + BODY_B]];
      if (packed >> COLOUR_SHIFT !== NO_COLOUR) continue;
      for (let i = 1; i < LANES; i++) blankLane(memory, start, cursors[bucket]++);
    }
  }
}

/** Within a colour the fullest come first, so a batch's first lane has its most points. */
function bucketOf(pointsAndColour: number): number {
  return ((pointsAndColour >> COLOUR_SHIFT) + 1) * MAX_POINTS - (pointsAndColour & POINT_COUNT_MASK);
}

function laneAt(start: number, lane: number): number {
  return start + (lane >> 2) * SCHEDULE_STRIDE + (lane & 3);
}

function blankLane(memory: Int32Array, start: number, lane: number): void {
  const to = laneAt(start, lane);
  memory[to + LANE_CONTACT] = 4 * BLANK_CONTACT;
  memory[to + LANE_BODY_A] = memory[to + LANE_BODY_B] = memory[BODIES_ADDRESS];
}
