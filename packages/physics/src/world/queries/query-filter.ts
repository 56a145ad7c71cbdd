import type { WorldCore } from '../../dynamics/world-core.js';
import {
  QUERY_AS_IGNORED,
  QUERY_HIDDEN_FLAGS,
  QUERY_IGNORED,
  QUERY_LAYERS,
  QUERY_MOST_TYPE,
} from '../../geometry/query-layout.js';
import { CHARACTER, DYNAMIC, KINEMATIC, NONE, SENSOR } from '../../storage/body-layout.js';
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
  /** Whether it sees only scenery: static and kinematic bodies, but no characters. False by default. */
  scenery?: boolean;
}

const KEYS = ['mask', 'ignore', 'sensors', 'scenery'];
const NO_FILTER: QueryFilter = {};

/** Checks a filter, and writes it to the record of a query. */
export function readFilter(
  caller: string,
  core: WorldCore,
  filter: QueryFilter = NO_FILTER,
  query: Float64Array,
): void {
  checkOptions(caller, 'filter', filter, KEYS);
  const { mask = -1, ignore = null, sensors = false, scenery = false } = filter;
  const body = ignore === null || ignore instanceof Body ? ignore : ignore.body;
  if (body !== null && !(body instanceof Body)) refuse(caller, 'ignore', 'a body or a character', ignore);
  query[QUERY_LAYERS] = checkBits(caller, 'mask', mask);
  query[QUERY_HIDDEN_FLAGS] = checkBoolean(caller, 'sensors', sensors) ? 0 : SENSOR;
  if (checkBoolean(caller, 'scenery', scenery)) query[QUERY_HIDDEN_FLAGS] += CHARACTER;
  query[QUERY_MOST_TYPE] = scenery ? KINEMATIC : DYNAMIC;
  query[QUERY_AS_IGNORED] = 0;
  query[QUERY_IGNORED] = body?.alive && body.core === core ? body.slot : NONE;
}
