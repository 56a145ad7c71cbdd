import type { CharacterController } from '../../character/character-controller.js';
import { BODY_TYPES } from '../../dynamics/body-table.js';
import { addAngularImpulse, addForce, addImpulse, addTorque } from '../../dynamics/loads.js';
import { disturbSurroundings, wake } from '../../dynamics/sleep.js';
import { MAX_SPEED, MAX_SPIN } from '../../dynamics/solver/solver-layout.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import type { Shape } from '../../shapes/shape.js';
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  CONTACT_EVENTS,
  DYNAMIC,
  FLAGS,
  KINEMATIC,
  MASS,
  MOTION_STRIDE,
  POSITION,
  PROPERTY_STRIDE,
  REMOVED,
  ROTATION,
  SENSOR,
  STATIC,
  VELOCITY,
} from '../../storage/body-layout.js';
import {
  checkBoolean,
  MAX_COORDINATE,
  MAX_MAGNITUDE,
  readNumbers,
  readRotation,
  readTriple,
  refuse,
} from '../../storage/checks.js';
import { STATE, type StateHasher } from '../../storage/protocol.js';
import type { BodyType } from './body-options.js';
import { interpolatePose, setTarget, setVelocity, teleport } from './edits.js';
import { checkSetting, flagImpulseEvents, listens, SETTINGS, type Setting } from './settings.js';

/** A point or a direction. */
export type Vec3 = [number, number, number];
/** A rotation, as a quaternion [x, y, z, w]. */
export type Quat = [number, number, number, number];
/** A plain or typed array that a result is written to. */
export type NumberArray = { [index: number]: number; readonly length: number };

const vector = /* @__PURE__ */ new Float64Array(4);
const second = /* @__PURE__ */ new Float64Array(4);

const bodyState = {
  hash: (body: Body, hasher: StateHasher): void => hasher.number(body.id),
  describe: (body: Body): unknown => `body ${body.id}`,
};

/**
 * The handle of a rigid body, from `PhysicsWorld.addBody`. A body has only this one, so handles compare
 * with `===` and serve as keys. Once it is not `alive`, all but `id`, `alive` and `character` throw.
 */
export class Body {
  /** Counts up from 0 in each world, and is never used twice. */
  readonly id: number;
  /** The character whose capsule this is, if any. */
  readonly character: CharacterController | null;
  /** @internal */
  readonly slot: number;
  readonly #core: WorldCore;
  readonly #shape: Shape;

  /** @internal */
  constructor(
    core: WorldCore,
    slot: number,
    id: number,
    shape: Shape,
    character: CharacterController | null,
  ) {
    this.#core = core;
    this.#shape = shape;
    this.slot = slot;
    this.id = id;
    this.character = character;
  }

  /** @internal */
  get [STATE](): typeof bodyState {
    return bodyState;
  }

  /** @internal */
  get core(): WorldCore {
    return this.#core;
  }

  /** @internal Its shape, alive or not. */
  get form(): Shape {
    return this.#shape;
  }

  /** False once it is removed, or the world is rewound to before it was added. A rewind can bring it back. */
  get alive(): boolean {
    const { bodies } = this.#core;
    return bodies.handles[this.slot] === this && bodies.type(this.slot) !== REMOVED;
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
    return this.#live('mass').bodies.properties.data[this.slot * PROPERTY_STRIDE + MASS];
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
    return this.#live('x').bodies.motion.data[this.slot * MOTION_STRIDE + POSITION];
  }

  /** Where the shape's origin is, in metres. */
  get y(): number {
    return this.#live('y').bodies.motion.data[this.slot * MOTION_STRIDE + POSITION + 1];
  }

  /** Where the shape's origin is, in metres. */
  get z(): number {
    return this.#live('z').bodies.motion.data[this.slot * MOTION_STRIDE + POSITION + 2];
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
    this.#write(FLAGS, flags | (checkBoolean('body', 'contactEvents', value) ? CONTACT_EVENTS : 0));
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
  setPosition(x: number, y: number, z: number): void {
    readTriple('body.setPosition', x, y, z, MAX_COORDINATE, vector);
    teleport(this.#steerable('setPosition', STATIC), this.slot, POSITION, vector);
  }

  /** Turns it at once, as `setPosition` moves it. The quaternion may have any length but 0. */
  setRotation(x: number, y: number, z: number, w: number): void {
    readRotation('body.setRotation', [x, y, z, w], vector);
    teleport(this.#steerable('setRotation', STATIC), this.slot, ROTATION, vector);
  }

  /** In m/s. A kinematic body keeps it until it is set again. */
  setVelocity(x: number, y: number, z: number): void {
    readTriple('body.setVelocity', x, y, z, MAX_SPEED, vector);
    setVelocity(this.#steerable('setVelocity', KINEMATIC), this.slot, VELOCITY, vector);
  }

  /** About the world's axes, in rad/s. */
  setAngularVelocity(x: number, y: number, z: number): void {
    readTriple('body.setAngularVelocity', x, y, z, MAX_SPIN, vector);
    setVelocity(this.#steerable('setAngularVelocity', KINEMATIC), this.slot, ANGULAR_VELOCITY, vector);
  }

  /** Has a kinematic body arrive here at the end of the next step, and stop. It carries what rides on it. */
  moveTo(x: number, y: number, z: number, rotation?: ArrayLike<number>): void {
    readTriple('body.moveTo', x, y, z, MAX_COORDINATE, vector);
    const turn = rotation === undefined ? null : readRotation('body.moveTo', rotation, second);
    const core = this.#steerable('moveTo', KINEMATIC);
    if (core.bodies.type(this.slot) === DYNAMIC) refuse('body.moveTo', 'the body', 'kinematic', 'dynamic');
    setTarget(core, this.slot, vector, turn);
  }

  /** Pushes through the next step, in newtons, at a world point or else the centre of mass. Only dynamic bodies yield. */
  applyForce(x: number, y: number, z: number, point?: ArrayLike<number>): void {
    readTriple('body.applyForce', x, y, z, MAX_MAGNITUDE, vector);
    addForce(this.#live('applyForce'), this.slot, vector, readPoint('body.applyForce', point), true);
  }

  /** Twists through the next step, in N·m about the world's axes. */
  applyTorque(x: number, y: number, z: number): void {
    readTriple('body.applyTorque', x, y, z, MAX_MAGNITUDE, vector);
    addTorque(this.#live('applyTorque'), this.slot, vector);
  }

  /** Changes its momentum at once, in N·s, at a world point or else the centre of mass. */
  applyImpulse(x: number, y: number, z: number, point?: ArrayLike<number>): void {
    readTriple('body.applyImpulse', x, y, z, MAX_MAGNITUDE, vector);
    addImpulse(this.#live('applyImpulse'), this.slot, vector, readPoint('body.applyImpulse', point));
  }

  /** Changes its angular momentum at once, in N·m·s about the world's axes. */
  applyAngularImpulse(x: number, y: number, z: number): void {
    readTriple('body.applyAngularImpulse', x, y, z, MAX_MAGNITUDE, vector);
    addAngularImpulse(this.#live('applyAngularImpulse'), this.slot, vector);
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
    const motion = this.#live(member).bodies.motion.data;
    for (let i = 0; i < length; i++) out[i] = motion[this.slot * MOTION_STRIDE + field + i];
    return out;
  }

  #get(name: Setting): number {
    return this.#live(name).bodies.properties.data[this.slot * PROPERTY_STRIDE + SETTINGS[name][0]];
  }

  #set(name: Setting, value: number): void {
    this.#live(name);
    this.#write(SETTINGS[name][0], checkSetting('body', name, value));
  }

  #write(field: number, value: number): void {
    const { bodies } = this.#core;
    const row = this.slot * PROPERTY_STRIDE;
    if (bodies.properties.data[row + field] === value) return;
    bodies.listenerCount -= listens(bodies.flags(this.slot));
    bodies.properties.data[row + field] = value;
    flagImpulseEvents(bodies.properties.data, row);
    bodies.listenerCount += listens(bodies.flags(this.slot));
    bodies.properties.touch(this.slot);
    disturbSurroundings(this.#core, this.slot);
  }
}

/** Refuses all but a live body of this world. */
export function checkBody(core: WorldCore, caller: string, name: string, body: Body): void {
  if (!(body instanceof Body)) refuse(caller, name, 'a Body', body);
  if (body.alive && core.bodies.handles[body.slot] === body) return;
  const fault = body.alive ? 'belongs to another world' : 'has been removed or rewound away';
  throw new Error(`${caller}: ${name} must be alive in this world, but body ${body.id} ${fault}`);
}

function refuseDead(member: string, id: number): never {
  throw new Error(`body.${member}: body ${id} has been removed or rewound away. Check body.alive first`);
}

function readPoint(caller: string, point: ArrayLike<number> | undefined): Float64Array | null {
  return point === undefined ? null : readNumbers(caller, 'point', point, 3, MAX_COORDINATE, second);
}
