import type { Gl } from '../gl/resource.js';

/**
 * The scene's pixels are linear light, after exposure. Their alpha is the share of each that is exact: unlit paint,
 * the clear colour, the sky and fog, which tone mapping leaves alone. While blending, a shader's alpha is instead
 * its opacity, which its light has been multiplied by. Light stops at 64, which spares edges and bloom its sparkle.
 */
export const OUTPUT_GLSL = `
layout(location = 0) out vec4 pixel;
#ifdef COVERAGE
layout(location = 1) out vec4 pixelCoverage;
#endif
void writeScenePixel(vec4 light, float coverage) {
  light.rgb = clamp(light.rgb, 0.0, 1e9);
  pixel = vec4(light.rgb * min(1.0, 64.0 / max(max(light.r, light.g), max(light.b, 1.0))), light.a);
#ifdef COVERAGE
  pixelCoverage = vec4(coverage, 0, 0, light.a);
#endif
}
`;

/** Reads back the depth of what is opaque. */
export const SCENE_DEPTH_GLSL = `
uniform sampler2D uSceneDepthImage;
float metresAtDepth(float depth) {
  return uIsParallel > 0.0 ? mix(uViewNear, uViewFar, depth) : uViewNear * uViewFar / mix(uViewFar, uViewNear, depth);
}
float sceneMetresAt(vec2 at) {
  ivec2 texel = clamp(ivec2(at), ivec2(0), textureSize(uSceneDepthImage, 0) - 1);
  return metresAtDepth(texelFetch(uSceneDepthImage, texel, 0).r);
}
vec3 fromEyeAt(vec2 at, float metres) {
  vec2 side = 2.0 * (at - uViewportCorner) / uViewportSize - 1.0;
  return (side.x * uCameraRight + side.y * uCameraUp) * (uIsParallel > 0.0 ? 1.0 : metres) - uCameraBack * metres;
}
// Of the two neighbours along a step, the one on this surface is the one that goes on in a straight line.
vec3 sceneTangentAt(vec2 at, vec2 along, float metres) {
  float ahead = sceneMetresAt(at + along);
  float behind = sceneMetresAt(at - along);
  bool isAhead = abs(2.0 * ahead - sceneMetresAt(at + 2.0 * along) - metres) < abs(2.0 * behind - sceneMetresAt(at - 2.0 * along) - metres);
  return isAhead ? fromEyeAt(at + along, ahead) - fromEyeAt(at, metres) : fromEyeAt(at, metres) - fromEyeAt(at - along, behind);
}
vec3 sceneNormalAt(vec2 at, float metres) {
  return normalize(cross(sceneTangentAt(at, vec2(1, 0), metres), sceneTangentAt(at, vec2(0, 1), metres)));
}
`;

// How a see-through thing meets what is behind it.
export const OVER_LIT = 0;
export const OVER_EXACT = 1;
/** Its alpha says only how much of the pixel is no longer exact. */
export const ADDED = 2;

export function setBlending(gl: Gl, mode: number): void {
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(
    gl.ONE,
    mode === ADDED ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA,
    mode === OVER_EXACT ? gl.ONE : gl.ZERO,
    gl.ONE_MINUS_SRC_ALPHA,
  );
}
