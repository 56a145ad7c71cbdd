import type { Convex } from '../../shapes/convex.js';
import { clipToFace } from './clip-face.js';
import { contacts } from './manifold.js';
import { FACE_LIKE, patch } from './patch.js';
import { axes, edgeCrossing, findAxes } from './separating-axis.js';

/** Fills the patch for two boxes, hulls or triangles in one frame. */
export function touchPolytopes(a: Convex, b: Convex): void {
  const { faceOfA, faceOfB, edges } = axes;
  axes.limit = contacts.margin;
  if (!findAxes(a, b)) return;
  if (faceOfB.separation > -patch.slop && grazes(b, faceOfB.featureB, a)) return;
  if (faceOfA.separation > -patch.slop && grazes(a, faceOfA.featureA, b)) return;

  // Ties go to b's face and then to a's, so that the choice does not flicker.
  const bias = 0.1 * patch.slop;
  const face = faceOfA.separation > faceOfB.separation + bias ? faceOfA : faceOfB;
  const alignment =
    face.normal.x * edges.normal.x + face.normal.y * edges.normal.y + face.normal.z * edges.normal.z;
  if (edges.separation <= face.separation + bias || alignment > FACE_LIKE) {
    patch.normal.copy(face.normal).negate();
    if (face === faceOfA) clipToFace(a, face.featureA, b);
    else clipToFace(b, face.featureB, a);
  }
  if (patch.count > 0 || edges.separation <= face.separation) return;
  patch.normal.copy(edges.normal).negate();
  patch.separation = edges.separation;
  edgeCrossing(a, b, patch.point);
  patch.addFromB();
}

/**
 * Whether `other`, which is all but clear of one face, is all but clear of a second across it. Then it only brushes
 * the edge between them, as a crate does the next tile of a floor, and a contact would trip it.
 */
function grazes(owner: Convex, face: number, other: Convex): boolean {
  const { planes } = owner;
  const { vertices } = other;
  const end = 3 * other.topology.vertexCount;
  for (let plane = 0; plane < 4 * owner.topology.planeCount; plane += 4) {
    const x = planes[plane];
    const y = planes[plane + 1];
    const z = planes[plane + 2];
    if (Math.abs(x * planes[4 * face] + y * planes[4 * face + 1] + z * planes[4 * face + 2]) > 0.75) continue;
    const offset = planes[plane + 3] - patch.slop;
    let at = 0;
    while (at < end && vertices[at] * x + vertices[at + 1] * y + vertices[at + 2] * z > offset) at += 3;
    if (at === end) return true;
  }
  return false;
}
