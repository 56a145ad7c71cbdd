// The solver's scratch memory, in 32-bit words. The TypeScript and the kernel both import this file.
// In order: the header, a blank contact, scratch, a copy of the contacts, body rows, the schedule, the batches.

// The header. Addresses are in bytes.
export const BODIES_ADDRESS = 0;
export const BODIES_END = 1;
export const SCHEDULE_ADDRESS = 2;
export const BATCHES_ADDRESS = 3;
export const BATCH_COUNT = 4;
/** In seconds. */
export const SUBSTEP = 5;
export const SUBSTEP_INVERSE = 6;
// How softly contacts push overlapping bodies apart.
export const BIAS_RATE = 7;
export const MASS_SCALE = 8;
/** Fills the lanes of a batch that has fewer than four contacts. */
export const BLANK_CONTACT = 12;
/** For the kernel's temporaries. */
export const SCRATCH = 48;
export const CONTACTS_START = 176;

// A body's row: vectors of four words. The first row stands for every body that is at rest.
export const ROW_VELOCITY = 0;
export const ROW_SPIN = 4;
/** How far the centre of mass has moved since the step began. */
export const ROW_SHIFT = 8;
/** The sum of its turns since then, as a rotation vector: what a contact's Jacobian multiplies. */
export const ROW_TURN = 12;
/** The same turns composed, as a quaternion. */
export const ROW_ROTATION = 16;
/** Laid out as in bodies/inertia.ts. */
export const ROW_INVERSE_MASS = 20;
/** Added to its inverse mass when contacts with dynamic bodies reckon their impulses: see islands/tiers.ts. */
export const ROW_CROWDING = 23;
export const ROW_INVERSE_INERTIA = 24;
/** Each is followed by its damping. */
export const ROW_ACCELERATION = 36;
export const ROW_SPIN_ACCELERATION = 40;
export const ROW_DAMPING = 3;
/** The velocities as they would be without this substep's contacts. */
export const ROW_FREE_VELOCITY = 44;
export const ROW_FREE_SPIN = 48;
export const ROW_STRIDE = 52;

// The schedule gives each batch the addresses of four contacts, of their A rows and of their B rows.
export const LANES = 4;
export const LANE_CONTACT = 0;
export const LANE_BODY_A = 4;
export const LANE_BODY_B = 8;
export const SCHEDULE_STRIDE = 12;

/** The most room that a batch takes: see kernel/batch-layout.ts. */
export const BATCH_STRIDE = 532;

/** In m/s, along each axis. */
export const MAX_SPEED = 100000;
/** In rad/s, about each axis. A substep cannot follow a faster turn. */
export const MAX_SPIN = 400;
/** Overlapping bodies part no faster than this, in m/s. */
export const MAX_PUSH_SPEED = 3;
/** There are at least this many substeps to the second. Each tier of islands has twice as many as the last. */
export const SUBSTEP_RATE = 240;
