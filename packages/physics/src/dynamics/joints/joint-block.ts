import {
  CONSTRAINT_STRIDE,
  FREEDOMS,
  JACOBIAN,
  MAX_CONSTRAINTS,
  RESPONSE,
  SLACK,
} from '../../storage/joint-layout.js';
import { ROW_INVERSE_INERTIA, ROW_INVERSE_MASS } from '../solver/solver-layout.js';

/** A pivot that has shrunk to this share of its first size belongs to a constraint that others imply. */
const REDUNDANT = 1e-11;

/**
 * K counts a locked axis as having this share of the body's mobility. A row that lies almost along a lock would
 * otherwise be met at any price, by flinging the body along the axes that are left.
 */
const LOCKED_MOBILITY = 0.02;

const diagonal = /* @__PURE__ */ new Float64Array(MAX_CONSTRAINTS);

/** Fills one body's half of each row's response: M⁻¹ Jᵀ. `side` is 0 for A and 6 for B. */
export function respond(
  data: Float64Array,
  rows: number,
  count: number,
  side: number,
  memory: Float32Array,
  body: number,
): void {
  const mass = body + ROW_INVERSE_MASS;
  const xx = memory[body + ROW_INVERSE_INERTIA];
  const xy = memory[body + ROW_INVERSE_INERTIA + 1];
  const xz = memory[body + ROW_INVERSE_INERTIA + 2];
  const yy = memory[body + ROW_INVERSE_INERTIA + 5];
  const yz = memory[body + ROW_INVERSE_INERTIA + 6];
  const zz = memory[body + ROW_INVERSE_INERTIA + 10];
  const linearSlack = LOCKED_MOBILITY * Math.max(memory[mass], memory[mass + 1], memory[mass + 2]);
  const angularSlack = LOCKED_MOBILITY * (xx + yy + zz);
  for (let at = rows + side, end = at + count * CONSTRAINT_STRIDE; at < end; at += CONSTRAINT_STRIDE) {
    const x = data[at + JACOBIAN + 3];
    const y = data[at + JACOBIAN + 4];
    const z = data[at + JACOBIAN + 5];
    data[at + RESPONSE + 3] = xx * x + xy * y + xz * z;
    data[at + RESPONSE + 4] = xy * x + yy * y + yz * z;
    data[at + RESPONSE + 5] = xz * x + yz * y + zz * z;
    let slack = angularSlack * ((xx === 0 ? x * x : 0) + (yy === 0 ? y * y : 0) + (zz === 0 ? z * z : 0));
    for (let i = 0; i < 3; i++) {
      const along = data[at + JACOBIAN + i];
      data[at + RESPONSE + i] = memory[mass + i] * along;
      if (memory[mass + i] === 0) slack += linearSlack * along * along;
    }
    data[at - side + SLACK] = side === 0 ? slack : data[at - side + SLACK] + slack;
  }
}

/**
 * Builds K = J M⁻¹ Jᵀ at `matrix`, and sweeps out its first `equalities` rows. That leaves −K⁻¹ among the
 * equalities, so that they are solved exactly and at once. For each later row it leaves the equalities'
 * reaction to its impulse, and its inverse mass while they hold: a door's motor feels the door about its hinge.
 */
export function factorise(
  data: Float64Array,
  rows: number,
  matrix: number,
  count: number,
  equalities: number,
): void {
  for (let i = 0; i < count; i++) {
    for (let j = 0; j <= i; j++) {
      const jacobian = rows + i * CONSTRAINT_STRIDE + JACOBIAN;
      const response = rows + j * CONSTRAINT_STRIDE + RESPONSE;
      let sum = 0;
      for (let k = 0; k < FREEDOMS; k++) sum += data[jacobian + k] * data[response + k];
      data[matrix + i * MAX_CONSTRAINTS + j] = data[matrix + j * MAX_CONSTRAINTS + i] = sum;
    }
    data[matrix + i * MAX_CONSTRAINTS + i] += data[rows + i * CONSTRAINT_STRIDE + SLACK];
    diagonal[i] = data[matrix + i * MAX_CONSTRAINTS + i];
  }
  for (let k = 0; k < count; k++) {
    const pivotRow = matrix + k * MAX_CONSTRAINTS;
    const isFree = data[pivotRow + k] > REDUNDANT * diagonal[k];
    if (k >= equalities) {
      if (!isFree) data[pivotRow + k] = 0;
      continue;
    }
    const inverse = isFree ? 1 / data[pivotRow + k] : 0;
    for (let i = 0; i < count; i++) {
      if (i === k) continue;
      const at = matrix + i * MAX_CONSTRAINTS;
      const factor = data[at + k] * inverse;
      for (let j = 0; j < count; j++) data[at + j] -= factor * data[pivotRow + j];
      data[at + k] = factor;
    }
    for (let j = 0; j < count; j++) data[pivotRow + j] *= inverse;
    data[pivotRow + k] = -inverse;
  }
}
