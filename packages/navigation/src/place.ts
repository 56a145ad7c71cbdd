import type { Vec3 } from '@drift/math/vectors';

/** Somewhere: `[x, y, z]`, or anything with `x`, `y` and `z`, such as a character or a body. */
export type Place = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z: number };

/** Far past any level, and near enough that a search around it is still a few tiles. */
const FURTHEST = 1e9;

export function readPlace(caller: string, name: string, place: Place, out: Vec3): Vec3 {
  if (typeof place !== 'object' || !place) {
    throw new TypeError(`${caller}: ${name} must be [x, y, z] or have x, y and z, got ${place}`);
  }
  const isVector = 'length' in place;
  const x = isVector ? place[0] : place.x;
  const y = isVector ? place[1] : place.y;
  const z = isVector ? place[2] : place.z;
  if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) < FURTHEST) || typeof (x + y + z) !== 'number') {
    throw new RangeError(`${caller}: ${name} must be three finite numbers, got [${x}, ${y}, ${z}]`);
  }
  out[0] = x;
  out[1] = y;
  out[2] = z;
  return out;
}

/** The square of the distance between two points, seen from above. */
export function levelDistanceSquared(a: Vec3, b: Vec3): number {
  return (a[0] - b[0]) * (a[0] - b[0]) + (a[2] - b[2]) * (a[2] - b[2]);
}
