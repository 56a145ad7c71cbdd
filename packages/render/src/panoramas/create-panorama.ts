import { checkInteger, reject } from '../arguments.js';
import { writeLinear } from '../color.js';
import { gpuOf, type Renderer } from '../renderer.js';
import type { Panorama } from '../scene/environment.js';
import { decodeImage, fetchAndDecode } from '../textures/fetch-image.js';
import {
  type CompressedImage,
  checkTextureSource,
  sizeOf,
  type TextureSource,
} from '../textures/texture-source.js';
import { GpuPanorama } from './gpu-panorama.js';
import { packMipmaps } from './mipmaps.js';
import { isRadiance, type LightPixels, readRadiance } from './radiance.js';
import { paintStudio } from './studio.js';

/** What a panorama can be made from: an ordinary image, linear light, or the bytes of a Radiance (.hdr) file. */
export type PanoramaSource = Exclude<TextureSource, CompressedImage> | LightPixels | Uint8Array;

/** A wider one is scaled down. */
const WIDEST = 4096;

function readImage(source: Exclude<PanoramaSource, LightPixels | Uint8Array>): LightPixels {
  let [width, height] = sizeOf(source);
  let bytes: Uint8Array | Uint8ClampedArray;
  if ('data' in source) {
    bytes = source.data;
  } else {
    [width, height] = [Math.min(width, WIDEST), Math.min(height, WIDEST / 2)];
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, width, height);
    bytes = context.getImageData(0, 0, width, height).data;
  }
  const levels = Float32Array.from({ length: 258 }, (_, byte) => byte / 255);
  for (let at = 0; at < 256; at += 3) writeLinear(levels, levels, at, at);
  const data = new Float32Array(3 * width * height);
  for (let at = 0, from = 0; at < data.length; from++)
    for (let channel = 0; channel < 3; channel++) data[at++] = levels[bytes[from++]];
  return { width, height, data };
}

function readSource(source: PanoramaSource): LightPixels {
  if (source instanceof Uint8Array) {
    if (!isRadiance(source))
      reject('createPanorama: the bytes', 'a Radiance file, which starts with "#?"', source);
    try {
      return readRadiance(source, WIDEST);
    } catch (cause) {
      throw new Error(`createPanorama: could not read the file: ${(cause as Error).message}`, { cause });
    }
  }
  if (!((source as LightPixels)?.data instanceof Float32Array)) {
    const image = source as Exclude<typeof source, LightPixels>;
    checkTextureSource('createPanorama: source', image);
    return readImage(image);
  }
  const { width, height, data } = source as LightPixels;
  checkInteger("createPanorama: source's width", width, 1, 65536);
  checkInteger("createPanorama: source's height", height, 1, 65536);
  if (data.length !== 3 * width * height)
    reject("createPanorama: source's data", `${3 * width * height} floats`, data);
  const wrong = data.findIndex((value) => !(value >= 0));
  if (wrong >= 0) reject(`createPanorama: source's data[${wrong}]`, '0 or more', data[wrong]);
  return { width, height, data };
}

/** Image-based light for `environment.panorama`, from an equirectangular image: twice as wide as it is high. */
export function createPanorama(renderer: Renderer, source: PanoramaSource): Panorama {
  const gpu = gpuOf('createPanorama', renderer);
  return new GpuPanorama(gpu, packMipmaps(readSource(source), Math.min(WIDEST, gpu.abilities.largestSide)));
}

/** Fetches a Radiance (.hdr) panorama, or an ordinary one such as a JPEG. */
export async function loadPanorama(renderer: Renderer, url: string | URL): Promise<Panorama> {
  gpuOf('loadPanorama', renderer);
  const source = await fetchAndDecode<PanoramaSource>('loadPanorama', url, async (file) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (bytes[0] === 0x76 && bytes[1] === 0x2f)
      throw new Error('it is an OpenEXR image: save it as Radiance (.hdr)');
    return isRadiance(bytes) ? readRadiance(bytes, WIDEST) : decodeImage(file);
  });
  return createPanorama(renderer, source);
}

/** A built-in panorama: a grey room with soft boxes, which shows metal and lacquer at their best. */
export function createStudio(renderer: Renderer): Panorama {
  return new GpuPanorama(gpuOf('createStudio', renderer), packMipmaps(paintStudio(), WIDEST));
}
