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
}

/** What a texture shows outside 0..1. */
export type TextureWrap = 'repeat' | 'clamp' | 'mirror';

/** An image and how a material samples it. */
export interface ModelTexture {
  /** Shared between the textures that use it. */
  image: ModelImage;
  /** 0 for a primitive's `uvs`, 1 for its `uvs1`. */
  uvSet: 0 | 1;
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

/** A PNG, JPEG, WebP or AVIF image. */
export interface ModelImage {
  /** Its path if it is a file of its own; else its name in the model, or `image <index>`. */
  readonly name: string;
  /** Its real format, whatever the file claims. */
  readonly mimeType: string;
  /** The image file. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Its pixels, not premultiplied, flipped or converted; null where nothing decodes images, as in Node. */
  bitmap: ImageBitmap | null;
}
