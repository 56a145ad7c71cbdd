import type { Gpu } from '../gl/gpu.js';
import { createMaterial, MAP_NAMES, type Material } from '../materials/material.js';
import {
  checkTextureSource,
  completeTextureOptions,
  prepareImage,
  Texture,
  TextureImage,
} from '../materials/texture.js';
import { holdsColor } from '../materials/texture-maps.js';
import type { MapSource, MaterialSource } from './model-source.js';

/** Makes a model's materials, uploading each image once for each way that it is sampled. */
export class ModelMaterials {
  readonly bySource = new Map<MaterialSource, Material>();
  readonly #gpu: Gpu;
  readonly #images = new Map<ImageBitmap, Map<string, TextureImage>>();
  readonly #textures: Texture[] = [];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  get(source: MaterialSource): Material {
    const known = this.bySource.get(source);
    if (known) return known;
    const { color, opacity, metallic, roughness, emissive, normalScale, occlusionStrength } = source;
    const { alphaMode, alphaCutoff, doubleSided, unlit } = source;
    const material = createMaterial({
      ...{
        color,
        opacity,
        metallic,
        roughness,
        normalScale,
        occlusionStrength,
        alphaMode,
        alphaCutoff,
        doubleSided,
        unlit,
      },
      // KHR_materials_unlit keeps the emissive factor only as a fallback for viewers that lack it.
      emissive: unlit ? undefined : emissive,
      emissiveIntensity: source.emissiveStrength,
    });
    const maps = [
      source.colorTexture,
      source.metallicRoughnessTexture,
      source.normalTexture,
      source.occlusionTexture,
      source.emissiveTexture,
    ];
    maps.forEach((map, slot) => {
      if (map) material[MAP_NAMES[slot]] = this.#createTexture(map, holdsColor(slot));
    });
    this.bySource.set(source, material);
    return material;
  }

  dispose(): void {
    for (const texture of this.#textures) texture.dispose();
  }

  #createTexture(map: MapSource, isColor: boolean): Texture {
    const { bitmap, name } = map.image;
    if (!bitmap) throw new Error(`createModel: the image "${name}" has not been decoded`);
    const sampling = {
      wrapU: map.wrapS,
      wrapV: map.wrapT,
      filter: map.magFilter,
      minFilter: map.minFilter,
      mipmaps: map.mipmaps,
    };
    const options = completeTextureOptions('createModel', { ...sampling, uvSet: map.uvSet as 0 | 1 });
    checkTextureSource(`createModel: the image "${name}"`, this.#gpu, bitmap);

    const key = Object.values(sampling).join();
    const bySampling = this.#images.get(bitmap) ?? new Map<string, TextureImage>();
    const image = bySampling.get(key) ?? new TextureImage(this.#gpu, bitmap, options);
    this.#images.set(bitmap, bySampling.set(key, image));
    const texture = new Texture(image, options);
    if (map.transform) texture.transform.set(map.transform);
    this.#textures.push(texture);
    prepareImage(this.#gpu, image, isColor);
    return texture;
  }
}
