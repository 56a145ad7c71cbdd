// The numbers of save format 1. Files hold them, so none may change. A graph is five runs of varints:
//
//   strings   count, then each string
//   places    count, then each place: its parent's number or 0, and a segment. Last come any marks, each the
//             number of a list's element, and −1 minus its mark
//   data      what codecs wrote, as trees
//   objects   count, then each object: its form and flags, its place or 0, and what is needed to make it
//   contents  the roots, then each object's keys and values

/** A value is one varint, `8 × payload + Token`. */
export const enum Token {
  /** The payload is a {@link Special}. */
  Special,
  Positive,
  Negative,
  String,
  Object,
  /** In a codec's data: an array or a plain object of that many entries, or a typed array of that type. */
  List,
  Record,
  Numbers,
}

export const enum Special {
  Undefined,
  Null,
  False,
  True,
  /** These are followed by their bytes, or by the number of a string. */
  Float,
  Double,
  BigInt,
  SharedSymbol,
  RegisteredSymbol,
}

/** How an object is made. */
export const enum Form {
  Object,
  Array,
  Map,
  Set,
  Date,
  RegExp,
  Buffer,
  View,
  Error,
  /** Through its protocol. */
  Packed,
  /** Found at its place, or else made by its codec. */
  Leaf,
}

export const enum Flag {
  Form = 15,
  /** It holds what the builder left in it. */
  Unchanged = 16,
  /** Its digest follows. */
  Constant = 32,
  /** The keys that it has lost since it was built follow its own. */
  LostKeys = 64,
}

/** What an object inherits from. From `Named` on, it is the number of a string in the registry. */
export const enum Lineage {
  BuiltIn,
  None,
  /** Whatever the object at its place does. */
  Builder,
  Named,
}

/** How an object's keys are given. From `Known` on, it is the number of an earlier list. */
export const enum Keys {
  /** An array with every index and nothing else. */
  Dense,
  New,
  Known,
}

export const VIEW_TYPES = [
  'Uint8Array',
  'Int8Array',
  'Uint8ClampedArray',
  'Uint16Array',
  'Int16Array',
  'Uint32Array',
  'Int32Array',
  'Float32Array',
  'Float64Array',
  'BigInt64Array',
  'BigUint64Array',
  'DataView',
  'Float16Array',
] as const;

export const ERROR_TYPES = [
  'Error',
  'RangeError',
  'TypeError',
  'SyntaxError',
  'ReferenceError',
  'EvalError',
  'URIError',
] as const;

/** Bytes are stored in runs of this many, and a run of one value takes two bytes. */
export const RUN_BYTES = 4096;

/** How deep a codec's data, or a chain of origins, may be. */
export const MOST_DEPTH = 64;

type ViewClass = new (buffer: ArrayBufferLike, offset?: number, length?: number) => ArrayBufferView;

export function viewClass(type: number): ViewClass & { readonly BYTES_PER_ELEMENT?: number } {
  const found = Reflect.get(globalThis, VIEW_TYPES[type]);
  if (!found)
    throw new Error(`it holds a kind of array that this engine lacks (${VIEW_TYPES[type] ?? type})`);
  return found;
}

export function viewTypeOf(view: ArrayBufferView): number {
  const name = Reflect.get(Object.getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag, view);
  return VIEW_TYPES.indexOf(name ?? 'DataView');
}
