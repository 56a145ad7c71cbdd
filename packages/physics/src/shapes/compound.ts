import {
  checkOptions,
  checkRange,
  MAX_COORDINATE,
  readNumbers,
  readRotation,
  refuse,
} from '../storage/checks.js';
import { multiply, rotate } from '../storage/rotation.js';
import { vectorOf } from '../storage/vector.js';
import { combineSolids, type Solid, TENSOR_AXES } from './mass.js';
import { Packed } from './packed.js';
import { type Measures, PART_NUMBERS, Shape } from './shape.js';
import {
  COMPOUND,
  HAS_SURFACE,
  PART_FRICTION,
  PART_SHAPE,
  PART_STRIDE,
  SHAPE_CORNERS,
  SHAPE_COUNT,
  SHAPE_HALF,
  SHAPE_HEADER_BYTES,
  SHAPE_MIDDLE,
  SHAPE_NUMBERS,
} from './shape-layout.js';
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
  /** A position, a unit quaternion, and a friction or -1. */
  readonly numbers: Float64Array;
}

const MAX_PARTS = 100_000;
const MAX_FRICTION = 1000;

/** The parts of each compound, with those of the compounds in it in their place. */
const flattened = /* @__PURE__ */ new WeakMap<Shape, readonly PlacedPart[]>();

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
  const given = new Float64Array(parts.length * PART_NUMBERS);
  for (const [index, part] of parts.entries()) {
    const caller = `compoundShape, parts[${index}]`;
    checkOptions('compoundShape', `parts[${index}]`, part, ['shape', 'position', 'rotation', 'friction']);
    const { shape, position, rotation, friction } = part;
    if (!(shape instanceof Shape)) refuse(caller, 'shape', 'a shape, such as boxShape(1, 1, 1)', shape);
    const numbers = Float64Array.of(0, 0, 0, 0, 0, 0, 1, -1);
    if (position != null) readNumbers(caller, 'position', position, 3, MAX_COORDINATE, numbers);
    if (rotation != null) readRotation(caller, rotation, numbers.subarray(3));
    if (friction !== undefined) numbers[7] = checkRange(caller, 'friction', friction, 0, MAX_FRICTION);
    given.set(numbers, index * PART_NUMBERS);
    // As it was given, since normalising twice could change a bit.
    if (rotation != null) given.set(rotation, index * PART_NUMBERS + 3);
    const inner = flattened.get(shape);
    const total = placed.length + (inner?.length ?? 1);
    if (total > MAX_PARTS) refuse('compoundShape', 'the number of parts', `at most ${MAX_PARTS}`, total);
    for (const leaf of inner?.map((own) => within(numbers, own)) ?? [{ shape, numbers }]) placed.push(leaf);
  }
  const mass = measure(placed);
  const packed = pack(placed, mass);
  const header = packed.numbers();
  const [x, y, z, ...high] = [-1, 1].flatMap((side) =>
    [0, 1, 2].map((i) => header[SHAPE_MIDDLE + i] + side * header[SHAPE_HALF + i]),
  );
  const source = { kind: KIND, numbers: given, parts: parts.map(({ shape }) => shape) };
  const compound = new Shape(source, { ...mass, bounds: [x, y, z, high[0], high[1], high[2]] }, packed);
  flattened.set(compound, placed);
  return compound;
}

function within(parent: Float64Array, part: PlacedPart): PlacedPart {
  const numbers = part.numbers.slice();
  rotate(numbers, 0, parent, 3, numbers, 0);
  for (let i = 0; i < 3; i++) numbers[i] += parent[i];
  multiply(numbers, 3, parent, 3, numbers, 3);
  if (numbers[7] < 0) numbers[7] = parent[7];
  return { shape: part.shape, numbers };
}

/** The kernel finds the bounds. */
function measure(parts: readonly PlacedPart[]): Measures {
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
  return { ...mass, bounds: [0, 0, 0, 0, 0, 0], innerRadius, outerRadius };
}

/** Each distinct shape is copied in once, behind the parts. */
function pack(parts: readonly PlacedPart[], measures: Measures): Packed {
  const records = new Float64Array(parts.length * PART_STRIDE);
  const offsets = new Map<Shape, number>();
  let end = SHAPE_HEADER_BYTES + records.byteLength;
  parts.forEach(({ shape, numbers }, index) => {
    const offset = offsets.get(shape) ?? end;
    if (offset === end) end += shape.packed.words.byteLength;
    offsets.set(shape, offset);
    records.set(numbers, index * PART_STRIDE);
    records[index * PART_STRIDE + PART_FRICTION] = numbers[7];
    records[index * PART_STRIDE + PART_SHAPE] = offset;
  });
  const shapes = [...offsets.keys()];
  const form = COMPOUND | (shapes.some(({ hasMesh }) => hasMesh) ? HAS_SURFACE : 0);
  // A compound has no corners, so that word can take the offsets that are not needed.
  const copies = shapes.map(({ packed }) => [SHAPE_CORNERS, packed.words] as const);
  const packed = new Packed(form, measures, 0, [[SHAPE_NUMBERS, records], ...copies]);
  packed.words[SHAPE_COUNT] = parts.length;
  packed.index();
  return packed;
}

/** A part's mass, turned into the compound's frame: C' = R C Rᵀ, where C = trace(I) / 2 − I. */
function solidOf({ shape, numbers }: PlacedPart): Solid {
  const [xx, yy, zz, xy, xz, yz] = shape.inertia;
  const half = (xx + yy + zz) / 2;
  const covariance = [
    [half - xx, -xy, -xz],
    [-xy, half - yy, -yz],
    [-xz, -yz, half - zz],
  ].map(vectorOf);
  const turned = Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, ...shape.centreOfMass);
  for (let at = 0; at < turned.length; at += 3) rotate(turned, at, numbers, 3, turned, at);
  const rows = [0, 1, 2].map((i) => vectorOf([turned[i], turned[3 + i], turned[6 + i]]));
  return {
    volume: shape.volume,
    centre: [0, 1, 2].map((i) => turned[9 + i] + numbers[i]),
    covariance: TENSOR_AXES.map(([i, j]) => vectorOf(covariance.map((row) => row.dot(rows[j]))).dot(rows[i])),
  };
}
