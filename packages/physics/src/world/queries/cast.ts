import type { WorldCore } from '../../dynamics/world-core.js';
import {
  PATH_DISPLACEMENT,
  PATH_FRACTION,
  PATH_HALF_EXTENTS,
  PATH_LENGTH,
} from '../../geometry/broad-phase/tree-layout.js';
import { castRayAt } from '../../geometry/collision/cast-ray.js';
import { cast, castShapes } from '../../geometry/collision/cast-shapes.js';
import { Path } from '../../geometry/collision/path.js';
import { Pose } from '../../geometry/collision/pose.js';
import { Vector } from '../../geometry/collision/vector.js';
import { readPlacement } from '../../shapes/placement.js';
import type { Shape } from '../../shapes/shape.js';
import { MOTION_STRIDE, NONE } from '../../storage/body-layout.js';
import { MAX_COORDINATE, MAX_MAGNITUDE, readNumbers, refuse } from '../../storage/checks.js';
import type { Body } from '../bodies/body.js';
import { CastHit } from './cast-hit.js';
import { loadFilter, passesFilter, type QueryFilter } from './query-filter.js';

// The motion of a cast is its unit direction, so that its fraction is a distance.

const path = new Float64Array(PATH_LENGTH);
const numbers = new Float64Array(6);
const start = new Path();
const origin = new Vector();
const pose = new Pose();
const bodyPose = new Pose();

/** The cast in hand. With no shape it is a ray. */
const search = {
  core: null as WorldCore | null,
  shape: null as Shape | null,
  hit: null as CastHit | null,
  nearest: NONE,

  visit(slot: number): void {
    const core = this.core as WorldCore;
    const hit = this.hit as CastHit;
    if (!passesFilter(core, slot)) return;
    const obstacle = core.bodies.shapes[slot];
    bodyPose.read(core.bodies.motion.data, slot * MOTION_STRIDE);
    cast.fraction = path[PATH_FRACTION];
    if (
      !(this.shape ? castShapes(this.shape, pose, obstacle, bodyPose) : castRayAt(origin, obstacle, bodyPose))
    )
      return;
    // The tree's order depends on history, so a tie goes to the older body.
    const { handles } = core.bodies;
    if (
      this.nearest !== NONE &&
      cast.fraction === hit.distance &&
      handles[slot].id > handles[this.nearest].id
    )
      return;
    this.nearest = slot;
    hit.body = handles[slot] as Body;
    hit.distance = path[PATH_FRACTION] = cast.fraction;
    hit.triangle = cast.triangle;
    hit.part = cast.part;
    cast.point.store(hit.point);
    cast.normal.store(hit.normal);
  },
};

export function castRay(
  core: WorldCore,
  from: ArrayLike<number>,
  direction: ArrayLike<number>,
  maxDistance: number,
  hit: CastHit,
  filter?: QueryFilter,
): boolean {
  origin.read(readNumbers('castRay', 'origin', from, 3, MAX_COORDINATE, numbers), 0);
  start.centre.copy(origin);
  start.extent.set(0, 0, 0);
  return sweepWorld('castRay', core, null, direction, maxDistance, hit, filter);
}

export function castShape(
  core: WorldCore,
  shape: Shape,
  position: ArrayLike<number>,
  rotation: ArrayLike<number> | null,
  direction: ArrayLike<number>,
  maxDistance: number,
  hit: CastHit,
  filter?: QueryFilter,
): boolean {
  readPlacement('castShape', shape, position, rotation, pose);
  if (shape.hasMesh) refuse('castShape', 'shape', 'a shape with no mesh in it', shape.kind);
  shape.worldBounds(pose, numbers);
  start.cover(numbers);
  return sweepWorld('castShape', core, shape, direction, maxDistance, hit, filter);
}

function sweepWorld(
  caller: string,
  core: WorldCore,
  shape: Shape | null,
  direction: ArrayLike<number>,
  maxDistance: number,
  hit: CastHit,
  filter: QueryFilter | undefined,
): boolean {
  if (
    !cast.motion.read(readNumbers(caller, 'direction', direction, 3, MAX_MAGNITUDE, numbers), 0).normalise()
  ) {
    refuse(caller, 'direction', 'longer than 0', direction);
  }
  if (typeof maxDistance !== 'number' || !(maxDistance >= 0))
    refuse(caller, 'maxDistance', '0 or more', maxDistance);
  if (!(hit instanceof CastHit)) refuse(caller, 'hit', 'a CastHit', hit);
  loadFilter(caller, core, filter);
  start.centre.write(path, 0);
  start.extent.write(path, PATH_HALF_EXTENTS);
  cast.motion.write(path, PATH_DISPLACEMENT);
  path[PATH_FRACTION] = Math.min(maxDistance, 4 * MAX_COORDINATE);
  hit.body = null;
  search.core = core;
  search.shape = shape;
  search.hit = hit;
  search.nearest = NONE;
  core.broadPhase.sweep(path, search);
  search.core = search.shape = search.hit = null;
  return hit.body !== null;
}
