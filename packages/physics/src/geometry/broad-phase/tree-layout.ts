// A box is its least corner, then its greatest.
export const MAX = 3;
export const BOX_STRIDE = 6;

// A node's links. A leaf has height 0, and a slot in place of children.
export const PARENT = 0;
export const HEIGHT = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const SLOT = 2;
export const LINK_STRIDE = 4;

// The path of a moving box begins with the box's centre.
export const PATH_DISPLACEMENT = 3;
export const PATH_HALF_EXTENTS = 6;
export const PATH_FRACTION = 9;
export const PATH_LENGTH = 10;

// A body's heading is what its present velocities will do in this step. It begins with the displacement.
/** How far turning will advance its surface. */
export const HEADING_SWING = 3;
/** That plus the length of the displacement. */
export const HEADING_TRAVEL = 4;
export const HEADING_STRIDE = 5;

/** Stands in for a displacement of 0, which a sweep could not divide by. */
export const TINY = 1e-200;
