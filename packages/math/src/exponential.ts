import stdlibExp from '@stdlib/math-base-special-exp';
import stdlibExpm1 from '@stdlib/math-base-special-expm1';
import stdlibLog from '@stdlib/math-base-special-ln';
import stdlibLog1p from '@stdlib/math-base-special-log1p';
import stdlibLog2 from '@stdlib/math-base-special-log2';
import stdlibLog10 from '@stdlib/math-base-special-log10';

/** e to the power `x`. */
export function exp(x: number): number {
  return stdlibExp(x);
}

/** `exp(x) − 1`, accurate near 0. */
export function expm1(x: number): number {
  return stdlibExpm1(x);
}

/** The natural logarithm. */
export function log(x: number): number {
  return stdlibLog(x);
}

/** `log(1 + x)`, accurate near 0. */
export function log1p(x: number): number {
  return stdlibLog1p(x);
}

/** The logarithm to base 2. */
export function log2(x: number): number {
  return stdlibLog2(x);
}

/** The logarithm to base 10. */
export function log10(x: number): number {
  return stdlibLog10(x);
}
