import type { Gpu } from '../gl/gpu.js';
import { createMaterial, MAP_NAMES, type MapName, type Material } from '../scene/material.js';
import type { Texture } from '../scene/texture.js';
import { completeTextureOptions, GpuTexture, TextureImage } from '../textures/gpu-texture.js';
import { holdsColor } from '../textures/texture-maps.js';
import { checkTextureSource, type TextureSource } from '../textures/texture-source.js';
import type { MapSource, MaterialSource } from './model-source.js';

/** The fields that a material and its source name alike. */
const SHARED = [
  'color',
  'opacity',
  'metallic',
  'roughness',
  'normalScale',
  'occlusionStrength',
  'alphaMode',
  'alphaCutoff',
  'doubleSided',
  'unlit',
  'ior',
  'specular',
  'specularColor',
  'clearcoat',
  'clearcoatRoughness',
  'clearcoatNormalScale',
  'sheenColor',
  'sheenRoughness',
  'transmission',
  'thickness',
  'attenuationColor',
  'attenuationDistance',
] as const;

type TextureName<Name = MapName> = Name extends `${infer Stem}Map` ? `${Stem}Texture` : never;

/** Makes a model's materials, uploading each image once for each way that it is sampled. */
export class ModelMaterials {
  readonly bySource = new Map<MaterialSource, Material>();
  readonly #gpu: Gpu;
  readonly #images = new Map<TextureSource, Map<string, TextureImage>>();
  readonly #textures: Texture[] = [];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  get(source: MaterialSource): Material {
    const known = this.bySource.get(source);
    if (known) return known;
    const material = createMaterial({
      ...Object.fromEntries(SHARED.map((name) => [name, source[name]])),
      // KHR_materials_unlit keeps the emissive factor only as a fallback for viewers that lack it.
      emissive: source.unlit ? undefined : source.emissive,
      emissiveIntensity: source.emissiveStrength,
    });
    for (const name of MAP_NAMES) {
      const map = source[name.replace(/Map$/, 'Texture') as TextureName];
      if (map) material[name] = this.#createTexture(map, holdsColor(name));
    }
    this.bySource.set(source, material);
    return material;
  }

  dispose(): void {
    for (const texture of this.#textures) texture.dispose();
  }

  #createTexture(map: MapSource, isColor: boolean): Texture {
    const { name } = map.image;
    const pixels = map.image.bitmap ?? map.image.compressed;
    if (!pixels) throw new Error(`createModel: the image "${name}" has not been decoded`);
    const sampling = {
      wrapU: map.wrapS,
      wrapV: map.wrapT,
      filter: map.magFilter,
      minFilter: map.minFilter,
      mipmaps: map.mipmaps,
    };
    const options = completeTextureOptions('createModel', { ...sampling, uvSet: map.uvSet });
    checkTextureSource(`createModel: the image "${name}"`, pixels);

    const key = Object.values(sampling).join();
    const bySampling = this.#images.get(pixels) ?? new Map<string, TextureImage>();
    const image = bySampling.get(key) ?? new TextureImage(this.#gpu, pixels, options);
    this.#images.set(pixels, bySampling.set(key, image));
    const texture = new GpuTexture(image, options);
    if (map.transform) texture.transform.set(map.transform);
    this.#textures.push(texture);
    // Now, so that its first frame does not stall.
    (isColor ? image.asColor : image.asData).prepare();
    return texture;
  }
}
