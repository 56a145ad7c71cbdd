/** Coordinates are whole numbers within ±GRID, so that every product below is exact and no test can contradict another. */
export const GRID = 32768;
/** In grid units. A point no farther out than this adds nothing but noise. */
export const FLATNESS = 3;

export interface HullTriangle {
  /** Indices of points, anticlockwise from outside. */
  readonly corners: readonly [number, number, number];
  /** Across the edge that starts at each corner. */
  readonly neighbours: HullTriangle[];
  /** Outward, and as long as twice the area. */
  readonly normal: readonly [number, number, number];
  readonly normalLength: number;
  /** The points above it that are still to be added. */
  outside: number[];
  removed: boolean;
}

/** The height of a point above a triangle, in grid units. Its sign is exact. */
export function heightAbove(grid: Float64Array, triangle: HullTriangle, point: number): number {
  const { normal, normalLength } = triangle;
  const from = 3 * triangle.corners[0];
  const to = 3 * point;
  return (
    (normal[0] * (grid[to] - grid[from]) +
      normal[1] * (grid[to + 1] - grid[from + 1]) +
      normal[2] * (grid[to + 2] - grid[from + 2])) /
    normalLength
  );
}

/** Twice the vector area of three points. */
export function areaNormal(points: Float64Array, a: number, b: number, c: number): [number, number, number] {
  const ux = points[3 * b] - points[3 * a];
  const uy = points[3 * b + 1] - points[3 * a + 1];
  const uz = points[3 * b + 2] - points[3 * a + 2];
  const vx = points[3 * c] - points[3 * a];
  const vy = points[3 * c + 1] - points[3 * a + 1];
  const vz = points[3 * c + 2] - points[3 * a + 2];
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
}

/** The triangles of the convex hull of points on the grid, or null if they all lie in a plane. */
export function quickhull(grid: Float64Array): HullTriangle[] | null {
  const points = Array.from({ length: grid.length / 3 }, (_, index) => index);
  const triangles = firstTetrahedron(grid, points);
  if (!triangles) return null;
  shareOut(grid, points, triangles);
  // The list grows while it is walked.
  for (const triangle of triangles) {
    if (triangle.removed) continue;
    const { outside } = triangle;
    const heights = (point: number): number => heightAbove(grid, triangle, point);
    const farthest = outside.length > 0 ? best(outside, heights) : -1;
    // Mostly the farthest point removes the triangle, and the rest are never tried.
    for (const eye of farthest < 0 ? [] : [farthest, ...outside]) {
      const visible = visibleFrom(grid, triangle, eye);
      if (isNoise(grid, visible, triangle, eye)) continue;
      const cone = replaceWithCone(grid, visible, eye);
      for (const old of visible) {
        shareOut(grid, old.outside, cone);
        old.outside = [];
      }
      for (const added of cone) triangles.push(added);
      break;
    }
    triangle.outside = [];
  }
  return triangles.filter((triangle) => !triangle.removed);
}

function makeTriangle(grid: Float64Array, a: number, b: number, c: number): HullTriangle {
  const normal = areaNormal(grid, a, b, c);
  const normalLength = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
  return { corners: [a, b, c], neighbours: [], normal, normalLength, outside: [], removed: false };
}

function best(points: readonly number[], score: (point: number) => number): number {
  let winner = points[0];
  let highest = -Infinity;
  for (const point of points) {
    const value = score(point);
    if (value > highest) {
      highest = value;
      winner = point;
    }
  }
  return winner;
}

function firstTetrahedron(grid: Float64Array, points: readonly number[]): HullTriangle[] | null {
  const farthestFrom = (from: number): number =>
    best(points, (point) => {
      const [x, y, z] = [0, 1, 2].map((axis) => grid[3 * point + axis] - grid[3 * from + axis]);
      return x * x + y * y + z * z;
    });
  const a = farthestFrom(0);
  const b = farthestFrom(a);
  const c = best(points, (point) => makeTriangle(grid, a, b, point).normalLength);
  const sides = [makeTriangle(grid, a, b, c), makeTriangle(grid, a, c, b)];
  const apex = best(points, (point) => Math.abs(heightAbove(grid, sides[0], point)));
  const lit = sides.findIndex((side) => heightAbove(grid, side, apex) > FLATNESS);
  if (lit < 0) return null;
  sides.forEach((side, index) => {
    side.neighbours.push(sides[1 - index], sides[1 - index], sides[1 - index]);
  });
  return [sides[1 - lit], ...replaceWithCone(grid, new Set([sides[lit]]), apex)];
}

/** Gives each point to the triangle that it is highest above, if any. */
function shareOut(grid: Float64Array, points: readonly number[], triangles: readonly HullTriangle[]): void {
  for (const point of points) {
    let owner: HullTriangle | undefined;
    let highest = 0;
    for (const triangle of triangles) {
      const height = heightAbove(grid, triangle, point);
      if (height > highest) {
        highest = height;
        owner = triangle;
      }
    }
    owner?.outside.push(point);
  }
}

function visibleFrom(grid: Float64Array, first: HullTriangle, eye: number): Set<HullTriangle> {
  const visible = new Set([first]);
  for (const triangle of visible) {
    for (const neighbour of triangle.neighbours) {
      if (heightAbove(grid, neighbour, eye) > 0) visible.add(neighbour);
    }
  }
  return visible;
}

/** Beyond a sharp edge a point can be near every plane and yet far from the hull, so the angle counts too. */
function isNoise(grid: Float64Array, visible: Set<HullTriangle>, first: HullTriangle, eye: number): boolean {
  for (const triangle of visible) {
    const alignment = triangle.normal.reduce((sum, value, axis) => sum + value * first.normal[axis], 0);
    if (alignment < -0.5 * triangle.normalLength * first.normalLength) return false;
    if (heightAbove(grid, triangle, eye) > FLATNESS) return false;
  }
  return true;
}

/** Removes the visible triangles, and joins the rim of the hole to the eye. */
function replaceWithCone(grid: Float64Array, visible: Set<HullTriangle>, eye: number): HullTriangle[] {
  const byFirstCorner = new Map<number, HullTriangle>();
  for (const triangle of visible) {
    triangle.removed = true;
    triangle.neighbours.forEach((neighbour, edge) => {
      if (visible.has(neighbour)) return;
      const to = triangle.corners[(edge + 1) % 3];
      const added = makeTriangle(grid, triangle.corners[edge], to, eye);
      added.neighbours[0] = neighbour;
      neighbour.neighbours[neighbour.corners.indexOf(to)] = added;
      byFirstCorner.set(added.corners[0], added);
    });
  }
  for (const added of byFirstCorner.values()) {
    const next = byFirstCorner.get(added.corners[1]) as HullTriangle;
    added.neighbours[1] = next;
    next.neighbours[2] = added;
  }
  return [...byFirstCorner.values()];
}
