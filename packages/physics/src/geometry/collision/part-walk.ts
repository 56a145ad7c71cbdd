import { Convex } from '../../shapes/convex.js';
import type { Piece, Shape } from '../../shapes/shape.js';
import { Path } from './path.js';
import { Pose } from './pose.js';

const bounds = new Float64Array(6);
const relative = new Pose();

/** Of a pair, one shape is walked part by part, and the other is searched for the pieces near each part. */
export class PartWalk {
  convex = new Convex();
  readonly pose = new Pose();
  /** Stands on the part's bounds. */
  readonly path = new Path();
  /** The part in the frame of the piece last given to `placeBeside`. */
  readonly placed = new Convex();

  /** False if that part is a mesh, which can only be searched. */
  select(shape: Shape, pose: Pose, part: number): boolean {
    const convex = shape.placePart(part, pose, this.pose);
    if (convex === null) return false;
    this.convex = convex;
    convex.bounds(this.pose, bounds);
    this.path.cover(bounds);
    return true;
  }

  placeBeside(piece: Piece): Convex {
    relative.relate(this.pose, piece.pose);
    this.placed.place(this.convex, relative);
    return this.placed;
  }
}

/** Whether B is the one to walk: it has no mesh, or else fewer parts. */
export function walksSecond(a: Shape, b: Shape): boolean {
  return a.hasMesh === b.hasMesh ? b.partCount < a.partCount : a.hasMesh;
}
