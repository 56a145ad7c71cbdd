import type { CompressedImage, TextureFormat } from '../data/material.js';
import { loadDecoder } from '../load-decoder.js';
import type { Basis, BasisFile } from './basis-decoder.js';
import { readKtx2Header, sideAt } from './ktx2-header.js';

/** The transcoder's numbers for them. */
const FORMATS: Record<TextureFormat, number> = { etc2: 1, bc3: 3, bc7: 7, astc: 10, rgba: 13 };

/** ETC1S and UASTC. The transcoder's own `isValid` passes a file that it could not open. */
const COLOR_MODELS = [163, 166];

/** Starts the transcoder, and checks the file. `label` begins each error. */
export async function openKtx2(bytes: Uint8Array, label: string): Promise<CompressedImage> {
  const { width, height, levelCount } = readKtx2Header(bytes);
  const basis = await loadDecoder('KTX2', async () => (await import('./basis-decoder.js')).startBasis());
  withFile(basis, bytes, label, () => {});
  const levels = Array.from({ length: levelCount }, (_, level) => level);
  // WebGL takes BC formats only in whole blocks, save for the last two levels.
  const fitsBlocks = (side: number): boolean =>
    side % 4 === 0 && levels.every((level) => sideAt(side, level) % 4 === 0 || sideAt(side, level) <= 2);
  const canBe = (format: TextureFormat): boolean =>
    Object.hasOwn(FORMATS, format) && (!format.startsWith('bc') || (fitsBlocks(width) && fitsBlocks(height)));

  return {
    width,
    height,
    transcode(formats) {
      const format = Array.isArray(formats) ? (formats as readonly TextureFormat[]).find(canBe) : undefined;
      if (!format) {
        const possible = (Object.keys(FORMATS) as TextureFormat[]).filter(canBe).join(', ');
        throw new RangeError(
          `transcode: formats must list one of ${possible} for ${label}, got [${formats}]`,
        );
      }
      const transcodeLevel = (file: BasisFile, level: number): Uint8Array => {
        const out = new Uint8Array(file.getImageTranscodedSizeInBytes(level, 0, 0, FORMATS[format]));
        if (file.transcodeImage(out, level, 0, 0, FORMATS[format], 0, -1, -1)) return out;
        throw new Error(`${label} is damaged: level ${level} cannot be decoded`);
      };
      return {
        format,
        levels: withFile(basis, bytes, label, (file) => levels.map((level) => transcodeLevel(file, level))),
      };
    },
  };
}

/** The transcoder holds no file between calls, so nothing needs disposing. */
function withFile<T>(basis: Basis, bytes: Uint8Array, label: string, use: (file: BasisFile) => T): T {
  const file = new basis.KTX2File(bytes);
  try {
    if (!COLOR_MODELS.includes(file.getDFDColorModel()) || !file.startTranscoding())
      throw new Error(`${label} is damaged, or is not ETC1S or UASTC`);
    return use(file);
  } finally {
    file.close();
    file.delete();
  }
}
