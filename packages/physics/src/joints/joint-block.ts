import { ROW_INVERSE_INERTIA, ROW_INVERSE_MASS } from '../solver/solver-layout.js';
import { CONSTRAINT_STRIDE, FREEDOMS, JACOBIAN, MAX_CONSTRAINTS, RESPONSE } from './joint-layout.js';

/** A pivot that has shrunk to this share of its first size belongs to a constraint that others imply. */
const REDUNDANT = 1e-11;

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
  for (let i = 0; i < 3; i++) {
    const inverseMass = memory[body + ROW_INVERSE_MASS + i];
    const x = memory[body + ROW_INVERSE_INERTIA + 4 * i];
    const y = memory[body + ROW_INVERSE_INERTIA + 4 * i + 1];
    const z = memory[body + ROW_INVERSE_INERTIA + 4 * i + 2];
    for (let at = rows + side, end = at + count * CONSTRAINT_STRIDE; at < end; at += CONSTRAINT_STRIDE) {
      data[at + RESPONSE + i] = inverseMass * data[at + JACOBIAN + i];
      data[at + RESPONSE + 3 + i] =
        x * data[at + JACOBIAN + 3] + y * data[at + JACOBIAN + 4] + z * data[at + JACOBIAN + 5];
    }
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
