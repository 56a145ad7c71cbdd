// A pose's values are one Float32Array: each node's local transform, then every morph weight.
export const TRANSLATION = 0;
export const ROTATION = 3;
export const SCALE = 7;
export const NODE_SIZE = 10;

/** A node's matrix is column-major. */
export const MATRIX_SIZE = 16;
/** A joint's matrix is its three upper rows. */
export const JOINT_SIZE = 12;

/** The parent of a root. */
export const MODEL_SPACE = -1;
