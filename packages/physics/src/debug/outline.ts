import { Vector } from '../geometry/collision/vector.js';
import type { Piece } from '../shapes/shape.js';

const CIRCLE_SEGMENTS = 24;
/** Of a twenty-fourth of a turn. */
const COSINE = 0.9659258262890683;
const SINE = 0.25881904510252074;

const from = /* @__PURE__ */ new Vector();
const to = /* @__PURE__ */ new Vector();
const point = /* @__PURE__ */ new Float64Array(3);

type LineSink = (from: Vector, to: Vector) => void;

/** Gives the edges of a piece in world space, or for a round one, its rings. */
export function outline(piece: Piece, addLine: LineSink): void {
  const { convex, pose } = piece;
  if (convex.radius > 0) {
    ring(piece, 0, 1, 0, addLine);
    ring(piece, 2, 1, 0, addLine);
    ring(piece, 0, 2, 1, addLine);
    if (convex.topology.vertexCount > 1) ring(piece, 0, 2, -1, addLine);
    return;
  }
  const { edges } = convex.topology;
  // A triangle lists each edge twice.
  const end = piece.triangle < 0 ? edges.length : edges.length / 2;
  for (let at = 0; at < end; at += 4) {
    pose.transform(from.read(convex.vertices, 3 * edges[at]));
    pose.transform(to.read(convex.vertices, 3 * edges[at + 1]));
    addLine(from, to);
  }
}

/** A circle in the plane of two axes, round the upper or lower `end` of a capsule, or with 0, round both. */
function ring({ convex, pose }: Piece, first: number, second: number, end: number, addLine: LineSink): void {
  const halfHeight = -convex.vertices[1];
  let u = convex.radius;
  let v = 0;
  for (let half = 0; half < 2; half++) {
    const side = end === 0 ? 1 - 2 * half : end;
    // The second half ends with one more point, which closes the straight side.
    for (let i = 0; i <= CIRCLE_SEGMENTS / 2 + half; i++) {
      const closes = i > CIRCLE_SEGMENTS / 2;
      if (i > 0 && !closes) {
        const turned = u * COSINE - v * SINE;
        v = u * SINE + v * COSINE;
        u = turned;
      }
      point[0] = point[1] = point[2] = 0;
      point[first] = u;
      point[second] = v;
      point[1] += (closes && end === 0 ? 1 : side) * halfHeight;
      pose.transform(to.read(point, 0));
      const isStraight = i === 0 || closes;
      if (!isStraight || (half === 1 && end === 0 && halfHeight > 0)) addLine(from, to);
      from.copy(to);
    }
  }
}
