import { Digest } from '../storage/digest.js';
import { STATE } from '../storage/protocol.js';
import type { Packed } from './packed.js';
import { HAS_SURFACE, SHAPE_FORM } from './shape-layout.js';
import { type Source, shapeState } from './shape-state.js';

/** What a shape was made as. */
export type ShapeKind =
  'box' | 'sphere' | 'capsule' | 'cylinder' | 'hull' | 'mesh' | 'heightfield' | 'compound';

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

/** The form of a body. A shape never changes, and any number of bodies and worlds can share one. */
export class Shape {
  /** What it was made as. */
  declare readonly kind: ShapeKind;
  /** In m³. A mesh has none. */
  declare readonly volume: number;
  /** In the shape's own frame, at uniform density. */
  declare readonly centreOfMass: readonly [number, number, number];
  /** The inertia tensor of 1 kg about the centre of mass: xx, yy, zz, xy, xz, yz. */
  declare readonly inertia: readonly [number, number, number, number, number, number];
  /** The least x, y and z in the shape's own frame, then the greatest. */
  declare readonly bounds: readonly [number, number, number, number, number, number];
  /** From the centre of mass to the nearest surface. For a compound, the least of its parts'. */
  declare readonly innerRadius: number;
  /** From the centre of mass to the farthest point. */
  declare readonly outerRadius: number;
  /** Whether it is or holds a mesh or a heightfield, which a dynamic body cannot have. */
  declare readonly hasMesh: boolean;
  /** The same for shapes that were made alike. It stands for the shape in a world's hash. */
  declare readonly contentHash: number;
  /** @internal */
  declare readonly source: ShapeSource;
  /** Private, as its address changes, which `drift check` would take for hidden state. */
  readonly #packed: Packed;

  /** @internal */
  constructor(source: ShapeSource, measures: Measures, packed: Packed) {
    const { kind, numbers, indices = new Uint32Array(0), parts = [] } = source;
    const content = [numbers, indices, Float64Array.from(parts, (part) => part.contentHash)];
    this.source = source;
    this.kind = kind;
    Object.assign(this, measures);
    this.hasMesh = (packed.words[SHAPE_FORM] & HAS_SURFACE) !== 0;
    this.contentHash = content.reduce(
      (digest, values) => digest.array(values),
      new Digest().string(kind),
    ).value;
    this.#packed = packed;
  }

  /** @internal */
  get packed(): Packed {
    return this.#packed;
  }

  /** @internal */
  get [STATE](): typeof shapeState {
    return shapeState;
  }
}
