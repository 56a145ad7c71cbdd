import { STATE } from '@drift/sim';

/** Copies plain data, and keeps what has a protocol by reference, as a save does. */
export function copy(value) {
  if (typeof value !== 'object' || value === null || STATE in value) return value;
  if (ArrayBuffer.isView(value)) return value.slice();
  if (Array.isArray(value)) return value.map(copy);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copy(child)]));
}

/** What an object's codec puts in a save. */
export function written(object) {
  const { codec } = object[STATE];
  return copy({ data: codec.write(object), cache: codec.writeCache?.(object) });
}

export const read = (object, { data, cache }) => object[STATE].codec.read(object, data, cache);
