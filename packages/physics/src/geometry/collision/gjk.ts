import type { Convex } from '../../shapes/convex.js';
import { Vector } from './vector.js';

/** The result of `coresApart`. */
export const nearest = {
  /** From the nearest point of b's core to the nearest of a's. */
  offset: new Vector(),
  pointOnB: new Vector(),
};

/** Cores nearer than this, squared, have no trustworthy direction between them. */
const TOUCHING = 1e-16;
const MAX_ITERATIONS = 64;

// The simplex: up to four points of a − b, and the vertices that each came from.
const points = new Float64Array(12);
const fromA = new Int32Array(4);
const fromB = new Int32Array(4);
/** The simplex's point nearest the origin, as a weight for each of its points. */
const weights = new Float64Array(4);
const closest = { distanceSquared: Infinity, improved: false };
const direction = new Vector();

/** The Gilbert–Johnson–Keerthi search for the nearest points of two cores. False if they meet. */
export function coresApart(a: Convex, b: Convex): boolean {
  const { offset } = nearest;
  const va = a.vertices;
  const vb = b.vertices;
  closest.distanceSquared = Infinity;
  offset.read(va, 0).subtract(direction.read(vb, 0));
  let count = 0;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const atB = b.support(offset);
    const atA = a.support(direction.copy(offset).negate());
    const x = va[atA] - vb[atB];
    const y = va[atA + 1] - vb[atB + 1];
    const z = va[atA + 2] - vb[atB + 2];
    let known =
      count > 0 && x * offset.x + y * offset.y + z * offset.z >= closest.distanceSquared * (1 - 1e-13);
    for (let i = 0; i < count; i++) if (fromA[i] === atA && fromB[i] === atB) known = true;
    if (known) break;
    points[3 * count] = x;
    points[3 * count + 1] = y;
    points[3 * count + 2] = z;
    fromA[count] = atA;
    fromB[count] = atB;

    // The nearest feature must include the new point.
    closest.improved = false;
    if (count <= 1) tryEdge(0, count);
    else if (count === 2) tryTriangle(0, 1, 2);
    else {
      if (enclosesOrigin()) return false;
      tryTriangle(0, 1, 3);
      tryTriangle(1, 2, 3);
      tryTriangle(2, 0, 3);
    }
    if (!closest.improved) break;
    if (closest.distanceSquared < TOUCHING) return false;
    count = dropUnused(count + 1);
  }
  const point = nearest.pointOnB.set(0, 0, 0);
  for (let i = 0; i < count; i++) {
    point.x += weights[i] * vb[fromB[i]];
    point.y += weights[i] * vb[fromB[i] + 1];
    point.z += weights[i] * vb[fromB[i] + 2];
  }
  return true;
}

function dropUnused(count: number): number {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    if (weights[i] <= 0) continue;
    weights[kept] = weights[i];
    fromA[kept] = fromA[i];
    fromB[kept] = fromB[i];
    for (let axis = 0; axis < 3; axis++) points[3 * kept + axis] = points[3 * i + axis];
    kept++;
  }
  return kept;
}

function tryEdge(i: number, j: number): void {
  const ax = points[3 * i];
  const ay = points[3 * i + 1];
  const az = points[3 * i + 2];
  const ux = points[3 * j] - ax;
  const uy = points[3 * j + 1] - ay;
  const uz = points[3 * j + 2] - az;
  const lengthSquared = ux * ux + uy * uy + uz * uz;
  const reach = -(ax * ux + ay * uy + az * uz);
  const t = reach >= lengthSquared ? 1 : reach <= 0 ? 0 : reach / lengthSquared;
  const x = ax + t * ux;
  const y = ay + t * uy;
  const z = az + t * uz;
  const distanceSquared = x * x + y * y + z * z;
  if (distanceSquared >= closest.distanceSquared) return;
  closest.distanceSquared = distanceSquared;
  closest.improved = true;
  nearest.offset.x = x;
  nearest.offset.y = y;
  nearest.offset.z = z;
  weights[0] = weights[1] = weights[2] = weights[3] = 0;
  weights[i] = 1 - t;
  weights[j] = t;
}

function tryTriangle(i: number, j: number, newest: number): void {
  const ax = points[3 * newest];
  const ay = points[3 * newest + 1];
  const az = points[3 * newest + 2];
  const ux = points[3 * i] - ax;
  const uy = points[3 * i + 1] - ay;
  const uz = points[3 * i + 2] - az;
  const vx = points[3 * j] - ax;
  const vy = points[3 * j + 1] - ay;
  const vz = points[3 * j + 2] - az;
  const nx = uy * vz - uz * vy;
  const ny = uz * vx - ux * vz;
  const nz = ux * vy - uy * vx;
  const area = nx * nx + ny * ny + nz * nz;
  // With m = n × a, the origin projects to a + (s u + t v) / |n|², where s = −m · v and t = m · u.
  const mx = ny * az - nz * ay;
  const my = nz * ax - nx * az;
  const mz = nx * ay - ny * ax;
  const s = -(mx * vx + my * vy + mz * vz);
  const t = mx * ux + my * uy + mz * uz;
  if (!(s > 0 && t > 0 && s + t < area)) {
    tryEdge(i, newest);
    tryEdge(j, newest);
    return;
  }
  // Along the normal, which stays exact however large the triangle is.
  const height = (nx * ax + ny * ay + nz * az) / area;
  if (height * height * area > closest.distanceSquared * (1 + 1e-9)) return;
  closest.distanceSquared = height * height * area;
  closest.improved = true;
  nearest.offset.x = height * nx;
  nearest.offset.y = height * ny;
  nearest.offset.z = height * nz;
  weights[0] = weights[1] = weights[2] = weights[3] = 0;
  weights[i] = s / area;
  weights[j] = t / area;
  weights[newest] = 1 - (s + t) / area;
}

/** Whether the origin is on the inner side of the three faces at the newest point. It is inside the fourth. */
function enclosesOrigin(): boolean {
  const ax = points[9];
  const ay = points[10];
  const az = points[11];
  for (let i = 0; i < 9; i += 3) {
    const j = (i + 3) % 9;
    const k = (i + 6) % 9;
    const ux = points[i] - ax;
    const uy = points[i + 1] - ay;
    const uz = points[i + 2] - az;
    const vx = points[j] - ax;
    const vy = points[j + 1] - ay;
    const vz = points[j + 2] - az;
    const nx = uy * vz - uz * vy;
    const ny = uz * vx - ux * vz;
    const nz = ux * vy - uy * vx;
    const opposite = nx * (points[k] - ax) + ny * (points[k + 1] - ay) + nz * (points[k + 2] - az);
    const origin = -(nx * ax + ny * ay + nz * az);
    // A flat tetrahedron encloses nothing, whatever rounding makes of the signs.
    if (opposite * origin < 0 || opposite * opposite <= TOUCHING * (nx * nx + ny * ny + nz * nz))
      return false;
  }
  return true;
}
