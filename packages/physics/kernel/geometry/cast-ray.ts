import { HIT_STRIDE } from '../../src/geometry/query-layout';
import { BOX, CAPSULE, HULL, SPHERE, TRIANGLE } from '../../src/shapes/shape-layout';
import { planeOf, TRIANGLE_NORMAL } from '../shapes/convex';
import { beginPieces, nextPiece, Pieces } from '../shapes/pieces';
import { Shape } from '../shapes/shape';
import { Path } from '../shapes/tree-search';
import { isOverTriangle } from '../shapes/triangles';
import { least, most, Vector } from '../storage/vector';
import { Table } from '../storage/world';
import { Figure } from './figure';
import { Hit } from './hit';

/** In metres. A triangle is this much wider to a ray, so that none slips between two. */
const SEAM = 1e-6;
/** A ray that starts no farther than this inside a surface starts on it. */
const ON_SURFACE = 1e-9;

/** A ray in the frame of a convex, and the stretch of it that is inside. */
@unmanaged
class Ray {
  enter: f64;
  leave: f64;
  start: Vector;
  motion: Vector;
  /** Where it enters. */
  normal: Vector;
}

/**
 * Follows a path with no extent to the first surface of a figure within `hit.fraction`. From inside, that is at 0. With
 * `all`, it lists the hit on each piece there instead.
 */
export function castRayAt(path: Path, figure: Figure, hit: Hit, all: Table | null): bool {
  const pieces = Pieces.local();
  const ray = changetype<Ray>(memory.data(offsetof<Ray>(), 128));
  ray.start = Vector.local();
  ray.motion = Vector.local();
  ray.normal = Vector.local();
  let isFound = false;
  beginPieces(pieces, figure.shape, figure.pose, path);
  while (nextPiece(pieces, hit.fraction)) {
    if (pieces.hasNewPose) {
      pieces.pose.untransform(path.centre, ray.start);
      pieces.pose.unrotate(path.motion, ray.motion);
    }
    const isMet =
      pieces.convex.form === TRIANGLE ? crossTriangle(ray, pieces.convex) : enterSolid(ray, pieces.convex);
    if (!isMet || ray.enter > hit.fraction || (isFound && ray.enter === hit.fraction)) continue;
    const limit = hit.fraction;
    hit.keep(ray.enter, pieces);
    pieces.pose.rotate(ray.normal, hit.normal);
    hit.point.sum(path.centre, path.motion, ray.enter);
    if (all === null) isFound = true;
    else {
      all.reserve((all.count + 1) * (HIT_STRIDE << 3));
      changetype<Hit>(all.address + all.count++ * (HIT_STRIDE << 3)).copy(hit);
      hit.fraction = limit;
    }
  }
  return isFound;
}

function crossTriangle(ray: Ray, triangle: Shape): bool {
  const normal = triangle.vertex(TRIANGLE_NORMAL);
  const closing = -normal.dot(ray.motion);
  ray.enter = Vector.local().difference(ray.start, triangle.vertex(0)).dot(normal) / closing;
  ray.normal.scaled(normal, copysign(1.0, closing));
  return (
    ray.enter >= 0 &&
    ray.enter < Infinity &&
    isOverTriangle(triangle, Vector.local().sum(ray.start, ray.motion, ray.enter), SEAM)
  );
}

function enterSolid(ray: Ray, shape: Shape): bool {
  const form = shape.form;
  ray.enter = -Infinity;
  ray.leave = Infinity;
  if (form === SPHERE) keepWithinRound(ray, 0, 1, shape.radius);
  else if (form === CAPSULE) keepWithinCapsule(ray, shape);
  else if (form === HULL || form === BOX) keepBehindFaces(ray, shape, 0, form === BOX ? 6 : shape.faceCount);
  else {
    keepBehindFaces(ray, shape, 2, 4);
    keepWithinRound(ray, 0, 0, shape.half.x);
  }
  // A ray that starts on the surface and leaves it, as a bounce does, hits nothing.
  if (ray.enter > ray.leave || ray.leave <= ON_SURFACE) return false;
  if (ray.enter < -ON_SURFACE) ray.normal.scaled(ray.motion, -1).normalise();
  ray.enter = most(0, ray.enter);
  return true;
}

/** @noinline */
function keepBehindFaces(ray: Ray, shape: Shape, first: i32, end: i32): void {
  const normal = Vector.local();
  let entered = -1;
  for (let face = first; face < end && ray.enter <= ray.leave; face++) {
    const height = -planeOf(shape, face, normal) + normal.dot(ray.start);
    const closing = -normal.dot(ray.motion);
    if (closing < 0) ray.leave = least(ray.leave, height / closing);
    else if (closing === 0) {
      if (height > 0) ray.enter = ray.leave = -Infinity;
    } else if (height > ray.enter * closing) {
      ray.enter = height / closing;
      entered = face;
    }
  }
  if (entered >= 0) planeOf(shape, entered, ray.normal);
}

/** Within a sphere about (0, `height`, 0) if `withY` is 1, or an endless cylinder about Y if it is 0. @noinline */
function keepWithinRound(ray: Ray, height: f64, withY: f64, radius: f64): void {
  const start = Vector.local().set(ray.start.x, (ray.start.y - height) * withY, ray.start.z);
  const motion = Vector.local().set(ray.motion.x, ray.motion.y * withY, ray.motion.z);
  const speed = most(motion.dot(motion), 1e-200);
  const nearest = -start.dot(motion) / speed;
  const spare = radius * radius - start.sum(start, motion, nearest).dot(start);
  const half = sqrt(most(spare, 0) / speed);
  ray.leave = spare < 0 ? -Infinity : least(ray.leave, nearest + half);
  if (nearest - half <= ray.enter) return;
  ray.enter = nearest - half;
  ray.normal.sum(start, motion, -half).normalise();
}

/** A capsule is convex, so the stretch inside it runs from the first entry into any of its three parts to the last exit. */
function keepWithinCapsule(ray: Ray, capsule: Shape): void {
  const normal = Vector.local();
  let enter = Infinity;
  let leave = -Infinity;
  for (let part = -1; part <= 1; part++) {
    ray.enter = -Infinity;
    ray.leave = Infinity;
    if (part === 0) keepBehindFaces(ray, capsule, 2, 4);
    keepWithinRound(ray, <f64>part * capsule.half.y, abs(part), capsule.radius);
    if (ray.enter > ray.leave || ray.leave === -Infinity) continue;
    leave = most(leave, ray.leave);
    if (ray.enter >= enter) continue;
    enter = ray.enter;
    normal.copy(ray.normal);
  }
  ray.enter = enter;
  ray.leave = leave;
  ray.normal.copy(normal);
}
