import type { CharacterLink, Occupant } from '../../dynamics/body-table.js';
import { disturbSurroundings } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import {
  ANGULAR_VELOCITY,
  AWAKE,
  CHARACTER,
  FAR,
  FIRST_SLEEPING_CONTACT,
  FLAGS,
  ID,
  ISLAND_NEXT,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MAX_SPEED,
  MAX_SPIN,
  MOTION_STRIDE,
  NEVER_AWAKE,
  NONE,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  ROTATION,
  SENSOR,
  STATIC,
  TRAVEL,
  TYPE,
  VELOCITY,
} from '../../storage/body-layout.js';
import { checkOptions, MAX_COORDINATE, readNumbers, readRotation, refuse } from '../../storage/checks.js';
import { Body } from './body.js';
import type { BodyOptions } from './body-options.js';
import { draftProperties } from './draft.js';
import { listens, SETTING_NAMES } from './settings.js';

const CALLER = 'addBody';
const KEYS: readonly (keyof BodyOptions)[] = [
  'type',
  'shape',
  'position',
  'rotation',
  'velocity',
  'angularVelocity',
  'mass',
  'density',
  'centreOfMass',
  'surfaceVelocity',
  'canSleep',
  'lockPosition',
  'lockRotation',
  'sensor',
  'contactEvents',
  'continuous',
  'data',
  ...SETTING_NAMES,
];

// Drafts of the new rows, so that a bad option leaves the world as it was.
const motion = /* @__PURE__ */ new Float64Array(MOTION_STRIDE);
const properties = /* @__PURE__ */ new Float64Array(PROPERTY_STRIDE);

export function addBody(core: WorldCore, options: BodyOptions, character: CharacterLink | null = null): Body {
  checkOptions(CALLER, 'options', options, KEYS);
  draftProperties(CALLER, options, properties);
  draftMotion(options);

  const { bodies, kept } = core;
  const isStatic = properties[TYPE] === STATIC;
  const slot = allocateSlot(core, isStatic);
  const body = new Body(core, slot, bodies.idCount++, character);
  installBody(core, slot, { handle: body, shape: options.shape }, properties, motion);
  if (options.data !== undefined) kept.data.set(body, options.data);
  if (character) {
    bodies.characters = [...bodies.characters, body];
    kept.characters.add(character);
  }
  if (isStatic) disturbSurroundings(core, slot);
  else bodies.awake.push(slot);
  return body;
}

/** Static bodies get pages of their own, which snapshots then never copy again. */
export function allocateSlot({ bodies }: WorldCore, isStatic: boolean): number {
  return bodies.properties.takeRow(isStatic ? 0 : 1);
}

/** Writes a new body's rows, and counts it. */
export function installBody(
  core: WorldCore,
  slot: number,
  occupant: Occupant,
  ownProperties: Float64Array,
  ownMotion: Float64Array,
): void {
  const { bodies } = core;
  const { id, character } = occupant.handle;
  const row = slot * PROPERTY_STRIDE;
  const flags = ownProperties[FLAGS] | (character ? CHARACTER : 0);
  bodies.properties.doubles.set(ownProperties, row);
  bodies.properties.doubles[row + ID] = id;
  bodies.properties.doubles[row + FLAGS] = flags;
  bodies.commandTable.extendTo(slot);
  bodies.motion.extendTo(slot);
  bodies.motion.doubles.set(ownMotion, slot * MOTION_STRIDE);
  bodies.motion.touch(slot);
  bodies.occupy(slot, occupant);
  bodies.count++;
  if (flags & SENSOR) bodies.sensorCount++;
  bodies.listenerCount += listens(flags);
  core.broadPhase.invalidate(slot);
}

/** Completes a row of motion that has a pose and velocities, for a body that has no past. */
export function beginMotion(row: Float64Array, isStatic: boolean): void {
  row.copyWithin(PREVIOUS_POSE, POSITION, POSE_LENGTH);
  row[TRAVEL] = FAR;
  row[ISLAND_NEXT] = isStatic ? NEVER_AWAKE : AWAKE;
  row[FIRST_SLEEPING_CONTACT] = NONE;
}

function draftMotion(options: BodyOptions): void {
  motion.fill(0);
  motion[ROTATION + 3] = 1;
  if (options.position !== undefined) {
    readNumbers(CALLER, 'position', options.position, 3, MAX_COORDINATE, motion.subarray(POSITION));
  }
  if (options.rotation !== undefined) readRotation(CALLER, options.rotation, motion.subarray(ROTATION));
  draftVelocity(options, 'velocity', VELOCITY, MAX_SPEED, LOCK_POSITION_X);
  draftVelocity(options, 'angularVelocity', ANGULAR_VELOCITY, MAX_SPIN, LOCK_ROTATION_X);
  beginMotion(motion, options.type === 'static');
}

function draftVelocity(
  options: BodyOptions,
  name: 'velocity' | 'angularVelocity',
  field: number,
  limit: number,
  lock: number,
): void {
  const value = options[name];
  if (value === undefined) return;
  readNumbers(CALLER, name, value, 3, limit, motion.subarray(field));
  for (let i = 0; i < 3; i++) {
    if (options.type === 'static' && value[i] !== 0)
      refuse(CALLER, name, "0 for a static body (use 'kinematic')", value);
    if (properties[FLAGS] & (lock << i)) motion[field + i] = 0;
  }
}
