import { checkRange, MAX_COORDINATE, refuse } from '../storage/checks.js';

const MIN_SIZE = 1e-6;

export function checkSize(caller: string, name: string, value: number): void {
  checkRange(caller, name, value, MIN_SIZE, MAX_COORDINATE);
}

function checkTriples(
  caller: string,
  name: string,
  values: ArrayLike<number>,
  each: string,
  most: number,
): void {
  const length = Array.isArray(values) || ArrayBuffer.isView(values) ? values.length : 0;
  if (!(length > 0 && length % 3 === 0))
    refuse(caller, name, `a flat array with three numbers for each ${each}`, values);
  if (length > 3 * most) refuse(caller, `${name}.length`, `at most ${3 * most}`, length);
}

/** Checks and copies a flat array of points. */
export function readPoints(
  caller: string,
  name: string,
  values: ArrayLike<number>,
  most: number,
): Float64Array {
  checkTriples(caller, name, values, 'point', most);
  return readCoordinates(caller, name, values, new Float64Array(values.length));
}

/** Checks numbers that are lengths in metres, and copies them to `points`. */
export function readCoordinates(
  caller: string,
  name: string,
  values: ArrayLike<number>,
  points: Float64Array,
): Float64Array {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (typeof value !== 'number' || !(Math.abs(value) <= MAX_COORDINATE)) {
      checkRange(caller, `${name}[${at}]`, value, -MAX_COORDINATE, MAX_COORDINATE);
    }
    points[at] = value;
  }
  return points;
}

/** Checks and copies the corners of triangles. With none given, the vertices are taken in order. */
export function readIndices(
  caller: string,
  values: ArrayLike<number> | null | undefined,
  vertexCount: number,
  most: number,
): Uint32Array {
  if (values === undefined || values === null) {
    if (vertexCount % 3 > 0)
      refuse(caller, 'positions.length', 'a multiple of 9 without indices', 3 * vertexCount);
    return new Uint32Array(vertexCount).map((_, index) => index);
  }
  checkTriples(caller, 'indices', values, 'triangle', most);
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!(Number.isInteger(value) && value >= 0 && value < vertexCount)) {
      refuse(caller, `indices[${at}]`, `a whole number from 0 to ${vertexCount - 1}`, value);
    }
  }
  return new Uint32Array(values);
}

/** The least x, y and z of a flat array of points, then the greatest. */
export function boundsOf(points: Float64Array): [number, number, number, number, number, number] {
  const [x, y, z] = points;
  const bounds: ReturnType<typeof boundsOf> = [x, y, z, x, y, z];
  for (let axis = 0; axis < 3; axis++) {
    let low = points[axis];
    let high = low;
    for (let at = axis; at < points.length; at += 3) {
      if (points[at] < low) low = points[at];
      if (points[at] > high) high = points[at];
    }
    bounds[axis] = low;
    bounds[axis + 3] = high;
  }
  return bounds;
}

export function farthestFrom(centre: readonly number[], points: Float64Array): number {
  let most = 0;
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at] - centre[0];
    const y = points[at + 1] - centre[1];
    const z = points[at + 2] - centre[2];
    most = Math.max(most, x * x + y * y + z * z);
  }
  return Math.sqrt(most);
}
