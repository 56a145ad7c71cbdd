import { gpuOf, type Renderer } from '../renderer.js';
import type { Texture } from '../scene/texture.js';
import { decodeImage, fetchAndDecode } from './fetch-image.js';
import { completeTextureOptions, GpuTexture, TextureImage, type TextureOptions } from './gpu-texture.js';
import { checkTextureSource, type TextureSource } from './texture-source.js';

/**
 * A texture from an image that has loaded, a canvas or bytes. It keeps `source`, so do not close it. One that is
 * larger than the GPU allows is scaled down.
 */
export function createTexture(renderer: Renderer, source: TextureSource, options?: TextureOptions): Texture {
  const gpu = gpuOf('createTexture', renderer);
  const full = completeTextureOptions('createTexture', options);
  checkTextureSource('createTexture: source', source);
  return new GpuTexture(new TextureImage(gpu, source, full), full);
}

/** Fetches and decodes a PNG, JPEG, WebP or other image that the browser knows. */
export async function loadTexture(
  renderer: Renderer,
  url: string | URL,
  options?: TextureOptions,
): Promise<Texture> {
  gpuOf('loadTexture', renderer);
  const full = completeTextureOptions('loadTexture', options);
  return createTexture(renderer, await fetchAndDecode('loadTexture', url, decodeImage), full);
}
