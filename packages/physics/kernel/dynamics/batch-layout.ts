// A batch is four contacts side by side. Offsets count sets of four lanes.
//
// Every row of a contact sees only the motion of B relative to A, taken at A's centre of mass:
//   V = vB − vA − ωB × offset,  W = ωB − ωA.
// A row along `axis` at the arm r has the speed axis · V + (r × axis) · W. So the rows are solved on
// V and W alone, and the bodies get the sum of their impulses at the end.

/** An integer: the most points that any lane has. */
export const POINT_COUNT = 0;
export const AXIS = 1;
export const FRICTION = 4;
export const OFFSET = 5;
export const RESTITUTION = 8;
/** The sum of the normal impulses of the substeps so far. */
export const TOTAL_IMPULSE = 9;
/** Each body's inverse mass along the three axes, then the three rows of its inverse inertia. */
export const MOBILITY_A = 10;
export const MOBILITY_B = 22;
export const INERTIA = 3;
/** Friction acts at the middle of the contact: along two tangents, and against twisting about the normal. */
export const FIRST_TANGENT = 34;
export const SECOND_TANGENT = 48;
export const TWIST = 62;
/** As many rows follow as POINT_COUNT says. */
export const FIRST_POINT = 73;

// A row.
/** r × axis */
export const MOMENT = 0;
/** The change in V, and in W, for a unit impulse. */
export const RESPONSE_V = 3;
export const RESPONSE_W = 6;
export const MASS = 9;
export const IMPULSE = 10;
// A tangent's row goes on with its axis.
export const TANGENT_AXIS = 11;
// A point's row goes on with these.
export const GAP = 11;
export const START_GAP = 12;
/** Its distance from the middle of the contact. */
export const LEVER = 13;
/** Its speed as the step began. Later, the speed at which it must rebound. */
export const APPROACH = 14;
export const POINT_LENGTH = 15;
