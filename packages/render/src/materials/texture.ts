import {
  checkFinite,
  checkInteger,
  checkNumbers,
  checkOneOf,
  checkRange,
  reject,
  withDefaults,
} from '../arguments.js';
import type { Gl, Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import { SCRATCH_UNIT } from '../gl/texture-units.js';
import type { SurfaceExtension } from '../passes/surface-programs.js';
import { gpuOf, type Renderer } from '../renderer.js';
import type { Numbers } from '../vectors.js';
import { MAPS_EXTENSION } from './texture-maps.js';

/** Pixels made by code. */
export interface PixelData {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** r, g, b, a bytes, from the top left. */
  data: Uint8Array | Uint8ClampedArray;
}

/** What a texture can be made from. */
export type TextureSource = PixelData | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;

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
  /** Whether it follows the mesh's `uvs` (0) or `uvs1` (1). Default 0. */
  uvSet?: 0 | 1;
  /** Multiplies u and v: `[4, 4]` tiles it four times each way. Default `[1, 1]`. */
  scale?: Numbers;
  /** Radians that u and v are then turned by, as in KHR_texture_transform. Default 0. */
  rotation?: number;
  /** Added to u and v last. Default `[0, 0]`. */
  offset?: Numbers;
}

/** One image with one way of sampling it, uploaded as a colour, as data or as both. */
export class TextureImage {
  gpu: Gpu | null;
  readonly asData: Resource<WebGLTexture>;
  readonly asColor: Resource<WebGLTexture>;

  constructor(gpu: Gpu, source: TextureSource, options: Required<TextureOptions>) {
    const upload = (isColor: boolean) =>
      new Resource(gpu, (gl, create) => uploadImage(gl, create('Texture'), source, options, isColor));
    this.gpu = gpu;
    this.asData = upload(false);
    this.asColor = upload(true);
  }

  release(): void {
    this.asData.release();
    this.asColor.release();
  }
}

/** An image for a material, from `createTexture` or `loadTexture`. It reads its source again after a lost context. */
export class Texture {
  /** `[a, b, c, d, x, y]`, where u′ = a·u + c·v + x and v′ = b·u + d·v + y. Change it to scroll the image. */
  readonly transform: Float32Array;
  /** @internal */
  readonly uvSet: number;
  /** @internal */
  readonly srgb: boolean;
  /** @internal */
  readonly extension: SurfaceExtension = MAPS_EXTENSION;
  readonly #image: TextureImage;

  /** @internal */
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
    this.#image = image;
  }

  /** Reads its source again at the next draw, after you have painted on it. */
  update(): void {
    this.#image.release();
  }

  /** Frees its GPU memory. Doing so twice is harmless. */
  dispose(): void {
    this.#image.gpu = null;
    this.#image.release();
  }

  /** @internal `name` is the field or uniform that holds it. */
  bind(gpu: Gpu, unit: number, isColor: boolean, name: string): void {
    const image = this.#image;
    if (image.gpu !== gpu)
      throw new Error(`A material's ${name} is a texture that is disposed, or of another renderer`);
    const { gl } = gpu;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, (isColor ? image.asColor : image.asData).get());
  }
}

function uploadImage(
  gl: Gl,
  texture: WebGLTexture,
  source: TextureSource,
  options: Required<TextureOptions>,
  isColor: boolean,
): WebGLTexture {
  const target = gl.TEXTURE_2D;
  const format = isColor ? gl.SRGB8_ALPHA8 : gl.RGBA8;
  gl.bindTexture(target, texture);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  if ('data' in source)
    gl.texImage2D(target, 0, format, source.width, source.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, source.data);
  else gl.texImage2D(target, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, source);
  if (options.mipmaps) gl.generateMipmap(target);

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
  return texture;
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
  checkOneOf(`${caller}: uvSet`, full.uvSet, [0, 1]);
  checkFinite(`${caller}: rotation`, full.rotation);
  return full;
}

/** `argument` names the source in errors. */
export function checkTextureSource(argument: string, { gl }: Gpu, source: TextureSource): void {
  if (typeof source?.width !== 'number')
    reject(argument, 'an image, a canvas or { width, height, data }', source);
  const most = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity;
  // An image element that has not loaded has a natural size of 0.
  const isElement = 'naturalWidth' in source;
  checkInteger(`${argument}'s width`, isElement ? source.naturalWidth : source.width, 1, most);
  checkInteger(`${argument}'s height`, isElement ? source.naturalHeight : source.height, 1, most);
  if (Object.getPrototypeOf(source) !== Object.prototype && !('data' in source)) return;
  const { data, width, height } = source as PixelData;
  const bytes = 4 * width * height;
  if (!(data instanceof Uint8Array || data instanceof Uint8ClampedArray) || data.length !== bytes) {
    reject(`${argument}'s data`, `a Uint8Array of ${bytes} bytes`, data);
  }
}

/** Uploads an image now, so that its first frame does not stall. */
export function prepareImage({ gl }: Gpu, image: TextureImage, isColor: boolean): void {
  gl.activeTexture(gl.TEXTURE0 + SCRATCH_UNIT);
  (isColor ? image.asColor : image.asData).prepare();
}

/** A texture from an image that has loaded, a canvas or bytes. It keeps `source`, so do not close it. */
export function createTexture(renderer: Renderer, source: TextureSource, options?: TextureOptions): Texture {
  const gpu = gpuOf('createTexture', renderer);
  const full = completeTextureOptions('createTexture', options);
  checkTextureSource('createTexture: source', gpu, source);
  return new Texture(new TextureImage(gpu, source, full), full);
}

/** Fetches and decodes a PNG, JPEG, WebP or other image that the browser knows. */
export async function loadTexture(
  renderer: Renderer,
  url: string | URL,
  options?: TextureOptions,
): Promise<Texture> {
  gpuOf('loadTexture', renderer);
  const full = completeTextureOptions('loadTexture', options);
  let bitmap: ImageBitmap;
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    bitmap = await createImageBitmap(await response.blob(), {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    });
  } catch (cause) {
    throw new Error(`loadTexture: could not load ${url}: ${(cause as Error).message}`, { cause });
  }
  return createTexture(renderer, bitmap, full);
}
