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
/** The free coordinate, kept so that an angle counts whole turns. */
export const COORDINATE = 23;
/** The forces of the last substep: one for each equality, then the inequalities'. */
export const EQUALITY_FORCES = 24;
export const MOTOR_FORCE = 30;
export const LOWER_FORCE = 31;
export const UPPER_FORCE = 32;
export const SWING_FORCE = 33;
export const JOINT_STRIDE = 34;

// Values of JOINT_TYPE.
export const FIXED = 0;
export const BALL = 1;
export const HINGE = 2;
export const SLIDER = 3;
export const DISTANCE = 4;

// A joint's pose, in world axes.
export const ARM_A = 0;
export const ARM_B = 3;
/** A's anchor less B's. */
export const GAP = 6;
export const FRAME_A = 9;
export const FRAME_B = 13;
export const JOINT_POSE_LENGTH = 17;

// A constraint row. Its vectors have 12 cells: A's linear and angular parts, then B's.
export const JACOBIAN = 0;
/** The change of velocities for a unit impulse. */
export const RESPONSE = 12;
export const ERROR = 24;
/** Added to the row's inverse mass. */
export const SLACK = 25;
export const CONSTRAINT_STRIDE = 26;
export const FREEDOMS = 12;
export const MAX_CONSTRAINTS = 6;

// During a step, a joint has a header of integers.
export const TABLE_ROW = 0;
export const BODY_ROW_A = 1;
export const BODY_ROW_B = 2;
export const EQUALITY_COUNT = 3;
export const FREE_ROW = 4;
export const SWING_ROW = 5;
export const HEADER_STRIDE = 6;

// And a work area: its pose as the step began, its motor's speed, its constraint rows and their matrix.
export const START_POSE = 0;
export const WANTED_SPEED = 17;
export const ROWS = 18;
export const MATRIX = 174;
export const WORK_STRIDE = 210;
