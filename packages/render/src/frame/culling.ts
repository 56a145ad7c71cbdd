import type { PassView } from './pass-view.js';
import { IN_PICTURE } from './routes.js';
import * as V from './view-layout.js';

/** A chunk's sphere goes on with the half extents of the box around its origins, and how far meshes reach past those. */
export const ORIGIN_EXTENTS = 4;
export const MESH_REACH = 7;
export const CHUNK_SPHERE_FLOATS = 8;

/**
 * The targets that a sphere, `[x, y, z, radius]`, must be drawn into: the picture if it is in view, and the
 * cascades through which it could shade what is.
 */
export function findTargets({ culling: view, cascadeCount }: PassView, sphere: Float64Array): number {
  const x = sphere[0];
  const y = sphere[1];
  const z = sphere[2];
  const radius = sphere[3];
  const across = view[V.ACROSS] * x + view[V.ACROSS + 1] * y + view[V.ACROSS + 2] * z + view[V.ACROSS + 3];
  const upward = view[V.UPWARD] * x + view[V.UPWARD + 1] * y + view[V.UPWARD + 2] * z + view[V.UPWARD + 3];
  const depth = view[V.DEPTH] * x + view[V.DEPTH + 1] * y + view[V.DEPTH + 2] * z + view[V.DEPTH + 3];
  const outAcross = Math.abs(across) - view[V.ACROSS_SLOPE] * depth - view[V.ACROSS_LIMIT] - radius;
  const outUpward = Math.abs(upward) - view[V.UPWARD_SLOPE] * depth - view[V.UPWARD_LIMIT] - radius;
  const outNear = view[V.NEAR] - depth - radius;
  const outFar = depth - view[V.FAR] - radius;
  let targets = IN_PICTURE;
  if (outAcross > 0 || outUpward > 0 || outNear > 0 || outFar > 0) {
    targets = 0;
    const isBeyondReach =
      outAcross > view[V.SHADOW_REACHES + (across > 0 ? 1 : 0)] ||
      outUpward > view[V.SHADOW_REACHES + (upward > 0 ? 3 : 2)] ||
      outNear > view[V.SHADOW_REACHES + 4] ||
      outFar > view[V.SHADOW_REACHES + 5];
    if (isBeyondReach) return 0;
  }

  const sunX = view[V.SUN_X] * x + view[V.SUN_X + 1] * y + view[V.SUN_X + 2] * z;
  const sunY = view[V.SUN_Y] * x + view[V.SUN_Y + 1] * y + view[V.SUN_Y + 2] * z;
  let radiusX = radius;
  let radiusY = radius;
  // A row of instances is far thinner than its sphere, which would put it in every cascade.
  if (sphere.length === CHUNK_SPHERE_FLOATS) {
    radiusX = radiusY = sphere[MESH_REACH];
    for (let axis = 0; axis < 3; axis++) {
      radiusX += Math.abs(view[V.SUN_X + axis]) * sphere[ORIGIN_EXTENTS + axis];
      radiusY += Math.abs(view[V.SUN_Y + axis]) * sphere[ORIGIN_EXTENTS + axis];
    }
  }
  for (let cascade = 0, at = V.CASCADES; cascade < cascadeCount; cascade++, at += V.CASCADE_FLOATS) {
    const offX = Math.abs(sunX - view[at + V.CASCADE_X]);
    const offY = Math.abs(sunY - view[at + V.CASCADE_Y]);
    if (Math.max(offX - radiusX, offY - radiusY) > view[at + V.CASCADE_RADIUS]) continue;
    targets |= 1 << cascade;
    // No coarser map is read where all of its shadow falls, so most casters are drawn only once.
    if (Math.max(offX + radiusX, offY + radiusY) < view[at + V.CASCADE_CORE]) break;
  }
  return targets;
}
