type Cells = Float64Array | Float32Array | Int32Array | Uint8Array;

/** `array` if it has `length` cells, or else a copy with room to spare whose new cells hold `blank`. */
export function withRoom<Data extends Cells>(array: Data, length: number, blank = 0): Data {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => Data)(2 * length);
  grown.set(array);
  if (blank !== 0) grown.fill(blank, array.length);
  return grown;
}
