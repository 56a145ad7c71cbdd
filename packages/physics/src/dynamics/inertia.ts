import {
  INVERSE_MASS,
  LOCAL_CENTRE,
  LOCAL_INVERSE_INERTIA,
  LOCK_POSITION_X,
  MOTION_STRIDE,
  OFF_CENTRE,
  POSITION,
  PRINCIPAL_AXES,
  PROPERTY_STRIDE,
  ROTATION,
} from '../storage/body-layout.js';
import { Call } from '../storage/kernel.generated.js';
import { loadKernel } from '../storage/kernel.js';
import { WEIGHED } from '../storage/memory-layout.js';
import { multiply, normalise, rotate } from '../storage/rotation.js';
import type { BodyTable } from './body-table.js';

// A body's mobility is how it answers an impulse, in world axes: its inverse mass along each axis,
// then the three rows of its inverse inertia. Each takes four cells, to suit the solver's vectors.
export const MOBILITY_INERTIA = 4;
export const MOBILITY_ROW = 4;
export const MOBILITY_LENGTH = 16;

/**
 * No moment of inertia is less than this share of the greatest, which is that of a rod 140 times as long as it is
 * thick. The solver's float32 could not hold both.
 */
const THINNEST = 1e-4;

const axes = /* @__PURE__ */ new Float64Array(4);

/** Writes the world position of a body's centre of mass. */
export function readCentre(bodies: BodyTable, slot: number, out: Float64Array, at: number): void {
  const motion = bodies.motion.doubles;
  const row = slot * MOTION_STRIDE;
  if (bodies.flags(slot) & OFF_CENTRE) {
    rotate(out, at, motion, row + ROTATION, bodies.properties.doubles, slot * PROPERTY_STRIDE + LOCAL_CENTRE);
    for (let i = 0; i < 3; i++) out[at + i] += motion[row + POSITION + i];
  } else {
    out[at] = motion[row + POSITION];
    out[at + 1] = motion[row + POSITION + 1];
    out[at + 2] = motion[row + POSITION + 2];
  }
}

/** Writes a body's mobility, with its locked axes taken out. All 0 unless it is dynamic. */
export function readMobility(bodies: BodyTable, slot: number, out: Float64Array): void {
  const { calls, floats } = loadKernel();
  const properties = bodies.properties.doubles;
  const row = slot * PROPERTY_STRIDE;
  const flags = bodies.flags(slot);
  multiply(axes, 0, bodies.motion.doubles, slot * MOTION_STRIDE + ROTATION, properties, row + PRINCIPAL_AXES);
  for (let i = 0; i < 4; i++) {
    floats[WEIGHED + i] = axes[i];
    floats[WEIGHED + 4 + i] = properties[row + LOCAL_INVERSE_INERTIA + i];
    out[i] = flags & (LOCK_POSITION_X << i) ? 0 : properties[row + INVERSE_MASS];
  }
  calls[Call.weighBody](flags);
  for (let i = MOBILITY_INERTIA; i < MOBILITY_LENGTH; i++) out[i] = floats[WEIGHED + i - MOBILITY_INERTIA];
}

/**
 * Writes the inverse principal moments of `mass` × a unit-mass tensor (xx, yy, zz, xy, xz, yz), largest first, and then
 * the quaternion of their axes. Jacobi's method turns the axes in one plane at a time.
 */
export function invertInertia(tensor: readonly number[], mass: number, out: Float64Array, at: number): void {
  const moments = tensor.slice(0, 3);
  // By the axis that each leaves out.
  const products = [tensor[5], tensor[4], tensor[3]];
  const negligible = 1e-12 * (moments[0] + moments[1] + moments[2]);
  const frame = Float64Array.of(0, 0, 0, 1);
  const turn = (k: number, cosine: number, sine: number): void => {
    const [i, j] = [(k + 1) % 3, (k + 2) % 3];
    const [ii, jj, ij, ki, kj] = [moments[i], moments[j], products[k], products[j], products[i]];
    moments[i] = cosine * cosine * ii + 2 * cosine * sine * ij + sine * sine * jj;
    moments[j] = sine * sine * ii - 2 * cosine * sine * ij + cosine * cosine * jj;
    products[k] = 0;
    products[j] = cosine * ki + sine * kj;
    products[i] = cosine * kj - sine * ki;
    axes.set([0, 0, 0, 1 + cosine]);
    axes[k] = sine;
    multiply(frame, 0, frame, 0, axes, 0);
    normalise(frame, 0);
  };
  for (let n = 0; n < 60 && products.some((product) => Math.abs(product) > negligible); n++) {
    const k = n % 3;
    if (Math.abs(products[k]) <= negligible) continue;
    const ratio = (moments[(k + 1) % 3] - moments[(k + 2) % 3]) / (2 * products[k]);
    const tangent = (ratio < 0 ? -1 : 1) / (Math.abs(ratio) + Math.sqrt(1 + ratio * ratio));
    const cosine = 1 / Math.sqrt(1 + tangent * tangent);
    turn(k, cosine, tangent * cosine);
  }
  // A quarter turn swaps two axes.
  if (moments[0] > moments[1]) turn(2, 0, 1);
  if (moments[1] > moments[2]) turn(0, 0, 1);
  if (moments[0] > moments[1]) turn(2, 0, 1);
  for (let i = 0; i < 3; i++) out[at + i] = 1 / (mass * Math.max(moments[i], THINNEST * moments[2]));
  out.set(frame, at + 3);
}
