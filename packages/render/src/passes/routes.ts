// Where a draw goes. Its targets are a bit for each shadow cascade, from 0, and one for the picture. Its route is
// those bits under its batch's index.
export const PICTURE = 4;
export const IN_PICTURE = 16;
export const IN_CASCADES = 15;
export const TARGET_BITS = 5;
export const TARGET_COUNT = 5;

// What splits draws of one mesh and material into batches.
export const MIRRORED = 1;
export const BLENDED = 2;
