import type { WorldCore } from '../../dynamics/world-core.js';
import {
  AWAKE,
  DYNAMIC,
  FIRST_SLEEPING_CONTACT,
  ISLAND_NEXT,
  MOTION_STRIDE,
  NEVER_AWAKE,
  NONE,
  PREVIOUS_POSE,
  REMOVED,
  ROTATION,
  STATIC,
} from '../../storage/body-layout.js';
import {
  BODY_A,
  BODY_B,
  COLOUR_SHIFT,
  CONTACT_STRIDE,
  MAX_POINTS,
  NEXT_SLEEPING,
  NO_COLOUR,
  POINT_COUNT_MASK,
  POINTS_AND_COLOUR,
} from '../../storage/contact-layout.js';
import { HALF_PREVIOUS, HALF_STRIDE } from '../../storage/joint-layout.js';
import type { PagedTable } from '../../storage/paged-table.js';
import type { PairGraph } from '../../storage/pair-graph.js';
import { insist, insistOnRotation, MAX_SAVED } from '../../storage/untrusted.js';

// The kernel follows every index and link without a check, in a memory that all worlds share. These are the rules that
// it relies on. Any other number in a cache may be wrong, and then only its own world goes wrong.

const FREE_ROWS = 'the cache has damaged free lists';
const CONTACTS = 'the cache has damaged contacts';
const SLEEPERS = 'the cache has damaged islands';
const PAIRS = 'the cache has damaged pairs';

/** The rows of a table that are on neither free list, which must be sound. */
export function rowsInUse(table: PagedTable<unknown>): Int32Array {
  const { words, rowWords, rowCount } = table;
  const isFree = new Uint8Array(rowCount);
  for (const first of table.firstFree) {
    for (let row = first; row !== NONE; row = words[row * rowWords]) {
      insist(isFree[row] === 0, FREE_ROWS);
      isFree[row] = 1;
      let bits = 0;
      for (let i = 1; i < rowWords; i++) bits |= words[row * rowWords + i];
      insist(bits === 0, FREE_ROWS);
    }
  }
  const rows = new Int32Array(rowCount);
  let count = 0;
  for (let row = 0; row < rowCount; row++) if (!isFree[row]) rows[count++] = row;
  return rows.subarray(0, count);
}

export function checkCache(core: WorldCore): void {
  const { bodies, joints } = core;
  const rings = findRings(core);
  const isAlive = (slot: number): boolean => isOccupied(core, slot) && bodies.type(slot) !== REMOVED;
  // Dynamic bodies that touch or are joined wake and sleep together.
  const sleepAlike = (a: number, b: number): boolean =>
    bodies.type(a) !== DYNAMIC || bodies.type(b) !== DYNAMIC || rings[a] === rings[b];
  checkGraph(joints.graph, (a, b) => isAlive(a) && (b === NONE || (isAlive(b) && sleepAlike(a, b))));
  checkGraph(core.exemptions, (a, b) => isAlive(a) && isAlive(b));
  checkGraph(core.touches, (a, b) => isOccupied(core, a) && isOccupied(core, b));

  const { words, floats, count } = core.contacts;
  for (let at = 0; at < count * CONTACT_STRIDE; at += CONTACT_STRIDE) {
    const a = words[at + BODY_A];
    checkContact(core, words, floats, at);
    insist(!isAlive(a) || (bodies.type(a) === DYNAMIC && rings[a] === NONE), CONTACTS);
    insist(sleepAlike(a, words[at + BODY_B]), CONTACTS);
  }
  checkSleepingContacts(
    core,
    (a, b) => bodies.type(a) === DYNAMIC && rings[a] !== NONE && isAlive(b) && sleepAlike(a, b),
  );
}

function isOccupied({ bodies }: WorldCore, slot: number): boolean {
  return bodies.properties.items[slot] !== undefined;
}

/** Checks the awake list and the rings of sleeping islands. Returns for each slot its ring's first, or NONE. */
function findRings(core: WorldCore): Int32Array {
  const { bodies } = core;
  const motion = bodies.motion.doubles;
  const isListed = new Uint8Array(bodies.slotCount);
  for (const slot of bodies.awake.words.subarray(0, bodies.awake.count)) {
    insist(isOccupied(core, slot) && bodies.type(slot) !== STATIC && !isListed[slot], SLEEPERS);
    isListed[slot] = 1;
  }
  const rings = new Int32Array(bodies.slotCount).fill(NONE);
  for (let slot = 0; slot < bodies.slotCount; slot++) {
    if (!isOccupied(core, slot)) continue;
    const next = motion[slot * MOTION_STRIDE + ISLAND_NEXT];
    insistOnRotation('a previous rotation', motion, slot * MOTION_STRIDE + PREVIOUS_POSE + ROTATION);
    if (bodies.type(slot) <= STATIC) insist(next === NEVER_AWAKE, SLEEPERS);
    else if (isListed[slot]) insist(next === AWAKE, SLEEPERS);
    else if (rings[slot] === NONE) {
      let member = slot;
      do {
        const isSleeper = rings[member] === NONE && !isListed[member] && bodies.type(member) > STATIC;
        insist(isSleeper, SLEEPERS);
        rings[member] = slot;
        member = motion[member * MOTION_STRIDE + ISLAND_NEXT];
      } while (member !== slot);
    }
  }
  return rings;
}

/** Each edge in use must be in the lists of its bodies, once, and nothing else. */
function checkGraph(graph: PairGraph, isSound: (a: number, b: number) => boolean): void {
  const { edges, heads } = graph;
  const isAwaited = new Uint8Array(2 * edges.rowCount);
  for (const edge of rowsInUse(edges)) {
    const [a, b] = [graph.other(2 * edge + 1), graph.other(2 * edge)];
    insist(a !== b && isSound(a, b), PAIRS);
    isAwaited[2 * edge] = 1;
    isAwaited[2 * edge + 1] = b === NONE ? 0 : 1;
  }
  insist(
    heads.firstFree.every((row) => row === NONE),
    PAIRS,
  );
  for (let slot = 0; slot < heads.rowCount; slot++) {
    for (
      let half = graph.first(slot), previous = NONE;
      half !== NONE;
      previous = half, half = graph.next(half)
    ) {
      const isLinked =
        graph.other(half ^ 1) === slot && edges.words[half * HALF_STRIDE + HALF_PREVIOUS] === previous;
      insist(isAwaited[half] === 1 && isLinked, PAIRS);
      isAwaited[half] = 0;
    }
  }
  insist(!isAwaited.includes(1), PAIRS);
}

function checkSleepingContacts(core: WorldCore, isSound: (a: number, b: number) => boolean): void {
  const { bodies } = core;
  const sleeping = core.contacts.ofSleepers;
  const { words, floats } = sleeping.storage;
  const isAwaited = new Uint8Array(sleeping.rowCount);
  for (const row of rowsInUse(sleeping)) isAwaited[row] = 1;
  for (let slot = 0; slot < bodies.slotCount; slot++) {
    if (!isOccupied(core, slot)) continue;
    const first = bodies.motion.doubles[slot * MOTION_STRIDE + FIRST_SLEEPING_CONTACT];
    for (let row = first; row !== NONE; row = words[row * CONTACT_STRIDE + NEXT_SLEEPING]) {
      const at = row * CONTACT_STRIDE;
      insist(isAwaited[row] === 1 && words[at + BODY_A] === slot, CONTACTS);
      checkContact(core, words, floats, at, NEXT_SLEEPING);
      insist(isSound(slot, words[at + BODY_B]), CONTACTS);
      isAwaited[row] = 0;
    }
  }
  insist(!isAwaited.includes(1), CONTACTS);
}

/** Small integers pass as floats too, so only the word that is a `link` is let off. */
function checkContact(
  core: WorldCore,
  words: Int32Array,
  floats: Float32Array,
  at: number,
  link = NONE,
): void {
  const [a, b] = [words[at + BODY_A], words[at + BODY_B]];
  const points = words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK;
  let isSound =
    points >= 1 && points <= MAX_POINTS && words[at + POINTS_AND_COLOUR] >>> COLOUR_SHIFT <= NO_COLOUR;
  for (let i = 0; i < CONTACT_STRIDE; i++) isSound &&= Math.abs(floats[at + i]) <= MAX_SAVED || i === link;
  insist(isSound && a !== b && isOccupied(core, a) && isOccupied(core, b), CONTACTS);
}
