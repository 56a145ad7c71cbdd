// The signed distance between two convexes. Pairs that have a closed form come first, and the rest are searched.
// @compact
import { BOX, CAPSULE, CYLINDER, SPHERE, TRIANGLE } from '../../src/shapes/shape-layout';
import { TRIANGLE_NORMAL } from '../shapes/convex';
import { Shape } from '../shapes/shape';
import { isOverTriangle } from '../shapes/triangles';
import { clamp, least, most, Vector } from '../storage/vector';
import { findShortestWayOut } from './depth';
import { Simplex, searchNearest, TOUCHING } from './gjk';
import { endToTriangle, joinPoints } from './nearest-points';
import { apartAlong, Pair } from './pair';

const MAX_DESCENTS = 8;

/** Sets the pair's distance, normal and point. Beyond `limit`, the distance is only that along the normal. @noinline */
export function measureGap(pair: Pair, limit: f64): void {
  const radii = pair.radiusA + pair.b.radius;
  if (!measureDirectly(pair, limit + radii)) searchCores(pair, limit + radii);
  pair.distance -= radii;
  pair.point.sum(pair.point, pair.normal, pair.b.radius);
}

/** Whether the two touch or overlap, which takes less finding out than how deeply. */
export function coresMeet(pair: Pair): bool {
  const radii = pair.radiusA + pair.b.radius;
  return !searchAfresh(pair, radii) || pair.distance <= radii;
}

/** @noinline */
function searchAfresh(pair: Pair, limit: f64): bool {
  const normal = pair.relative.transform(pair.a.centre, pair.normal);
  if (normal.difference(normal, pair.b.centre).dot(normal) < TOUCHING) normal.set(0, 1, 0);
  return searchNearest(pair, 0, limit, Simplex.local());
}

function measureDirectly(pair: Pair, limit: f64): bool {
  const formA = pair.a.form;
  const formB = pair.b.form;
  if (formA <= CAPSULE) {
    const half = Vector.local().scaled(pair.relative.axis(1), pair.a.half.y);
    if (formB === TRIANGLE) return endToTriangle(pair, half) || overFace(pair, limit);
    if (formB === CYLINDER) return formA === SPHERE && pointToCylinder(pair);
    const slant = abs(half.x) + abs(half.y) + abs(half.z) - most(most(abs(half.x), abs(half.y)), abs(half.z));
    if (slant <= 1e-12 && (formB <= CAPSULE || formB === BOX)) return alignedToBox(pair, half);
    if (formB <= CAPSULE) return segmentToSegment(pair, half);
  }
  return formB >= BOX && overFace(pair, limit);
}

/** A point, or a segment along an axis, is itself a box, so each axis can be clamped by itself. */
function alignedToBox(pair: Pair, half: Vector): bool {
  const centre = pair.relative.origin;
  const extent = pair.b.half;
  const onA = Vector.local().set(
    nearestInSpan(centre.x, abs(half.x), extent.x),
    nearestInSpan(centre.y, abs(half.y), extent.y),
    nearestInSpan(centre.z, abs(half.z), extent.z),
  );
  pair.point.set(
    clamp(onA.x, -extent.x, extent.x),
    clamp(onA.y, -extent.y, extent.y),
    clamp(onA.z, -extent.z, extent.z),
  );
  return joinPoints(pair, onA);
}

/** The point of centre ± half that is nearest to ±extent, or the middle of what they share. */
function nearestInSpan(centre: f64, half: f64, extent: f64): f64 {
  return clamp(
    (most(centre - half, -extent) + least(centre + half, extent)) / 2,
    centre - half,
    centre + half,
  );
}

function pointToCylinder(pair: Pair): bool {
  const centre = Vector.local().copy(pair.relative.origin);
  const half = pair.b.half;
  const scale = half.x / most(half.x, sqrt(centre.x * centre.x + centre.z * centre.z));
  pair.point.set(centre.x * scale, clamp(centre.y, -half.y, half.y), centre.z * scale);
  return joinPoints(pair, centre);
}

/** B lies along Y. */
function segmentToSegment(pair: Pair, half: Vector): bool {
  const centre = pair.relative.origin;
  const extent = pair.b.half.y;
  const nearLine = clamp(
    -(centre.x * half.x + centre.z * half.z) / (half.x * half.x + half.z * half.z),
    -1,
    1,
  );
  const y = clamp(centre.y + nearLine * half.y, -extent, extent);
  const along = clamp((y * half.y - centre.dot(half)) / half.dot(half), -1, 1);
  pair.point.set(0, y, 0);
  return joinPoints(pair, Vector.local().sum(centre, half, along));
}

/**
 * For whatever lies on a box or a triangle: settles it if A is clear of the nearest face, or lowest right over it.
 * Otherwise a triangle's normal is left as the guess. @noinline
 */
function overFace(pair: Pair, limit: f64): bool {
  const b = pair.b;
  const half = b.half;
  const centre = pair.relative.transform(pair.a.centre, Vector.local());
  const down = Vector.local();
  let surface: f64;
  if (b.form === TRIANGLE) {
    const normal = b.vertex(TRIANGLE_NORMAL);
    down.scaled(normal, -copysign(1.0, centre.difference(centre, b.vertex(0)).dot(normal)));
    surface = -down.dot(b.vertex(0));
  } else {
    let axis = <i32>(abs(centre.y) - half.y > abs(centre.x) - half.x);
    if (abs(centre.z) - half.z > abs(centre.at(axis)) - half.at(axis)) axis = 2;
    down.set(0, 0, 0).setAt(axis, -copysign(1.0, centre.at(axis)));
    surface = half.at(axis);
  }
  const lowest = pair.supportA(down, Vector.local());
  const height = -lowest.dot(down) - surface;
  const foot = pair.point.sum(lowest, down, height);
  const isSettled = height > limit || (height > -pair.slop && isOver(b, foot));
  if (isSettled || b.form === TRIANGLE) {
    pair.normal.scaled(down, -1);
    pair.distance = height;
    pair.trustedDepth = 0.2 * pair.slop;
  }
  return isSettled;
}

function isOver(shape: Shape, point: Vector): bool {
  if (shape.form === TRIANGLE) return isOverTriangle(shape, point, 0);
  const half = shape.half;
  return most(most(abs(point.x) - half.x, abs(point.y) - half.y), abs(point.z) - half.z) < 1e-12;
}

function searchCores(pair: Pair, limit: f64): void {
  if (pair.trustedDepth >= 0) {
    descend(pair, apartAlong(pair, pair.normal), limit);
    if (pair.distance >= -pair.trustedDepth) return;
  } else if (searchAfresh(pair, limit)) return;
  findShortestWayOut(pair);
  descend(pair, apartAlong(pair, pair.normal), limit);
}

/**
 * Improves on `pair.normal`, along which the cores are `apart`. Lifted clear along it, they have nearest points, and
 * the direction between those parts them at least as well. That ends at a shortest way out, though not the shortest of all. @noinline
 */
function descend(pair: Pair, apart: f64, limit: f64): void {
  const simplex = Simplex.local();
  const guess = Vector.local();
  const clearance = 0.01 * pair.slop + 1e-7;
  for (let round = 0; round < MAX_DESCENTS && apart <= limit; round++) {
    const lift = apart > 1e-7 ? 0 : clearance - apart;
    guess.copy(pair.normal);
    if (!searchNearest(pair, lift, limit + lift, simplex)) break;
    const cosine = guess.dot(pair.normal);
    apart = pair.distance - lift * cosine;
    // On a facet of a − b, a small slip sideways changes nothing.
    const slip = (simplex.count === 3 ? 10 : 0.01) * clearance;
    if (
      lift * lift * (1 - cosine * cosine) <= slip * slip &&
      (lift === 0 || apart < 0 || simplex.count === 3)
    )
      break;
  }
  pair.distance = apart;
}
