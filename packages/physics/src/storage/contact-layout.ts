// A contact is one manifold between two bodies, in 32-bit words. The solver's kernel reads the same
// record, four words at a time. Body A is dynamic; of two dynamic bodies, it is the smaller.

export const BODY_A = 0;
export const BODY_B = 1;
/** The number of points, plus the colour shifted left by COLOUR_SHIFT. */
export const POINTS_AND_COLOUR = 2;
/** The normal impulse of the whole last step. It is negative for a blow that has only begun, which the next step adds to. */
export const STEP_IMPULSE = 3;
/** In place of STEP_IMPULSE while the contact sleeps: the next one of body A. */
export const NEXT_SLEEPING = 3;
/** From A to B. Like every vector here, it is in world axes. */
export const NORMAL = 4;
export const COMBINED_FRICTION = 7;
/** B's centre of mass less A's. */
export const CENTRE_OFFSET = 8;
export const COMBINED_RESTITUTION = 11;
/** The friction on B in the last substep, from which the next one starts: x, y, z, then the twisting torque. */
export const FRICTION_FORCE = 12;
/** One for each point. */
export const NORMAL_FORCES = 16;
/** Four points: each is its arm from A's centre of mass, then its separation. */
export const POINTS = 20;
export const SEPARATION = 3;
export const POINT_WORDS = 4;
export const MAX_POINTS = 4;
export const CONTACT_STRIDE = 36;

export const POINT_COUNT_MASK = 7;
export const COLOUR_SHIFT = 3;
/** No two contacts of one colour share a dynamic body, so that they can be solved side by side. */
export const COLOUR_COUNT = 30;
/** The colour of a new contact, and of one whose body has used up all the others. */
export const NO_COLOUR = 30;

/** Shapes this close, in metres, have a contact, which lets them close the gap and no more. */
export const CONTACT_MARGIN = 0.02;

/** Bodies begin to touch within the first distance, in metres, and end beyond the second, so that they do not flicker. */
export const TOUCH_BEGIN = 0.002;
export const TOUCH_END = 0.01;
