import type { GLTF } from '@gltf-transform/core';
import type { ModelImage } from '../data/material.js';
import { preview } from '../files/container.js';
import { fileNameOf, type Resources, sliceOf } from '../files/resources.js';
import { constant } from '../state.js';
import { withoutExif } from './exif.js';

/** A file's stated type is often wrong, such as a JPEG that was renamed .png. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftyp.*avi[fs]/s,
};

export function readImage(
  { images = [], bufferViews = [] }: GLTF.IGLTF,
  index: number,
  resources: Resources,
): ModelImage {
  const { uri, bufferView, name: storedName } = images[index];
  const name = fileNameOf(uri) ?? (storedName || `image ${index}`);
  const stored =
    bufferView === undefined ? resources.byUri.get(uri) : sliceOf(resources.buffers, bufferViews[bufferView]);
  // A copy, since the caller may reuse the buffer that it came in.
  const bytes = new Uint8Array(stored ?? []);
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const mimeType = Object.keys(SIGNATURES).find((type) => SIGNATURES[type].test(start));
  if (!mimeType) {
    throw new Error(`the image "${name}" is not a PNG, JPEG, WebP or AVIF: it starts with ${preview(bytes)}`);
  }
  if (!isWhole(bytes, mimeType))
    throw new Error(`the image "${name}" is cut short, at ${bytes.length} bytes`);
  return constant({ name, mimeType, bytes, bitmap: null }, 'image');
}

/** Node decodes nothing, and a browser may show half an image without complaint. */
function isWhole(file: Uint8Array<ArrayBuffer>, mimeType: string): boolean {
  const endMarker = { 'image/png': [0x49, 0x45, 0x4e, 0x44], 'image/jpeg': [0xff, 0xd9] }[mimeType];
  if (!endMarker) return true;
  // A thumbnail in the Exif data has an end marker of its own.
  return withoutExif(file, mimeType)
    .reverse()
    .some(
      (bytes) => bytes.findLastIndex((_, at) => endMarker.every((byte, i) => bytes[at + i] === byte)) >= 0,
    );
}

export async function decodeImage(image: ModelImage): Promise<void> {
  if (!globalThis.createImageBitmap) return;
  const file = new Blob(withoutExif(image.bytes, image.mimeType), { type: image.mimeType });
  try {
    // The specification has colour profiles ignored, and normal maps would not survive them.
    image.bitmap = await createImageBitmap(file, {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    });
  } catch (cause) {
    throw new Error(`the image "${image.name}" is damaged: ${(cause as Error).message}`, { cause });
  }
}
