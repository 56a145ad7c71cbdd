import { Vector, vectorOf } from '../storage/vector.js';
import { boundsOf, farthestFrom, readPoints } from './dimensions.js';
import { combineSolids, type Solid, TENSOR_AXES } from './mass.js';
import { Packed } from './packed.js';
import { areaNormal, FLATNESS, GRID, type HullTriangle, heightAbove, quickhull } from './quickhull.js';
import { Shape } from './shape.js';
import {
  HULL,
  MAX_FACE_CORNERS,
  SHAPE_CORNERS,
  SHAPE_COUNT,
  SHAPE_FACE_STARTS,
  SHAPE_NORMAL_LANES,
  SHAPE_NUMBERS,
  SHAPE_PLANES,
  SHAPE_SECOND_COUNT,
  SHAPE_VERTEX_LANES,
} from './shape-layout.js';
import { shapeKind } from './shape-state.js';

const MAX_POINTS = 1_000_000;

const KIND = /* @__PURE__ */ shapeKind('hull', ({ numbers }): Shape => hullShape(numbers));

/**
 * The smallest convex solid around some points, to within a ten-thousandth of its size. Repeated and inner points
 * do no harm, so a model's vertices will do. Contacts cost more the more corners the hull has.
 *
 * @param points x, y and z of each point.
 */
export function hullShape(points: ArrayLike<number>): Shape {
  const exact = readPoints('hullShape', 'points', points, MAX_POINTS);
  const box = boundsOf(exact);
  const size = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
  const grid = exact.map((value, at) => Math.round(((value - box[at % 3]) / size[at % 3]) * 2 * GRID) - GRID);
  const triangles = Math.min(...size) > 1e-6 * Math.max(...size) ? quickhull(grid) : null;
  if (!triangles) {
    throw new RangeError(
      `hullShape: points must enclose a volume, got ${exact.length / 3} in one plane; use meshShape for a flat surface`,
    );
  }

  const corners = [...new Set(triangles.flatMap((triangle) => triangle.corners))];
  const vertexOf = new Map(corners.map((point, vertex) => [point, vertex]));
  const toVertex = (point: number): number => vertexOf.get(point) as number;
  const vertices = Float64Array.from(
    corners.flatMap((point) => [...exact.subarray(3 * point, 3 * point + 3)]),
  );

  const planes: number[] = [];
  const outlines = flatRegions(grid, triangles).map((region) => {
    const normal = regionNormal(region, exact, size);
    const members = [...new Set(region.flatMap((triangle) => triangle.corners))].map(toVertex);
    const offset = members.reduce(
      (most, vertex) => Math.max(most, along(normal, vertices, vertex)),
      -Infinity,
    );
    planes.push(normal.x, normal.y, normal.z, offset);
    const all = outline(members, vertices, normal);
    const kept = Math.min(all.length, MAX_FACE_CORNERS);
    return Array.from({ length: kept }, (_, i) => all[Math.floor((i * all.length) / kept)]);
  });

  const mass = combineSolids(triangles.map((triangle) => tetrahedron(exact, corners[0], triangle)));
  const centre = vectorOf(mass.centreOfMass);
  let innerRadius = Infinity;
  for (let at = 0; at < planes.length; at += 4) {
    innerRadius = Math.min(innerRadius, planes[at + 3] - vectorOf(planes.slice(at, at + 3)).dot(centre));
  }
  const outerRadius = farthestFrom(mass.centreOfMass, vertices);
  const measures = { ...mass, bounds: boundsOf(vertices), innerRadius, outerRadius };
  const faceStarts = new Int32Array(outlines.length + 1);
  for (const [face, { length }] of outlines.entries()) faceStarts[face + 1] = faceStarts[face] + length;
  const packed = new Packed(HULL, measures, 0, [
    [SHAPE_NUMBERS, vertices],
    [
      SHAPE_VERTEX_LANES,
      abreast(
        vertices.map((value, at) => value - mass.centreOfMass[at % 3]),
        3,
      ),
    ],
    [SHAPE_PLANES, Float64Array.from(planes)],
    [SHAPE_NORMAL_LANES, abreast(planes, 4)],
    [SHAPE_FACE_STARTS, faceStarts],
    [SHAPE_CORNERS, Int32Array.from(outlines.flat())],
  ]);
  packed.words[SHAPE_COUNT] = corners.length;
  packed.words[SHAPE_SECOND_COUNT] = outlines.length;
  return new Shape({ kind: KIND, numbers: exact }, measures, packed);
}

/** Vectors in sets of four x, four y and four z. The lanes left over hold NaN, which no search picks. */
function abreast(vectors: ArrayLike<number>, stride: number): Float32Array {
  const lanes = new Float32Array(12 * Math.ceil(vectors.length / stride / 4)).fill(Number.NaN);
  for (let i = 0; i * stride < vectors.length; i++) {
    for (let axis = 0; axis < 3; axis++)
      lanes[12 * (i >> 2) + 4 * axis + (i & 3)] = vectors[i * stride + axis];
  }
  return lanes;
}

function along(direction: Vector, vertices: Float64Array, vertex: number): number {
  return new Vector().read(vertices, 3 * vertex).dot(direction);
}

/** Gathers triangles into faces, so that a flat side rests on all its corners. The largest are surest of their planes. */
function flatRegions(grid: Float64Array, triangles: readonly HullTriangle[]): HullTriangle[][] {
  const taken = new Set<HullTriangle>();
  const regions: HullTriangle[][] = [];
  for (const seed of [...triangles].sort((a, b) => b.normalLength - a.normalLength)) {
    if (taken.has(seed)) continue;
    const region = [seed];
    const seedNormal = vectorOf(seed.normal);
    taken.add(seed);
    for (const triangle of region) {
      for (const next of triangle.neighbours) {
        if (taken.has(next) || vectorOf(next.normal).dot(seedNormal) <= 0) continue;
        if (next.corners.some((point) => heightAbove(grid, seed, point) < -FLATNESS)) continue;
        taken.add(next);
        region.push(next);
      }
    }
    regions.push(region);
  }
  return regions;
}

/** The points as given make the truer normal, except on a sliver, where only the grid's is sure to point outward. */
function regionNormal(region: readonly HullTriangle[], exact: Float64Array, size: readonly number[]): Vector {
  const onGrid = new Vector();
  const given = new Vector();
  for (const { normal, corners } of region) {
    onGrid.add(new Vector().set(normal[0] / size[0], normal[1] / size[1], normal[2] / size[2]));
    given.add(vectorOf(areaNormal(exact, ...corners)));
  }
  onGrid.normalise();
  return given.normalise() && given.dot(onGrid) > 1 - 2e-8 ? given : onGrid;
}

/** The convex outline of a face's vertices, anticlockwise, by Andrew's monotone chain. */
function outline(members: readonly number[], vertices: Float64Array, normal: Vector): number[] {
  const right = vectorOf(Math.abs(normal.x) < 0.7 ? [1, 0, 0] : [0, 1, 0]).cross(normal);
  const up = new Vector().copy(normal).cross(right);
  const flat = members
    .map((vertex) => ({ vertex, x: along(right, vertices, vertex), y: along(up, vertices, vertex) }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  return [flat, [...flat].reverse()].flatMap((sorted) => {
    const chain: typeof flat = [];
    for (const next of sorted) {
      while (chain.length > 1) {
        const [a, b] = chain.slice(-2);
        if ((b.x - a.x) * (next.y - a.y) > (b.y - a.y) * (next.x - a.x)) break;
        chain.pop();
      }
      chain.push(next);
    }
    return chain.slice(0, -1).map(({ vertex }) => vertex);
  });
}

function tetrahedron(points: Float64Array, apex: number, base: HullTriangle): Solid {
  const corners = [...base.corners, apex].map((point) => points.subarray(3 * point, 3 * point + 3));
  const normal = areaNormal(points, ...base.corners);
  const centre = [0, 1, 2].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  return {
    volume: normal.reduce((sum, value, axis) => sum + value * (corners[0][axis] - corners[3][axis]), 0) / 6,
    centre,
    covariance: TENSOR_AXES.map(
      ([i, j]) =>
        corners.reduce((sum, corner) => sum + (corner[i] - centre[i]) * (corner[j] - centre[j]), 0) / 20,
    ),
  };
}
