// A contact is foreseen along a straight path. Where a surface curves up, that path runs on beneath it and meets the
// edges of later triangles side on, which would stop a sledge or kick a ball aside. The surface turns the body before then.
// @compact
import { TRIANGLE_NORMAL } from '../shapes/convex';
import { beginPieces, nextPiece, Pieces } from '../shapes/pieces';
import { Shape } from '../shapes/shape';
import { Path } from '../shapes/tree-search';
import { isOverTriangle } from '../shapes/triangles';
import { Vector } from '../storage/vector';
import { isPierced, THIN } from './convex-patch';
import { measureGap } from './gap';
import { IN_PLANE } from './merge';
import { moveTo, Pair } from './pair';

/** A body that meets a triangle more steeply than this sine is stopped by it in any case. */
const GLANCING = 0.7;
/** In radii. */
const AHEAD = 0.1;
/** The sine by which a triangle must lean toward the body to hide an edge. */
const LEANING = 0.001;

/** For a pair that has met at the rim of a triangle: whether a neighbour there would have been met first. */
export function isInnerEdge(pair: Pair, time: f64, surface: Shape): bool {
  if (pair.time !== time) {
    moveTo(pair, time);
    measureGap(pair, Infinity);
  }
  const face = pair.b.vertex(TRIANGLE_NORMAL);
  const speed = pair.motion.length();
  // A tight bend turns a runner before it gets to a steep facet. If that was no bend, it is stopped after the solver.
  const isRoundBend = pair.figureA.isRunning && time * speed + pair.distance > AHEAD * pair.a.outerRadius;
  const isSliding =
    pair.motion.dot(pair.normal) < 0 && (isRoundBend || abs(pair.motion.dot(face)) <= GLANCING * speed);
  if (!isSliding && !isPierced(pair)) return false;
  // A sheet that stands on a seam may have nothing else to bear it.
  const isThin = pair.a.innerRadius < THIN * pair.a.outerRadius;
  if (isThin && pair.distance < 0 && abs(pair.normal.dot(face)) > GLANCING) return false;
  const path = Path.local();
  pair.startB.transform(pair.point, path.centre);
  path.extent.set(IN_PLANE, IN_PLANE, IN_PLANE);
  const pieces = Pieces.local();
  const offset = Vector.local();
  for (beginPieces(pieces, surface, pair.startB, path); nextPiece(pieces, 1); ) {
    const triangle = pieces.convex;
    for (let i = 0; i < 3; i++) {
      offset.difference(triangle.vertex(i), pair.point);
      if (
        offset.dot(pair.normal) > LEANING * offset.length() &&
        abs(offset.dot(triangle.vertex(TRIANGLE_NORMAL))) < IN_PLANE &&
        isOverTriangle(triangle, pair.point, IN_PLANE)
      )
        return true;
    }
  }
  return false;
}
