/**
 * A tent filter over 6×6 texels, taken as nine bilinear comparisons. Each is made at the depth that the surface's
 * own plane has there, so that a slanted surface does not shade itself. That plane is the triangle's: a smoothed or
 * mapped normal can be far from it.
 */
export const shadowFilter = (name: string, size: string, tap: string): string => `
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
${shadowFilter('sampleCascade', 'uShadowMapSize', 'texture(uShadowMaps, vec4(tap.xy, layer, tap.z))')}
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
