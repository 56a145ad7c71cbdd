import { checkInteger, reject } from '../arguments.js';

/** Pixels made by code. */
export interface PixelData {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** r, g, b, a bytes, from the top left. */
  data: Uint8Array | Uint8ClampedArray;
}

/** Blocks of 4×4 pixels in 16 bytes, or for `rgba`, plain pixels. */
export type CompressedFormat = 'bc7' | 'astc' | 'etc2' | 'bc3' | 'rgba';

/** An image that stays compressed on the GPU, such as `loadKtx2` in `@drift/gltf` gives. */
export interface CompressedImage {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Gives its mipmaps, largest first, in one of `formats`. They are listed best first, and end in `rgba`. */
  transcode(formats: readonly CompressedFormat[]): {
    format: CompressedFormat;
    levels: readonly Uint8Array[];
  };
}

/** What a texture can be made from. */
export type TextureSource =
  PixelData | CompressedImage | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;

/** Far above any GPU's limit, to which a larger image is scaled down. */
const LARGEST_SIDE = 65536;

/** An image element is uploaded at its natural size, which is 0 until it has loaded. */
export function sizeOf(source: TextureSource): [width: number, height: number] {
  return 'naturalWidth' in source
    ? [source.naturalWidth, source.naturalHeight]
    : [source.width, source.height];
}

/** `argument` names the source in errors. */
export function checkTextureSource(argument: string, source: TextureSource): void {
  if (typeof source?.width !== 'number')
    reject(argument, 'an image, a canvas or { width, height, data }', source);
  const [width, height] = sizeOf(source);
  checkInteger(`${argument}'s width`, width, 1, LARGEST_SIDE);
  checkInteger(`${argument}'s height`, height, 1, LARGEST_SIDE);
  if ('transcode' in source || (Object.getPrototypeOf(source) !== Object.prototype && !('data' in source)))
    return;
  const { data } = source as PixelData;
  const bytes = 4 * width * height;
  if (!(data instanceof Uint8Array || data instanceof Uint8ClampedArray) || data.length !== bytes) {
    reject(`${argument}'s data`, `a Uint8Array of ${bytes} bytes`, data);
  }
}
