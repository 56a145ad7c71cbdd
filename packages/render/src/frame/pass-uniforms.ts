export const MAX_CASCADES = 4;

// The std140 layout of the block below, in floats.
export const VIEW_PROJECTION = 0;
export const WORLD_TO_SUN = 16;
export const EYE = 32;
export const IS_PARALLEL = 35;
export const CAMERA_RIGHT = 36;
export const EXPOSURE = 39;
export const CAMERA_UP = 40;
export const NEAR = 43;
export const CAMERA_BACK = 44;
export const FAR = 47;
export const SUN_DIRECTION = 48;
export const SUN_INTENSITY = 51;
export const SUN_COLOR = 52;
export const SKY_INTENSITY = 55;
export const SKY_COLOR = 56;
export const FOG_START = 59;
export const HORIZON_COLOR = 60;
export const FOG_RATE = 63;
export const GROUND_COLOR = 64;
export const FOG_IS_SKY = 67;
export const FOG_COLOR = 68;
export const VIEWPORT_CORNER = 72;
export const VIEWPORT_SIZE = 74;
export const CASCADE_COUNT = 76;
export const SHADOW_MAP_SIZE = 77;
export const SHADOW_DEPTH_SCALE = 78;
export const LAMP_ATLAS_SIZE = 79;
export const PANORAMA_TURN = 80;
export const PANORAMA_BLUR = 82;
export const CSS_PIXEL = 83;
/** Where the lamps and their grid start in the data texture, the grid's groups, and its depth scale. */
export const FIRST_LAMP = 84;
export const FIRST_CELL = 85;
export const LAMP_GROUPS = 86;
export const SLICE_SCALE = 87;
export const CASCADES = 88;
export const CASCADE_SCALE = 2;
/** 0 for a cascade with no casters, which is neither cleared nor read. */
export const CASCADE_TEXEL_METRES = 3;
export const CASCADE_FLOATS = 4;
export const PASS_FLOATS = 104;

/** What every shader of a pass shares. Colours are linear, and the fog's is multiplied by its opacity. */
export const PASS_GLSL = `
struct Cascade { vec2 offset; float scale; float texelMetres; };
layout(std140) uniform Pass {
  mat4 uViewProjection;
  mat4 uWorldToSun;
  vec3 uEye; float uIsParallel;
  vec3 uCameraRight; float uExposure;
  vec3 uCameraUp; float uViewNear;
  vec3 uCameraBack; float uViewFar;
  vec3 uSunDirection; float uSunIntensity;
  vec3 uSunColor; float uSkyIntensity;
  vec3 uSkyColor; float uFogStart;
  vec3 uHorizonColor; float uFogRate;
  vec3 uGroundColor; float uFogIsSky;
  vec4 uFogColor;
  vec2 uViewportCorner; vec2 uViewportSize;
  float uCascadeCount; float uShadowMapSize; float uShadowDepthScale; float uLampAtlasSize;
  vec2 uPanoramaTurn; float uPanoramaBlur; float uCssPixel;
  float uFirstLamp; float uFirstLampCell; float uLampGroups; float uLampSliceScale;
  Cascade uCascades[4];
};
vec3 towardEye(vec3 position) {
  vec3 offset = uEye - position;
  return uIsParallel > 0.0 ? uCameraBack * max(dot(offset, uCameraBack), 1e-3) : offset;
}
float fogAtDistance(float metres) {
  float share = clamp((metres - uFogStart) * uFogRate, 0.0, 1.0);
  return share + share * share * (1.0 - share);
}
`;
