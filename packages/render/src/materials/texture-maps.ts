import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import { FIRST_MAP_VARIANT, type SurfaceExtension } from '../passes/surface-programs.js';
import { MAP_NAMES } from './material.js';

/** For each of `MAP_NAMES`. */
const SAMPLERS = ['uColorMap', 'uMetallicRoughnessMap', 'uNormalMap', 'uOcclusionMap', 'uEmissiveMap'];
const HOLDS_COLOR = [true, false, false, false, true];

// `uMaps` has two vec4s for each map: its 2×2 transform, then its offset, uv set and strength.
const MAP_FLOATS = 8;
const UV_SET = 6;
const STRENGTH = 7;

const VERTEX = `
#define MAPPED
layout(location = 4) in vec2 aUv1;
layout(location = 5) in vec4 aTangent;
out vec2 vUv1;
#ifdef HAS_normalMap
out vec4 vTangent;
#endif
void passMapInputs(mat3 axes, float handedness) {
  vUv1 = aUv1;
#ifdef HAS_normalMap
  vec3 tangent = axes * aTangent.xyz;
  vTangent = vec4(tangent * inversesqrt(max(dot(tangent, tangent), 1e-30)), aTangent.w * handedness);
#endif
}
`;

/**
 * A mesh without tangents reads zero for them. The frame then comes from how position and uv change across
 * the pixel: the tangent is ∂p/∂u, and the bitangent −∂p/∂v, because v runs down the image and green points up.
 */
const FRAGMENT = `
#define MAPPED
in vec2 vUv1;
uniform vec4 uMaps[10];
uniform sampler2D uColorMap, uMetallicRoughnessMap, uNormalMap, uOcclusionMap, uEmissiveMap;
vec2 mapUv(int map) {
  vec4 placement = uMaps[2 * map + 1];
  return mat2(uMaps[2 * map]) * (placement.z > 0.0 ? vUv1 : vUv) + placement.xy;
}
#ifdef HAS_normalMap
in vec4 vTangent;
vec3 bendNormal(vec3 normal) {
  vec2 uv = mapUv(2);
  vec3 bend = (2.0 * texture(uNormalMap, uv).xyz - 1.0) * vec3(uMaps[5].ww, 1.0);
  vec2 uvX = dFdx(uv);
  vec2 uvY = dFdy(uv);
  vec3 positionX = dFdx(vPosition);
  vec3 positionY = dFdy(vPosition);
  float winding = sign(uvX.x * uvY.y - uvX.y * uvY.x);
  vec3 tangent = (positionX * uvY.y - positionY * uvX.y) * winding;
  vec3 bitangent = (positionX * uvY.x - positionY * uvX.x) * winding;
  if (dot(vTangent.xyz, vTangent.xyz) > 0.01) {
    tangent = vTangent.xyz;
    bitangent = cross(vNormal, tangent) * vTangent.w;
  }
  tangent -= normal * dot(normal, tangent);
  if (dot(tangent, tangent) < 1e-36) return normal;
  tangent = normalize(tangent);
  vec3 square = cross(normal, tangent);
  bitangent = dot(square, bitangent) < 0.0 ? -square : square;
  if (!gl_FrontFacing) bend.xy = -bend.xy;
  return normalize(mat3(tangent, bitangent, normal) * bend);
}
#endif
void applyMaps(inout Surface s) {
#ifdef HAS_colorMap
  vec4 color = texture(uColorMap, mapUv(0));
  s.color *= color.rgb;
  s.opacity *= color.a;
#endif
#ifdef HAS_metallicRoughnessMap
  vec4 finish = texture(uMetallicRoughnessMap, mapUv(1));
  s.roughness *= finish.g;
  s.metallic *= finish.b;
#endif
#ifdef HAS_normalMap
  s.normal = bendNormal(s.normal);
#endif
#ifdef HAS_occlusionMap
  s.occlusion = mix(1.0, texture(uOcclusionMap, mapUv(3)).r, uMaps[7].w);
#endif
#ifdef HAS_emissiveMap
  s.emissive *= texture(uEmissiveMap, mapUv(4)).rgb;
#endif
}
`;

const values = /* @__PURE__ */ new Float32Array(40);

function defines(variant: number): string {
  return MAP_NAMES.map((name, slot) =>
    variant & (FIRST_MAP_VARIANT << slot) ? `\n#define HAS_${name}` : '',
  ).join('');
}

/** Whether the map of a slot of `MAP_NAMES` is sRGB. */
export function holdsColor(slot: number): boolean {
  return HOLDS_COLOR[slot];
}

/** A material's five textures. */
export const MAPS_EXTENSION: SurfaceExtension = {
  variant(material) {
    let variant = 0;
    for (let slot = 0; slot < MAP_NAMES.length; slot++)
      if (material[MAP_NAMES[slot]]) variant |= FIRST_MAP_VARIANT << slot;
    return variant;
  },
  vertex: (variant) => defines(variant) + VERTEX,
  fragment: (variant) => defines(variant) + FRAGMENT,
  bind(gpu, program, material) {
    for (let slot = 0; slot < MAP_NAMES.length; slot++) {
      const name = MAP_NAMES[slot];
      const texture = material[name];
      if (!texture) continue;
      texture.bind(gpu, FIRST_MAP_UNIT + slot, holdsColor(slot), name);
      gpu.gl.uniform1i(program.uniform(SAMPLERS[slot]), FIRST_MAP_UNIT + slot);
      values.set(texture.transform, slot * MAP_FLOATS);
      values[slot * MAP_FLOATS + UV_SET] = texture.uvSet;
      values[slot * MAP_FLOATS + STRENGTH] =
        name === 'normalMap' ? material.normalScale : material.occlusionStrength;
    }
    gpu.gl.uniform4fv(program.uniform('uMaps'), values);
  },
};
