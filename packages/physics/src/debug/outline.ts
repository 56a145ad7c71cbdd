import { PART_NUMBERS, type Shape } from '../shapes/shape.js';
import {
  SHAPE_CORNERS,
  SHAPE_FACE_STARTS,
  SHAPE_NUMBERS,
  SHAPE_SECOND_COUNT,
} from '../shapes/shape-layout.js';
import { normalise, rotate } from '../storage/rotation.js';

const CIRCLE_SEGMENTS = 24;
/** Of a twenty-fourth of a turn. */
const COSINE = 0.9659258262890683;
const SINE = 0.25881904510252074;

const known = /* @__PURE__ */ new WeakMap<Shape, Float64Array>();

/** The edges of a shape in its own frame, or for a round one, its rings: six numbers a line. */
export function outlineOf(shape: Shape): Float64Array {
  const lines = known.get(shape) ?? Float64Array.from(draw(shape));
  known.set(shape, lines);
  return lines;
}

/** Takes the points from `start` to `end` out of the frame of the position and quaternion at `pose[at]`. */
export function placePoints(
  points: Float64Array,
  start: number,
  end: number,
  pose: Float64Array,
  at: number,
): void {
  for (let point = start; point < end; point += 3) {
    rotate(points, point, pose, at + 3, points, point);
    for (let i = 0; i < 3; i++) points[point + i] += pose[at + i];
  }
}

function* draw({ kind, source, packed }: Shape): Iterable<number> {
  const { numbers, indices = [], parts = [] } = source;
  if (kind === 'box') {
    const corner = (bits: number): number[] => [0, 1, 2].map((i) => (bits & (1 << i) ? -1 : 1) * numbers[i]);
    for (let bits = 0; bits < 8; bits++) {
      for (const bit of [1, 2, 4]) if (bits & bit) yield* [...corner(bits), ...corner(bits ^ bit)];
    }
  } else if (kind === 'hull') {
    const { words } = packed;
    const vertices = packed.numbers(SHAPE_NUMBERS);
    const starts = words.subarray(words[SHAPE_FACE_STARTS] / 4);
    const corners = words.subarray(words[SHAPE_CORNERS] / 4);
    for (let face = 0; face < words[SHAPE_SECOND_COUNT]; face++) {
      for (let to = starts[face], from = starts[face + 1] - 1; to < starts[face + 1]; from = to++) {
        // The face next to it has the same edge the other way round.
        if (corners[from] < corners[to]) yield* joining(vertices, corners[from], corners[to]);
      }
    }
  } else if (kind === 'mesh') {
    for (let at = 0; at < indices.length; at++)
      yield* joining(numbers, indices[at], indices[at % 3 === 2 ? at - 2 : at + 1]);
  } else if (kind === 'heightfield') yield* grid(numbers);
  else if (kind === 'compound') {
    for (const [index, part] of parts.entries()) {
      const lines = outlineOf(part).slice();
      const pose = numbers.slice(index * PART_NUMBERS, (index + 1) * PART_NUMBERS);
      normalise(pose, 3);
      placePoints(lines, 0, lines.length, pose, 0);
      yield* lines;
    }
  } else yield* rings(numbers[0], numbers[1], kind !== 'cylinder');
}

function joining(vertices: Float64Array, from: number, to: number): number[] {
  return [...vertices.subarray(3 * from, 3 * from + 3), ...vertices.subarray(3 * to, 3 * to + 3)];
}

function* grid(numbers: Float64Array): Iterable<number> {
  const [columns, rows, size] = numbers.subarray(-3);
  const at = (c: number, r: number): number[] => [
    (c - (columns - 1) / 2) * size,
    numbers[r * columns + c],
    (r - (rows - 1) / 2) * size,
  ];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      if (c > 0) yield* [...at(c - 1, r), ...at(c, r)];
      if (r > 0) yield* [...at(c, r - 1), ...at(c, r)];
      if (c > 0 && r > 0) yield* [...at(c - 1, r), ...at(c, r - 1)];
    }
  }
}

function* rings(radius: number, halfHeight: number, hasRoundEnds: boolean): Iterable<number> {
  let [u, v] = [radius, 0];
  for (let i = 0; i < CIRCLE_SEGMENTS; i++) {
    const [nextU, nextV] = [u * COSINE - v * SINE, u * SINE + v * COSINE];
    const end = i < CIRCLE_SEGMENTS / 2 ? halfHeight : -halfHeight;
    yield* [u, halfHeight, v, nextU, halfHeight, nextV];
    if (halfHeight > 0) yield* [u, -halfHeight, v, nextU, -halfHeight, nextV];
    if (halfHeight > 0 && i % (CIRCLE_SEGMENTS / 4) === 0) yield* [u, -halfHeight, v, u, halfHeight, v];
    if (hasRoundEnds) yield* [u, v + end, 0, nextU, nextV + end, 0, 0, v + end, u, 0, nextV + end, nextU];
    [u, v] = [nextU, nextV];
  }
}
