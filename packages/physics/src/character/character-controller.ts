import type { WorldCore } from '../dynamics/world-core.js';
import { capsuleShape, sphereShape } from '../shapes/round.js';
import { checkRange, MAX_COORDINATE, refuse } from '../storage/checks.js';
import type { Body, NumberArray, Vec3 } from '../world/bodies/body.js';
import { removeBody } from '../world/bodies/remove-body.js';
import { addCharacterBody } from '../world/character-body.js';
import { PhysicsWorld } from '../world/physics-world.js';
import { type CharacterInput, readInput } from './character-input.js';
import {
  type CharacterOptions,
  type CharacterSettings,
  type CharacterTuning,
  readSettings,
  retune,
} from './character-options.js';
import { CharacterState } from './character-state.js';
import { moveCharacter } from './move-character.js';
import { mover } from './mover.js';
import { ride } from './ride.js';

const MAX_SPEED = 1000;
const NO_INPUT: CharacterInput = {};

/**
 * An upright capsule that walks, jumps, climbs steps, rides platforms and pushes bodies. Call `move`, then
 * `physics.step`, once each a tick. All its state is plain data, so it rewinds with the world that holds it.
 */
export class CharacterController {
  private readonly state: CharacterState;

  constructor(options: CharacterOptions = {}) {
    this.state = new CharacterState(readSettings(options));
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
    return this.state.groundNormal;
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

  /** Puts the capsule's centre somewhere, at rest and with no streak. Just above the ground, it starts standing there. */
  teleport(x: number, y: number, z: number): void {
    checkRange('teleport', 'x', x, -MAX_COORDINATE, MAX_COORDINATE);
    checkRange('teleport', 'y', y, -MAX_COORDINATE, MAX_COORDINATE);
    checkRange('teleport', 'z', z, -MAX_COORDINATE, MAX_COORDINATE);
    this.state.previous.copy(this.state.position.set(x, y, z));
    this.state.stop();
    this.state.isNewlyPlaced = true;
    this.state.placeBody();
  }

  /** Sets its velocity, as a spring pad or a blow would. An upward one takes it off the ground. */
  setVelocity(x: number, y: number, z: number): void {
    checkRange('setVelocity', 'x', x, -MAX_SPEED, MAX_SPEED);
    checkRange('setVelocity', 'y', y, -MAX_SPEED, MAX_SPEED);
    checkRange('setVelocity', 'z', z, -MAX_SPEED, MAX_SPEED);
    const { own, carried, settings } = this.state;
    this.state.isNewlyPlaced = false;
    if (this.grounded && y <= carried.y) own.set(x - carried.x, 0, z - carried.z);
    else {
      // What it could have walked at is its own to steer. The rest carries it until it lands.
      const share = Math.min(1, settings.maxSpeed / (Math.sqrt(x * x + z * z) || 1));
      this.state.stop();
      own.set(share * x, y, share * z);
      carried.set((1 - share) * x, 0, (1 - share) * z);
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
    if (typeof dt !== 'number' || !(dt >= 1e-6 && dt <= 1))
      refuse('move', 'dt', 'a time in seconds from 0.000001 to 1', dt);
    const { state } = this;
    readInput(input, state.settings);
    mover.dt = dt;
    const body =
      state.body?.alive && state.body.core === physics.core ? state.body : this.enter(physics.core);
    moveCharacter(physics.core, state, body.slot);
  }

  /** @internal Called by the world once bodies have moved. */
  afterStep(core: WorldCore): void {
    const { state } = this;
    if (!state.body) return;
    ride(core, state, state.body.slot);
    state.leaveTrail(core, state.body.slot);
  }

  /** @internal In N·s, over the last move. */
  impulseAgainst(body: Body): number {
    const { impulses } = this.state;
    const index = impulses.indexOf(body.slot);
    return index < 0 ? 0 : impulses.values[index];
  }

  private enter(core: WorldCore): Body {
    const { state } = this;
    if (state.body) this.remove();
    const { radius, halfHeight, layer, mask } = state.settings;
    const shape = halfHeight > 1e-6 ? capsuleShape(radius, halfHeight) : sphereShape(radius);
    state.body = addCharacterBody(core, this, shape, Float64Array.of(this.x, this.y, this.z), layer, mask);
    return state.body;
  }
}
