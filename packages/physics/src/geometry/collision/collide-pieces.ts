import { type Piece, Shape } from '../../shapes/shape.js';
import { reverse, touchConvexes, touchPlaced } from './collide.js';
import { contacts } from './manifold.js';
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
import type { Pose } from './pose.js';

const walk = /* @__PURE__ */ new PartWalk();
const NO_MESH = -2;
/** The part whose triangles are being visited. They share a frame, so one placing serves them all. */
let placedInMesh = NO_MESH;

/** A mesh or a compound. It carries the code for its contacts, so that a game with neither ships none of it. */
export abstract class PiecedShape extends Shape {
  /** As `collide`, for a pair that this is one of. */
  collidePair(shapeA: Shape, poseA: Pose, shapeB: Shape, poseB: Pose): number {
    if (!walksSecond(shapeA, shapeB)) return collidePieces(shapeA, poseA, shapeB, poseB);
    const count = collidePieces(shapeB, poseB, shapeA, poseA);
    for (let i = 0; i < count; i++) reverse(contacts.manifolds[i]);
    return count;
  }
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
    placedInMesh = NO_MESH;
    shapeB.visitPieces(poseB, path, touchPiece, -1);
    if (shapeB.hasMesh) dropGhosts(first);
  }
  return mergePieceContacts();
}

function touchPiece({ convex, pose, part, triangle }: Piece): void {
  const contact = nextPieceContact();
  const touches =
    part === placedInMesh
      ? touchPlaced(convex, pose, contact)
      : touchConvexes(walk.convex, walk.pose, convex, pose, contact);
  if (triangle >= 0) placedInMesh = part;
  if (!touches) return;
  contact.radius = walk.convex.radius > 0 ? walk.convex.radius : -convex.radius;
  contact.onRim = triangle >= 0 && !convex.hasFaceNormal(patch.normal);
  keepPieceContact();
}
