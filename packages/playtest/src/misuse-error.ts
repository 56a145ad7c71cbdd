import { inspect } from 'node:util';
import { refuseNearMisses } from '@tools/options';

/** A bad argument, module or file, as opposed to a finding about the game. The command exits with 2. */
export class MisuseError extends Error {
  /** Always `'MisuseError'`, which also holds for one that crossed from a worker thread. */
  override readonly name = 'MisuseError';
}

export function badArgument(caller: string, name: string, expected: string, value: unknown): MisuseError {
  const shown = inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY, maxStringLength: 80 });
  return new MisuseError(`${caller}: ${name} must be ${expected}, got ${shown}`);
}

/** Refuses a near miss of an option's name. */
export function checkNames(caller: string, options: object, names: readonly string[]): void {
  try {
    refuseNearMisses(caller, options, names);
  } catch (error) {
    throw new MisuseError((error as Error).message);
  }
}

/** Whether `typed` is `name`, or looks like a slip for it. */
export function isNearMiss(typed: string, name: string): boolean {
  try {
    refuseNearMisses('', { [typed]: true }, [name]);
    return typed === name;
  } catch {
    return true;
  }
}

/** Checks the numeric options that are given. */
export function checkNumbers(
  caller: string,
  rules: Record<string, [value: number | undefined, rule: 'positive' | 'whole' | 'count']>,
): void {
  for (const [name, [value, rule]] of Object.entries(rules)) {
    if (value === undefined) continue;
    const isNumber = rule === 'positive' ? Number.isFinite(value) : Number.isSafeInteger(value);
    if (isNumber && (rule === 'whole' || value > 0)) continue;
    const expected = {
      positive: 'a positive number',
      whole: 'a whole number',
      count: 'a whole number above 0',
    };
    throw badArgument(caller, name, expected[rule], value);
  }
}
