import Pbf from 'pbf';
import { bytesOf, sameBytes } from '../state/bytes.js';
import { isObject } from '../state/kind.js';
import type { Fields } from '../state/layout.js';
import { protocolOf } from '../state/protocol.js';
import type { Names } from '../state/registry.js';
import { type Allowance, Cost } from './allowance.js';
import { MOST_DEPTH, RUN_BYTES, Special, Token, viewTypeOf } from './format.js';
import { writeBlock } from './scratch.js';

/** Whole numbers below this are varints. */
const SMALL = 1 << 25;

/** Something in the state that a save cannot hold. Whoever catches it knows the path. */
export class Unsaveable extends Error {}

/** Writes values to streams that share one table of strings. */
export class ValueWriter {
  readonly #strings = new Map<string, number>();
  readonly #lastKeys: string[] = [];
  readonly #lastKeyNumbers: number[] = [];

  constructor(
    private readonly names: Names,
    private readonly allowance: Allowance,
    private readonly numberOf: (value: object) => number,
  ) {}

  stringNumber(text: string): number {
    let number = this.#strings.get(text);
    if (number === undefined) {
      number = this.#strings.size;
      this.#strings.set(text, number);
      this.allowance.spend(Cost.Value + 2 * text.length);
    }
    return number;
  }

  /** Each is its length, doubled, then its UTF-8; or 1 more and its code units, where UTF-8 would lose some. */
  stringTable(): Uint8Array {
    const out = new Pbf();
    out.writeVarint(this.#strings.size);
    for (const text of this.#strings.keys()) {
      const isPlain = !/^\ufeff|\p{Surrogate}/u.test(text);
      out.writeVarint(2 * text.length + (isPlain ? 0 : 1));
      if (isPlain) out.writeString(text);
      else for (let at = 0; at < text.length; at++) out.writeVarint(text.charCodeAt(at));
    }
    return out.finish();
  }

  value(out: Pbf, value: unknown): void {
    this.allowance.spend(Cost.Value);
    if (typeof value === 'number') writeNumber(out, value);
    else if (isObject(value)) out.writeVarint(8 * this.numberOf(value) + Token.Object);
    else if (typeof value === 'string') out.writeVarint(8 * this.stringNumber(value) + Token.String);
    else if (typeof value === 'boolean') out.writeVarint(8 * (value ? Special.True : Special.False));
    else if (value === undefined) out.writeVarint(8 * Special.Undefined);
    else if (value === null) out.writeVarint(8 * Special.Null);
    else if (typeof value === 'bigint') this.#spelled(out, Special.BigInt, value.toString(16));
    else this.#symbol(out, value as symbol);
  }

  /** A codec's data. */
  tree(out: Pbf, value: unknown, depth = 0): void {
    if (!isObject(value) || protocolOf(value)) {
      this.value(out, value);
      return;
    }
    if (depth > MOST_DEPTH) throw new Unsaveable(`has a codec whose data is over ${MOST_DEPTH} levels deep`);
    this.allowance.spend(Cost.Object);
    if (ArrayBuffer.isView(value)) {
      out.writeVarint(8 * viewTypeOf(value) + Token.Numbers);
      out.writeVarint(value.byteLength);
      this.allowance.spend(value.byteLength);
      writeBytes(out, bytesOf(value));
    } else if (Array.isArray(value)) {
      out.writeVarint(8 * value.length + Token.List);
      for (const item of value) this.tree(out, item, depth + 1);
    } else if (Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null) {
      this.#record(out, value as Fields, depth);
    } else throw new Unsaveable('has a codec whose data is not plain');
  }

  #record(out: Pbf, record: Fields, depth: number): void {
    const keys = Object.keys(record);
    const values = Object.values(record);
    out.writeVarint(8 * keys.length + Token.Record);
    for (let index = 0; index < keys.length; index++) {
      // Records come in runs with the same keys, such as those of a thousand bodies.
      if (keys[index] !== this.#lastKeys[index]) {
        this.#lastKeys[index] = keys[index];
        this.#lastKeyNumbers[index] = this.stringNumber(keys[index]);
      }
      out.writeVarint(this.#lastKeyNumbers[index]);
      this.tree(out, values[index], depth + 1);
    }
  }

  #symbol(out: Pbf, symbol: symbol): void {
    const key = Symbol.keyFor(symbol);
    const name = key ?? this.names.get(symbol);
    if (name === undefined) {
      throw new Unsaveable(
        `holds ${String(symbol)}, which is not in the registry. Add it, or use Symbol.for`,
      );
    }
    this.#spelled(out, key === undefined ? Special.RegisteredSymbol : Special.SharedSymbol, name);
  }

  #spelled(out: Pbf, special: Special, text: string): void {
    out.writeVarint(8 * special);
    out.writeVarint(this.stringNumber(text));
    this.allowance.spend(text.length);
  }
}

function writeNumber(out: Pbf, value: number): void {
  if ((value | 0) === value && value < SMALL && value > -SMALL && !Object.is(value, -0)) {
    out.writeVarint(value < 0 ? Token.Negative - 8 * value : Token.Positive + 8 * value);
  } else if (Number.isNaN(value)) {
    // Engines differ in the bits of NaN, and a save of one state should be the same bytes in all.
    out.writeVarint(8 * Special.Float);
    out.writeFixed32(0x7fc00000);
  } else if (Math.fround(value) === value) {
    out.writeVarint(8 * Special.Float);
    out.writeFloat(value);
  } else {
    out.writeVarint(8 * Special.Double);
    out.writeDouble(value);
  }
}

/** Each run is 0 and its bytes, or 1 more than the one value that it repeats. */
export function writeBytes(out: Pbf, bytes: Uint8Array): void {
  for (let start = 0; start < bytes.length; start += RUN_BYTES) {
    const run = bytes.subarray(start, start + RUN_BYTES);
    if (isUniform(run)) out.writeVarint(run[0] + 1);
    else {
      out.writeVarint(0);
      writeBlock(out, run);
    }
  }
}

function isUniform(run: Uint8Array): boolean {
  for (let at = 1; at < 8 && at < run.length; at++) if (run[at] !== run[0]) return false;
  return run.length <= 8 || sameBytes(run.subarray(4), run.subarray(0, -4));
}
