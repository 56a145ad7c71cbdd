import { COMPOUND, HEIGHTFIELD, SHAPE_TREE } from '../../src/shapes/shape-layout';
import { compose, Pose } from '../storage/pose';
import { least, most } from '../storage/vector';
import { Bounds } from './bounds';
import { Shape } from './shape';
import { beginSearch, nextItem, Path, relatePath, TreeSearch } from './tree-search';
import {
  blankTriangle,
  finishTriangle,
  includeTriangle,
  loadCorners,
  TRIANGLE_BYTES,
  trianglesPerItem,
} from './triangles';

// What a search yields next.
const NOTHING = 0;
const WHOLE = 1;
const PARTS = 2;

/** Yields the convex pieces of a shape that a path may meet, in a fixed order. Each overwrites the last. */
@unmanaged
export class Pieces {
  convex: Shape;
  pose: Pose;
  /** Its index in a compound, or -1. */
  part: i32;
  /** Its index in a mesh, or -1. */
  triangle: i32;
  /** Its part's own, or negative. */
  friction: f64;
  /** Whether `pose` differs from the last piece's. */
  hasNewPose: bool;

  shape: Shape;
  shapePose: Pose;
  path: Path;
  stage: i32;
  /** The mesh or heightfield whose triangles are being yielded, if any, and how far that has got. */
  surface: Shape | null;
  item: i32;
  which: i32;
  parts: TreeSearch;
  triangles: TreeSearch;
  partPose: Pose;
  localPath: Path;
  corners: usize;

  @inline static local(): Pieces {
    const pieces = changetype<Pieces>(memory.data(offsetof<Pieces>(), 128));
    pieces.parts = TreeSearch.local();
    pieces.triangles = TreeSearch.local();
    pieces.partPose = Pose.local();
    pieces.localPath = Path.local();
    pieces.corners = memory.data(TRIANGLE_BYTES, 128);
    return pieces;
  }
}

/** @noinline */
export function beginPieces(pieces: Pieces, shape: Shape, pose: Pose, path: Path): void {
  pieces.shape = shape;
  pieces.shapePose = pose;
  pieces.path = path;
  pieces.surface = null;
  pieces.stage = shape.form === COMPOUND ? PARTS : WHOLE;
  if (pieces.stage === PARTS) {
    beginSearch(pieces.parts, shape.array(SHAPE_TREE), relatePath(path, pose, pieces.localPath));
  }
}

/** Moves on to the next piece within `fraction` of the path's motion. False when there is none. @noinline */
export function nextPiece(pieces: Pieces, fraction: f64): bool {
  pieces.hasNewPose = false;
  while (true) {
    const surface = pieces.surface;
    if (surface !== null && nextTriangle(pieces, surface, fraction)) return true;
    pieces.surface = null;
    if (!nextPart(pieces, fraction)) return false;
    pieces.hasNewPose = true;
    pieces.triangle = -1;
    const part = pieces.convex;
    if (part.isConvex) return true;
    pieces.surface = part;
    pieces.which = 0;
    pieces.convex = blankTriangle(pieces.corners);
    beginSearch(
      pieces.triangles,
      part.array(SHAPE_TREE),
      relatePath(pieces.path, pieces.pose, pieces.localPath),
    );
  }
}

function nextPart(pieces: Pieces, fraction: f64): bool {
  const shape = pieces.shape;
  if (pieces.stage === NOTHING) return false;
  if (pieces.stage === WHOLE) {
    pieces.stage = NOTHING;
    pieces.convex = shape;
    pieces.pose = pieces.shapePose;
    pieces.part = -1;
    pieces.friction = -1;
    return true;
  }
  const part = nextItem(pieces.parts, fraction);
  if (part < 0) return false;
  pieces.convex = shape.partShape(part);
  pieces.pose = compose(pieces.shapePose, shape.partPose(part), pieces.partPose);
  pieces.part = part;
  pieces.friction = shape.partFriction(part);
  return true;
}

function nextTriangle(pieces: Pieces, surface: Shape, fraction: f64): bool {
  while (true) {
    if (pieces.which === 0) {
      pieces.item = nextItem(pieces.triangles, fraction);
      if (pieces.item < 0) return false;
      pieces.which = trianglesPerItem(surface);
    }
    pieces.triangle = loadCorners(surface, pieces.item, --pieces.which, pieces.convex);
    if (pieces.triangle < 0) continue;
    if (surface.form === HEIGHTFIELD && !isBeside(pieces.convex, pieces.localPath, fraction)) continue;
    if (finishTriangle(pieces.convex)) return true;
  }
}

/** Whether the bounds of a triangle meet those of a path. */
function isBeside(triangle: Shape, path: Path, fraction: f64): bool {
  const bounds = Bounds.local();
  bounds.clear();
  includeTriangle(triangle, bounds);
  for (let axis = 0; axis < 3; axis++) {
    const way = path.motion.at(axis) * fraction;
    const centre = path.centre.at(axis);
    const extent = path.extent.at(axis) + 2e-6;
    if (centre + least(way, 0) - extent > bounds.high.at(axis)) return false;
    if (centre + most(way, 0) + extent < bounds.low.at(axis)) return false;
  }
  return true;
}

/** Where one of the `partCount` parts of a shape is. A shape that is no compound is its own only part. */
export function poseOfPart(shape: Shape, pose: Pose, part: i32, spare: Pose): Pose {
  return shape.form === COMPOUND ? compose(pose, shape.partPose(part), spare) : pose;
}

export function shapeOfPart(shape: Shape, part: i32): Shape {
  return shape.form === COMPOUND ? shape.partShape(part) : shape;
}
