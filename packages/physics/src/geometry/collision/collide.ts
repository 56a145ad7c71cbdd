import { Convex } from '../../shapes/convex.js';
import type { Shape } from '../../shapes/shape.js';
import { touchBoxes } from './box-contact.js';
import { clipToFace } from './clip-face.js';
import type { PiecedShape } from './collide-pieces.js';
import { contacts, type Manifold, POINT_SEPARATION, POINT_STRIDE } from './manifold.js';
import { patch } from './patch.js';
import { touchPolytopes } from './polytope-contact.js';
import { Pose } from './pose.js';
import { touchRound } from './round-contact.js';

const relative = new Pose();
const placed = new Convex();
/** In metres. A thin plank that is pressed this far onto an edge is still only resting on it. */
const SKEWERED = 0.018;

/** Fills `contacts.manifolds` for two shapes of any kinds, and returns how many there are. It keeps no state. */
export function collide(shapeA: Shape, poseA: Pose, shapeB: Shape, poseB: Pose): number {
  const a = shapeA.convex;
  const b = shapeB.convex;
  if (a !== null && b !== null) return touchConvexes(a, poseA, b, poseB, contacts.manifolds[0]) ? 1 : 0;
  return ((a === null ? shapeA : shapeB) as PiecedShape).collidePair(shapeA, poseA, shapeB, poseB);
}

export function touchConvexes(a: Convex, poseA: Pose, b: Convex, poseB: Pose, out: Manifold): boolean {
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

export function touchPlaced(b: Convex, poseB: Pose, out: Manifold): boolean {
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

export function reverse(manifold: Manifold): void {
  manifold.normalX = -manifold.normalX;
  manifold.normalY = -manifold.normalY;
  manifold.normalZ = -manifold.normalZ;
}
