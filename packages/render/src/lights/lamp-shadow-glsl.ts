import { shadowFilter } from '../passes/shadow-glsl.js';

/**
 * As `sunShadow`, for a lamp, whose `shadow` texel and faces are laid out in frame/. A map holds 1 − near / z, and across a
 * plane n · p = k that is linear in the map's coordinates: 1 / z = n · (forward + u · right + v · up) / k.
 */
export const lampShadowGlsl = (near: number): string => `
#define LAMP_SHADOWS
uniform sampler2DShadow uLampAtlas;
${shadowFilter('sampleLampFace', 'uLampAtlasSize', 'textureLod(uLampAtlas, tap, 0.0)')}
float lampShadow(vec4 shadow, vec3 fromLamp, vec3 normal) {
  float metres = length(fromLamp);
  float facing = -dot(normal, fromLamp) / metres;
  fromLamp += normal * metres * shadow.w * (0.4 + 1.4 * sqrt(max(1.0 - facing * facing, 0.0)));
  vec3 size = abs(fromLamp);
  int axis = size.x > max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
  int at = int(shadow.x) + int(shadow.z) * 3 * (2 * axis + int(fromLamp[axis] < 0.0));
  vec4 right = dataAt(at);
  vec4 up = dataAt(at + 1);
  vec4 forward = dataAt(at + 2);
  if (forward.w == 0.0) return 1.0;
  float z = max(dot(forward.xyz, fromLamp), ${near});
  float edge = forward.w - 3.5 / uLampAtlasSize;
  vec2 side = clamp(vec2(dot(right.xyz, fromLamp), dot(up.xyz, fromLamp)) / z * forward.w, -edge, edge);
  vec2 slope = vec2(dot(normal, right.xyz), dot(normal, up.xyz)) * ${near}
    / (dot(right.xyz, right.xyz) * forward.w * metres * max(facing, 0.12));
  // Rounded, so that the sum is exact and the picture does not depend on where in the atlas the tile is.
  side = round(side * 1048576.0) / 1048576.0;
  vec3 tap = vec3(vec2(right.w, up.w) + side, 1.0 - ${near} / z - 3e-7);
  return mix(1.0, sampleLampFace(tap, slope, 0.0), shadow.y);
}
`;
