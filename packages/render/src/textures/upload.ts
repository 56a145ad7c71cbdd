import type { Gpu } from '../gl/gpu.js';
import type { Gl } from '../gl/resource.js';
import {
  type CompressedFormat,
  type CompressedImage,
  type PixelData,
  sizeOf,
  type TextureSource,
} from './texture-source.js';

type Plain = Exclude<TextureSource, CompressedImage>;

/** For each format: the extension and the GL format that hold it as data, then the same as a colour. */
const BLOCK_FORMATS = {
  bc7: ['EXT_texture_compression_bptc', 0x8e8c, 'EXT_texture_compression_bptc', 0x8e8d],
  astc: ['WEBGL_compressed_texture_astc', 0x93b0, 'WEBGL_compressed_texture_astc', 0x93d0],
  etc2: ['WEBGL_compressed_texture_etc', 0x9278, 'WEBGL_compressed_texture_etc', 0x9279],
  bc3: ['WEBGL_compressed_texture_s3tc', 0x83f3, 'WEBGL_compressed_texture_s3tc_srgb', 0x8c4f],
} as const;

/** Fills the bound texture, scaled down if the GPU cannot hold it. */
export function uploadSource(gpu: Gpu, source: TextureSource, isColor: boolean, hasMipmaps: boolean): void {
  const { gl } = gpu;
  const { largestSide } = gpu.abilities;
  const plain = 'transcode' in source ? uploadCompressed(gl, source, largestSide, isColor) : source;
  if (!plain) return;
  const fitted = fit(plain, largestSide);
  const format = isColor ? gl.SRGB8_ALPHA8 : gl.RGBA8;
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  if ('data' in fitted)
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      format,
      fitted.width,
      fitted.height,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      fitted.data,
    );
  else gl.texImage2D(gl.TEXTURE_2D, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, fitted);
  if (hasMipmaps) gl.generateMipmap(gl.TEXTURE_2D);
}

/** Returns plain pixels, and uploads nothing, where the GPU has no format for it. */
function uploadCompressed(
  gl: Gl,
  image: CompressedImage,
  largestSide: number,
  isColor: boolean,
): PixelData | null {
  const { width, height } = image;
  const skipped = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / largestSide)));
  const isWholeBlocks = (width | height) % (4 << skipped) === 0;
  const formats = (Object.keys(BLOCK_FORMATS) as (keyof typeof BLOCK_FORMATS)[]).filter(
    (name) =>
      (isWholeBlocks || !name.startsWith('bc')) && gl.getExtension(BLOCK_FORMATS[name][isColor ? 2 : 0]),
  );
  const { format, levels } = image.transcode([...formats, 'rgba' as CompressedFormat]);
  if (format === 'rgba') return { width, height, data: levels[0] };
  if (skipped >= levels.length) return { width, height, data: image.transcode(['rgba']).levels[0] };
  levels.slice(skipped).forEach((blocks, level) => {
    const shift = skipped + level;
    const glFormat = BLOCK_FORMATS[format][isColor ? 3 : 1];
    gl.compressedTexImage2D(
      gl.TEXTURE_2D,
      level,
      glFormat,
      width >> shift || 1,
      height >> shift || 1,
      0,
      blocks,
    );
  });
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, levels.length - skipped - 1);
  return null;
}

function fit(source: Plain, largestSide: number): Plain {
  const [width, height] = sizeOf(source);
  if (width <= largestSide && height <= largestSide) return source;
  // Coordinates run 0..1 whatever the size, so only the side that is too long need lose anything.
  const [fitWidth, fitHeight] = [Math.min(width, largestSide), Math.min(height, largestSide)];
  if ('data' in source) return shrinkPixels(source, fitWidth, fitHeight);
  const canvas = new OffscreenCanvas(fitWidth, fitHeight);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, fitWidth, fitHeight);
  return canvas;
}

/** A box filter. A canvas would lose the colour of pixels with no opacity, which data may hold. */
function shrinkPixels(source: PixelData, width: number, height: number): PixelData {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const top = Math.floor((y * source.height) / height);
    const bottom = Math.floor(((y + 1) * source.height) / height);
    for (let x = 0; x < width; x++) {
      const left = Math.floor((x * source.width) / width);
      const right = Math.floor(((x + 1) * source.width) / width);
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let row = top; row < bottom; row++)
          for (let column = left; column < right; column++)
            sum += source.data[4 * (row * source.width + column) + channel];
        data[at++] = sum / ((bottom - top) * (right - left));
      }
    }
  }
  return { width, height, data };
}
