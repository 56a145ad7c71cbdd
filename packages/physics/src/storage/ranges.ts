import { checkRange } from './checks.js';

/** The default and the bounds of a numeric option. */
export type Range = readonly [fallback: number, least: number, most: number];

/** Checks numeric options. One that is left out keeps its `current` value, or else takes its default. */
export function readRanges<Name extends string>(
  caller: string,
  options: Partial<Record<NoInfer<Name>, number>>,
  ranges: Record<Name, Range>,
  current: Partial<Record<NoInfer<Name>, number>> = {},
): Record<Name, number> {
  const values = {} as Record<Name, number>;
  for (const name in ranges) {
    const [fallback, least, most] = ranges[name];
    const value = options[name] === undefined ? (current[name] ?? fallback) : options[name];
    values[name] = checkRange(caller, name, value, least, most);
  }
  return values;
}
