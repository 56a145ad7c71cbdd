import type { Gl, Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import type { Numbers } from '../vectors.js';
import { Glow } from './glow.js';
import type { FrameStats } from './stats.js';

const SAMPLES = 4;

/** The multisampled image that a frame is drawn into, and its way to the canvas. */
export class SceneTarget {
  /** Its alpha, being 1 − glow, is always 1. */
  readonly clearColor = new Float32Array([0, 0, 0, 1]);
  readonly glow: Glow;
  viewportWidth = 0;
  viewportHeight = 0;
  readonly #gl: Gl;
  readonly #buffers: Resource<{ framebuffer: WebGLFramebuffer; canBlit: boolean }>;
  readonly #attachments: GLenum[];
  #width = 0;
  #height = 0;
  #left = 0;
  #bottom = 0;
  #isCleared = false;

  constructor(gpu: Gpu, antialias: boolean) {
    this.#gl = gpu.gl;
    this.glow = new Glow(gpu);
    this.#attachments = [gpu.gl.COLOR_ATTACHMENT0, gpu.gl.DEPTH_ATTACHMENT];
    this.#buffers = new Resource(gpu, (gl, create) => {
      const framebuffer = create('Framebuffer');
      const samples = antialias ? Math.min(SAMPLES, gl.getParameter(gl.MAX_SAMPLES)) : 0;
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      [gl.RGBA8, gl.DEPTH_COMPONENT24].forEach((format, i) => {
        const renderbuffer = create('Renderbuffer');
        gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, this.#width, this.#height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, this.#attachments[i], gl.RENDERBUFFER, renderbuffer);
      });
      // A blit needs a plain RGBA canvas, which it may not be if other code asked for its context first.
      const canvas = gl.getContextAttributes();
      return { framebuffer, canBlit: !!canvas?.alpha && !canvas.antialias };
    });
  }

  beginFrame(): void {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.#gl;
    if (width !== this.#width || height !== this.#height) {
      this.#width = width;
      this.#height = height;
      this.#buffers.release();
      this.glow.resize(width, height);
    }
    this.#isCleared = false;
    this.glow.strength[0] = 0;
  }

  /** `share` is x, y, width and height in 0..1 from the top left; null is the whole picture. */
  placeViewport(share: Numbers | null): void {
    const width = this.#width;
    const height = this.#height;
    this.#left = share ? Math.round(share[0] * width) : 0;
    this.#bottom = share ? height - Math.round((share[1] + share[3]) * height) : 0;
    this.viewportWidth = (share ? Math.round((share[0] + share[2]) * width) : width) - this.#left;
    this.viewportHeight = height - (share ? Math.round(share[1] * height) : 0) - this.#bottom;
  }

  /** Clears depth, and says whether the pass starts on a blank background or draws over an earlier one. */
  beginPass(isInset: boolean): boolean {
    const gl = this.#gl;
    const isFirst = this.#bind();
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.viewport(this.#left, this.#bottom, this.viewportWidth, this.viewportHeight);
    if (isInset && !isFirst) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(this.#left, this.#bottom, this.viewportWidth, this.viewportHeight);
      gl.clearBufferfv(gl.COLOR, 0, this.clearColor);
      gl.disable(gl.SCISSOR_TEST);
    }
    return isFirst || isInset;
  }

  present(stats: FrameStats): void {
    const gl = this.#gl;
    const { framebuffer, canBlit } = this.#buffers.get();
    const isDirect = canBlit && !this.glow.strength[0];
    const destination = isDirect ? null : this.glow.sceneFramebuffer();
    this.#bind();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, destination);
    gl.blitFramebuffer(
      0,
      0,
      this.#width,
      this.#height,
      0,
      0,
      this.#width,
      this.#height,
      gl.COLOR_BUFFER_BIT,
      gl.NEAREST,
    );
    // Spares a tiled GPU from writing the samples out to memory.
    gl.invalidateFramebuffer(gl.READ_FRAMEBUFFER, this.#attachments);
    if (!isDirect) this.glow.drawToCanvas(stats);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** Clears the colour the first time in a frame, and says whether this was it. */
  #bind(): boolean {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#buffers.get().framebuffer);
    if (this.#isCleared) return false;
    gl.clearBufferfv(gl.COLOR, 0, this.clearColor);
    this.#isCleared = true;
    return true;
  }
}
