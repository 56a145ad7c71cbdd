import { checkOptions, checkRange, refuse } from '../storage/checks.js';
import { checkSize, readCoordinates } from './dimensions.js';
import { surfaceMeasures } from './mass.js';
import { Packed } from './packed.js';
import { Shape } from './shape.js';
import {
  HAS_SURFACE,
  HEIGHTFIELD,
  SHAPE_CELL_SIZE,
  SHAPE_COUNT,
  SHAPE_NUMBERS,
  SHAPE_SECOND_COUNT,
} from './shape-layout.js';
import { shapeKind } from './shape-state.js';

/** What `heightfieldShape` takes. */
export interface HeightfieldOptions {
  /** In metres, row after row: that of column `c` and row `r` is at `r * columns + c`. It is copied. */
  heights: ArrayLike<number>;
  /** How many heights there are along x: 2 to 4,097. */
  columns: number;
  /** How many there are along z. */
  rows: number;
  /** The distance from one to the next, in metres. */
  cellSize: number;
}

const CALLER = 'heightfieldShape';
const MAX_SAMPLES = 4097;

const KIND = /* @__PURE__ */ shapeKind('heightfield', ({ numbers }): Shape => {
  const [columns, rows, cellSize] = numbers.subarray(-3);
  return heightfieldShape({ heights: numbers.subarray(0, -3), columns, rows, cellSize });
});

/**
 * A terrain from a grid of heights, centred on the origin in x and z, for static and kinematic bodies. It behaves as a
 * mesh of two triangles a cell, in a fraction of the memory. Each cell is cut from its +x −z corner to its −x +z one.
 */
export function heightfieldShape(options: HeightfieldOptions): Shape {
  checkOptions(CALLER, 'options', options, ['heights', 'columns', 'rows', 'cellSize']);
  const { heights, columns, rows, cellSize } = options;
  for (const [name, value] of Object.entries({ columns, rows })) {
    if (checkRange(CALLER, name, value, 2, MAX_SAMPLES) % 1 > 0)
      refuse(CALLER, name, 'a whole number', value);
  }
  checkSize(CALLER, 'cellSize', cellSize);
  const count = columns * rows;
  if (heights?.length !== count)
    refuse(CALLER, 'heights', `${count} numbers, which is columns × rows`, heights);
  const numbers = readCoordinates(CALLER, 'heights', heights, new Float64Array(count + 3));
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < count; i++) {
    low = Math.min(low, numbers[i]);
    high = Math.max(high, numbers[i]);
  }
  numbers.set([columns, rows, cellSize], count);

  const [x, z] = [columns, rows].map((samples) => ((samples - 1) * cellSize) / 2);
  const measures = surfaceMeasures([-x, low, -z, x, high, z]);
  const packed = new Packed(HEIGHTFIELD | HAS_SURFACE, measures, 0, [[SHAPE_NUMBERS, numbers]]);
  packed.words[SHAPE_COUNT] = rows;
  packed.words[SHAPE_SECOND_COUNT] = columns;
  packed.numbers()[SHAPE_CELL_SIZE] = cellSize;
  if (!packed.index())
    refuse(CALLER, 'cellSize', 'large enough beside the heights to give cells an area', cellSize);
  return new Shape({ kind: KIND, numbers: packed.numbers(SHAPE_NUMBERS, numbers.length) }, measures, packed);
}
