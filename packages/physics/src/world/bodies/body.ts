import { BODY_TYPES, type CharacterLink } from '../../dynamics/body-table.js';
import { readCentre } from '../../dynamics/inertia.js';
import { addAngularImpulse, addForce, addImpulse, addTorque } from '../../dynamics/loads.js';
import { wake } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import type { Shape } from '../../shapes/shape.js';
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  CONTACT_EVENTS,
  DENSITY,
  DYNAMIC,
  FLAGS,
  GIVEN_CENTRE,
  GIVEN_MASS,
  HAS_GIVEN_CENTRE,
  KINEMATIC,
  MASS,
  MAX_SPEED,
  MAX_SPIN,
  MOTION_STRIDE,
  NONE,
  POSITION,
  PROPERTY_STRIDE,
  REMOVED,
  ROTATION,
  SENSOR,
  STATIC,
  SURFACE_VELOCITY,
  TYPE,
  VELOCITY,
} from '../../storage/body-layout.js';
import {
  checkBoolean,
  checkRange,
  MAX_COORDINATE,
  MAX_MAGNITUDE,
  readNumbers,
  readRotation,
  readTriple,
  refuse,
} from '../../storage/checks.js';
import { closedClass } from '../../storage/closed.js';
import { STATE, type StateCodec, type StateHasher } from '../../storage/protocol.js';
import { findHandle, handleOrigin } from '../state/handle-origin.js';
import type { BodyType } from './body-options.js';
import { checkTypeAndShape, MAX_CENTRE } from './draft.js';
import { interpolatePose, setTarget, setVelocity, teleport, writeProperty } from './edits.js';
import { MIN_MASS } from './mass.js';
import { remake } from './remake.js';
import { checkSetting, SETTINGS, type Setting } from './settings.js';
import type { NumberArray, Quat, Vec3 } from './vectors.js';

/** The layer above names its `character` class here, so that users see it and this layer need not import it. */
// biome-ignore lint/suspicious/noEmptyInterface: it is augmented.
export interface BodyOwners {}
type Character = BodyOwners extends { character: infer Class } ? Class : CharacterLink;

/** A number, or one vector for it and the next two. */
type First = number | ArrayLike<number>;

const vector = /* @__PURE__ */ new Float64Array(4);
const second = /* @__PURE__ */ new Float64Array(4);

export const bodyCodec: StateCodec<Body> = {
  name: 'drift.Body',
  isHandle: true,
  origin: (body) =>
    handleOrigin(body.core, body.id, body.core.bodies.handles[body.slot] === body || isInEvents(body)),
  create: (origin) => findHandle(origin, 'bodies', (core, id) => new Body(core, 0, id, null)),
};

const bodyState = {
  hash: (body: Body, hasher: StateHasher): void => hasher.number(body.id),
  describe: (body: Body): unknown => `body ${body.id}`,
  codec: bodyCodec,
};

const Closed = /* @__PURE__ */ closedClass('body', 'Keep it in body.data');

/**
 * The handle of a rigid body, from `PhysicsWorld.addBody`. A body has only this one, so handles compare
 * with `===` and serve as keys. Once it is not `alive`, all but `id`, `alive`, `character` and `data` throw.
 */
export class Body extends Closed {
  /** Counts up from 0 in each world, and is never used twice. */
  readonly id: number;
  /** The character whose capsule this is, if any. */
  readonly character: Character | null;
  /** @internal */
  slot: number;
  readonly #core: WorldCore;

  /** @internal */
  constructor(core: WorldCore, slot: number, id: number, character: CharacterLink | null) {
    super();
    this.#core = core;
    this.slot = slot;
    this.id = id;
    this.character = character as Character | null;
    Object.preventExtensions(this);
  }

  /** @internal */
  get [STATE](): typeof bodyState {
    return bodyState;
  }

  /** @internal */
  get core(): WorldCore {
    return this.#core;
  }

  /**
   * The game's own state for this body, such as its health, which rewinds and is saved. After the body is removed, it
   * lasts as long as the events that tell of that.
   */
  get data(): unknown {
    return this.#core.kept.data.get(this);
  }
  set data(value: unknown) {
    const { data } = this.#live('data').kept;
    if (value === undefined) data.delete(this);
    else data.set(this, value);
  }

  /** False once it is removed, or the world is rewound to before it was added. A rewind can bring it back. */
  get alive(): boolean {
    const { bodies } = this.#core;
    return (
      bodies.handles[this.slot] === this &&
      (bodies.firstRemoved === NONE || bodies.type(this.slot) !== REMOVED)
    );
  }

  /** How it moves. */
  get type(): BodyType {
    return BODY_TYPES[this.#live('type').bodies.type(this.slot)] as BodyType;
  }

  /** Its form. */
  get shape(): Shape {
    return this.#live('shape').bodies.shapes[this.slot];
  }

  /** In kg. 0 unless it is dynamic. */
  get mass(): number {
    return this.#live('mass').bodies.properties.doubles[this.slot * PROPERTY_STRIDE + MASS];
  }

  /** Whether it only reports overlaps. */
  get sensor(): boolean {
    return (this.#live('sensor').bodies.flags(this.slot) & SENSOR) !== 0;
  }

  /** Whether a dynamic or kinematic body is at rest, and so costs a step nothing. */
  get sleeping(): boolean {
    return this.#live('sleeping').bodies.isAsleep(this.slot);
  }

  /** Where the shape's origin is, in metres. */
  get x(): number {
    return this.#live('x').bodies.motion.doubles[this.slot * MOTION_STRIDE + POSITION];
  }

  /** Where the shape's origin is, in metres. */
  get y(): number {
    return this.#live('y').bodies.motion.doubles[this.slot * MOTION_STRIDE + POSITION + 1];
  }

  /** Where the shape's origin is, in metres. */
  get z(): number {
    return this.#live('z').bodies.motion.doubles[this.slot * MOTION_STRIDE + POSITION + 2];
  }

  /** Of the centre of mass, in m/s. */
  get vx(): number {
    return this.#live('vx').bodies.motion.doubles[this.slot * MOTION_STRIDE + VELOCITY];
  }

  /** Of the centre of mass, in m/s. */
  get vy(): number {
    return this.#live('vy').bodies.motion.doubles[this.slot * MOTION_STRIDE + VELOCITY + 1];
  }

  /** Of the centre of mass, in m/s. */
  get vz(): number {
    return this.#live('vz').bodies.motion.doubles[this.slot * MOTION_STRIDE + VELOCITY + 2];
  }

  /** Two bodies' values combine as √(a·b). */
  get friction(): number {
    return this.#get('friction');
  }
  set friction(value: number) {
    this.#set('friction', value);
  }

  /** How much of an impact's speed it gives back, 0 to 1. Of two bodies, the larger counts. */
  get restitution(): number {
    return this.#get('restitution');
  }
  set restitution(value: number) {
    this.#set('restitution', value);
  }

  /** What slows a rolling body, as a share of its weight, 0 to 1. Of two bodies, the larger counts. */
  get rollingResistance(): number {
    return this.#get('rollingResistance');
  }
  set rollingResistance(value: number) {
    this.#set('rollingResistance', value);
  }

  /** The rate at which its velocity decays, in 1/s. */
  get linearDamping(): number {
    return this.#get('linearDamping');
  }
  set linearDamping(value: number) {
    this.#set('linearDamping', value);
  }

  /** The rate at which its spin decays, in 1/s. */
  get angularDamping(): number {
    return this.#get('angularDamping');
  }
  set angularDamping(value: number) {
    this.#set('angularDamping', value);
  }

  /** Multiplies the world's gravity. */
  get gravityScale(): number {
    return this.#get('gravityScale');
  }
  set gravityScale(value: number) {
    this.#set('gravityScale', value);
  }

  /** The layers that it is on, as bits. */
  get layer(): number {
    return this.#get('layer') >>> 0;
  }
  set layer(value: number) {
    this.#set('layer', value);
  }

  /** The layers that it meets, as bits. */
  get mask(): number {
    return this.#get('mask') >>> 0;
  }
  set mask(value: number) {
    this.#set('mask', value);
  }

  /** It reports each step in which another body gives it more impulse than this, in N·s. */
  get impulseThreshold(): number {
    return this.#get('impulseThreshold');
  }
  set impulseThreshold(value: number) {
    this.#set('impulseThreshold', value);
  }

  /** Whether it reports when it begins and ends touching others. */
  get contactEvents(): boolean {
    return (this.#live('contactEvents').bodies.flags(this.slot) & CONTACT_EVENTS) !== 0;
  }
  set contactEvents(value: boolean) {
    const flags = this.#live('contactEvents').bodies.flags(this.slot) & ~CONTACT_EVENTS;
    writeProperty(
      this.#core,
      this.slot,
      FLAGS,
      flags | (checkBoolean('body', 'contactEvents', value) ? CONTACT_EVENTS : 0),
    );
  }

  /** Where the shape's origin is. Like every getter here, it fills and returns `out`, or makes an array. */
  getPosition(): Vec3;
  getPosition<Out extends NumberArray>(out: Out): Out;
  getPosition(out: NumberArray = [0, 0, 0]): NumberArray {
    return this.#read('getPosition', POSITION, 3, out);
  }

  /** A quaternion [x, y, z, w]. */
  getRotation(): Quat;
  getRotation<Out extends NumberArray>(out: Out): Out;
  getRotation(out: NumberArray = [0, 0, 0, 0]): NumberArray {
    return this.#read('getRotation', ROTATION, 4, out);
  }

  /** Of the centre of mass, in m/s. */
  getVelocity(): Vec3;
  getVelocity<Out extends NumberArray>(out: Out): Out;
  getVelocity(out: NumberArray = [0, 0, 0]): NumberArray {
    return this.#read('getVelocity', VELOCITY, 3, out);
  }

  /** About the world's axes, in rad/s. */
  getAngularVelocity(): Vec3;
  getAngularVelocity<Out extends NumberArray>(out: Out): Out;
  getAngularVelocity(out: NumberArray = [0, 0, 0]): NumberArray {
    return this.#read('getAngularVelocity', ANGULAR_VELOCITY, 3, out);
  }

  /** In world space. For a body that is not dynamic, it is the shape's origin. */
  getCentreOfMass(): Vec3;
  getCentreOfMass<Out extends NumberArray>(out: Out): Out;
  getCentreOfMass(out: NumberArray = [0, 0, 0]): NumberArray {
    readCentre(this.#live('getCentreOfMass').bodies, this.slot, vector, 0);
    for (let i = 0; i < 3; i++) out[i] = vector[i];
    return out;
  }

  /** In m/s, in its own frame. */
  getSurfaceVelocity(): Vec3;
  getSurfaceVelocity<Out extends NumberArray>(out: Out): Out;
  getSurfaceVelocity(out: NumberArray = [0, 0, 0]): NumberArray {
    const properties = this.#live('getSurfaceVelocity').bodies.properties.doubles;
    for (let i = 0; i < 3; i++) out[i] = properties[this.slot * PROPERTY_STRIDE + SURFACE_VELOCITY + i];
    return out;
  }

  /** Fills a column-major 4×4 matrix with its pose, `alpha` (0 to 1) of the way through the last step. */
  interpolate<Out extends NumberArray>(alpha: number, outMatrix: Out): Out {
    if (!Number.isFinite(alpha)) refuse('body.interpolate', 'alpha', 'a finite number', alpha);
    if (!(outMatrix?.length >= 16))
      refuse('body.interpolate', 'outMatrix', 'an array of 16 numbers', outMatrix);
    vector[0] = alpha;
    interpolatePose(this.#live('interpolate'), this.slot, vector, outMatrix);
    return outMatrix;
  }

  /** Teleports it: nothing on the way is hit or carried, and it is not drawn in between. */
  setPosition(x: number, y: number, z: number): void;
  setPosition(position: ArrayLike<number>): void;
  setPosition(x: First, y?: number, z?: number): void {
    readTriple('body.setPosition', x, y, z, MAX_COORDINATE, vector);
    teleport(this.#steerable('setPosition', STATIC), this.slot, POSITION, vector);
  }

  /** As `setPosition`, and leaves it at rest. */
  teleport(x: number, y: number, z: number): void;
  teleport(position: ArrayLike<number>): void;
  teleport(x: First, y?: number, z?: number): void {
    readTriple('body.teleport', x, y, z, MAX_COORDINATE, vector);
    const core = this.#steerable('teleport', STATIC);
    teleport(core, this.slot, POSITION, vector);
    setVelocity(core, this.slot, VELOCITY, vector.fill(0));
    setVelocity(core, this.slot, ANGULAR_VELOCITY, vector);
  }

  /** Turns it at once, as `setPosition` moves it. The quaternion may have any length but 0. */
  setRotation(x: number, y: number, z: number, w: number): void;
  setRotation(rotation: ArrayLike<number>): void;
  setRotation(x: First, y?: number, z?: number, w?: number): void {
    readRotation('body.setRotation', typeof x === 'object' ? x : ([x, y, z, w] as Quat), vector);
    teleport(this.#steerable('setRotation', STATIC), this.slot, ROTATION, vector);
  }

  /** In m/s. A kinematic body keeps it until it is set again. */
  setVelocity(x: number, y: number, z: number): void;
  setVelocity(velocity: ArrayLike<number>): void;
  setVelocity(x: First, y?: number, z?: number): void {
    readTriple('body.setVelocity', x, y, z, MAX_SPEED, vector);
    setVelocity(this.#steerable('setVelocity', KINEMATIC), this.slot, VELOCITY, vector);
  }

  /** About the world's axes, in rad/s. */
  setAngularVelocity(x: number, y: number, z: number): void;
  setAngularVelocity(velocity: ArrayLike<number>): void;
  setAngularVelocity(x: First, y?: number, z?: number): void {
    readTriple('body.setAngularVelocity', x, y, z, MAX_SPIN, vector);
    setVelocity(this.#steerable('setAngularVelocity', KINEMATIC), this.slot, ANGULAR_VELOCITY, vector);
  }

  /** Has a kinematic body arrive here at the end of the next step, and stop. It carries what rides on it. */
  moveTo(x: number, y: number, z: number, rotation?: ArrayLike<number>): void;
  moveTo(position: ArrayLike<number>, rotation?: ArrayLike<number>): void;
  moveTo(x: First, y?: First, z?: number, last?: ArrayLike<number>): void {
    const rotation = typeof x === 'object' ? (y as ArrayLike<number> | undefined) : last;
    readTriple('body.moveTo', x, y, z, MAX_COORDINATE, vector);
    const turn = rotation === undefined ? null : readRotation('body.moveTo', rotation, second);
    const core = this.#steerable('moveTo', KINEMATIC);
    if (core.bodies.type(this.slot) === DYNAMIC) refuse('body.moveTo', 'the body', 'kinematic', 'dynamic');
    setTarget(core, this.slot, vector, turn);
  }

  /** Pushes through the next step, in newtons, at a world point or else the centre of mass. Only dynamic bodies yield. */
  applyForce(x: number, y: number, z: number, point?: ArrayLike<number>): void;
  applyForce(force: ArrayLike<number>, point?: ArrayLike<number>): void;
  applyForce(x: First, y?: First, z?: number, last?: ArrayLike<number>): void {
    const point = typeof x === 'object' ? (y as ArrayLike<number> | undefined) : last;
    readTriple('body.applyForce', x, y, z, MAX_MAGNITUDE, vector);
    addForce(this.#live('applyForce'), this.slot, vector, readPoint('body.applyForce', point), true);
  }

  /** Twists through the next step, in N·m about the world's axes. */
  applyTorque(x: number, y: number, z: number): void;
  applyTorque(torque: ArrayLike<number>): void;
  applyTorque(x: First, y?: number, z?: number): void {
    readTriple('body.applyTorque', x, y, z, MAX_MAGNITUDE, vector);
    addTorque(this.#live('applyTorque'), this.slot, vector);
  }

  /** Changes its momentum at once, in N·s, at a world point or else the centre of mass. */
  applyImpulse(x: number, y: number, z: number, point?: ArrayLike<number>): void;
  applyImpulse(impulse: ArrayLike<number>, point?: ArrayLike<number>): void;
  applyImpulse(x: First, y?: First, z?: number, last?: ArrayLike<number>): void {
    const point = typeof x === 'object' ? (y as ArrayLike<number> | undefined) : last;
    readTriple('body.applyImpulse', x, y, z, MAX_MAGNITUDE, vector);
    addImpulse(this.#live('applyImpulse'), this.slot, vector, readPoint('body.applyImpulse', point));
  }

  /** Changes its angular momentum at once, in N·m·s about the world's axes. */
  applyAngularImpulse(x: number, y: number, z: number): void;
  applyAngularImpulse(impulse: ArrayLike<number>): void;
  applyAngularImpulse(x: First, y?: number, z?: number): void {
    readTriple('body.applyAngularImpulse', x, y, z, MAX_MAGNITUDE, vector);
    addAngularImpulse(this.#live('applyAngularImpulse'), this.slot, vector);
  }

  /** Has its surface run, as a conveyor's does, in m/s in its own frame. Friction drags along what touches it. */
  setSurfaceVelocity(x: number, y: number, z: number): void;
  setSurfaceVelocity(velocity: ArrayLike<number>): void;
  setSurfaceVelocity(x: First, y?: number, z?: number): void {
    readTriple('body.setSurfaceVelocity', x, y, z, MAX_SPEED, vector);
    const core = this.#steerable('setSurfaceVelocity', STATIC);
    for (let i = 0; i < 3; i++) writeProperty(core, this.slot, SURFACE_VELOCITY + i, vector[i]);
  }

  /** Changes how it moves. It keeps its joints and its options, and its velocity unless it becomes static. */
  setType(type: BodyType): void {
    const core = this.#steerable('setType', STATIC);
    const code = checkTypeAndShape('body.setType', type, this.shape);
    remake(core, this.slot, this.shape, (row) => {
      row[TYPE] = code;
    });
  }

  /** In kg. It keeps its velocity. A body that is not dynamic has this mass once it is. */
  setMass(mass: number): void {
    checkRange('body.setMass', 'mass', mass, MIN_MASS, MAX_MAGNITUDE);
    remake(this.#steerable('setMass', STATIC), this.slot, this.shape, (row) => {
      row[GIVEN_MASS] = mass;
      row[DENSITY] = 0;
    });
  }

  /** In the shape's frame. Its inertia about that point stays as it was. */
  setCentreOfMass(x: number, y: number, z: number): void;
  setCentreOfMass(centre: ArrayLike<number>): void;
  setCentreOfMass(x: First, y?: number, z?: number): void {
    readTriple('body.setCentreOfMass', x, y, z, MAX_CENTRE, vector);
    remake(this.#steerable('setCentreOfMass', STATIC), this.slot, this.shape, (row) => {
      row.set(vector.subarray(0, 3), GIVEN_CENTRE);
      row[FLAGS] |= HAS_GIVEN_CENTRE;
    });
  }

  /** Gives it another form, about the same origin. It keeps a `mass` that it was given, or else its density. */
  setShape(shape: Shape): void {
    const core = this.#steerable('setShape', STATIC);
    checkTypeAndShape('body.setShape', this.type, shape);
    remake(core, this.slot, shape);
  }

  /** Wakes it, with all that it touches. Every change to a body or its surroundings already does. */
  wake(): void {
    wake(this.#live('wake'), this.slot);
  }

  #live(member: string): WorldCore {
    if (!this.alive) refuseDead(member, this.id);
    return this.#core;
  }

  /** `leastType` is STATIC or KINEMATIC: the least mobile type that the member suits. */
  #steerable(member: string, leastType: number): WorldCore {
    const { bodies } = this.#live(member);
    if (bodies.type(this.slot) < leastType) refuse(`body.${member}`, 'the body', 'able to move', 'static');
    if (bodies.flags(this.slot) & CHARACTER) {
      throw new Error(
        `body.${member}: body ${this.id} is a character's. Move it through its CharacterController`,
      );
    }
    return this.#core;
  }

  #read(member: string, field: number, length: number, out: NumberArray): NumberArray {
    const motion = this.#live(member).bodies.motion.doubles;
    for (let i = 0; i < length; i++) out[i] = motion[this.slot * MOTION_STRIDE + field + i];
    return out;
  }

  #get(name: Setting): number {
    return this.#live(name).bodies.properties.doubles[this.slot * PROPERTY_STRIDE + SETTINGS[name][0]];
  }

  #set(name: Setting, value: number): void {
    this.#live(name);
    writeProperty(this.#core, this.slot, SETTINGS[name][0], checkSetting('body', name, value));
  }
}

/** Refuses all but a live body of this world. */
export function checkBody(core: WorldCore, caller: string, name: string, body: Body): void {
  if (!(body instanceof Body)) refuse(caller, name, 'a Body', body);
  if (body.alive && core.bodies.handles[body.slot] === body) return;
  const fault = body.alive ? 'belongs to another world' : 'has been removed or rewound away';
  throw new Error(`${caller}: ${name} must be alive in this world, but body ${body.id} ${fault}`);
}

function isInEvents(body: Body): boolean {
  for (const { a, b } of body.core.events) if (a === body || b === body) return true;
  return false;
}

function refuseDead(member: string, id: number): never {
  throw new Error(`body.${member}: body ${id} has been removed or rewound away. Check body.alive first`);
}

function readPoint(caller: string, point: ArrayLike<number> | undefined): Float64Array | null {
  return point === undefined ? null : readNumbers(caller, 'point', point, 3, MAX_COORDINATE, second);
}
