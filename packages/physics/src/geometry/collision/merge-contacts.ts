import { contacts, MAX_MANIFOLDS, Manifold, POINT_SEPARATION, POINT_STRIDE } from './manifold.js';
import { patch } from './patch.js';
import { Pose } from './pose.js';
import { Vector } from './vector.js';

/** The cosine of 1.5°. Normals nearer than this share a manifold. */
const ALIKE = 0.99966;
/** In metres: how far from a plane a point may be and still lie in it. */
const IN_PLANE = 1e-3;

// A contact's stages: found, known to be no ghost, and dropped or merged.
const FRESH = 0;
const REAL = 1;
const SPENT = 2;

/** The contact of one piece of a shape with one piece of another. */
class PieceContact extends Manifold {
  depth = 0;
  /** Of the round shape that made it: positive if that is A, negative if B, or 0. */
  radius = 0;
  /** True if it is against the rim of a triangle, where the surface may in truth go on. */
  onRim = false;
  stage = FRESH;
}

const found: PieceContact[] = [];
let count = 0;
const world = /* @__PURE__ */ new Pose();
const onSurface = /* @__PURE__ */ new Vector();

export function clearPieceContacts(): void {
  count = 0;
}

export function pieceContactCount(): number {
  return count;
}

/** The next contact to fill. It counts once `keepPieceContact` is called. */
export function nextPieceContact(): PieceContact {
  if (count === found.length) found.push(new PieceContact());
  return found[count];
}

export function keepPieceContact(): void {
  const contact = found[count++];
  contact.stage = FRESH;
  contact.depth = -Infinity;
  for (let i = 0; i < contact.count; i++) {
    contact.depth = Math.max(contact.depth, -contact.points[i * POINT_STRIDE + POINT_SEPARATION]);
  }
}

/**
 * Drops the ghosts among the contacts from `first` on, which one convex made with the triangles of B. A rim that lies
 * in or behind the plane of a nearer contact is an inner edge: the convex cannot reach it without crossing that plane.
 * As this needs no adjacency, it holds for unwelded triangles and T-junctions too.
 */
export function dropGhosts(first: number): void {
  // Only the few that will lead a manifold are tried as planes, which keeps a large body on a fine mesh linear.
  for (let round = 0; round < MAX_MANIFOLDS; round++) {
    const leader = deepest(first, FRESH);
    if (!leader) return;
    for (let i = first; i < count; i++) {
      const contact = found[i];
      if (contact.stage !== FRESH) continue;
      if (areAlike(contact, leader)) contact.stage = REAL;
      else if (contact.onRim && liesBehind(contact, leader)) contact.stage = SPENT;
    }
  }
}

/** The deepest contact from `first` on that has not passed `stage`. */
function deepest(first: number, stage: number): PieceContact | undefined {
  let best: PieceContact | undefined;
  let rank = -Infinity;
  for (let i = first; i < count; i++) {
    const contact = found[i];
    // A face's normal is exact, so it leads a rim that is only a little deeper.
    const own = contact.onRim ? contact.depth - IN_PLANE : contact.depth;
    if (contact.stage <= stage && own > rank) {
      rank = own;
      best = contact;
    }
  }
  return best;
}

function areAlike(a: Manifold, b: Manifold): boolean {
  return a.normalX * b.normalX + a.normalY * b.normalY + a.normalZ * b.normalZ > ALIKE;
}

function liesBehind(rim: Manifold, plane: Manifold): boolean {
  const { points } = rim;
  for (let at = 0; at < rim.count * POINT_STRIDE; at += POINT_STRIDE) {
    const half = points[at + POINT_SEPARATION] / 2;
    onSurface.x = points[at] + half * rim.normalX - plane.points[0];
    onSurface.y = points[at + 1] + half * rim.normalY - plane.points[1];
    onSurface.z = points[at + 2] + half * rim.normalZ - plane.points[2];
    const behind = onSurface.x * plane.normalX + onSurface.y * plane.normalY + onSurface.z * plane.normalZ;
    if (behind < plane.points[POINT_SEPARATION] / 2 - IN_PLANE) return false;
  }
  return true;
}

/** Joins the contacts of like normal into `contacts.manifolds`, deepest first, and returns how many that makes. */
export function mergePieceContacts(): number {
  let manifolds = 0;
  while (manifolds < MAX_MANIFOLDS) {
    const leader = deepest(0, REAL);
    if (!leader) break;
    patch.count = 0;
    patch.normal.x = leader.normalX;
    patch.normal.y = leader.normalY;
    patch.normal.z = leader.normalZ;
    absorb(leader);
    for (let i = 0; i < count; i++)
      if (found[i].stage !== SPENT && areAlike(found[i], leader)) absorb(found[i]);
    patch.reduce();
    patch.write(world, contacts.manifolds[manifolds++]);
  }
  return manifolds;
}

function absorb(contact: PieceContact): void {
  const { points, radius } = contact;
  const { point, normal } = patch;
  contact.stage = SPENT;
  for (let at = 0; at < contact.count * POINT_STRIDE; at += POINT_STRIDE) {
    patch.separation = points[at + POINT_SEPARATION];
    // A point of a round shape moves round it with the normal, or it would brake its rolling.
    const reach = radius === 0 ? 0 : radius + (radius > 0 ? 0.5 : -0.5) * patch.separation;
    point.x = points[at] + reach * (normal.x - contact.normalX);
    point.y = points[at + 1] + reach * (normal.y - contact.normalY);
    point.z = points[at + 2] + reach * (normal.z - contact.normalZ);
    patch.add();
  }
}
