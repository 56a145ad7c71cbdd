import { TABLE_COUNT } from './memory-layout.js';

/** What a table needs of the record that lists it. @inner */
export interface TableRecord {
  readonly words: Int32Array;
  /** False while one of its tables is outside the kernel's memory. */
  isWhole: boolean;
}

/**
 * A growing array that may move into the kernel's memory and out again. Its views are replaced when it grows, and
 * may be by any call into the kernel: read them afresh after either.
 */
export class Table {
  words: Int32Array = new Int32Array(0);
  floats: Float32Array = new Float32Array(this.words.buffer);
  doubles: Float64Array = new Float64Array(this.words.buffer);
  /** In the kernel's memory, or 0 while it is outside. */
  address = 0;
  readonly entry: number;
  readonly #record: TableRecord;

  /** Without a record, it stays outside. `entry` is in words. */
  constructor(record: TableRecord = { words: new Int32Array(TABLE_COUNT + 1), isWhole: false }, entry = 0) {
    this.#record = record;
    this.entry = entry;
  }

  /** How many rows are in use, if it is a list. */
  get count(): number {
    return this.#record.words[this.entry + TABLE_COUNT];
  }
  set count(count: number) {
    this.#record.words[this.entry + TABLE_COUNT] = count;
  }

  /** Makes room for so many words. New ones are 0. */
  reserve(wordCount: number): void {
    if (wordCount > this.words.length) this.moveOut(4 * Math.ceil(wordCount / 2));
  }

  /** Appends to a list of integers. */
  push(value: number): void {
    const { count } = this;
    this.reserve(count + 1);
    this.words[count] = value;
    this.count = count + 1;
  }

  moveOut(wordCount = this.words.length): void {
    const words = new Int32Array(wordCount);
    words.set(this.words);
    this.view(words.buffer, 0, wordCount);
    this.#record.isWhole = false;
  }

  view(buffer: ArrayBufferLike, address: number, wordCount: number): void {
    this.address = address;
    this.words = new Int32Array(buffer, address, wordCount);
    this.floats = new Float32Array(buffer, address, wordCount);
    this.doubles = new Float64Array(buffer, address, wordCount >> 1);
  }
}
