import { normalise } from './rotation.js';

// Each check names the caller and the argument, and throws before anything has changed.

/** The farthest from the origin that a body may be put, in metres. */
export const MAX_COORDINATE = 1e9;
/** The largest force, impulse, mass or other quantity that the float32 solver takes. */
export const MAX_MAGNITUDE = 1e12;

/** Throws the error for an argument that is not what it `must` be. */
export function refuse(caller: string, name: string, must: string, value: unknown): never {
  const Kind = typeof value === 'number' ? RangeError : TypeError;
  throw new Kind(`${caller}: ${name} must be ${must}, got ${show(value)}`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = value as unknown as ArrayLike<unknown>;
    return items.length > 8 ? `${items.length} items` : `[${Array.from(items, String).join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkRange(
  caller: string,
  name: string,
  value: unknown,
  least: number,
  most: number,
): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  return refuse(caller, name, `a number from ${brief(least)} to ${brief(most)}`, value);
}

function brief(limit: number): string {
  return Number.isInteger(limit) && Math.abs(limit) >= 1e5 ? limit.toExponential() : String(limit);
}

export function checkBoolean(caller: string, name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(caller, name, 'true or false', value);
}

/** Returns a 32-bit set as a signed integer. */
export function checkBits(caller: string, name: string, value: unknown): number {
  const isBits = typeof value === 'number' && (value === (value | 0) || value === value >>> 0);
  return isBits ? value | 0 : refuse(caller, name, 'a set of 32 bits, such as 1 << 3', value);
}

/** Refuses what is not an object, and any option outside `known`, which would otherwise be a silent typo. */
export function checkOptions(caller: string, name: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    refuse(caller, name, 'an object', options);
  }
  for (const key in options) {
    if (!known.includes(key)) refuse(caller, `each key of ${name}`, `one of ${known.join(', ')}`, key);
  }
}

/** Checks that `value` is `length` numbers within ±`limit`, and copies them to `out`. */
export function readNumbers(
  caller: string,
  name: string,
  value: ArrayLike<number>,
  length: number,
  limit: number,
  out: Float64Array,
): Float64Array {
  let isValid = typeof value === 'object' && value !== null && value.length === length;
  for (let i = 0; isValid && i < length; i++) {
    isValid = typeof value[i] === 'number' && Math.abs(value[i]) <= limit;
  }
  if (!isValid) refuse(caller, name, `${length} numbers within ±${brief(limit)}`, value);
  for (let i = 0; i < length; i++) out[i] = value[i];
  return out;
}

/** Checks a quaternion of any length but 0, and copies it to `out` at length 1. */
export function readRotation(caller: string, value: ArrayLike<number>, out: Float64Array): Float64Array {
  readNumbers(caller, 'rotation', value, 4, MAX_MAGNITUDE, out);
  if (out[0] * out[0] + out[1] * out[1] + out[2] * out[2] + out[3] * out[3] < 1e-12) {
    refuse(caller, 'rotation', 'a quaternion [x, y, z, w] whose length is not 0', value);
  }
  normalise(out, 0);
  return out;
}

/**
 * Checks three numbers within ±`limit`, or one vector in place of `x`, and copies them to `out`. Small, so that engines
 * inline it and box nothing.
 */
export function readTriple(
  caller: string,
  x: number | ArrayLike<number>,
  y: unknown,
  z: unknown,
  limit: number,
  out: Float64Array,
): Float64Array {
  if (typeof x === 'object') return readNumbers(caller, 'the vector', x, 3, limit, out);
  if (!(isWithin(x, limit) && isWithin(y, limit) && isWithin(z, limit)))
    refuseTriple(caller, [x, y, z], limit);
  out[0] = x;
  out[1] = y as number;
  out[2] = z as number;
  return out;
}

function isWithin(value: unknown, limit: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= limit;
}

function refuseTriple(caller: string, values: readonly unknown[], limit: number): void {
  for (let i = 0; i < 3; i++) checkRange(caller, 'xyz'[i], values[i], -limit, limit);
}
