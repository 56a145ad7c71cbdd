import { mulberry32 } from '@drift/sim';

/** Seeded numbers, points and rotations. */
export function randomSource(seed) {
  const next = mulberry32(seed);
  const between = (low, high) => low + (high - low) * next();
  const vector = (reach) => [between(-reach, reach), between(-reach, reach), between(-reach, reach)];
  return {
    between,
    vector,
    pick: (items) => items[Math.floor(next() * items.length)],
    direction: () => unit(vector(1)),
    rotation: () => unit([...vector(1), between(-1, 1)]),
    cloud: (count, reach) => Array.from({ length: count }, () => vector(reach)).flat(),
  };
}

const unit = (values) => values.map((value) => value / Math.hypot(...values));
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const radians = (degrees) => (degrees * Math.PI) / 180;

export function turn(axis, degrees) {
  const half = radians(degrees) / 2;
  return [...axis.map((value) => value * Math.sin(half)), Math.cos(half)];
}

export function rotate([x, y, z, w], [px, py, pz]) {
  const [tx, ty, tz] = [2 * (y * pz - z * py), 2 * (z * px - x * pz), 2 * (x * py - y * px)];
  return [px + w * tx + y * tz - z * ty, py + w * ty + z * tx - x * tz, pz + w * tz + x * ty - y * tx];
}

export function triples(flat) {
  return Array.from({ length: flat.length / 3 }, (_, i) => [flat[3 * i], flat[3 * i + 1], flat[3 * i + 2]]);
}

export function boxCorners(x, y, z) {
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => [i & 1 ? -x : x, i & 2 ? -y : y, i & 4 ? -z : z]);
}

/** The surface of a box as a triangle soup, each side cut into `cuts` by `cuts` squares. */
export function boxTriangles(half, cuts = 1) {
  const positions = [];
  for (let axis = 0; axis < 3; axis++) {
    for (const side of [-1, 1]) {
      const corner = (u, v) => {
        const point = [];
        point[axis] = side;
        point[(axis + 1) % 3] = (2 * u) / cuts - 1;
        point[(axis + 2) % 3] = (2 * v) / cuts - 1;
        return point.map((value, i) => value * half[i]);
      };
      for (let u = 0; u < cuts; u++) {
        for (let v = 0; v < cuts; v++) {
          positions.push(corner(u, v), corner(u + 1, v), corner(u + 1, v + 1));
          positions.push(corner(u, v), corner(u + 1, v + 1), corner(u, v + 1));
        }
      }
    }
  }
  return positions.flat();
}

/** A square height field about the origin, as the arguments of `meshShape`. */
export function terrain(halfSize, cells, height = (_x, _z) => 0) {
  const positions = [];
  const indices = [];
  for (let i = 0; i <= cells; i++) {
    for (let j = 0; j <= cells; j++) {
      const [x, z] = [i, j].map((index) => halfSize * ((2 * index) / cells - 1));
      positions.push(x, height(x, z), z);
      const at = i * (cells + 1) + j;
      if (i < cells && j < cells)
        indices.push(at, at + 1, at + cells + 1, at + 1, at + cells + 2, at + cells + 1);
    }
  }
  return [new Float32Array(positions), new Uint32Array(indices)];
}
