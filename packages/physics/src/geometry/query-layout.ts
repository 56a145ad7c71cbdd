// What a query is asked and what it finds, in float64. The record is in the kernel's static data.
export const QUERY_POSITION = 0;
export const QUERY_ROTATION = 3;
export const QUERY_MOTION = 7;
// Of a character's capsule.
export const QUERY_RADIUS = 10;
export const QUERY_HALF_HEIGHT = 11;
export const QUERY_SKIN = 12;
export const QUERY_SLOPE_COSINE = 13;
/** How far beyond the capsule to gather, or the margin of a contact. */
export const QUERY_REACH = 14;
// It sees the bodies with a bit of these layers and none of these flags, but for the one in this slot.
export const QUERY_LAYERS = 15;
export const QUERY_HIDDEN_FLAGS = 16;
export const QUERY_IGNORED = 17;
export const QUERY_HIT = 18;
/** The greatest TYPE that it sees. */
export const QUERY_MOST_TYPE = 28;
/** 1 if it sees only what would stop the ignored body. */
export const QUERY_AS_IGNORED = 29;
export const QUERY_LENGTH = 30;

// A hit.
/** In: how much of the motion to try. Out: how much was free, or how deep an overlap is. */
export const HIT_FRACTION = 0;
/** On the obstacle. */
export const HIT_POINT = 1;
/** From the obstacle. */
export const HIT_NORMAL = 4;
export const HIT_SLOT = 7;
export const HIT_PART = 8;
export const HIT_TRIANGLE = 9;
export const HIT_STRIDE = 10;

// A touch that the solver never sees, as it has a sensor or a character.
export const TOUCH_A = 0;
export const TOUCH_B = 1;
export const TOUCH_KIND = 2;
export const TOUCH_POINT = 3;
/** From A to B. */
export const TOUCH_NORMAL = 6;
/** For AGAINST_CHARACTER. */
export const TOUCH_GAP = 9;
export const TOUCH_STRIDE = 10;

// Values of TOUCH_KIND.
export const INSIDE_SENSOR = 0;
/** It went right through within the step. */
export const PASSED_THROUGH = 1;
export const AGAINST_CHARACTER = 2;

// What a capsule's sweep or overlap returns.
export const NOTHING = 0;
export const ON_EDGE = 1;
export const ON_FACE = 2;

/** A body's proxy is the kernel's own, but for the address of its shape. In words. */
export const PROXY_SHAPE = 32;
export const PROXY_STRIDE = 80;
