import { PNG } from 'pngjs';

export interface Picture {
  width: number;
  height: number;
  /** RGBA bytes, from the top left. */
  data: Uint8Array;
  /** The `[r, g, b]` of one pixel, each 0..255. */
  at(x: number, y: number): number[];
}

/** Decodes a PNG, such as `page.screenshot()` gives. */
export function readPicture(png: Uint8Array): Picture {
  const { width, height, data } = PNG.sync.read(Buffer.from(png));
  const at = (x: number, y: number): number[] => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(start, start + 3)];
  };
  return { width, height, data, at };
}
