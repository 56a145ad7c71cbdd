import { type Manifold, POINT_SEPARATION, POINT_STRIDE } from '../../geometry/collision/manifold.js';
import type { ContactCache } from '../../storage/contact-cache.js';
import {
  CENTRE_OFFSET,
  CONTACT_STRIDE,
  FRICTION_FORCE,
  MAX_POINTS,
  NORMAL,
  NORMAL_FORCES,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
  SEPARATION,
} from '../../storage/contact-layout.js';

/** Forces carry over to a new manifold only if its normal is within about 30° of the old one. */
const SAME_NORMAL = 0.87;

const forces = /* @__PURE__ */ new Float64Array(MAX_POINTS);

/**
 * Replaces a contact's geometry with a manifold, and hands each old point's force to the nearest new
 * point. `centres` holds the centres of mass of A and B.
 */
export function writeContact(
  cache: ContactCache,
  contact: number,
  manifold: Manifold,
  centres: Float64Array,
): void {
  const { words, floats } = cache;
  const { normalX, normalY, normalZ, count, points } = manifold;
  const at = contact * CONTACT_STRIDE;
  const x = centres[0];
  const y = centres[1];
  const z = centres[2];

  const alignment =
    normalX * floats[at + NORMAL] + normalY * floats[at + NORMAL + 1] + normalZ * floats[at + NORMAL + 2];
  const oldCount = alignment > SAME_NORMAL ? words[at + POINTS_AND_COLOUR] & POINT_COUNT_MASK : 0;
  if (oldCount === 0) for (let i = 0; i < 4; i++) floats[at + FRICTION_FORCE + i] = 0;
  for (let i = 0; i < MAX_POINTS; i++) forces[i] = 0;
  for (let old = 0; old < oldCount; old++) {
    const force = floats[at + NORMAL_FORCES + old];
    if (force === 0) continue;
    const oldAt = at + POINTS + old * POINT_WORDS;
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < count; i++) {
      const dx = points[i * POINT_STRIDE] - x - floats[oldAt];
      const dy = points[i * POINT_STRIDE + 1] - y - floats[oldAt + 1];
      const dz = points[i * POINT_STRIDE + 2] - z - floats[oldAt + 2];
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared >= least) continue;
      least = squared;
      nearest = i;
    }
    forces[nearest] += force;
  }

  words[at + POINTS_AND_COLOUR] = (words[at + POINTS_AND_COLOUR] & ~POINT_COUNT_MASK) | count;
  floats[at + NORMAL] = normalX;
  floats[at + NORMAL + 1] = normalY;
  floats[at + NORMAL + 2] = normalZ;
  floats[at + CENTRE_OFFSET] = centres[3] - x;
  floats[at + CENTRE_OFFSET + 1] = centres[4] - y;
  floats[at + CENTRE_OFFSET + 2] = centres[5] - z;
  for (let i = 0; i < MAX_POINTS; i++) {
    const to = at + POINTS + i * POINT_WORDS;
    const isUsed = i < count;
    floats[at + NORMAL_FORCES + i] = forces[i];
    floats[to] = isUsed ? points[i * POINT_STRIDE] - x : 0;
    floats[to + 1] = isUsed ? points[i * POINT_STRIDE + 1] - y : 0;
    floats[to + 2] = isUsed ? points[i * POINT_STRIDE + 2] - z : 0;
    floats[to + SEPARATION] = isUsed ? points[i * POINT_STRIDE + POINT_SEPARATION] : 0;
  }
}
