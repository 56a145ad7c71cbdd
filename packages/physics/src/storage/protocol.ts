/** The key under which an object tells `@drift/sim` how to save, hash and describe it. */
export const STATE: unique symbol = /* @__PURE__ */ Symbol.for('drift.state');

/** The part of `@drift/sim`'s hasher that physics uses. */
export interface StateHasher {
  number(value: number): void;
  string(value: string): void;
  array(
    values: Int32Array | Uint32Array | Float32Array | Float64Array | Uint16Array | Uint8Array,
    start?: number,
    end?: number,
  ): void;
}

/** Notes a block of memory that a snapshot keeps alive, and smaller ones that it always holds. */
export type NoteBlock = (
  block: unknown,
  bytes: number,
  blocks?: readonly { readonly byteLength: number }[],
) => void;

/** How `@drift/sim` puts an object into a save. Whatever comes back is untrusted. */
export interface StateCodec<Self = unknown> {
  readonly name: string;
  family?(): readonly StateCodec[];
  origin?(self: Self): unknown;
  create(origin: unknown): Self;
  readonly isHandle?: boolean;
  write?(self: Self): unknown;
  writeCache?(self: Self): unknown;
  readonly cacheRevision?: number;
  read?(self: Self, data: unknown, cache: unknown): void;
}

/** The codecs that a loader learns from a `PhysicsWorld`. */
export const family: StateCodec[] = [];

/**
 * Gives a class that a game may not use its protocol, and adds its codec to the family. Call it as a pure expression,
 * and return the result from a member of the class: a bundle then holds both or neither. A computed key in the class
 * would have esbuild keep it always.
 */
export function withState<Self, Protocol extends { readonly codec: StateCodec<Self> }>(
  Class: { readonly prototype: Self },
  protocol: Protocol,
): object {
  family.push(protocol.codec as StateCodec);
  Object.defineProperty(Class.prototype, STATE, { value: protocol });
  return protocol;
}
