import type { Convex } from '../../shapes/convex.js';
import { IntList } from '../../storage/int-list.js';
import { Vector } from './vector.js';

/** The best axis of one family. Separations are between cores, and negative where they overlap. */
class Axis {
  separation = -Infinity;
  /** From b to a. */
  readonly normal = new Vector();
  /** A face, or where an edge starts in `edges`. */
  featureA = -1;
  featureB = -1;
}

/** The results of `findAxes`. */
export const axes = {
  /** In: a pair that is farther apart than this is of no interest. */
  limit: 0,
  faceOfA: new Axis(),
  faceOfB: new Axis(),
  edges: new Axis(),
};

const nearEdgesA = new IntList();
const nearEdgesB = new IntList();
const edgeA = new Vector();
const scratch = new Vector();

/** The separating axis test, for two cores in one frame. False if they are more than `axes.limit` apart. */
export function findAxes(a: Convex, b: Convex): boolean {
  const { faceOfA, faceOfB, edges } = axes;
  faceOfB.featureB = bestFace(b, a, faceOfB);
  if (faceOfB.separation > axes.limit) return false;
  faceOfA.featureA = bestFace(a, b, faceOfA);
  if (faceOfA.separation > axes.limit) return false;
  faceOfA.normal.negate();
  listNearEdges(a, b, faceOfB.featureB, nearEdgesA);
  listNearEdges(b, a, faceOfA.featureA, nearEdgesB);
  bestEdges(a, b);
  return edges.separation <= axes.limit;
}

function bestFace(owner: Convex, other: Convex, axis: Axis): number {
  const { planes } = owner;
  const { vertices } = other;
  const end = 3 * other.topology.vertexCount;
  let best = -1;
  let separation = -Infinity;
  // The vertex that ruled out one face mostly rules out the next at once.
  let deepest = 0;
  for (let face = 0; face < owner.topology.faceCount; face++) {
    const nx = planes[4 * face];
    const ny = planes[4 * face + 1];
    const nz = planes[4 * face + 2];
    const offset = planes[4 * face + 3];
    let least = nx * vertices[deepest] + ny * vertices[deepest + 1] + nz * vertices[deepest + 2] - offset;
    for (let at = 0; at < end && least > separation; at += 3) {
      const height = nx * vertices[at] + ny * vertices[at + 1] + nz * vertices[at + 2] - offset;
      if (height < least) {
        least = height;
        deepest = at;
      }
    }
    if (least > separation) {
      separation = least;
      best = face;
    }
  }
  axis.separation = separation;
  if (best >= 0) axis.normal.read(planes, 4 * best);
  return best;
}

/** An edge that gives the best axis comes within the separation of `other`, and so of each of its faces. */
function listNearEdges(owner: Convex, other: Convex, face: number, list: IntList): void {
  const { vertices } = owner;
  const { edges } = owner.topology;
  const reach = Math.max(axes.limit, -Math.max(axes.faceOfA.separation, axes.faceOfB.separation)) + 1e-9;
  const nx = face < 0 ? 0 : other.planes[4 * face];
  const ny = face < 0 ? 0 : other.planes[4 * face + 1];
  const nz = face < 0 ? 0 : other.planes[4 * face + 2];
  const offset = face < 0 ? 1 : other.planes[4 * face + 3] + reach;
  list.count = 0;
  for (let at = 0; at < edges.length; at += 4) {
    const from = 3 * edges[at];
    const to = 3 * edges[at + 1];
    if (
      nx * vertices[from] + ny * vertices[from + 1] + nz * vertices[from + 2] <= offset ||
      nx * vertices[to] + ny * vertices[to + 1] + nz * vertices[to + 2] <= offset
    ) {
      list.push(at);
    }
  }
}

/** Two edges give an axis only if their arcs cross on the Gauss map: each runs between the other's faces. */
function bestEdges(a: Convex, b: Convex): void {
  const best = axes.edges;
  const { vertices: va, planes: pa } = a;
  const { vertices: vb, planes: pb } = b;
  const edgesA = a.topology.edges;
  const edgesB = b.topology.edges;
  const solidA = a.topology.faceCount > 0;
  const solidB = b.topology.faceCount > 0;
  best.separation = -Infinity;
  best.featureA = best.featureB = -1;
  for (let i = 0; i < nearEdgesA.count; i++) {
    const atA = nearEdgesA.values[i];
    const startA = 3 * edgesA[atA];
    const { x: ux, y: uy, z: uz } = edgeA.read(va, 3 * edgesA[atA + 1]).subtract(scratch.read(va, startA));
    const a0 = 4 * edgesA[atA + 2];
    const a1 = 4 * edgesA[atA + 3];
    for (let j = 0; j < nearEdgesB.count; j++) {
      const atB = nearEdgesB.values[j];
      const b0 = 4 * edgesB[atB + 2];
      const b1 = 4 * edgesB[atB + 3];
      if (
        solidB &&
        (pb[b0] * ux + pb[b0 + 1] * uy + pb[b0 + 2] * uz) *
          (pb[b1] * ux + pb[b1 + 1] * uy + pb[b1 + 2] * uz) >
          0
      )
        continue;
      const startB = 3 * edgesB[atB];
      const endB = 3 * edgesB[atB + 1];
      const vx = vb[endB] - vb[startB];
      const vy = vb[endB + 1] - vb[startB + 1];
      const vz = vb[endB + 2] - vb[startB + 2];
      if (
        solidA &&
        (pa[a0] * vx + pa[a0 + 1] * vy + pa[a0 + 2] * vz) *
          (pa[a1] * vx + pa[a1 + 1] * vy + pa[a1 + 2] * vz) >
          0
      )
        continue;
      const nx = uy * vz - uz * vy;
      const ny = uz * vx - ux * vz;
      const nz = ux * vy - uy * vx;
      const lengthSquared = nx * nx + ny * ny + nz * nz;
      if (lengthSquared <= 1e-12 * (ux * ux + uy * uy + uz * uz) * (vx * vx + vy * vy + vz * vz)) continue;
      const outOfA = solidA
        ? nx * (pa[a0] + pa[a1]) + ny * (pa[a0 + 1] + pa[a1 + 1]) + nz * (pa[a0 + 2] + pa[a1 + 2])
        : 0;
      const outOfB = solidB
        ? nx * (pb[b0] + pb[b1]) + ny * (pb[b0 + 1] + pb[b1 + 1]) + nz * (pb[b0 + 2] + pb[b1 + 2])
        : 0;
      if (outOfA * outOfB > 0) continue;
      const scale = (outOfB >= outOfA ? 1 : -1) / Math.sqrt(lengthSquared);
      const separation =
        scale *
        (nx * (va[startA] - vb[startB]) +
          ny * (va[startA + 1] - vb[startB + 1]) +
          nz * (va[startA + 2] - vb[startB + 2]));
      if (separation <= best.separation) continue;
      // A hull's merged faces are flat only to a tolerance, so the supports have the last word.
      scratch.x = scale * nx;
      scratch.y = scale * ny;
      scratch.z = scale * nz;
      const farB = b.support(scratch);
      const farA = a.support(scratch.negate());
      const proven =
        scale *
        (nx * (va[farA] - vb[farB]) +
          ny * (va[farA + 1] - vb[farB + 1]) +
          nz * (va[farA + 2] - vb[farB + 2]));
      if (proven <= best.separation) continue;
      best.separation = proven;
      best.normal.copy(scratch).negate();
      best.featureA = atA;
      best.featureB = atB;
    }
  }
}

const pointOnA = new Vector();

/** The point of b's edge that is nearest to a's, for the pair in `axes.edges`. */
export function edgeCrossing(a: Convex, b: Convex, out: Vector): void {
  const { featureA, featureB, normal } = axes.edges;
  pointOnA.read(a.vertices, 3 * a.topology.edges[featureA]);
  // The plane through a's edge and the axis cuts b's edge there.
  const across = edgeA
    .read(a.vertices, 3 * a.topology.edges[featureA + 1])
    .subtract(pointOnA)
    .cross(normal);
  out.read(b.vertices, 3 * b.topology.edges[featureB]);
  const along = scratch.read(b.vertices, 3 * b.topology.edges[featureB + 1]).subtract(out);
  pointOnA.subtract(out);
  const reach = across.x * pointOnA.x + across.y * pointOnA.y + across.z * pointOnA.z;
  const t = Math.max(0, Math.min(1, reach / (across.x * along.x + across.y * along.y + across.z * along.z)));
  out.x += t * along.x;
  out.y += t * along.y;
  out.z += t * along.z;
}
