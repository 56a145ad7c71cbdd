import type { WorldCore } from '../dynamics/world-core.js';
import { advance, advanceConvex, TOUCH } from '../geometry/collision/advance.js';
import { gap, measureGap } from '../geometry/collision/gap.js';
import { Path } from '../geometry/collision/path.js';
import { Pose } from '../geometry/collision/pose.js';
import { Vector } from '../geometry/collision/vector.js';
import { Convex, SEGMENT } from '../shapes/convex.js';
import type { Piece, PieceVisitor, Shape } from '../shapes/shape.js';
import {
  CHARACTER,
  DYNAMIC,
  KINEMATIC,
  LAYER,
  MASK,
  MOTION_STRIDE,
  NONE,
  PROPERTY_STRIDE,
  SENSOR,
} from '../storage/body-layout.js';
import { capsule, SKIN } from './capsule.js';

/** Where the capsule meets a body. */
export class Touch {
  slot = NONE;
  /** From the body to the capsule. */
  readonly normal = new Vector();
  readonly point = new Vector();
  /** Of a sweep: how much of the motion was free. */
  fraction = 0;
  /** Of an overlap. */
  depth = 0;
  /** False on an edge, a corner or a curve. */
  onFace = false;

  copy(other: Touch): void {
    this.slot = other.slot;
    this.normal.copy(other.normal);
    this.point.copy(other.point);
    this.onFace = other.onFace;
  }
}

class Neighbour {
  slot = NONE;
  isDynamic = false;
  readonly pose = new Pose();
  readonly bounds = new Float64Array(6);
  shape: Shape | null = null;
}

/** A dynamic body may press this far into the capsule before it moves it. The solver pushes the body out instead. */
const DYNAMIC_SLACK = 0.02;

export const surroundings = {
  /** In: how far beyond the capsule to gather. */
  reach: 0,
  /** Out: whether a body was found that can move into the character and will not give way. */
  hasKinematic: false,
  /** In: a body that sweeps pass through. */
  ignored: NONE,
  /** In: whether sweeps are of the capsule's centre alone, and pass through what the capsule starts inside. */
  ignoresOverlaps: false,
};

const neighbours: Neighbour[] = [];
let count = 0;
let current: Neighbour;
let result = new Touch();
const best = { closing: 0, tie: 0, graze: 0 };
const region = new Float64Array(6);
const path = new Path();
const segment = new Convex(SEGMENT);

/** Lists the bodies that the character in `slot` can meet near `position`, for the calls below. */
export function gather(core: WorldCore, slot: number, position: Vector, withCharacters: boolean): void {
  const { bodies, broadPhase } = core;
  const across = capsule.radius + surroundings.reach;
  const upright = across + capsule.halfHeight;
  region[0] = position.x - across;
  region[1] = position.y - upright;
  region[2] = position.z - across;
  region[3] = position.x + across;
  region[4] = position.y + upright;
  region[5] = position.z + across;
  const found = broadPhase.overlap(region);
  const properties = bodies.properties.data;
  const layer = properties[slot * PROPERTY_STRIDE + LAYER];
  const mask = properties[slot * PROPERTY_STRIDE + MASK];
  disperse();
  surroundings.hasKinematic = false;
  for (let i = 0; i < found; i++) {
    const other = broadPhase.found[i];
    const row = other * PROPERTY_STRIDE;
    const flags = bodies.flags(other);
    if (other === slot || flags & (withCharacters ? SENSOR : SENSOR | CHARACTER)) continue;
    if ((layer & properties[row + MASK]) === 0 || (mask & properties[row + LAYER]) === 0) continue;
    const shape = bodies.shapes[other];
    if (count === neighbours.length) neighbours.push(new Neighbour());
    const neighbour = neighbours[count];
    neighbour.pose.read(bodies.motion.data, other * MOTION_STRIDE);
    // The broad phase's boxes depend on history, so only these exact ones may decide.
    shape.worldBounds(neighbour.pose, neighbour.bounds);
    if (!meetsRegion(neighbour.bounds)) continue;
    neighbour.slot = other;
    neighbour.shape = shape;
    neighbour.isDynamic = bodies.type(other) === DYNAMIC;
    if (bodies.type(other) === KINEMATIC && !(flags & CHARACTER)) surroundings.hasKinematic = true;
    count++;
  }
}

/** Lets go of what was gathered, which would otherwise keep a level's meshes in memory. */
export function disperse(): void {
  while (count > 0) neighbours[--count].shape = null;
}

function meetsRegion(bounds: Float64Array): boolean {
  return (
    bounds[0] <= region[3] &&
    bounds[3] >= region[0] &&
    bounds[2] <= region[5] &&
    bounds[5] >= region[2] &&
    bounds[1] <= region[4] &&
    bounds[4] >= region[1]
  );
}

/** Whether the capsule meets anything on its way from `from` along `motion`. */
export function sweep(from: Vector, motion: Vector, out: Touch): boolean {
  const length = Math.abs(motion.x) + Math.abs(motion.y) + Math.abs(motion.z);
  if (length < 1e-12) return false;
  best.tie = (4 * TOUCH) / length;
  best.graze = length * Math.sqrt((4 * TOUCH) / capsule.radius);
  out.fraction = 1;
  path.motion.copy(motion);
  return search(from, out, sweepPiece, surroundings.ignored);
}

/** Finds the deepest overlap of the capsule at `position`, if there is one. */
export function deepestOverlap(position: Vector, out: Touch): boolean {
  out.depth = 10 * TOUCH;
  path.motion.set(0, 0, 0);
  return search(position, out, overlapPiece, NONE);
}

function search(from: Vector, out: Touch, visit: PieceVisitor, ignored: number): boolean {
  const { extent, motion } = path;
  path.centre.copy(from);
  path.fraction = 1;
  extent.x = extent.z = capsule.radius + TOUCH;
  extent.y = extent.x + capsule.halfHeight;
  region[0] = from.x - extent.x + Math.min(motion.x, 0);
  region[1] = from.y - extent.y + Math.min(motion.y, 0);
  region[2] = from.z - extent.z + Math.min(motion.z, 0);
  region[3] = from.x + extent.x + Math.max(motion.x, 0);
  region[4] = from.y + extent.y + Math.max(motion.y, 0);
  region[5] = from.z + extent.z + Math.max(motion.z, 0);
  result = out;
  out.slot = NONE;
  for (let i = 0; i < count; i++) {
    current = neighbours[i];
    if (current.slot !== ignored && meetsRegion(current.bounds))
      current.shape?.visitPieces(current.pose, path, visit, -1);
  }
  return out.slot !== NONE;
}

function placeSegment(pose: Pose): void {
  const { vertices, centre } = segment;
  const { halfHeight } = capsule;
  pose.untransform(centre.copy(path.centre));
  vertices[0] = centre.x - halfHeight * pose.xy;
  vertices[1] = centre.y - halfHeight * pose.yy;
  vertices[2] = centre.z - halfHeight * pose.zy;
  vertices[3] = centre.x + halfHeight * pose.xy;
  vertices[4] = centre.y + halfHeight * pose.yy;
  vertices[5] = centre.z + halfHeight * pose.zy;
  segment.radius = capsule.radius;
}

function sweepPiece(piece: Piece): void {
  const { normal } = gap;
  const { motion } = advance;
  placeSegment(piece.pose);
  if (surroundings.ignoresOverlaps) {
    measureGap(segment, piece.convex);
    if (gap.distance < -SKIN) return;
    for (let at = 0; at < 6; at += 3) segment.centre.write(segment.vertices, at);
    segment.radius = SKIN;
  }
  piece.pose.unrotate(motion.copy(path.motion));
  advance.fraction = path.fraction;
  if (!advanceConvex(segment, piece.convex)) return;
  // Of touches at one moment, the most head-on wins: the floor, not the slope beside it.
  const closing = -(normal.x * motion.x + normal.y * motion.y + normal.z * motion.z);
  // Gliding along a surface, it comes within a hair of the edge of each next tile or triangle.
  if (advance.fraction > 0 && closing < best.graze && !piece.convex.hasFaceNormal(normal)) return;
  const isTie = result.slot !== NONE && advance.fraction > result.fraction - best.tie;
  result.fraction = Math.min(result.fraction, advance.fraction);
  path.fraction = Math.min(1, result.fraction + best.tie);
  if (isTie && closing <= best.closing) return;
  best.closing = closing;
  keep(piece);
}

function overlapPiece(piece: Piece): void {
  placeSegment(piece.pose);
  measureGap(segment, piece.convex);
  if (-gap.distance <= result.depth) return;
  const { pose } = piece;
  const up = gap.normal.x * pose.xy + gap.normal.y * pose.yy + gap.normal.z * pose.zy;
  const depth = -gap.distance - (current.isDynamic && up < capsule.slopeCosine ? DYNAMIC_SLACK : 0);
  if (depth <= result.depth) return;
  result.depth = depth;
  keep(piece);
}

function keep({ convex, pose }: Piece): void {
  result.slot = current.slot;
  result.onFace = convex.hasFaceNormal(gap.normal);
  pose.rotate(result.normal.copy(gap.normal));
  pose.transform(result.point.copy(gap.point));
}
