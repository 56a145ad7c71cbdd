import { badArgument } from '../show-value.js';
import { isObject } from './kind.js';

/**
 * Lasting names for the classes, functions, symbols and constants that state may hold, since a minifier
 * changes their own. One that is listed twice is saved under its first name, and loads under either.
 */
export type Registry = Readonly<Record<string, object | symbol>>;

/** The name of each entry of a registry, and of each class's prototype. */
export type Names = ReadonlyMap<unknown, string>;

export function checkRegistry(caller: string, registry: Registry | undefined): void {
  if (registry === undefined) return;
  if (typeof registry !== 'object' || !registry || Symbol.iterator in registry) {
    throw badArgument(caller, 'registry', 'an object such as { Enemy, chase }', registry);
  }
  for (const [name, entry] of Object.entries(registry)) {
    if (!isObject(entry) && typeof entry !== 'symbol') {
      throw badArgument(caller, `registry.${name}`, 'a class, function, object or symbol', entry);
    }
  }
}

export function namesIn(caller: string, registry: Registry | undefined): Names | undefined {
  if (registry === undefined) return undefined;
  checkRegistry(caller, registry);
  const names = new Map<unknown, string>();
  for (const [name, entry] of Object.entries(registry).reverse()) {
    names.set(entry, name);
    if (typeof entry === 'function' && entry.prototype) names.set(entry.prototype, name);
  }
  return names;
}

/** Its own name, or else its class's. */
export function nameOf(value: object, names: Names): string | undefined {
  return names.get(value) ?? names.get(Object.getPrototypeOf(value));
}
