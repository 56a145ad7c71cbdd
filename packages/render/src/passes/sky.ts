import type { Gl, Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import { Resource } from '../gl/resource.js';
import { PASS_GLSL } from './pass-uniforms.js';
import { drawScreenTriangle, SCREEN_VERTEX } from './screen-triangle.js';
import type { FrameStats } from './stats.js';

/** The sky as the background, the fog and reflections all see it, without the sun's disc. */
export const SKY_GLSL = `
vec3 skyRadiance(vec3 direction) {
  float level = max(1.0 - 1.05 * direction.y * direction.y / (abs(direction.y) + 0.05), 0.0);
  level *= level * level;
  vec3 gradient = mix(direction.y > 0.0 ? uSkyColor : uGroundColor, uHorizonColor, level * level);
  float haze = max(dot(direction, uSunDirection), 0.0);
  haze *= haze * haze;
  return gradient + (1.0 - gradient) * uSunColor * haze * haze * haze * min(0.12 * uSunIntensity, 0.5);
}
vec3 toSrgb(vec3 color) {
  color = clamp(color, 0.0, 1.0);
  return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}
`;

const FRAGMENT = `
in vec2 vScreen;
out vec4 pixel;
void main() {
  vec2 side = (2.0 * vScreen - 1.0) * (1.0 - uIsParallel);
  vec3 direction = normalize(side.x * uCameraRight + side.y * uCameraUp - uCameraBack);
  float fromSun = distance(direction, uSunDirection);
  float sun = (1.0 - smoothstep(0.018, 0.024, fromSun) + 0.2 * exp(-24.0 * fromSun)) * (1.0 - uIsParallel);
  vec3 color = skyRadiance(direction) + uSunColor * uSunIntensity * sun * smoothstep(-0.02, 0.02, direction.y);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5;
  pixel = vec4(toSrgb(color) + 0.9 * dither / 255.0, 1.0);
}`;

/** Fills whatever the opaque meshes have left uncovered. */
export class Sky {
  readonly #gl: Gl;
  readonly #program: Resource<Program>;

  constructor(gpu: Gpu) {
    this.#gl = gpu.gl;
    this.#program = new Resource(
      gpu,
      (gl, create) => new Program(gl, create, SCREEN_VERTEX, PASS_GLSL + SKY_GLSL + FRAGMENT),
    );
  }

  draw(stats: FrameStats): void {
    this.#gl.useProgram(this.#program.get().handle);
    drawScreenTriangle(this.#gl, stats);
  }
}
