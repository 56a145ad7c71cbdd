// A batch is four contacts side by side. Offsets count sets of four lanes.
//
// Every row of a contact sees only the motion of B relative to A, taken at A's centre of mass:
//   V = vB − vA − ωB × offset,  W = ωB − ωA.
// A row along `axis` at the arm r has the speed axis · V + (r × axis) · W. So the rows are solved on
// V and W alone, and the bodies get the sum of their impulses at the end.

// The schedule gives each batch the addresses of four contacts, of their A rows and of their B rows. In bytes.
export const LANE_BODY_A: usize = 16;
export const LANE_BODY_B: usize = 32;
export const SCHEDULE_BYTES: usize = 48;

/** Its words are integers: the most points that any lane has, and the bits below. */
export const HEADING = 0;
/** Some lane's B can be moved. */
export const PUSHES_B = 1;
/** Some lane has a moving surface or resists rolling. */
export const IS_SPECIAL = 2;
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
/** Only if IS_SPECIAL: the speed of B's surface over A's along each tangent. */
export const SURFACE_SPEED = 73;
/** How much more slowly the gap opens, now that OFFSET has been carried round. */
export const SWERVED = 75;
/** The arm, in metres, at which the load resists rolling; the inertia that it acts on; its angular impulse. */
export const ROLLING_ARM = 76;
export const ROLLING_MASS = 77;
export const ROLLING_IMPULSE = 78;
/** The arm to the middle of the contact. */
export const MIDDLE = 81;
/** However great its load, A is pressed no deeper than this into a B that cannot move. In other lanes it is NO_LIMIT. */
export const MAX_SAG = 84;
/** The sum of the normal impulses as the substep, or the wave of a bounce, began. */
export const EARLIER_LOAD = 85;
/** The fastest that an overlap pushes the bodies apart, over its depth. It is NO_LIMIT unless they are limbs or tangled. */
export const MAX_PARTING = 86;
/** The contact's STEP_IMPULSE as the step began. */
export const LAST_IMPULSE = 87;
/** As many rows follow as HEADING says. */
export const FIRST_POINT = 88;

export const NO_LIMIT: f32 = 1e9;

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
/** The arm at which its friction resists twisting: its distance from the middle of the contact, or its spot's radius. */
export const LEVER = 13;
/** Its speed as the step began. Later, the speed at which it may close in a bounce. */
export const APPROACH = 14;
/** In a bouncy group, its impulses in the substeps so far, less a step of the load that it began with. */
export const BLOW = 15;
export const POINT_LENGTH = 16;
