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
