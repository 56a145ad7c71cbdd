import type { Piece, Shape } from '../../shapes/shape.js';
import { coresApart, nearest } from './gjk.js';
import { PartWalk, walksSecond } from './part-walk.js';
import type { Pose } from './pose.js';

const walk = new PartWalk();
let overlaps = false;

/** Whether two shapes share a point. A mesh is only its surface, and two meshes never meet. */
export function shapesOverlap(shapeA: Shape, poseA: Pose, shapeB: Shape, poseB: Pose): boolean {
  if (walksSecond(shapeA, shapeB)) return shapesOverlap(shapeB, poseB, shapeA, poseA);
  overlaps = false;
  for (let part = 0; part < shapeA.partCount && !overlaps; part++) {
    if (walk.select(shapeA, poseA, part)) shapeB.visitPieces(poseB, walk.path, testPiece, -1);
  }
  return overlaps;
}

function testPiece(piece: Piece): void {
  if (overlaps) return;
  const apart = coresApart(walk.placeBeside(piece), piece.convex);
  const { x, y, z } = nearest.offset;
  const reach = walk.convex.radius + piece.convex.radius;
  overlaps = !apart || x * x + y * y + z * z <= reach * reach;
}
