/** A value as an error message or a diff shows it. Objects are named, never entered. */
export function showValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (value instanceof Promise) return 'a Promise';
  if (typeof value === 'object' && value) return 'an object';
  return Object.is(value, -0) ? '-0' : String(value);
}

/** The error for a bad argument: `drive: tickRate must be a positive number, got 0`. */
export function badArgument(caller: string, name: string, expected: string, value: unknown): Error {
  const Kind = typeof value === 'number' ? RangeError : TypeError;
  return new Kind(`${caller}: ${name} must be ${expected}, got ${showValue(value)}`);
}
