// @compact
import { BOX, CYLINDER, HULL, TRIANGLE } from '../../src/shapes/shape-layout';
import { planeOf, TRIANGLE_NORMAL } from '../shapes/convex';
import { Shape } from '../shapes/shape';
import { edgePlaneOf } from '../shapes/triangles';
import { Vector } from '../storage/vector';
import { apartAlong, Pair } from './pair';
import { FACE_LIKE } from './patch';

/** A face lies across a normal if the cosine between them is less than this. */
const ACROSS = 0.75;

/**
 * Whether two convexes that are all but clear along their normal are all but clear of a face across it too. Then they
 * only brush at an edge, as a crate does the next tile of a floor, and a contact would trip it.
 */
export function grazes(pair: Pair): bool {
  const a = pair.a;
  const b = pair.b;
  if (b.form < HULL || pair.distance < -pair.slop) return false;
  // The rims of triangles are judged together, in merge.ts.
  if (b.form === TRIANGLE && abs(b.vertex(TRIANGLE_NORMAL).dot(pair.normal)) < FACE_LIKE) return false;
  const nearest = Vector.local().sum(pair.point, pair.normal, pair.distance);
  const across = Vector.local();
  let isAtEdge = false;
  for (let face = planeCount(b) - 1; face >= 0; face--) {
    const surface = b.form === TRIANGLE ? edgePlaneOf(b, face, across) : planeOf(b, face, across);
    if (nearest.dot(across) <= surface - pair.slop || abs(across.dot(pair.normal)) > ACROSS) continue;
    if (apartAlong(pair, across) > -pair.slop) return true;
    isAtEdge = true;
  }
  if (!isAtEdge) return false;
  pair.relative.untransform(pair.point, nearest);
  for (let face = planeCount(a) - 1; face >= (a.form === CYLINDER ? 2 : 0); face--) {
    if (planeOf(a, face, across) - pair.slop >= nearest.dot(across)) continue;
    across.scaled(pair.relative.rotate(across, across), -1);
    if (abs(across.dot(pair.normal)) <= ACROSS && apartAlong(pair, across) > -pair.slop) return true;
  }
  return false;
}

/** A cylinder's ends are faces 2 and 3, as a box's are. */
function planeCount(shape: Shape): i32 {
  return shape.form === HULL ? shape.faceCount : shape.form === BOX ? 6 : shape.form === CYLINDER ? 4 : 3;
}
