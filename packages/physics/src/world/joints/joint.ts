import { readAnchor } from '../../dynamics/joints/anchors.js';
import { wake } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { NONE } from '../../storage/body-layout.js';
import { refuse } from '../../storage/checks.js';
import { closedClass } from '../../storage/closed.js';
import {
  BREAK_FORCE,
  BREAK_TORQUE,
  EQUALITY_FORCES,
  JOINT_STRIDE,
  LOWER,
  MEAN_FORCE,
  MEAN_TORQUE,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SPRING_REST,
  SPRING_STIFFNESS,
  UPPER,
} from '../../storage/joint-layout.js';
import { Call } from '../../storage/kernel.generated.js';
import { STATE, type StateCodec, type StateHasher } from '../../storage/protocol.js';
import { asInstance, asRecord } from '../../storage/untrusted.js';
import { Body } from '../bodies/body.js';
import type { NumberArray, Vec3 } from '../bodies/vectors.js';
import { findHandle, handleOrigin } from '../state/handle-origin.js';
import { checkStrength, readLimits, readMotor, readSpring } from './joint-controls.js';
import type { JointLimits, JointMotor, JointSpring, JointType } from './joint-options.js';

const draft = /* @__PURE__ */ new Float64Array(JOINT_STRIDE);

export const jointCodec: StateCodec<Joint> = {
  name: 'drift.Joint',
  isHandle: true,
  origin: (joint) => {
    const { id, type, a, b } = joint;
    const isHeld = joint.alive || [...a.core.events].some((event) => event.joint === joint);
    return { ...handleOrigin(a.core, id, isHeld), ...(isHeld ? {} : { type, a, b }) };
  },
  create: (origin) =>
    findHandle(origin, 'joints', (core, id) => {
      const { type, a, b } = asRecord('a joint', origin);
      return new Joint(
        core,
        0,
        id,
        String(type) as JointType,
        asInstance('a', a, Body),
        b === null ? b : asInstance('b', b, Body),
      );
    }),
};

const Closed = /* @__PURE__ */ closedClass(
  'joint',
  'Keep it in a Map in your world, with the joint as its key',
);

const jointState = {
  codec: jointCodec,
  hash: (joint: Joint, hasher: StateHasher): void => hasher.number(joint.id),
  describe: (joint: Joint): unknown => `joint ${joint.id}`,
};

/** The handle of a joint, from `PhysicsWorld.addJoint`. Removing either of its bodies removes it. */
export class Joint extends Closed {
  /** Counts up from 0 in each world, and is never used twice. */
  readonly id: number;
  /** The kind of joint. */
  readonly type: JointType;
  /** The body whose motion `position` describes. */
  readonly a: Body;
  /** What it is joined to, or null for the world. */
  readonly b: Body | null;
  /** @internal */
  index: number;
  readonly #core: WorldCore;

  /** @internal */
  constructor(core: WorldCore, index: number, id: number, type: JointType, a: Body, b: Body | null) {
    super();
    this.#core = core;
    this.index = index;
    this.id = id;
    this.type = type;
    this.a = a;
    this.b = b;
    Object.preventExtensions(this);
  }

  /** @internal */
  get [STATE](): typeof jointState {
    return jointState;
  }

  /** False once it is removed or breaks, or the world is rewound to before it was added. Its methods then throw. */
  get alive(): boolean {
    return this.#core.joints.table.items[this.index] === this;
  }

  /** A hinge's angle or a ball joint's twist, counting whole turns; a slider's travel; a distance joint's length. */
  get position(): number {
    this.#row('position');
    const { home } = this.#core;
    const position = home.kernel.calls[Call.measureJoint](home.enter(), this.index);
    home.catchUp();
    return position;
  }

  /** The force that breaks it, in newtons. */
  get breakForce(): number {
    return this.#core.joints.table.doubles[this.#row('breakForce') + BREAK_FORCE];
  }
  set breakForce(force: number) {
    this.#row('breakForce');
    draft[BREAK_FORCE] = checkStrength('joint.breakForce', 'force', force);
    this.#adopt(BREAK_FORCE, BREAK_FORCE);
  }

  /** The torque that breaks it, in N·m. */
  get breakTorque(): number {
    return this.#core.joints.table.doubles[this.#row('breakTorque') + BREAK_TORQUE];
  }
  set breakTorque(torque: number) {
    this.#row('breakTorque');
    draft[BREAK_TORQUE] = checkStrength('joint.breakTorque', 'torque', torque);
    this.#adopt(BREAK_TORQUE, BREAK_TORQUE);
  }

  /** Its mean force on `a` over the last step that moved them, in newtons and world axes. `b` got the opposite. */
  getForce(): Vec3;
  getForce<Out extends NumberArray>(out: Out): Out;
  getForce(out: NumberArray = [0, 0, 0]): NumberArray {
    return this.#read(this.#row('getForce') + MEAN_FORCE, out);
  }

  /** The same for its torque about the anchor, in N·m. Limits, motor and spring count in both. */
  getTorque(): Vec3;
  getTorque<Out extends NumberArray>(out: Out): Out;
  getTorque(out: NumberArray = [0, 0, 0]): NumberArray {
    return this.#read(this.#row('getTorque') + MEAN_TORQUE, out);
  }

  /** Where it holds `a`, in world space. */
  getAnchorA(): Vec3;
  getAnchorA<Out extends NumberArray>(out: Out): Out;
  getAnchorA(out: NumberArray = [0, 0, 0]): NumberArray {
    this.#row('getAnchorA');
    readAnchor(this.#core, this.index, 0, out);
    return out;
  }

  /** Where it holds `b` or the world. */
  getAnchorB(): Vec3;
  getAnchorB<Out extends NumberArray>(out: Out): Out;
  getAnchorB(out: NumberArray = [0, 0, 0]): NumberArray {
    this.#row('getAnchorB');
    readAnchor(this.#core, this.index, 1, out);
    return out;
  }

  /** Bounds `position`, or with null frees it. */
  setLimits(limits: JointLimits | null): void {
    const row = this.#freeRow('setLimits');
    readLimits('joint.setLimits', limits, this.type === 'distance', draft);
    const table = this.#core.joints.table.doubles;
    // Limits that close, open or vanish change what the stored forces belong to.
    const keepsForces =
      (table[row + LOWER] === table[row + UPPER]) === (draft[LOWER] === draft[UPPER]) &&
      Number.isFinite(table[row + LOWER]) === Number.isFinite(draft[LOWER]) &&
      Number.isFinite(table[row + UPPER]) === Number.isFinite(draft[UPPER]);
    if (!keepsForces) table.fill(0, row + EQUALITY_FORCES, row + JOINT_STRIDE);
    this.#adopt(LOWER, UPPER);
  }

  /** Starts or changes the motor, or with null stops it. */
  setMotor(motor: JointMotor | null): void {
    const row = this.#freeRow('setMotor');
    readMotor('joint.setMotor', motor, draft);
    const table = this.#core.joints.table.doubles;
    if (Math.abs(table[row + MOTOR_FORCE]) > draft[MOTOR_MAX_FORCE]) table[row + MOTOR_FORCE] = 0;
    this.#adopt(MOTOR_SPEED, MOTOR_TARGET);
  }

  /** Adds or changes the spring, or with null takes it away. A rod must lose its limits too: `setLimits(null)`. */
  setSpring(spring: JointSpring | null): void {
    this.#freeRow('setSpring');
    readSpring('joint.setSpring', spring, this.type === 'distance' ? this.position : 0, draft);
    this.#adopt(SPRING_STIFFNESS, SPRING_REST);
  }

  #read(at: number, out: NumberArray): NumberArray {
    for (let i = 0; i < 3; i++) out[i] = this.#core.joints.table.doubles[at + i];
    return out;
  }

  /** Copies fields from the draft. Setting what is already set lets the bodies sleep on. */
  #adopt(first: number, last: number): void {
    const core = this.#core;
    const table = core.joints.table.doubles;
    let hasChanged = false;
    for (let field = first; field <= last; field++) {
      hasChanged ||= table[this.index * JOINT_STRIDE + field] !== draft[field];
      table[this.index * JOINT_STRIDE + field] = draft[field];
    }
    core.joints.table.touch(this.index);
    if (!hasChanged) return;
    wake(core, this.a.slot);
    if (core.joints.slotOfB(this.index) !== NONE) wake(core, core.joints.slotOfB(this.index));
  }

  #freeRow(member: string): number {
    if (this.type === 'fixed') refuse(`joint.${member}`, 'the joint', 'of a type that can move', this.type);
    return this.#row(member);
  }

  #row(member: string): number {
    if (!this.alive)
      throw new Error(`joint.${member}: joint ${this.id} has been removed, broken or rewound away`);
    return this.index * JOINT_STRIDE;
  }
}
