const starts = /* @__PURE__ */ new Int32Array(256);

/**
 * One stable pass of a radix sort: copies `count` ids from `from` to `to`, ordered by the byte of
 * `keys[id]` at bit `shift`. Unlike the built-in sort, it allocates nothing.
 */
export function sortByByte(
  keys: Int32Array,
  shift: number,
  from: Int32Array,
  to: Int32Array,
  count: number,
): void {
  starts.fill(0);
  for (let i = 0; i < count; i++) starts[(keys[from[i]] >> shift) & 255]++;
  for (let byte = 0, total = 0; byte < 256; byte++) {
    const size = starts[byte];
    starts[byte] = total;
    total += size;
  }
  for (let i = 0; i < count; i++) to[starts[(keys[from[i]] >> shift) & 255]++] = from[i];
}
