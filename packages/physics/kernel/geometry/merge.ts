// Turns the many contacts between the pieces of two shapes into a few manifolds.
// @compact
import { Shape } from '../shapes/shape';
import { List } from '../storage/list';
import { Vector } from '../storage/vector';
import { ASKEW, OPPOSED } from './convex-patch';
import { Figure } from './figure';
import { Footprint } from './footprint';
import { extrapolate, MANIFOLD_BYTES, Manifold } from './manifold';
import { MAX_CORNERS, PATCH_CAPACITY, Patch, reduce, SEPARATION } from './patch';

/** A pair that touches in more directions than this keeps the deepest. */
export const MAX_MANIFOLDS = 16;
/** The cosine of 1.5°. Normals nearer than this share a manifold. */
const ALIKE = 0.99966;
/** Normals within about 0.1° belong to one surface. */
export const PARALLEL = 0.9999985;
/** In metres: how far from a plane a point may be and still lie in it. */
export const IN_PLANE = 1e-3;

/** The `piercing` of a triangle that a thin convex has its centre over, and has not pierced. */
export const UNDERLYING: f32 = -1;

// A contact's stages: found, known to be no ghost, and dropped or merged.
export const FRESH = 0;
const REAL = 1;
const SPENT = 2;

/**
 * Drops the ghosts among the contacts from `first` on, which one convex made with the triangles of B. A rim that lies
 * in or behind the plane of a nearer contact, within its footprint, is an inner edge: the convex cannot reach it without
 * crossing that plane. As this needs no adjacency, it holds for unwelded triangles and T-junctions too.
 */
export function dropGhosts(first: usize, end: usize, convex: Shape): void {
  const footprint = Footprint.local();
  dropTraps(first, end);
  // Only the few that will lead a manifold are tried as planes, which keeps a large body on a fine mesh linear.
  for (let round = 0; round < MAX_MANIFOLDS; round++) {
    const leader = foremost(first, end, FRESH);
    if (leader === null) return;
    footprint.clear();
    for (let at = first; at < end; at += MANIFOLD_BYTES) {
      const contact = changetype<Manifold>(at);
      if (contact.stage !== FRESH || !(contact === leader || contact.normal.dot(leader.normal) > ALIKE))
        continue;
      contact.stage = REAL;
      footprint.cover(contact, convex);
    }
    for (let at = first; at < end; at += MANIFOLD_BYTES) {
      const contact = changetype<Manifold>(at);
      if (contact.stage === FRESH && contact.onRim && liesBehind(contact, leader, footprint))
        contact.stage = SPENT;
    }
  }
}

/**
 * A needle that has run into a surface meets it from behind farther on, which would hold it there. The triangle under
 * its centre, or else the piercing that is nearest, shows the way out, and this drops the contacts that are against that.
 */
function dropTraps(first: usize, end: usize): void {
  let entry: Manifold | null = null;
  let nearest: f32 = Infinity;
  let isPierced = false;
  for (let at = first; at < end; at += MANIFOLD_BYTES) {
    const contact = changetype<Manifold>(at);
    if (contact.piercing >= 0 && contact.piercing < Infinity) isPierced = true;
    if (contact.piercing >= nearest) continue;
    nearest = contact.piercing;
    entry = contact;
  }
  for (let at = first; isPierced && entry !== null && at < end; at += MANIFOLD_BYTES) {
    const contact = changetype<Manifold>(at);
    if (contact.normal.dot(entry.normal) < OPPOSED) contact.stage = SPENT;
  }
}

/** The contact of highest rank that has not passed `stage`. @noinline */
function foremost(first: usize, end: usize, stage: i32): Manifold | null {
  let best: Manifold | null = null;
  let rank = -Infinity;
  for (let at = first; at < end; at += MANIFOLD_BYTES) {
    const contact = changetype<Manifold>(at);
    if (contact.stage > stage || !(contact.rank > rank)) continue;
    rank = contact.rank;
    best = contact;
  }
  return best;
}

function liesBehind(rim: Manifold, plane: Manifold, footprint: Footprint): bool {
  // Under a plank that lies on one ridge, the plane is only its own face, in which it may rest on a second ridge too.
  if (plane.onRim && rim.time === 0 && rim.normal.dot(plane.normal) > ASKEW) return false;
  const level = plane.surface(0, Vector.local()).dot(plane.normal) - IN_PLANE;
  for (let i = 0; i < rim.count; i++)
    if (rim.surface(i, Vector.local()).dot(plane.normal) < level) return false;
  return footprint.holds(rim.arm(0));
}

/** Joins contacts of like normal and friction, deepest first. Writes the manifolds to `out`, and returns how many. */
export function mergeContacts(contacts: List, a: Figure, b: Figure, room: i32, out: usize): i32 {
  const patch = Patch.local();
  patch.margin = Infinity;
  patch.room = room;
  // Each plane of a still compound is judged by itself, as a static body's is: see seams.ts and ramps.ts in narrow-phase.
  const isScenery = !b.shape.hasSurface && b.shift.length() === 0;
  let count = 0;
  for (; count < MAX_MANIFOLDS; count++) {
    const leader = foremost(contacts.address, contacts.end, REAL);
    if (leader === null) break;
    const merged = changetype<Manifold>(out + count * MANIFOLD_BYTES);
    for (let at: usize = 0; at < <usize>MANIFOLD_BYTES; at += 16) {
      v128.store(changetype<usize>(merged) + at, v128.load(changetype<usize>(leader) + at));
    }
    patch.count = 0;
    patch.slide = abs(a.shift.dot(leader.normal) - b.shift.dot(leader.normal));
    patch.swing = a.swing;
    patch.normal.copy(leader.normal);
    absorb(leader, patch);
    for (let at = contacts.address; at < contacts.end; at += MANIFOLD_BYTES) {
      const contact = changetype<Manifold>(at);
      if (contact.stage === SPENT || contact.normal.dot(leader.normal) <= (isScenery ? PARALLEL : ALIKE))
        continue;
      if (contact.frictionA !== leader.frictionA || contact.frictionB !== leader.frictionB) continue;
      if (contact.time !== leader.time) {
        if (isScenery) continue;
        extrapolate(contact, a, b, leader.time, leader.turnTime);
      }
      absorb(contact, patch);
    }
    if (patch.count === leader.count) continue;
    reduce(patch);
    merged.count = patch.count;
    for (let i = 0; i < patch.count; i++)
      merged.point(i).copy(patch.point(i)).setAt(SEPARATION, patch.point(i).at(SEPARATION));
  }
  return count;
}

/** @noinline */
function absorb(contact: Manifold, patch: Patch): void {
  if (patch.count > PATCH_CAPACITY - MAX_CORNERS) reduce(patch);
  const radius = contact.radius;
  const tilt = Vector.local().difference(patch.normal, contact.normal);
  contact.stage = SPENT;
  for (let i = 0; i < contact.count; i++) {
    const separation = contact.point(i).at(SEPARATION);
    // A point of a round shape moves round it with the normal, or it would brake its rolling.
    const reach = radius === 0 ? 0 : radius + copysign(0.5, radius) * separation;
    patch.add(Vector.local().sum(contact.point(i), tilt, reach), 0, separation);
  }
}
