import { Convex } from '../../shapes/convex.js';
import type { Piece, Shape } from '../../shapes/shape.js';
import { advance, advanceConvex } from './advance.js';
import { cast } from './cast-shapes.js';
import { gap } from './gap.js';
import { Path } from './path.js';
import type { Pose } from './pose.js';
import { Vector } from './vector.js';

/** In metres. A triangle is this much wider to a ray, so that none slips between two. */
const SEAM = 1e-6;

const path = new Path();
const start = new Vector();
const tip = new Convex();
let found = false;

/** Follows `cast.motion` from `origin` to the first surface of `shape`. A start inside a solid is a hit at 0. */
export function castRayAt(origin: Vector, shape: Shape, pose: Pose): boolean {
  path.centre.copy(origin);
  path.motion.copy(cast.motion);
  path.fraction = cast.fraction;
  found = false;
  shape.visitPieces(pose, path, castAtPiece, -1);
  return found;
}

function castAtPiece({ convex, pose, part, triangle }: Piece): void {
  const { motion, point } = cast;
  pose.untransform(start.copy(path.centre));
  pose.unrotate(advance.motion.copy(motion));
  advance.fraction = cast.fraction;
  const hit =
    triangle >= 0 ? crossTriangle(convex) : convex.radius > 0 ? enterRound(convex) : enterPlanes(convex);
  if (!hit || (found && advance.fraction >= cast.fraction)) return;
  found = true;
  cast.fraction = path.fraction = advance.fraction;
  pose.rotate(cast.normal.copy(gap.normal));
  point.x = path.centre.x + cast.fraction * motion.x;
  point.y = path.centre.y + cast.fraction * motion.y;
  point.z = path.centre.z + cast.fraction * motion.z;
  cast.part = part;
  cast.triangle = triangle;
}

function startsInside(): boolean {
  advance.fraction = 0;
  gap.normal.copy(advance.motion).negate().normalise();
  return true;
}

function enterRound(convex: Convex): boolean {
  start.write(tip.vertices, 0);
  const hit = advanceConvex(tip, convex);
  return gap.distance < -1e-9 ? startsInside() : hit;
}

function enterPlanes({ planes, topology }: Convex): boolean {
  const { motion } = advance;
  let enter = -Infinity;
  let leave = Infinity;
  let entered = -1;
  for (let at = 0; at < 4 * topology.faceCount; at += 4) {
    const height =
      planes[at] * start.x + planes[at + 1] * start.y + planes[at + 2] * start.z - planes[at + 3];
    const closing = -(planes[at] * motion.x + planes[at + 1] * motion.y + planes[at + 2] * motion.z);
    if (closing < 0) leave = Math.min(leave, height / closing);
    else if (closing === 0) {
      if (height > 0) return false;
    } else if (height / closing > enter) {
      enter = height / closing;
      entered = at;
    }
  }
  // A ray that starts on the surface and leaves it, as a bounce does, hits nothing.
  if (enter > leave || leave <= 1e-9 || enter > advance.fraction) return false;
  if (enter < -1e-9) return startsInside();
  advance.fraction = Math.max(0, enter);
  gap.normal.read(planes, entered);
  return true;
}

function crossTriangle({ planes }: Convex): boolean {
  const { motion } = advance;
  const closing = -(planes[0] * motion.x + planes[1] * motion.y + planes[2] * motion.z);
  const fraction = (planes[0] * start.x + planes[1] * start.y + planes[2] * start.z - planes[3]) / closing;
  if (!(fraction >= 0 && fraction <= advance.fraction)) return false;
  const x = start.x + fraction * motion.x;
  const y = start.y + fraction * motion.y;
  const z = start.z + fraction * motion.z;
  for (let at = 8; at < 20; at += 4) {
    if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z > planes[at + 3] + SEAM) return false;
  }
  advance.fraction = fraction;
  gap.normal.read(planes, closing > 0 ? 0 : 4);
  return true;
}
