import {
  AWAKE,
  FAR,
  FIRST_SLEEPING_CONTACT,
  ISLAND_NEXT,
  MOTION_STRIDE,
  NEVER_AWAKE,
  NONE,
  POSE_LENGTH,
  PREVIOUS_POSE,
  REST_TIME,
  TRAVEL,
  VELOCITY,
} from '../storage/body-layout.js';
import { BODY_A, BODY_B, CONTACT_STRIDE, NEXT_SLEEPING } from '../storage/contact-layout.js';
import type { Table } from '../storage/table.js';
import type { WorldCore } from './world-core.js';

/** Wakes a body with its whole island, or restarts the wait of one that is awake. Static bodies ignore it. */
export function wake(core: WorldCore, slot: number): void {
  const { bodies } = core;
  const motion = bodies.motion.doubles;
  if (motion[slot * MOTION_STRIDE + ISLAND_NEXT] === NEVER_AWAKE) return;
  motion[slot * MOTION_STRIDE + REST_TIME] = 0;
  bodies.motion.touch(slot);
  for (let member = slot; bodies.isAsleep(member); ) {
    const row = member * MOTION_STRIDE;
    const next = motion[row + ISLAND_NEXT] | 0;
    motion[row + ISLAND_NEXT] = AWAKE;
    motion[row + REST_TIME] = 0;
    // Whatever it lay on may have changed while it slept.
    motion[row + TRAVEL] = FAR;
    bodies.motion.touch(member);
    bodies.awake.push(member);
    wakeContacts(core, member);
    member = next;
  }
}

/** Wakes a body and has its contacts found afresh. */
function disturb(core: WorldCore, slot: number): void {
  wake(core, slot);
  core.bodies.motion.doubles[slot * MOTION_STRIDE + TRAVEL] = FAR;
  core.bodies.motion.touch(slot);
}

/** Disturbs a body and its surroundings. */
export function disturbSurroundings(core: WorldCore, slot: number): void {
  disturb(core, slot);
  visitSurroundings(core, slot, disturbUnlessStatic);
}

/** Visits all that is near a body, and all that is joined to it. */
export function visitSurroundings(
  core: WorldCore,
  slot: number,
  visit: (core: WorldCore, other: number, isJoined?: boolean) => void,
): void {
  const { broadPhase, joints } = core;
  const count = broadPhase.near(slot);
  for (let i = 0; i < count; i++) visit(core, broadPhase.found[i]);
  for (let half = joints.graph.first(slot); half >= 0; half = joints.graph.next(half))
    if (joints.graph.other(half) !== NONE) visit(core, joints.graph.other(half), true);
}

/** Leaves a static body's page of the snapshot alone. `slot` may be NONE. */
export function disturbUnlessStatic(core: WorldCore, slot: number): void {
  if (slot === NONE || core.bodies.motion.doubles[slot * MOTION_STRIDE + ISLAND_NEXT] === NEVER_AWAKE) return;
  disturb(core, slot);
}

/** Wakes the sleepers that have a contact with a kinematic body, before it is put elsewhere. */
export function wakeLeaners(core: WorldCore, slot: number): void {
  const { bodies, broadPhase } = core;
  const { words } = core.contacts.ofSleepers;
  const count = broadPhase.near(slot);
  for (let i = 0; i < count; i++) {
    const other = broadPhase.found[i];
    let stored = bodies.motion.doubles[other * MOTION_STRIDE + FIRST_SLEEPING_CONTACT] | 0;
    while (stored !== NONE && words[stored * CONTACT_STRIDE + BODY_B] !== slot) {
      stored = words[stored * CONTACT_STRIDE + NEXT_SLEEPING];
    }
    if (stored !== NONE) wake(core, other);
  }
}

/** Ends a step: the islands that the solver found at rest fall asleep, unless something has stirred them since. */
export function putToSleep(core: WorldCore, drowsy: Table): void {
  const { words, count } = drowsy;
  const motion = core.bodies.motion.doubles;
  let anyFell = false;
  for (let first = 0, end = 0; first < count; first = ++end) {
    let rests = true;
    for (; words[end] !== NONE; end++) rests &&= motion[words[end] * MOTION_STRIDE + REST_TIME] > 0;
    for (let i = first; rests && i < end; i++) fallAsleep(core, words[i], words[first]);
    anyFell ||= rests;
  }
  if (anyFell) putSleepersAway(core);
}

/** Stills an awake body and adds it to the ring of `leader`, which is itself or already asleep. */
function fallAsleep(core: WorldCore, slot: number, leader: number): void {
  const motion = core.bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  motion.fill(0, row + VELOCITY, row + VELOCITY + 6);
  motion.copyWithin(row + PREVIOUS_POSE, row, row + POSE_LENGTH);
  motion[row + ISLAND_NEXT] = motion[leader * MOTION_STRIDE + ISLAND_NEXT];
  motion[leader * MOTION_STRIDE + ISLAND_NEXT] = slot;
  core.bodies.motion.touch(slot);
}

/** Takes the bodies that have just fallen asleep, and their contacts, out of what a step visits. */
function putSleepersAway(core: WorldCore): void {
  const { bodies, contacts } = core;
  const { awake } = bodies;
  let kept = 0;
  for (let i = 0; i < awake.count; i++) {
    if (!bodies.isAsleep(awake.words[i])) awake.words[kept++] = awake.words[i];
  }
  awake.count = kept;

  const motion = bodies.motion.doubles;
  const { words } = contacts;
  let end = 0;
  for (let at = 0; at < contacts.count * CONTACT_STRIDE; at += CONTACT_STRIDE) {
    const owner = words[at + BODY_A];
    if (!bodies.isAsleep(owner)) {
      if (end < at) words.copyWithin(end, at, at + CONTACT_STRIDE);
      end += CONTACT_STRIDE;
      continue;
    }
    const stored = contacts.ofSleepers.takeRow();
    const sleeping = contacts.ofSleepers.words;
    for (let i = 0; i < CONTACT_STRIDE; i++) sleeping[stored * CONTACT_STRIDE + i] = words[at + i];
    sleeping[stored * CONTACT_STRIDE + NEXT_SLEEPING] =
      motion[owner * MOTION_STRIDE + FIRST_SLEEPING_CONTACT];
    motion[owner * MOTION_STRIDE + FIRST_SLEEPING_CONTACT] = stored;
  }
  contacts.setCount(end / CONTACT_STRIDE);
}

function wakeContacts(core: WorldCore, slot: number): void {
  const { contacts } = core;
  const { words } = contacts.ofSleepers;
  const motion = core.bodies.motion.doubles;
  let stored = motion[slot * MOTION_STRIDE + FIRST_SLEEPING_CONTACT] | 0;
  motion[slot * MOTION_STRIDE + FIRST_SLEEPING_CONTACT] = NONE;
  while (stored !== NONE) {
    const at = contacts.append() * CONTACT_STRIDE;
    for (let i = 0; i < CONTACT_STRIDE; i++) contacts.words[at + i] = words[stored * CONTACT_STRIDE + i];
    contacts.ofSleepers.release(stored);
    stored = contacts.words[at + NEXT_SLEEPING];
    contacts.words[at + NEXT_SLEEPING] = 0;
  }
}
