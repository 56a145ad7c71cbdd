// Brings the contacts up to date. The solver keeps each one's separations current, so only the pairs with a body that
// has really moved are collided again. Pairs and contacts are both in order, so one pass matches them.
import { BOX, CYLINDER, HULL } from '../../src/shapes/shape-layout';
import {
  CHARACTER,
  DYNAMIC,
  FLAGS,
  INNER_RADIUS,
  ISLAND_NEXT,
  NONE,
  OUTER_RADIUS,
  SENSOR,
  STATIC,
  TRAVEL,
  TYPE,
} from '../../src/storage/body-layout';
import { BODY_A, BODY_B, CONTACT_MARGIN, MAX_POINTS, NORMAL } from '../../src/storage/contact-layout';
import { AWAKE_TABLE, CONTACT_TABLE, FOUND_TABLE, PAIR_TABLE } from '../../src/storage/memory-layout';
import { blocks } from '../broad-phase/filter';
import { FIRST_PAIR, listPairs } from '../broad-phase/pairs';
import { MOVED, predict, proxyOf } from '../broad-phase/proxy';
import { Collision, collide } from '../geometry/collide';
import { extrapolate, Manifold } from '../geometry/manifold';
import { MAX_CORNERS, SLOW_TRAVEL } from '../geometry/patch';
import { Shape } from '../shapes/shape';
import { firstHalf } from '../storage/joint-graph';
import { KEYED_BYTES, List, sortByKey } from '../storage/list';
import { mark, release, temporary } from '../storage/memory';
import { isTwirling } from '../storage/twirling';
import { clamp, Vector } from '../storage/vector';
import { cell, lastTier, SUBSTEP_RATE, setCell, substepsAt, Table, World, wholeCell } from '../storage/world';
import { blankContact, CONTACT_BYTES, Contact, contactsOf, likeness, writeContact } from './contact';
import { collideInConvoy } from './convoys';
import { isRunning } from './curves';
import { isHiddenWall } from './ramps';
import { addSeam, isGhost, SEAM_BYTES, Seam } from './seams';
import { foreseeShoves, LEAST_SHOVE } from './shoves';
import {
  SLIGHT_SWEEP,
  sliceForBat,
  sliceForCharacter,
  sliceForShot,
  sliceForStray,
  sweepBetween,
} from './slices';

/** A body keeps its contacts until it has travelled this far, in metres or in inner radii, whichever is less. */
const RECYCLE_DISTANCE = 0.005;
const RECYCLE_SHARE = 0.02;
/** But not before it has settled on them, by this many metres, or a thin body would twitch from one set to the next. */
const SETTLING = 5e-4;
/** At 1, rocking would keep all its energy, and any error would make it grow. */
const FRESH_SUBSTEPS = 0.75;
/**
 * Three coins that are spawned inside each other can each push the next one up, and friction would hold them so for ever.
 * Loose bodies have none while they overlap by more than this many metres, and by more than an inner radius.
 */
const INTERLOCKED = 0.001;

/**
 * Takes in the awake bodies from `first` on. It lists the sleepers that they touch in the FOUND table and returns how
 * many: wake those, and call it again for them. Once all is found, it returns NONE.
 */
export function findContacts(world: World, first: i32, mayShove: bool): i32 {
  const top = mark();
  const awake = world.table(AWAKE_TABLE);
  for (let i = first; i < awake.count; i++) lookAhead(world, awake.at(i));
  listPairs(world);
  world.table(FOUND_TABLE).count = 0;

  const contacts = world.table(CONTACT_TABLE);
  let old = copyInOrder(contacts);
  const oldEnd = old + contacts.count * CONTACT_BYTES;
  contacts.count = 0;
  const collision = Collision.local(CONTACT_MARGIN);
  const seams = List.empty();
  const pairs = world.table(PAIR_TABLE);
  for (let at = pairs.address + FIRST_PAIR, end = at + (pairs.count << 3); at <= end; at += 8) {
    const key = at < end ? load<u64>(at) : u64.MAX_VALUE;
    if (at < end && !needsColliding(world, <i32>(key >> 32), <i32>key)) continue;
    for (; old < oldEnd && changetype<Contact>(old).key < key; old += CONTACT_BYTES)
      keepIfStill(world, changetype<Contact>(old));
    const own = old;
    while (old < oldEnd && changetype<Contact>(old).key === key) old += CONTACT_BYTES;
    if (at < end) refresh(world, <i32>(key >> 32), <i32>key, own, old, collision, seams);
  }
  dropGhostSeams(contacts, seams);
  for (let i = 0; i < awake.count; i++) proxyOf(world, awake.at(i)).hasMoved = 0;
  for (let at = seams.address; at < seams.end; at += SEAM_BYTES) changetype<Seam>(at).owner.lastSeam = 0;
  release(top);
  const sleepers = world.table(FOUND_TABLE).count;
  return (mayShove && collision.hasMetFast && foreseeShoves(world)) || sleepers > 0 ? sleepers : NONE;
}

function lookAhead(world: World, slot: i32): void {
  const proxy = proxyOf(world, slot);
  const motion = world.motion(slot);
  predict(world, slot, proxy);
  proxy.figure.isRunning = isRunning(world, slot, proxy.figure);
  const travel = cell(motion, TRAVEL) + proxy.figure.shift.length() + proxy.figure.swing;
  proxy.hasMoved = travel > toleranceOf(world, slot) ? MOVED : 0;
  if (proxy.hasMoved) setCell(motion, TRAVEL, 0);
}

/** @noinline */
function toleranceOf(world: World, slot: i32): f64 {
  return clamp(RECYCLE_SHARE * cell(world.properties(slot), INNER_RADIUS), SETTLING, RECYCLE_DISTANCE);
}

function needsColliding(world: World, a: i32, b: i32): bool {
  const first = proxyOf(world, a);
  const second = proxyOf(world, b);
  return ((first.hasMoved | second.hasMoved) & -(<i32>first.meets(second.low, second.high))) !== 0;
}

/** Woken contacts come back at the end, out of order. */
function copyInOrder(contacts: Table): usize {
  const bytes = contacts.count * CONTACT_BYTES;
  const copy = temporary(bytes);
  let isInOrder = true;
  for (let at = contacts.address + CONTACT_BYTES; at < contacts.address + bytes; at += CONTACT_BYTES) {
    if (changetype<Contact>(at).key < changetype<Contact>(at - CONTACT_BYTES).key) isInOrder = false;
  }
  if (isInOrder) {
    memory.copy(copy, contacts.address, bytes);
    return copy;
  }
  const keys = temporary(contacts.count * KEYED_BYTES);
  for (let i = 0; i < contacts.count; i++) {
    const contact = changetype<Contact>(contacts.address + i * CONTACT_BYTES);
    store<u64>(keys + i * KEYED_BYTES, contact.key);
    store<Contact>(keys + i * KEYED_BYTES, contact, 8);
  }
  const sorted = sortByKey(keys, contacts.count * KEYED_BYTES);
  for (let i = 0; i < contacts.count; i++) {
    changetype<Contact>(copy + i * CONTACT_BYTES).copy(load<Contact>(sorted + i * KEYED_BYTES, 8));
  }
  return copy;
}

/** @noinline */
function appendContact(world: World): Contact {
  const contacts = world.table(CONTACT_TABLE);
  contacts.reserve((contacts.count + 1) * CONTACT_BYTES);
  return changetype<Contact>(contacts.address + contacts.count++ * CONTACT_BYTES);
}

function keepIfStill(world: World, contact: Contact): void {
  const hasMoved =
    proxyOf(world, contact.word(BODY_A)).hasMoved | proxyOf(world, contact.word(BODY_B)).hasMoved;
  if (!(hasMoved & MOVED)) appendContact(world).copy(contact);
}

/** Replaces the contacts of a pair, which run from `old` to `oldEnd`. */
function refresh(
  world: World,
  low: i32,
  high: i32,
  old: usize,
  oldEnd: usize,
  collision: Collision,
  seams: List,
): void {
  // Arms are float32 and run from A, so of two dynamic bodies A is the smaller.
  const isLowDynamic = wholeCell(world.properties(low), TYPE) === DYNAMIC;
  const isHighDynamic = wholeCell(world.properties(high), TYPE) === DYNAMIC;
  const flags = wholeCell(world.properties(low), FLAGS);
  if (((flags ^ wholeCell(world.properties(high), FLAGS)) & (CHARACTER | SENSOR)) === CHARACTER)
    sliceForCharacter(world, flags & CHARACTER ? low : high, flags & CHARACTER ? high : low);
  if (!isLowDynamic && !isHighDynamic) return;
  const isLowSmaller =
    cell(world.properties(low), OUTER_RADIUS) <= cell(world.properties(high), OUTER_RADIUS);
  const a = select(low, high, <i32>isLowDynamic & (<i32>!isHighDynamic | <i32>isLowSmaller));
  const b = a ^ low ^ high;
  if (!blocks(world, a, b)) return;

  const proxy = proxyOf(world, a);
  const isStatic = wholeCell(world.properties(b), TYPE) === STATIC;
  // A shove does not change how a body meets what shoves it.
  if (!isStatic && old < oldEnd && !((proxy.hasMoved | proxyOf(world, b).hasMoved) & MOVED)) {
    for (; old < oldEnd; old += CONTACT_BYTES) appendContact(world).copy(changetype<Contact>(old));
    return;
  }
  const figureA = proxy.figure;
  const figureB = proxyOf(world, b).figure;
  const last = changetype<Contact>(old);
  if (old < oldEnd && last.word(BODY_A) !== a) oldEnd = old;
  const sweep = sweepBetween(proxy, proxyOf(world, b));
  collision.hasBat = sweep > SLIGHT_SWEEP;
  collision.margin = CONTACT_MARGIN;
  // Joints can swing a limb any way within a step, and what has gone through a surface is hard to bring back.
  if (figureB.shape.hasSurface && firstHalf(world, a) >= 0)
    collision.margin += figureA.shift.length() + figureA.swing;
  collision.mayGraze = !(isLowDynamic && isHighDynamic);
  collision.lastDepth = old < oldEnd ? max<f32>(-last.separation(), 0) : -1;
  if (old < oldEnd) collision.guess.fromLanes(last.quad(NORMAL));
  const travel =
    Vector.local().difference(figureA.shift, figureB.shift).length() + figureA.swing + figureB.swing;
  collision.room = travel < SLOW_TRAVEL ? MAX_CORNERS : MAX_POINTS;
  // One loose, flat-sided body cannot rock on another, and the solver itself follows a top.
  const mayRock = collision.mayGraze || !isFlatSided(figureA.shape) || !isFlatSided(figureB.shape);
  collision.life =
    mayRock && figureA.swing + figureB.swing > 0 && !isTwirling(world, a) ? lifeOf(world, a, travel) : 0;
  const count = collide(figureA, figureB, collision) || collideInConvoy(figureA, figureB, collision);
  if (collision.hasBat) sliceForBat(world, a, proxy, proxyOf(world, b), sweep, count > 0 && !isStatic);
  const strayer = proxy.stray > proxyOf(world, b).stray ? a : b;
  if (proxyOf(world, strayer).stray > 0) sliceForStray(world, strayer);
  if (count === 0) return;
  if (travel > LEAST_SHOVE) collision.hasMetFast = true;
  const still = proxy.hasMoved ? b : a;
  if (cell(world.motion(still), ISLAND_NEXT) >= 0 && wholeCell(world.properties(still), TYPE) === DYNAMIC) {
    world.table(FOUND_TABLE).push(still);
    return;
  }

  const isInterlocked =
    !collision.mayGraze && collision.lastDepth > Math.max(INTERLOCKED, figureA.shape.innerRadius);
  const isRunner = isStatic && figureA.isRunning;
  const mayMeetSeams = figureA.shape.form <= CYLINDER && isStatic;
  for (let i = 0; i < count; i++) {
    const manifold = collision.manifold(i);
    if (isStatic && isHiddenWall(world, a, figureB, manifold)) continue;
    if ((manifold.time > 0 && manifold.time <= 1) || (isRunner && collision.meetsBend))
      sliceForShot(world, a, collision.slide, isRunner);
    const parts = contactsOf(manifold);
    if (isInterlocked) manifold.frictionA = 0;
    for (let part = 0; mayMeetSeams && part < parts; part++)
      addSeam(seams, proxy, figureB, world.table(CONTACT_TABLE).count + part, manifold);
    if (manifold.time > 0) extrapolate(manifold, figureA, figureB, 0, 0);
    for (let part = 0; part < parts; part++) addContact(world, a, b, manifold, part, old, oldEnd);
  }
}

/** For how many steps a body's contacts will be out of date. In the first substep they are not. */
function lifeOf(world: World, slot: i32, travel: f64): f64 {
  const substeps = substepsAt(world, SUBSTEP_RATE) << max(0, lastTier(world.motion(slot)));
  return Math.max(1, toleranceOf(world, slot) / travel) - FRESH_SUBSTEPS / substeps;
}

function isFlatSided(shape: Shape): bool {
  return <u32>(shape.form - HULL) <= <u32>(BOX - HULL);
}

/** It takes over the forces of one of the pair's old contacts. */
function addContact(
  world: World,
  a: i32,
  b: i32,
  manifold: Manifold,
  part: i32,
  old: usize,
  oldEnd: usize,
): void {
  const contact = appendContact(world);
  const last = changetype<Contact>(old);
  const model =
    oldEnd - old === CONTACT_BYTES && last.word(BODY_A) >= 0
      ? last
      : mostLike(old, oldEnd, manifold, proxyOf(world, a).figure.shape.outerRadius);
  if (model === null) blankContact(contact, a, b);
  else {
    contact.copy(model);
    model.setWord(BODY_A, -1);
  }
  writeContact(contact, manifold, part, world.properties(a), world.properties(b));
}

/** Of the old contacts that no manifold has yet claimed. */
function mostLike(old: usize, oldEnd: usize, manifold: Manifold, size: f64): Contact | null {
  let best: Contact | null = null;
  let bestLikeness = -Infinity;
  for (; old < oldEnd; old += CONTACT_BYTES) {
    const contact = changetype<Contact>(old);
    if (contact.word(BODY_A) < 0) continue;
    const own = likeness(contact, manifold, size);
    if (own <= bestLikeness) continue;
    best = contact;
    bestLikeness = own;
  }
  return best;
}

function dropGhostSeams(contacts: Table, seams: List): void {
  let dropped = 0;
  let moved = 0;
  for (let at = seams.address; at <= seams.end; at += SEAM_BYTES) {
    const seam = changetype<Seam>(at);
    if (at < seams.end && !isGhost(seams, seam)) continue;
    // Closes up the contacts since the last ghost.
    const until = at < seams.end ? seam.contact : contacts.count;
    const from = contacts.address + moved * CONTACT_BYTES;
    if (dropped > 0) memory.copy(from - dropped * CONTACT_BYTES, from, (until - moved) * CONTACT_BYTES);
    moved = until + 1;
    dropped++;
  }
  contacts.count -= dropped - 1;
}
