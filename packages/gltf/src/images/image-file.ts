import type { ModelImage } from '../data/material.js';
import { preview } from '../files/container.js';
import { withoutExif } from './exif.js';
import { openKtx2 } from './ktx2.js';
import { readKtx2Header } from './ktx2-header.js';

type Bytes = Uint8Array<ArrayBuffer>;

export const KTX2 = 'image/ktx2';

/** A file's stated type is often wrong, such as a JPEG that was renamed .png. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftyp.*avi[fs]/s,
  [KTX2]: /^\xabKTX 20\xbb/,
};

/** Tells an image's format, and what is wrong with it as far as that shows without decoding. */
export function inspectImage(name: string, bytes: Bytes): ModelImage {
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const mimeType = Object.keys(SIGNATURES).find((type) => SIGNATURES[type].test(start)) ?? '';
  const fault = findFault(bytes, mimeType);
  return {
    name,
    mimeType,
    bytes,
    bitmap: null,
    compressed: null,
    error: fault && `the image "${name}" ${fault}`,
  };
}

function findFault(bytes: Bytes, mimeType: string): string | null {
  if (!mimeType) return `is not a PNG, JPEG, WebP, AVIF or KTX2: it starts with ${preview(bytes)}`;
  if (!isWhole(bytes, mimeType)) return `is cut short, at ${bytes.length} bytes`;
  try {
    if (mimeType === KTX2) readKtx2Header(bytes);
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}

/** A browser may show half an image without complaint. */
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
  // Where nothing is drawn, no picture may cost a model its triangles.
  if (!globalThis.createImageBitmap) return;
  if (image.error) throw new Error(image.error);
  if (image.mimeType === KTX2) {
    image.compressed = await openKtx2(image.bytes, `the image "${image.name}"`);
    return;
  }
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
