// The contact of any two convexes. Their gap gives the normal, and a face that looks along it gives the points.
// @compact
import { CYLINDER, HULL, SPHERE, TRIANGLE } from '../../src/shapes/shape-layout';
import { faceToward, outlineOf, Polygon, planeOf } from '../shapes/convex';
import { Shape } from '../shapes/shape';
import { clamp, Vector } from '../storage/vector';
import { clipToFace } from './clip';
import { measureGap } from './gap';
import { grazes } from './graze';
import { apartAlong, Pair } from './pair';
import { FACE_LIKE, MAX_CORNERS, narrowMargin, Patch } from './patch';

/** The cosine within which a capsule lies along an edge, and rests on two points. */
const PARALLEL = 0.999;
/** Over the seam of two triangles it may be tilted this far, since its other end could swing down between them. */
const OVER_SEAM = 0.7;
/** A thin plank that is pressed this far onto an edge is still only resting on it: in metres, and in its outer radii. */
const SKEWERED = 0.018;
const SKEWERED_SHARE = 0.1;
/** The cosine below which two normals are against each other. */
export const OPPOSED = -0.5;
/** A convex is thin if its inner radius is less than this share of its outer one. */
export const THIN = 0.1;
/** The cosine of the greatest tilt at which a face has more points than one, where two edges cross. */
export const ASKEW = 0.9;
const CORNERS_TRIED = 32;
/** In radians a step. Past this, corners go round, and a contact would take them straight into the ground. */
const CIRCLING = 1.0;

/** One convex's side of a contact: the direction in which it looks, in its own frame, and its face for that. */
@unmanaged
class Side {
  face: i32;
  offset: f64;
  normal: Vector;
  direction: Vector;

  @inline static local(): Side {
    const side = changetype<Side>(memory.data(offsetof<Side>(), 128));
    side.normal = Vector.local();
    side.direction = Vector.local();
    return side;
  }
}

/** Measures the pair's gap, and fills the patch if that is within the margin. `mayGraze` for what may be tiles. */
export function touchConvexes(pair: Pair, patch: Patch, mayGraze: bool): void {
  measureGap(pair, patch.margin);
  if (!narrowMargin(pair, patch)) return;
  patch.normal.scaled(pair.normal, -1);
  if (pair.a.form !== SPHERE) {
    if (mayGraze && grazes(pair)) return;
    if (findOutline(pair, patch, true)) return;
  }
  if (pair.a.form === CYLINDER) alignWithSide(pair);
  patch.add(pair.point, -0.5 * pair.distance, pair.distance);
}

/** Whether B has all but reached the middle of A. */
export function isPierced(pair: Pair): bool {
  return pair.distance < -0.9 * pair.a.innerRadius;
}

/** The search leaves the point a little way round a cylinder from its normal, which would brake its rolling. */
function alignWithSide(pair: Pair): void {
  const axis = pair.relative.axis(1);
  if (abs(axis.dot(pair.normal)) > 0.7) return;
  const across = Vector.local().cross(axis, pair.normal);
  const aside = Vector.local().difference(pair.point, pair.relative.origin).dot(across);
  pair.point.sum(pair.point, across, -aside / across.dot(across));
}

/** Adds the points of a face or an edge. True if they stand in for the nearest point, as one of them is as near. @noinline */
export function findOutline(pair: Pair, patch: Patch, triesFace: bool): bool {
  const a = pair.a;
  const b = pair.b;
  const sideA = Side.local();
  const sideB = Side.local();
  // A shape that has run through a surface is nearest to leaving each triangle sideways, into the next, and a warped
  // sheet may be nearest to leaving underneath. Only the face takes it back out, on the side where its centre is.
  const outward = sideB.direction;
  let isSkewered = b.form === TRIANGLE && isPierced(pair);
  if (isSkewered) {
    outward.difference(pair.relative.transform(a.centre, outward), b.centre);
    planeOf(b, faceToward(b, outward), sideB.normal);
    // A needle in the seam between two triangles is no deeper in either than this.
    const halfWidth = clamp(a.half.z, Math.min(a.half.x, a.half.y), Math.max(a.half.x, a.half.y));
    isSkewered =
      pair.isInSeam ||
      outward.dot(pair.normal) < 0 ||
      sideB.normal.dot(pair.normal) < OPPOSED ||
      pair.distance < -Math.min(Math.min(SKEWERED, SKEWERED_SHARE * a.outerRadius), halfWidth);
    if (isSkewered) patch.normal.scaled(pair.normal.copy(sideB.normal), -1);
  }
  sideA.face = faceToward(a, pair.relative.unrotate(patch.normal, sideA.direction));
  sideB.face = faceToward(b, sideB.direction.copy(pair.normal));
  if (sideA.face >= 0) sideA.offset = planeOf(a, sideA.face, sideA.normal);
  if (sideB.face >= 0) sideB.offset = planeOf(b, sideB.face, sideB.normal);
  const cosineA = sideA.face >= 0 && !isSkewered ? sideA.normal.dot(sideA.direction) : 0;
  const cosineB = triesFace && sideB.face >= 0 ? sideB.normal.dot(sideB.direction) : 0;
  const likeA = cosineA > FACE_LIKE;
  const likeB = cosineB > FACE_LIKE;
  // Where two edges cross, a narrow face would slap from one of its sides to the other for ever, unless both are points.
  const isAskew = !likeA && !likeB && a.form > CYLINDER;
  let onA = isAskew ? maySlap(a, cosineA, patch) : likeA;
  if (isAskew && isPierced(pair)) return false;
  if (isAskew && !onA && (b.form === TRIANGLE || !maySlap(b, cosineB, patch))) return false;

  const faceA = pair.relative.rotate(sideA.normal, Vector.local());
  if (likeA) {
    // Ties go to B's face, so that the choice does not flicker.
    onA =
      !likeB ||
      apartAlong(pair, Vector.local().scaled(faceA, -1)) > apartAlong(pair, sideB.normal) + 0.1 * pair.slop;
    if (onA) sideB.direction.scaled(patch.normal.copy(faceA), -1);
  }
  if (likeB && !onA) pair.relative.unrotate(patch.normal.scaled(sideB.normal, -1), sideA.direction);
  const outlineA = outlineOf(a, sideA.face, sideA.direction, Polygon.local());
  const outlineB = outlineOf(b, sideB.face, sideB.direction, Polygon.local());
  for (let i = 0; i < outlineA.count; i++) pair.relative.transform(outlineA.corner(i), outlineA.corner(i));
  if (onA)
    clipToFace(outlineA, faceA, sideA.offset + faceA.dot(pair.relative.origin), 1, outlineB, b.radius, patch);
  else if (likeB || isAskew) {
    clipToFace(outlineB, sideB.normal, sideB.offset, -1, outlineA, a.radius, patch);
    // One face of a thin hull is only a facet of its side, on which it would see-saw, and a fast one would roll off its
    // face into the ground. So its corners are tried too.
    const travel = pair.figureA.angle < CIRCLING ? patch.slide + patch.swing : 0;
    if (a.form === HULL && a.innerRadius < Math.max(THIN * a.outerRadius, travel)) {
      const stride = 1 + a.count / CORNERS_TRIED;
      outlineA.count = 1;
      patch.room = MAX_CORNERS;
      for (let corner = a.count - stride; corner >= 0; corner -= stride) {
        pair.relative.transform(a.vertex(corner), outlineA.corner(0));
        clipToFace(outlineB, sideB.normal, sideB.offset, -1, outlineA, a.radius, patch);
      }
    }
  } else if (outlineA.count === 2) lieAlongEdge(pair, outlineA, outlineB, patch);

  if (isSkewered || patch.deepest() < pair.distance + 0.1 * pair.slop + 0.01 * abs(pair.distance))
    return true;
  if (a.radius > 0 || patch.count === 0) {
    if (likeB) patch.count = 0;
    patch.normal.scaled(pair.normal, -1);
    // Right above a blunt crest, a rod is over neither of its faces.
    if (likeB && a.form <= CYLINDER) return findOutline(pair, patch, false);
  }
  return false;
}

/** Whether the far side of a face that is tilted by this cosine may be within the margin. @noinline */
function maySlap(shape: Shape, cosine: f64, patch: Patch): bool {
  return cosine > ASKEW && 2 * shape.innerRadius * sqrt(1 - cosine * cosine) < patch.margin;
}

/** Adds the ends of the stretch over which a segment of A runs beside the nearest edge of B, if it does. */
function lieAlongEdge(pair: Pair, segment: Polygon, outline: Polygon, patch: Patch): void {
  const normal = pair.normal;
  const radiusB = pair.b.radius;
  const start = segment.corner(0);
  const axis = Vector.local().difference(segment.corner(1), start);
  const offset = Vector.local();
  const alike = pair.b.form === TRIANGLE ? OVER_SEAM : PARALLEL;
  for (let from = outline.count - 1, to = 0; to < outline.count; from = to++) {
    const corner = outline.corner(from);
    const edge = Vector.local().difference(outline.corner(to), corner);
    const shared = edge.dot(axis);
    const edgeSquared = edge.dot(edge);
    if (shared * shared <= alike * alike * axis.dot(axis) * edgeSquared) continue;
    if (offset.difference(corner, pair.point).dot(normal) + Math.max(edge.dot(normal), 0) + radiusB < -1e-5)
      continue;

    // Where the segment's ends are along the edge, from 0 to 1.
    const first = offset.difference(start, corner).dot(edge) / edgeSquared;
    const span = shared / edgeSquared;
    const low = Math.max(0, Math.min(first, first + span));
    const high = Math.min(1, Math.max(first, first + span));
    if (high - low < 1e-3 * Math.min(1, abs(span))) continue;
    for (let end = 0; end < 2; end++) {
      const t = end === 0 ? low : high;
      const onEdge = Vector.local().sum(corner, edge, t);
      const onSegment = Vector.local().sum(start, axis, (t - first) / span);
      const along = offset.difference(onSegment, onEdge).dot(normal);
      const aside = offset.dot(offset) - along * along;
      const across = Math.max(abs(along), pair.a.innerRadius);
      if (aside > (1 - PARALLEL * PARALLEL) * across * across) continue;
      const separation = along + (0.5 * aside) / across - pair.a.radius - radiusB;
      patch.add(onSegment, pair.a.radius + 0.5 * separation, separation);
    }
    if (patch.count > 0) return;
  }
}
