import type { PassView } from './pass-view.js';
import { IN_PICTURE } from './routes.js';
import * as V from './view-layout.js';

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
  for (let cascade = 0, at = V.CASCADES; cascade < cascadeCount; cascade++, at += V.CASCADE_FLOATS) {
    const offX = Math.abs(sunX - view[at + V.CASCADE_X]);
    const offY = Math.abs(sunY - view[at + V.CASCADE_Y]);
    const touching = view[at + V.CASCADE_RADIUS] + radius;
    if (offX > touching || offY > touching) continue;
    targets |= 1 << cascade;
    // No coarser map is read where all of its shadow falls, so most casters are drawn only once.
    const within = view[at + V.CASCADE_CORE] - radius;
    if (offX < within && offY < within) break;
  }
  return targets;
}
