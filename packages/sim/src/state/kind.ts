import { protocolOf } from './protocol.js';

/** How an object holds its state. Hashes include these numbers. */
export const enum Kind {
  Object,
  Array,
  Map,
  Set,
  Date,
  RegExp,
  /** A typed array, a `DataView` or a buffer. */
  Bytes,
  /** Saves itself through the state protocol. */
  Packed,
  /** Kept by identity and never entered: a function, or an object whose protocol saves nothing. */
  Leaf,
  /** Holds state that no script can read, as a `WeakMap`, a promise or a host object does. */
  Opaque,
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

/** The built-in type behind an object, through subclasses and across realms. It calls no getter. */
export function builtInName(value: object): string {
  // Built-in and host prototypes carry a read-only tag. A class's own tag is a getter or a writable field.
  for (let holder: object | null = value; holder; holder = Object.getPrototypeOf(holder)) {
    const tag = Object.getOwnPropertyDescriptor(holder, Symbol.toStringTag);
    if (tag?.writable === false) return String(tag.value);
  }
  return Symbol.toStringTag in value ? 'Object' : Object.prototype.toString.call(value).slice(8, -1);
}

export function kindOf(value: object): Kind {
  const protocol = protocolOf(value);
  if (protocol?.save) return Kind.Packed;
  return protocol ? Kind.Leaf : plainKindOf(value);
}

/** The kind that an object would be with no protocol. */
export function plainKindOf(value: object): Kind {
  if (typeof value === 'function') return Kind.Leaf;
  if (Array.isArray(value)) return Kind.Array;
  if (Object.getPrototypeOf(value) === Object.prototype && !(Symbol.toStringTag in value)) return Kind.Object;
  if (ArrayBuffer.isView(value)) return Kind.Bytes;
  switch (builtInName(value)) {
    case 'Object':
    case 'Error':
      return Kind.Object;
    case 'Map':
      return Kind.Map;
    case 'Set':
      return Kind.Set;
    case 'Date':
      return Kind.Date;
    case 'RegExp':
      return Kind.RegExp;
    case 'ArrayBuffer':
    case 'SharedArrayBuffer':
      return Kind.Bytes;
    default:
      return Kind.Opaque;
  }
}
