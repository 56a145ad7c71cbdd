import type { Extras, Vec3 } from './values.js';

/** A metallic-roughness surface. Each texture multiplies its factor. */
export interface ModelMaterial {
  /** Its name in the file, or `''`. */
  name: string;
  /** The author's own data. */
  extras: Extras;
  /** Base colour, sRGB. */
  color: Vec3;
  /** Base alpha, ignored when `alphaMode` is `opaque`. */
  opacity: number;
  /** From 0, paint or stone, to 1, bare metal. */
  metallic: number;
  /** From 0, a mirror, to 1, matt. */
  roughness: number;
  /** Colour of the light it gives off, sRGB. */
  emissive: Vec3;
  /** Multiplies `emissive` in linear space. */
  emissiveStrength: number;
  /** Multiplies the x and y of the normal texture. */
  normalScale: number;
  /** How much of the occlusion texture applies, 0 to 1. */
  occlusionStrength: number;
  /** What alpha does: nothing, cut holes, or blend. */
  alphaMode: 'opaque' | 'mask' | 'blend';
  /** The alpha below which a masked surface has a hole. */
  alphaCutoff: number;
  /** Whether back faces are drawn. */
  doubleSided: boolean;
  /** Whether it shows its base colour whatever the light. */
  unlit: boolean;
  /** sRGB colour and alpha. */
  colorTexture?: ModelTexture;
  /** Roughness in green, metalness in blue. */
  metallicRoughnessTexture?: ModelTexture;
  /** Tangent-space normals. */
  normalTexture?: ModelTexture;
  /** Ambient occlusion in red. */
  occlusionTexture?: ModelTexture;
  /** sRGB emitted light. */
  emissiveTexture?: ModelTexture;
  /** Index of refraction; 1.5 if absent. Like the fields below, it is there only if the file has its extension. */
  ior?: number;
  /** How strongly a non-metal reflects, 0 to 1. */
  specular?: number;
  /** The tint of that reflection, sRGB; it may pass 1. */
  specularColor?: Vec3;
  /** `specular` in alpha. */
  specularTexture?: ModelTexture;
  /** sRGB. */
  specularColorTexture?: ModelTexture;
  /** The strength of a layer of lacquer, 0 to 1. */
  clearcoat?: number;
  /** From 0, polished, to 1, matt. */
  clearcoatRoughness?: number;
  /** Multiplies the x and y of `clearcoatNormalTexture`. */
  clearcoatNormalScale?: number;
  /** `clearcoat` in red. */
  clearcoatTexture?: ModelTexture;
  /** `clearcoatRoughness` in green. */
  clearcoatRoughnessTexture?: ModelTexture;
  /** The lacquer's own tangent-space normals. */
  clearcoatNormalTexture?: ModelTexture;
  /** The colour of the glow at the edges of cloth, sRGB. */
  sheenColor?: Vec3;
  /** How far that glow spreads, 0 to 1. */
  sheenRoughness?: number;
  /** sRGB. */
  sheenColorTexture?: ModelTexture;
  /** `sheenRoughness` in alpha. */
  sheenRoughnessTexture?: ModelTexture;
  /** The share of light that passes through, as in glass, 0 to 1. */
  transmission?: number;
  /** `transmission` in red. */
  transmissionTexture?: ModelTexture;
  /** How far that light travels inside, in the mesh's own units; 0 is a thin wall. */
  thickness?: number;
  /** `thickness` in green. */
  thicknessTexture?: ModelTexture;
  /** What white light becomes after `attenuationDistance` inside, sRGB. */
  attenuationColor?: Vec3;
  /** Metres, or Infinity. */
  attenuationDistance?: number;
}

/** What a texture shows outside 0..1. */
export type TextureWrap = 'repeat' | 'clamp' | 'mirror';

/** An image and how a material samples it. */
export interface ModelTexture {
  /** Shared between the textures that use it. */
  image: ModelImage;
  /** 0 for a primitive's `uvs`, 1 for its `uvs1`, and so on. */
  uvSet: 0 | 1 | 2 | 3;
  /** u′ = a·u + c·v + tx and v′ = b·u + d·v + ty. Absent when it changes nothing. */
  transform?: [a: number, b: number, c: number, d: number, tx: number, ty: number];
  /** Wrapping along u. */
  wrapS: TextureWrap;
  /** Wrapping along v. */
  wrapT: TextureWrap;
  /** Filter when enlarged. */
  magFilter: 'nearest' | 'linear';
  /** Filter when reduced. */
  minFilter: 'nearest' | 'linear';
  /** Whether it is sampled from mipmaps when reduced. */
  mipmaps: boolean;
}

/** A PNG, JPEG, WebP, AVIF or KTX2 image. */
export interface ModelImage {
  /** Its path if it is a file of its own; else its name in the model, or `image <index>`. */
  readonly name: string;
  /** Its real format, whatever the file claims; `''` if it is none of those. */
  readonly mimeType: string;
  /** The image file. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Its pixels, not premultiplied, flipped or converted; null for KTX2, and where nothing decodes images, as in Node. */
  bitmap: ImageBitmap | null;
  /** The pixels of a KTX2 image; null for any other, and where nothing decodes images. */
  compressed: CompressedImage | null;
  /** Why a browser would refuse it, as far as that shows without decoding. Node loads the model all the same. */
  readonly error: string | null;
}

/** Blocks of 4 × 4 pixels in 16 bytes, all with alpha; or `rgba`, four bytes a pixel. */
export type TextureFormat = 'astc' | 'bc7' | 'etc2' | 'bc3' | 'rgba';

/** A KTX2 image, which can stay compressed on any GPU. */
export interface CompressedImage {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /**
   * Fresh data for each mipmap, largest first, in the first of `formats` that fits. `bc7` and `bc3` need
   * sides that are multiples of 4, so end the list with `rgba`.
   */
  transcode(formats: readonly TextureFormat[]): { format: TextureFormat; levels: Uint8Array[] };
}
