import { Convex } from '../shapes/convex.js';
import type { Piece, Shape } from '../shapes/shape.js';
import { touchBoxes } from './box-contact.js';
import { clipToFace } from './clip-face.js';
import { contacts, type Manifold, POINT_SEPARATION, POINT_STRIDE } from './manifold.js';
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
/** In metres. A thin plank that is pressed this far onto an edge is still only resting on it. */
const SKEWERED = 0.018;
const NO_MESH = -2;
/** The part whose triangles are being visited. They share a frame, so `placed` serves them all. */
let placedInMesh = NO_MESH;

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
  return touchPlaced(b, poseB, out);
}

function touchPlaced(b: Convex, poseB: Pose, out: Manifold): boolean {
  patch.begin(placed, b);
  if (placed.radius > 0) touchRound(placed, b);
  else touchPolytopes(placed, b);
  if (b.topology.vertexCount === 3) unskewer(b);
  if (patch.count === 0) return false;
  patch.write(poseB, out);
  return true;
}

/**
 * A shape that has run through a surface is nearest to leaving each triangle sideways, into the next. Only the face
 * takes it back out, on the side where its centre is.
 */
function unskewer(triangle: Convex): void {
  const { centre, innerRadius } = placed;
  const { planes } = triangle;
  let isSkewered = false;
  for (let i = 0; i < patch.count; i++) {
    isSkewered ||= patch.points[i * POINT_STRIDE + POINT_SEPARATION] < -Math.max(0.9 * innerRadius, SKEWERED);
  }
  if (!isSkewered || placed.topology.vertexCount === 1) return;
  const face = planes[0] * centre.x + planes[1] * centre.y + planes[2] * centre.z >= planes[3] ? 0 : 1;
  patch.count = 0;
  patch.normal.read(planes, 4 * face).negate();
  clipToFace(triangle, face, placed);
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
