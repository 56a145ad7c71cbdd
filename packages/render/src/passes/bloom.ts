import type { Gpu } from '../gl/gpu.js';
import { Program, SCREEN_VERTEX } from '../gl/program.js';
import { RenderImage } from '../gl/render-image.js';
import { SOURCE_UNIT } from '../gl/texture-units.js';

/** The halo is as wide as a texel of the smallest level, which has at least this many rows at any resolution. */
const SMALLEST_ROWS = 12;
const MOST_LEVELS = 4;

/**
 * Four bilinear taps. PICK keeps what passes the threshold, coming in gently so that nothing pops, and holds back
 * the very brightest, which would flicker as they cross pixels. An exact pixel must pass white.
 */
const FRAGMENT = `
uniform sampler2D uSourceImage;
uniform vec2 uGlow;
in vec2 vScreen;
out vec4 pixel;
vec3 tap(vec2 offset) {
  vec4 texel = texture(uSourceImage, vScreen + offset / vec2(textureSize(uSourceImage, 0)));
#ifdef PICK
  texel = clamp(texel, 0.0, 1e3);
  float peak = max(max(texel.r, texel.g), max(texel.b, 1e-4));
  float excess = max(peak - mix(uGlow.y, 1.002, min(texel.a, 1.0)), 0.0);
  excess *= excess / (excess + 0.15);
  return texel.rgb * excess / (peak * (1.0 + 0.15 * excess));
#else
  return texel.rgb;
#endif
}
void main() { pixel = vec4(0.25 * (tap(vec2(1)) + tap(vec2(-1)) + tap(vec2(1, -1)) + tap(vec2(-1, 1))), 0.0); }`;

/** Blurs what is very bright down a chain of ever smaller images and back up. */
export class Bloom {
  readonly #gpu: Gpu;
  readonly #pick: Program;
  readonly #spread: Program;
  readonly #levels: RenderImage[] = [];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#pick = new Program(gpu, SCREEN_VERTEX, `#define PICK${FRAGMENT}`);
    this.#spread = new Program(gpu, SCREEN_VERTEX, FRAGMENT);
  }

  /** `glow` is the strength and the threshold. Returns the halo. */
  draw(scene: RenderImage, glow: Float32Array): RenderImage {
    const gpu = this.#gpu;
    const { gl } = gpu;
    const levels = this.#levels;
    let count = 0;
    gl.uniform2fv(this.#pick.use().uniform('uGlow'), glow);
    // The first level is a quarter of the size, all of which four taps can still cover.
    for (let shift = 2; shift <= 3 || scene.height >> shift >= SMALLEST_ROWS; shift++) {
      levels[count] ??= new RenderImage(gpu, 'light');
      levels[count].target(scene.width >> shift || 1, scene.height >> shift || 1);
      this.#blur(count ? levels[count - 1] : scene);
      if (!count++) this.#spread.use();
    }
    gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
    gl.blendColor(0, 0, 0, 0.55);
    for (let level = count - 2; level >= 0; level--) {
      // Finer levels only smooth the halo, so that it looks the same at any resolution.
      if (level >= count - MOST_LEVELS) gl.enable(gl.BLEND);
      levels[level].target(levels[level].width, levels[level].height);
      this.#blur(levels[level + 1]);
      gl.disable(gl.BLEND);
    }
    return levels[0];
  }

  #blur(from: RenderImage): void {
    from.bind(SOURCE_UNIT);
    this.#gpu.drawStrips(3, 1);
  }
}
