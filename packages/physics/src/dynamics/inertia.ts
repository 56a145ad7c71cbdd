import {
  ANY_LOCK,
  FLAGS,
  INVERSE_MASS,
  LOCAL_CENTRE,
  LOCAL_INVERSE_INERTIA,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  MOTION_STRIDE,
  OFF_CENTRE,
  POSITION,
  PROPERTY_STRIDE,
  ROTATION,
} from '../storage/body-layout.js';
import { rotate } from '../storage/rotation.js';
import type { BodyTable } from './body-table.js';

// A body's mobility is how it answers an impulse, in world axes: its inverse mass along each axis,
// then the three rows of its inverse inertia. Each takes four cells, to suit the solver's vectors.
export const MOBILITY_INERTIA = 4;
export const MOBILITY_ROW = 4;
export const MOBILITY_LENGTH = 16;

/** Writes the world position of a body's centre of mass. */
export function readCentre(bodies: BodyTable, slot: number, out: Float64Array, at: number): void {
  const motion = bodies.motion.data;
  const row = slot * MOTION_STRIDE;
  if (bodies.flags(slot) & OFF_CENTRE) {
    rotate(out, at, motion, row + ROTATION, bodies.properties.data, slot * PROPERTY_STRIDE + LOCAL_CENTRE);
    for (let i = 0; i < 3; i++) out[at + i] += motion[row + POSITION + i];
  } else {
    out[at] = motion[row + POSITION];
    out[at + 1] = motion[row + POSITION + 1];
    out[at + 2] = motion[row + POSITION + 2];
  }
}

/** Writes a body's mobility, with its locked axes taken out. All 0 unless it is dynamic. */
export function readMobility(bodies: BodyTable, slot: number, out: Float64Array): void {
  const motion = bodies.motion.data;
  const properties = bodies.properties.data;
  const row = slot * PROPERTY_STRIDE;
  const x = motion[slot * MOTION_STRIDE + ROTATION];
  const y = motion[slot * MOTION_STRIDE + ROTATION + 1];
  const z = motion[slot * MOTION_STRIDE + ROTATION + 2];
  const w = motion[slot * MOTION_STRIDE + ROTATION + 3];
  const r00 = 1 - 2 * (y * y + z * z);
  const r01 = 2 * (x * y - z * w);
  const r02 = 2 * (x * z + y * w);
  const r10 = 2 * (x * y + z * w);
  const r11 = 1 - 2 * (x * x + z * z);
  const r12 = 2 * (y * z - x * w);
  const r20 = 2 * (x * z - y * w);
  const r21 = 2 * (y * z + x * w);
  const r22 = 1 - 2 * (x * x + y * y);
  const xx = properties[row + LOCAL_INVERSE_INERTIA];
  const yy = properties[row + LOCAL_INVERSE_INERTIA + 1];
  const zz = properties[row + LOCAL_INVERSE_INERTIA + 2];
  const xy = properties[row + LOCAL_INVERSE_INERTIA + 3];
  const xz = properties[row + LOCAL_INVERSE_INERTIA + 4];
  const yz = properties[row + LOCAL_INVERSE_INERTIA + 5];
  // R · I⁻¹ · Rᵀ, a row at a time
  for (let i = 0; i < 3; i++) {
    const a = i === 0 ? r00 : i === 1 ? r10 : r20;
    const b = i === 0 ? r01 : i === 1 ? r11 : r21;
    const c = i === 0 ? r02 : i === 1 ? r12 : r22;
    const u = a * xx + b * xy + c * xz;
    const v = a * xy + b * yy + c * yz;
    const t = a * xz + b * yz + c * zz;
    const at = MOBILITY_INERTIA + i * MOBILITY_ROW;
    out[i] = properties[row + INVERSE_MASS];
    out[at] = u * r00 + v * r01 + t * r02;
    out[at + 1] = u * r10 + v * r11 + t * r12;
    out[at + 2] = u * r20 + v * r21 + t * r22;
  }
  const flags = properties[row + FLAGS] | 0;
  if (flags & ANY_LOCK) applyLocks(out, flags);
}

/** Eliminates each locked axis. Merely zeroing its row and column would leave the others too light. */
function applyLocks(mobility: Float64Array, flags: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (flags & (LOCK_POSITION_X << axis)) mobility[axis] = 0;
    const pivotRow = MOBILITY_INERTIA + axis * MOBILITY_ROW;
    const pivot = mobility[pivotRow + axis];
    if (!(flags & (LOCK_ROTATION_X << axis)) || pivot === 0) continue;
    for (let i = 0; i < 3; i++) {
      if (i === axis) continue;
      const at = MOBILITY_INERTIA + i * MOBILITY_ROW;
      const factor = mobility[at + axis] / pivot;
      for (let j = 0; j < 3; j++) mobility[at + j] -= factor * mobility[pivotRow + j];
      mobility[at + axis] = 0;
    }
    for (let j = 0; j < 3; j++) mobility[pivotRow + j] = 0;
  }
}

/** Writes the inverse of `mass` × a unit-mass tensor. Both are symmetric: xx, yy, zz, xy, xz, yz. */
export function invertInertia(tensor: readonly number[], mass: number, out: Float64Array, at: number): void {
  const [xx, yy, zz, xy, xz, yz] = tensor;
  const cofactors = [
    yy * zz - yz * yz,
    xx * zz - xz * xz,
    xx * yy - xy * xy,
    xz * yz - xy * zz,
    xy * yz - xz * yy,
    xy * xz - xx * yz,
  ];
  const determinant = xx * cofactors[0] + xy * cofactors[3] + xz * cofactors[4];
  for (let i = 0; i < 6; i++) out[at + i] = cofactors[i] / (determinant * mass);
}
