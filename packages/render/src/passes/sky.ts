import { PASS_GLSL } from '../frame/pass-uniforms.js';
import type { Gpu } from '../gl/gpu.js';
import { Program, SCREEN_VERTEX } from '../gl/program.js';
import { OUTPUT_GLSL } from './output-glsl.js';

/** The light from all around: the gradient, or a panorama, which carries its own so that other games do not ship it. */
export interface SkyLight {
  /**
   * Defines `skyIrradiance(normal)` and `skyReflection(direction, roughness)`, and as pixels of the scene,
   * `skyFog(direction)` and `skyBackground(direction)`.
   */
  readonly glsl: string;
  bind(gpu: Gpu): void;
}

/**
 * Irradiance is a quadratic in the normal's height, and a reflection blurs toward that with roughness. Only the
 * background has the sun's disc. It is dithered here, since tone mapping leaves it as it is.
 */
export const GRADIENT_SKY: SkyLight = {
  glsl: `
vec3 skyRadiance(vec3 direction) {
  float level = max(1.0 - 1.05 * direction.y * direction.y / (abs(direction.y) + 0.05), 0.0);
  level *= level * level;
  vec3 gradient = mix(direction.y > 0.0 ? uSkyColor : uGroundColor, uHorizonColor, level * level);
  float haze = max(dot(direction, uSunDirection), 0.0);
  haze *= haze * haze;
  return gradient + (1.0 - gradient) * uSunColor * haze * haze * haze * min(0.12 * uSunIntensity, 0.5);
}
vec3 skyIrradiance(vec3 normal) {
  return mix(uGroundColor, mix(uHorizonColor, uSkyColor, 0.4 + 0.2 * normal.y), 0.5 + 0.5 * normal.y);
}
vec3 skyReflection(vec3 direction, float roughness) {
  return mix(skyRadiance(direction), skyIrradiance(direction), roughness);
}
vec4 skyFog(vec3 direction) { return vec4(skyRadiance(direction), 1.0); }
#ifdef BACKGROUND
vec4 skyBackground(vec3 direction) {
  float fromSun = distance(direction, uSunDirection);
  float sun = (1.0 - smoothstep(0.018, 0.024, fromSun) + 0.2 * exp(-24.0 * fromSun)) * (1.0 - uIsParallel);
  vec3 color = skyRadiance(direction) + uSunColor * uSunIntensity * sun * smoothstep(-0.02, 0.02, direction.y);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5;
  return vec4(min(color + 0.007 * dither * sqrt(color), 1.0), 1.0);
}
#endif
`,
  bind() {},
};

export const FOG_GLSL = `
vec4 fogPixel(vec3 direction) { return uFogIsSky > 0.0 ? skyFog(direction) : uFogColor; }
// What is see-through is gone where the fog is whole, as its own fog would be tone-mapped and the scene's is not.
float unfogged(float fog) { return 1.0 - fog * fog * fog * fog; }
`;

const FRAGMENT = `
in vec2 vScreen;
void main() {
  vec2 side = (2.0 * vScreen - 1.0) * (1.0 - uIsParallel);
  writeScenePixel(skyBackground(normalize(side.x * uCameraRight + side.y * uCameraUp - uCameraBack)), 1.0);
}`;

/** Fills whatever the opaque meshes have left uncovered. */
export class Background {
  readonly #gpu: Gpu;
  readonly #programs = new Map<string, Program>();

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  draw({ glsl }: SkyLight): void {
    let program = this.#programs.get(glsl);
    if (!program) {
      const fragment = `#define BACKGROUND\n${PASS_GLSL}${OUTPUT_GLSL}${glsl}${FRAGMENT}`;
      program = new Program(this.#gpu, SCREEN_VERTEX, fragment);
      this.#programs.set(glsl, program);
    }
    program.use();
    this.#gpu.drawStrips(3, 1);
  }
}
