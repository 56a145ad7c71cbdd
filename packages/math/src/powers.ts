import stdlibCbrt from '@stdlib/math-base-special-cbrt';
import stdlibHypot from '@stdlib/math-base-special-hypot';
import stdlibPow from '@stdlib/math-base-special-pow';

/** `base` to the power `exponent`. Use it in place of `**`, which is `Math.pow`. */
export function pow(base: number, exponent: number): number {
  // stdlib departs from Math.pow on these cases and on negative bases, so the sign is settled here.
  if (exponent === 0) return 1;
  const size = Math.abs(base);
  if (size === 1 && !Number.isFinite(exponent)) return Number.NaN;
  const result = stdlibPow(size, exponent);
  if (Object.is(size, base)) return result;
  if (Number.isInteger(exponent)) return exponent % 2 === 0 ? result : -result;
  return size === 0 || size === Infinity || !Number.isFinite(exponent) ? result : Number.NaN;
}

/** The cube root. */
export function cbrt(x: number): number {
  return stdlibCbrt(x);
}

/** The length of a vector of any number of components, without overflow in between. */
export function hypot(...components: number[]): number {
  let length = 0;
  for (const component of components) length = stdlibHypot(length, component);
  return length;
}
