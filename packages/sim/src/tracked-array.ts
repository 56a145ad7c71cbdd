import { badArgument } from './show-value.js';
import { bytesOf, sameBytes } from './state/bytes.js';
import type { StateCodec } from './state/codec.js';
import { Digest } from './state/digest.js';
import { ownCodecs } from './state/own-codecs.js';
import type { StateProtocol } from './state/protocol.js';

const TYPES = [
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
];

/** A typed array's class, such as `Uint8Array`. */
export type NumberArrayType = (typeof TYPES)[number];
type Numbers = InstanceType<NumberArrayType>;

/** A page holds 4,096 values, and a shelf 64 pages. An edit copies one of each. */
const PAGE_BITS = 12;
const SHELF_BITS = 6;
const PAGE_LENGTH = 1 << PAGE_BITS;
const SHELF_LENGTH = 1 << SHELF_BITS;
const MOST_VALUES = 1 << 28;
const BYTES_PER_BLOCK = 250;

interface Summary {
  readonly high: number;
  readonly low: number;
  readonly hasNaN: boolean;
}

interface Page extends Summary {
  readonly byteLength: number;
  readonly values: Numbers;
}

interface Shelf extends Summary {
  readonly pages: readonly Page[];
}

/** An array at one moment. It is never changed, so copies share their shelves and pages. */
interface Copy {
  readonly shelves: readonly Shelf[];
  readonly copiedBytes: number;
}

/**
 * A large array of numbers that knows where it was edited, for voxels and tile maps. A snapshot, a restore
 * or a hash costs only as much as the edits since the last.
 *
 * @example
 * const blocks = new TrackedArray(Uint8Array, 256 * 256 * 256);
 * blocks.set(x + 256 * (y + 256 * z), STONE);
 */
export class TrackedArray {
  #values!: Numbers;
  /** For each page, what `#edits` was when it last changed. */
  #editedAt!: Float64Array;
  readonly #dirtyPages = new Set<number>();
  #lastDirtyPage = -1;
  #edits = 0;
  #shelves!: readonly Shelf[];
  #copiedBytes = 0;

  /** Makes `length` zeros, or a copy of some values. */
  constructor(type: NumberArrayType, lengthOrValues: number | ArrayLike<number>) {
    if (!TYPES.includes(type)) throw badArgument('TrackedArray', 'type', 'a class such as Uint8Array', type);
    const length = typeof lengthOrValues === 'object' ? lengthOrValues?.length : lengthOrValues;
    checkWhole('TrackedArray', 'length', length, 0, MOST_VALUES);
    this.#hold(new type(length));
    if (typeof lengthOrValues === 'object') this.setRange(0, lengthOrValues);
  }

  /** How many values it has. */
  get length(): number {
    return this.#values.length;
  }

  /** The value at `index`, which must be inside it. */
  get(index: number): number {
    const value = this.#values[index];
    if (typeof value !== 'number') checkWhole('TrackedArray.get', 'index', index, 0, this.length - 1);
    return value;
  }

  /** Sets one value, rounded as its typed array rounds it. */
  set(index: number, value: number): void {
    if (index >>> 0 !== index || index >= this.#values.length) {
      checkWhole('TrackedArray.set', 'index', index, 0, this.length - 1);
    }
    this.#values[index] = value;
    if (index >> PAGE_BITS !== this.#lastDirtyPage) this.#touch(index >> PAGE_BITS);
  }

  /** Copies `values` in, from `start`. */
  setRange(start: number, values: ArrayLike<number>): void {
    checkWhole('TrackedArray.setRange', 'values.length', values?.length, 0, this.length);
    checkWhole('TrackedArray.setRange', 'start', start, 0, this.length - values.length);
    this.#values.set(values, start);
    this.#touchRange(start, start + values.length);
  }

  /** Sets every value from `start` up to `end`. */
  fill(value: number, start = 0, end: number = this.length): this {
    this.#checkRange('TrackedArray.fill', start, end);
    this.#values.fill(value, start, end);
    this.#touchRange(start, end);
    return this;
  }

  /** A typed array with a copy of the values from `start` up to `end`. */
  slice(start = 0, end: number = this.length): InstanceType<NumberArrayType> {
    this.#checkRange('TrackedArray.slice', start, end);
    return this.#values.slice(start, end);
  }

  /**
   * A number that rises when an edit or a rewind touches the values from `start` up to `end`, or others
   * within 4,096 of them. It tells a view when to rebuild a mesh. It is no state: rules must not read it.
   */
  revision(start = 0, end: number = this.length): number {
    this.#checkRange('TrackedArray.revision', start, end);
    this.#lastDirtyPage = -1;
    let latest = 0;
    for (let page = start >> PAGE_BITS; page * PAGE_LENGTH < end; page++) {
      latest = Math.max(latest, this.#editedAt[page]);
    }
    return latest;
  }

  /** @internal Spelled out, as bundlers keep any class with a key that is a variable. */
  get [Symbol.for('drift.state')](): StateProtocol<TrackedArray, Copy> {
    return PROTOCOL;
  }

  /** @internal */
  get liveValues(): Numbers {
    return this.#values;
  }

  /** @internal Brings the shelves up to date with the edits. */
  settle(): readonly Shelf[] {
    if (this.#dirtyPages.size === 0) return this.#shelves;
    const changed = new Map<number, Page[]>();
    let previous: Page | undefined;
    for (const index of this.#dirtyPages) {
      const shelf = index >> SHELF_BITS;
      const pages = changed.get(shelf) ?? [...this.#shelves[shelf].pages];
      changed.set(shelf, pages);
      const values = this.#values.subarray(index * PAGE_LENGTH, (index + 1) * PAGE_LENGTH);
      // Terrain has long runs of one value, which then share a page.
      if (!previous || !sameBytes(bytesOf(previous.values), bytesOf(values))) {
        previous = pageOf(values.slice());
        this.#copiedBytes += previous.byteLength;
      }
      pages[index % SHELF_LENGTH] = previous;
    }
    const shelves = [...this.#shelves];
    for (const [shelf, pages] of changed) shelves[shelf] = shelfOf(pages);
    this.#copiedBytes += 8 * (shelves.length + changed.size * SHELF_LENGTH);
    this.#shelves = shelves;
    this.#forgetEdits();
    return shelves;
  }

  /** @internal */
  copy(): Copy {
    const copy = { shelves: this.settle(), copiedBytes: this.#copiedBytes };
    this.#copiedBytes = 0;
    return copy;
  }

  /** @internal */
  putBack({ shelves }: Copy): void {
    const write = (index: number): void => {
      this.#values.set(shelves[index >> SHELF_BITS].pages[index % SHELF_LENGTH].values, index * PAGE_LENGTH);
      this.#editedAt[index] = ++this.#edits;
    };
    this.#dirtyPages.forEach(write);
    this.#shelves.forEach((shelf, at) => {
      if (shelf === shelves[at]) return;
      shelf.pages.forEach((page, index) => {
        if (page !== shelves[at].pages[index]) write(at * SHELF_LENGTH + index);
      });
    });
    this.#shelves = shelves;
    this.#forgetEdits();
  }

  /** @internal Takes over the values of a save, whatever their number. */
  become(values: Numbers): void {
    if (!TYPES.includes(Object(values).constructor) || !ArrayBuffer.isView(values)) {
      throw badArgument('TrackedArray', 'its values', 'a typed array', values);
    }
    checkWhole('TrackedArray', 'length', values.length, 0, MOST_VALUES);
    this.#hold(values);
    this.#touchRange(0, values.length);
  }

  /** Starts with shelves of zeros. */
  #hold(values: Numbers): void {
    const { length } = values;
    const type = values.constructor as NumberArrayType;
    this.#forgetEdits();
    this.#values = values;
    this.#editedAt = new Float64Array(Math.ceil(length / PAGE_LENGTH));
    const blank = pageOf(new type(Math.min(length, PAGE_LENGTH)));
    const pages = Array.from(this.#editedAt, (_, page) =>
      (page + 1) * PAGE_LENGTH <= length ? blank : pageOf(new type(length % PAGE_LENGTH)),
    );
    this.#shelves = Array.from({ length: Math.ceil(pages.length / SHELF_LENGTH) }, (_, shelf) =>
      shelfOf(pages.slice(shelf * SHELF_LENGTH, (shelf + 1) * SHELF_LENGTH)),
    );
  }

  #forgetEdits(): void {
    this.#dirtyPages.clear();
    this.#lastDirtyPage = -1;
  }

  #touch(page: number): void {
    this.#dirtyPages.add(page);
    this.#lastDirtyPage = page;
    this.#editedAt[page] = ++this.#edits;
  }

  #touchRange(start: number, end: number): void {
    for (let page = start >> PAGE_BITS; start < end && page * PAGE_LENGTH < end; page++) this.#touch(page);
  }

  #checkRange(caller: string, start: number, end: number): void {
    checkWhole(caller, 'start', start, 0, this.length);
    checkWhole(caller, 'end', end, start, this.length);
  }
}

function checkWhole(caller: string, name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw badArgument(caller, name, `a whole number from ${min} to ${max}`, value);
}

function pageOf(values: Numbers): Page {
  const digest = new Digest();
  const isFloat = values instanceof Float32Array || values instanceof Float64Array;
  // Whole numbers are hashed four bytes at a time. Fractions are not, as engines differ in the bits of NaN.
  digest.array(isFloat || values.byteLength % 4 > 0 ? values : new Int32Array(values.buffer));
  return {
    values,
    byteLength: BYTES_PER_BLOCK + values.byteLength,
    high: digest.high,
    low: digest.low,
    hasNaN: isFloat && values.includes(Number.NaN),
  };
}

function shelfOf(pages: readonly Page[]): Shelf {
  const digest = new Digest();
  for (const { high, low } of pages) digest.mix(high, low);
  return { pages, high: digest.high, low: digest.low, hasNaN: pages.some((page) => page.hasNaN) };
}

/** Beyond this many pages a description gives each one's hash, as a node for every value would be huge. */
const MOST_PAGES_SPELLED_OUT = 16;

function describePages(array: TrackedArray): object {
  const pages = array.settle().flatMap((shelf) => shelf.pages);
  if (pages.length <= MOST_PAGES_SPELLED_OUT) return array.slice();
  return Object.fromEntries(
    pages.map(({ values, high, low, hasNaN }, index) => {
      const start = index * PAGE_LENGTH;
      if (hasNaN) return [start + values.findIndex(Number.isNaN), Number.NaN];
      return [
        `${start} to ${start + values.length - 1}`,
        `#${(high >>> 0).toString(16)}${(low >>> 0).toString(16)}`,
      ];
    }),
  );
}

const CODEC: StateCodec<TrackedArray> = {
  name: 'drift.TrackedArray',
  create: () => new TrackedArray(Uint8Array, 0),
  write: (array) => array.liveValues,
  read: (array, values) => array.become(values as Numbers),
};
// The build gives this module a file of its own, which a bundler drops whole unless the class is used.
ownCodecs.push(CODEC as StateCodec);

const PROTOCOL: StateProtocol<TrackedArray, Copy> = {
  covers: [],
  codec: CODEC,
  save: (array) => array.copy(),
  restore: (array, copy) => array.putBack(copy),
  byteLength: (copy) => copy.copiedBytes,
  retained({ liveValues }, { shelves }, note) {
    note(liveValues, liveValues.byteLength);
    note(shelves, BYTES_PER_BLOCK + 8 * shelves.length);
    for (const shelf of shelves) {
      note(shelf, BYTES_PER_BLOCK + 8 * SHELF_LENGTH, shelf.pages);
    }
  },
  hash(array, hasher) {
    hasher.string(array.liveValues[Symbol.toStringTag]);
    for (const { high, low, hasNaN } of array.settle()) {
      hasher.number(high);
      hasher.number(low);
      if (hasNaN) hasher.number(Number.NaN);
    }
  },
  describe: describePages,
};
