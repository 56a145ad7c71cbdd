import { PiecedShape } from '../geometry/collision/collide-pieces.js';
import { Path } from '../geometry/collision/path.js';
import { Pose } from '../geometry/collision/pose.js';
import { Vector, vectorOf } from '../geometry/collision/vector.js';
import { Bvh } from './bvh.js';
import { turnedBoxBounds } from './convex.js';
import { boundsOf, farthestFrom, readIndices, readPoints } from './dimensions.js';
import { lendPiece, type PieceVisitor, type Shape } from './shape.js';
import { shapeKind } from './shape-state.js';
import { loadTriangle, triangle } from './triangle.js';

const MAX_TRIANGLES = 10_000_000;

const localPath = /* @__PURE__ */ new Path();
const centred = /* @__PURE__ */ new Pose();
const centre = /* @__PURE__ */ new Vector();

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
  return new MeshShape(points, readIndices('meshShape', indices, points.length / 3, MAX_TRIANGLES));
}

class MeshShape extends PiecedShape {
  private readonly positions: Float64Array;
  private readonly indices: Uint32Array;
  private readonly tree: Bvh;
  private readonly middle: Vector;
  private readonly halfExtents: Vector;

  constructor(positions: Float64Array, indices: Uint32Array) {
    const bounds = boundsOf(positions);
    const centreOfMass = [0, 1, 2].map((axis) => (bounds[axis] + bounds[axis + 3]) / 2) as [
      number,
      number,
      number,
    ];
    const outerRadius = farthestFrom(centreOfMass, positions);
    super(
      { kind: KIND, numbers: positions, indices },
      { volume: 0, centreOfMass, inertia: [0, 0, 0, 0, 0, 0], bounds, innerRadius: 0, outerRadius },
      null,
      true,
    );
    this.positions = positions;
    this.indices = indices;
    this.middle = vectorOf(centreOfMass);
    this.halfExtents = vectorOf(bounds.slice(3)).subtract(this.middle);

    const count = indices.length / 3;
    const triangleBounds = new Float64Array(6 * count);
    const solid = new Int32Array(count);
    const corners = triangle.vertices;
    let solidCount = 0;
    for (let index = 0; index < count; index++) {
      if (!loadTriangle(this.positions, this.indices, index)) continue;
      solid[solidCount++] = index;
      for (let axis = 0; axis < 3; axis++) {
        triangleBounds[6 * index + axis] = Math.min(corners[axis], corners[axis + 3], corners[axis + 6]);
        triangleBounds[6 * index + axis + 3] = Math.max(corners[axis], corners[axis + 3], corners[axis + 6]);
      }
    }
    if (solidCount === 0) {
      throw new RangeError(
        `meshShape: positions must make a triangle with some area, got ${count} with none`,
      );
    }
    this.tree = new Bvh(triangleBounds, solid.subarray(0, solidCount));
  }

  worldBounds(pose: Pose, out: Float64Array): void {
    pose.transform(centre.copy(this.middle));
    centred.copy(pose);
    centred.setPosition(centre);
    turnedBoxBounds(centred, this.halfExtents, out);
  }

  visitPieces(pose: Pose, path: Path, visit: PieceVisitor, part: number): void {
    const { tree } = this;
    localPath.relate(path, pose);
    for (let leaf = tree.nextLeaf(localPath, 0); leaf >= 0; leaf = tree.nextLeaf(localPath, leaf + 1)) {
      const index = tree.itemAt(leaf);
      loadTriangle(this.positions, this.indices, index);
      visit(lendPiece(triangle, pose, part, index));
      localPath.fraction = path.fraction;
    }
  }
}
