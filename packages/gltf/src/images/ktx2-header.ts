// The transcoder says only "invalid" of a file, and trusts the sizes in it. Offsets are from the KTX 2.0 specification.
const VK_FORMAT = 12;
const WIDTH = 20;
const HEIGHT = 24;
const DEPTH = 28;
const LAYERS = 32;
const FACES = 36;
const LEVELS = 40;
const SUPERCOMPRESSION = 44;
/** The last of the schemes that the transcoder reads, after none and BasisLZ. */
const ZSTANDARD = 2;
/** For each level, three 64-bit numbers: its offset, its length, and its length once inflated. */
const LEVEL_INDEX = 80;
const LEVEL_BYTES = 24;

const MAX_SIDE = 16_384;
const BLOCK_BYTES = 16;

export interface Ktx2Header {
  width: number;
  height: number;
  levelCount: number;
}

export const sideAt = (side: number, level: number): number => Math.max(side >> level, 1);

/** Throws what is wrong, as the end of a sentence about the image. */
export function readKtx2Header(bytes: Uint8Array): Ktx2Header {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const need = (end: number): void => {
    if (end > bytes.length) throw new Error(`is cut short, at ${bytes.length} bytes`);
  };
  const word = (at: number): number => view.getUint32(at, true);
  const long = (at: number): number => Number(view.getBigUint64(at, true));
  need(LEVEL_INDEX);
  if (word(VK_FORMAT) !== 0) {
    throw new Error(
      `is a KTX2 file of Vulkan format ${word(VK_FORMAT)}; encode it as ETC1S or UASTC, not HDR`,
    );
  }
  if (word(SUPERCOMPRESSION) > ZSTANDARD) {
    throw new Error(`has supercompression scheme ${word(SUPERCOMPRESSION)}; use Zstandard or none`);
  }
  const [width, height, levelCount] = [word(WIDTH), word(HEIGHT), word(LEVELS)];
  if (word(DEPTH) > 0 || word(LAYERS) > 1 || word(FACES) !== 1) {
    throw new Error('is a cube map, an array or a volume, and only a single picture is supported');
  }
  if (Math.max(width, height) > MAX_SIDE) {
    throw new Error(`is ${width} × ${height} pixels, and the limit is ${MAX_SIDE} a side`);
  }
  if (!width || !height || !levelCount || levelCount > 32 - Math.clz32(width | height)) {
    throw new Error(`is damaged: it has ${levelCount} levels of ${width} × ${height} pixels`);
  }
  need(LEVEL_INDEX + levelCount * LEVEL_BYTES);
  for (let level = 0; level < levelCount; level++) {
    const at = LEVEL_INDEX + level * LEVEL_BYTES;
    need(long(at) + long(at + 8));
    const blocks = Math.ceil(sideAt(width, level) / 4) * Math.ceil(sideAt(height, level) / 4);
    if (long(at + 16) > blocks * BLOCK_BYTES)
      throw new Error(`is damaged: level ${level} is larger than its pixels`);
  }
  return { width, height, levelCount };
}
