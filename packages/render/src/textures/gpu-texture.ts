import { checkFinite, checkNumbers, checkOneOf, checkRange, withDefaults } from '../arguments.js';
import type { Gpu } from '../gl/gpu.js';
import { type Gl, Resource } from '../gl/resource.js';
import { bindTexture } from '../gl/sampling.js';
import { SCRATCH_UNIT } from '../gl/texture-units.js';
import { hashWords } from '../hash.js';
import type { Numbers } from '../vectors.js';
import { type BindableTexture, MAPS_EXTENSION } from './texture-maps.js';
import { sizeOf, type TextureSource } from './texture-source.js';
import { uploadSource } from './upload.js';

/** What lies past a texture's edge. */
export type TextureWrap = 'repeat' | 'clamp' | 'mirror';

/** How a texture is sampled. */
export interface TextureOptions {
  /** Default `repeat`. */
  wrapU?: TextureWrap;
  /** Default `repeat`. */
  wrapV?: TextureWrap;
  /** Up close, `nearest` shows square pixels. Default `linear`. */
  filter?: 'linear' | 'nearest';
  /** The same, for when it is far away. Default `linear`. */
  minFilter?: 'linear' | 'nearest';
  /** Default true. */
  mipmaps?: boolean;
  /** Keeps slanted surfaces sharp, 1 to 16. It applies with mipmaps and linear filters. Default 8. */
  anisotropy?: number;
  /** Whether a custom shader reads it as a colour, not as data. A material's maps know their own. Default true. */
  srgb?: boolean;
  /** Whether it follows the mesh's `uvs` (0), `uvs1`, `uvs2` or `uvs3`. Default 0. */
  uvSet?: 0 | 1 | 2 | 3;
  /** Multiplies u and v: `[4, 4]` tiles it four times each way. Default `[1, 1]`. */
  scale?: Numbers;
  /** Radians that u and v are then turned by, as in KHR_texture_transform. Default 0. */
  rotation?: number;
  /** Added to u and v last. Default `[0, 0]`. */
  offset?: Numbers;
}

let paintCount = 0;

/** One image with one way of sampling it, uploaded as a colour, as data or as both. */
export class TextureImage {
  gpu: Gpu | null;
  /** No two images, nor two paintings of one, share this. */
  painting = paintCount++;
  readonly size: readonly number[];
  readonly asData: Resource<WebGLTexture>;
  readonly asColor: Resource<WebGLTexture>;

  constructor(gpu: Gpu, source: TextureSource, options: Required<TextureOptions>) {
    const upload = (isColor: boolean) =>
      new Resource(gpu, (gl, create) => {
        const texture = create('Texture');
        bindTexture(gl, SCRATCH_UNIT, texture);
        uploadSource(gpu, source, isColor, options.mipmaps);
        setSampling(gl, options);
        return texture;
      });
    this.gpu = gpu;
    this.size = sizeOf(source);
    this.asData = upload(false);
    this.asColor = upload(true);
  }

  release(): void {
    this.painting = paintCount++;
    this.asData.release();
    this.asColor.release();
  }
}

/** A use of an image: where it lies on a surface. */
export class GpuTexture implements BindableTexture {
  readonly isTexture = true;
  readonly extension = MAPS_EXTENSION;
  readonly transform: Float32Array;
  readonly uvSet: number;
  readonly srgb: boolean;
  readonly #transformWords: Int32Array;
  readonly image: TextureImage;

  constructor(image: TextureImage, { scale, rotation, offset, uvSet, srgb }: Required<TextureOptions>) {
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    this.transform = new Float32Array([
      cos * scale[0],
      -sin * scale[0],
      sin * scale[1],
      cos * scale[1],
      offset[0],
      offset[1],
    ]);
    this.uvSet = uvSet;
    this.srgb = srgb;
    this.#transformWords = new Int32Array(this.transform.buffer);
    this.image = image;
  }

  get size(): readonly number[] {
    return this.image.size;
  }

  update(): void {
    this.image.release();
  }

  dispose(): void {
    this.image.gpu = null;
    this.image.release();
  }

  signature(): number {
    return hashWords(this.image.painting, this.#transformWords, 0, 6);
  }

  bind(gpu: Gpu, unit: number, isColor: boolean, name: string): void {
    const image = this.image;
    if (image.gpu !== gpu) throw new Error(`${name} is a texture that is disposed, or of another renderer`);
    bindTexture(gpu.gl, unit, (isColor ? image.asColor : image.asData).get());
  }
}

function setSampling(gl: Gl, options: Required<TextureOptions>): void {
  const target = gl.TEXTURE_2D;
  const wraps = { repeat: gl.REPEAT, clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT };
  const filters = { linear: gl.LINEAR, nearest: gl.NEAREST };
  const mipFilters = { linear: gl.LINEAR_MIPMAP_LINEAR, nearest: gl.NEAREST_MIPMAP_LINEAR };
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, wraps[options.wrapU]);
  gl.texParameteri(target, gl.TEXTURE_WRAP_T, wraps[options.wrapV]);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filters[options.filter]);
  gl.texParameteri(
    target,
    gl.TEXTURE_MIN_FILTER,
    (options.mipmaps ? mipFilters : filters)[options.minFilter],
  );
  // On some drivers anisotropy overrides a nearest filter.
  const isSmooth = options.mipmaps && options.filter === 'linear' && options.minFilter === 'linear';
  const anisotropic = isSmooth && gl.getExtension('EXT_texture_filter_anisotropic');
  if (anisotropic) {
    const most = gl.getParameter(anisotropic.MAX_TEXTURE_MAX_ANISOTROPY_EXT);
    gl.texParameterf(target, anisotropic.TEXTURE_MAX_ANISOTROPY_EXT, Math.min(options.anisotropy, most));
  }
}

export function completeTextureOptions(caller: string, options?: TextureOptions): Required<TextureOptions> {
  const full = withDefaults<Required<TextureOptions>>(
    caller,
    {
      wrapU: 'repeat',
      wrapV: 'repeat',
      filter: 'linear',
      minFilter: 'linear',
      mipmaps: true,
      anisotropy: 8,
      srgb: true,
      uvSet: 0,
      scale: [1, 1],
      rotation: 0,
      offset: [0, 0],
    },
    options,
  );
  for (const name of ['wrapU', 'wrapV'] as const)
    checkOneOf(`${caller}: ${name}`, full[name], ['repeat', 'clamp', 'mirror']);
  for (const name of ['filter', 'minFilter'] as const)
    checkOneOf(`${caller}: ${name}`, full[name], ['linear', 'nearest']);
  for (const name of ['scale', 'offset'] as const) checkNumbers(`${caller}: ${name}`, full[name], 2);
  checkRange(`${caller}: anisotropy`, full.anisotropy, 1, 16);
  checkOneOf(`${caller}: uvSet`, full.uvSet, [0, 1, 2, 3]);
  checkFinite(`${caller}: rotation`, full.rotation);
  return full;
}
