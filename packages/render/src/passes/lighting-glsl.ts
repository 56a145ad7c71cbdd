/** What is lit: a `Surface`, which custom shaders see, and the layers that glTF's extensions add to it. */
export const SURFACE_GLSL = `
struct Surface {
  vec3 position; vec3 normal; vec2 uv;
  vec3 color; float opacity; float metallic; float roughness; vec3 emissive; float occlusion;
};
struct SurfaceLayers {
  float ior; vec3 specularColor; float specular;
  float clearcoat; float clearcoatRoughness; vec3 clearcoatNormal;
  vec3 sheenColor; float sheenRoughness;
  float transmission; float thickness;
};
`;

/**
 * glTF's BRDF: Lambert plus GGX, with Hammon's fit to Smith's visibility and Schlick's Fresnel. `rebounds` restores
 * the light that a rough metal reflects more than once (Turquin). Sheen is Estevez and Kulla's distribution with
 * Neubelt's visibility. `under` is what the clearcoat and the sheen let through. SCATTERING, for smoke, takes
 * light from any side. π has no name here, because a user's own GLSL will declare `PI`.
 */
export const REFLECT_GLSL = `
struct SurfaceFinish { vec3 diffuse; vec3 specular; float grazing; vec3 rebounds; float alpha; float under; };
float fifthPower(float x) { float square = x * x; return square * square * x; }
float glossLobe(vec3 normal, vec3 light, vec3 view, vec3 halfway, float alpha) {
  float nl = max(dot(normal, light), 0.0);
  float nv = max(dot(normal, view), 1e-4);
  float nh = clamp(dot(normal, halfway), 0.0, 1.0);
  float peak = alpha / (1.0 - nh * nh + nh * nh * alpha * alpha);
  return peak * peak * nl * 0.5 / mix(2.0 * nl * nv, nl + nv, alpha);
}
vec3 reflectLight(vec3 light, vec3 normal, vec3 view, SurfaceFinish finish, SurfaceLayers layers) {
#ifdef SCATTERING
  return finish.diffuse * 0.16;
#else
#ifndef COATED
  if (dot(normal, light) <= 0.0) return vec3(0);
#endif
  vec3 halfway = (light + view) * inversesqrt(max(dot(light + view, light + view), 1e-12));
  float nl = max(dot(normal, light), 0.0);
  float edge = fifthPower(clamp(1.0 - dot(view, halfway), 0.0, 1.0));
  vec3 fresnel = mix(finish.specular, vec3(finish.grazing), edge);
  vec3 color = finish.diffuse * (1.0 - max(fresnel.r, max(fresnel.g, fresnel.b))) * nl;
  color = finish.under * (color + fresnel * finish.rebounds * glossLobe(normal, light, view, halfway, finish.alpha));
#ifdef SHEEN
  float nv = max(dot(normal, view), 1e-4);
  float nh = dot(normal, halfway);
  float tightness = 1.0 / (layers.sheenRoughness * layers.sheenRoughness);
  color += layers.sheenColor * (2.0 + tightness) * pow(max(1.0 - nh * nh, 0.008), 0.5 * tightness) * nl / (8.0 * (nl + nv - nl * nv));
#endif
#ifdef COATED
  float coatAlpha = layers.clearcoatRoughness * layers.clearcoatRoughness;
  color += layers.clearcoat * mix(0.04, 1.0, edge) * glossLobe(layers.clearcoatNormal, light, view, halfway, coatAlpha);
#endif
  return color / 3.14159;
#endif
}
`;

/**
 * Walks the bits of the point's cell, as frame/lamp-grid.ts lays them out. The exponent of the lowest bit, as a
 * float, is its place. Lights fall off as KHR_lights_punctual recommends.
 */
export const LAMPS_GLSL = `
#define LAMPS
vec3 lampLight(int lamp, Surface s, vec3 faceNormal, vec3 view, SurfaceFinish finish, SurfaceLayers layers, bool isShadowed) {
  vec4 position = dataAt(lamp);
  vec3 offset = position.xyz - s.position;
  float squared = max(dot(offset, offset), 1e-4);
  float reach = squared * position.w;
  if (reach >= 1.0) return vec3(0);
  vec4 color = dataAt(lamp + 1);
  vec4 direction = dataAt(lamp + 2);
  vec3 toLight = -direction.xyz;
  float strength = 1.0;
  if (position.w >= 0.0) {
    toLight = offset * inversesqrt(squared);
    float cone = clamp(direction.w - dot(toLight, direction.xyz) * color.w, 0.0, 1.0) * (1.0 - reach * reach);
    strength = cone * cone / squared;
  }
  vec3 light = color.rgb * strength * reflectLight(toLight, s.normal, view, finish, layers);
#ifdef LAMP_SHADOWS
  if (isShadowed && light != vec3(0)) {
    vec4 shadow = dataAt(lamp + 3);
    if (shadow.y > 0.0) light *= lampShadow(shadow, -offset, faceNormal);
  }
#endif
  return light;
}
vec3 lampsLight(Surface s, vec3 faceNormal, vec3 view, SurfaceFinish finish, SurfaceLayers layers, bool isShadowed) {
  vec4 clip = uViewProjection * vec4(s.position, 1.0);
  float slice = sqrt(max(dot(uEye - s.position, uCameraBack) - uViewNear, 0.0) * uLampSliceScale);
  ivec3 cell = ivec3(clamp(vec3(32.0 + 32.0 * clip.xy / max(clip.w, 1e-6), slice), 0.0, 63.0));
  ivec2 groups = ivec2(dataAt(int(uFirstLampCell) + cell.z).xy);
  ivec3 lines = int(uFirstLampCell) + 64 + (cell + ivec3(0, 64, 128)) * int(uLampGroups);
  vec3 light = vec3(0);
  for (int group = groups.x; group <= groups.y; group++) {
    ivec4 words = ivec4(dataAt(lines.x + group)) & ivec4(dataAt(lines.y + group)) & ivec4(dataAt(lines.z + group));
    for (int first = 96 * group - 127; words != ivec4(0);) {
      if (words.x == 0) {
        words = ivec4(words.yzw, 0);
        first += 24;
      } else {
        int lowest = words.x & -words.x;
        words.x ^= lowest;
        int lamp = first + (floatBitsToInt(float(lowest)) >> 23);
        light += lampLight(int(uFirstLamp) + 4 * lamp, s, faceNormal, view, finish, layers, isShadowed);
      }
    }
  }
  return light;
}
`;

/**
 * The sky's reflection is weighted by the split-sum integral of GGX, and a rough one leans toward the normal, as its
 * lobe does. `splitSum` is a least-squares ratio of quadratics, within 0.011 of that integral on average.
 * `sheenAlbedo` is a fit to the integral of the sheen above. `passing` is the share of what is behind a transmissive
 * surface that comes through.
 */
export const SHADE_GLSL = `
vec2 splitSum(float nv, float roughness) {
  float x = sqrt(nv);
  float y = roughness * roughness;
  vec4 fit = vec4(0.336, 0.837, 1, 1) + x * (vec4(-1.97, -1.872, -3.219, -2.736) + x * vec4(4.567, 1.035, 5.086, 4.136))
    + y * (vec4(4.293, 0.043, 3.002, 9.759) + x * vec4(-7.083, -0.062, -4.804, -15.887) + y * vec4(0.855, 0.018, 2.115, 13.368));
  float edge = clamp(fit.y / fit.w, 0.0, 1.0);
  return vec2(clamp(fit.x / fit.z, 0.0, 1.0 - edge), edge);
}
vec3 skyGloss(vec3 normal, vec3 view, float roughness) {
  float alpha = roughness * roughness;
  return skyReflection(normalize(mix(reflect(-view, normal), normal, alpha * alpha)), roughness);
}
float sheenAlbedo(float nv, float roughness) {
  return (1.48 - 0.99 * roughness) * exp(-nv * (0.26 + 1.30 / (roughness * roughness + 0.212)));
}
vec3 shadeLayers(Surface s, SurfaceLayers layers, vec3 faceNormal, vec3 view, bool isShadowed, out vec3 passing) {
  float roughness = clamp(s.roughness, 0.06, 1.0);
  float nv = clamp(dot(s.normal, view), 1e-4, 1.0);
  float headOn = (layers.ior - 1.0) / (layers.ior + 1.0);
  vec3 paint = s.color * (1.0 - s.metallic);
  SurfaceFinish finish;
  finish.alpha = roughness * roughness;
  finish.diffuse = paint * (1.0 - layers.transmission);
  finish.specular = mix(min(headOn * headOn * layers.specularColor, 1.0) * layers.specular, min(s.color, 1.0), s.metallic);
  finish.grazing = mix(layers.specular, 1.0, s.metallic);
  float lost = 0.66 * finish.alpha * pow(nv, 0.3);
  finish.rebounds = 1.0 + finish.specular * lost / (1.0 - lost);
  finish.under = 1.0;

  vec2 split = splitSum(nv, roughness);
  vec3 reflectance = finish.specular * (split.x + finish.specular * (1.0 - split.x - split.y)) + split.y * finish.grazing;
  float unreflected = 1.0 - max(reflectance.r, max(reflectance.g, reflectance.b));
  vec3 irradiance = skyIrradiance(s.normal);
  vec3 color = finish.diffuse * unreflected * irradiance + reflectance * skyGloss(s.normal, view, roughness);
#ifdef SHEEN
  layers.sheenRoughness = clamp(layers.sheenRoughness, 0.07, 1.0);
  vec3 sheen = layers.sheenColor * sheenAlbedo(nv, layers.sheenRoughness);
  finish.under = 1.0 - max(sheen.r, max(sheen.g, sheen.b));
  color = color * finish.under + sheen * irradiance;
#endif
#ifdef COATED
  layers.clearcoatRoughness = clamp(layers.clearcoatRoughness, 0.06, 1.0);
  vec2 coatSplit = splitSum(clamp(dot(layers.clearcoatNormal, view), 1e-4, 1.0), layers.clearcoatRoughness);
  float coat = layers.clearcoat * (0.04 * coatSplit.x + coatSplit.y);
  finish.under *= 1.0 - coat;
  layers.sheenColor *= 1.0 - coat;
  color = mix(color, skyGloss(layers.clearcoatNormal, view, layers.clearcoatRoughness), coat);
#endif
  color *= uSkyIntensity * s.occlusion;
  passing = paint * layers.transmission * unreflected * finish.under;

  if (uSunIntensity > 0.0) {
    vec3 sun = uSunColor * uSunIntensity * reflectLight(uSunDirection, s.normal, view, finish, layers);
    if (isShadowed && sun != vec3(0)) sun *= sunShadow(s.position, faceNormal);
    color += sun;
  }
#ifdef LAMPS
  if (uLampGroups > 0.0) color += lampsLight(s, faceNormal, view, finish, layers, isShadowed);
#endif
  return color;
}
vec3 shadePlain(Surface s, float specular, vec3 view) {
  vec3 passing;
  SurfaceLayers layers = SurfaceLayers(1.5, vec3(1), specular, 0.0, 0.0, s.normal, vec3(0), 0.0, 0.0, 0.0);
  return uExposure * (s.emissive + shadeLayers(s, layers, s.normal, view, true, passing));
}
`;

/**
 * Refracts the scene behind a surface, as KHR_materials_volume describes. Four taps hide the blocks of the small
 * mipmaps that frost it.
 */
export const TRANSMISSION_GLSL = `
#ifdef TRANSMISSIVE
uniform sampler2D uSourceImage;
vec3 seenThrough(Surface s, SurfaceLayers layers, vec3 view, vec3 absorption) {
  vec3 path = refract(-view, s.normal, 1.0 / max(layers.ior, 1.0)) * layers.thickness;
  vec4 clip = uViewProjection * vec4(s.position + path, 1.0);
  vec2 size = vec2(textureSize(uSourceImage, 0));
  vec2 at = uViewportCorner + uViewportSize * clamp(0.5 + 0.5 * clip.xy / clip.w, 0.0, 1.0);
  float level = log2(uViewportSize.x) * s.roughness * clamp(2.0 * layers.ior - 2.0, 0.0, 1.0);
  float reach = 0.5 * (exp2(level) - 1.0);
  vec3 light = vec3(0);
  for (int i = 0; i < 4; i++) {
    vec2 side = (i < 2 ? vec2(0.92, 0.38) : vec2(-0.38, 0.92)) * float(1 - 2 * (i & 1));
    light += textureLod(uSourceImage, (at + reach * side) / size, level).rgb;
  }
  return 0.25 * light * exp(-absorption * layers.thickness);
}
#endif
`;
