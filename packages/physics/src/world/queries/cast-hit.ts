import type { Body } from '../bodies/body.js';
import type { Vec3 } from '../bodies/vectors.js';

/** Where a ray or a shape first met a body. Make one, and hand it to each cast to be filled. */
export class CastHit {
  /** What was hit, or null after a miss. A character is hit as its `body`. */
  body: Body | null = null;
  /** How far the ray or shape went, in metres. 0 if it began inside the body. */
  distance = 0;
  /** On the surface that was hit, in world space. */
  readonly point: Vec3 = [0, 0, 0];
  /** The unit normal of that surface, facing what was cast. */
  readonly normal: Vec3 = [0, 0, 0];
  /** Which triangle of a mesh was hit, or -1. */
  triangle = -1;
  /** Which part of a compound was hit, or -1. */
  part = -1;
}
