// A contact point: x, y and z, midway between the two surfaces, then its separation.
/** Negative where the shapes overlap. */
export const POINT_SEPARATION = 3;
export const POINT_STRIDE = 4;

export const MAX_POINTS = 4;
/** A pair that touches in more directions than this keeps the deepest. */
export const MAX_MANIFOLDS = 16;

/** In metres, squared: points nearer than this are one, and triangles smaller than this are lines. */
export const NEGLIGIBLE = 1e-8;

/** The contact points of a pair that share a normal, in world space. */
export class Manifold {
  /** From A to B. */
  normalX = 0;
  normalY = 0;
  normalZ = 0;
  count = 0;
  readonly points = new Float64Array(MAX_POINTS * POINT_STRIDE);
}

/** What `collide` reads and fills. */
export const contacts = {
  /** Points that are farther apart than this are left out. */
  margin: 0.02,
  manifolds: Array.from({ length: MAX_MANIFOLDS }, () => new Manifold()),
};
