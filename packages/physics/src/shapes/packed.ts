import { Call } from '../storage/kernel.generated.js';
import { type Kernel, loadKernel } from '../storage/kernel.js';
import { TOP } from '../storage/memory-layout.js';
import {
  SHAPE_CENTRE,
  SHAPE_FORM,
  SHAPE_HALF,
  SHAPE_HEADER_BYTES,
  SHAPE_INNER_RADIUS,
  SHAPE_MIDDLE,
  SHAPE_OUTER_RADIUS,
  SHAPE_RADIUS,
} from './shape-layout.js';

type Cells = Float64Array | Float32Array | Int32Array | Uint32Array;

interface Extent {
  readonly centreOfMass: readonly number[];
  readonly bounds: readonly number[];
  readonly innerRadius: number;
  readonly outerRadius: number;
}

const aligned = (bytes: number): number => Math.ceil(bytes / 16) * 16;

/** A shape in the layout of shape-layout.ts, and where the kernel has its copy. */
export class Packed {
  words: Int32Array;
  #address = 0;
  #epoch = 0;

  /** `arrays` are copied behind the header, each with the word that is to hold its offset. */
  constructor(form: number, extent: Extent, radius = 0, arrays: readonly (readonly [number, Cells])[] = []) {
    const byteLength = arrays.reduce((sum, [, cells]) => sum + aligned(cells.byteLength), SHAPE_HEADER_BYTES);
    const words = new Int32Array(byteLength / 4);
    let offset = SHAPE_HEADER_BYTES;
    for (const [field, cells] of arrays) {
      words[field] = offset;
      words.set(new Int32Array(cells.buffer, cells.byteOffset, cells.byteLength / 4), offset / 4);
      offset += aligned(cells.byteLength);
    }
    const { bounds } = extent;
    const numbers = new Float64Array(words.buffer);
    words[SHAPE_FORM] = form;
    numbers[SHAPE_RADIUS] = radius;
    numbers[SHAPE_INNER_RADIUS] = extent.innerRadius;
    numbers[SHAPE_OUTER_RADIUS] = extent.outerRadius;
    for (let i = 0; i < 3; i++) {
      numbers[SHAPE_CENTRE + i] = extent.centreOfMass[i];
      numbers[SHAPE_MIDDLE + i] = (bounds[i] + bounds[i + 3]) / 2;
      numbers[SHAPE_HALF + i] = (bounds[i + 3] - bounds[i]) / 2 - radius;
    }
    this.words = words;
  }

  /** The header as float64, or the array whose offset is in a word of it. */
  numbers(field?: number, length?: number): Float64Array {
    return new Float64Array(this.words.buffer, field === undefined ? 0 : this.words[field], length);
  }

  /** Has the kernel add a tree. False if there is nothing solid to put in one. */
  index(): boolean {
    const kernel = loadKernel();
    const top = kernel.words[TOP];
    const address = kernel.calls[Call.temporary](this.words.byteLength);
    kernel.followGrowth();
    kernel.words.set(this.words, address / 4);
    const byteLength = kernel.calls[Call.indexShape](address);
    kernel.followGrowth();
    this.words = kernel.words.slice(address / 4, (address + byteLength) / 4);
    kernel.words[TOP] = top;
    return byteLength > 0;
  }

  /** Its address, until the kernel next makes room. */
  enter(kernel: Kernel): number {
    if (this.#epoch !== kernel.epoch) {
      this.#address = kernel.admit(this.words, this.#epoch > 0);
      this.#epoch = kernel.epoch;
    }
    return this.#address;
  }
}
