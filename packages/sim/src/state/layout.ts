import { isTypedArray } from './bytes.js';
import { isObject, Kind, kindOf } from './kind.js';
import { STATE, type StateProtocol } from './protocol.js';

export type Key = string | symbol;
export type Fields = Record<Key, unknown>;

/** Which properties of an object are state. Objects with the same keys mostly share one. */
export interface Layout {
  /** The own enumerable data properties, in the object's order. Empty if `dense`. */
  readonly keys: readonly Key[];
  /** An array with an element at every index and no other data property. */
  readonly dense: boolean;
  /** No symbols or accessors, so `for…in` meets exactly `keys`. */
  readonly simple: boolean;
  /** Own enumerable accessors. They are no state, but a lazy one replaces itself, and must come back. */
  readonly accessors: readonly [Key, PropertyDescriptor][];
  /** What the object inherits from. A restore puts it back, unless it is `dense` or has no fields to walk. */
  readonly prototype: object | null | undefined;
  /** Filled in by the first hash: the order to hash the values in, and a digest of the keys. */
  sorted: { readonly order: readonly number[]; readonly high: number; readonly low: number } | undefined;
}

function keyless(dense: boolean): Layout {
  return { keys: [], dense, simple: false, accessors: [], prototype: undefined, sorted: undefined };
}

/** A dense array with no symbols or accessors. */
export const DENSE: Layout = /* @__PURE__ */ keyless(true);
/** An object that has not been examined. */
export const UNKNOWN: Layout = /* @__PURE__ */ keyless(false);
/** A typed array of a built-in class, or a packed object whose protocol covers every field. */
export const BARE: Layout = /* @__PURE__ */ keyless(false);

const RECENT_LAYOUTS = 16;
const MOST_KEYS_TO_SHARE = 64;
const recent: Layout[] = [];
/** A restore can turn their properties back into accessors, so their keys alone prove nothing. */
const hadAccessors = /* @__PURE__ */ new WeakSet<object>();

/** Finds an object's layout from its property descriptors, which calls no accessor but is slow. */
export function examine(value: object, protocol?: StateProtocol): Layout {
  if (protocol) return examinePacked(value, protocol);
  const prototype: object | null = Object.getPrototypeOf(value);
  // Listing a typed array's keys spells out every index, so only subclasses are asked for named fields.
  const typed = isTypedArray(value);
  if (typed && Object.hasOwn(Object.getPrototypeOf(prototype), 'subarray')) return BARE;

  const symbols = Object.getOwnPropertySymbols(value);
  const candidates: Key[] = Object.keys(value).slice(typed ? value.length : 0);
  const accessors: [Key, PropertyDescriptor][] = [];
  const keys = (symbols.length > 0 ? candidates.concat(symbols) : candidates).filter((key) => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    if (!property?.enumerable) return false;
    if (!('value' in property)) accessors.push([key, property]);
    return 'value' in property;
  });
  if (accessors.length > 0) hadAccessors.add(value);
  const simple = !typed && symbols.length === 0 && !hadAccessors.has(value);

  if (Array.isArray(value)) {
    // Indices are listed first and in order, so the last key tells whether they are all there is.
    const last = value.length - 1;
    const dense = keys.length === value.length && (last < 0 || keys[last] === `${last}`);
    return dense && simple
      ? DENSE
      : { keys: dense ? [] : keys, dense, simple: false, accessors, prototype, sorted: undefined };
  }
  const shared = simple && keys.length <= MOST_KEYS_TO_SHARE;
  let layout = shared && recent.find((known) => known.prototype === prototype && sameKeys(known.keys, keys));
  if (!layout) {
    layout = { keys, dense: false, simple, accessors, prototype, sorted: undefined };
    if (shared && recent.unshift(layout) > RECENT_LAYOUTS) recent.pop();
  }
  return layout;
}

function examinePacked(value: object, { covers }: StateProtocol): Layout {
  const keys = Reflect.ownKeys(value).filter((key) => {
    if (key === STATE || covers?.includes(key as string)) return false;
    const property = Object.getOwnPropertyDescriptor(value, key);
    if (!property?.enumerable || !('value' in property)) return false;
    if (covers || !isObject(property.value)) return true;
    const kind = kindOf(property.value);
    return (kind !== Kind.Bytes && kind !== Kind.Opaque) || inheritsProtocol(value);
  });
  return keys.length === 0 ? BARE : { ...BARE, keys, sorted: undefined };
}

/** Whether a packed object is of a subclass, whose fields the protocol's author cannot have known. */
export function inheritsProtocol(value: object): boolean {
  return !Object.hasOwn(value, STATE) && !Object.hasOwn(Object.getPrototypeOf(value), STATE);
}

export function sameKeys(a: readonly Key[], b: readonly Key[]): boolean {
  return a.length === b.length && a.every((key, index) => key === b[index]);
}

export function hasNoSymbols(value: object): boolean {
  return Object.getOwnPropertySymbols(value).length === 0;
}

/** Whether an array that was dense still is. */
export function isStillDense(array: readonly unknown[]): boolean {
  const { length } = array;
  // `Object.keys` makes a string of each index, which only a short array can afford.
  const count = length < 64 ? Object.keys(array).length : Object.values(array).length;
  if (count !== length || !hasNoSymbols(array)) return false;
  for (let index = 0; index < length; index++) {
    if (array[index] === undefined && !(index in array)) return false;
  }
  return true;
}

/** Orders keys the same way whatever order they were added in. */
export function compareKeys(a: Key, b: Key): number {
  const first = String(a);
  const second = String(b);
  return first < second ? -1 : first > second ? 1 : 0;
}
