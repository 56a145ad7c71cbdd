import type { Convex } from '../../shapes/convex.js';
import { contacts, type Manifold, POINT_SEPARATION, POINT_STRIDE } from './manifold.js';
import { FACE_LIKE, patch } from './patch.js';
import type { Pose } from './pose.js';

// Two boxes have their own test, as piles are made of them. It follows polytope-contact.ts rule for rule.

/** Entry 3 i + j is the cosine between axis i of B and axis j of A. */
const cosines = new Float64Array(9);
/** The centre of A in the frame of B, then the centre of B in the frame of A. */
const centres = new Float64Array(6);
/** An edge axis in the frame of B, from B to A. */
const edgeAxis = new Float64Array(3);
const edgePoint = new Float64Array(3);

/** Fills `out` and returns true if two boxes are within the margin. */
export function touchBoxes(a: Convex, poseA: Pose, b: Convex, poseB: Pose, out: Manifold): boolean {
  const { margin } = contacts;
  const halfA = a.vertices;
  const halfB = b.vertices;
  const a0 = halfA[0];
  const a1 = halfA[1];
  const a2 = halfA[2];
  const b0 = halfB[0];
  const b1 = halfB[1];
  const b2 = halfB[2];
  const { xx, xy, xz, yx, yy, yz, zx, zy, zz } = poseA;
  const dx = poseA.x - poseB.x;
  const dy = poseA.y - poseB.y;
  const dz = poseA.z - poseB.z;

  // Along each face normal, the separation is the distance between centres less both boxes' reach.
  const t0 = poseB.xx * dx + poseB.xy * dy + poseB.xz * dz;
  const r00 = poseB.xx * xx + poseB.xy * xy + poseB.xz * xz;
  const r01 = poseB.xx * yx + poseB.xy * yy + poseB.xz * yz;
  const r02 = poseB.xx * zx + poseB.xy * zy + poseB.xz * zz;
  const gapB0 = Math.abs(t0) - b0 - a0 * Math.abs(r00) - a1 * Math.abs(r01) - a2 * Math.abs(r02);
  const t1 = poseB.yx * dx + poseB.yy * dy + poseB.yz * dz;
  const r10 = poseB.yx * xx + poseB.yy * xy + poseB.yz * xz;
  const r11 = poseB.yx * yx + poseB.yy * yy + poseB.yz * yz;
  const r12 = poseB.yx * zx + poseB.yy * zy + poseB.yz * zz;
  const gapB1 = Math.abs(t1) - b1 - a0 * Math.abs(r10) - a1 * Math.abs(r11) - a2 * Math.abs(r12);
  const t2 = poseB.zx * dx + poseB.zy * dy + poseB.zz * dz;
  const r20 = poseB.zx * xx + poseB.zy * xy + poseB.zz * xz;
  const r21 = poseB.zx * yx + poseB.zy * yy + poseB.zz * yz;
  const r22 = poseB.zx * zx + poseB.zy * zy + poseB.zz * zz;
  const gapB2 = Math.abs(t2) - b2 - a0 * Math.abs(r20) - a1 * Math.abs(r21) - a2 * Math.abs(r22);
  if (gapB0 > margin || gapB1 > margin || gapB2 > margin) return false;

  const s0 = xx * dx + xy * dy + xz * dz;
  const s1 = yx * dx + yy * dy + yz * dz;
  const s2 = zx * dx + zy * dy + zz * dz;
  const gapA0 = Math.abs(s0) - a0 - b0 * Math.abs(r00) - b1 * Math.abs(r10) - b2 * Math.abs(r20);
  const gapA1 = Math.abs(s1) - a1 - b0 * Math.abs(r01) - b1 * Math.abs(r11) - b2 * Math.abs(r21);
  const gapA2 = Math.abs(s2) - a2 - b0 * Math.abs(r02) - b1 * Math.abs(r12) - b2 * Math.abs(r22);
  if (gapA0 > margin || gapA1 > margin || gapA2 > margin) return false;

  patch.begin(a, b);
  const graze = -patch.slop;
  if (+(gapB0 > graze) + +(gapB1 > graze) + +(gapB2 > graze) > 1) return false;
  if (+(gapA0 > graze) + +(gapA1 > graze) + +(gapA2 > graze) > 1) return false;

  const bias = 0.1 * patch.slop;
  const axisB = gapB0 >= gapB1 && gapB0 >= gapB2 ? 0 : gapB1 >= gapB2 ? 1 : 2;
  const axisA = gapA0 >= gapA1 && gapA0 >= gapA2 ? 0 : gapA1 >= gapA2 ? 1 : 2;
  const gapB = axisB === 0 ? gapB0 : axisB === 1 ? gapB1 : gapB2;
  const gapA = axisA === 0 ? gapA0 : axisA === 1 ? gapA1 : gapA2;
  const onA = gapA > gapB + bias;
  const faceGap = onA ? gapA : gapB;

  cosines[0] = r00;
  cosines[1] = r01;
  cosines[2] = r02;
  cosines[3] = r10;
  cosines[4] = r11;
  cosines[5] = r12;
  cosines[6] = r20;
  cosines[7] = r21;
  cosines[8] = r22;
  centres[0] = t0;
  centres[1] = t1;
  centres[2] = t2;
  centres[3] = -s0;
  centres[4] = -s1;
  centres[5] = -s2;

  patch.separation = faceGap;
  const edges = bestEdgePair(halfA, halfB);
  const edgeGap = patch.separation;
  if (edgeGap > margin) return false;

  let useFace = edgeGap <= faceGap + bias;
  if (!useFace) {
    const alignment = onA
      ? edgeAxis[0] * cosines[axisA] + edgeAxis[1] * cosines[3 + axisA] + edgeAxis[2] * cosines[6 + axisA]
      : edgeAxis[axisB];
    useFace = Math.abs(alignment) > FACE_LIKE;
  }
  if (useFace) {
    clipFaces(onA, onA ? axisA : axisB, onA ? halfA : halfB, onA ? halfB : halfA);
    if (patch.count > 0) {
      patch.write(onA ? poseA : poseB, out);
      return true;
    }
  }
  if (edges < 0) return false;
  crossEdges((edges / 3) | 0, edges % 3, halfA, halfB);
  patch.write(poseB, out);
  return true;
}

/** Finds the axis B_i × A_j that beats `patch.separation`, raises that, and returns 3 i + j, or else -1. */
function bestEdgePair(halfA: Float64Array, halfB: Float64Array): number {
  const a0 = halfA[0];
  const a1 = halfA[1];
  const a2 = halfA[2];
  // Signed squares spare a square root for each axis.
  let most = patch.separation * Math.abs(patch.separation);
  let best = -1;
  for (let i = 0, u = 1, v = 2; i < 3; u = v, v = i++) {
    const own0 = Math.abs(cosines[3 * i]);
    const own1 = Math.abs(cosines[3 * i + 1]);
    const own2 = Math.abs(cosines[3 * i + 2]);
    const centreU = centres[u];
    const centreV = centres[v];
    const halfU = halfB[u];
    const halfV = halfB[v];
    for (let j = 0; j < 3; j++) {
      const alongU = cosines[3 * u + j];
      const alongV = cosines[3 * v + j];
      const reachA =
        j === 0 ? a1 * own2 + a2 * own1 : j === 1 ? a0 * own2 + a2 * own0 : a0 * own1 + a1 * own0;
      const apart =
        Math.abs(centreV * alongU - centreU * alongV) -
        halfU * Math.abs(alongV) -
        halfV * Math.abs(alongU) -
        reachA;
      const lengthSquared = alongU * alongU + alongV * alongV;
      if (apart * Math.abs(apart) > most * lengthSquared && lengthSquared > 1e-8) {
        most = (apart * Math.abs(apart)) / lengthSquared;
        best = 3 * i + j;
      }
    }
  }
  if (best < 0) return best;
  const i = (best / 3) | 0;
  const u = (i + 1) % 3;
  const v = (i + 2) % 3;
  const alongU = cosines[3 * u + (best % 3)];
  const alongV = cosines[3 * v + (best % 3)];
  const scale =
    (centres[v] * alongU >= centres[u] * alongV ? 1 : -1) / Math.sqrt(alongU * alongU + alongV * alongV);
  edgeAxis[i] = 0;
  edgeAxis[u] = -scale * alongV;
  edgeAxis[v] = scale * alongU;
  patch.separation = most < 0 ? -Math.sqrt(-most) : Math.sqrt(most);
  return best;
}

/** One point, where edge i of B passes edge j of A. */
function crossEdges(i: number, j: number, halfA: Float64Array, halfB: Float64Array): void {
  // From the middle of B's edge to the middle of A's: its share along B's edge, and along A's.
  let alongB = centres[i];
  let alongA = -centres[3 + j];
  for (let k = 0; k < 3; k++) {
    edgePoint[k] = k === i ? 0 : edgeAxis[k] < 0 ? -halfB[k] : halfB[k];
    alongA -= edgePoint[k] * cosines[3 * k + j];
    if (k === j) continue;
    const facing = edgeAxis[0] * cosines[k] + edgeAxis[1] * cosines[3 + k] + edgeAxis[2] * cosines[6 + k];
    alongB += (facing < 0 ? halfA[k] : -halfA[k]) * cosines[3 * i + k];
  }
  const cosine = cosines[3 * i + j];
  edgePoint[i] = Math.max(-halfB[i], Math.min(halfB[i], (alongB - cosine * alongA) / (1 - cosine * cosine)));
  patch.point.read(edgePoint, 0);
  patch.normal.read(edgeAxis, 0).negate();
  patch.addFromB();
}

/** Clips the other box's most opposed face to the face of the reference box along `axis`, in that box's frame. */
function clipFaces(onA: boolean, axis: number, reference: Float64Array, incident: Float64Array): void {
  // Strides that read `cosines` with the reference box's axis first.
  const row = onA ? 1 : 3;
  const column = onA ? 3 : 1;
  const centre = onA ? 3 : 0;
  const u = axis === 2 ? 0 : axis + 1;
  const v = axis === 0 ? 2 : axis - 1;
  const side = centres[centre + axis] < 0 ? -1 : 1;
  const c0 = Math.abs(cosines[row * axis]);
  const c1 = Math.abs(cosines[row * axis + column]);
  const c2 = Math.abs(cosines[row * axis + 2 * column]);
  const face = c0 >= c1 && c0 >= c2 ? 0 : c1 >= c2 ? 1 : 2;
  const first = face === 2 ? 0 : face + 1;
  const second = face === 0 ? 2 : face - 1;
  const toFace = side * cosines[row * axis + column * face] > 0 ? -incident[face] : incident[face];
  // The incident face is m ± p ± q. Each has a part along u, along v, and in height above the reference face.
  const surface = reference[axis];
  const mu = centres[centre + u] + toFace * cosines[row * u + column * face];
  const mv = centres[centre + v] + toFace * cosines[row * v + column * face];
  const mh = side * (centres[centre + axis] + toFace * cosines[row * axis + column * face]) - surface;
  const pu = incident[first] * cosines[row * u + column * first];
  const pv = incident[first] * cosines[row * v + column * first];
  const ph = side * incident[first] * cosines[row * axis + column * first];
  const qu = incident[second] * cosines[row * u + column * second];
  const qv = incident[second] * cosines[row * v + column * second];
  const qh = side * incident[second] * cosines[row * axis + column * second];
  // A hair wider, so that rounding does not cut the corners of a box stacked squarely on its like.
  const limitU = reference[u] + 1e-5;
  const limitV = reference[v] + 1e-5;
  const { points } = patch;
  const { margin } = contacts;
  let end = 0;

  // Each edge of the incident face gives where it starts within the reference face, and where it leaves.
  for (let edge = 0, alongP = 1, alongQ = 1; edge < 4; edge++) {
    const startU = mu + alongP * pu + alongQ * qu;
    const startV = mv + alongP * pv + alongQ * qv;
    const startH = mh + alongP * ph + alongQ * qh;
    const stepP = -alongQ - alongP;
    const stepQ = alongP - alongQ;
    alongP += stepP;
    alongQ += stepQ;
    const stepH = stepP * ph + stepQ * qh;
    if (startH > margin && startH + stepH > margin) continue;
    const stepU = stepP * pu + stepQ * qu;
    const stepV = stepP * pv + stepQ * qv;
    const perU = 1 / (stepU || 1e-30);
    const perV = 1 / (stepV || 1e-30);
    const reachU = limitU * Math.abs(perU);
    const reachV = limitV * Math.abs(perV);
    const enters = Math.max(0, -startU * perU - reachU, -startV * perV - reachV);
    const leaves = Math.min(1, reachU - startU * perU, reachV - startV * perV);
    if (enters >= leaves) continue;
    for (let i = leaves < 1 ? 0 : 1; i < 2; i++) {
      const t = i === 0 ? leaves : enters;
      const separation = startH + t * stepH;
      if (separation > margin) continue;
      points[end + u] = startU + t * stepU;
      points[end + v] = startV + t * stepV;
      points[end + POINT_SEPARATION] = separation;
      end += POINT_STRIDE;
    }
  }

  // So does each corner of the reference face that the incident face covers.
  const inverseArea = 1 / (pu * qv - pv * qu);
  for (let corner = 0; corner < 4; corner++) {
    const cornerU = corner & 1 ? limitU : -limitU;
    const cornerV = corner & 2 ? limitV : -limitV;
    const alongP = ((cornerU - mu) * qv - (cornerV - mv) * qu) * inverseArea;
    const alongQ = ((cornerV - mv) * pu - (cornerU - mu) * pv) * inverseArea;
    const separation = mh + alongP * ph + alongQ * qh;
    if (separation > margin || Math.abs(alongP) >= 1 || Math.abs(alongQ) >= 1) continue;
    points[end + u] = cornerU;
    points[end + v] = cornerV;
    points[end + POINT_SEPARATION] = separation;
    end += POINT_STRIDE;
  }

  for (let at = 0; at < end; at += POINT_STRIDE)
    points[at + axis] = side * (surface + 0.5 * points[at + POINT_SEPARATION]);
  patch.count = end / POINT_STRIDE;
  const toB = onA ? side : -side;
  patch.normal.x = axis === 0 ? toB : 0;
  patch.normal.y = axis === 1 ? toB : 0;
  patch.normal.z = axis === 2 ? toB : 0;
}
