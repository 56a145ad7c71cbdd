import {
  ANGULAR_DAMPING,
  CONTACT_EVENTS,
  FLAGS,
  FRICTION,
  GRAVITY_SCALE,
  IMPULSE_EVENTS,
  IMPULSE_THRESHOLD,
  LAYER,
  LINEAR_DAMPING,
  MASK,
  RESTITUTION,
  ROLLING_RESISTANCE,
  SPECIAL_SURFACE,
  SURFACE_VELOCITY,
} from '../../storage/body-layout.js';
import { checkBits, checkRange } from '../../storage/checks.js';

/** The numbers of a body that can be set when it is added and later: [field, default, least, most]. */
export const SETTINGS = {
  friction: [FRICTION, 0.5, 0, 1000],
  restitution: [RESTITUTION, 0, 0, 1],
  rollingResistance: [ROLLING_RESISTANCE, 0, 0, 1],
  linearDamping: [LINEAR_DAMPING, 0, 0, 1e6],
  angularDamping: [ANGULAR_DAMPING, 0, 0, 1e6],
  gravityScale: [GRAVITY_SCALE, 1, -1e6, 1e6],
  impulseThreshold: [IMPULSE_THRESHOLD, Infinity, 0, Infinity],
  layer: [LAYER, 1],
  mask: [MASK, -1],
} as const;

export type Setting = keyof typeof SETTINGS;
export const SETTING_NAMES = /* @__PURE__ */ Object.keys(SETTINGS) as Setting[];

/** Returns the value as it is stored. */
export function checkSetting(caller: string, name: Setting, value: unknown): number {
  const [, , least, most] = SETTINGS[name];
  return least === undefined
    ? checkBits(caller, name, value)
    : checkRange(caller, name, value, least, most as number);
}

/** Sets the flags that follow from the settings of the body at `properties[row]`. */
export function deriveFlags(properties: Float64Array, row: number): void {
  properties[row + FLAGS] &= ~(IMPULSE_EVENTS | SPECIAL_SURFACE);
  if (Number.isFinite(properties[row + IMPULSE_THRESHOLD])) properties[row + FLAGS] |= IMPULSE_EVENTS;
  if (properties[row + ROLLING_RESISTANCE] !== 0) properties[row + FLAGS] |= SPECIAL_SURFACE;
  for (let i = 0; i < 3; i++)
    if (properties[row + SURFACE_VELOCITY + i] !== 0) properties[row + FLAGS] |= SPECIAL_SURFACE;
}

/** 1 if a body with these flags asks for events about its contacts, or else 0. */
export function listens(flags: number): number {
  return flags & (CONTACT_EVENTS | IMPULSE_EVENTS) ? 1 : 0;
}
