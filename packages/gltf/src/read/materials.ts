import type { GLTF } from '@gltf-transform/core';
import type { ModelImage, ModelMaterial, ModelTexture, TextureWrap } from '../data/material.js';
import { EMISSIVE_STRENGTH, extensionOf, TEXTURE_TRANSFORM, UNLIT } from '../json/tidy-gltf.js';
import { constant } from '../state.js';
import { clampUnit, readColor, readExtras } from './values.js';

/** A material, and the TEXCOORD sets that become its primitives' `uvs` and `uvs1`. */
export interface Surface {
  material: ModelMaterial;
  uvSets: readonly number[];
}

interface UvTransform {
  offset?: number[];
  rotation?: number;
  scale?: number[];
  texCoord?: number;
}

const ALPHA_MODES = { OPAQUE: 'opaque', MASK: 'mask', BLEND: 'blend' } as const;
const WRAPS: Record<number, TextureWrap> = { 33071: 'clamp', 33648: 'mirror' };
const NEAREST = 9728;
const LINEAR = 9729;
const NEAREST_MIPMAP_NEAREST = 9984;
const NEAREST_MIPMAP_LINEAR = 9986;

const transformOf = (info: GLTF.ITextureInfo): UvTransform => extensionOf(info, TEXTURE_TRANSFORM) ?? {};
const uvSetOf = (info: GLTF.ITextureInfo): number => transformOf(info).texCoord ?? info.texCoord ?? 0;

export function readSurface(
  source: GLTF.IMaterial,
  { textures = [], samplers = [] }: GLTF.IGLTF,
  imageOf: (index: number) => ModelImage,
): Surface {
  const pbr = source.pbrMetallicRoughness ?? {};
  // Files from before KHR_materials_emissive_strength put the strength in the colour.
  const emissive = source.emissiveFactor ?? [0, 0, 0];
  const excess = Math.max(1, ...emissive);
  const { emissiveStrength = 1 } =
    extensionOf<{ emissiveStrength?: number }>(source, EMISSIVE_STRENGTH) ?? {};
  const material: ModelMaterial = {
    name: source.name ?? '',
    extras: readExtras(source.extras),
    color: readColor(pbr.baseColorFactor ?? [1, 1, 1]),
    opacity: clampUnit(pbr.baseColorFactor?.[3] ?? 1),
    metallic: clampUnit(pbr.metallicFactor ?? 1),
    roughness: clampUnit(pbr.roughnessFactor ?? 1),
    emissive: readColor(emissive.map((channel) => channel / excess)),
    emissiveStrength: emissiveStrength * excess,
    normalScale: source.normalTexture?.scale ?? 1,
    occlusionStrength: clampUnit(source.occlusionTexture?.strength ?? 1),
    alphaMode: ALPHA_MODES[source.alphaMode ?? 'OPAQUE'] ?? 'opaque',
    alphaCutoff: source.alphaCutoff ?? 0.5,
    doubleSided: source.doubleSided ?? false,
    unlit: extensionOf(source, UNLIT) !== undefined,
  };

  // In order of importance: a material that needs more than two UV sets loses its last textures.
  const slots = [
    ['colorTexture', pbr.baseColorTexture],
    ['normalTexture', source.normalTexture],
    ['emissiveTexture', source.emissiveTexture],
    ['metallicRoughnessTexture', pbr.metallicRoughnessTexture],
    ['occlusionTexture', source.occlusionTexture],
  ] as const;
  const wanted = [...new Set(slots.flatMap(([, info]) => (info ? uvSetOf(info) : [])))];
  const uvSets = wanted.every((set) => set < 2) ? [0, 1] : wanted.slice(0, 2);
  for (const [key, info] of slots) {
    if (!info || !uvSets.includes(uvSetOf(info))) continue;
    const { source: image = -1, sampler = -1 } = textures[info.index];
    material[key] = {
      image: imageOf(image),
      uvSet: uvSetOf(info) === uvSets[0] ? 0 : 1,
      transform: readUvTransform(transformOf(info)),
      ...readSampler(samplers[sampler] ?? {}),
    };
  }
  return { material: constant(material, `material ${material.name}`), uvSets };
}

function readSampler({
  wrapS,
  wrapT,
  magFilter,
  minFilter,
}: GLTF.ISampler): Omit<ModelTexture, 'image' | 'uvSet'> {
  return {
    wrapS: WRAPS[wrapS ?? 0] ?? 'repeat',
    wrapT: WRAPS[wrapT ?? 0] ?? 'repeat',
    magFilter: magFilter === NEAREST ? 'nearest' : 'linear',
    minFilter: [NEAREST, NEAREST_MIPMAP_NEAREST, NEAREST_MIPMAP_LINEAR].includes(minFilter ?? 0)
      ? 'nearest'
      : 'linear',
    mipmaps: minFilter !== NEAREST && minFilter !== LINEAR,
  };
}

/** translation · rotation · scale. v points down, so an anticlockwise turn has these signs. */
function readUvTransform({
  offset = [0, 0],
  rotation = 0,
  scale = [1, 1],
}: UvTransform): ModelTexture['transform'] {
  const [scaleU, scaleV] = scale;
  const [tx, ty] = offset;
  if (rotation === 0 && scaleU === 1 && scaleV === 1 && tx === 0 && ty === 0) return undefined;
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  return [cos * scaleU, -sin * scaleU, sin * scaleV, cos * scaleV, tx, ty];
}
