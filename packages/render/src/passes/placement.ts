import { checkNumbers, reject } from '../arguments.js';
import type { Numbers } from '../vectors.js';

/** Reads a point, or the origin of a matrix, into `out`. Says whether it was a matrix. */
export function readPlace(argument: string, place: Numbers, out: Float64Array): boolean {
  const isMatrix = place?.length === 16;
  if (!isMatrix && place?.length !== 3) reject(argument, 'a point of 3 numbers or a matrix of 16', place);
  checkNumbers(argument, place, place.length);
  for (let axis = 0; axis < 3; axis++) out[axis] = place[isMatrix ? 12 + axis : axis];
  return isMatrix;
}
