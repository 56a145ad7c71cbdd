import { BODY_TYPES } from '../../dynamics/body-table.js';
import { Shape } from '../../shapes/shape.js';
import {
  CAN_SLEEP,
  CONTACT_EVENTS,
  CONTINUOUS,
  DENSITY,
  DYNAMIC,
  FLAGS,
  GIVEN_CENTRE,
  GIVEN_LOCKS,
  GIVEN_MASS,
  HAS_GIVEN_CENTRE,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MAX_SPEED,
  SENSOR,
  STATIC,
  SURFACE_VELOCITY,
  TYPE,
} from '../../storage/body-layout.js';
import { checkBoolean, checkRange, MAX_MAGNITUDE, readNumbers, refuse } from '../../storage/checks.js';
import type { Axes, BodyOptions, BodyType } from './body-options.js';
import { deriveMass, MIN_MASS } from './mass.js';
import { checkSetting, deriveFlags, SETTING_NAMES, SETTINGS } from './settings.js';

// From a body's options to its row of properties, and back.

const DEFAULT_DENSITY = 10;
/** In metres. */
export const MAX_CENTRE = 1e6;
const SWITCHES = [
  ['sensor', SENSOR, false],
  ['contactEvents', CONTACT_EVENTS, false],
  ['canSleep', CAN_SLEEP, true],
  ['continuous', CONTINUOUS, true],
] as const;
const LOCKS = [
  ['lockPosition', LOCK_POSITION_X],
  ['lockRotation', LOCK_ROTATION_X],
] as const;
/** By their bits. */
const AXES: readonly Axes[] = ['', 'x', 'y', 'xy', 'z', 'xz', 'yz', 'xyz'];

/** Returns the value of TYPE, if a body of that type can have that shape. */
export function checkTypeAndShape(caller: string, type: BodyType, shape: Shape): number {
  const code = BODY_TYPES.indexOf(type);
  if (code < STATIC) refuse(caller, 'type', "'static', 'kinematic' or 'dynamic'", type);
  if (!(shape instanceof Shape)) refuse(caller, 'shape', 'a Shape, such as boxShape(0.5, 0.5, 0.5)', shape);
  if (code === DYNAMIC && shape.hasMesh) {
    refuse(caller, 'the shape of a dynamic body', 'free of meshes (use hullShape)', shape.kind);
  }
  return code;
}

/** Checks all the options but those of motion, and fills `row` but for its id. */
export function draftProperties(caller: string, options: BodyOptions, row: Float64Array): void {
  const { shape, mass, density, centreOfMass, surfaceVelocity } = options;
  row.fill(0);
  row[TYPE] = checkTypeAndShape(caller, options.type, shape);
  for (const name of SETTING_NAMES) {
    const [field, fallback] = SETTINGS[name];
    row[field] = options[name] === undefined ? fallback : checkSetting(caller, name, options[name]);
  }
  for (const [name, flag, fallback] of SWITCHES) {
    if (options[name] === undefined ? fallback : checkBoolean(caller, name, options[name]))
      row[FLAGS] |= flag;
  }
  for (const [name, first] of LOCKS) {
    const axes = options[name];
    if (axes === undefined) continue;
    if (typeof axes !== 'string' || !/^[xyz]{0,3}$/.test(axes))
      refuse(caller, name, "axes, such as 'xz'", axes);
    for (const axis of axes) row[GIVEN_LOCKS] |= first << 'xyz'.indexOf(axis);
  }
  if (mass === undefined) {
    row[DENSITY] =
      density === undefined ? DEFAULT_DENSITY : checkRange(caller, 'density', density, 0.001, 1e6);
  } else if (density === undefined)
    row[GIVEN_MASS] = checkRange(caller, 'mass', mass, MIN_MASS, MAX_MAGNITUDE);
  else refuse(caller, 'density', 'left out when there is a mass', density);
  if (centreOfMass !== undefined) {
    readNumbers(caller, 'centreOfMass', centreOfMass, 3, MAX_CENTRE, row.subarray(GIVEN_CENTRE));
    row[FLAGS] |= HAS_GIVEN_CENTRE;
  }
  if (surfaceVelocity !== undefined) {
    readNumbers(caller, 'surfaceVelocity', surfaceVelocity, 3, MAX_SPEED, row.subarray(SURFACE_VELOCITY));
  }
  deriveFlags(row, 0);
  deriveMass(row, shape);
}

/** The options from which `draftProperties` makes this row again. Those at their defaults are left out. */
export function optionsOf(row: Float64Array, type: number, shape: Shape): BodyOptions {
  const options: BodyOptions = { type: BODY_TYPES[type] as BodyType, shape };
  const vector = (at: number): number[] => [row[at], row[at + 1], row[at + 2]];
  for (const name of SETTING_NAMES) {
    const [field, fallback] = SETTINGS[name];
    if (!Object.is(row[field], fallback)) options[name] = row[field];
  }
  for (const [name, flag, fallback] of SWITCHES) {
    if (((row[FLAGS] & flag) !== 0) !== fallback) options[name] = !fallback;
  }
  for (const [name, first] of LOCKS) {
    const bits = (row[GIVEN_LOCKS] / first) & 7;
    if (bits !== 0) options[name] = AXES[bits];
  }
  if (row[GIVEN_MASS] !== 0) options.mass = row[GIVEN_MASS];
  else if (row[DENSITY] !== DEFAULT_DENSITY) options.density = row[DENSITY];
  if (row[FLAGS] & HAS_GIVEN_CENTRE) options.centreOfMass = vector(GIVEN_CENTRE);
  const surfaceVelocity = vector(SURFACE_VELOCITY);
  if (!surfaceVelocity.every((value) => Object.is(value, 0))) options.surfaceVelocity = surfaceVelocity;
  return options;
}
