// An edge of a graph of pairs is two halves, one in each body's doubly linked list: half = 2 × edge + side. In words.
export const HALF_OTHER = 0;
export const HALF_NEXT = 1;
export const HALF_PREVIOUS = 2;
export const HALF_STRIDE = 3;

// A joint's row in its table, in float64. Its index is its edge in the joint graph.
export const JOINT_ID = 0;
export const JOINT_TYPE = 1;
export const COLLIDES = 2;
/** From the body's centre of mass, in its own frame. With no body B, ANCHOR_B is a point of the world. */
export const ANCHOR_A = 3;
export const ANCHOR_B = 6;
/** Quaternions in each body's frame, which agreed when the joint was made. Their X is the joint's axis. */
export const BASIS_A = 9;
export const BASIS_B = 13;
/** The limits of the free coordinate: an angle, a slide or a length. Infinite where there is none. */
export const LOWER = 17;
export const UPPER = 18;
export const SWING_LIMIT = 19;
export const MOTOR_SPEED = 20;
export const MOTOR_MAX_FORCE = 21;
/** Infinite for a motor that just runs. */
export const MOTOR_TARGET = 22;
/** All 0 for no spring. */
export const SPRING_STIFFNESS = 23;
export const SPRING_DAMPING = 24;
export const SPRING_REST = 25;
/** Infinite for a joint that does not break. */
export const BREAK_FORCE = 26;
export const BREAK_TORQUE = 27;
/** The free coordinate, kept so that an angle counts whole turns. */
export const COORDINATE = 28;
/** What it exerted on A over the last step, in world axes. The torque is about the anchor. */
export const MEAN_FORCE = 29;
export const MEAN_TORQUE = 32;
// The rest is what the solver remembers. All 0 is a fair start.
/** The sizes of its force and torque of late, for bracing its bodies. */
export const TENSION = 35;
export const TORSION = 36;
/** The inverse mass that the motor felt. */
export const MOTOR_MOBILITY = 37;
/** The forces of the last substep: six for equalities, three for the spring, and one for each inequality. */
export const EQUALITY_FORCES = 38;
export const SPRING_FORCES = 44;
export const MOTOR_FORCE = 47;
export const LOWER_FORCE = 48;
export const UPPER_FORCE = 49;
export const SWING_FORCE = 50;
export const JOINT_STRIDE = 51;

// Values of JOINT_TYPE.
export const FIXED = 0;
export const BALL = 1;
export const HINGE = 2;
export const SLIDER = 3;
export const DISTANCE = 4;
