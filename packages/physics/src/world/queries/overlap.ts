import type { WorldCore } from '../../dynamics/world-core.js';
import type { Shape } from '../../shapes/shape.js';
import { refuse } from '../../storage/checks.js';
import { Call } from '../../storage/kernel.generated.js';
import type { Body } from '../bodies/body.js';
import { type QueryFilter, readFilter } from './query-filter.js';

export function overlap(
  core: WorldCore,
  shape: Shape,
  position: ArrayLike<number>,
  rotation: ArrayLike<number> | null,
  out: Body[],
  filter?: QueryFilter,
): number {
  const { bodies, broadPhase, home } = core;
  const { query } = broadPhase;
  query.place('overlap', shape, position, rotation);
  if (!Array.isArray(out)) refuse('overlap', 'bodies', 'an array', out);
  readFilter('overlap', core, filter, query.doubles);
  const world = broadPhase.enter();
  const count = home.kernel.calls[Call.overlap](world, query.address, shape.packed.enter(home.kernel));
  home.catchUp();
  const { found } = broadPhase;
  for (let i = 0; i < count; i++) out[i] = bodies.handles[found[i]] as Body;
  // Popping keeps the array's storage, where setting its length to 0 would not.
  while (out.length > count) out.pop();
  return count;
}
