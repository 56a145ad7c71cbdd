import type { Measures } from './shape.js';

/** The two axes of each entry of a symmetric tensor, in the order xx, yy, zz, xy, xz, yz. */
export const TENSOR_AXES = [
  [0, 0],
  [1, 1],
  [2, 2],
  [0, 1],
  [0, 2],
  [1, 2],
] as const;

/** A lump of uniform density. */
export interface Solid {
  volume: number;
  centre: readonly number[];
  /** The mean of x·x, y·y, z·z, x·y, x·z and y·z over the lump, measured from its centre. */
  covariance: readonly number[];
}

/** The mass properties of several solids together. */
export function combineSolids(
  solids: readonly Solid[],
): Pick<Measures, 'volume' | 'centreOfMass' | 'inertia'> {
  const volume = solids.reduce((sum, solid) => sum + solid.volume, 0);
  const mean = (of: (solid: Solid) => number): number =>
    volume > 0 ? solids.reduce((sum, solid) => sum + solid.volume * of(solid), 0) / volume : 0;
  const centre = [0, 1, 2].map((axis) => mean((solid) => solid.centre[axis]));
  const [xx, yy, zz, xy, xz, yz] = TENSOR_AXES.map(([i, j], entry) =>
    mean((solid) => solid.covariance[entry] + (solid.centre[i] - centre[i]) * (solid.centre[j] - centre[j])),
  );
  return {
    volume,
    centreOfMass: [centre[0], centre[1], centre[2]],
    inertia: [yy + zz, xx + zz, xx + yy, -xy, -xz, -yz],
  };
}

/** The measures of a surface, which has no mass. */
export function surfaceMeasures(bounds: Measures['bounds']): Measures {
  const [x, y, z] = [0, 1, 2].map((axis) => (bounds[axis + 3] - bounds[axis]) / 2);
  return {
    volume: 0,
    centreOfMass: [bounds[0] + x, bounds[1] + y, bounds[2] + z],
    inertia: [0, 0, 0, 0, 0, 0],
    bounds,
    innerRadius: 0,
    outerRadius: Math.sqrt(x * x + y * y + z * z),
  };
}
