import type { WorldCore } from '../dynamics/world-core.js';
import { Vector } from '../geometry/collision/vector.js';
import { MOTION_STRIDE, PREVIOUS_POSE } from '../storage/body-layout.js';
import type { Body, Vec3 } from '../world/bodies/body.js';
import { placeCharacter } from '../world/character-body.js';
import type { CharacterSettings } from './character-options.js';
import { ImpulseLog } from './impulse-log.js';
import { JumpTiming } from './jump.js';

const position = /* @__PURE__ */ new Float64Array(3);
const velocity = /* @__PURE__ */ new Float64Array(3);

/** All that a character remembers from one move to the next. It is plain data, which a snapshot walks. */
export class CharacterState {
  readonly position = new Vector();
  readonly previous = new Vector();
  /** Its own velocity: level on top of `carried`, and in the air its whole vertical speed. */
  readonly own = new Vector();
  /** On the ground, the ground's velocity. In the air, the level velocity that the ground had at take-off. */
  readonly carried = new Vector();
  body: Body | null = null;
  ground: Body | null = null;
  readonly groundNormal: Vec3 = [0, 1, 0];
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
  readonly timing = new JumpTiming();
  readonly impulses = new ImpulseLog();

  constructor(public settings: CharacterSettings) {}

  leaveGround(): void {
    this.own.y += this.carried.y;
    this.carried.y = this.load = 0;
    this.ground = null;
    this.levelGroundNormal();
  }

  levelGroundNormal(): void {
    this.groundNormal[0] = this.groundNormal[2] = 0;
    this.groundNormal[1] = 1;
  }

  stop(): void {
    this.leaveGround();
    this.own.set(0, 0, 0);
    this.carried.set(0, 0, 0);
    this.timing.reset();
  }

  /** Contacts see only its ground's velocity. With its own, it would push with no limit. */
  placeBody(): void {
    const { body } = this;
    if (!body?.alive) return;
    this.position.write(position, 0);
    velocity[0] = velocity[1] = velocity[2] = 0;
    if (this.ground) this.carried.write(velocity, 0);
    placeCharacter(body.core, body.slot, position, velocity);
  }

  /** Tells its body where this step began, so that it sets off the sensors along its way as any fast body does. */
  leaveTrail({ bodies }: WorldCore, slot: number): void {
    if (!bodies.isAsleep(slot)) this.previous.write(bodies.motion.data, slot * MOTION_STRIDE + PREVIOUS_POSE);
  }
}
