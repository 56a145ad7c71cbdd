export const DATA_UNIT = 0;
export const SHADOW_UNIT = 1;
/** Morph targets while meshes draw, and the source image while the glow does. */
export const SCRATCH_UNIT = 2;
export const FIRST_MAP_UNIT = 3;
export const FIRST_CUSTOM_UNIT = 8;
/** What every WebGL2 has. */
export const UNIT_COUNT = 16;
