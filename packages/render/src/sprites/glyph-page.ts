import type { Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import { bindTexture, setClampedSampling } from '../gl/sampling.js';
import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import type { QuadLook } from './quad-painter.js';

export const PAGE_SIZE = 1024;
/** A texel holds the distance to a glyph's edge, from this many texels outside it to half as many inside. */
export const FIELD_REACH = 12;

/**
 * The edge is found again for each pixel, so it is crisp at any size. Four samples keep small text from flickering.
 * `vShape.x` above 0 draws an outline that many texels wide in place of the glyph.
 */
const glyphGlsl = (): string => `
uniform sampler2D uColorMap;
vec4 quadColor() {
  vec2 across = dFdx(vImageUv);
  vec2 down = dFdy(vImageUv);
  float texelsAPixel = max(0.5 * (length(across) + length(down)) * ${PAGE_SIZE}.0, 1e-4);
  vec2 covered = vec2(0);
  for (int i = 0; i < 4; i++) {
    vec2 offset = (i < 2 ? vec2(0.3, 0.1) : vec2(-0.1, 0.3)) * float(1 - 2 * (i & 1)) * min(1.0, 4.0 / texelsAPixel);
    float inside = (1.5 * textureLod(uColorMap, vImageUv + offset.x * across + offset.y * down, 0.0).r - 1.0) * ${FIELD_REACH}.0;
    covered += clamp((inside + vec2(0, vShape.x)) / min(0.7 * texelsAPixel, 8.0) + 0.5, 0.0, 1.0);
  }
  covered *= 0.25;
  // Just what the glyph will leave uncovered, so that the two fade as one.
  if (vShape.x > 0.0) return vFront * (covered.y - covered.x) / max(1.0 - covered.x * vBack.a, 1e-3);
  return vFront * covered.x;
}`;

/** One texture of glyphs' distance fields, filled in shelves. */
export class GlyphPage implements QuadLook {
  readonly glsl = glyphGlsl();
  readonly #texels = new Uint8Array(PAGE_SIZE * PAGE_SIZE);
  readonly #texture: Resource<WebGLTexture>;
  #shelfTop = 0;
  #shelfBottom = 0;
  #shelfEnd = 0;
  /** The first row that the GPU may not have, or `PAGE_SIZE`. */
  #staleFrom = 0;

  constructor(gpu: Gpu) {
    this.#texture = new Resource(gpu, (gl, create) => {
      const texture = create('Texture');
      bindTexture(gl, FIRST_MAP_UNIT, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8, PAGE_SIZE, PAGE_SIZE);
      setClampedSampling(gl, gl.TEXTURE_2D, gl.LINEAR);
      this.#staleFrom = 0;
      return texture;
    });
  }

  /** Returns the left and top of its place, or null if there is no room. */
  add(field: Uint8ClampedArray, width: number, height: number): [number, number] | null {
    const isNewShelf = this.#shelfEnd + width > PAGE_SIZE;
    const [left, top] = isNewShelf ? [0, this.#shelfBottom] : [this.#shelfEnd, this.#shelfTop];
    if (top + height > PAGE_SIZE) return null;
    for (let row = 0; row < height; row++)
      this.#texels.set(field.subarray(row * width, (row + 1) * width), (top + row) * PAGE_SIZE + left);
    this.#shelfTop = top;
    this.#shelfEnd = left + width;
    this.#shelfBottom = Math.max(this.#shelfBottom, top + height);
    this.#staleFrom = Math.min(this.#staleFrom, top);
    return [left, top];
  }

  bind({ gl }: Gpu): void {
    bindTexture(gl, FIRST_MAP_UNIT, this.#texture.get());
    const top = this.#staleFrom;
    if (top < this.#shelfBottom)
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        top,
        PAGE_SIZE,
        this.#shelfBottom - top,
        gl.RED,
        gl.UNSIGNED_BYTE,
        this.#texels,
        top * PAGE_SIZE,
      );
    this.#staleFrom = PAGE_SIZE;
  }

  release(): void {
    this.#texture.release();
  }
}
