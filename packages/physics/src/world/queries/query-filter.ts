import type { WorldCore } from '../../dynamics/world-core.js';
import { QUERY_HIDDEN_FLAGS, QUERY_IGNORED, QUERY_LAYERS } from '../../geometry/query-layout.js';
import { NONE, SENSOR } from '../../storage/body-layout.js';
import { checkBits, checkBoolean, checkOptions, refuse } from '../../storage/checks.js';
import { Body } from '../bodies/body.js';

/** Which bodies a query sees. */
export interface QueryFilter {
  /** It sees the bodies whose `layer` has a bit in this. All by default. */
  mask?: number;
  /** A body, character or vehicle to pass through, such as the one that shoots. */
  ignore?: Body | { readonly body: Body | null } | null;
  /** Whether it sees sensors. False by default. */
  sensors?: boolean;
}

const KEYS = ['mask', 'ignore', 'sensors'];
const NO_FILTER: QueryFilter = {};

/** Checks a filter, and writes it to the record of a query. */
export function readFilter(
  caller: string,
  core: WorldCore,
  filter: QueryFilter = NO_FILTER,
  query: Float64Array,
): void {
  checkOptions(caller, 'filter', filter, KEYS);
  const { mask = -1, ignore = null, sensors = false } = filter;
  const body = ignore === null || ignore instanceof Body ? ignore : ignore.body;
  if (body !== null && !(body instanceof Body)) refuse(caller, 'ignore', 'a body or a character', ignore);
  query[QUERY_LAYERS] = checkBits(caller, 'mask', mask);
  query[QUERY_HIDDEN_FLAGS] = checkBoolean(caller, 'sensors', sensors) ? 0 : SENSOR;
  query[QUERY_IGNORED] = body?.alive && body.core === core ? body.slot : NONE;
}
