import { checkNotNegative, checkPositive, withDefaults } from '../arguments.js';
import { PASS_GLSL } from '../frame/pass-uniforms.js';
import { Program, SCREEN_VERTEX } from '../gl/program.js';
import { RenderImage } from '../gl/render-image.js';
import { SCRATCH_UNIT, SOURCE_UNIT } from '../gl/texture-units.js';
import type { MeshPass, PassLayer } from '../passes/mesh-pass.js';
import { OUTPUT_GLSL, SCENE_DEPTH_GLSL } from '../passes/output-glsl.js';
import { asEffect, type Effect } from './effect.js';

/** Darkens creases, corners and the ground beside things. */
export interface AmbientOcclusion extends Effect {
  /** Metres within which surfaces shade each other. Default 0.6. */
  radius: number;
  /** Default 1. */
  strength: number;
}

type Fields = Omit<AmbientOcclusion, keyof Effect>;

// All three work at half size. A texel there stands for the lower left of its four pixels.
const HEAD = `
uniform sampler2D uSourceImage, uSecondImage;
uniform vec2 uOcclusion;
vec2 pixelOf(ivec2 texel) { return vec2(2 * texel) + 0.5; }
// Mixes the texels of a square that lie near this depth.
float gatherOcclusion(ivec2 first, int side, float metres) {
  vec2 sum = vec2(0);
  for (int i = 0; i < side * side; i++) {
    ivec2 texel = clamp(first + ivec2(i % side, i / side), ivec2(0), textureSize(uSecondImage, 0) - 1);
    float apart = abs(sceneMetresAt(pixelOf(texel)) - metres) / (0.25 * uOcclusion.x + 0.02 * abs(metres));
    sum += vec2(texelFetch(uSecondImage, texel, 0).r, 1.0) * max(1.0 - apart * apart, 1e-4);
  }
  return sum.x / sum.y;
}
`;

/** Sums how far above the surface's plane its neighbours rise, along a spiral that turns through 16 angles in 4×4 texels. */
const MEASURE = `
out vec4 pixel;
void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec2 at = pixelOf(texel);
  float metres = sceneMetresAt(at);
  pixel = vec4(1);
  if (metres > 0.999 * uViewFar) return;
  vec3 position = fromEyeAt(at, metres);
  vec3 normal = sceneNormalAt(at, metres);
  float radius = uOcclusion.x;
  float reach = min(0.5 * radius / (length(uCameraUp) * (uIsParallel > 0.0 ? 1.0 : metres)), 0.2) * uViewportSize.y;
  float turn = (float((texel.x & 3) + 4 * (texel.y & 3)) + 0.5) / 16.0;
  float hidden = 0.0;
  for (float i = 0.0; i < 12.0; i++) {
    float angle = 2.39996 * i + 6.283185 * turn;
    vec2 other = floor(at + vec2(cos(angle), sin(angle)) * (1.5 + reach * (i + fract(7.0 * turn)) / 12.0)) + 0.5;
    if (any(lessThan(other, uViewportCorner)) || any(greaterThan(other, uViewportCorner + uViewportSize))) continue;
    vec3 offset = fromEyeAt(other, sceneMetresAt(other)) - position;
    float squared = dot(offset, offset);
    float rise = (dot(offset, normal) - 0.001 * abs(metres)) * inversesqrt(squared + 1e-9);
    hidden += max(rise - 0.1, 0.0) * clamp(1.5 - 0.75 * squared / (radius * radius), 0.0, 1.0);
  }
  pixel.r = exp(-0.3 * uOcclusion.y * hidden);
}`;

const BLUR = `
out vec4 pixel;
void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  pixel = vec4(gatherOcclusion(texel - 2, 4, sceneMetresAt(pixelOf(texel))));
}`;

/** What is exact is spared, and so is what is bright enough to be a light or in one's glare. */
const APPLY = `
void main() {
  vec4 light = texelFetch(uSourceImage, ivec2(gl_FragCoord.xy), 0);
  float open = gatherOcclusion(ivec2(gl_FragCoord.xy) >> 1, 2, sceneMetresAt(gl_FragCoord.xy));
  float spared = max(light.a, smoothstep(0.5, 2.0, max(light.r, max(light.g, light.b))));
  writeScenePixel(vec4(vec3(mix(open, 1.0, spared)), 1.0), 1.0);
}`;

class OcclusionPainter implements PassLayer {
  /** The radius and the strength. */
  readonly settings = new Float32Array(2);
  readonly #pass: MeshPass;
  readonly #programs: Program[];
  readonly #images: RenderImage[];

  constructor(pass: MeshPass) {
    this.#pass = pass;
    this.#programs = [MEASURE, BLUR, OUTPUT_GLSL + APPLY].map(
      (main) => new Program(pass.gpu, SCREEN_VERTEX, PASS_GLSL + SCENE_DEPTH_GLSL + HEAD + main),
    );
    this.#images = [0, 1].map(() => new RenderImage(pass.gpu, 'share'));
  }

  drawOcclusion(): void {
    const pass = this.#pass;
    const { gpu, target } = pass;
    const { gl } = gpu;
    const { viewport } = pass.view;
    pass.bindSceneDepth();
    target.copyLight().bind(SOURCE_UNIT);
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.BLEND);
    for (let step = 0; step < 3; step++) {
      if (step < 2) {
        this.#images[step].target((target.width + 1) >> 1, (target.height + 1) >> 1);
        gl.viewport(viewport[0] >> 1, viewport[1] >> 1, (viewport[2] >> 1) + 1, (viewport[3] >> 1) + 1);
      } else {
        target.target(viewport);
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ZERO, gl.SRC_COLOR);
      }
      if (step) this.#images[step - 1].bind(SCRATCH_UNIT);
      gl.uniform2fv(this.#programs[step].use().uniform('uOcclusion'), this.settings);
      gpu.drawStrips(3, 1);
    }
    gl.enable(gl.DEPTH_TEST);
  }
}

function check({ radius, strength }: Fields): void {
  checkPositive('ambientOcclusion.radius', radius);
  checkNotNegative('ambientOcclusion.strength', strength);
}

/** For `renderer.drawEffect`. It works from the depth of what is opaque and on screen. */
export function createAmbientOcclusion(options?: Partial<AmbientOcclusion>): AmbientOcclusion {
  const fields = withDefaults<Fields>('createAmbientOcclusion', { radius: 0.6, strength: 1 }, options);
  check(fields);
  return asEffect(fields, (pass) => {
    check(fields);
    const { settings } = pass.layer(OcclusionPainter);
    settings[0] = fields.radius;
    settings[1] = fields.strength;
  });
}
