import type { StateCodec } from './codec.js';

/** The key under which an object keeps its {@link StateProtocol}: `Symbol.for('drift.state')`. */
export const STATE: unique symbol = /* @__PURE__ */ Symbol.for('drift.state');

/**
 * Lets an object take over its own saving, hashing and describing. Put it under {@link STATE}, usually
 * on the prototype. With `save` and `restore` the object is *packed*. Without them it is a *leaf*: it
 * never changes, and is kept by identity and hashed by content.
 */
export interface StateProtocol<Self = unknown, Saved = unknown> {
  /** Copies all that can change. */
  save?(self: Self): Saved;
  /** Writes a copy back, any number of times and in any order. It must leave `saved` as it is. */
  restore?(self: Self, saved: Saved): void;
  /**
   * The fields of a packed object that the protocol looks after. Any other is ordinary state. By default
   * they are the typed arrays and unreadable objects of an instance that is of no subclass.
   */
  readonly covers?: readonly string[];
  /** The size of a copy in bytes, for memory budgets. */
  byteLength?(saved: Saved): number;
  /**
   * For copies that share memory, and for large leaves: notes each block that a copy keeps alive. A
   * timeline then counts a block once, in place of `byteLength`.
   */
  retained?(self: Self, saved: Saved, note: NoteBlock): void;
  /** The leaves that it holds out of sight, under lasting keys. A save refers to a new world's own. */
  parts?(self: Self): Iterable<readonly [key: string, part: object]>;
  /** How it goes into a file. Without one, a save holds what `save` returns. */
  readonly codec?: StateCodec<Self>;
  /** Feeds the hasher all that decides the future. */
  hash(self: Self, hasher: StateHasher): void;
  /** Fresh plain data, for diffs, the inspector and NaN checks. */
  describe(self: Self): unknown;
  /** Revisions of the code behind the object, which recordings keep to explain a mismatch. */
  readonly revisions?: Readonly<Record<string, number>>;
}

/** Notes a block of memory by identity, and any smaller `blocks` that it always holds. */
export type NoteBlock = (
  block: unknown,
  bytes: number,
  blocks?: readonly { readonly byteLength: number }[],
) => void;

/** Takes the content of an object that has a {@link StateProtocol}. */
export interface StateHasher {
  /** Adds a number. 0 and −0 differ; all NaNs are one. */
  number(value: number): void;
  /** Adds a string. */
  string(value: string): void;
  /** Adds the elements from `start` up to `end`; all of them by default. */
  array(
    values: Int32Array | Uint32Array | Float32Array | Float64Array | Uint16Array | Uint8Array,
    start?: number,
    end?: number,
  ): void;
}

/** Data marked by `constant`, which may be frozen and so cannot carry its own protocol. */
export interface Constants {
  readonly protocols: WeakMap<object, StateProtocol>;
  /** Counts markings, so that a walker can tell when what it remembers is stale. */
  marked: number;
}

// On the global object, so that every copy of this package sees the same marks.
export const CONSTANTS: unique symbol = /* @__PURE__ */ Symbol.for('drift.constants');
export const realm = globalThis as { [CONSTANTS]?: Constants };

export function protocolOf(value: object): StateProtocol | undefined {
  return realm[CONSTANTS]?.protocols.get(value) ?? (value as { [STATE]?: StateProtocol })[STATE];
}
