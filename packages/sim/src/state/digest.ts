import type { StateHasher } from './protocol.js';

/** Changes whenever the same state would hash differently. Recordings keep it. */
export const HASH_REVISION = 1;

/** A number's first word is never one of these, since they spell NaNs; so types cannot be confused. */
export const enum Tag {
  NaN = 0x7ff80000,
  Undefined,
  Null,
  False,
  True,
  String,
  BigInt,
  Symbol,
  Function,
  Reference,
  Leaf,
  Elements,
}

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** A 64-bit running hash in 32-bit integer arithmetic. It finds accidents; it is no defence against cheats. */
export class Digest implements StateHasher {
  high = 0x243f6a88;
  low = 0x13198a2e;

  /** Each lane multiplies to carry changes up and shifts to carry them down, by its own amounts. */
  word(word: number): void {
    const high = Math.imul(this.high ^ word, 0x85ebca6b);
    const low = Math.imul(this.low + word, 0x9e3779b1);
    this.high = high ^ (high >>> 15);
    this.low = low ^ (low >>> 13);
  }

  number(value: number): void {
    if (Number.isNaN(value)) this.word(Tag.NaN);
    else {
      bits.setFloat64(0, value, true);
      this.word(bits.getInt32(4, true));
      this.word(bits.getInt32(0, true));
    }
  }

  string(value: string): void {
    this.word(Tag.String);
    this.word(value.length);
    for (let index = 0; index < value.length; index++) this.word(value.charCodeAt(index));
  }

  array(values: ArrayLike<number | bigint>, start = 0, end = values.length): void {
    this.word(Tag.Elements);
    this.word(end - start);
    const type = (values as Float32Array)[Symbol.toStringTag];
    const numbers = values as ArrayLike<number>;
    if (type === 'Float32Array') {
      for (let index = start; index < end; index++) {
        const value = numbers[index];
        bits.setFloat32(0, value, true);
        this.word(Number.isNaN(value) ? Tag.NaN : bits.getInt32(0, true));
      }
    } else if (/^(Int|Uint)/.test(type)) {
      for (let index = start; index < end; index++) this.word(numbers[index] | 0);
    } else {
      for (let index = start; index < end; index++) this.primitive(values[index]);
    }
  }

  primitive(value: unknown): void {
    if (typeof value === 'number') this.number(value);
    else if (typeof value === 'string') this.string(value);
    else if (typeof value === 'boolean') this.word(value ? Tag.True : Tag.False);
    else if (value === undefined) this.word(Tag.Undefined);
    else if (value === null) this.word(Tag.Null);
    else {
      this.word(typeof value === 'bigint' ? Tag.BigInt : Tag.Symbol);
      this.string(String(value));
    }
  }

  /** Ends the hash. Any eight of the sixteen hex digits make a good shorter one. */
  finish(): string {
    for (let round = 0; round < 3; round++) this.word(0);
    const hex = (lane: number): string => (lane >>> 0).toString(16).padStart(8, '0');
    return hex(this.high) + hex(this.low);
  }
}
