import type { Numbers } from './vectors.js';

export const WHITE: Numbers = [1, 1, 1];

/** For tints and other colours that reach a shader as the user wrote them. Above 1 the curve just goes on. */
export const SRGB_GLSL = `
vec3 srgbToLight(vec3 color) {
  color = clamp(color, 0.0, 64.0);
  return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}
vec3 toSrgb(vec3 color) {
  color = clamp(color, 0.0, 1.0);
  return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}
`;

/** Converts the sRGB colour at `color[from]` to linear light, and writes it at `out[at]`. */
export function writeLinear(color: Numbers, out: Float32Array, at: number, from = 0): void {
  for (let channel = 0; channel < 3; channel++) {
    const value = color[from + channel];
    out[at + channel] = value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  }
}
