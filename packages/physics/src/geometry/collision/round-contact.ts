import type { Convex } from '../../shapes/convex.js';
import { clipToFace } from './clip-face.js';
import { gap, measureGap } from './gap.js';
import { contacts, POINT_SEPARATION, POINT_STRIDE } from './manifold.js';
import { patch } from './patch.js';
import { Vector } from './vector.js';

/** The cosine within which a capsule lies along an edge, and rests on two points. */
const PARALLEL = 0.999;

const axis = new Vector();
const start = new Vector();
const edge = new Vector();
const edgeStart = new Vector();

/** Fills the patch for a sphere or capsule `a` and any `b` in one frame. */
export function touchRound(a: Convex, b: Convex): void {
  measureGap(a, b);
  if (gap.distance > contacts.margin) return;
  if (a.topology.vertexCount === 2) {
    const face = b.faceAlong(gap.normal);
    if (face >= 0) {
      patch.normal.read(b.planes, 4 * face).negate();
      clipToFace(b, face, a);
    } else liesOnEdge(a, b);
    // The two ends stand in for the nearest point only if one of them is as near.
    for (let i = 0; i < patch.count; i++) {
      if (patch.points[i * POINT_STRIDE + POINT_SEPARATION] < gap.distance + 0.1 * patch.slop) return;
    }
    if (face >= 0) patch.count = 0;
  }
  patch.normal.copy(gap.normal).negate();
  patch.point.copy(gap.point);
  patch.separation = gap.distance;
  patch.addFromB();
}

/** Adds the ends of the stretch over which the capsule runs beside the nearest edge of b, if it does. */
function liesOnEdge(capsule: Convex, b: Convex): void {
  const { normal, point } = gap;
  const { edges } = b.topology;
  axis.read(capsule.vertices, 3).subtract(start.read(capsule.vertices, 0));
  const lengthSquared = axis.x * axis.x + axis.y * axis.y + axis.z * axis.z;
  for (let at = 0; at < edges.length; at += 4) {
    edge.read(b.vertices, 3 * edges[at + 1]).subtract(edgeStart.read(b.vertices, 3 * edges[at]));
    const shared = edge.x * axis.x + edge.y * axis.y + edge.z * axis.z;
    const edgeSquared = edge.x * edge.x + edge.y * edge.y + edge.z * edge.z;
    if (shared * shared <= PARALLEL * PARALLEL * lengthSquared * edgeSquared) continue;
    const rise = edge.x * normal.x + edge.y * normal.y + edge.z * normal.z;
    const height =
      (edgeStart.x - point.x) * normal.x +
      (edgeStart.y - point.y) * normal.y +
      (edgeStart.z - point.z) * normal.z;
    if (Math.max(height, height + rise) + b.radius < -1e-6) continue;

    // Where the capsule's ends are along the edge, from 0 to 1.
    const first =
      ((start.x - edgeStart.x) * edge.x +
        (start.y - edgeStart.y) * edge.y +
        (start.z - edgeStart.z) * edge.z) /
      edgeSquared;
    const span = shared / edgeSquared;
    const low = Math.max(0, Math.min(first, first + span));
    const high = Math.min(1, Math.max(first, first + span));
    if (high - low < 1e-3 * Math.min(1, Math.abs(span))) continue;
    patch.normal.copy(normal).negate();
    for (let end = 0; end < 2; end++) {
      const t = end === 0 ? low : high;
      const s = (t - first) / span;
      const x = edgeStart.x + t * edge.x;
      const y = edgeStart.y + t * edge.y;
      const z = edgeStart.z + t * edge.z;
      const dx = start.x + s * axis.x - x;
      const dy = start.y + s * axis.y - y;
      const dz = start.z + s * axis.z - z;
      const apart = Math.sqrt(dx * dx + dy * dy + dz * dz);
      const along = dx * normal.x + dy * normal.y + dz * normal.z;
      if (Math.abs(along) < PARALLEL * apart) continue;
      patch.separation = (along < 0 ? -apart : apart) - capsule.radius - b.radius;
      patch.point.x = x + b.radius * normal.x;
      patch.point.y = y + b.radius * normal.y;
      patch.point.z = z + b.radius * normal.z;
      patch.addFromB();
    }
    return;
  }
}
