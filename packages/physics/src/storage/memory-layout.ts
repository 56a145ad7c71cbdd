// The kernel's memory, which all worlds share. The TypeScript and the kernel both import the `*-layout.ts` files.
//
//   | header | the kernel's static data | lasting blocks … | temporaries … | free
//                                                          FLOOR           TOP
//
// A lasting block is a shape, a world's record or one of its tables. None is ever freed. When too many have piled up,
// `Kernel.makeRoom` moves every table back to an ordinary array and starts again, and whatever is still in use
// returns as it is next needed. So the memory holds no world alive, and stepping the same few worlds copies nothing.
// Temporaries are a stack, which each call into the kernel leaves empty.
//
// A world's record has its settings and, for each table, where that is now. The rows of the tables are laid out in
// body-layout.ts, contact-layout.ts and joint-layout.ts, and a shape in shapes/shape-layout.ts.

// The header, in 32-bit words. Addresses are in bytes.
export const TOP = 4;
export const FLOOR = 5;
/** 1 once the kernel has moved a table to make it larger. */
export const HAS_MOVED = 6;
/** Twelve float32, in which `weighBody` takes principal axes and inverse moments, and leaves the inverse inertia. */
export const WEIGHED = 8;

// A table's entry in the record of its world, in words.
export const TABLE_ADDRESS = 0;
/** In bytes. */
export const TABLE_CAPACITY = 1;
/** How many rows are in use, for a table that is a list. */
export const TABLE_COUNT = 2;
export const TABLE_STRIDE = 4;

/** A paged table is saved in pages of `1 << PAGE_SHIFT` rows. The entry after its own has a byte for each changed page. */
export const PAGE_SHIFT = 5;
export const PAGE_ROWS = 32;

// A world's record begins with float64 settings.
export const WORLD_GRAVITY = 0;
/** The length of the step under way, or of its slice, in seconds. */
export const WORLD_DT = 3;
/** The times of the step that lie before that slice, and after it: see src/world/stepper.ts. */
export const WORLD_ELAPSED = 4;
export const WORLD_LEFT = 5;
/** How many slices the narrow phase asks for, for the sake of bats and of shots. */
export const BAT_SLICES = 6;
export const SHOT_SLICES = 7;
/** In words: where its entries begin. */
export const WORLD_TABLES = 20;

// The entries. A paged table takes two.
export const MOTION_TABLE = 0;
export const PROPERTY_TABLE = 2;
export const COMMAND_TABLE = 4;
export const JOINT_TABLE = 6;
export const JOINT_EDGE_TABLE = 8;
export const JOINT_HEAD_TABLE = 10;
export const AWAKE_TABLE = 12;
export const CONTACT_TABLE = 13;
// Geometry's, which are in no snapshot.
export const PROXY_TABLE = 14;
export const STATIC_TREE_TABLE = 15;
export const MOVING_TREE_TABLE = 16;
export const PAIR_TABLE = 17;
/** The slots whose proxies are out of date, and those whose pairs are. */
export const STALE_TABLE = 18;
export const CHANGED_TABLE = 19;
/** What the last call found, and the bodies near the character that is moving. */
export const FOUND_TABLE = 20;
export const NEIGHBOUR_TABLE = 21;
// Lists in which the kernel reports. They are not state.
/** The sleepers that a kinematic body pulls at. */
export const TUGGED_TABLE = 22;
/** The slots of each island that may sleep, then NONE. */
export const DROWSY_TABLE = 23;
/** The joints that broke. */
export const BROKEN_TABLE = 24;
/** The bodies that the narrow phase asks slices for. */
export const STRIKER_TABLE = 25;
export const EXEMPTION_EDGE_TABLE = 32;
export const EXEMPTION_HEAD_TABLE = 34;
export const TABLE_ENTRIES = 40;
