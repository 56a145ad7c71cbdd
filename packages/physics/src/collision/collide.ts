import { Convex } from '../shapes/convex.js';
import type { Piece, Shape } from '../shapes/shape.js';
import { touchBoxes } from './box-contact.js';
import { contacts, type Manifold } from './manifold.js';
import {
  clearPieceContacts,
  dropGhosts,
  keepPieceContact,
  mergePieceContacts,
  nextPieceContact,
  pieceContactCount,
} from './merge-contacts.js';
import { PartWalk, walksSecond } from './part-walk.js';
import { patch } from './patch.js';
import { touchPolytopes } from './polytope-contact.js';
import { Pose } from './pose.js';
import { touchRound } from './round-contact.js';

const relative = new Pose();
const placed = new Convex();
const walk = new PartWalk();

/** Fills `contacts.manifolds` for two shapes of any kinds, and returns how many there are. It keeps no state. */
export function collide(shapeA: Shape, poseA: Pose, shapeB: Shape, poseB: Pose): number {
  const a = shapeA.convex;
  const b = shapeB.convex;
  if (a !== null && b !== null) return touchConvexes(a, poseA, b, poseB, contacts.manifolds[0]) ? 1 : 0;
  if (!walksSecond(shapeA, shapeB)) return collidePieces(shapeA, poseA, shapeB, poseB);
  const count = collidePieces(shapeB, poseB, shapeA, poseA);
  for (let i = 0; i < count; i++) reverse(contacts.manifolds[i]);
  return count;
}

function touchConvexes(a: Convex, poseA: Pose, b: Convex, poseB: Pose, out: Manifold): boolean {
  if (a.isBox && b.isBox) return touchBoxes(a, poseA, b, poseB, out);
  // One is moved into the other's frame: the round one, or else the one with fewer vertices. A triangle stays.
  if (b.topology.vertexCount < a.topology.vertexCount && b.innerRadius > 0) {
    if (!touchConvexes(b, poseB, a, poseA, out)) return false;
    reverse(out);
    return true;
  }
  relative.relate(poseA, poseB);
  placed.place(a, relative);
  patch.begin(a, b);
  if (a.radius > 0) touchRound(placed, b);
  else touchPolytopes(placed, b);
  if (patch.count === 0) return false;
  patch.write(poseB, out);
  return true;
}

function reverse(manifold: Manifold): void {
  manifold.normalX = -manifold.normalX;
  manifold.normalY = -manifold.normalY;
  manifold.normalZ = -manifold.normalZ;
}

function collidePieces(shapeA: Shape, poseA: Pose, shapeB: Shape, poseB: Pose): number {
  const { path } = walk;
  clearPieceContacts();
  for (let part = 0; part < shapeA.partCount; part++) {
    if (!walk.select(shapeA, poseA, part)) continue;
    path.extent.x += contacts.margin;
    path.extent.y += contacts.margin;
    path.extent.z += contacts.margin;
    const first = pieceContactCount();
    shapeB.visitPieces(poseB, path, touchPiece, -1);
    if (shapeB.hasMesh) dropGhosts(first);
  }
  return mergePieceContacts();
}

function touchPiece({ convex, pose, triangle }: Piece): void {
  const contact = nextPieceContact();
  if (!touchConvexes(walk.convex, walk.pose, convex, pose, contact)) return;
  contact.radius = walk.convex.radius > 0 ? walk.convex.radius : -convex.radius;
  contact.onRim = triangle >= 0 && !convex.hasFaceNormal(patch.normal);
  keepPieceContact();
}
