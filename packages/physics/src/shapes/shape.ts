import type { Path } from '../geometry/collision/path.js';
import type { Pose } from '../geometry/collision/pose.js';
import { Digest } from '../storage/digest.js';
import { STATE } from '../storage/protocol.js';
import type { Convex } from './convex.js';
import { type Source, shapeState } from './shape-state.js';

/** What a shape was made as. */
export type ShapeKind = 'box' | 'sphere' | 'capsule' | 'hull' | 'mesh' | 'compound';

/** @internal */
export type Measures = Pick<
  Shape,
  'volume' | 'centreOfMass' | 'inertia' | 'bounds' | 'innerRadius' | 'outerRadius'
>;

/** @internal */
export interface ShapeSource extends Source<Shape> {
  readonly kind: ShapeKind;
}

/** @internal */
export const PART_NUMBERS = 8;

/** @internal One convex piece of a shape. It is only lent: the next piece overwrites it. */
export interface Piece {
  convex: Convex;
  pose: Pose;
  /** Its index in a compound, or -1. */
  part: number;
  /** Its index in a mesh, or -1. */
  triangle: number;
}

/** @internal */
export type PieceVisitor = (piece: Piece) => void;

/** The form of a body. A shape never changes, and any number of bodies and worlds can share one. */
export abstract class Shape {
  /** What it was made as. */
  readonly kind: ShapeKind;
  /** In m³. A mesh has none. */
  readonly volume: number;
  /** In the shape's own frame, at uniform density. */
  readonly centreOfMass: readonly [number, number, number];
  /** The inertia tensor of 1 kg about the centre of mass: xx, yy, zz, xy, xz, yz. */
  readonly inertia: readonly [number, number, number, number, number, number];
  /** The least x, y and z in the shape's own frame, then the greatest. */
  readonly bounds: readonly [number, number, number, number, number, number];
  /** From the centre of mass to the nearest surface. For a compound, the least of its parts'. */
  readonly innerRadius: number;
  /** From the centre of mass to the farthest point. */
  readonly outerRadius: number;
  /** Whether it is or holds a mesh, which a dynamic body cannot have. */
  readonly hasMesh: boolean;
  /** The same for shapes that were made alike. It stands for the shape in a world's hash. */
  readonly contentHash: number;
  /** @internal */
  readonly source: ShapeSource;
  /** @internal Null for a mesh or a compound. */
  readonly convex: Convex | null;

  /** @internal */
  constructor(source: ShapeSource, measures: Measures, convex: Convex | null, hasMesh: boolean) {
    const { kind, numbers, indices = new Uint32Array(0), parts = [] } = source;
    const content = [numbers, indices, Float64Array.from(parts, (part) => part.contentHash)];
    this.source = source;
    this.kind = kind;
    this.volume = measures.volume;
    this.centreOfMass = measures.centreOfMass;
    this.inertia = measures.inertia;
    this.bounds = measures.bounds;
    this.innerRadius = measures.innerRadius;
    this.outerRadius = measures.outerRadius;
    this.hasMesh = hasMesh;
    this.contentHash = content.reduce(
      (digest, values) => digest.array(values),
      new Digest().string(kind),
    ).value;
    this.convex = convex;
  }

  /** @internal */
  get [STATE](): typeof shapeState {
    return shapeState;
  }

  /** @internal */
  get partCount(): number {
    return 1;
  }

  /** @internal Puts the pose of one part in `out` and returns its form, or null if it is a mesh. */
  placePart(_index: number, pose: Pose, out: Pose): Convex | null {
    out.copy(pose);
    return this.convex;
  }

  /** @internal */
  abstract worldBounds(pose: Pose, out: Float64Array): void;

  /** @internal Visits every piece that `path` may meet, in a fixed order. A visitor may lower `path.fraction`. */
  abstract visitPieces(pose: Pose, path: Path, visit: PieceVisitor, part: number): void;
}

let lent: Piece | undefined;

/** @internal */
export function lendPiece(convex: Convex, pose: Pose, part: number, triangle: number): Piece {
  lent ??= { convex, pose, part, triangle };
  lent.convex = convex;
  lent.pose = pose;
  lent.part = part;
  lent.triangle = triangle;
  return lent;
}

/** @internal A box, sphere, capsule or hull. */
export class ConvexShape extends Shape {
  declare readonly convex: Convex;

  constructor(source: ShapeSource, convex: Convex, measures: Measures) {
    super(source, measures, convex, false);
    convex.innerRadius = measures.innerRadius;
    convex.outerRadius = measures.outerRadius;
    convex.centre.set(...measures.centreOfMass);
  }

  worldBounds(pose: Pose, out: Float64Array): void {
    this.convex.bounds(pose, out);
  }

  visitPieces(pose: Pose, _path: Path, visit: PieceVisitor, part: number): void {
    visit(lendPiece(this.convex, pose, part, -1));
  }
}
