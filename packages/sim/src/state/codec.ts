/**
 * How an object with a protocol goes into a save. Its data is a tree of primitives, arrays, plain objects,
 * typed arrays, and objects that have a protocol themselves. What comes back is untrusted: check it, and throw.
 */
export interface StateCodec<Self = unknown> {
  /** Stands in every save, so it never changes. */
  readonly name: string;
  /** Other codecs that a loader learns from this one. */
  family?(): readonly StateCodec[];
  /** What `create` needs. The objects in it are made and read first, so it cannot be cyclic. */
  origin?(self: Self): unknown;
  /** Makes one that the new world does not already hold. */
  create(origin: unknown): Self;
  /** Whether `create` finds it even when the new world holds one at the same path. */
  readonly isHandle?: boolean;
  /** All that can change. */
  write?(self: Self): unknown;
  /** What only makes the continuation exact. */
  writeCache?(self: Self): unknown;
  /** A cache of another revision is dropped. */
  readonly cacheRevision?: number;
  /** Replaces all of its state. `cache` is `undefined` if it was dropped. */
  read?(self: Self, data: unknown, cache: unknown): void;
}
