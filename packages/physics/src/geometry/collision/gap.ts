import type { Convex } from '../../shapes/convex.js';
import { coresApart, nearest } from './gjk.js';
import { axes, edgeCrossing, findAxes } from './separating-axis.js';
import { Vector } from './vector.js';

/** The result of `measureGap`. */
export const gap = {
  /** Between the surfaces. If negative, the shortest move that parts them. */
  distance: 0,
  /** From b to a. */
  normal: new Vector(),
  /** On the surface of b. */
  point: new Vector(),
};

const scratch = new Vector();
const clamped = new Float64Array(6);

/** The signed distance between two convexes in one frame. */
export function measureGap(a: Convex, b: Convex): void {
  const { normal, point } = gap;
  const apart =
    b.isBox && liesAlongAnAxis(a) ? apartFromBox(a, b) : endApartFromTriangle(a, b) || coresApart(a, b);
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

/**
 * The quick way from a sphere or an end of a capsule to a triangle, as for a character on a terrain. False if it does
 * not apply: they may touch, or the capsule's side be nearer.
 */
function endApartFromTriangle(a: Convex, triangle: Convex): boolean {
  if (a.topology.vertexCount > 2 || triangle.topology.vertexCount !== 3) return false;
  const { offset, pointOnB } = nearest;
  const { planes, vertices } = triangle;
  const core = a.vertices;
  const last = 3 * a.topology.vertexCount - 3;
  const firstHeight = planes[0] * core[0] + planes[1] * core[1] + planes[2] * core[2] - planes[3];
  const lastHeight =
    planes[0] * core[last] + planes[1] * core[last + 1] + planes[2] * core[last + 2] - planes[3];
  const end = Math.abs(firstHeight) <= Math.abs(lastHeight) ? 0 : last;
  const height = end === 0 ? firstHeight : lastHeight;
  const x = core[end];
  const y = core[end + 1];
  const z = core[end + 2];
  offset.x = height * planes[0];
  offset.y = height * planes[1];
  offset.z = height * planes[2];
  let least = Infinity;
  for (let from = 0, at = 8; from < 9; from += 3, at += 4) {
    if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z <= planes[at + 3]) continue;
    const to = from === 6 ? 0 : from + 3;
    const ux = vertices[to] - vertices[from];
    const uy = vertices[to + 1] - vertices[from + 1];
    const uz = vertices[to + 2] - vertices[from + 2];
    let dx = x - vertices[from];
    let dy = y - vertices[from + 1];
    let dz = z - vertices[from + 2];
    const t = Math.max(0, Math.min(1, (dx * ux + dy * uy + dz * uz) / (ux * ux + uy * uy + uz * uz)));
    dx -= t * ux;
    dy -= t * uy;
    dz -= t * uz;
    const distanceSquared = dx * dx + dy * dy + dz * dz;
    if (distanceSquared >= least) continue;
    least = distanceSquared;
    offset.x = dx;
    offset.y = dy;
    offset.z = dz;
  }
  pointOnB.x = x - offset.x;
  pointOnB.y = y - offset.y;
  pointOnB.z = z - offset.z;
  const other = last - end;
  return (
    offset.x * offset.x + offset.y * offset.y + offset.z * offset.z > 1e-16 &&
    offset.x * (core[other] - x) + offset.y * (core[other + 1] - y) + offset.z * (core[other + 2] - z) >= 0
  );
}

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
