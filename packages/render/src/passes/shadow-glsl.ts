/**
 * A tent filter over 6×6 texels, taken as nine bilinear comparisons. Each is made at the depth that the surface's
 * own plane has there, so that a slanted surface does not shade itself. That plane is the triangle's: a smoothed or
 * mapped normal can be far from it.
 */
const filter = (name: string, size: string, tap: string): string => `
float ${name}(vec3 at, vec2 slope, float layer) {
  vec3 xs, ys, xWeights, yWeights;
  placeTaps(at.x, ${size}, xs, xWeights);
  placeTaps(at.y, ${size}, ys, yWeights);
  float light = 0.0;
  for (int y = 0; y < 3; y++) {
    for (int x = 0; x < 3; x++) {
      vec2 offset = vec2(xs[x], ys[y]);
      vec3 tap = at + vec3(offset, dot(offset, slope));
      light += xWeights[x] * yWeights[y] * ${tap};
    }
  }
  return light / 81.0;
}`;

/**
 * `sunShadow` reads the finest cascade that holds the point, fading into the next across its rim. It lifts the
 * point off the surface by what one comparison can reach under it, which needs no depth bias and so leaves no
 * gap at a caster's base.
 */
export const SUN_SHADOW_GLSL = `
uniform sampler2DArrayShadow uShadowMaps;
void placeTaps(float at, float size, out vec3 offsets, out vec3 weights) {
  float t = fract(at * size - 0.5);
  vec3 second = mix(vec3(2, 2, 0), vec3(1, 3, 1), t);
  weights = mix(vec3(3, 5, 1), vec3(1, 5, 3), t);
  offsets = (vec3(-2, 0, 2) - t + round(256.0 * second / weights) / 256.0) / size;
}
${filter('sampleCascade', 'uShadowMapSize', 'texture(uShadowMaps, vec4(tap.xy, layer, tap.z))')}
float sunShadow(vec3 position, vec3 normal) {
  vec3 sunSpace = (uWorldToSun * vec4(position, 1.0)).xyz;
  vec3 lift = mat3(uWorldToSun) * normal;
  vec2 slope = lift.xy * uShadowDepthScale / max(dot(normal, uSunDirection), 0.12);
  lift *= 0.4 + 1.4 * length(lift.xy);
  float shade = 0.0;
  float unread = 1.0;
  for (int i = 0; i < int(uCascadeCount) && unread > 0.0; i++) {
    Cascade cascade = uCascades[i];
    vec2 clip = sunSpace.xy * cascade.scale + cascade.offset;
    float share = 1.0 - smoothstep(0.85, 0.99 - 12.0 / uShadowMapSize, max(abs(clip.x), abs(clip.y)));
    if (share > 0.0 && cascade.texelMetres > 0.0) {
      vec3 at = vec3(clip, sunSpace.z) + lift * cascade.texelMetres * vec3(cascade.scale, cascade.scale, 1.0);
      shade += unread * share * (1.0 - sampleCascade(0.5 * at + 0.5, slope / cascade.scale, float(i)));
    }
    unread *= 1.0 - share;
  }
  return 1.0 - shade;
}
`;

/**
 * The same for a lamp, whose `shadow` texel and faces are laid out in frame/. A map holds 1 − near / z, and across a
 * plane n · p = k that is linear in the map's coordinates: 1 / z = n · (forward + u · right + v · up) / k.
 */
export const lampShadowGlsl = (near: number): string => `
#define LAMP_SHADOWS
uniform sampler2DShadow uLampAtlas;
${filter('sampleLampFace', 'uLampAtlasSize', 'textureLod(uLampAtlas, tap, 0.0)')}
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
