// Every WebGL2 has 32 units, of which one shader stage may read 16. So each use has a unit to itself.
export const DATA_UNIT = 0;
export const SHADOW_UNIT = 1;
export const LAMP_SHADOW_UNIT = 2;
export const PANORAMA_UNIT = 3;
/** The scene so far, or the image that a screen pass reads. */
export const SOURCE_UNIT = 4;
export const SCENE_DEPTH_UNIT = 5;
export const RECORDS_UNIT = 6;
export const MORPH_UNIT = 7;
/** Where textures are made, so that no other binding is disturbed, and a screen pass's second image. */
export const SCRATCH_UNIT = 8;
/** Fourteen of them. */
export const FIRST_MAP_UNIT = 9;
export const FIRST_CUSTOM_UNIT = 23;
export const CUSTOM_UNITS = 8;
export const PANORAMA_IMAGE_UNIT = 31;

/** A sampler of one of these names always reads its unit. */
export const SAMPLER_UNITS = {
  uData: DATA_UNIT,
  uShadowMaps: SHADOW_UNIT,
  uLampAtlas: LAMP_SHADOW_UNIT,
  uPanoramaCube: PANORAMA_UNIT,
  uPanoramaImage: PANORAMA_IMAGE_UNIT,
  uSourceImage: SOURCE_UNIT,
  uSceneDepthImage: SCENE_DEPTH_UNIT,
  uRecordTable: RECORDS_UNIT,
  uMorphs: MORPH_UNIT,
  uSecondImage: SCRATCH_UNIT,
  uColorMap: FIRST_MAP_UNIT,
};
