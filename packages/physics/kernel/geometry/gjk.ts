// The Gilbert–Johnson–Keerthi search for the nearest points of two convex cores.
import { CYLINDER } from '../../src/shapes/shape-layout';
import { support } from '../shapes/convex';
import { clamp, Vector, vectorIn } from '../storage/vector';
import { Pair } from './pair';

/** Cores nearer than this, squared, have no trustworthy direction between them. */
export const TOUCHING = 1e-16;
const MAX_ITERATIONS = 64;
/** In metres: a curve has no last vertex, so the search ends when it can gain no more than this. */
const CURVE_TOLERANCE = 2e-8;

const VERTICES = 72;
const VERTEX_BYTES = 48;

/** Up to four points of a − b, each with the point of b that it came from. */
@unmanaged
export class Simplex {
  count: i32;
  isImproved: bool;
  distanceSquared: f64;

  @inline static local(): Simplex {
    return changetype<Simplex>(memory.data(VERTICES + 4 * VERTEX_BYTES, 128));
  }

  /** Its point that is nearest to the origin. */
  get nearest(): Vector {
    return vectorIn(this, 16);
  }

  /** That point, as a weight for each vertex. */
  get weights(): Vector {
    return vectorIn(this, 40);
  }

  vertex(index: i32): Vector {
    return vectorIn(this, VERTICES + index * VERTEX_BYTES);
  }

  onB(index: i32): Vector {
    return vectorIn(this, VERTICES + index * VERTEX_BYTES + 24);
  }

  improve(distanceSquared: f64): void {
    this.distanceSquared = distanceSquared;
    this.isImproved = true;
    this.weights.set(0, 0, 0).setAt(3, 0);
  }
}

/**
 * Starts from `pair.normal`, and with the core of A moved `lift` along it. False if the cores meet. Otherwise it sets
 * the pair's normal, and the distance and point of its cores. A distance beyond `limit` may be too small. @noinline
 */
export function searchNearest(pair: Pair, lift: f64, limit: f64, simplex: Simplex): bool {
  const nearest = simplex.nearest.copy(pair.normal);
  const offset = Vector.local().scaled(nearest, lift);
  const isCurved = pair.a.form === CYLINDER || pair.b.form === CYLINDER;
  simplex.distanceSquared = Infinity;
  simplex.count = 0;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const count = simplex.count;
    const vertex = pair.supportInline(Vector.local().scaled(nearest, -1), simplex.vertex(count));
    const onB = simplex.onB(count).copy(support(pair.b, nearest, simplex.onB(count)));
    vertex.set(vertex.x + offset.x - onB.x, vertex.y + offset.y - onB.y, vertex.z + offset.z - onB.z);
    const reach = vertex.dot(nearest);
    const squared = nearest.dot(nearest);
    if (reach * abs(reach) > limit * limit * squared) {
      pair.distance = reach / pair.normal.copy(nearest).normalise();
      return true;
    }
    if (count > 0 && reach >= squared * (1 - 1e-13) - (isCurved ? CURVE_TOLERANCE * sqrt(squared) : 0)) break;
    if (isKnown(simplex, vertex)) break;

    // The nearest feature must include the new vertex.
    simplex.isImproved = false;
    if (count <= 1) tryEdge(simplex, 0, count);
    else if (count === 2) tryTriangle(simplex, 0, 1, 2);
    else {
      if (enclosesOrigin(simplex)) return false;
      for (let i = 2, j = 0; j < 3; i = j++) tryTriangle(simplex, i, j, 3);
    }
    if (!simplex.isImproved) break;
    if (simplex.distanceSquared < TOUCHING) return false;
    dropUnused(simplex);
  }
  pair.distance = pair.normal.copy(nearest).normalise();
  const point = pair.point.set(0, 0, 0);
  for (let i = 0; i < simplex.count; i++) point.sum(point, simplex.onB(i), simplex.weights.at(i));
  return true;
}

function isKnown(simplex: Simplex, vertex: Vector): bool {
  for (let i = 0; i < simplex.count; i++) {
    const other = simplex.vertex(i);
    if (other.x === vertex.x && other.y === vertex.y && other.z === vertex.z) return true;
  }
  return false;
}

function dropUnused(simplex: Simplex): void {
  const weights = simplex.weights;
  let kept = 0;
  for (let i = 0; i <= simplex.count; i++) {
    if (weights.at(i) <= 0) continue;
    if (kept !== i) {
      weights.setAt(kept, weights.at(i));
      simplex.vertex(kept).copy(simplex.vertex(i));
      simplex.onB(kept).copy(simplex.onB(i));
    }
    kept++;
  }
  simplex.count = kept;
}

/** @noinline */
function tryEdge(simplex: Simplex, i: i32, j: i32): void {
  const a = simplex.vertex(i);
  const b = simplex.vertex(j);
  const ux = b.x - a.x;
  const uy = b.y - a.y;
  const uz = b.z - a.z;
  const t =
    i === j ? 1 : clamp(-(a.x * ux + a.y * uy + a.z * uz) / (ux * ux + uy * uy + uz * uz + 1e-300), 0, 1);
  const x = a.x + t * ux;
  const y = a.y + t * uy;
  const z = a.z + t * uz;
  const distanceSquared = x * x + y * y + z * z;
  if (distanceSquared >= simplex.distanceSquared) return;
  simplex.improve(distanceSquared);
  simplex.nearest.set(x, y, z);
  simplex.weights.setAt(i, 1 - t);
  simplex.weights.setAt(j, t);
}

/** @noinline */
function tryTriangle(simplex: Simplex, i: i32, j: i32, newest: i32): void {
  const a = simplex.vertex(newest);
  const u = Vector.local().difference(simplex.vertex(i), a);
  const v = Vector.local().difference(simplex.vertex(j), a);
  const n = Vector.local().cross(u, v);
  const area = n.dot(n);
  // With m = n × a, the origin projects to a + (s u + t v) / |n|², where s = −m · v and t = m · u.
  const m = Vector.local().cross(n, a);
  const s = -m.dot(v);
  const t = m.dot(u);
  if (!(s > 0 && t > 0 && s + t < area)) {
    const isFlat = !(s <= 0 || t <= 0);
    if (t <= 0 || isFlat) tryEdge(simplex, i, newest);
    if (s <= 0 || isFlat) tryEdge(simplex, j, newest);
    return;
  }
  // Along the normal, which stays exact however large the triangle is.
  const perArea = 1 / area;
  const height = n.dot(a) * perArea;
  if (height * height * area > simplex.distanceSquared * (1 + 1e-9)) return;
  simplex.improve(height * height * area);
  simplex.nearest.scaled(n, height);
  simplex.weights.setAt(i, s * perArea);
  simplex.weights.setAt(j, t * perArea);
  simplex.weights.setAt(newest, 1 - (s + t) * perArea);
}

/** Whether the origin is on the inner side of the three faces at the newest vertex. It is inside the fourth. */
function enclosesOrigin(simplex: Simplex): bool {
  const a = simplex.vertex(3);
  const u = Vector.local();
  const n = Vector.local();
  for (let i = 1, j = 2, k = 0; k < 3; i = j, j = k++) {
    n.cross(u.difference(simplex.vertex(i), a), n.difference(simplex.vertex(j), a));
    const opposite = n.dot(u.difference(simplex.vertex(k), a));
    // A flat tetrahedron encloses nothing, whatever rounding makes of the signs.
    if (opposite * n.dot(a) > 0 || opposite * opposite <= TOUCHING * n.dot(n)) return false;
  }
  return true;
}
