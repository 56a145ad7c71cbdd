export const MAX_CASCADES = 4;
export const MAX_LIGHTS = 32;

// The std140 layout of the block below, in floats.
export const VIEW_PROJECTION = 0;
export const WORLD_TO_SUN = 16;
export const EYE = 32;
export const IS_PARALLEL = 35;
export const CAMERA_RIGHT = 36;
export const EXPOSURE = 39;
export const CAMERA_UP = 40;
export const TONE_MAPPING = 43;
export const CAMERA_BACK = 44;
export const GLOW = 47;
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
export const SHADOW_MAP_SIZE = 71;
export const VIEWPORT_SIZE = 72;
export const CASCADE_COUNT = 74;
export const LIGHT_COUNT = 75;
export const SHADOW_DEPTH_SCALE = 76;
export const CASCADES = 80;
export const CASCADE_SCALE = 2;
/** 0 for a cascade with no casters, which is neither cleared nor read. */
export const CASCADE_TEXEL_METRES = 3;
export const CASCADE_FLOATS = 4;
export const LIGHTS = 96;
export const LIGHT_FLOATS = 12;
export const PASS_FLOATS = 480;

/**
 * What every shader of a pass shares. Colours are linear, but for the fog's. The `w`s of a light's position,
 * colour and direction are its falloff, its cone's scale and its cone's offset.
 */
export const PASS_GLSL = `
struct Cascade { vec2 offset; float scale; float texelMetres; };
struct Light { vec4 position; vec4 color; vec4 direction; };
layout(std140) uniform Pass {
  mat4 uViewProjection;
  mat4 uWorldToSun;
  vec3 uEye; float uIsParallel;
  vec3 uCameraRight; float uExposure;
  vec3 uCameraUp; float uToneMapping;
  vec3 uCameraBack; float uGlow;
  vec3 uSunDirection; float uSunIntensity;
  vec3 uSunColor; float uSkyIntensity;
  vec3 uSkyColor; float uFogStart;
  vec3 uHorizonColor; float uFogRate;
  vec3 uGroundColor; float uFogIsSky;
  vec3 uFogColor; float uShadowMapSize;
  vec2 uViewportSize; float uCascadeCount; float uLightCount;
  float uShadowDepthScale;
  Cascade uCascades[4];
  Light uLights[32];
};
vec3 towardEye(vec3 position) {
  vec3 offset = uEye - position;
  return uIsParallel > 0.0 ? uCameraBack * max(dot(offset, uCameraBack), 1e-3) : offset;
}
`;
