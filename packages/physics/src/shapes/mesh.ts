import { boundsOf, farthestFrom, readIndices, readPoints } from './dimensions.js';
import { surfaceMeasures } from './mass.js';
import { Packed } from './packed.js';
import { Shape } from './shape.js';
import { HAS_SURFACE, MESH, SHAPE_CORNERS, SHAPE_COUNT, SHAPE_NUMBERS } from './shape-layout.js';
import { shapeKind } from './shape-state.js';

const MAX_TRIANGLES = 10_000_000;

const KIND = /* @__PURE__ */ shapeKind('mesh', ({ numbers, indices }): Shape => meshShape(numbers, indices));

/**
 * A surface of triangles, for static and kinematic bodies. Both sides are solid, so winding does not matter, and
 * neither does whether triangles share their vertices. Triangles with no area are left out.
 *
 * @param positions x, y and z of each vertex. It is copied.
 * @param indices Three vertices for each triangle. Without it, each three vertices are a triangle.
 */
export function meshShape(positions: ArrayLike<number>, indices?: ArrayLike<number> | null): Shape;
/** The same from one object, such as a built mesh or a model's triangles. */
export function meshShape(mesh: { positions: ArrayLike<number>; indices?: ArrayLike<number> | null }): Shape;
export function meshShape(
  positions: ArrayLike<number> | { positions: ArrayLike<number>; indices?: ArrayLike<number> | null },
  indices?: ArrayLike<number> | null,
): Shape {
  if (typeof positions === 'object' && positions !== null && 'positions' in positions) {
    return meshShape(positions.positions, positions.indices);
  }
  const points = readPoints('meshShape', 'positions', positions, 3 * MAX_TRIANGLES);
  const corners = readIndices('meshShape', indices, points.length / 3, MAX_TRIANGLES);
  const box = surfaceMeasures(boundsOf(points));
  const measures = { ...box, outerRadius: farthestFrom(box.centreOfMass, points) };
  const packed = new Packed(MESH | HAS_SURFACE, measures, 0, [
    [SHAPE_NUMBERS, points],
    [SHAPE_CORNERS, corners],
  ]);
  packed.words[SHAPE_COUNT] = corners.length / 3;
  if (!packed.index()) {
    throw new RangeError(
      `meshShape: positions must make a triangle with some area, got ${corners.length / 3} with none`,
    );
  }
  const { buffer } = packed.words;
  const numbers = packed.numbers(SHAPE_NUMBERS, points.length);
  return new Shape(
    { kind: KIND, numbers, indices: new Uint32Array(buffer, packed.words[SHAPE_CORNERS], corners.length) },
    measures,
    packed,
  );
}
