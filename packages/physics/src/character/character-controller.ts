import type { Body, NumberArray, Vec3 } from '../bodies/body.js';
import { MOTION_STRIDE, NONE, POSITION, STATIC } from '../bodies/body-layout.js';
import { checkBoolean, checkRange, MAX_COORDINATE, MAX_MAGNITUDE, refuse } from '../bodies/checks.js';
import { removeBody } from '../bodies/remove-body.js';
import { Vector } from '../collision/vector.js';
import { capsuleShape, sphereShape } from '../shapes/round.js';
import { addCharacterBody, placeCharacter } from '../world/character-body.js';
import { PhysicsWorld } from '../world/physics-world.js';
import type { WorldCore } from '../world/world-core.js';
import { capsule, loadCapsule } from './capsule.js';
import {
  type CharacterOptions,
  type CharacterSettings,
  type CharacterTuning,
  readSettings,
  retune,
} from './character-options.js';
import { ascend, fall, footing, walkOnGround } from './footing.js';
import { footfall, standOn, velocityAt } from './forces.js';
import { ImpulseLog } from './impulse-log.js';
import { JumpTiming } from './jump.js';
import { mover } from './mover.js';
import { escapeBurial, RECOVERY_SPEED, recover, recovery } from './recovery.js';
import { coast, footCentre, ride } from './ride.js';
import { gather, surroundings } from './surroundings.js';
import { walk } from './walk.js';

/** What the player wants of a character for one step. */
export interface CharacterInput {
  /** Wanted velocity along x, in m/s. With `moveZ`, it is shortened to `maxSpeed`. 0 by default. */
  moveX?: number;
  /** Wanted velocity along z, in m/s. 0 by default. */
  moveZ?: number;
  /** Whether the jump button is held. Each press jumps once, and letting go early jumps lower. */
  jump?: boolean;
}

/** `pushStrength` is in multiples of the character's weight at this gravity, whatever the world's. */
const STANDARD_GRAVITY = 9.81;
const MAX_SPEED = 1000;

const placeAt = /* @__PURE__ */ new Float64Array(3);
const placeVelocity = /* @__PURE__ */ new Float64Array(3);

/**
 * An upright capsule that walks, jumps, climbs steps, rides platforms and pushes bodies. Call `move`, then
 * `physics.step`, once each a tick. All its state is plain data, so it rewinds with the world that holds it.
 */
export class CharacterController {
  /** Its options, with the defaults filled in. `configure` changes them. */
  settings: CharacterSettings;
  /** Its capsule in the world, from its first `move` until `remove`. Events and hits name it by this. */
  body: Body | null = null;
  /** The body that it stands on. */
  ground: Body | null = null;
  /** The normal of the ground under its feet, or straight up. */
  readonly groundNormal: Vec3 = [0, 1, 0];
  /** True after the move in which it took off. */
  jumped = false;
  /** After the move in which it landed, how fast it hit the ground in m/s. Otherwise 0. */
  landingSpeed = 0;
  /** @internal In newtons, on a dynamic ground. */
  load = 0;
  /** @internal */
  readonly impulses = new ImpulseLog();

  private readonly position = new Vector();
  private readonly previous = new Vector();
  /** Its own velocity: level on top of `carried`, and in the air its whole vertical speed. */
  private readonly own = new Vector();
  private readonly carried = new Vector();
  private readonly timing = new JumpTiming();
  /** From its centre down to where it touches the ground. */
  private footDepth = 0;
  private isNearKinematic = false;
  private hasMoved = false;

  constructor(options: CharacterOptions = {}) {
    this.settings = readSettings(options);
  }

  /** The x of the capsule's centre. */
  get x(): number {
    return this.position.x;
  }

  /** The y of the capsule's centre. Its feet are `halfHeight + radius` lower, 1 mm above the ground. */
  get y(): number {
    return this.position.y;
  }

  /** The z of the capsule's centre. */
  get z(): number {
    return this.position.z;
  }

  /** Its velocity along x, in m/s, with that of what carries it. */
  get vx(): number {
    return this.own.x + this.carried.x;
  }

  /** Its velocity along y. On the ground that is the ground's: slopes and steps add nothing. */
  get vy(): number {
    return this.own.y + this.carried.y;
  }

  /** Its velocity along z. */
  get vz(): number {
    return this.own.z + this.carried.z;
  }

  /** Whether its last move left it standing. */
  get grounded(): boolean {
    return this.ground !== null;
  }

  /** Of its capsule, in metres. */
  get radius(): number {
    return this.settings.radius;
  }

  /** Half the straight part of its capsule, in metres. */
  get halfHeight(): number {
    return this.settings.halfHeight;
  }

  /** Changes how it moves, as for a sprint or a power-up. What is left out stays as it is. */
  configure(tuning: CharacterTuning): void {
    this.settings = retune(this.settings, tuning);
  }

  /** Puts the capsule's centre somewhere, at rest and with no streak. */
  teleport(x: number, y: number, z: number): void {
    checkRange('teleport', 'x', x, -MAX_COORDINATE, MAX_COORDINATE);
    checkRange('teleport', 'y', y, -MAX_COORDINATE, MAX_COORDINATE);
    checkRange('teleport', 'z', z, -MAX_COORDINATE, MAX_COORDINATE);
    this.previous.copy(this.position.set(x, y, z));
    this.stop();
    this.placeBody();
  }

  /** Sets its velocity, as a spring pad or a blow would. An upward one takes it off the ground. */
  setVelocity(x: number, y: number, z: number): void {
    checkRange('setVelocity', 'x', x, -MAX_SPEED, MAX_SPEED);
    checkRange('setVelocity', 'y', y, -MAX_SPEED, MAX_SPEED);
    checkRange('setVelocity', 'z', z, -MAX_SPEED, MAX_SPEED);
    if (this.grounded && y <= this.carried.y) this.own.set(x - this.carried.x, 0, z - this.carried.z);
    else {
      // What it could have walked at is its own to steer. The rest carries it until it lands.
      const own = Math.min(1, this.settings.maxSpeed / (Math.sqrt(x * x + z * z) || 1));
      this.stop();
      this.own.set(own * x, y, own * z);
      this.carried.set((1 - own) * x, 0, (1 - own) * z);
    }
  }

  /** Takes it out of its world. A later `move` puts it back. */
  remove(): void {
    if (this.body?.alive) removeBody(this.body.core, this.body);
    this.body = null;
    this.stop();
  }

  /**
   * Writes where to draw it, `alpha` of the way through the last step, and returns `out`. An `out` of 16 numbers
   * gets a column-major matrix, as from a body; any other gets x, y and z.
   */
  interpolate<Out extends NumberArray>(alpha: number, out: Out): Out {
    if (!Number.isFinite(alpha)) refuse('interpolate', 'alpha', 'a number from 0 to 1', alpha);
    if (typeof out?.length !== 'number') refuse('interpolate', 'out', 'an array of 3 or 16 numbers', out);
    const { position, previous } = this;
    const at = out.length >= 16 ? 12 : 0;
    if (at > 0) for (let i = 0; i < 16; i++) out[i] = i % 5 === 0 ? 1 : 0;
    out[at] = previous.x + alpha * (position.x - previous.x);
    out[at + 1] = previous.y + alpha * (position.y - previous.y);
    out[at + 2] = previous.z + alpha * (position.z - previous.z);
    return out;
  }

  /** Moves it by one step of `dt` seconds. Step the world next. */
  move(physics: PhysicsWorld, dt: number, input: CharacterInput = {}): void {
    if (!(physics instanceof PhysicsWorld)) refuse('move', 'physics', 'a PhysicsWorld', physics);
    if (typeof dt !== 'number' || !(dt > 0 && dt <= 1))
      refuse('move', 'dt', 'above 0 and at most 1 second', dt);
    readInput(input, this.settings);
    const { core } = physics;
    const { slot } = this.enter(core);
    const { settings, own, timing } = this;
    const { position, carried } = mover;
    loadCapsule(settings);
    mover.dt = dt;
    mover.strength = settings.pushStrength * settings.mass * STANDARD_GRAVITY;
    position.copy(this.previous.copy(this.position));
    this.hasMoved = true;
    this.impulses.turnOver();
    this.landingSpeed = 0;

    const lastGround = this.ground?.alive ? this.ground : null;
    const lastLift = this.carried.y;
    if (lastGround) this.carried.copy(velocityAt(core, lastGround.slot, footCentre()));
    else if (this.ground) this.leaveGround();
    carried.copy(this.carried);
    footfall.acceleration = (carried.y - lastLift) / dt;
    this.steer();

    const wasHeld = timing.isHeld;
    this.jumped = timing.update(settings, input.jump === true, this.grounded);
    if (this.jumped) {
      timing.baseSpeed = carried.y;
      if (lastGround) this.pushOff(core, lastGround);
      this.leaveGround();
      own.y = timing.baseSpeed + settings.jumpSpeed;
    } else if (timing.canCut && !(wasHeld && timing.isHeld)) {
      timing.canCut = false;
      if (own.y > timing.baseSpeed) own.y = timing.baseSpeed + settings.jumpCut * (own.y - timing.baseSpeed);
    }

    // Room for the move itself, the ground that it may follow, and the probes of a step.
    const level =
      (Math.abs(mover.walk.x) + Math.abs(mover.walk.z) + Math.abs(carried.x) + Math.abs(carried.z)) * dt;
    const upright = (Math.abs(own.y) + settings.gravity * dt) * dt + level * capsule.slopeTangent;
    surroundings.reach = Math.max(level, upright) + capsule.radius + capsule.stepHeight + RECOVERY_SPEED * dt;
    gather(core, slot, position, true);
    this.isNearKinematic = surroundings.hasKinematic;
    recovery.allowance = RECOVERY_SPEED * dt;
    if (recover(core)) this.travel(core);
    else {
      escapeBurial(core, slot);
      this.stop();
    }
    this.position.copy(position);
    this.placeBody();
  }

  /** @internal Called by the world once bodies have moved. */
  afterStep(core: WorldCore): void {
    const { slot } = this.body as Body;
    this.position.read(core.bodies.motion.data, slot * MOTION_STRIDE + POSITION);
    if (!this.hasMoved) {
      this.previous.copy(this.position);
      this.impulses.count = 0;
    }
    const hasJustLanded = this.hasMoved && this.landingSpeed > 0;
    this.hasMoved = false;
    const isCarried = this.ground?.alive && core.bodies.type(this.ground.slot) !== STATIC;
    if (!isCarried && !this.isNearKinematic) return;
    loadCapsule(this.settings);
    mover.dt = core.dt;
    mover.position.copy(this.position);
    ride(core, slot, isCarried ? (this.ground as Body).slot : NONE, hasJustLanded);
    if (recovery.liftSpeed > this.own.y) this.own.y = Math.min(this.own.y, 0);
    this.position.copy(mover.position);
    this.placeBody();
  }

  /** @internal In N·s, over the last move. */
  impulseAgainst(body: Body): number {
    const index = this.impulses.indexOf(body.slot);
    return index < 0 ? 0 : this.impulses.values[index];
  }

  private enter(core: WorldCore): Body {
    if (this.body?.alive && this.body.core === core) return this.body;
    if (this.body) this.remove();
    const { radius, halfHeight, layer, mask } = this.settings;
    const shape = halfHeight > 1e-6 ? capsuleShape(radius, halfHeight) : sphereShape(radius);
    this.position.write(placeAt, 0);
    this.body = addCharacterBody(core, this, shape, placeAt, layer, mask);
    return this.body;
  }

  /** Brings its own level velocity towards the wanted one, into `mover.walk`. */
  private steer(): void {
    const { settings, own } = this;
    const most = settings.acceleration * (this.grounded ? 1 : settings.airControl) * mover.dt;
    const x = mover.wanted.x - own.x;
    const z = mover.wanted.z - own.z;
    const change = Math.sqrt(x * x + z * z);
    mover.walk.x = change <= most ? mover.wanted.x : own.x + (x * most) / change;
    mover.walk.z = change <= most ? mover.wanted.z : own.z + (z * most) / change;
  }

  /** The move itself: level first, then down to the ground or on through the air. */
  private travel(core: WorldCore): void {
    const { settings, own, carried } = this;
    const { position, dt } = mover;
    const wasGrounded = this.grounded;

    footing.level = position.y - this.footDepth;
    footing.gravity = settings.gravity;
    mover.carried.y = 0;
    const stands = wasGrounded && walkOnGround(core, this);
    if (!wasGrounded) walk(core, this, false, null);
    own.x = mover.walk.x;
    own.z = mover.walk.z;
    carried.x = mover.carried.x;
    carried.z = mover.carried.z;

    if (stands) {
      this.stand(core);
      return;
    }
    if (wasGrounded) {
      this.leaveGround();
      coast();
    }
    const speed = Math.max(own.y - settings.gravity * dt, Math.min(own.y, -settings.maxFallSpeed));
    // The mean of the two speeds makes a jump as high at any tick rate.
    footing.travel = 0.5 * (own.y + speed) * dt;
    own.y = speed;
    if (footing.travel > 0) {
      if (!ascend()) own.y = Math.min(own.y, 0);
      return;
    }
    const target = position.y + footing.travel;
    let lands = fall();
    if (lands && velocityAt(core, mover.ground.slot, footCentre()).y < own.y) {
      // Ground that sinks faster than the character falls will be out of its way by the end of the step.
      surroundings.ignored = mover.ground.slot;
      footing.travel = target - position.y;
      lands = fall();
      surroundings.ignored = NONE;
    }
    if (lands) this.stand(core);
  }

  /** Takes `mover.ground` for its ground. */
  private stand(core: WorldCore): void {
    const { own, carried, position } = this;
    const { ground } = mover;
    const body = core.bodies.handles[ground.slot];
    const velocity = velocityAt(core, ground.slot, footCentre());
    const isNew = body !== this.ground;
    if (!this.grounded) {
      this.landingSpeed = velocity.y - own.y;
      own.x += carried.x - velocity.x;
      own.z += carried.z - velocity.z;
      own.y = 0;
      this.timing.canCut = false;
    }
    if (isNew) this.load = footfall.acceleration = 0;
    carried.copy(velocity);
    this.ground = body;
    this.footDepth = mover.position.y - ground.point.y;
    ground.normal.write(this.groundNormal, 0);
    if (ground.normal.y < capsule.slopeCosine) this.levelGroundNormal();
    footfall.speed = this.landingSpeed;
    standOn(core, this, isNew || position.x !== mover.position.x || position.z !== mover.position.z);
  }

  private pushOff(core: WorldCore, ground: Body): void {
    mover.ground.slot = ground.slot;
    mover.ground.point.copy(mover.position).y -= this.footDepth;
    footfall.speed = this.settings.jumpSpeed;
    standOn(core, this, true);
  }

  private leaveGround(): void {
    this.own.y += this.carried.y;
    this.carried.y = this.load = 0;
    this.ground = null;
    this.levelGroundNormal();
  }

  private levelGroundNormal(): void {
    this.groundNormal[0] = this.groundNormal[2] = 0;
    this.groundNormal[1] = 1;
  }

  private stop(): void {
    this.leaveGround();
    this.own.set(0, 0, 0);
    this.carried.set(0, 0, 0);
    this.timing.reset();
  }

  private placeBody(): void {
    const { body } = this;
    if (!body?.alive) return;
    this.position.write(placeAt, 0);
    // Contacts see only its ground's velocity. With its own, it would push with no limit.
    for (let i = 0; i < 3; i++) placeVelocity[i] = 0;
    if (this.grounded) this.carried.write(placeVelocity, 0);
    placeCharacter(body.core, body.slot, placeAt, placeVelocity);
  }
}

/** Checks the input, and puts its velocity in `mover.wanted`. */
function readInput(input: CharacterInput, { maxSpeed }: CharacterSettings): void {
  if (typeof input !== 'object' || input === null) refuse('move', 'input', 'an object', input);
  const { moveX = 0, moveZ = 0, jump = false } = input;
  if (typeof moveX !== 'number' || !(Math.abs(moveX) <= MAX_MAGNITUDE))
    refuse('move', 'moveX', 'a finite number', moveX);
  if (typeof moveZ !== 'number' || !(Math.abs(moveZ) <= MAX_MAGNITUDE))
    refuse('move', 'moveZ', 'a finite number', moveZ);
  checkBoolean('move', 'jump', jump);
  const speed = Math.sqrt(moveX * moveX + moveZ * moveZ);
  const scale = speed > maxSpeed ? maxSpeed / speed : 1;
  mover.wanted.x = moveX * scale;
  mover.wanted.z = moveZ * scale;
}
