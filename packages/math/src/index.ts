export { exp, expm1, log, log1p, log2, log10 } from './exponential.js';
export { acosh, asinh, atanh, cosh, sinh, tanh } from './hyperbolic.js';
export { cbrt, hypot, pow } from './powers.js';
export { MATH_REVISION } from './revision.js';
export { acos, asin, atan, atan2, cos, sin, tan } from './trigonometric.js';
