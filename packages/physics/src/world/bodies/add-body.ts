import { BODY_TYPES } from '../../dynamics/body-table.js';
import { invertInertia } from '../../dynamics/inertia.js';
import { disturbSurroundings } from '../../dynamics/sleep.js';
import { MAX_SPEED, MAX_SPIN } from '../../dynamics/solver/solver-layout.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { Shape } from '../../shapes/shape.js';
import {
  ANGULAR_VELOCITY,
  AWAKE,
  CAN_SLEEP,
  CONTACT_EVENTS,
  CONTINUOUS,
  FAR,
  FIRST_SLEEPING_CONTACT,
  FLAGS,
  ID,
  INNER_RADIUS,
  INVERSE_MASS,
  ISLAND_NEXT,
  LOCAL_CENTRE,
  LOCAL_INVERSE_INERTIA,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MASS,
  MOTION_STRIDE,
  NEVER_AWAKE,
  NONE,
  OFF_CENTRE,
  OUTER_RADIUS,
  POSE_LENGTH,
  POSITION,
  PREVIOUS_POSE,
  PROPERTY_STRIDE,
  ROTATION,
  SENSOR,
  SHAPE_DIGEST,
  STATIC,
  TRAVEL,
  TURNING_REACH,
  TYPE,
  VELOCITY,
} from '../../storage/body-layout.js';
import {
  checkBoolean,
  checkOptions,
  checkRange,
  MAX_COORDINATE,
  MAX_MAGNITUDE,
  readNumbers,
  readRotation,
  refuse,
} from '../../storage/checks.js';
import { Body } from './body.js';
import type { BodyOptions } from './body-options.js';
import { checkSetting, flagImpulseEvents, listens, SETTINGS, type Setting } from './settings.js';

const CALLER = 'addBody';
const DEFAULT_DENSITY = 10;
const MIN_MASS = 1e-9;
const KEYS: readonly (keyof BodyOptions)[] = [
  'type',
  'shape',
  'position',
  'rotation',
  'velocity',
  'angularVelocity',
  'mass',
  'density',
  'friction',
  'restitution',
  'linearDamping',
  'angularDamping',
  'gravityScale',
  'canSleep',
  'lockPosition',
  'lockRotation',
  'layer',
  'mask',
  'sensor',
  'contactEvents',
  'impulseThreshold',
  'continuous',
];

// Drafts of the new rows, so that a bad option leaves the world as it was.
const motion = /* @__PURE__ */ new Float64Array(MOTION_STRIDE);
const properties = /* @__PURE__ */ new Float64Array(PROPERTY_STRIDE);

export function addBody(core: WorldCore, options: BodyOptions, character: Body['character'] = null): Body {
  checkOptions(CALLER, 'options', options, KEYS);
  draftProperties(options);
  draftMotion(options);

  const { bodies } = core;
  const isStatic = properties[TYPE] === STATIC;
  // Static bodies get pages of their own, which snapshots then never copy again.
  const slot = bodies.properties.allocate(isStatic ? 0 : 1);
  const body = new Body(core, slot, bodies.nextId++, options.shape, character);
  properties[ID] = body.id;
  bodies.properties.data.set(properties, slot * PROPERTY_STRIDE);
  bodies.commands.reach(slot);
  bodies.motion.reach(slot);
  bodies.motion.data.set(motion, slot * MOTION_STRIDE);
  bodies.motion.touch(slot);
  bodies.handles[slot] = body;
  bodies.noteShape(slot);
  bodies.count++;
  if (properties[FLAGS] & SENSOR) bodies.sensorCount++;
  bodies.listenerCount += listens(properties[FLAGS]);
  core.broadPhase.invalidate(slot);
  if (isStatic) disturbSurroundings(core, slot);
  else bodies.awake.push(slot);
  return body;
}

function draftProperties(options: BodyOptions): void {
  const { type, shape } = options;
  if (BODY_TYPES.indexOf(type) < STATIC) refuse(CALLER, 'type', "'static', 'kinematic' or 'dynamic'", type);
  if (!(shape instanceof Shape)) refuse(CALLER, 'shape', 'a Shape, such as boxShape(0.5, 0.5, 0.5)', shape);
  if (type === 'dynamic' && shape.hasMesh) {
    refuse(CALLER, 'the shape of a dynamic body', 'free of meshes (use hullShape)', shape.kind);
  }
  properties.fill(0);
  properties[TYPE] = BODY_TYPES.indexOf(type);
  properties[SHAPE_DIGEST] = shape.contentHash;
  for (const name of Object.keys(SETTINGS) as Setting[]) {
    const [field, fallback] = SETTINGS[name];
    properties[field] = options[name] === undefined ? fallback : checkSetting(CALLER, name, options[name]);
  }
  const { sensor = false, contactEvents = false, canSleep = true, continuous = true } = options;
  const locks =
    readAxes('lockPosition', options) * LOCK_POSITION_X + readAxes('lockRotation', options) * LOCK_ROTATION_X;
  properties[FLAGS] =
    (checkBoolean(CALLER, 'sensor', sensor) ? SENSOR : 0) |
    (checkBoolean(CALLER, 'contactEvents', contactEvents) ? CONTACT_EVENTS : 0) |
    (checkBoolean(CALLER, 'canSleep', canSleep) ? CAN_SLEEP : 0) |
    (checkBoolean(CALLER, 'continuous', continuous) ? CONTINUOUS : 0) |
    (type === 'dynamic' ? locks : 0);
  flagImpulseEvents(properties, 0);

  const mass = readMass(options);
  const [x, y, z] = shape.centreOfMass;
  // A dynamic body turns about its centre of mass, and any other about its origin.
  const offCentre = type === 'dynamic' ? 0 : Math.sqrt(x * x + y * y + z * z);
  const outer = shape.outerRadius + offCentre;
  const inner = shape.convex && offCentre === 0 ? shape.innerRadius : 0;
  properties[OUTER_RADIUS] = outer;
  properties[INNER_RADIUS] = shape.innerRadius;
  properties[TURNING_REACH] = Math.sqrt(Math.max(0, outer * outer - inner * inner));
  if (type !== 'dynamic') return;
  properties[MASS] = mass;
  properties[INVERSE_MASS] = 1 / mass;
  if (x !== 0 || y !== 0 || z !== 0) properties[FLAGS] |= OFF_CENTRE;
  properties.set(shape.centreOfMass, LOCAL_CENTRE);
  invertInertia(shape.inertia, mass, properties, LOCAL_INVERSE_INERTIA);
}

function readMass({ mass, density, shape }: BodyOptions): number {
  if (mass !== undefined) {
    if (density !== undefined) refuse(CALLER, 'density', 'left out when there is a mass', density);
    return checkRange(CALLER, 'mass', mass, MIN_MASS, MAX_MAGNITUDE);
  }
  const used = density === undefined ? DEFAULT_DENSITY : checkRange(CALLER, 'density', density, 0.001, 1e6);
  return Math.max(MIN_MASS, Math.min(MAX_MAGNITUDE, used * shape.volume));
}

/** Returns a bit for each axis. */
function readAxes(name: 'lockPosition' | 'lockRotation', { [name]: axes = '' }: BodyOptions): number {
  if (typeof axes !== 'string' || !/^[xyz]{0,3}$/.test(axes))
    refuse(CALLER, name, "axes, such as 'xz'", axes);
  return (axes.includes('x') ? 1 : 0) | (axes.includes('y') ? 2 : 0) | (axes.includes('z') ? 4 : 0);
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
  motion.copyWithin(PREVIOUS_POSE, POSITION, POSE_LENGTH);
  motion[TRAVEL] = FAR;
  motion[ISLAND_NEXT] = options.type === 'static' ? NEVER_AWAKE : AWAKE;
  motion[FIRST_SLEEPING_CONTACT] = NONE;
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
