/** The error for an argument that is not what `rule` asks, such as "Controls: keys must be an array". */
export function badArgument(rule: string, value: unknown): TypeError {
  return new TypeError(`${rule}, got ${show(value)}`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : Object.prototype.toString.call(value);
}

/** Throws unless `value` is an object of named fields, all of them among `known` if that is given. */
export function checkFields(what: string, value: unknown, known?: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Symbol.iterator in value || value instanceof Promise) {
    throw badArgument(`${what} must be a plain object`, value);
  }
  if (!known) return;
  for (const field in value) {
    if (!known.includes(field)) throw badArgument(`${what} takes only ${known.join(', ')}`, field);
  }
}
