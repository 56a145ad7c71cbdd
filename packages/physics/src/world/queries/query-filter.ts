import type { WorldCore } from '../../dynamics/world-core.js';
import { LAYER, NONE, PROPERTY_STRIDE, SENSOR } from '../../storage/body-layout.js';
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

let layers = -1;
let ignored = NONE;
let hiddenFlags = SENSOR;

/** Checks a filter, and makes it the one that `passesFilter` applies. */
export function loadFilter(caller: string, core: WorldCore, filter: QueryFilter = NO_FILTER): void {
  checkOptions(caller, 'filter', filter, KEYS);
  const { mask = -1, ignore = null, sensors = false } = filter;
  const body = ignore === null || ignore instanceof Body ? ignore : ignore.body;
  if (body !== null && !(body instanceof Body)) refuse(caller, 'ignore', 'a body or a character', ignore);
  layers = checkBits(caller, 'mask', mask);
  hiddenFlags = checkBoolean(caller, 'sensors', sensors) ? 0 : SENSOR;
  ignored = body?.alive && body.core === core ? body.slot : NONE;
}

export function passesFilter({ bodies }: WorldCore, slot: number): boolean {
  const layer = bodies.properties.data[slot * PROPERTY_STRIDE + LAYER];
  return slot !== ignored && (layer & layers) !== 0 && (bodies.flags(slot) & hiddenFlags) === 0;
}
