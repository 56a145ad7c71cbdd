import { refuse } from './checks.js';

// Checks of what a save holds.

export const LOADING = 'loading physics';
/** No number in a save is larger: it is far past all that a game can reach, and its square fits a float32. */
export const MAX_SAVED = 1e18;

export function asRecord(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null) refuse(LOADING, name, 'an object', value);
  return value as Record<string, unknown>;
}

export function asList(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(LOADING, name, 'a list', value);
}

export function asInstance<Instance>(
  name: string,
  value: unknown,
  Class: abstract new (...parameters: never[]) => Instance,
): Instance {
  return value instanceof Class ? value : refuse(LOADING, name, 'of another class', value);
}

export function asWhole(name: string, value: unknown, least = 0, most = 1e15): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most)
    return Math.floor(value as number);
  return refuse(LOADING, name, `a whole number from ${least} to ${most}`, value);
}

/** `length` may be left open. */
export function asNumbers(
  name: string,
  value: unknown,
  length?: number,
  least = -MAX_SAVED,
  most = MAX_SAVED,
): Float64Array {
  const numbers = asInstance(name, value, Float64Array);
  insist(numbers.length === (length ?? numbers.length), `${name} has the wrong length`);
  for (let i = 0; i < numbers.length; i++) {
    if (!(numbers[i] >= least && numbers[i] <= most)) refuse(LOADING, name, 'in range', numbers[i]);
  }
  return numbers;
}

export function insistOnRotation(name: string, numbers: Float64Array, at: number): void {
  let squared = 0;
  for (let i = at; i < at + 4; i++) squared += numbers[i] * numbers[i];
  if (!(Math.abs(squared - 1) < 1e-5))
    refuse(LOADING, name, 'a unit quaternion', numbers.subarray(at, at + 4));
}

export function insist(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(`${LOADING}: ${fault}`);
}
