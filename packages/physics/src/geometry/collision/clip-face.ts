import type { Convex } from '../../shapes/convex.js';
import { withRoom } from '../../storage/growth.js';
import { patch } from './patch.js';
import { Vector } from './vector.js';

let polygon = new Float64Array(48);
let spare = new Float64Array(48);
const normal = new Vector();
const start = new Vector();
const outward = new Vector();

/** Adds to the patch the part of `incident` that lies over a face of `reference`. */
export function clipToFace(reference: Convex, face: number, incident: Convex): void {
  const { faceStarts, corners } = reference.topology;
  normal.read(reference.planes, 4 * face);
  let length = loadFacingSide(incident);
  start.read(reference.vertices, 3 * corners[faceStarts[face + 1] - 1]);
  for (let i = faceStarts[face]; i < faceStarts[face + 1] && length > 0; i++) {
    outward
      .read(reference.vertices, 3 * corners[i])
      .subtract(start)
      .cross(normal);
    length = cutAtEdge(length);
    start.read(reference.vertices, 3 * corners[i]);
  }
  const { point } = patch;
  const { radius } = incident;
  for (let at = 0; at < length; at += 3) {
    point.read(polygon, at);
    const height =
      point.x * normal.x + point.y * normal.y + point.z * normal.z - reference.planes[4 * face + 3];
    point.x -= 0.5 * (height + radius) * normal.x;
    point.y -= 0.5 * (height + radius) * normal.y;
    point.z -= 0.5 * (height + radius) * normal.z;
    patch.separation = height - radius;
    patch.add();
  }
  if (patch.count > 1) patch.reduce();
}

/** Loads a capsule's segment, or of the faces at the deepest vertex, the one most against the normal. */
function loadFacingSide(incident: Convex): number {
  const { vertices, planes } = incident;
  const { faceCount, faceStarts, corners, edges } = incident.topology;
  if (faceCount === 0) {
    for (let at = 0; at < 6; at++) polygon[at] = vertices[at];
    return 6;
  }
  const deepest = incident.support(outward.copy(normal).negate()) / 3;
  let best = -1;
  let most = -Infinity;
  // A vertex inside a merged face is on no edge; the second pass then takes any face.
  for (let pass = 0; best < 0; pass++) {
    for (let at = 0; at < edges.length; at += 4) {
      if (pass === 0 && edges[at] !== deepest && edges[at + 1] !== deepest) continue;
      for (let side = 2; side < 4; side++) {
        const face = edges[at + side];
        const alignment =
          planes[4 * face] * outward.x + planes[4 * face + 1] * outward.y + planes[4 * face + 2] * outward.z;
        if (face < faceCount && (best < 0 || alignment > most)) {
          most = alignment;
          best = face;
        }
      }
    }
  }
  let length = 0;
  polygon = withRoom(polygon, 3 * (faceStarts[best + 1] - faceStarts[best]));
  for (let i = faceStarts[best]; i < faceStarts[best + 1]; i++, length += 3) {
    start.read(vertices, 3 * corners[i]).write(polygon, length);
  }
  return length;
}

/** One Sutherland–Hodgman pass: keeps what is behind the plane through `start` that faces `outward`. */
function cutAtEdge(length: number): number {
  const from = polygon;
  const to = withRoom(spare, 2 * length);
  const { x, y, z } = outward;
  const offset = x * start.x + y * start.y + z * start.z;
  let kept = 0;
  let last = length - 3;
  let lastHeight = from[last] * x + from[last + 1] * y + from[last + 2] * z - offset;
  for (let at = 0; at < length; at += 3) {
    const height = from[at] * x + from[at + 1] * y + from[at + 2] * z - offset;
    if (height > 0 !== lastHeight > 0) {
      const t = lastHeight / (lastHeight - height);
      for (let axis = 0; axis < 3; axis++)
        to[kept++] = from[last + axis] + t * (from[at + axis] - from[last + axis]);
    }
    if (height <= 0) for (let axis = 0; axis < 3; axis++) to[kept++] = from[at + axis];
    last = at;
    lastHeight = height;
  }
  polygon = to;
  spare = from;
  return kept;
}
