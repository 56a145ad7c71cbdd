// Rewrites the constants of a module in WebAssembly's text format, for gzip.

const CONSTANT = /(?<=\(f64\.const )[\d.e+-]+(?=\))/g;
const FEW_DIGITS = 3;

/**
 * A number such as 0.7 takes eight bytes that look random. Those that are written with a few digits are tolerances and
 * tuning, which need no more than a part in a million, so their low half is made zeros.
 */
export function roundConstants(text: string): string {
  const bits = new DataView(new ArrayBuffer(8));
  return text.replace(CONSTANT, (written) => {
    const value = Number(written);
    if (Number.isInteger(value) || Number(value.toPrecision(FEW_DIGITS)) !== value) return written;
    bits.setFloat64(0, value);
    bits.setUint32(4, 0);
    return String(bits.getFloat64(0));
  });
}

/** Writes a vector of four like numbers as one of them. The optimiser would undo this. */
export function splatConstants(text: string): string {
  return text.replace(/\(v128\.const i32x4 (\w+) \1 \1 \1\)/g, (vector, bits: string) => {
    const [lane] = new Float32Array(Uint32Array.of(Number(bits)).buffer);
    return lane ? `(f32x4.splat (f32.const ${String(lane).replace('Infinity', 'inf')}))` : vector;
  });
}
