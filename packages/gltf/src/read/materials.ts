import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, Transform } from '@gltf-transform/extensions';
import type { ModelImage, ModelMaterial, ModelTexture, TextureWrap } from '../data/material.js';
import { constant } from '../state.js';
import { readImage } from './images.js';
import { readColor, readExtras } from './values.js';

/** A material, and the TEXCOORD sets that become its primitives' `uvs` and `uvs1`. */
export interface Surface {
  material: ModelMaterial;
  uvSets: readonly number[];
}

const WRAPS: Record<number, TextureWrap> = { 33071: 'clamp', 33648: 'mirror' };
const NEAREST = 9728;
const LINEAR = 9729;
const NEAREST_MIPMAP_NEAREST = 9984;
const NEAREST_MIPMAP_LINEAR = 9986;

const transformOf = (info: TextureInfo): Transform | null => info.getExtension('KHR_texture_transform');
const uvSetOf = (info: TextureInfo): number => transformOf(info)?.getTexCoord() ?? info.getTexCoord();

/** Reads a material, adding the images that it is the first to use to `images`. */
export function readSurface(source: Material, images: Map<Texture, ModelImage>): Surface {
  const material: ModelMaterial = {
    name: source.getName(),
    extras: readExtras(source.getExtras()),
    color: readColor(source.getBaseColorFactor()),
    opacity: source.getAlpha(),
    metallic: source.getMetallicFactor(),
    roughness: source.getRoughnessFactor(),
    emissive: readColor(source.getEmissiveFactor()),
    emissiveStrength:
      source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength() ?? 1,
    normalScale: source.getNormalScale(),
    occlusionStrength: source.getOcclusionStrength(),
    alphaMode:
      ({ OPAQUE: 'opaque', MASK: 'mask', BLEND: 'blend' } as const)[source.getAlphaMode()] ?? 'opaque',
    alphaCutoff: source.getAlphaCutoff(),
    doubleSided: source.getDoubleSided(),
    unlit: source.getExtension('KHR_materials_unlit') !== null,
  };

  // In order of importance: a material that needs more than two UV sets loses its last textures.
  const slots = [
    ['colorTexture', source.getBaseColorTexture(), source.getBaseColorTextureInfo()],
    ['normalTexture', source.getNormalTexture(), source.getNormalTextureInfo()],
    ['emissiveTexture', source.getEmissiveTexture(), source.getEmissiveTextureInfo()],
    [
      'metallicRoughnessTexture',
      source.getMetallicRoughnessTexture(),
      source.getMetallicRoughnessTextureInfo(),
    ],
    ['occlusionTexture', source.getOcclusionTexture(), source.getOcclusionTextureInfo()],
  ] as const;
  const wanted = [...new Set(slots.flatMap(([, , info]) => (info ? uvSetOf(info) : [])))];
  const uvSets = wanted.every((set) => set < 2) ? [0, 1] : wanted.slice(0, 2);
  for (const [key, texture, info] of slots) {
    if (!texture || !info || !uvSets.includes(uvSetOf(info))) continue;
    const image = images.get(texture) ?? readImage(texture);
    images.set(texture, image);
    material[key] = readTexture(image, info, uvSetOf(info) === uvSets[0] ? 0 : 1);
  }
  return { material: constant(material, `material ${material.name}`), uvSets };
}

function readTexture(image: ModelImage, info: TextureInfo, uvSet: 0 | 1): ModelTexture {
  const min = info.getMinFilter() ?? 0;
  const texture: ModelTexture = {
    image,
    uvSet,
    wrapS: WRAPS[info.getWrapS()] ?? 'repeat',
    wrapT: WRAPS[info.getWrapT()] ?? 'repeat',
    magFilter: info.getMagFilter() === NEAREST ? 'nearest' : 'linear',
    minFilter: [NEAREST, NEAREST_MIPMAP_NEAREST, NEAREST_MIPMAP_LINEAR].includes(min) ? 'nearest' : 'linear',
    mipmaps: min !== NEAREST && min !== LINEAR,
  };
  const transform = transformOf(info);
  if (!transform) return texture;
  // translation · rotation · scale; v points down, so an anticlockwise turn has these signs.
  const [scaleU, scaleV] = transform.getScale();
  const [tx, ty] = transform.getOffset();
  const angle = transform.getRotation();
  if (angle !== 0 || scaleU !== 1 || scaleV !== 1 || tx !== 0 || ty !== 0) {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    texture.transform = [cos * scaleU, 0 - sin * scaleU, sin * scaleV, cos * scaleV, tx, ty];
  }
  return texture;
}
