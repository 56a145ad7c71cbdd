import type { LightPixels } from './radiance.js';

/** One level of an RGB9_E5 texture, which every WebGL2 can filter, at four bytes a pixel. */
export interface PackedLevel {
  width: number;
  height: number;
  texels: Uint32Array;
}

/** The most that RGB9_E5 holds. */
const BRIGHTEST = 65408;

/** All the mipmaps of an image, from the first whose sides are `largestSide` or less. */
export function packMipmaps(image: LightPixels, largestSide: number): PackedLevel[] {
  const levels: PackedLevel[] = [];
  for (let level = image; ; level = halve(level)) {
    if (Math.max(level.width, level.height) <= largestSide) levels.push(pack(level));
    if (level.width === 1 && level.height === 1) return levels;
  }
}

function halve({ width, height, data }: LightPixels): LightPixels {
  const half = { width: width >> 1 || 1, height: height >> 1 || 1 };
  const sums = new Float32Array(3 * half.width * half.height);
  // Every pixel adds to one of the smaller image's, so that a small sun is not lost off an odd edge.
  const share = (half.width * half.height) / (width * height);
  for (let y = 0, from = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * half.height) / height) * half.width;
    for (let x = 0; x < width; x++) {
      const to = 3 * (row + Math.floor(((x + 0.5) * half.width) / width));
      for (let channel = 0; channel < 3; channel++) sums[to + channel] += share * data[from++];
    }
  }
  const isEven = (width === 1 || width % 2 === 0) && (height === 1 || height % 2 === 0);
  if (!isEven) evenOut(sums, half.width, half.height, width, height);
  return { ...half, data: sums };
}

/** Along an odd side, one pixel has gathered three where the rest have two. */
function evenOut(
  sums: Float32Array,
  width: number,
  height: number,
  oldWidth: number,
  oldHeight: number,
): void {
  const weights = (count: number, old: number) => {
    const gathered = new Float32Array(count);
    for (let i = 0; i < old; i++) gathered[Math.floor(((i + 0.5) * count) / old)] += count / old;
    return gathered;
  };
  const [columns, rows] = [weights(width, oldWidth), weights(height, oldHeight)];
  for (let at = 0; at < sums.length; at++) {
    const pixel = Math.floor(at / 3);
    sums[at] /= columns[pixel % width] * rows[Math.floor(pixel / width)];
  }
}

function pack({ width, height, data }: LightPixels): PackedLevel {
  const texels = new Uint32Array(width * height);
  const scales = Float64Array.from({ length: 32 }, (_, exponent) => 2 ** (24 - exponent));
  for (let pixel = 0; pixel < texels.length; pixel++) {
    const red = Math.min(data[3 * pixel], BRIGHTEST);
    const green = Math.min(data[3 * pixel + 1], BRIGHTEST);
    const blue = Math.min(data[3 * pixel + 2], BRIGHTEST);
    // The smallest shared exponent under which the brightest channel fits in nine bits.
    const exponent = 32 - Math.clz32(Math.max(red, green, blue) * (32768 / 0.999));
    const scale = scales[exponent];
    texels[pixel] =
      (red * scale + 0.5) | ((green * scale + 0.5) << 9) | ((blue * scale + 0.5) << 18) | (exponent << 27);
  }
  return { width, height, texels };
}
