import type { WorldCore } from '../../dynamics/world-core.js';
import {
  HIT_FRACTION,
  HIT_NORMAL,
  HIT_PART,
  HIT_POINT,
  HIT_SLOT,
  HIT_STRIDE,
  HIT_TRIANGLE,
  QUERY_HIT,
} from '../../geometry/query-layout.js';
import type { Shape } from '../../shapes/shape.js';
import { NONE } from '../../storage/body-layout.js';
import { MAX_COORDINATE, MAX_MAGNITUDE, readNumbers, refuse } from '../../storage/checks.js';
import { Call } from '../../storage/kernel.generated.js';
import type { Body } from '../bodies/body.js';
import { CastHit } from './cast-hit.js';
import { type QueryFilter, readFilter } from './query-filter.js';

/** In metres. Hits on one body that are this close are one, as where a ray meets the edge between two triangles. */
const SAME_PLACE = 1e-5;

export function castRay(
  core: WorldCore,
  from: ArrayLike<number>,
  direction: ArrayLike<number>,
  maxDistance: number,
  hit: CastHit,
  filter?: QueryFilter,
): boolean {
  readNumbers('castRay', 'origin', from, 3, MAX_COORDINATE, core.broadPhase.query.doubles);
  aim('castRay', core, direction, maxDistance, filter);
  return findFirst('castRay', core, null, hit);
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
  core.broadPhase.query.place('castShape', shape, position, rotation);
  aim('castShape', core, direction, maxDistance, filter);
  return findFirst('castShape', core, shape, hit);
}

export function castRayAll(
  core: WorldCore,
  from: ArrayLike<number>,
  direction: ArrayLike<number>,
  maxDistance: number,
  filter?: QueryFilter,
): CastHit[] {
  const { broadPhase, home } = core;
  const { query, results } = broadPhase;
  readNumbers('castRayAll', 'origin', from, 3, MAX_COORDINATE, query.doubles);
  aim('castRayAll', core, direction, maxDistance, filter);
  home.kernel.calls[Call.cast](broadPhase.enter(), query.address, 0, 1);
  home.catchUp();
  const hits = Array.from({ length: results.count }, (_, i) =>
    fill(new CastHit(), core, results.doubles, i * HIT_STRIDE),
  );
  const idOf = (hit: CastHit): number => (hit.body as Body).id;
  return hits
    .sort(
      (a, b) => idOf(a) - idOf(b) || a.distance - b.distance || a.part - b.part || a.triangle - b.triangle,
    )
    .filter((hit, i) => hit.body !== hits[i - 1]?.body || hit.distance - hits[i - 1].distance > SAME_PLACE)
    .sort((a, b) => a.distance - b.distance);
}

/** The motion of a cast is its unit direction, so that its fraction is a distance. */
function aim(
  caller: string,
  core: WorldCore,
  direction: ArrayLike<number>,
  maxDistance: number,
  filter?: QueryFilter,
): void {
  const { motion, doubles } = core.broadPhase.query;
  readNumbers(caller, 'direction', direction, 3, MAX_MAGNITUDE, motion);
  const length = Math.sqrt(motion[0] * motion[0] + motion[1] * motion[1] + motion[2] * motion[2]);
  if (!(length > 1e-150)) refuse(caller, 'direction', 'longer than 0', direction);
  for (let i = 0; i < 3; i++) motion[i] /= length;
  if (typeof maxDistance !== 'number' || !(maxDistance >= 0))
    refuse(caller, 'maxDistance', '0 or more', maxDistance);
  doubles[QUERY_HIT + HIT_FRACTION] = Math.min(maxDistance, 4 * MAX_COORDINATE);
  readFilter(caller, core, filter, doubles);
}

function findFirst(caller: string, core: WorldCore, shape: Shape | null, hit: CastHit): boolean {
  if (!(hit instanceof CastHit)) refuse(caller, 'hit', 'a CastHit', hit);
  const { broadPhase } = core;
  const { kernel } = core.home;
  const world = broadPhase.enter();
  const slot = kernel.calls[Call.cast](
    world,
    broadPhase.query.address,
    shape ? shape.packed.enter(kernel) : 0,
    0,
  );
  if (slot === NONE) hit.body = null;
  else fill(hit, core, broadPhase.query.doubles, QUERY_HIT);
  return slot !== NONE;
}

function fill(hit: CastHit, core: WorldCore, numbers: Float64Array, at: number): CastHit {
  hit.body = core.bodies.handles[numbers[at + HIT_SLOT] | 0] as Body;
  hit.distance = numbers[at + HIT_FRACTION];
  hit.part = numbers[at + HIT_PART] | 0;
  hit.triangle = numbers[at + HIT_TRIANGLE] | 0;
  for (let i = 0; i < 3; i++) {
    hit.point[i] = numbers[at + HIT_POINT + i];
    hit.normal[i] = numbers[at + HIT_NORMAL + i];
  }
  return hit;
}
