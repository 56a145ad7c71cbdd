// Brings the JSON of any exporter to the one form that the later stages read.
import type { GLTF } from '@gltf-transform/core';
import { MATERIAL_LAYERS } from './material-layers.js';

export const MESHOPT = 'EXT_meshopt_compression';
export const DRACO = 'KHR_draco_mesh_compression';
const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';
export const INSTANCING = 'EXT_mesh_gpu_instancing';
export const LIGHTS = 'KHR_lights_punctual';
export const EMISSIVE_STRENGTH = 'KHR_materials_emissive_strength';
export const UNLIT = 'KHR_materials_unlit';
export const TEXTURE_TRANSFORM = 'KHR_texture_transform';
/** The same layout as the older extension; the decoder reads the streams of both. */
const KHRONOS_MESHOPT = 'KHR_meshopt_compression';
const IMAGE_FORMATS = ['EXT_texture_webp', 'EXT_texture_avif', 'KHR_texture_basisu'];
const VARIANTS = 'KHR_materials_variants';

const SUPPORTED = [
  DRACO,
  MESHOPT,
  KHRONOS_MESHOPT,
  INSTANCING,
  LIGHTS,
  SPECULAR_GLOSSINESS,
  EMISSIVE_STRENGTH,
  UNLIT,
  TEXTURE_TRANSFORM,
  'KHR_mesh_quantization',
  VARIANTS,
  ...Object.keys(MATERIAL_LAYERS),
  ...IMAGE_FORMATS,
];

export function extensionOf<T>(owner: GLTF.IProperty, name: string): T | undefined {
  return owner.extensions?.[name] as T | undefined;
}

/** A buffer that stands for meshopt's output; it has no bytes to read. */
export function isMeshoptFallback(buffer: GLTF.IBuffer): boolean {
  return !!extensionOf<{ fallback?: boolean }>(buffer, MESHOPT)?.fallback;
}

export function listVariants(json: GLTF.IGLTF): { name?: string }[] {
  return extensionOf<{ variants?: { name?: string }[] }>(json, VARIANTS)?.variants ?? [];
}

interface VariantMapping {
  material: number;
  variants: number[];
}

export function listVariantMappings(primitive: GLTF.IMeshPrimitive): VariantMapping[] {
  return extensionOf<{ mappings?: VariantMapping[] }>(primitive, VARIANTS)?.mappings ?? [];
}

interface TextureSlot {
  /** Where it is in the JSON. */
  path: string;
  info: GLTF.ITextureInfo;
  remove(): void;
}

export function listTextureSlots({ materials = [] }: GLTF.IGLTF): TextureSlot[] {
  return materials.flatMap((material, index) =>
    [
      material,
      material.pbrMetallicRoughness ?? {},
      ...Object.keys(MATERIAL_LAYERS).map((name) => extensionOf<object>(material, name) ?? {}),
    ].flatMap((owner) =>
      Object.entries(owner)
        .filter(([key, info]) => key.endsWith('Texture') && info)
        .map(([key, info]) => ({
          path: `materials[${index}].${key}`,
          info,
          remove: () => Reflect.deleteProperty(owner, key),
        })),
    ),
  );
}

export function tidyGltf(json: GLTF.IGLTF): void {
  const { version, minVersion = '2.0' } = json.asset;
  if (!/^2(\.|$)/.test(version) || Number(minVersion) > 2) {
    throw new Error(`it is glTF ${version}, and only glTF 2.0 is supported`);
  }

  const { extensionsRequired = [], extensionsUsed = [] } = json;
  // An image format that Drift lacks is the fault of each image, which matters only where images are decoded.
  const onTextures = new Set(json.textures?.flatMap(({ extensions = {} }) => Object.keys(extensions)));
  const imageFormats = [
    ...IMAGE_FORMATS,
    ...new Set(extensionsRequired.filter((name) => onTextures.has(name))),
  ];
  const lacking = extensionsRequired.filter((name) => !SUPPORTED.includes(name) && !onTextures.has(name));
  if (lacking.length > 0) {
    throw new Error(`it requires ${lacking.join(' and ')}, which Drift does not support; export it without`);
  }
  json.extensionsUsed = [...extensionsUsed, ...extensionsRequired].map((name) =>
    name === KHRONOS_MESHOPT ? MESHOPT : name,
  );

  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])]) {
    if (extensions?.[KHRONOS_MESHOPT]) extensions[MESHOPT] = extensions[KHRONOS_MESHOPT];
  }
  // glTF-Transform would otherwise give these the byteOffset of their accessor.
  for (const { sparse } of json.accessors ?? []) {
    if (!sparse) continue;
    sparse.indices.byteOffset ??= 0;
    sparse.values.byteOffset ??= 0;
  }
  // Draco always decodes to an indexed list, whatever the primitive says.
  for (const primitive of json.meshes?.flatMap((mesh) => mesh.primitives ?? []) ?? []) {
    if (!extensionOf(primitive, DRACO) || !json.accessors) continue;
    primitive.mode = undefined;
    primitive.indices ??= json.accessors.push({ type: 'SCALAR', componentType: 5125, count: 0 }) - 1;
  }
  json.materials?.forEach(convertSpecularGlossiness);
  for (const texture of json.textures ?? []) {
    for (const format of imageFormats) texture.source ??= extensionOf<GLTF.ITexture>(texture, format)?.source;
  }
  for (const { info, remove } of listTextureSlots(json)) {
    const texture = json.textures?.[info.index];
    if (texture && texture.source === undefined) remove();
  }
}

interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: GLTF.ITextureInfo;
  glossinessFactor?: number;
  specularGlossinessTexture?: GLTF.ITextureInfo;
}

/** Older asset packs use this workflow. Unless they bring a fallback, only its colour carries over exactly. */
export function convertSpecularGlossiness(material: GLTF.IMaterial): void {
  const old = extensionOf<SpecularGlossiness>(material, SPECULAR_GLOSSINESS);
  const fallback = material.pbrMetallicRoughness;
  if (!old || fallback?.baseColorTexture || (fallback?.baseColorFactor && !old.diffuseTexture)) return;
  const glossiness = (old.glossinessFactor ?? 1) * (old.specularGlossinessTexture ? 0.5 : 1);
  material.pbrMetallicRoughness = {
    baseColorFactor: old.diffuseFactor,
    baseColorTexture: old.diffuseTexture,
    metallicFactor: 0,
    roughnessFactor: 1 - glossiness,
  };
}
