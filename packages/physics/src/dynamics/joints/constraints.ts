import {
  ARM_A,
  ARM_B,
  BALL,
  CONSTRAINT_STRIDE,
  COORDINATE,
  DISTANCE,
  ERROR,
  FIXED,
  FRAME_A,
  FRAME_B,
  GAP,
  HINGE,
  JACOBIAN,
  JOINT_TYPE,
  LOWER,
  MOTOR_MAX_FORCE,
  SLIDER,
  SWING_LIMIT,
  UPPER,
} from '../../storage/joint-layout.js';
import { cross, invert, multiply, rotate, toAngle } from '../../storage/rotation.js';

// Offsets into `vectors`.
const WORLD_AXES = 0;
const AXES_B = 9;
const AXIS_A = 18;
const DIRECTION = 21;
const LEVER_B = 24;
const SCRATCH = 27;

/** Says what each type of joint constrains, as rows of a Jacobian: first the equalities, then the inequalities. */
export class Constraints {
  equalityCount = 0;
  count = 0;
  /** The row of the free coordinate, if it has limits or a motor, or else -1. */
  freeRow = -1;
  swingRow = -1;
  /** Where the rows are written. */
  out = new Float64Array(0);
  private start = 0;
  private readonly vectors = Float64Array.from({ length: SCRATCH + 4 }, (_, i) =>
    i < 9 && i % 4 === 0 ? 1 : 0,
  );

  constructor(private readonly pose: Float64Array) {}

  /** Writes the Jacobians and errors of the joint at `table[row]`, from `out[start]` on. */
  build(table: Float64Array, row: number, start: number): void {
    const { pose, vectors, out } = this;
    const type = table[row + JOINT_TYPE];
    this.start = start;
    this.count = 0;
    this.freeRow = this.swingRow = -1;
    rotate(vectors, AXIS_A, pose, FRAME_A, vectors, WORLD_AXES);
    for (let axis = 0; axis < 9; axis += 3)
      rotate(vectors, AXES_B + axis, pose, FRAME_B, vectors, WORLD_AXES + axis);
    // A slider's directions turn with B, which is as if B's anchor were where A's is.
    for (let i = 0; i < 3; i++)
      vectors[LEVER_B + i] = pose[ARM_B + i] + (type === SLIDER ? pose[GAP + i] : 0);

    if (type === SLIDER) {
      this.addLinear(AXES_B + 3);
      this.addLinear(AXES_B + 6);
    } else if (type !== DISTANCE) {
      for (let axis = 0; axis < 9; axis += 3) this.addLinear(WORLD_AXES + axis);
    }
    if (type === FIXED || type === SLIDER) this.lockRotation();
    if (type === HINGE) this.alignAxes();
    this.equalityCount = this.count;

    const lower = table[row + LOWER];
    const upper = table[row + UPPER];
    if (Number.isFinite(lower) || Number.isFinite(upper) || table[row + MOTOR_MAX_FORCE] > 0) {
      const at = this.addFree(type);
      out[at + ERROR] = table[row + COORDINATE] - lower;
      if (lower === upper) this.equalityCount++;
      else this.freeRow = this.count - 1;
    }
    if (type === BALL && table[row + SWING_LIMIT] < Math.PI) {
      this.swingRow = this.count;
      this.measureSwing();
      out[this.addAngular(DIRECTION) + ERROR] = vectors[SCRATCH];
    }
  }

  private lockRotation(): void {
    const { pose, vectors, out } = this;
    invert(vectors, SCRATCH, pose, FRAME_B);
    multiply(vectors, SCRATCH, pose, FRAME_A, vectors, SCRATCH);
    const scale = vectors[SCRATCH + 3] < 0 ? -2 : 2;
    for (let i = 0; i < 3; i++)
      out[this.addAngular(WORLD_AXES + 3 * i) + ERROR] = scale * vectors[SCRATCH + i];
  }

  /** Stops A turning about B's other two axes. The error is the turn from B's axis to A's. */
  private alignAxes(): void {
    const { vectors, out } = this;
    this.measureSwing();
    for (let axis = AXES_B + 3; axis < AXES_B + 9; axis += 3) {
      const at = this.addAngular(axis);
      for (let i = 0; i < 3; i++)
        out[at + ERROR] += vectors[SCRATCH] * vectors[DIRECTION + i] * vectors[axis + i];
    }
  }

  private addFree(type: number): number {
    const { pose, vectors } = this;
    if (type === SLIDER) return this.addLinear(AXES_B);
    if (type === DISTANCE) {
      for (let i = 0; i < 3; i++) vectors[DIRECTION + i] = pose[GAP + i];
      this.normaliseDirection();
      return this.addLinear(DIRECTION);
    }
    if (type === HINGE) return this.addAngular(AXES_B);
    // Twist is measured about the bisector of the two axes, and is faster by 1 / cos(swing / 2).
    let squared = 0;
    for (let i = 0; i < 3; i++) {
      vectors[DIRECTION + i] = vectors[AXIS_A + i] + vectors[AXES_B + i];
      squared += vectors[DIRECTION + i] * vectors[DIRECTION + i];
    }
    this.normaliseDirection();
    for (let i = 0; i < 3; i++) vectors[DIRECTION + i] *= 2 / Math.max(Math.sqrt(squared), 0.5);
    return this.addAngular(DIRECTION);
  }

  /** Finds the turn from B's axis to A's: its angle in SCRATCH, about DIRECTION. */
  private measureSwing(): void {
    const { vectors } = this;
    let apart = 0;
    let together = 0;
    for (let i = 0; i < 3; i++) {
      const a = vectors[AXIS_A + i];
      const b = vectors[AXES_B + i];
      apart += (a - b) * (a - b);
      together += (a + b) * (a + b);
    }
    vectors[SCRATCH] = Math.sqrt(apart);
    vectors[SCRATCH + 1] = Math.sqrt(together);
    toAngle(vectors, SCRATCH);
    cross(vectors, DIRECTION, vectors, AXES_B, vectors, AXIS_A);
    this.normaliseDirection();
  }

  /** Where there is no direction, any will do. */
  private normaliseDirection(): void {
    const { vectors } = this;
    let squared = 0;
    for (let i = 0; i < 3; i++) squared += vectors[DIRECTION + i] * vectors[DIRECTION + i];
    for (let i = 0; i < 3; i++) {
      vectors[DIRECTION + i] =
        squared > 1e-24 ? vectors[DIRECTION + i] / Math.sqrt(squared) : vectors[AXES_B + 3 + i];
    }
  }

  /** Adds a row for the gap along a direction, and returns its offset. */
  private addLinear(direction: number): number {
    const { pose, vectors, out } = this;
    const at = this.start + this.count++ * CONSTRAINT_STRIDE;
    cross(out, at + JACOBIAN + 3, pose, ARM_A, vectors, direction);
    cross(out, at + JACOBIAN + 9, vectors, direction, vectors, LEVER_B);
    out[at + ERROR] = 0;
    for (let i = 0; i < 3; i++) {
      out[at + JACOBIAN + i] = vectors[direction + i];
      out[at + JACOBIAN + 6 + i] = -vectors[direction + i];
      out[at + ERROR] += vectors[direction + i] * pose[GAP + i];
    }
    return at;
  }

  /** Adds a row for A's turning about a direction relative to B, and returns its offset. */
  private addAngular(direction: number): number {
    const { vectors, out } = this;
    const at = this.start + this.count++ * CONSTRAINT_STRIDE;
    out[at + ERROR] = 0;
    for (let i = 0; i < 3; i++) {
      out[at + JACOBIAN + i] = out[at + JACOBIAN + 6 + i] = 0;
      out[at + JACOBIAN + 3 + i] = vectors[direction + i];
      out[at + JACOBIAN + 9 + i] = -vectors[direction + i];
    }
    return at;
  }
}
