// What culling reads, as offsets into one array of doubles.

// Each of these is a row of four that takes a point to one coordinate. A point is in view while
// |ACROSS| ≤ ACROSS_SLOPE · DEPTH + ACROSS_LIMIT, in metres square to the sides, and likewise UPWARD.
export const ACROSS = 0;
export const UPWARD = 4;
export const DEPTH = 8;
export const ACROSS_SLOPE = 12;
export const ACROSS_LIMIT = 13;
export const UPWARD_SLOPE = 14;
export const UPWARD_LIMIT = 15;
export const NEAR = 16;
export const FAR = 17;

/** Rows of three, to metres across the sun's rays. */
export const SUN_X = 18;
export const SUN_Y = 21;

/** How far outside each side of the view a caster can still shade it: left, right, bottom, top, near, far. */
export const SHADOW_REACHES = 24;

// A cascade, across the sun's rays: its centre, its half width, and that of the part it has to itself.
export const CASCADES = 30;
export const CASCADE_X = 0;
export const CASCADE_Y = 1;
export const CASCADE_RADIUS = 2;
export const CASCADE_CORE = 3;
export const CASCADE_FLOATS = 4;

export const VIEW_FLOATS = 46;
