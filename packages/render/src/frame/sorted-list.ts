import { grown } from './grown.js';

/** Whole numbers, each with a key to order it by. Unlike the built-in sort, its radix sort allocates nothing. */
export class SortedList {
  count = 0;
  /** In the order that they were added. */
  values = new Int32Array(0);
  keys = new Float32Array(0);
  #keyBits = new Int32Array(0);
  #order = new Int32Array(0);
  #spare = new Int32Array(0);
  readonly #starts = new Int32Array(256);

  /** Returns the item's index, at which the caller then writes its key. */
  add(value: number): number {
    if (this.count === this.values.length) {
      const length = 2 * this.count || 64;
      this.values = grown(this.values, length);
      this.#keyBits = grown(this.#keyBits, length);
      this.keys = new Float32Array(this.#keyBits.buffer);
      this.#order = new Int32Array(length);
      this.#spare = new Int32Array(length);
    }
    this.values[this.count] = value;
    return this.count++;
  }

  /** The items' indices, smallest key first, by the top `bytes` bytes of the keys. Ties keep their order. */
  sort(bytes: number): Int32Array {
    const { count } = this;
    const bits = this.#keyBits;
    const starts = this.#starts;
    let from = this.#order;
    let to = this.#spare;
    for (let item = 0; item < count; item++) {
      from[item] = item;
      // Makes the bits of a float, of either sign, count up as it does.
      bits[item] ^= (bits[item] >> 31) | (1 << 31);
    }
    for (let shift = 32 - 8 * bytes; shift < 32; shift += 8) {
      starts.fill(0);
      for (let item = 0; item < count; item++) starts[(bits[item] >> shift) & 255]++;
      for (let byte = 0, total = 0; byte < 256; byte++) {
        const size = starts[byte];
        starts[byte] = total;
        total += size;
      }
      for (let i = 0; i < count; i++) to[starts[(bits[from[i]] >> shift) & 255]++] = from[i];
      const sorted = to;
      to = from;
      from = sorted;
    }
    return from;
  }
}
