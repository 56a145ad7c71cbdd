import type { WorldCore } from '../../dynamics/world-core.js';
import { shapesOverlap } from '../../geometry/collision/overlap.js';
import { Pose } from '../../geometry/collision/pose.js';
import { readPlacement } from '../../shapes/placement.js';
import type { Shape } from '../../shapes/shape.js';
import { MOTION_STRIDE } from '../../storage/body-layout.js';
import { refuse } from '../../storage/checks.js';
import type { Body } from '../bodies/body.js';
import { loadFilter, passesFilter, type QueryFilter } from './query-filter.js';

const pose = new Pose();
const bodyPose = new Pose();
const bounds = new Float64Array(6);

/** So many are put in order as they come, which allocates nothing. */
const FEW = 256;

const byId = (a: Body, b: Body): number => a.id - b.id;

export function overlap(
  core: WorldCore,
  shape: Shape,
  position: ArrayLike<number>,
  rotation: ArrayLike<number> | null,
  out: Body[],
  filter?: QueryFilter,
): number {
  readPlacement('overlap', shape, position, rotation, pose);
  if (shape.hasMesh) refuse('overlap', 'shape', 'a shape with no mesh in it', shape.kind);
  if (!Array.isArray(out)) refuse('overlap', 'bodies', 'an array', out);
  loadFilter('overlap', core, filter);
  const { bodies, broadPhase } = core;
  shape.worldBounds(pose, bounds);
  const found = broadPhase.overlap(bounds);
  let count = 0;
  let isSorted = true;
  for (let i = 0; i < found; i++) {
    const slot = broadPhase.found[i];
    if (!passesFilter(core, slot)) continue;
    bodyPose.read(bodies.motion.data, slot * MOTION_STRIDE);
    if (!shapesOverlap(shape, pose, bodies.shapes[slot], bodyPose)) continue;
    const body = bodies.handles[slot] as Body;
    let at = count++;
    for (; count <= FEW && at > 0 && out[at - 1].id > body.id; at--) out[at] = out[at - 1];
    out[at] = body;
    if (at > 0 && out[at - 1].id > body.id) isSorted = false;
  }
  // Popping keeps the array's storage, where setting its length to 0 would not.
  while (out.length > count) out.pop();
  if (!isSorted) out.sort(byId);
  return count;
}
