import type { Gl, Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import { Resource } from '../gl/resource.js';
import { setClampedSampling } from '../gl/sampling.js';
import { FIRST_MAP_UNIT, SCRATCH_UNIT } from '../gl/texture-units.js';
import { drawScreenTriangle, SCREEN_VERTEX } from './screen-triangle.js';
import type { FrameStats } from './stats.js';

interface Image {
  texture: WebGLTexture;
  framebuffer: WebGLFramebuffer;
  width: number;
  height: number;
}

/** The halo is as wide as a texel of the smallest level, which has at least this many rows at any resolution. */
const SMALLEST_ROWS = 12;
const MOST_LEVELS = 4;

/** Four bilinear taps. The scene's alpha is 1 − glow, and the levels' alpha is 0. */
const BLUR_GLSL = `
uniform sampler2D uSource;
in vec2 vScreen;
out vec4 pixel;
vec3 tap(vec2 offset) {
  vec4 texel = texture(uSource, vScreen + offset / vec2(textureSize(uSource, 0)));
  return texel.rgb * (1.0 - texel.a);
}
vec3 blur(float reach) {
  return 0.25 * (tap(vec2(reach)) + tap(vec2(-reach)) + tap(vec2(reach, -reach)) + tap(vec2(-reach, reach)));
}
`;

const SPREAD = 'void main() { pixel = vec4(blur(1.0), 0.0); }';

/** A screen blend, which brightens without clipping. What glows takes little of its own halo, and keeps its hue. */
const COMBINE = `
uniform sampler2D uScene;
uniform float uStrength;
void main() {
  vec4 scene = texelFetch(uScene, ivec2(gl_FragCoord.xy), 0);
  vec3 halo = 1.0 - exp(-4.5 * uStrength * scene.a * tap(vec2(0)));
  pixel = vec4(mix(scene.rgb, vec3(1), halo), 1.0);
}`;

/** Bloom: blurs what glows down a chain of ever smaller images and back up. A frame with no glow skips it. */
export class Glow {
  /** One float, 0 while nothing glows. */
  readonly strength = new Float32Array(1);
  readonly #gl: Gl;
  readonly #spread: Resource<Program>;
  readonly #combine: Resource<Program>;
  /** The resolved scene, then the levels. */
  readonly #images: Resource<Image[]>;
  #width = 0;
  #height = 0;

  constructor(gpu: Gpu) {
    const compile = (main: string) =>
      new Resource(gpu, (gl, create) => {
        const program = new Program(gl, create, SCREEN_VERTEX, BLUR_GLSL + main);
        gl.uniform1i(program.uniform('uSource'), SCRATCH_UNIT);
        gl.uniform1i(program.uniform('uScene'), FIRST_MAP_UNIT);
        return program;
      });
    this.#gl = gpu.gl;
    this.#spread = compile(SPREAD);
    this.#combine = compile(COMBINE);
    this.#images = new Resource(gpu, (gl, create) => {
      const images: Image[] = [];
      gl.activeTexture(gl.TEXTURE0 + SCRATCH_UNIT);
      // The first level is a quarter of the size, all of which four taps can still cover.
      for (let shift = 0; shift <= 3 || this.#height >> shift >= SMALLEST_ROWS; shift += shift ? 1 : 2) {
        const width = this.#width >> shift || 1;
        const height = this.#height >> shift || 1;
        const image = { texture: create('Texture'), framebuffer: create('Framebuffer'), width, height };
        gl.bindTexture(gl.TEXTURE_2D, image.texture);
        gl.texStorage2D(gl.TEXTURE_2D, 1, shift ? gl.RGB10_A2 : gl.RGBA8, width, height);
        setClampedSampling(gl, gl.TEXTURE_2D, gl.LINEAR);
        gl.bindFramebuffer(gl.FRAMEBUFFER, image.framebuffer);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, image.texture, 0);
        images.push(image);
      }
      return images;
    });
  }

  resize(width: number, height: number): void {
    this.#width = width;
    this.#height = height;
    this.#images.release();
  }

  /** Where the scene must be before `drawToCanvas`. */
  sceneFramebuffer(): WebGLFramebuffer {
    return this.#images.get()[0].framebuffer;
  }

  drawToCanvas(stats: FrameStats): void {
    const gl = this.#gl;
    const images = this.#images.get();
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.BLEND);
    gl.activeTexture(gl.TEXTURE0 + SCRATCH_UNIT);
    if (this.strength[0]) {
      gl.useProgram(this.#spread.get().handle);
      for (let level = 1; level < images.length; level++) this.#blur(images[level - 1], images[level], stats);
      gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
      gl.blendColor(0, 0, 0, 0.55);
      for (let level = images.length - 1; level > 1; level--) {
        // Finer levels only smooth the halo, so that it looks the same at any resolution.
        if (level > images.length - MOST_LEVELS) gl.enable(gl.BLEND);
        this.#blur(images[level], images[level - 1], stats);
        gl.disable(gl.BLEND);
      }
    }
    const combine = this.#combine.get();
    gl.useProgram(combine.handle);
    gl.uniform1fv(combine.uniform('uStrength'), this.strength);
    gl.bindTexture(gl.TEXTURE_2D, images[1].texture);
    gl.activeTexture(gl.TEXTURE0 + FIRST_MAP_UNIT);
    gl.bindTexture(gl.TEXTURE_2D, images[0].texture);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, this.#width, this.#height);
    drawScreenTriangle(gl, stats);
  }

  #blur(from: Image, to: Image, stats: FrameStats): void {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, from.texture);
    gl.bindFramebuffer(gl.FRAMEBUFFER, to.framebuffer);
    gl.viewport(0, 0, to.width, to.height);
    drawScreenTriangle(gl, stats);
  }
}
