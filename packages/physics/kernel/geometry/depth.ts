// The expanding polytope algorithm: grows a solid inside a − b until its nearest face is one of a − b.
// @compact
import { farthestPoint } from '../shapes/convex';
import { Vector, vectorIn } from '../storage/vector';
import { Pair } from './pair';

const MAX_VERTICES = 64;
const MAX_FACES = 2 * MAX_VERTICES;
/** In metres. */
const THIN = 1e-8;
const FACE_BYTES = 48;

@unmanaged
class Face {
  x: f64;
  y: f64;
  z: f64;
  distance: f64;
  first: i32;
  second: i32;
  third: i32;

  get normal(): Vector {
    return vectorIn(this, 0);
  }
}

@unmanaged
class Polytope {
  vertexCount: i32;
  faceCount: i32;

  vertex(index: i32): Vector {
    return vectorIn(this, 8 + 24 * index);
  }

  face(index: i32): Face {
    return changetype<Face>(changetype<usize>(this) + 8 + 24 * MAX_VERTICES + index * FACE_BYTES);
  }
}

/** Sets `pair.normal` to the direction of the shortest move that parts two overlapping cores. */
export function findShortestWayOut(pair: Pair): void {
  const solid = changetype<Polytope>(memory.data(8 + 24 * MAX_VERTICES + MAX_FACES * FACE_BYTES, 128));
  if (!startSolid(pair, solid)) return;
  let shortest = Infinity;
  while (solid.vertexCount < MAX_VERTICES) {
    let nearest = solid.face(0);
    for (let i = 1; i < solid.faceCount; i++)
      if (solid.face(i).distance < nearest.distance) nearest = solid.face(i);
    if (nearest.distance === Infinity) return;
    const reach = cornerOf(pair, nearest.normal, solid.vertex(solid.vertexCount)).dot(nearest.normal);
    if (reach < shortest) {
      shortest = reach;
      pair.normal.scaled(nearest.normal, -1);
    }
    if (shortest < nearest.distance + THIN || !addVertex(solid)) return;
  }
}

/** The point of a − b that is farthest along `direction`. @noinline */
function cornerOf(pair: Pair, direction: Vector, out: Vector): Vector {
  const onB = farthestPoint(pair.b, Vector.local().scaled(direction, -1), Vector.local());
  return out.difference(pair.supportA(direction, out), onB);
}

/** Makes a tetrahedron. False if a − b is flat, and then leaves a direction across it as the pair's normal. */
function startSolid(pair: Pair, solid: Polytope): bool {
  const across = pair.normal.set(0, 1, 0);
  const origin = cornerOf(pair, across, solid.vertex(0));
  // Unit vectors along what the vertices so far span.
  const spans = memory.data(72, 128);
  const offset = Vector.local();
  for (let found = 0; found < 3; found++) {
    let widest = THIN;
    for (let trial = 5; trial >= 0; trial--) {
      const direction = Vector.local().set(0, 0, 0);
      direction.setAt((trial >> 1) ^ <i32>(trial < 4), 1 - 2 * (trial & 1));
      if (leaveOut(direction, spans, found).normalise() < 0.5) continue;
      across.copy(direction);
      const corner = cornerOf(pair, direction, Vector.local());
      const width = leaveOut(offset.difference(corner, origin), spans, found).normalise();
      if (width <= widest) continue;
      widest = width;
      solid.vertex(found + 1).copy(corner);
      vectorIn(spans, 24 * found).copy(offset);
    }
    if (widest === THIN) return false;
  }
  // Two faces back to back, to which the last vertex is added like any other.
  solid.faceCount = 0;
  solid.vertexCount = 3;
  addFace(solid, 0, 1, 2);
  addFace(solid, 0, 2, 1);
  return addVertex(solid);
}

/** @noinline */
function leaveOut(vector: Vector, spans: usize, count: i32): Vector {
  for (let i = 0; i < count; i++)
    vector.sum(vector, vectorIn(spans, 24 * i), -vector.dot(vectorIn(spans, 24 * i)));
  return vector;
}

/** @noinline */
function addFace(solid: Polytope, first: i32, second: i32, third: i32): void {
  const face = solid.face(solid.faceCount++);
  const corner = solid.vertex(first);
  const normal = face.normal.difference(solid.vertex(second), corner);
  normal.cross(normal, Vector.local().difference(solid.vertex(third), corner));
  face.distance = normal.normalise() > 1e-20 ? normal.dot(corner) : Infinity;
  face.first = first;
  face.second = second;
  face.third = third;
}

/** Replaces the faces that the next vertex is above with a cone. False if rounding has spoilt the solid. @noinline */
function addVertex(solid: Polytope): bool {
  const apex = solid.vertexCount++;
  // For each vertex, a bit for each vertex that an edge of a removed face leads to.
  const edges = memory.data(8 * MAX_VERTICES, 128);
  memory.fill(edges, 0, 8 * apex);
  for (let i = solid.faceCount - 1; i >= 0; i--) {
    const face = solid.face(i);
    if (face.normal.dot(solid.vertex(apex)) <= face.distance + 0.01 * THIN) continue;
    markEdge(edges, face.first, face.second);
    markEdge(edges, face.second, face.third);
    markEdge(edges, face.third, face.first);
    const last = solid.face(--solid.faceCount);
    for (let at: usize = 0; at < <usize>FACE_BYTES; at += 8) {
      store<u64>(changetype<usize>(face) + at, load<u64>(changetype<usize>(last) + at));
    }
  }
  for (let from = 0; from < apex; from++) {
    for (let ends = load<u64>(edges + (from << 3)); ends !== 0; ends &= ends - 1) {
      const to = <i32>ctz(ends);
      if ((load<u64>(edges + (to << 3)) >> from) & 1) continue;
      if (solid.faceCount === MAX_FACES) return false;
      addFace(solid, from, to, apex);
    }
  }
  return solid.faceCount >= 4;
}

function markEdge(edges: usize, from: i32, to: i32): void {
  store<u64>(edges + (from << 3), load<u64>(edges + (from << 3)) | ((<u64>1) << to));
}
