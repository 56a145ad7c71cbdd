import { PASS_FLOATS, PASS_GLSL } from '../frame/pass-uniforms.js';
import type { Gpu } from '../gl/gpu.js';
import { Program, SCREEN_VERTEX } from '../gl/program.js';
import { RenderImage } from '../gl/render-image.js';
import { SCENE_DEPTH_UNIT, SOURCE_UNIT } from '../gl/texture-units.js';
import type { MeshPass, PassLayer } from '../passes/mesh-pass.js';
import { SCENE_DEPTH_GLSL } from '../passes/output-glsl.js';
import type { EffectChain } from '../passes/presenter.js';

/** One pass over the whole picture. */
export interface ScreenEffect {
  /** Before bloom and tone mapping, or after them. */
  readonly isOnLight: boolean;
  readonly readsDepth: boolean;
  /** Puts its program in use, with its uniforms set. */
  use(effects: ScreenEffects): void;
}

/** To a user, coordinates run 0..1 from the top left, as everywhere else. */
const HEAD = `
uniform sampler2D uSourceImage;
in vec2 vScreen;
out vec4 pixel;
vec2 sceneSize() { return vec2(textureSize(uSourceImage, 0)); }
vec4 sceneColor(vec2 uv) { return textureLod(uSourceImage, vec2(uv.x, 1.0 - uv.y), 0.0); }
float sceneDepth(vec2 uv) { return sceneMetresAt(vec2(uv.x, 1.0 - uv.y) * sceneSize()); }
vec3 scenePosition(vec2 uv) { return uEye + fromEyeAt(vec2(uv.x, 1.0 - uv.y) * sceneSize(), sceneDepth(uv)); }
`;

/** `glsl` defines `vec4 effect(vec2 uv)`. */
export function effectProgram(gpu: Gpu, glsl: string): Program {
  return new Program(
    gpu,
    SCREEN_VERTEX,
    `${PASS_GLSL}${SCENE_DEPTH_GLSL}${HEAD}${glsl}\nvoid main() { pixel = effect(vec2(vScreen.x, 1.0 - vScreen.y)); }`,
  );
}

/** The effects of one frame, each drawn from one image of a pair into the other. */
export class ScreenEffects implements PassLayer, EffectChain {
  readonly gpu: Gpu;
  readonly #pass: MeshPass;
  /** Only the first `#count` are in this frame. */
  readonly #effects: ScreenEffect[] = [];
  #count = 0;
  /** In this pass, and in an earlier one of the frame. */
  #wantsDepth = false;
  #hasDepth = false;
  readonly #depth: RenderImage;
  readonly #uniforms = new Float32Array(PASS_FLOATS);
  readonly #light: RenderImage;
  readonly #pictures: RenderImage[];
  readonly #programs = new Map<string, Program>();

  constructor(pass: MeshPass) {
    this.gpu = pass.gpu;
    this.#pass = pass;
    this.#depth = new RenderImage(pass.gpu, 'depth');
    this.#light = new RenderImage(pass.gpu, 'light');
    this.#pictures = [0, 1].map(() => new RenderImage(pass.gpu, 'bytes'));
  }

  begin(): void {
    this.#wantsDepth = false;
  }

  /** An effect that two passes ask for, as those of a split screen will, is applied once. */
  add(effect: ScreenEffect): void {
    const { presenter } = this.#pass;
    if (presenter.effects !== this) {
      this.#count = 0;
      this.#hasDepth = false;
    }
    presenter.effects = this;
    this.#wantsDepth ||= effect.readsDepth;
    const index = this.#effects.indexOf(effect);
    if (index < 0 || index >= this.#count) this.#effects[this.#count++] = effect;
  }

  /** The program of an effect that is not tied to a renderer. */
  programFor(glsl: string): Program {
    let program = this.#programs.get(glsl);
    if (!program) {
      program = effectProgram(this.gpu, glsl);
      this.#programs.set(glsl, program);
    }
    return program;
  }

  drawOver(): void {
    const { target, view } = this.#pass;
    // Depth is read back through the camera that it was drawn with.
    if (this.#wantsDepth || !this.#hasDepth) this.#uniforms.set(view.uniforms);
    if (!this.#wantsDepth) return;
    this.#hasDepth = true;
    // A later pass reuses the scene's copy. Reading it now also keeps a driver from putting it off until after a clear.
    this.#depth.copyDepthOf(target.copyDepth());
    target.target(view.viewport);
  }

  drawOnLight(scene: RenderImage): RenderImage {
    let source = scene;
    this.#pass.uploadUniforms(this.#uniforms);
    for (let index = 0; index < this.#count; index++) {
      if (!this.#effects[index].isOnLight) continue;
      const target = (source === scene ? this.#light : scene).target(scene.width, scene.height);
      this.#draw(this.#effects[index], source);
      source = target;
    }
    return source;
  }

  targetPicture(width: number, height: number): boolean {
    if (this.#lastOnPicture() < 0) return false;
    this.#pictures[0].target(width, height);
    return true;
  }

  drawOnPicture(): void {
    const { gl } = this.gpu;
    const last = this.#lastOnPicture();
    const { width, height } = this.#pictures[0];
    for (let index = 0, source = 0; index <= last; index++) {
      if (this.#effects[index].isOnLight) continue;
      if (index === last) gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      else this.#pictures[1 - source].target(width, height);
      this.#draw(this.#effects[index], this.#pictures[source]);
      source = 1 - source;
    }
  }

  #lastOnPicture(): number {
    let last = this.#count - 1;
    while (last >= 0 && this.#effects[last].isOnLight) last--;
    return last;
  }

  #draw(effect: ScreenEffect, source: RenderImage): void {
    effect.use(this);
    source.bind(SOURCE_UNIT);
    if (effect.readsDepth) this.#depth.bind(SCENE_DEPTH_UNIT);
    this.gpu.drawStrips(3, 1);
  }
}
