import type { GLTF } from '@gltf-transform/core';
import type { ModelImage, ModelMaterial, ModelTexture, TextureWrap } from '../data/material.js';
import type { Vec3 } from '../data/values.js';
import { listLayerProperties } from '../json/material-layers.js';
import { EMISSIVE_STRENGTH, extensionOf, TEXTURE_TRANSFORM, UNLIT } from '../json/tidy-gltf.js';
import { constant } from '../state.js';
import { clampUnit, readColor, readExtras } from './values.js';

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

/** A material's textures, by their names in a {@link ModelMaterial}. */
function listTextures(source: GLTF.IMaterial): [string, GLTF.ITextureInfo][] {
  const { baseColorTexture, metallicRoughnessTexture } = source.pbrMetallicRoughness ?? {};
  const { normalTexture, emissiveTexture, occlusionTexture } = source;
  const core = {
    colorTexture: baseColorTexture,
    normalTexture,
    emissiveTexture,
    metallicRoughnessTexture,
    occlusionTexture,
  };
  const layered = listLayerProperties(source)
    .filter(({ property: [, kind] }) => kind === 'texture')
    .map(({ property: [field], value }) => [field, value]);
  return [...Object.entries(core), ...layered].filter(([, info]) => info) as [string, GLTF.ITextureInfo][];
}

/** The TEXCOORD set of each of a material's textures. */
export function listUvSets(source: GLTF.IMaterial): number[] {
  return listTextures(source).map(([, info]) => uvSetOf(info));
}

/** `uvSets` are the TEXCOORD sets that its primitives keep, in order. */
export function readMaterial(
  source: GLTF.IMaterial,
  uvSets: readonly number[],
  { textures = [], samplers = [] }: GLTF.IGLTF,
  imageOf: (index: number) => ModelImage,
): ModelMaterial {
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
    ...readLayers(source),
  };
  for (const [field, info] of listTextures(source)) {
    const { source: image = -1, sampler = -1 } = textures[info.index];
    const texture: ModelTexture = {
      image: imageOf(image),
      uvSet: uvSets.indexOf(uvSetOf(info)) as ModelTexture['uvSet'],
      transform: readUvTransform(transformOf(info)),
      ...readSampler(samplers[sampler] ?? {}),
    };
    Object.assign(material, { [field]: texture });
    if (field === 'clearcoatNormalTexture')
      material.clearcoatNormalScale = (info as GLTF.IMaterialNormalTextureInfo).scale ?? 1;
  }
  return constant(material, `material ${material.name}`);
}

/** glTF writes an infinite index, which reflects everything, as 0. */
const MIRROR_IOR = 1000;

const READ_NUMBER = {
  unit: clampUnit,
  size: (value: number): number => Math.max(value, 0),
  distance: (value: number): number => (value > 0 ? value : Infinity),
  ior: (value: number): number => (value === 0 ? MIRROR_IOR : Math.min(Math.max(value, 1), MIRROR_IOR)),
};

function readLayers(source: GLTF.IMaterial): Partial<ModelMaterial> {
  const fields: Record<string, number | Vec3> = {};
  for (const { property, value } of listLayerProperties(source)) {
    const [field, kind, byDefault = 0] = property;
    if (kind === 'color' || kind === 'tint') {
      const color = (value as number[] | undefined) ?? [byDefault, byDefault, byDefault];
      fields[field] = readColor(color, kind === 'tint' ? Infinity : 1);
    } else if (kind !== 'texture') {
      fields[field] = READ_NUMBER[kind]((value as number | undefined) ?? byDefault);
    }
  }
  return fields;
}

function readSampler({
  wrapS,
  wrapT,
  magFilter,
  minFilter,
}: GLTF.ISampler): Omit<ModelTexture, 'image' | 'uvSet'> {
  // NEAREST_MIPMAP_LINEAR is OpenGL's default, which many exporters write for smooth textures too.
  const isBlocky =
    minFilter === NEAREST_MIPMAP_LINEAR
      ? magFilter === NEAREST
      : minFilter === NEAREST || minFilter === NEAREST_MIPMAP_NEAREST;
  return {
    wrapS: WRAPS[wrapS ?? 0] ?? 'repeat',
    wrapT: WRAPS[wrapT ?? 0] ?? 'repeat',
    magFilter: magFilter === NEAREST ? 'nearest' : 'linear',
    minFilter: isBlocky ? 'nearest' : 'linear',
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
