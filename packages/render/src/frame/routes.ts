// Where a draw goes. Its targets are a bit for each shadow cascade, from 0, and one for the picture. Its route is
// those bits under its batch's index.
export const PICTURE = 4;
export const IN_PICTURE = 16;
export const IN_CASCADES = 15;
export const TARGET_BITS = 5;
export const TARGET_COUNT = 5;

// What splits draws of one mesh and material into batches.
export const MIRRORED = 1;
/** Drawn after the opaque meshes, furthest first. */
export const BLENDED = 2;
/** From this bit, three more: each entry stands for 2 to their power of records in a row. */
export const CHUNK_SHIFT = 2;
/** From this bit, the id of the retained records that its entries point into, or 0 for the pass's own. */
export const RECORDS_SHIFT = 5;
