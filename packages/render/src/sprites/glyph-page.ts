import { SRGB_GLSL } from '../color.js';
import type { Gpu } from '../gl/gpu.js';
import { type Gl, Resource } from '../gl/resource.js';
import { bindTexture, setClampedSampling } from '../gl/sampling.js';
import { FIRST_MAP_UNIT, SCRATCH_UNIT } from '../gl/texture-units.js';
import type { QuadLook } from './quad-painter.js';

export const PAGE_SIZE = 1024;
/** A texel holds the distance to a glyph's edge, from this many texels outside it to half as many inside. */
export const FIELD_REACH = 12;

/**
 * The edge is found again for each pixel, so it is crisp at any size. Four samples keep small text from flickering.
 * `vShape.x` above 0 draws an outline that many texels wide in place of the glyph. Colours are kept
 * multiplied by their coverage, so that filtering brings no black in from around them.
 */
const glyphGlsl = (hasColors: boolean): string => `${hasColors ? `#define COLORED\n${SRGB_GLSL}` : ''}
uniform sampler2D uColorMap, uSecondImage;
vec4 quadColor() {
  vec2 across = dFdx(vImageUv);
  vec2 down = dFdy(vImageUv);
  float texelsAPixel = max(0.5 * (length(across) + length(down)) * ${PAGE_SIZE}.0, 1e-4);
  vec2 covered = vec2(0);
  vec4 paint = vec4(0);
  for (int i = 0; i < 4; i++) {
    vec2 offset = (i < 2 ? vec2(0.3, 0.1) : vec2(-0.1, 0.3)) * float(1 - 2 * (i & 1)) * min(1.0, 4.0 / texelsAPixel);
    vec2 uv = vImageUv + offset.x * across + offset.y * down;
    float inside = (1.5 * textureLod(uColorMap, uv, 0.0).r - 1.0) * ${FIELD_REACH}.0;
#ifdef COLORED
    paint += textureLod(uSecondImage, uv, 0.0);
#endif
    covered += clamp((inside + vec2(0, vShape.x)) / min(0.7 * texelsAPixel, 8.0) + 0.5, 0.0, 1.0);
  }
  covered *= 0.25;
  // Just what the glyph will leave uncovered, so that the two fade as one.
  if (vShape.x > 0.0) return vFront * (covered.y - covered.x) / max(1.0 - covered.x * vBack.a, 1e-3);
#ifdef COLORED
  return vFront * vec4(srgbToLight(paint.rgb / max(paint.a, 1e-3)), 1.0) * min(covered.x, 1e3 * paint.a);
#else
  return vFront * covered.x;
#endif
}`;

/** A page's texels, of 1 or 4 bytes, and the GPU's copy of them. */
class PageImage {
  readonly #bytes: number;
  readonly #unit: number;
  readonly #texels: Uint8Array;
  readonly #texture: Resource<WebGLTexture>;
  /** The first row that the GPU may not have, or `PAGE_SIZE`. */
  #staleFrom = 0;

  constructor(gpu: Gpu, bytes: 1 | 4, unit: number) {
    this.#bytes = bytes;
    this.#unit = unit;
    this.#texels = new Uint8Array(bytes * PAGE_SIZE * PAGE_SIZE);
    this.#texture = new Resource(gpu, (gl, create) => {
      const texture = create('Texture');
      bindTexture(gl, unit, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, bytes === 1 ? gl.R8 : gl.RGBA8, PAGE_SIZE, PAGE_SIZE);
      setClampedSampling(gl, gl.TEXTURE_2D, gl.LINEAR);
      this.#staleFrom = 0;
      return texture;
    });
  }

  write(texels: Uint8ClampedArray, width: number, left: number, top: number): void {
    const stride = this.#bytes * width;
    for (let from = 0, row = top; from < texels.length; from += stride, row++)
      this.#texels.set(texels.subarray(from, from + stride), this.#bytes * (row * PAGE_SIZE + left));
    this.#staleFrom = Math.min(this.#staleFrom, top);
  }

  /** Only the rows above `bottom` are in use. */
  bind(gl: Gl, bottom: number): void {
    bindTexture(gl, this.#unit, this.#texture.get());
    const top = this.#staleFrom;
    if (top < bottom)
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        top,
        PAGE_SIZE,
        bottom - top,
        this.#bytes === 1 ? gl.RED : gl.RGBA,
        gl.UNSIGNED_BYTE,
        this.#texels,
        this.#bytes * top * PAGE_SIZE,
      );
    this.#staleFrom = PAGE_SIZE;
  }

  release(): void {
    this.#texture.release();
  }
}

/** Glyphs' distance fields, filled in shelves. A page of emoji has their colours too. */
export class GlyphPage implements QuadLook {
  readonly glsl: string;
  readonly hasColors: boolean;
  readonly #fields: PageImage;
  readonly #colors: PageImage | undefined;
  #shelfTop = 0;
  #shelfBottom = 0;
  #shelfEnd = 0;

  constructor(gpu: Gpu, hasColors: boolean) {
    this.glsl = glyphGlsl(hasColors);
    this.hasColors = hasColors;
    this.#fields = new PageImage(gpu, 1, FIRST_MAP_UNIT);
    this.#colors = hasColors ? new PageImage(gpu, 4, SCRATCH_UNIT) : undefined;
  }

  /** Returns the left and top of its place, or null if there is no room. */
  add(
    field: Uint8ClampedArray,
    colors: Uint8ClampedArray | null,
    width: number,
    height: number,
  ): [number, number] | null {
    const isNewShelf = this.#shelfEnd + width > PAGE_SIZE;
    const [left, top] = isNewShelf ? [0, this.#shelfBottom] : [this.#shelfEnd, this.#shelfTop];
    if (top + height > PAGE_SIZE) return null;
    this.#fields.write(field, width, left, top);
    if (colors) this.#colors?.write(colors, width - 2 * FIELD_REACH, left + FIELD_REACH, top + FIELD_REACH);
    this.#shelfTop = top;
    this.#shelfEnd = left + width;
    this.#shelfBottom = Math.max(this.#shelfBottom, top + height);
    return [left, top];
  }

  bind({ gl }: Gpu): void {
    this.#fields.bind(gl, this.#shelfBottom);
    this.#colors?.bind(gl, this.#shelfBottom);
  }

  release(): void {
    this.#fields.release();
    this.#colors?.release();
  }
}
