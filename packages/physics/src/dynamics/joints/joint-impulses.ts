import {
  BODY_ROW_A,
  BODY_ROW_B,
  CONSTRAINT_STRIDE,
  COORDINATE,
  EQUALITY_COUNT,
  EQUALITY_FORCES,
  ERROR,
  FREE_ROW,
  FREEDOMS,
  HEADER_STRIDE,
  JACOBIAN,
  JOINT_STRIDE,
  LOWER,
  LOWER_FORCE,
  MATRIX,
  MAX_CONSTRAINTS,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_SPEED,
  MOTOR_TARGET,
  RESPONSE,
  ROWS,
  SWING_FORCE,
  SWING_LIMIT,
  SWING_ROW,
  TABLE_ROW,
  UPPER,
  UPPER_FORCE,
  WANTED_SPEED,
  WORK_STRIDE,
} from '../../storage/joint-layout.js';
import { Softness } from '../solver/softness.js';
import {
  ROW_FREE_SPIN,
  ROW_FREE_VELOCITY,
  ROW_INVERSE_INERTIA,
  ROW_INVERSE_MASS,
  ROW_SPIN,
  ROW_VELOCITY,
  SUBSTEP,
} from '../solver/solver-layout.js';

/** A joint's spring: cycles for each substep, and its damping ratio. */
const JOINT_FREQUENCY = 0.25;
const JOINT_DAMPING = 2;
/** A joint that has been pulled apart closes no faster than this, in m/s or rad/s. */
const MAX_CLOSING_SPEED = 10;
/**
 * A joint that is out by about this much, in metres or radians, is torn: teleported, or asked the impossible. Its last
 * forces say little about its next, and starting from them would feed a wild thrashing, so they fade.
 */
const TORN = 0.2;
/** Past this square of that error, its bodies also lose a share of their relative motion in each substep. */
const TORN_STRAIN = 0.25;
const TORN_DAMPING = 0.2;
/** A motor closes at most this share of the way to its target or a limit in a substep. */
const MOTOR_APPROACH = 0.25;

/** Finds and applies the impulses of the joints that a `JointSolver` has laid out in it. */
export class JointImpulses {
  count = 0;
  headers = new Int32Array(0);
  work = new Float64Array(0);
  table: Float64Array = new Float64Array(0);
  memory: Float32Array = new Float32Array(0);
  readonly softness = new Softness(JOINT_FREQUENCY, JOINT_DAMPING);
  /** The velocities of the joint in hand, and the impulses of its rows. */
  private readonly velocities = new Float64Array(FREEDOMS);
  private readonly impulses = new Float64Array(MAX_CONSTRAINTS);
  private readonly speeds = new Float64Array(MAX_CONSTRAINTS);

  warmStart(): void {
    const { headers, table, impulses } = this;
    for (let joint = 0; joint < this.count; joint++) {
      const h = this.memory[SUBSTEP];
      const header = joint * HEADER_STRIDE;
      const row = headers[header + TABLE_ROW];
      let count = headers[header + EQUALITY_COUNT];
      let strain = 0;
      for (let i = 0; i < count; i++) {
        const error = this.work[joint * WORK_STRIDE + ROWS + i * CONSTRAINT_STRIDE + ERROR] / TORN;
        strain += error * error;
      }
      for (let field = EQUALITY_FORCES; field < JOINT_STRIDE; field++) table[row + field] /= 1 + strain;
      for (let i = 0; i < count; i++) impulses[i] = h * table[row + EQUALITY_FORCES + i];
      if (headers[header + FREE_ROW] >= 0) {
        impulses[count++] =
          h * (table[row + MOTOR_FORCE] + table[row + LOWER_FORCE] - table[row + UPPER_FORCE]);
      }
      if (headers[header + SWING_ROW] >= 0) impulses[count++] = -h * table[row + SWING_FORCE];
      this.load(joint);
      if (strain > TORN_STRAIN) this.calm(joint);
      for (let i = 0; i < count; i++) this.apply(joint, i);
      this.store(joint);
    }
  }

  /** With `corrects`, joints also close their errors, softly. */
  solve(corrects: boolean): void {
    const { headers } = this;
    for (let i = 0; i < this.count; i++) {
      // Going back the other way keeps a chain of joints from feeding a wave that runs along it.
      const joint = corrects ? i : this.count - 1 - i;
      const freeRow = headers[joint * HEADER_STRIDE + FREE_ROW];
      const swingRow = headers[joint * HEADER_STRIDE + SWING_ROW];
      this.load(joint);
      this.solveEqualities(joint, corrects);
      if (freeRow >= 0) {
        this.solveMotor(joint, freeRow);
        this.solveLimit(joint, freeRow, LOWER, LOWER_FORCE, corrects);
        this.solveLimit(joint, freeRow, UPPER, UPPER_FORCE, corrects);
      }
      if (swingRow >= 0) this.solveLimit(joint, swingRow, SWING_LIMIT, SWING_FORCE, corrects);
      this.store(joint);
    }
  }

  /** Takes a share off each body's spin and off their relative velocity, keeping their momentum. */
  private calm(joint: number): void {
    const { memory, velocities } = this;
    const a = this.headers[joint * HEADER_STRIDE + BODY_ROW_A];
    const b = this.headers[joint * HEADER_STRIDE + BODY_ROW_B];
    for (let i = 0; i < 3; i++) {
      const inverseMassA = memory[a + ROW_INVERSE_MASS + i];
      const inverseMassB = memory[b + ROW_INVERSE_MASS + i];
      const impulse =
        (TORN_DAMPING * (velocities[i] - velocities[6 + i])) / (inverseMassA + inverseMassB || 1);
      velocities[i] -= impulse * inverseMassA;
      velocities[6 + i] += impulse * inverseMassB;
      const diagonal = ROW_INVERSE_INERTIA + 5 * i;
      if (memory[a + diagonal] > 0) velocities[3 + i] *= 1 - TORN_DAMPING;
      if (memory[b + diagonal] > 0) velocities[9 + i] *= 1 - TORN_DAMPING;
    }
  }

  private solveEqualities(joint: number, corrects: boolean): void {
    const { work, table, speeds, impulses, softness } = this;
    const h = this.memory[SUBSTEP];
    const at = joint * WORK_STRIDE;
    const forces = this.headers[joint * HEADER_STRIDE + TABLE_ROW] + EQUALITY_FORCES;
    const count = this.headers[joint * HEADER_STRIDE + EQUALITY_COUNT];
    for (let i = 0; i < count; i++) {
      this.measureSpeed(joint, i);
      if (!corrects) continue;
      const bias = softness.biasRate * work[at + ROWS + i * CONSTRAINT_STRIDE + ERROR];
      speeds[i] =
        softness.massScale * (speeds[i] + Math.max(-MAX_CLOSING_SPEED, Math.min(MAX_CLOSING_SPEED, bias)));
    }
    for (let i = 0; i < count; i++) {
      let impulse = corrects ? -softness.impulseScale * h * table[forces + i] : 0;
      for (let j = 0; j < count; j++) impulse += work[at + MATRIX + i * MAX_CONSTRAINTS + j] * speeds[j];
      impulses[i] = impulse;
      table[forces + i] += impulse / h;
      this.apply(joint, i);
    }
  }

  private solveMotor(joint: number, constraint: number): void {
    const { work, table } = this;
    const h = this.memory[SUBSTEP];
    const row = this.headers[joint * HEADER_STRIDE + TABLE_ROW];
    const maxForce = table[row + MOTOR_MAX_FORCE];
    const inverseMass = work[joint * WORK_STRIDE + MATRIX + constraint * (MAX_CONSTRAINTS + 1)];
    work[joint * WORK_STRIDE + WANTED_SPEED] = 0;
    if (maxForce === 0 || inverseMass === 0) return;
    const coordinate = table[row + COORDINATE];
    const rate = MOTOR_APPROACH / h;
    let wanted = table[row + MOTOR_SPEED];
    if (Number.isFinite(table[row + MOTOR_TARGET])) {
      // No faster than half its force can brake from: v² = 2 a s.
      const way = table[row + MOTOR_TARGET] - coordinate;
      const distance = Math.abs(way);
      wanted =
        Math.sign(way) *
        Math.min(Math.abs(wanted), rate * distance, Math.sqrt(maxForce * inverseMass * distance));
    }
    // A strong motor would otherwise force its way through a limit.
    wanted = Math.min(wanted, Math.max(0, rate * (table[row + UPPER] - coordinate)));
    wanted = Math.max(wanted, Math.min(0, rate * (table[row + LOWER] - coordinate)));
    work[joint * WORK_STRIDE + WANTED_SPEED] = wanted;
    this.measureSpeed(joint, constraint);
    const before = table[row + MOTOR_FORCE];
    const force = before + (wanted - this.speeds[constraint]) / (inverseMass * h);
    table[row + MOTOR_FORCE] = Math.max(-maxForce, Math.min(maxForce, force));
    this.impulses[constraint] = h * (table[row + MOTOR_FORCE] - before);
    this.applyWithReaction(joint, constraint);
  }

  /** `limit` and `force` are fields of the joint's row. */
  private solveLimit(
    joint: number,
    constraint: number,
    limit: number,
    force: number,
    corrects: boolean,
  ): void {
    const { work, table, softness } = this;
    const h = this.memory[SUBSTEP];
    const at = joint * WORK_STRIDE;
    const row = this.headers[joint * HEADER_STRIDE + TABLE_ROW];
    const inverseMass = work[at + MATRIX + constraint * (MAX_CONSTRAINTS + 1)];
    if (inverseMass === 0 || !Number.isFinite(table[row + limit])) return;
    const sign = limit === LOWER ? 1 : -1;
    const value =
      limit === SWING_LIMIT
        ? work[at + ROWS + constraint * CONSTRAINT_STRIDE + ERROR]
        : table[row + COORDINATE];
    const room = sign * (value - table[row + limit]);
    this.measureSpeed(joint, constraint);
    const before = table[row + force];
    let kept = before;
    let speed = sign * this.speeds[constraint];
    if (room > 0) {
      speed += room / h;
    } else if (corrects) {
      speed = softness.massScale * (speed + Math.max(softness.biasRate * room, -MAX_CLOSING_SPEED));
      kept *= softness.massScale;
    }
    table[row + force] = Math.max(0, kept - speed / (inverseMass * h));
    this.impulses[constraint] = sign * h * (table[row + force] - before);
    this.applyWithReaction(joint, constraint);
  }

  /** Applies an inequality's impulse, with those by which the equalities go on holding. */
  private applyWithReaction(joint: number, constraint: number): void {
    const { work, table, impulses } = this;
    if (impulses[constraint] === 0) return;
    const forces = this.headers[joint * HEADER_STRIDE + TABLE_ROW] + EQUALITY_FORCES;
    const reactions = joint * WORK_STRIDE + MATRIX + constraint * MAX_CONSTRAINTS;
    this.apply(joint, constraint);
    for (let i = 0; i < this.headers[joint * HEADER_STRIDE + EQUALITY_COUNT]; i++) {
      impulses[i] = -work[reactions + i] * impulses[constraint];
      table[forces + i] += impulses[i] / this.memory[SUBSTEP];
      this.apply(joint, i);
    }
  }

  private measureSpeed(joint: number, constraint: number): void {
    const { work, velocities } = this;
    const at = joint * WORK_STRIDE + ROWS + constraint * CONSTRAINT_STRIDE + JACOBIAN;
    let speed = 0;
    for (let k = 0; k < FREEDOMS; k++) speed += work[at + k] * velocities[k];
    this.speeds[constraint] = speed;
  }

  private apply(joint: number, constraint: number): void {
    const { work, velocities } = this;
    const at = joint * WORK_STRIDE + ROWS + constraint * CONSTRAINT_STRIDE + RESPONSE;
    const impulse = this.impulses[constraint];
    for (let k = 0; k < FREEDOMS; k++) velocities[k] += impulse * work[at + k];
  }

  private load(joint: number): void {
    const { memory, velocities } = this;
    for (let side = 0; side < 2; side++) {
      const body = this.headers[joint * HEADER_STRIDE + BODY_ROW_A + side];
      for (let i = 0; i < 3; i++) {
        velocities[6 * side + i] = memory[body + ROW_VELOCITY + i];
        velocities[6 * side + 3 + i] = memory[body + ROW_SPIN + i];
      }
    }
  }

  private store(joint: number): void {
    const { memory, velocities } = this;
    for (let side = 0; side < 2; side++) {
      const body = this.headers[joint * HEADER_STRIDE + BODY_ROW_A + side];
      for (let i = 0; i < 3; i++) {
        // The kernel repeats what contacts did in a substep. What joints do must not count as that.
        memory[body + ROW_FREE_VELOCITY + i] += velocities[6 * side + i] - memory[body + ROW_VELOCITY + i];
        memory[body + ROW_FREE_SPIN + i] += velocities[6 * side + 3 + i] - memory[body + ROW_SPIN + i];
        memory[body + ROW_VELOCITY + i] = velocities[6 * side + i];
        memory[body + ROW_SPIN + i] = velocities[6 * side + 3 + i];
      }
    }
  }
}
