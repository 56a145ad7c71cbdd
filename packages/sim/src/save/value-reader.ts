import Pbf from 'pbf';
import type { Registry } from '../state/registry.js';
import { type Allowance, Cost } from './allowance.js';
import { MOST_DEPTH, RUN_BYTES, Special, Token, viewClass } from './format.js';
import { quote, SaveError } from './save-error.js';

export function streamOf(bytes: Uint8Array): Pbf {
  const input = new Pbf(bytes);
  // Its own view starts at the buffer's first byte, and reaches past a section's end.
  input.dataView = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return input;
}

/** A whole number up to `most`. Like every read here, it throws at the end of the stream. */
export function readCount(input: Pbf, most: number = Number.MAX_SAFE_INTEGER): number {
  const count = input.readVarint();
  if (count > most || input.pos > input.length) throw new Error('a number in it is out of range');
  return count;
}

/** How many things follow, each of a byte or more. */
export function readLength(input: Pbf): number {
  return readCount(input, input.length - input.pos);
}

export function readBlock(input: Pbf): Uint8Array {
  const length = readLength(input);
  input.pos += length;
  if (input.pos > input.length) throw new Error('it ends too soon');
  return input.buf.subarray(input.pos - length, input.pos);
}

export function readBytesInto(input: Pbf, bytes: Uint8Array): void {
  for (let start = 0; start < bytes.length; start += RUN_BYTES) {
    const end = Math.min(start + RUN_BYTES, bytes.length);
    const repeated = readCount(input, 256);
    if (repeated > 0) bytes.fill(repeated - 1, start, end);
    else {
      const run = readBlock(input);
      if (run.length !== end - start) throw new Error('a run of bytes has the wrong length');
      bytes.set(run, start);
    }
  }
}

/** An assignment could run an inherited setter, such as `__proto__`. */
export function defineField(target: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
}

/** Reads what a `ValueWriter` wrote. */
export class ValueReader {
  readonly #strings: string[] = [];

  /** Reads the table of strings from `input`. */
  constructor(
    input: Pbf,
    private readonly registry: Registry,
    private readonly allowance: Allowance,
    private readonly objectAt: (number: number) => object,
  ) {
    for (let left = readLength(input); left > 0; left--) {
      const doubled = readCount(input, 2 * input.length);
      const length = Math.floor(doubled / 2);
      allowance.spend(Cost.Value + 2 * length);
      this.#strings.push(doubled % 2 === 0 ? readText(input, length) : readCodeUnits(input, length));
    }
  }

  stringAt(number: number): string {
    const text = this.#strings[number];
    if (text === undefined) throw new Error('it refers to text that it does not hold');
    return text;
  }

  string(input: Pbf): string {
    return this.stringAt(readCount(input));
  }

  value(input: Pbf): unknown {
    return this.#valueOf(input, readCount(input));
  }

  tree(input: Pbf, depth = 0): unknown {
    const token = readCount(input);
    const type = token % 8;
    if (type < Token.List) return this.#valueOf(input, token);
    if (depth > MOST_DEPTH) throw new Error('its data is nested too deeply');
    const payload = (token - type) / 8;
    this.allowance.spend(Cost.Object);
    if (type === Token.Numbers) {
      const length = readCount(input);
      this.allowance.spend(length);
      const bytes = new Uint8Array(length);
      readBytesInto(input, bytes);
      return new (viewClass(payload))(bytes.buffer);
    }
    if (type === Token.List) {
      const list: unknown[] = [];
      while (list.length < payload) list.push(this.tree(input, depth + 1));
      return list;
    }
    const record: Record<string, unknown> = {};
    for (let index = 0; index < payload; index++) {
      const key = this.string(input);
      if (key === '__proto__') defineField(record, key, this.tree(input, depth + 1));
      else record[key] = this.tree(input, depth + 1);
    }
    return record;
  }

  #valueOf(input: Pbf, token: number): unknown {
    this.allowance.spend(Cost.Value);
    if (token > 0x7fffffff) throw new Error('a value in it is out of range');
    const payload = token >> 3;
    switch (token & 7) {
      case Token.Special:
        return this.#special(input, payload);
      case Token.Positive:
        return payload;
      case Token.Negative:
        return -payload;
      case Token.String:
        return this.stringAt(payload);
      case Token.Object:
        return this.objectAt(payload);
      default:
        throw new Error('a value in it is of no known type');
    }
  }

  #special(input: Pbf, special: Special): unknown {
    switch (special) {
      case Special.Undefined:
        return undefined;
      case Special.Null:
        return null;
      case Special.False:
        return false;
      case Special.True:
        return true;
      case Special.Float:
        return input.readFloat();
      case Special.Double:
        return input.readDouble();
    }
    const text = this.string(input);
    this.allowance.spend(text.length);
    if (special === Special.BigInt)
      return text[0] === '-' ? -BigInt(`0x${text.slice(1)}`) : BigInt(`0x${text}`);
    if (special === Special.SharedSymbol) return Symbol.for(text);
    if (special !== Special.RegisteredSymbol) throw new Error('a value in it is of no known type');
    const symbol = this.registry[text];
    if (typeof symbol === 'symbol') return symbol;
    throw new SaveError(
      'incompatible',
      `This save holds the symbol ${quote(text)}, which the game's registry lacks.`,
    );
  }
}

function readText(input: Pbf, length: number): string {
  const start = input.pos;
  if (readBlock(input).length > 3 * length) throw new Error('some text has the wrong length');
  input.pos = start;
  return input.readString();
}

function readCodeUnits(input: Pbf, length: number): string {
  let text = '';
  for (let start = 0; start < length; start += RUN_BYTES) {
    const count = Math.min(RUN_BYTES, length - start);
    text += String.fromCharCode(...Array.from({ length: count }, () => readCount(input, 0xffff)));
  }
  return text;
}
