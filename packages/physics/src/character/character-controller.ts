import type { BodyHandle } from '../dynamics/body-table.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { MAX_COORDINATE, MAX_MAGNITUDE, readTriple, refuse } from '../storage/checks.js';
import { type StateCodec, type StateHasher, withState } from '../storage/protocol.js';
import { addBody } from '../world/bodies/add-body.js';
import type { Body } from '../world/bodies/body.js';
import { removeBody } from '../world/bodies/remove-body.js';
import type { NumberArray, Vec3 } from '../world/bodies/vectors.js';
import { checkStep, PhysicsWorld } from '../world/physics-world.js';
import { Blow } from './blows.js';
import { type CharacterInput, readInput } from './character-input.js';
import {
  type CharacterOptions,
  type CharacterSettings,
  type CharacterSize,
  type CharacterTuning,
  readSettings,
  retune,
  withSize,
} from './character-options.js';
import {
  hashCharacter,
  readCharacter,
  restoreCharacter,
  SAVED_CHARACTER_BYTES,
  type SavedCharacter,
  saveCharacter,
  writeCharacter,
} from './character-snapshot.js';
import { CharacterState, FIRM_SPEED } from './character-state.js';
import { beginMove, type Move } from './move.js';
import { moveCharacter } from './move-character.js';
import { shunt } from './recovery.js';
import { resize, shapeFor } from './resize.js';
import { ride } from './ride.js';

declare module '../world/bodies/body.js' {
  interface BodyOwners {
    character: CharacterController;
  }
}

const MAX_SPEED = 1000;
const NO_INPUT: CharacterInput = {};

/** A number, or one vector for it and the next two. */
type First = number | ArrayLike<number>;

const vector = /* @__PURE__ */ new Float64Array(3);

/**
 * An upright capsule that walks, jumps, climbs steps, rides platforms and pushes bodies. Call `move`, then
 * `physics.step`, once each a tick. It rewinds and is saved with the world that holds it.
 */
export class CharacterController {
  /** @internal */
  readonly state: CharacterState;
  readonly #blow = new Blow();
  /** From `afterStep` to `afterRides`. */
  #wasPushed = false;
  #driveSpeed = 0.5;
  readonly #groundNormal: Vec3 = [0, 1, 0];

  constructor(options: CharacterOptions = {}) {
    this.state = new CharacterState(readSettings(options));
  }

  /** @internal */
  get stateProtocol(): object {
    return protocol;
  }

  /** The x of the capsule's centre. */
  get x(): number {
    return this.state.position.x;
  }

  /** The y of the capsule's centre. Its feet are `halfHeight + radius` lower, 1 mm above the ground. */
  get y(): number {
    return this.state.position.y;
  }

  /** The z of the capsule's centre. */
  get z(): number {
    return this.state.position.z;
  }

  /** Its velocity along x, in m/s, with that of what carries it. */
  get vx(): number {
    return this.state.own.x + this.state.carried.x;
  }

  /** Its velocity along y. On the ground that is the ground's: slopes and steps add nothing. */
  get vy(): number {
    return this.state.own.y + this.state.carried.y;
  }

  /** Its velocity along z. */
  get vz(): number {
    return this.state.own.z + this.state.carried.z;
  }

  /** Whether its last move left it standing. */
  get grounded(): boolean {
    return this.state.ground !== null;
  }

  /** The body that it stands on, or null in the air or once that body is removed. */
  get ground(): Body | null {
    return this.state.ground?.alive ? this.state.ground : null;
  }

  /** The normal of the ground under its feet, or straight up. */
  get groundNormal(): Readonly<Vec3> {
    this.state.groundSlope.store(this.#groundNormal);
    return this.#groundNormal;
  }

  /** True after the move in which it took off. */
  get jumped(): boolean {
    return this.state.jumped;
  }

  /** After the move in which it landed, how fast it hit the ground in m/s. Otherwise 0. */
  get landingSpeed(): number {
    return this.state.landingSpeed;
  }

  /** Its capsule in the world, from its first `move` until `remove`. Events and hits name it by this. */
  get body(): Body | null {
    return this.state.body?.alive ? this.state.body : null;
  }

  /** Its options, with the defaults filled in. `configure` changes them. */
  get settings(): CharacterSettings {
    return this.state.settings;
  }

  /** Of its capsule, in metres. */
  get radius(): number {
    return this.state.settings.radius;
  }

  /** Half the straight part of its capsule, in metres. */
  get halfHeight(): number {
    return this.state.settings.halfHeight;
  }

  /** Changes how it moves, as for a sprint or a power-up. What is left out stays as it is. */
  configure(tuning: CharacterTuning): void {
    this.state.settings = retune(this.state.settings, tuning);
  }

  /**
   * Changes its capsule, as for a crouch, and keeps its feet where they are and all else as it was. Returns false, with
   * nothing changed, if there is no room.
   */
  resize(size: CharacterSize): boolean {
    return resize(this.state, withSize(this.state.settings, size));
  }

  /** Where the capsule's centre is. It fills and returns `out`, or makes an array. */
  getPosition(): Vec3;
  getPosition<Out extends NumberArray>(out: Out): Out;
  getPosition(out: NumberArray = [0, 0, 0]): NumberArray {
    out[0] = this.x;
    out[1] = this.y;
    out[2] = this.z;
    return out;
  }

  /** `vx`, `vy` and `vz` as one vector. */
  getVelocity(): Vec3;
  getVelocity<Out extends NumberArray>(out: Out): Out;
  getVelocity(out: NumberArray = [0, 0, 0]): NumberArray {
    out[0] = this.vx;
    out[1] = this.vy;
    out[2] = this.vz;
    return out;
  }

  /** Puts the capsule's centre somewhere, at rest and with no streak. Just above the ground, it starts standing there. */
  teleport(x: number, y: number, z: number): void;
  teleport(position: ArrayLike<number>): void;
  teleport(x: First, y?: number, z?: number): void {
    readTriple('teleport', x, y, z, MAX_COORDINATE, vector);
    this.state.stop();
    this.#place(vector, true);
  }

  /** As `teleport`, but it keeps its velocity, as through a portal. */
  setPosition(x: number, y: number, z: number): void;
  setPosition(position: ArrayLike<number>): void;
  setPosition(x: First, y?: number, z?: number): void {
    readTriple('setPosition', x, y, z, MAX_COORDINATE, vector);
    const boards = this.state.isNewlyPlaced || this.grounded;
    this.state.leaveGround();
    if (boards) {
      this.state.own.add(this.state.carried).y = 0;
      this.state.carried.set(0, 0, 0);
    }
    this.#place(vector, boards);
  }

  /** Changes its momentum at once, in N·s, as an explosion would. It skids, as from any blow. */
  applyImpulse(x: number, y: number, z: number): void;
  applyImpulse(impulse: ArrayLike<number>): void;
  applyImpulse(x: First, y?: number, z?: number): void {
    const { mass } = this.state.settings;
    const change = readTriple('applyImpulse', x, y, z, MAX_MAGNITUDE, vector).map(
      (impulse) => impulse / mass,
    );
    const stagger =
      Math.max(this.state.stagger, FIRM_SPEED) + Math.sqrt(change[0] * change[0] + change[2] * change[2]);
    if (!change.some(Boolean)) return;
    this.setVelocity(
      this.getVelocity().map((speed, i) => Math.max(-MAX_SPEED, Math.min(MAX_SPEED, speed + change[i]))),
    );
    this.state.stagger = stagger;
  }

  /** Sets its velocity, as a spring pad would. An upward one takes it off the ground. */
  setVelocity(x: number, y: number, z: number): void;
  setVelocity(velocity: ArrayLike<number>): void;
  setVelocity(first: First, second?: number, third?: number): void {
    const [x, y, z] = readTriple('setVelocity', first, second, third, MAX_SPEED, vector);
    const { own, carried, settings } = this.state;
    this.state.isNewlyPlaced = false;
    // In the air it forgets what carried it, if the new velocity is nearer to rest than to the old.
    const { vx, vz } = this;
    if (!this.grounded && 2 * (x * vx + z * vz) < vx * vx + vz * vz) carried.set(0, 0, 0);
    const [overX, overZ] = [x - carried.x, z - carried.z];
    if (this.grounded && y <= carried.y) own.set(overX, 0, overZ);
    else {
      // What it could have walked at is its own to steer. The rest carries it until it lands.
      const share = Math.min(1, settings.maxSpeed / (Math.sqrt(overX * overX + overZ * overZ) || 1));
      this.state.stop();
      own.set(share * overX, y, share * overZ);
      carried.set(x - own.x, 0, z - own.z);
    }
  }

  /** Takes it out of its world. A later `move` puts it back. */
  remove(): void {
    if (this.state.body?.alive) removeBody(this.state.body.core, this.state.body);
    this.state.body = null;
    this.state.stop();
    this.state.isNewlyPlaced = true;
  }

  /**
   * Writes where to draw it, `alpha` of the way through the last step, and returns `out`. An `out` of 16 numbers
   * gets a column-major matrix, as from a body; any other gets x, y and z.
   */
  interpolate<Out extends NumberArray>(alpha: number, out: Out): Out {
    if (!Number.isFinite(alpha)) refuse('interpolate', 'alpha', 'a number from 0 to 1', alpha);
    if (typeof out?.length !== 'number') refuse('interpolate', 'out', 'an array of 3 or 16 numbers', out);
    const { position, previous } = this.state;
    const at = out.length >= 16 ? 12 : 0;
    if (at > 0) for (let i = 0; i < 16; i++) out[i] = i % 5 === 0 ? 1 : 0;
    out[at] = previous.x + alpha * (position.x - previous.x);
    out[at + 1] = previous.y + alpha * (position.y - previous.y);
    out[at + 2] = previous.z + alpha * (position.z - previous.z);
    return out;
  }

  /** Moves it by one step of `dt` seconds. Step the world next. */
  move(physics: PhysicsWorld, dt: number, input: CharacterInput = NO_INPUT): void {
    if (!(physics instanceof PhysicsWorld)) refuse('move', 'physics', 'a PhysicsWorld', physics);
    checkStep('move', dt);
    const { state } = this;
    const { core } = physics;
    const jump = readInput(input, state);
    const body = state.body?.alive && state.body.core === core ? state.body : this.#enter(core);
    const move = beginMove(core, body.slot, state);
    move.dt = dt;
    move.jump = jump;
    moveCharacter(move);
  }

  /** @internal */
  beforeSolver(): void {
    const move = this.#moveInStep();
    if (move) this.#blow.begin(move);
  }

  /** @internal */
  afterSolver(): void {
    const move = this.#blow.isUnderWay ? this.#moveInStep() : null;
    if (move) this.#blow.end(move);
  }

  /** @internal */
  afterStep(): void {
    const move = this.#moveInStep();
    if (!move) return;
    this.#wasPushed = ride(move, this.#blow.shift);
    this.#driveSpeed = move.driveSpeed;
    this.state.leaveTrail(move.core, move.slot);
  }

  /** @internal */
  afterRides(): void {
    const move = this.#wasPushed ? this.#moveInStep() : null;
    if (!move) return;
    move.driveSpeed = this.#driveSpeed;
    shunt(move);
  }

  /** @internal */
  impulseAgainst(body: BodyHandle): number {
    return this.state.hasMoved ? this.state.impulses.against(body.id) : 0;
  }

  #moveInStep(): Move | null {
    const { body } = this;
    if (!body) return null;
    const move = beginMove(body.core, body.slot, this.state);
    move.dt = body.core.dt;
    return move;
  }

  /** If it `boards`, it then stands on any ground just below. */
  #place(position: Float64Array, boards: boolean): void {
    const { state } = this;
    state.previous.copy(state.position.read(position, 0));
    state.isNewlyPlaced = boards;
    state.placeBody();
  }

  #enter(core: WorldCore): Body {
    const { state } = this;
    if (state.body) this.remove();
    const { layer, mask } = state.settings;
    const shape = shapeFor(state.settings);
    // No friction, or what leans on the capsule would hang from it.
    state.body = addBody(
      core,
      { type: 'kinematic', shape, position: this.getPosition(), layer, mask, friction: 0 },
      this,
    );
    return state.body;
  }
}

const protocol: object = /* @__PURE__ */ withState(CharacterController, {
  covers: ['state'],
  save: ({ state }: CharacterController): SavedCharacter => saveCharacter(state),
  restore: ({ state }: CharacterController, saved: SavedCharacter): void => restoreCharacter(state, saved),
  byteLength: (): number => SAVED_CHARACTER_BYTES,
  hash: ({ state }: CharacterController, hasher: StateHasher): void => hashCharacter(state, hasher),
  describe: ({ state }: CharacterController): unknown => ({
    ...writeCharacter(state),
    body: state.body?.id ?? null,
    ground: state.ground?.id ?? null,
  }),
  codec: {
    name: 'drift.CharacterController',
    create: () => new CharacterController(),
    write: ({ state }) => writeCharacter(state),
    writeCache: ({ state }) => state.impulses.cells,
    cacheRevision: 1,
    read: (character, data, cache) => readCharacter(character.state, character, data, cache),
  } satisfies StateCodec<CharacterController>,
});
