import type { Gpu } from '../gl/gpu.js';
import {
  COATED_VARIANT,
  FIRST_MAP_VARIANT,
  SHADOW_VARIANT,
  SHEEN_VARIANT,
  type SurfaceExtension,
  TRANSMISSIVE_VARIANT,
} from '../gl/surface-extension.js';
import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import type { ExtendingTexture } from '../passes/batch-painter.js';
import { MAP_NAMES, type MapName, type Material } from '../scene/material.js';

/** What every `Texture` also has. */
export interface BindableTexture extends ExtendingTexture {
  /** The width and height of its source. */
  readonly size: readonly number[];
  /** Textures that differ only in where they lie share this. */
  readonly image: object;
  readonly uvSet: number;
  readonly srgb: boolean;
  /** `name` says what holds it, for errors. */
  bind(gpu: Gpu, unit: number, isColor: boolean, name: string): void;
}

/** For each map: what it does with its `texel`, whether it is sRGB, and the layer without which it is not read. */
const MAPS: Record<MapName, [glsl: string, isColor: boolean, layer: number]> = {
  colorMap: ['s.color *= texel.rgb; s.opacity *= texel.a;', true, 0],
  normalMap: ['s.normal = bendNormal(s.normal, texel.xyz, placement.w, uv);', false, 0],
  metallicRoughnessMap: ['s.roughness *= texel.g; s.metallic *= texel.b;', false, 0],
  emissiveMap: ['s.emissive *= texel.rgb;', true, 0],
  occlusionMap: ['s.occlusion = mix(1.0, texel.r, placement.w);', false, 0],
  transmissionMap: ['layers.transmission *= texel.r;', false, TRANSMISSIVE_VARIANT],
  clearcoatMap: ['layers.clearcoat *= texel.r;', false, COATED_VARIANT],
  sheenColorMap: ['layers.sheenColor *= texel.rgb;', true, SHEEN_VARIANT],
  specularColorMap: ['layers.specularColor *= texel.rgb;', true, 0],
  specularMap: ['layers.specular *= texel.a;', false, 0],
  clearcoatNormalMap: [
    'layers.clearcoatNormal = bendNormal(layers.clearcoatNormal, texel.xyz, placement.w, uv);',
    false,
    COATED_VARIANT,
  ],
  thicknessMap: ['layers.thickness *= texel.g;', false, TRANSMISSIVE_VARIANT],
  clearcoatRoughnessMap: ['layers.clearcoatRoughness *= texel.g;', false, COATED_VARIANT],
  sheenRoughnessMap: ['layers.sheenRoughness *= texel.a;', false, SHEEN_VARIANT],
};

const SAMPLERS = /* @__PURE__ */ MAP_NAMES.map((name) => `u${name[0].toUpperCase()}${name.slice(1)}`);
const LABELS = /* @__PURE__ */ MAP_NAMES.map((name) => `A material's ${name}`);

// `uMaps` has two vec4s for each map in use: its 2×2 transform, then its offset, uv set and strength.
const MAP_FLOATS = 8;
const UV_SET = 6;
const STRENGTH = 7;

const VERTEX = `
layout(location = 4) in vec2 aUv1;
layout(location = 5) in vec4 aTangent;
layout(location = 8) in vec2 aUv2;
layout(location = 9) in vec2 aUv3;
out vec2 vUv1;
out vec4 vLastUvs;
#ifdef BENDS_NORMALS
out vec4 vTangent;
#endif
void passMapInputs(mat3 axes, float handedness) {
  vUv1 = aUv1;
  vLastUvs = vec4(aUv2, aUv3);
#ifdef BENDS_NORMALS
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
in vec2 vUv1;
in vec4 vLastUvs;
#ifdef BENDS_NORMALS
in vec4 vTangent;
vec3 bendNormal(vec3 normal, vec3 texel, float strength, vec2 uv) {
  vec3 bend = (2.0 * texel - 1.0) * vec3(strength, strength, 1.0);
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
`;

const values = /* @__PURE__ */ new Float32Array(112);

/** The maps that a program reads, by their slots in `MAP_NAMES`, and for each the slot whose sampler it reads. */
interface MapLayout {
  readonly variant: number;
  readonly slots: number[];
  readonly owners: number[];
  /** This with one more map. */
  readonly longer: Map<number, MapLayout>;
}

/** Every layout so far. A variant's high bits are an index into it. */
const layouts: MapLayout[] = [{ variant: 0, slots: [], owners: [], longer: /* @__PURE__ */ new Map() }];

function layoutOf(variant: number): MapLayout {
  return layouts[Math.floor(variant / FIRST_MAP_VARIANT)];
}

function extend({ slots, owners, longer }: MapLayout, slot: number, owner: number): MapLayout {
  const key = slot * MAP_NAMES.length + owner;
  let layout = longer.get(key);
  if (!layout) {
    const variant = layouts.length * FIRST_MAP_VARIANT;
    layout = { variant, slots: [...slots, slot], owners: [...owners, owner], longer: new Map() };
    longer.set(key, layout);
    layouts.push(layout);
  }
  return layout;
}

function isSameImage(material: Material, first: MapName, second: MapName): boolean {
  return (
    holdsColor(first) === holdsColor(second) &&
    (material[first] as BindableTexture).image === (material[second] as BindableTexture).image
  );
}

const reported = /* @__PURE__ */ new WeakSet<Material>();

/** The same maps, with one sampler for all that read one image. The last that still do not fit are left out. */
function shareSamplers({ slots }: MapLayout, material: Material, freeUnits: number): MapLayout {
  let layout = layouts[0];
  let units = 0;
  for (let index = 0; index < slots.length; index++) {
    let first = 0;
    while (!isSameImage(material, MAP_NAMES[slots[first]], MAP_NAMES[slots[index]])) first++;
    const fits = first === index ? ++units <= freeUnits : layout.owners.includes(slots[first]);
    if (fits) layout = extend(layout, slots[index], slots[first]);
  }
  // Not an error, which would stop the game for just those players who have such a GPU.
  if (units > freeUnits && !reported.has(material)) {
    reported.add(material);
    const lost = slots.filter((slot) => !layout.slots.includes(slot)).map((slot) => MAP_NAMES[slot]);
    console.warn(
      `A material's maps read ${units} images, and this GPU has room for ${freeUnits}, so it is drawn without ${lost.join(', ')}. Pack maps that read different channels into one image.`,
    );
  }
  return layout;
}

function head(variant: number): string {
  const bendsNormals = layoutOf(variant).slots.some((slot) => /normalMap/i.test(MAP_NAMES[slot]));
  return `\n#define MAPPED\n${bendsNormals ? '#define BENDS_NORMALS' : ''}`;
}

function applyMaps({ slots, owners }: MapLayout): string {
  const reads = slots.map(
    (slot, index) => `
  placement = uMaps[${2 * index + 1}];
  uv = placement.z < 1.5 ? (placement.z < 0.5 ? vUv : vUv1) : (placement.z < 2.5 ? vLastUvs.xy : vLastUvs.zw);
  uv = mat2(uMaps[${2 * index}]) * uv + placement.xy;
  texel = texture(${SAMPLERS[owners[index]]}, uv);
  ${MAPS[MAP_NAMES[slot]][0]}`,
  );
  return `
uniform vec4 uMaps[${2 * slots.length}];
uniform sampler2D ${Array.from(new Set(owners), (slot) => SAMPLERS[slot]).join()};
void applyMaps(inout Surface s, inout SurfaceLayers layers) {
  vec4 placement, texel;
  vec2 uv;${reads.join('')}
}
`;
}

/** Whether a map is sRGB. */
export function holdsColor(name: MapName): boolean {
  return MAPS[name][1];
}

/** Whether a uniform is one of a map's. */
export function isMapUniform(name: string): boolean {
  return name === 'uMaps' || SAMPLERS.includes(name);
}

/** A material's textures. With none in its variant, it adds nothing. */
export const MAPS_EXTENSION: SurfaceExtension = {
  variant(material, others, freeUnits) {
    // A shadow's holes are cut by opacity alone, unless a custom shader makes that of something else.
    const slotCount = others & SHADOW_VARIANT && !material.shader ? 1 : MAP_NAMES.length;
    let layout = layouts[0];
    for (let slot = 0; slot < slotCount; slot++) {
      const name = MAP_NAMES[slot];
      if (material[name] && !(MAPS[name][2] & ~others)) layout = extend(layout, slot, slot);
    }
    // Only where it must, so that changing a material's textures does not change its program.
    return (layout.slots.length > freeUnits ? shareSamplers(layout, material, freeUnits) : layout).variant;
  },
  vertex: (variant) => (variant < FIRST_MAP_VARIANT ? '' : head(variant) + VERTEX),
  fragment: (variant) =>
    variant < FIRST_MAP_VARIANT ? '' : head(variant) + FRAGMENT + applyMaps(layoutOf(variant)),
  bind(gpu, program, material, variant) {
    const { slots } = layoutOf(variant);
    let at = 0;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      const name = MAP_NAMES[slot];
      const texture = material[name] as BindableTexture;
      texture.bind(gpu, FIRST_MAP_UNIT + slot, holdsColor(name), LABELS[slot]);
      gpu.gl.uniform1i(program.uniform(SAMPLERS[slot]), FIRST_MAP_UNIT + slot);
      values.set(texture.transform, at);
      values[at + UV_SET] = texture.uvSet;
      if (name === 'normalMap') values[at + STRENGTH] = material.normalScale;
      else if (name === 'occlusionMap') values[at + STRENGTH] = material.occlusionStrength;
      else values[at + STRENGTH] = material.clearcoatNormalScale;
      at += MAP_FLOATS;
    }
    if (at) gpu.gl.uniform4fv(program.uniform('uMaps'), values, 0, at);
  },
};
