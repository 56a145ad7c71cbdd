import stdlibAcosh from '@stdlib/math-base-special-acosh';
import stdlibAsinh from '@stdlib/math-base-special-asinh';
import stdlibAtanh from '@stdlib/math-base-special-atanh';
import stdlibCosh from '@stdlib/math-base-special-cosh';
import stdlibSinh from '@stdlib/math-base-special-sinh';
import stdlibTanh from '@stdlib/math-base-special-tanh';
import { exp } from './exponential.js';

/** Past this e^x is about to overflow, and stdlib with it, though e^x / 2 still fits. */
const NEAR_OVERFLOW = 709;

function halfOfExp(x: number): number {
  const root = exp(x / 2);
  return (root / 2) * root;
}

/** The hyperbolic sine. */
export function sinh(x: number): number {
  return Math.abs(x) > NEAR_OVERFLOW ? Math.sign(x) * halfOfExp(Math.abs(x)) : stdlibSinh(x);
}

/** The hyperbolic cosine. */
export function cosh(x: number): number {
  return Math.abs(x) > NEAR_OVERFLOW ? halfOfExp(Math.abs(x)) : stdlibCosh(x);
}

/** The hyperbolic tangent. */
export function tanh(x: number): number {
  return stdlibTanh(x);
}

/** The inverse of {@link sinh}. */
export function asinh(x: number): number {
  return stdlibAsinh(x);
}

/** The inverse of {@link cosh}; NaN below 1. */
export function acosh(x: number): number {
  return stdlibAcosh(x);
}

/** The inverse of {@link tanh}; NaN outside [−1, 1]. */
export function atanh(x: number): number {
  return stdlibAtanh(x);
}
