/** A longer copy of a typed array. */
export function grown<List extends Int32Array | Float32Array>(old: List, length: number): List {
  const list = new (old.constructor as new (length: number) => List)(length);
  list.set(old);
  return list;
}
