// A number such as 0.7 takes eight bytes that look random. Those that are written with a few digits are tolerances and
// tuning, which need no more than a part in a million, so their low half is made zeros for gzip.

const CONSTANT = /(?<=\(f64\.const )[\d.e+-]+(?=\))/g;
const FEW_DIGITS = 3;

/** Rewrites a module in WebAssembly's text format. */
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
