// A body is a slot: one row in each of three float64 tables, split by how often they change.

// Motion, which every step rewrites for the bodies that are awake.
export const POSITION = 0;
export const ROTATION = 3;
export const POSE_LENGTH = 7;
/** Of the centre of mass. */
export const VELOCITY = 7;
export const ANGULAR_VELOCITY = 10;
/** The pose before the last step. */
export const PREVIOUS_POSE = 13;
/** Seconds for which the body has been slow enough to sleep. */
export const REST_TIME = 20;
/** How far its surface may have moved since its contacts were last found, in metres. */
export const TRAVEL = 21;
/** AWAKE, NEVER_AWAKE, or the next slot in the ring of its sleeping island. */
export const ISLAND_NEXT = 22;
/** The first of the sleeping contacts that it owns, or NONE. */
export const FIRST_SLEEPING_CONTACT = 23;
/** Two words, for how the last step solved it: its island's tier, and a float32 for the mass that it seemed to have. */
export const SOLVING = 24;
/** While it rests, how far it has lately moved and turned: two vectors of float32, in three cells. */
export const CREEP = 25;
export const MOTION_STRIDE = 28;

/** In m/s, along each axis. */
export const MAX_SPEED = 100000;
/** In rad/s, about each axis. */
export const MAX_SPIN = 10000;
/** An island sleeps once all its bodies have a REST_TIME of this. */
export const TIME_TO_SLEEP = 0.5;

export const AWAKE = -1;
export const NEVER_AWAKE = -2;
/** No slot, row or link. */
export const NONE = -1;
/** A TRAVEL that has the body's contacts found afresh. */
export const FAR = 1e9;

// Properties, which only the user changes, and saves work out again from the options. A free row's first cell links to the next free row.
export const ID = 0;
export const TYPE = 1;
export const FLAGS = 2;
export const LAYER = 3;
export const MASK = 4;
/** From the centre of mass to the farthest point of the shape. */
export const OUTER_RADIUS = 5;
export const FRICTION = 6;
export const RESTITUTION = 7;
export const MASS = 8;
/** Half the shape's thinnest extent. */
export const INNER_RADIUS = 9;
/** The most that the surface advances for each radian that the body turns: 0 for a sphere. */
export const TURNING_REACH = 10;
export const INVERSE_MASS = 11;
/** The inverses of the principal moments of inertia, largest first. */
export const LOCAL_INVERSE_INERTIA = 12;
/** The quaternion of their axes, in the body's frame. */
export const PRINCIPAL_AXES = 15;
export const INERTIA_LENGTH = 7;
export const LINEAR_DAMPING = 19;
export const ANGULAR_DAMPING = 20;
export const GRAVITY_SCALE = 21;
export const IMPULSE_THRESHOLD = 22;
export const LOCAL_CENTRE = 23;
/** Stands for the shape's content in the world's hash. */
export const SHAPE_DIGEST = 26;
/** The next slot in the list of those removed since the last step. */
export const NEXT_REMOVED = 27;
export const ROLLING_RESISTANCE = 28;
/** In the body's frame. */
export const SURFACE_VELOCITY = 29;
// What the user gave, from which the cells above are worked out again when the type or the shape changes.
/** 0 if DENSITY counts instead. */
export const GIVEN_MASS = 32;
export const DENSITY = 33;
/** Bits of FLAGS, which a body has only while it is dynamic. */
export const GIVEN_LOCKS = 34;
export const GIVEN_CENTRE = 35;
export const PROPERTY_STRIDE = 38;

// Values of TYPE. A removed body keeps its slot, as REMOVED, until the end of the next step.
export const REMOVED = 0;
export const STATIC = 1;
export const KINEMATIC = 2;
export const DYNAMIC = 3;

// Bits of FLAGS.
export const SENSOR = 1;
export const CHARACTER = 2;
export const CONTACT_EVENTS = 4;
export const IMPULSE_EVENTS = 8;
export const CAN_SLEEP = 16;
export const CONTINUOUS = 32;
/** Shifted left by 1 for y and by 2 for z, as is LOCK_ROTATION_X. */
export const LOCK_POSITION_X = 64;
export const LOCK_ROTATION_X = 512;
export const ANY_LOCK = 4032;
/** Of a removed body: which free list its slot goes back to. */
export const WAS_STATIC = 4096;
/** Its LOCAL_CENTRE is not 0. */
export const OFF_CENTRE = 8192;
/** Its ROLLING_RESISTANCE or its SURFACE_VELOCITY is not 0. */
export const SPECIAL_SURFACE = 16384;
/** It has an edge in the graph of pairs that pass through each other. */
export const EXEMPT = 32768;
export const HAS_GIVEN_CENTRE = 65536;

// Commands, which wait for the next step: a dynamic body's load, or a kinematic body's target pose.
export const FORCE = 0;
export const TORQUE = 3;
export const TARGET = 0;
export const COMMAND = 7;
export const COMMAND_STRIDE = 8;

// Values of COMMAND, which is 0 for none.
export const LOADED = 1;
export const TARGET_SET = 2;
export const TARGET_REACHED = 3;
