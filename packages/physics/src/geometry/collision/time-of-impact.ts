import { Convex } from '../../shapes/convex.js';
import type { Piece, Shape } from '../../shapes/shape.js';
import { advance, advanceConvex, TOUCH } from './advance.js';
import { gap, measureGap } from './gap.js';
import { PartWalk } from './part-walk.js';
import { Pose } from './pose.js';
import { Vector } from './vector.js';

/** In: the earliest impact so far. Out, when `timeOfImpact` finds one: an earlier one. */
export const impact = { fraction: 1 };

/** The share of a shape that must stay out of an obstacle. The rest is left to contacts, so that it can slide. */
const KERNEL = 0.75;

const walk = new PartWalk();
const endPose = new Pose();
const motion = new Vector();
const scratch = new Vector();
const kernel = new Convex();
let found = false;

/**
 * When a shape that goes from `start` to `end` would strike a still obstacle so hard that contacts could not put it
 * back. Each part is swept along the path of its own centre, so no spin can carry that centre through.
 */
export function timeOfImpact(
  shape: Shape,
  start: Pose,
  end: Pose,
  obstacle: Shape,
  obstaclePose: Pose,
): boolean {
  const { path } = walk;
  found = false;
  for (let part = 0; part < shape.partCount; part++) {
    if (!walk.select(shape, start, part)) continue;
    shape.placePart(part, end, endPose);
    endPose.transform(motion.copy(walk.convex.centre));
    walk.pose.transform(scratch.copy(walk.convex.centre));
    path.motion.copy(motion.subtract(scratch));
    path.fraction = 1;
    obstacle.visitPieces(obstaclePose, path, strikePiece, -1);
  }
  return found;
}

function strikePiece(piece: Piece): void {
  const { convex } = piece;
  piece.pose.unrotate(advance.motion.copy(motion));
  const mover = walk.placeBeside(piece);
  scratch.copy(mover.centre);
  shrink(mover);
  advance.fraction = 1;
  const strikes = advanceConvex(mover, convex);
  if (!strikes && gap.distance > TOUCH) return;
  if (!strikes || advance.fraction === 0) {
    // It is sunk that far already. Its very centre must still not cross.
    kernel.radius = 0.25 * mover.innerRadius;
    scratch.write(kernel.vertices, 0);
    advance.fraction = 1;
    if (!advanceConvex(kernel, convex)) return;
  } else {
    // Stop where the whole shape first touches, unless it touches already.
    const sunk = advance.fraction;
    measureGap(walk.placeBeside(piece), convex);
    if (gap.distance <= TOUCH || !advanceConvex(walk.placed, convex)) advance.fraction = sunk;
  }
  if (advance.fraction >= impact.fraction) return;
  found = true;
  impact.fraction = advance.fraction;
}

function shrink(convex: Convex): void {
  const { vertices, planes, centre, topology } = convex;
  convex.radius *= KERNEL;
  for (let at = 0; at < 3 * topology.vertexCount; at += 3) {
    vertices[at] = centre.x + KERNEL * (vertices[at] - centre.x);
    vertices[at + 1] = centre.y + KERNEL * (vertices[at + 1] - centre.y);
    vertices[at + 2] = centre.z + KERNEL * (vertices[at + 2] - centre.z);
  }
  for (let at = 0; at < 4 * topology.planeCount; at += 4) {
    const middle = planes[at] * centre.x + planes[at + 1] * centre.y + planes[at + 2] * centre.z;
    planes[at + 3] = middle + KERNEL * (planes[at + 3] - middle);
  }
}
