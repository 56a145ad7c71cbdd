import { MATH_REVISION } from '@drift/math';
import { wake } from '../dynamics/sleep.js';
import { type Kept, WorldCore } from '../dynamics/world-core.js';
import type { Shape } from '../shapes/shape.js';
import { shapeCodec } from '../shapes/shape-state.js';
import { DYNAMIC } from '../storage/body-layout.js';
import { checkBoolean, checkOptions, readNumbers, readTriple, refuse } from '../storage/checks.js';
import { PHYSICS_REVISION } from '../storage/kernel.js';
import { family, type NoteBlock, STATE, type StateCodec, type StateHasher } from '../storage/protocol.js';
import { addBody } from './bodies/add-body.js';
import { type Body, bodyCodec, checkBody } from './bodies/body.js';
import type { BodyOptions } from './bodies/body-options.js';
import { setExempt } from './bodies/exemptions.js';
import { removeBody } from './bodies/remove-body.js';
import type { NumberArray, Vec3 } from './bodies/vectors.js';
import type { PhysicsEvents } from './events/physics-events.js';
import { addJoint, removeJoint } from './joints/add-joint.js';
import { type Joint, jointCodec } from './joints/joint.js';
import type { JointOptions } from './joints/joint-options.js';
import { castRay, castRayAll, castShape } from './queries/cast.js';
import type { CastHit } from './queries/cast-hit.js';
import { overlap } from './queries/overlap.js';
import type { QueryFilter } from './queries/query-filter.js';
import { describeWorld } from './state/describe-world.js';
import { noteWorld } from './state/retained.js';
import { writeCache } from './state/saved-cache.js';
import { MAX_GRAVITY, partsOf, readWorld, writeWorld } from './state/world-file.js';
import { hashWorld, restoreWorld, type SavedWorld, saveWorld } from './state/world-state.js';
import { Stepper } from './stepper.js';

const MIN_STEP = 1e-6;
const MAX_STEP = 1;

/** What `new PhysicsWorld` takes. */
export interface PhysicsWorldOptions {
  /** In m/s². Default: [0, -9.81, 0]. */
  gravity?: ArrayLike<number>;
}

const worldCodec: StateCodec<PhysicsWorld> = {
  name: 'drift.PhysicsWorld',
  family: () => [bodyCodec, jointCodec, shapeCodec, ...family] as StateCodec[],
  create: () => new PhysicsWorld(),
  write: (world) => writeWorld(world.core),
  writeCache: (world) => writeCache(world.core),
  cacheRevision: PHYSICS_REVISION,
  read: (world, data, cache) => readWorld(world.core, data, cache, saveWorld(new WorldCore(world))),
};

const worldState = {
  covers: ['core'],
  save: (world: PhysicsWorld): SavedWorld => saveWorld(world.core),
  restore: (world: PhysicsWorld, saved: SavedWorld): void => restoreWorld(world.core, saved),
  byteLength: (saved: SavedWorld): number => saved.byteLength,
  retained: (world: PhysicsWorld, saved: SavedWorld, note: NoteBlock): void =>
    noteWorld(world.core, saved, note),
  parts: (world: PhysicsWorld): Iterable<readonly [string, object]> => partsOf(world.core),
  codec: worldCodec,
  hash: (world: PhysicsWorld, hasher: StateHasher): void => hashWorld(world.core, hasher),
  describe: describeWorld,
  revisions: { physics: PHYSICS_REVISION, math: MATH_REVISION },
};

const vector = /* @__PURE__ */ new Float64Array(3);

/**
 * Rigid bodies and the joints between them. The same calls give the same bits in every JS engine. Keep it
 * in a field of a world, and `@drift/sim` saves, restores and hashes it with the rest.
 */
export class PhysicsWorld {
  /** @internal */
  readonly kept: Kept = { data: new Map(), departed: [], characters: new Set() };
  /** @internal */
  readonly core: WorldCore = new WorldCore(this);
  readonly #stepper = new Stepper(this.core);

  constructor(options: PhysicsWorldOptions = {}) {
    checkOptions('PhysicsWorld', 'options', options, ['gravity']);
    const { gravity = [0, -9.81, 0] } = options;
    readNumbers('PhysicsWorld', 'gravity', gravity, 3, MAX_GRAVITY, this.core.gravity);
  }

  /** @internal */
  get [STATE](): typeof worldState {
    return worldState;
  }

  /** What began and ended touching in the last step. */
  get events(): PhysicsEvents {
    return this.core.events as PhysicsEvents;
  }

  /** How many bodies there are, characters included. */
  get bodyCount(): number {
    return this.core.bodies.count;
  }

  /** Moves everything on by `dt` seconds, at most 1. */
  step(dt: number): void {
    checkStep('step', dt);
    this.#stepper.step(dt);
  }

  /** Adds a body, which queries find at once. */
  addBody(options: BodyOptions): Body {
    return addBody(this.core, options);
  }

  /** Removes a body and its joints, and wakes what lay on it. The next step reports the end of its touches. */
  removeBody(body: Body): void {
    removeBody(this.core, body);
  }

  /** A new array of all the bodies, in order of id. */
  bodies(): Body[] {
    return (this.core.bodies.handles as Body[]).filter((body) => body?.alive).sort(byId);
  }

  /** Has two bodies pass through each other, whatever their layers, or with `false` meet again. */
  ignoreCollisions(a: Body, b: Body, ignore = true): void {
    checkBody(this.core, 'ignoreCollisions', 'a', a);
    checkBody(this.core, 'ignoreCollisions', 'b', b);
    if (a === b) refuse('ignoreCollisions', 'b', 'another body than a', `body ${b.id}`);
    setExempt(this.core, a.slot, b.slot, checkBoolean('ignoreCollisions', 'ignore', ignore));
  }

  /** Joins two bodies, or one and the world, as they now stand. */
  addJoint(options: JointOptions): Joint {
    return addJoint(this.core, options);
  }

  /** Removes a joint, and wakes its bodies. */
  removeJoint(joint: Joint): void {
    removeJoint(this.core, joint);
  }

  /** A new array of all the joints, in order of id. */
  joints(): Joint[] {
    return (this.core.joints.table.items as Joint[]).filter((joint) => joint !== undefined).sort(byId);
  }

  /**
   * Fills `hit` with the first surface that a ray meets within `maxDistance` metres, which may be Infinity, and returns
   * whether there was one. `direction` may have any length. A ray that starts inside a solid hits it at 0.
   */
  castRay(
    origin: ArrayLike<number>,
    direction: ArrayLike<number>,
    maxDistance: number,
    hit: CastHit,
    filter?: QueryFilter,
  ): boolean {
    return castRay(this.core, origin, direction, maxDistance, hit, filter);
  }

  /**
   * A new array of every hit along a ray, nearest first: where it enters each solid or part of a compound, and each
   * place where it crosses a mesh.
   */
  castRayAll(
    origin: ArrayLike<number>,
    direction: ArrayLike<number>,
    maxDistance: number,
    filter?: QueryFilter,
  ): CastHit[] {
    return castRayAll(this.core, origin, direction, maxDistance, filter);
  }

  /**
   * As `castRay`, for a shape that slides without turning. One that starts overlapping a body hits it at 0. The shape
   * cannot hold a mesh.
   */
  castShape(
    shape: Shape,
    position: ArrayLike<number>,
    rotation: ArrayLike<number> | null,
    direction: ArrayLike<number>,
    maxDistance: number,
    hit: CastHit,
    filter?: QueryFilter,
  ): boolean {
    return castShape(this.core, shape, position, rotation, direction, maxDistance, hit, filter);
  }

  /** Replaces the contents of `bodies` with those that a shape overlaps, in order of id, and returns how many. */
  overlap(
    shape: Shape,
    position: ArrayLike<number>,
    rotation: ArrayLike<number> | null,
    bodies: Body[],
    filter?: QueryFilter,
  ): number {
    return overlap(this.core, shape, position, rotation, bodies, filter);
  }

  /** In m/s². */
  getGravity(): Vec3;
  getGravity<Out extends NumberArray>(out: Out): Out;
  getGravity(out: NumberArray = [0, 0, 0]): NumberArray {
    for (let i = 0; i < 3; i++) out[i] = this.core.gravity[i];
    return out;
  }

  /** In m/s². A change wakes every dynamic body. */
  setGravity(x: number, y: number, z: number): void;
  setGravity(gravity: ArrayLike<number>): void;
  setGravity(x: number | ArrayLike<number>, y?: number, z?: number): void {
    const { core } = this;
    const { gravity, bodies } = core;
    readTriple('setGravity', x, y, z, MAX_GRAVITY, vector);
    if (vector[0] === gravity[0] && vector[1] === gravity[1] && vector[2] === gravity[2]) return;
    gravity.set(vector);
    for (let slot = 0; slot < bodies.slotCount; slot++) if (bodies.type(slot) === DYNAMIC) wake(core, slot);
  }
}

/** @internal */
export function checkStep(caller: string, dt: number): void {
  if (!(typeof dt === 'number' && dt >= MIN_STEP && dt <= MAX_STEP)) {
    refuse(caller, 'dt', `a time in seconds from ${MIN_STEP} to ${MAX_STEP}`, dt);
  }
}

function byId(first: { id: number }, second: { id: number }): number {
  return first.id - second.id;
}
