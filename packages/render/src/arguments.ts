import type { Numbers } from './vectors.js';

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  const list = value as ArrayLike<unknown>;
  if (list.length <= 16)
    return `[${Array.from(list, (item) => (Array.isArray(item) ? '[…]' : String(item))).join(', ')}]`;
  return list.length ? `${list.length} values` : `an instance of ${value.constructor?.name ?? 'Object'}`;
}

/** `argument` reads `function: name`. */
export function reject(argument: string, expected: string, value: unknown): never {
  throw new TypeError(`${argument} must be ${expected}, got ${show(value)}`);
}

export function checkFinite(argument: string, value: number): void {
  if (!Number.isFinite(value)) reject(argument, 'a finite number', value);
}

export function checkPositive(argument: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) reject(argument, 'a positive number', value);
}

export function checkNotNegative(argument: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0)) reject(argument, 'a finite number, 0 or more', value);
}

export function checkRange(argument: string, value: number, min: number, max: number): void {
  if (!(typeof value === 'number' && value >= min && value <= max)) {
    reject(argument, `a number from ${min} to ${max}`, value);
  }
}

export function checkInteger(argument: string, value: number, min: number, max: number): void {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    reject(argument, `a whole number from ${min} to ${max}`, value);
  }
}

export function checkOneOf(argument: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) reject(argument, `one of ${choices.map(show).join(', ')}`, value);
}

export function checkNumbers(argument: string, value: Numbers, count: number): void {
  let isValid = value?.length === count;
  // One loop for each kind of list: where a loop has met both, V8 boxes every fraction that it reads.
  if (Array.isArray(value)) for (let i = 0; isValid && i < count; i++) isValid = Number.isFinite(value[i]);
  else for (let i = 0; isValid && i < count; i++) isValid = Number.isFinite(value[i]);
  if (!isValid) reject(argument, `${count} finite numbers`, value);
}

/** As `checkNumbers`, for what every frame checks: having met few kinds of array, it boxes nothing. */
export function checkPoint(argument: string, value: Numbers): void {
  const isValid =
    value?.length === 3 &&
    Number.isFinite(value[0]) &&
    Number.isFinite(value[1]) &&
    Number.isFinite(value[2]);
  if (!isValid) reject(argument, '3 finite numbers', value);
}

export function copyPoint(argument: string, value: Numbers, out: number[] | Float64Array): void {
  checkPoint(argument, value);
  for (let axis = 0; axis < 3; axis++) out[axis] = value[axis];
}

export function checkDirection(argument: string, value: Numbers): void {
  checkPoint(argument, value);
  if (!(value[0] || value[1] || value[2])) reject(argument, 'a direction with some length', value);
}

/** A fourth channel is allowed. */
export function checkColor(argument: string, value: Numbers): void {
  let isValid = typeof value === 'object' && (value?.length === 3 || value?.length === 4);
  // The slack lets through colours that arithmetic has left a hair out of range.
  for (let i = 0; isValid && i < value.length; i++) isValid = value[i] > -0.001 && value[i] < 1.001;
  if (!isValid) reject(argument, '[r, g, b], each from 0 to 1', value);
}

/** As `checkColor`, for a colour that may pass 1. */
export function checkBrightColor(argument: string, value: Numbers): void {
  let isValid = typeof value === 'object' && (value?.length === 3 || value?.length === 4);
  for (let i = 0; isValid && i < value.length; i++) isValid = value[i] > -0.001 && value[i] < Infinity;
  if (!isValid) reject(argument, '[r, g, b], each 0 or more', value);
}

/** Writes `options` over `defaults`. A misspelt option is an error, and an undefined one is left out. */
export function withDefaults<Full extends object>(
  caller: string,
  defaults: Full,
  options: Partial<Full> = {},
): Full {
  if (typeof options !== 'object' || !options) reject(`${caller}: options`, 'an object', options);
  for (const [name, value] of Object.entries(options)) {
    checkOneOf(`${caller}: an option's name`, name, Object.keys(defaults));
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    if (value !== undefined)
      Object.assign(defaults, { [name]: isList ? Array.from(value as Numbers) : value });
  }
  return defaults;
}
