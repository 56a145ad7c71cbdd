import { PiecedShape } from '../geometry/collision/collide-pieces.js';
import { Path } from '../geometry/collision/path.js';
import { Pose } from '../geometry/collision/pose.js';
import { Vector, vectorOf } from '../geometry/collision/vector.js';
import { checkOptions, refuse } from '../storage/checks.js';
import { Bvh } from './bvh.js';
import type { Convex } from './convex.js';
import { boundsOf } from './dimensions.js';
import { combineSolids, type Solid, TENSOR_AXES } from './mass.js';
import { readPlacement } from './placement.js';
import { PART_NUMBERS, type PieceVisitor, type Shape, type ShapeSource } from './shape.js';
import { shapeKind } from './shape-state.js';

/** One of the shapes of a compound. */
export interface CompoundPart {
  /** Any shape. A compound's own parts join the list in its place. */
  shape: Shape;
  /** In the compound's frame. The origin by default. */
  position?: ArrayLike<number>;
  /** A quaternion. No rotation by default. */
  rotation?: ArrayLike<number>;
  /** In place of the body's, where this part touches. */
  friction?: number;
}

interface PlacedPart {
  readonly shape: Shape;
  readonly pose: Pose;
}

const MAX_PARTS = 100_000;

const localPath = /* @__PURE__ */ new Path();
const partPose = /* @__PURE__ */ new Pose();
const partBounds = /* @__PURE__ */ new Float64Array(6);

const KIND = /* @__PURE__ */ shapeKind<'compound', Shape>('compound', ({ numbers, parts = [] }) =>
  compoundShape(
    parts.map((shape, index) => {
      const own = numbers.subarray(PART_NUMBERS * index, PART_NUMBERS * (index + 1));
      const friction = own[7] < 0 ? undefined : own[7];
      return { shape, position: own.subarray(0, 3), rotation: own.subarray(3, 7), friction };
    }),
  ),
);

/** Several shapes on one body. Its mass is shared among them by volume. */
export function compoundShape(parts: readonly CompoundPart[]): Shape {
  if (!Array.isArray(parts) || parts.length === 0) {
    refuse('compoundShape', 'parts', 'an array of at least one part', parts);
  }
  const placed: PlacedPart[] = [];
  for (const [index, part] of parts.entries()) {
    const pose = new Pose();
    checkOptions('compoundShape', `parts[${index}]`, part, ['shape', 'position', 'rotation', 'friction']);
    readPlacement(
      `compoundShape, parts[${index}]`,
      part.shape,
      part.position ?? [0, 0, 0],
      part.rotation,
      pose,
    );
    const total = placed.length + part.shape.partCount;
    if (total > MAX_PARTS) refuse('compoundShape', 'the number of parts', `at most ${MAX_PARTS}`, total);
    if (!(part.shape instanceof CompoundShape)) placed.push({ shape: part.shape, pose });
    else {
      for (const inner of part.shape.parts) {
        const composed = new Pose();
        composed.compose(pose, inner.pose);
        placed.push({ shape: inner.shape, pose: composed });
      }
    }
  }
  const numbers = Float64Array.from(
    parts.flatMap(({ position, rotation, friction }) => [
      ...Array.from<number>(position ?? [0, 0, 0]),
      ...Array.from<number>(rotation ?? [0, 0, 0, 1]),
      friction ?? -1,
    ]),
  );
  return new CompoundShape({ kind: KIND, numbers, parts: parts.map(({ shape }) => shape) }, placed);
}

class CompoundShape extends PiecedShape {
  readonly parts: readonly PlacedPart[];
  private readonly tree: Bvh;

  constructor(source: ShapeSource, parts: readonly PlacedPart[]) {
    const bounds = new Float64Array(6 * parts.length);
    parts.forEach(({ shape, pose }, index) => {
      shape.worldBounds(pose, bounds.subarray(6 * index));
    });
    const solids = parts.map(solidOf);
    const mass = combineSolids(solids);
    const centre = vectorOf(mass.centreOfMass);
    let innerRadius = Infinity;
    let outerRadius = 0;
    parts.forEach(({ shape }, index) => {
      const offset = vectorOf(solids[index].centre).subtract(centre);
      innerRadius = Math.min(innerRadius, shape.innerRadius);
      outerRadius = Math.max(outerRadius, Math.sqrt(offset.dot(offset)) + shape.outerRadius);
    });
    super(
      source,
      { ...mass, bounds: boundsOf(bounds), innerRadius, outerRadius },
      null,
      parts.some(({ shape }) => shape.hasMesh),
    );
    this.parts = parts;
    this.tree = new Bvh(bounds, Int32Array.from(parts.keys()));
  }

  override get partCount(): number {
    return this.parts.length;
  }

  override placePart(index: number, pose: Pose, out: Pose): Convex | null {
    out.compose(pose, this.parts[index].pose);
    return this.parts[index].shape.convex;
  }

  worldBounds(pose: Pose, out: Float64Array): void {
    for (let index = 0; index < this.parts.length; index++) {
      this.placePart(index, pose, partPose);
      this.parts[index].shape.worldBounds(partPose, partBounds);
      for (let axis = 0; axis < 3; axis++) {
        if (index === 0 || partBounds[axis] < out[axis]) out[axis] = partBounds[axis];
        if (index === 0 || partBounds[axis + 3] > out[axis + 3]) out[axis + 3] = partBounds[axis + 3];
      }
    }
  }

  visitPieces(pose: Pose, path: Path, visit: PieceVisitor): void {
    const { tree } = this;
    localPath.relate(path, pose);
    for (let leaf = tree.nextLeaf(localPath, 0); leaf >= 0; leaf = tree.nextLeaf(localPath, leaf + 1)) {
      const index = tree.itemAt(leaf);
      this.placePart(index, pose, partPose);
      this.parts[index].shape.visitPieces(partPose, path, visit, index);
      localPath.fraction = path.fraction;
    }
  }
}

/** A part's mass, turned into the compound's frame: C' = R C Rᵀ, where C = trace(I) / 2 − I. */
function solidOf({ shape, pose }: PlacedPart): Solid {
  const [xx, yy, zz, xy, xz, yz] = shape.inertia;
  const half = (xx + yy + zz) / 2;
  const covariance = [
    new Vector().set(half - xx, -xy, -xz),
    new Vector().set(-xy, half - yy, -yz),
    new Vector().set(-xz, -yz, half - zz),
  ];
  const rows = [
    new Vector().set(pose.xx, pose.yx, pose.zx),
    new Vector().set(pose.xy, pose.yy, pose.zy),
    new Vector().set(pose.xz, pose.yz, pose.zz),
  ];
  const centre = vectorOf(shape.centreOfMass);
  pose.transform(centre);
  return {
    volume: shape.volume,
    centre: [centre.x, centre.y, centre.z],
    covariance: TENSOR_AXES.map(([i, j]) => {
      const column = covariance.map((row) => row.dot(rows[j]));
      return vectorOf(column).dot(rows[i]);
    }),
  };
}
