import type { Piece, Shape } from '../../shapes/shape.js';
import { advance, advanceConvex, TOUCH } from './advance.js';
import { gap } from './gap.js';
import { PartWalk, walksSecond } from './part-walk.js';
import type { Pose } from './pose.js';
import { Vector } from './vector.js';

/** What `castShapes` and `castRayAt` read and fill. All is in world space. */
export const cast = {
  motion: new Vector(),
  /** In: how much of the motion to try. Out, on a hit: how much was free. */
  fraction: 0,
  /** From the obstacle to the mover. */
  normal: new Vector(),
  /** On the obstacle. */
  point: new Vector(),
  part: -1,
  triangle: -1,
};

const walk = new PartWalk();
let found = false;

/**
 * Slides `shape` along `cast.motion` to its first touch with `obstacle`. An overlap at the start is a hit at 0; a
 * mere touch is one only if the motion goes into it.
 */
export function castShapes(shape: Shape, pose: Pose, obstacle: Shape, obstaclePose: Pose): boolean {
  if (shape.hasMesh && walksSecond(shape, obstacle)) return castReversed(shape, pose, obstacle, obstaclePose);
  const { path } = walk;
  found = false;
  for (let part = 0; part < shape.partCount; part++) {
    if (!walk.select(shape, pose, part)) continue;
    path.motion.copy(cast.motion);
    path.fraction = cast.fraction;
    obstacle.visitPieces(obstaclePose, path, castAtPiece, -1);
  }
  return found;
}

/** A mesh that moves onto a shape is that shape moving back onto the mesh. */
function castReversed(mesh: Shape, pose: Pose, obstacle: Shape, obstaclePose: Pose): boolean {
  const { motion, point } = cast;
  motion.negate();
  const hit = castShapes(obstacle, obstaclePose, mesh, pose);
  motion.negate();
  if (!hit) return false;
  cast.normal.negate();
  point.x += cast.fraction * motion.x;
  point.y += cast.fraction * motion.y;
  point.z += cast.fraction * motion.z;
  cast.part = cast.triangle = -1;
  return true;
}

function castAtPiece(piece: Piece): void {
  piece.pose.unrotate(advance.motion.copy(cast.motion));
  advance.fraction = cast.fraction;
  if (!advanceConvex(walk.placeBeside(piece), piece.convex)) {
    if (gap.distance >= -TOUCH) return;
    advance.fraction = 0;
  }
  if (found && advance.fraction >= cast.fraction) return;
  found = true;
  cast.fraction = walk.path.fraction = advance.fraction;
  piece.pose.rotate(cast.normal.copy(gap.normal));
  piece.pose.transform(cast.point.copy(gap.point));
  cast.part = piece.part;
  cast.triangle = piece.triangle;
}
