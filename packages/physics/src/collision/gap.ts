import type { Convex } from '../shapes/convex.js';
import { coresApart, nearest } from './gjk.js';
import { axes, edgeCrossing, findAxes } from './separating-axis.js';
import { Vector } from './vector.js';

/** The result of `measureGap`. */
export const gap = {
  /** Between the surfaces. If negative, the shortest move that parts them. */
  distance: 0.5,
  /** From b to a. */
  normal: new Vector(),
  /** On the surface of b. */
  point: new Vector(),
};

const scratch = new Vector();

/** The signed distance between two convexes in one frame. */
export function measureGap(a: Convex, b: Convex): void {
  const { normal, point } = gap;
  const apart = b.isBox && liesAlongAnAxis(a) ? apartFromBox(a, b) : coresApart(a, b);
  if (apart) {
    const { x, y, z } = nearest.offset;
    const distance = Math.sqrt(x * x + y * y + z * z);
    gap.distance = distance;
    normal.x = x / distance;
    normal.y = y / distance;
    normal.z = z / distance;
    point.copy(nearest.pointOnB);
  } else if (a.topology.faceCount + b.topology.faceCount > 0) measureDepth(a, b);
  else partRoundCores(a, b);
  gap.distance -= a.radius + b.radius;
  point.x += b.radius * normal.x;
  point.y += b.radius * normal.y;
  point.z += b.radius * normal.z;
}

/** True of a sphere, and of a character beside an upright box. */
function liesAlongAnAxis({ topology, vertices }: Convex): boolean {
  if (topology.vertexCount !== 2) return topology.vertexCount === 1;
  let differing = 0;
  for (let axis = 0; axis < 3; axis++) if (Math.abs(vertices[axis] - vertices[axis + 3]) > 1e-12) differing++;
  return differing <= 1;
}

/** Such a core is itself a box, so each axis can be clamped by itself. */
function apartFromBox(a: Convex, box: Convex): boolean {
  const { offset, pointOnB } = nearest;
  const core = a.vertices;
  const half = box.vertices;
  const last = 3 * a.topology.vertexCount - 3;
  for (let axis = 0; axis < 3; axis++) {
    const low = Math.min(core[axis], core[last + axis]);
    const high = Math.max(core[axis], core[last + axis]);
    const extent = half[axis];
    const onCore =
      low > extent ? low : high < -extent ? high : (Math.max(low, -extent) + Math.min(high, extent)) / 2;
    const onBox = Math.max(-extent, Math.min(extent, onCore));
    clamped[axis] = onBox;
    clamped[axis + 3] = onCore - onBox;
  }
  pointOnB.read(clamped, 0);
  offset.read(clamped, 3);
  return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z > 1e-16;
}

const clamped = new Float64Array(6);

function measureDepth(a: Convex, b: Convex): void {
  const { faceOfA, faceOfB, edges } = axes;
  const { normal, point } = gap;
  axes.limit = 1e-3;
  findAxes(a, b);
  const face = faceOfA.separation > faceOfB.separation + 1e-9 ? faceOfA : faceOfB;
  const best = edges.separation > face.separation + 1e-9 ? edges : face;
  gap.distance = best.separation;
  normal.copy(best.normal);
  if (best === edges) edgeCrossing(a, b, point);
  else if (best === faceOfA) point.read(b.vertices, b.support(normal));
  else {
    point.read(a.vertices, a.support(scratch.copy(normal).negate()));
    point.x -= best.separation * normal.x;
    point.y -= best.separation * normal.y;
    point.z -= best.separation * normal.z;
  }
}

/** Points or segments that meet part along any direction across both. */
function partRoundCores(a: Convex, b: Convex): void {
  const { normal, point } = gap;
  const alongA = nearest.offset
    .read(a.vertices, 3 * a.topology.vertexCount - 3)
    .subtract(point.read(a.vertices, 0));
  const alongB = scratch.read(b.vertices, 3 * b.topology.vertexCount - 3).subtract(point.read(b.vertices, 0));
  alongA.normalise();
  alongB.normalise();
  normal.copy(alongA).cross(alongB);
  if (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z) < 1e-6) {
    const along = a.topology.vertexCount > 1 ? alongA : alongB;
    normal.set(0, 1, 0);
    if (along.normalise()) {
      if (Math.abs(along.y) > 0.7) normal.set(0, 0, 1);
      normal.cross(along);
    }
  }
  normal.normalise();
  // Somewhere on b's core, near a's.
  const t =
    (a.centre.x - b.centre.x) * alongB.x +
    (a.centre.y - b.centre.y) * alongB.y +
    (a.centre.z - b.centre.z) * alongB.z;
  const halfLength = b.outerRadius - b.radius;
  const reach = Math.max(-halfLength, Math.min(halfLength, t));
  point.x = b.centre.x + reach * alongB.x;
  point.y = b.centre.y + reach * alongB.y;
  point.z = b.centre.z + reach * alongB.z;
  gap.distance = 0;
}
