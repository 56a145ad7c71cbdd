// The triangles of a mesh or a heightfield.
// @compact
import {
  MESH,
  SHAPE_CELL_SIZE,
  SHAPE_CORNERS,
  SHAPE_FORM,
  SHAPE_HEADER_BYTES,
  SHAPE_NUMBERS,
  SHAPE_OUTER_RADIUS,
  SHAPE_SECOND_COUNT,
  TRIANGLE,
} from '../../src/shapes/shape-layout';
import { Vector } from '../storage/vector';
import { Bounds } from './bounds';
import { TRIANGLE_NORMAL } from './convex';
import { Shape } from './shape';

export const TRIANGLE_BYTES = SHAPE_HEADER_BYTES + 96;
/** An item in the tree of a heightfield is a block of two by two cells. */
const BLOCK_TRIANGLES = 8;

/** Makes a blank record a convex that `loadCorners` can fill. @noinline */
export function blankTriangle(address: usize): Shape {
  const triangle = changetype<Shape>(address);
  triangle.setWord(SHAPE_FORM, TRIANGLE);
  triangle.setWord(SHAPE_NUMBERS, SHAPE_HEADER_BYTES);
  triangle.setNumber(SHAPE_OUTER_RADIUS, Infinity);
  return triangle;
}

export function itemCount(surface: Shape): i32 {
  return surface.form === MESH
    ? surface.count
    : (surface.count >> 1) * (surface.word(SHAPE_SECOND_COUNT) >> 1);
}

export function trianglesPerItem(surface: Shape): i32 {
  return surface.form === MESH ? 1 : BLOCK_TRIANGLES;
}

/** Loads the corners of one of an item's triangles, and returns its index, or -1 if it is beyond the edge. @noinline */
export function loadCorners(surface: Shape, item: i32, which: i32, triangle: Shape): i32 {
  if (surface.form === MESH) {
    const corners = surface.array(SHAPE_CORNERS) + 12 * item;
    triangle.vertex(0).copy(surface.vertex(load<i32>(corners)));
    triangle.vertex(1).copy(surface.vertex(load<i32>(corners, 4)));
    triangle.vertex(2).copy(surface.vertex(load<i32>(corners, 8)));
    return item;
  }
  const columns = surface.word(SHAPE_SECOND_COUNT);
  const column = 2 * (item % (columns >> 1)) + ((which >> 1) & 1);
  const row = 2 * (item / (columns >> 1)) + (which >> 2);
  if (column >= columns - 1 || row >= surface.count - 1) return -1;
  const second = which & 1;
  loadSample(surface, column + second, row + second, triangle.vertex(0));
  loadSample(surface, column, row + 1, triangle.vertex(1));
  loadSample(surface, column + 1, row, triangle.vertex(2));
  return 2 * (row * (columns - 1) + column) + second;
}

/** @noinline */
function loadSample(field: Shape, column: i32, row: i32, out: Vector): void {
  const size = field.number(SHAPE_CELL_SIZE);
  const height = load<f64>(
    field.array(SHAPE_NUMBERS) + ((row * field.word(SHAPE_SECOND_COUNT) + column) << 3),
  );
  out.set(<f64>column * size - field.half.x, height, <f64>row * size - field.half.z);
}

export function includeTriangle(triangle: Shape, bounds: Bounds): void {
  for (let i = 0; i < 3; i++) bounds.include(triangle.vertex(i), triangle.vertex(i));
}

/** Works out the normal and the centre. False if it is too thin to have a normal. @noinline */
export function finishTriangle(triangle: Shape): bool {
  const first = triangle.vertex(0);
  const u = Vector.local().difference(triangle.vertex(1), first);
  const v = Vector.local().difference(triangle.vertex(2), first);
  triangle.centre.sum(triangle.centre.sum(first, u, 1.0 / 3), v, 1.0 / 3);
  return triangle.vertex(TRIANGLE_NORMAL).cross(u, v).normalise() > 1e-10 * (u.dot(u) + v.dot(v));
}

/** Whether a point is over the triangle, or within `slack` metres of being so. @noinline */
export function isOverTriangle(triangle: Shape, point: Vector, slack: f64): bool {
  const outward = Vector.local();
  for (let from = 2, to = 0; to < 3; from = to++) {
    outward.cross(
      outward.difference(triangle.vertex(to), triangle.vertex(from)),
      triangle.vertex(TRIANGLE_NORMAL),
    );
    const beyond = Vector.local().difference(point, triangle.vertex(from)).dot(outward);
    if (beyond > 0 && beyond * beyond > slack * slack * outward.dot(outward)) return false;
  }
  return true;
}

/** As `planeOf`, for the plane that stands on one of a triangle's edges. */
export function edgePlaneOf(triangle: Shape, edge: i32, normal: Vector): f64 {
  normal.difference(triangle.vertex((1 << edge) & 3), triangle.vertex(edge));
  normal.cross(normal, triangle.vertex(TRIANGLE_NORMAL)).normalise();
  return normal.dot(triangle.vertex(edge));
}
