import type { WorldCore } from '../dynamics/world-core.js';
import { MOTION_STRIDE, PREVIOUS_POSE } from '../storage/body-layout.js';
import { Vector } from '../storage/vector.js';
import type { Body } from '../world/bodies/body.js';
import { Capsule } from './capsule.js';
import type { CharacterSettings } from './character-options.js';
import { ImpulseLog } from './impulse-log.js';
import { placeCharacter } from './place-body.js';

/** In m/s. What comes at a character more slowly than this is merely stopped. */
export const LEAST_BLOW = 0.05;
/** In m/s: how much of a blow a character braces against, with no change to its own velocity. */
export const FIRM_SPEED = 0.5;
/** In m/s²: how fast it slows, and regains its balance, after a harder one. */
export const SKID_GRIP = 8;
/** For a window of time that is not open. */
export const CLOSED = -1;

const position = /* @__PURE__ */ new Float64Array(3);
const velocity = /* @__PURE__ */ new Float64Array(3);

/** All that a character remembers from one move to the next. Each field is listed in character-snapshot.ts. */
export class CharacterState {
  readonly position = new Vector();
  readonly previous = new Vector();
  /** Its own velocity: level on top of `carried`, and in the air its whole vertical speed. */
  readonly own = new Vector();
  /** On the ground, the ground's velocity. In the air, the level velocity that the ground had at take-off. */
  readonly carried = new Vector();
  /** The level velocity that the player last asked for. */
  readonly wanted = new Vector();
  /** What other characters add to that in its next move. */
  readonly shove = new Vector();
  /** In m/s: the sum of the blows that it has yet to recover from. */
  stagger = 0;
  body: Body | null = null;
  ground: Body | null = null;
  /** The ground's normal. */
  readonly groundSlope = new Vector().set(0, 1, 0);
  /** From its centre to where it touches the ground. */
  readonly foothold = new Vector();
  /** In newtons, on a dynamic ground. */
  load = 0;
  jumped = false;
  landingSpeed = 0;
  /** Whether it was put where it is, and has not moved since. */
  isNewlyPlaced = true;
  isBuried = false;
  isNearKinematic = false;
  /** Since the world last stepped. */
  hasMoved = false;
  isJumpHeld = false;
  /** Seconds for which the last press of jump still counts. */
  bufferLeft = CLOSED;
  /** Seconds for which the last ground still counts. */
  coyoteLeft = CLOSED;
  /** Whether letting go would still cut the jump short. */
  canCutJump = false;
  /** The ground's upward speed at take-off, which is never cut. */
  jumpBase = 0;
  readonly impulses = new ImpulseLog();

  private derived: Capsule | undefined;

  constructor(public settings: CharacterSettings) {}

  get capsule(): Capsule {
    if (this.derived?.settings !== this.settings) this.derived = new Capsule(this.settings);
    return this.derived;
  }

  leaveGround(): void {
    this.own.y += this.carried.y;
    this.carried.y = this.load = 0;
    this.ground = null;
    this.groundSlope.set(0, 1, 0);
  }

  stop(): void {
    this.leaveGround();
    this.own.set(0, 0, 0);
    this.carried.set(0, 0, 0);
    this.bufferLeft = this.coyoteLeft = CLOSED;
    this.canCutJump = false;
    this.stagger = 0;
  }

  /** Contacts see only its ground's velocity. With its own, it would push with no limit. */
  placeBody(): void {
    const { body } = this;
    if (!body?.alive) return;
    this.position.write(position, 0);
    this.carried.write(velocity, 0);
    placeCharacter(body.core, body.slot, position, velocity);
  }

  /** Tells its body where this step began, so that it sets off the sensors along its way as any fast body does. */
  leaveTrail({ bodies }: WorldCore, slot: number): void {
    if (!bodies.isAsleep(slot))
      this.previous.write(bodies.motion.doubles, slot * MOTION_STRIDE + PREVIOUS_POSE);
  }
}
