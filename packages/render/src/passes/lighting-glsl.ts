/**
 * `sampleCascade` is a tent filter over 6×6 texels, taken as nine bilinear comparisons. Each is made at the depth
 * that the surface's own plane has there, so that a slanted surface does not shade itself. That plane is the
 * triangle's: a smoothed or mapped normal can be far from it.
 *
 * `sunShadow` reads the finest cascade that holds the point, fading into the next across its rim. It lifts the
 * point off the surface by what one comparison can reach under it, which needs no depth bias and so leaves no
 * gap at a caster's base.
 */
export const SHADOW_GLSL = `
uniform sampler2DArrayShadow uShadowMaps;
void placeTaps(float at, out vec3 offsets, out vec3 weights) {
  float t = fract(at * uShadowMapSize - 0.5);
  vec3 second = mix(vec3(2, 2, 0), vec3(1, 3, 1), t);
  weights = mix(vec3(3, 5, 1), vec3(1, 5, 3), t);
  offsets = (vec3(-2, 0, 2) - t + second / weights) / uShadowMapSize;
}
float sampleCascade(vec3 at, vec2 slope, float cascade) {
  vec3 xs, ys, xWeights, yWeights;
  placeTaps(at.x, xs, xWeights);
  placeTaps(at.y, ys, yWeights);
  float light = 0.0;
  for (int y = 0; y < 3; y++) {
    for (int x = 0; x < 3; x++) {
      vec2 offset = vec2(xs[x], ys[y]);
      vec4 tap = vec4(at.xy + offset, cascade, at.z + dot(offset, slope));
      light += xWeights[x] * yWeights[y] * texture(uShadowMaps, tap);
    }
  }
  return light / 81.0;
}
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
 * glTF's BRDF: Lambert plus GGX, with Hammon's fit to Smith's visibility and Schlick's Fresnel. The sky's
 * irradiance is a quadratic in the normal's height, and its reflection blurs toward that with roughness,
 * weighted by Karis's fit to the split-sum integral. `rebounds` restores the light that a rough metal
 * reflects more than once (Turquin). Lights fall off as KHR_lights_punctual recommends. π has no
 * name here, because a user's own GLSL will declare `PI`.
 */
export const SHADE_GLSL = `
vec3 reflectLight(vec3 light, vec3 normal, vec3 view, vec3 diffuse, vec3 specular, vec3 rebounds, float alpha) {
  vec3 halfway = normalize(light + view);
  float nl = max(dot(normal, light), 0.0);
  float nv = max(dot(normal, view), 1e-4);
  float nh = clamp(dot(normal, halfway), 0.0, 1.0);
  float peak = alpha / (1.0 - nh * nh + nh * nh * alpha * alpha);
  float visibility = 0.5 / mix(2.0 * nl * nv, nl + nv, alpha);
  float grazing = clamp(1.0 - dot(view, halfway), 0.0, 1.0);
  vec3 fresnel = mix(specular, vec3(1), grazing * grazing * grazing * grazing * grazing);
  return nl > 0.0 ? (diffuse * (1.0 - fresnel) + fresnel * rebounds * peak * peak * visibility) * nl / 3.14159 : vec3(0);
}
vec3 skyIrradiance(vec3 normal) {
  return mix(uGroundColor, mix(uHorizonColor, uSkyColor, 0.4 + 0.2 * normal.y), 0.5 + 0.5 * normal.y);
}
vec3 shade(Surface s, vec3 faceNormal, vec3 view, bool isShadowed) {
  float roughness = clamp(s.roughness, 0.06, 1.0);
  float alpha = roughness * roughness;
  vec3 diffuse = s.color * (1.0 - s.metallic);
  vec3 specular = mix(vec3(0.04), s.color, s.metallic);

  float nv = clamp(dot(s.normal, view), 1e-4, 1.0);
  vec3 mirrored = reflect(-view, s.normal);
  vec4 fit = roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  float edge = min(fit.x * fit.x, exp2(-9.28 * nv)) * fit.x + fit.y;
  vec2 split = vec2(-1.04, 1.04) * edge + fit.zw;
  vec3 reflectance = specular * (split.x + specular * (1.0 - split.x - split.y)) + split.y;
  float lost = 0.66 * alpha * pow(nv, 0.3);
  vec3 rebounds = 1.0 + specular * lost / (1.0 - lost);
  vec3 reflection = mix(skyRadiance(mirrored), skyIrradiance(mirrored), roughness);
  vec3 color = (diffuse * (1.0 - reflectance) * skyIrradiance(s.normal) + reflectance * reflection) * uSkyIntensity * s.occlusion;

  if (dot(s.normal, uSunDirection) > 0.0) {
    float sun = isShadowed ? sunShadow(s.position, faceNormal) : 1.0;
    color += uSunColor * uSunIntensity * sun * reflectLight(uSunDirection, s.normal, view, diffuse, specular, rebounds, alpha);
  }
  for (int i = 0; i < int(uLightCount); i++) {
    Light light = uLights[i];
    vec3 toLight = -light.direction.xyz;
    float strength = 1.0;
    if (light.position.w >= 0.0) {
      vec3 offset = light.position.xyz - s.position;
      float squared = max(dot(offset, offset), 1e-4);
      float reach = squared * light.position.w;
      if (reach >= 1.0) continue;
      offset *= inversesqrt(squared);
      float cone = clamp(dot(offset, toLight) * light.color.w + light.direction.w, 0.0, 1.0);
      cone *= 1.0 - reach * reach;
      strength = cone * cone / squared;
      toLight = offset;
    }
    color += light.color.rgb * strength * reflectLight(toLight, s.normal, view, diffuse, specular, rebounds, alpha);
  }
  return color;
}
`;

/** Khronos PBR Neutral, from its specification's equations, and Narkowicz's fit to the ACES curve. */
export const TONE_MAP_GLSL = `
vec3 toneMap(vec3 color) {
  color = max(color * uExposure, 0.0);
  if (uToneMapping == 2.0) {
    color *= 0.8;
    return color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14);
  }
  if (uToneMapping == 1.0) {
    float toe = min(min(color.r, color.g), min(color.b, 0.08));
    color -= toe * (1.0 - toe / 0.16);
    float brightest = max(color.r, max(color.g, color.b));
    if (brightest > 0.76) {
      float fitted = 1.0 - 0.0576 / (brightest - 0.52);
      color = fitted * mix(vec3(1), color / brightest, 1.0 / (1.0 + 0.15 * (brightest - fitted)));
    }
  }
  return color;
}
`;
