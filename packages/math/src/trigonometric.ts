import stdlibAcos from '@stdlib/math-base-special-acos';
import stdlibAsin from '@stdlib/math-base-special-asin';
import stdlibAtan from '@stdlib/math-base-special-atan';
import stdlibAtan2 from '@stdlib/math-base-special-atan2';
import stdlibCos from '@stdlib/math-base-special-cos';
import stdlibSin from '@stdlib/math-base-special-sin';
import stdlibTan from '@stdlib/math-base-special-tan';

/** The sine of an angle in radians. */
export function sin(angle: number): number {
  return stdlibSin(angle);
}

/** The cosine of an angle in radians. */
export function cos(angle: number): number {
  return stdlibCos(angle);
}

/** The tangent of an angle in radians. */
export function tan(angle: number): number {
  return stdlibTan(angle);
}

/** The angle in [−π/2, π/2] whose sine is `x`; NaN outside [−1, 1]. */
export function asin(x: number): number {
  return stdlibAsin(x);
}

/** The angle in [0, π] whose cosine is `x`; NaN outside [−1, 1]. */
export function acos(x: number): number {
  return stdlibAcos(x);
}

/** The angle in [−π/2, π/2] whose tangent is `x`. */
export function atan(x: number): number {
  return stdlibAtan(x);
}

/** The angle in [−π, π] from the +x axis to the point (x, y). */
export function atan2(y: number, x: number): number {
  // stdlib loses the sign of y when y / x underflows.
  return y < 0 ? -stdlibAtan2(-y, x) : stdlibAtan2(y, x);
}
