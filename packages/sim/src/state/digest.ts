import type { StateHasher } from './protocol.js';

/** Changes whenever the same state would hash differently. Recordings keep it. */
export const HASH_REVISION = 2;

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
  Floats,
  Integers,
}

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function floatBits(value: number): number {
  bits.setFloat32(0, value, true);
  return Number.isNaN(value) ? Tag.NaN : bits.getInt32(0, true);
}

/** A 64-bit running hash in 32-bit integer arithmetic. It finds accidents; it is no defence against cheats. */
export class Digest implements StateHasher {
  high = 0x243f6a88;
  low = 0x13198a2e;

  /**
   * Takes in two 32-bit words. Multiplying carries a change up, shifting carries it down, and adding
   * carries it across. Each can be undone, so a single changed value always changes the hash.
   */
  mix(first: number, second = 0): void {
    const high = Math.imul(this.high ^ first, 0x85ebca6b | 0);
    const low = Math.imul(this.low ^ second, 0x9e3779b1 | 0);
    const sum = ((high ^ (high >>> 15)) + low) | 0;
    this.high = sum;
    this.low = ((low ^ (low >>> 13)) + sum) | 0;
  }

  number(value: number): void {
    if (Number.isNaN(value)) this.mix(Tag.NaN);
    else {
      bits.setFloat64(0, value, true);
      this.mix(bits.getInt32(4, true), bits.getInt32(0, true));
    }
  }

  string(value: string): void {
    const { length } = value;
    this.mix(Tag.String, length);
    for (let index = 0; index < length; index += 2) {
      this.mix(value.charCodeAt(index), index + 1 < length ? value.charCodeAt(index + 1) : 0);
    }
  }

  array(values: ArrayLike<number | bigint>, start = 0, end = values.length): void {
    this.mix(Tag.Elements, end - start);
    // Told apart by name, as it may be from another realm: Int…, Uint…, Big… or Float….
    const type: string | undefined = (values as Float32Array)[Symbol.toStringTag];
    const numbers = values as ArrayLike<number>;
    if (type === 'Float32Array') {
      this.mix(Tag.Floats);
      for (let index = start; index < end; index += 2) {
        this.mix(floatBits(numbers[index]), index + 1 < end ? floatBits(numbers[index + 1]) : 0);
      }
    } else if (type?.[0] === 'I' || type?.[0] === 'U') {
      this.mix(Tag.Integers);
      for (let index = start; index < end; index += 2) {
        this.mix(numbers[index] | 0, index + 1 < end ? numbers[index + 1] | 0 : 0);
      }
    } else if (type?.[0] === 'B') {
      for (let index = start; index < end; index++) this.primitive(values[index]);
    } else {
      for (let index = start; index < end; index++) this.number(numbers[index]);
    }
  }

  primitive(value: unknown): void {
    if (typeof value === 'number') this.number(value);
    else if (typeof value === 'string') this.string(value);
    else if (typeof value === 'boolean') this.mix(value ? Tag.True : Tag.False);
    else if (value === undefined) this.mix(Tag.Undefined);
    else if (value === null) this.mix(Tag.Null);
    else {
      this.mix(typeof value === 'bigint' ? Tag.BigInt : Tag.Symbol);
      this.string(String(value));
    }
  }

  /** Ends the hash. Any eight of the sixteen hex digits make a good shorter one. */
  finish(): string {
    for (let round = 0; round < 3; round++) this.mix(0);
    return hexOf(this.high) + hexOf(this.low);
  }
}

const BYTES_IN_HEX = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) =>
  byte.toString(16).padStart(2, '0'),
);

/** `toString(16)` takes a slow path for numbers that may be fractions, which would outweigh a small hash. */
function hexOf(word: number): string {
  return (
    BYTES_IN_HEX[word >>> 24] +
    BYTES_IN_HEX[(word >>> 16) & 255] +
    BYTES_IN_HEX[(word >>> 8) & 255] +
    BYTES_IN_HEX[word & 255]
  );
}
