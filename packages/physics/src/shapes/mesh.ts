import { Path } from '../collision/path.js';
import { Pose } from '../collision/pose.js';
import { Vector } from '../collision/vector.js';
import { Bvh } from './bvh.js';
import { Convex, topology, turnedBoxBounds } from './convex.js';
import { boundsOf, farthestFrom, readIndices, readPoints } from './dimensions.js';
import { lendPiece, type PieceVisitor, Shape } from './shape.js';

const MAX_TRIANGLES = 10_000_000;

// A prism of no thickness: two faces, and a plane on each edge. An edge is listed once for each face.
const triangle = /* @__PURE__ */ (() => {
  const faces = [
    [0, 1, 2],
    [2, 1, 0],
  ];
  const edges = [0, 1].flatMap((face) => [0, 1, 2].flatMap((i) => [i, (i + 1) % 3, face, 2 + i]));
  return new Convex(topology(3, faces, edges, 5));
})();

const localPath = /* @__PURE__ */ new Path();
const centred = /* @__PURE__ */ new Pose();
const normal = /* @__PURE__ */ new Vector();
const corner = /* @__PURE__ */ new Vector();
const side = /* @__PURE__ */ new Vector();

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

class MeshShape extends Shape {
  private readonly positions: Float64Array;
  private readonly indices: Uint32Array;
  private readonly tree: Bvh;

  constructor(positions: Float64Array, indices: Uint32Array) {
    const bounds = boundsOf(positions);
    const centre = [0, 1, 2].map((axis) => (bounds[axis] + bounds[axis + 3]) / 2) as [number, number, number];
    const outerRadius = farthestFrom(centre, positions);
    super(
      'mesh',
      [positions, indices],
      { volume: 0, centreOfMass: centre, inertia: [0, 0, 0, 0, 0, 0], bounds, innerRadius: 0, outerRadius },
      null,
      true,
    );
    this.positions = positions;
    this.indices = indices;

    const count = indices.length / 3;
    const triangleBounds = new Float64Array(6 * count);
    const solid = new Int32Array(count);
    const corners = triangle.vertices;
    let solidCount = 0;
    for (let index = 0; index < count; index++) {
      if (!this.loadTriangle(index)) continue;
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
    const { bounds } = this;
    corner.read(this.centreOfMass, 0);
    side.read(bounds, 3).subtract(corner);
    pose.transform(corner);
    centred.copy(pose);
    centred.setPosition(corner);
    turnedBoxBounds(centred, side, out);
  }

  visitPieces(pose: Pose, path: Path, visit: PieceVisitor, part: number): void {
    const { tree } = this;
    localPath.relate(path, pose);
    for (let leaf = tree.nextLeaf(localPath, 0); leaf >= 0; leaf = tree.nextLeaf(localPath, leaf + 1)) {
      const index = tree.itemAt(leaf);
      this.loadTriangle(index);
      visit(lendPiece(triangle, pose, part, index));
      localPath.fraction = path.fraction;
    }
  }

  /** Fills `triangle`. False if it is too thin to have a normal. */
  private loadTriangle(index: number): boolean {
    const { vertices, planes } = triangle;
    for (let i = 0; i < 3; i++)
      corner.read(this.positions, 3 * this.indices[3 * index + i]).write(vertices, 3 * i);
    normal.read(vertices, 0).subtract(corner);
    side.read(vertices, 3).subtract(corner);
    const size =
      Math.abs(normal.x) +
      Math.abs(normal.y) +
      Math.abs(normal.z) +
      Math.abs(side.x) +
      Math.abs(side.y) +
      Math.abs(side.z);
    normal.cross(side);
    if (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z) <= 1e-10 * size * size) return false;
    normal.normalise();
    normal.write(planes, 0);
    planes[3] = normal.x * corner.x + normal.y * corner.y + normal.z * corner.z;
    for (let i = 0; i < 4; i++) planes[4 + i] = -planes[i];
    for (let i = 0; i < 3; i++) {
      corner.read(vertices, 3 * i);
      side
        .read(vertices, 3 * ((i + 1) % 3))
        .subtract(corner)
        .cross(normal)
        .normalise();
      side.write(planes, 8 + 4 * i);
      planes[11 + 4 * i] = side.x * corner.x + side.y * corner.y + side.z * corner.z;
    }
    return true;
  }
}
