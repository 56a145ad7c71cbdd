import type { Numbers } from './vectors.js';

export const WHITE: Numbers = [1, 1, 1];

/** Converts the sRGB colour at `color[from]` to linear light, and writes it at `out[at]`. */
export function writeLinear(color: Numbers, out: Float32Array, at: number, from = 0): void {
  for (let channel = 0; channel < 3; channel++) {
    const value = color[from + channel];
    out[at + channel] = value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  }
}
