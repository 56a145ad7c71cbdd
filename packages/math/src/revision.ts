/** Rises whenever any function's result changes by a bit. Recordings keep it, to explain a mismatch. */
export const MATH_REVISION = 1;
