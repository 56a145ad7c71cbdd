import { SRGB_GLSL } from '../color.js';
import type { PassView } from '../frame/pass-view.js';
import type { Gpu } from '../gl/gpu.js';
import { defines, Program, SCREEN_VERTEX } from '../gl/program.js';
import type { RenderImage } from '../gl/render-image.js';
import { FIRST_MAP_UNIT, SCRATCH_UNIT, SOURCE_UNIT } from '../gl/texture-units.js';
import { Bloom } from './bloom.js';
import type { SceneTarget } from './scene-target.js';

/** The effects that a frame asked for. They carry this, so that a game with none does not ship it. */
export interface EffectChain {
  /** Returns the image that the last effect on light drew, or `scene`. */
  drawOnLight(scene: RenderImage): RenderImage;
  /** If there are effects on the picture, makes their first input the target and says so. */
  targetPicture(width: number, height: number): boolean;
  /** Draws those, the last to the canvas. */
  drawOnPicture(): void;
}

/** The first two bits are the index of the tone mapping. */
const VARIANT_NAMES = ['NEUTRAL', 'ACES', 'BLOOM'];
const BLOOM_VARIANT = 4;

// A region: the left, bottom, width and height of a pass that had a background, and its tone mapping.
const TONE_MAPPING = 4;
const REGION_INTS = 5;

/**
 * Khronos PBR Neutral, from its specification's equations, and Narkowicz's fit to the ACES curve. Only what is not
 * exact is tone-mapped, and dithered. The canvas takes sRGB times coverage.
 */
const FRAGMENT = `
uniform sampler2D uSourceImage, uSecondImage, uColorMap;
uniform vec2 uGlow;
in vec2 vScreen;
out vec4 pixel;
vec3 toneMap(vec3 color) {
#ifdef ACES
  color *= 0.8;
  color *= (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14);
#endif
#ifdef NEUTRAL
  float toe = min(min(color.r, color.g), min(color.b, 0.08));
  color -= toe * (1.0 - toe / 0.16);
  float brightest = max(color.r, max(color.g, color.b));
  if (brightest > 0.76) {
    float fitted = 1.0 - 0.0576 / (brightest - 0.52);
    color = fitted * mix(vec3(1), color / brightest, 1.0 / (1.0 + 0.15 * (brightest - fitted)));
  }
#endif
  return min(color, 1.0);
}
void main() {
  vec4 light = clamp(texelFetch(uSourceImage, ivec2(gl_FragCoord.xy), 0), 0.0, 1e3);
  vec3 halo = vec3(0);
#ifdef BLOOM
  halo = 0.8 * uGlow.x * texture(uSecondImage, vScreen).rgb;
  light.rgb += halo;
#endif
  float coverage = 1.0;
#ifdef COVERAGE
  coverage = texelFetch(uColorMap, ivec2(gl_FragCoord.xy), 0).r;
  coverage = mix(coverage, 1.0, min(max(halo.r, max(halo.g, halo.b)), 1.0));
  light /= max(coverage, 1e-3);
#endif
  float exact = min(light.a, 1.0);
  float dither = (0.9 * fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.45) * (1.0 - exact) / 255.0;
  pixel = vec4(toSrgb(mix(toneMap(light.rgb), min(light.rgb, 1.0), exact)) + dither, 1.0) * coverage;
}`;

/** Takes a frame's light to the canvas: effects on light, bloom, tone mapping, then effects on the picture. */
export class Presenter {
  effects: EffectChain | null = null;
  readonly #gpu: Gpu;
  readonly #bloom: Bloom;
  readonly #programs: Program[] = [];
  /** The strongest of the passes, and the lowest threshold. */
  readonly #glow = new Float32Array(2);
  readonly #regions: number[] = [];
  #regionsLength = 0;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#bloom = new Bloom(gpu);
  }

  beginFrame(): void {
    this.#glow[0] = this.#regionsLength = 0;
    this.#glow[1] = Infinity;
    this.effects = null;
  }

  addPass({ glow, viewport, toneMapping }: PassView, hasBackground: boolean, mayGlow: boolean): void {
    if (mayGlow && glow[0] > 0) {
      this.#glow[0] = Math.max(this.#glow[0], glow[0]);
      this.#glow[1] = Math.min(this.#glow[1], glow[1]);
    }
    if (!hasBackground) return;
    for (let i = 0; i < 4; i++) this.#regions[this.#regionsLength++] = viewport[i];
    this.#regions[this.#regionsLength++] = toneMapping;
  }

  present(target: SceneTarget): void {
    const gpu = this.#gpu;
    const { gl } = gpu;
    const { effects } = this;
    const glow = this.#glow;
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.BLEND);
    let scene = target.copyLight();
    const coverage = gpu.hasCoverage ? target.copyCoverage() : null;
    target.discard();
    if (effects) scene = effects.drawOnLight(scene);
    // Where light clips at white, nothing would pass a threshold above it.
    if (!gpu.abilities.hasFloatTargets) glow[1] = Math.min(glow[1], 0.85);
    const halo = glow[0] ? this.#bloom.draw(scene, glow) : null;

    const hasPictureEffects = effects?.targetPicture(scene.width, scene.height);
    if (!hasPictureEffects) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, scene.width, scene.height);
    scene.bind(SOURCE_UNIT);
    halo?.bind(SCRATCH_UNIT);
    coverage?.bind(FIRST_MAP_UNIT);
    // Bloom starts with the first thing that glows, which must not have to wait for it.
    if (gpu.rehearsed && !halo) this.#rehearseBloom(scene);
    this.#drawRegions(halo ? BLOOM_VARIANT : 0);
    if (hasPictureEffects) effects?.drawOnPicture();
  }

  #rehearseBloom(scene: RenderImage): void {
    this.#bloom.draw(scene, this.#glow);
    this.#drawRegions(BLOOM_VARIANT);
  }

  /** The whole picture as its first pass asks, then again any inset that may differ. */
  #drawRegions(variant: number): void {
    const { gl } = this.#gpu;
    const regions = this.#regions;
    const first = this.#regionsLength ? regions[TONE_MAPPING] : 0;
    this.#toneMap(variant | first);
    this.#gpu.stats.drawCalls--;
    let differs = false;
    for (let at = REGION_INTS; at < this.#regionsLength; at += REGION_INTS) {
      differs ||= regions[at + TONE_MAPPING] !== first;
      if (!differs) continue;
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(regions[at], regions[at + 1], regions[at + 2], regions[at + 3]);
      this.#toneMap(variant | regions[at + TONE_MAPPING]);
      gl.disable(gl.SCISSOR_TEST);
    }
  }

  #toneMap(variant: number): void {
    const gpu = this.#gpu;
    this.#programs[variant] ??= new Program(
      gpu,
      SCREEN_VERTEX,
      defines(VARIANT_NAMES, variant) + SRGB_GLSL + FRAGMENT,
    );
    gpu.gl.uniform2fv(this.#programs[variant].use().uniform('uGlow'), this.#glow);
    gpu.drawStrips(3, 1);
  }
}
