import type { Canvas } from '../frame/pass-view.js';
import type { Gpu } from '../gl/gpu.js';
import { RenderImage } from '../gl/render-image.js';
import { type Gl, Resource } from '../gl/resource.js';

const SAMPLES = 4;

/** The multisampled image that a frame's light is summed in, and the plain copies of it that shaders read. */
export class SceneTarget implements Canvas {
  readonly clearColor = new Float32Array(4);
  hasSky = false;
  width = 0;
  height = 0;
  pixelRatio = 1;
  largestSide = 0;
  readonly #gl: Gl;
  readonly #hasCoverage: boolean;
  readonly #framebuffer: Resource<WebGLFramebuffer>;
  readonly #attachments: GLenum[];
  readonly #clearCoverage = new Float32Array(4);
  readonly #light: RenderImage;
  readonly #blurrable: RenderImage;
  readonly #coverage: RenderImage;
  readonly #depth: RenderImage;
  #isCleared = false;

  constructor(gpu: Gpu, antialias: boolean) {
    const { gl, hasCoverage } = gpu;
    this.#gl = gl;
    this.#hasCoverage = hasCoverage;
    this.#attachments = [
      gl.DEPTH_ATTACHMENT,
      gl.COLOR_ATTACHMENT0,
      ...(hasCoverage ? [gl.COLOR_ATTACHMENT1] : []),
    ];
    this.#light = new RenderImage(gpu, 'light');
    this.#blurrable = new RenderImage(gpu, 'blurrable');
    this.#coverage = new RenderImage(gpu, 'share');
    this.#depth = new RenderImage(gpu, 'depth');
    this.#framebuffer = new Resource(gpu, (gl, create) => {
      const framebuffer = create('Framebuffer');
      const formats = [gl.DEPTH_COMPONENT24, gpu.abilities.lightFormat, gl.R8];
      const counts: Int32Array | null = gl.getInternalformatParameter(
        gl.RENDERBUFFER,
        formats[1],
        gl.SAMPLES,
      );
      const samples = antialias ? Math.min(SAMPLES, counts?.[0] ?? 0) : 0;
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      this.#attachments.forEach((attachment, i) => {
        const renderbuffer = create('Renderbuffer');
        gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, formats[i], this.width, this.height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer);
      });
      gl.drawBuffers(this.#attachments.slice(1));
      return framebuffer;
    });
  }

  beginFrame(): void {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.#gl;
    if (width !== this.width || height !== this.height) this.#framebuffer.release();
    this.width = width;
    this.height = height;
    this.#isCleared = false;
  }

  /** Clears depth, and says whether the pass starts on a blank background or draws over an earlier one. */
  beginPass(viewport: Int32Array, isInset: boolean): boolean {
    const gl = this.#gl;
    const isFirst = this.#clearOnce();
    this.target(viewport);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    if (isInset && !isFirst) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(viewport[0], viewport[1], viewport[2], viewport[3]);
      this.#clear();
      gl.disable(gl.SCISSOR_TEST);
    }
    return isFirst || isInset;
  }

  /** Makes it the target again, after another image has been. */
  target(viewport: Int32Array): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer.get());
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
  }

  copyLight(): RenderImage {
    this.#clearOnce();
    return this.#copy(this.#light, this.#gl.COLOR_BUFFER_BIT);
  }

  /** Binds a copy of the light that has mipmaps. */
  bindBlurrableCopy(unit: number): void {
    const gl = this.#gl;
    this.#copy(this.#blurrable, gl.COLOR_BUFFER_BIT).bind(unit);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  copyDepth(): RenderImage {
    return this.#copy(this.#depth, this.#gl.DEPTH_BUFFER_BIT);
  }

  copyCoverage(): RenderImage {
    const gl = this.#gl;
    return this.#copy(this.#coverage, gl.COLOR_BUFFER_BIT, gl.COLOR_ATTACHMENT1);
  }

  /** Spares a tiled GPU from writing the samples out to memory. */
  discard(): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#framebuffer.get());
    gl.invalidateFramebuffer(gl.READ_FRAMEBUFFER, this.#attachments);
  }

  #copy(image: RenderImage, mask: GLbitfield, attachment: GLenum = this.#gl.COLOR_ATTACHMENT0): RenderImage {
    const gl = this.#gl;
    const { width, height } = this;
    const framebuffer = this.#framebuffer.get();
    image.target(width, height);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    if (this.#hasCoverage) gl.readBuffer(attachment);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, gl.NEAREST);
    return image;
  }

  /** Clears the colour the first time in a frame, and says whether this was it. */
  #clearOnce(): boolean {
    if (this.#isCleared) return false;
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#framebuffer.get());
    this.#clear();
    this.#isCleared = true;
    return true;
  }

  #clear(): void {
    const gl = this.#gl;
    gl.clearBufferfv(gl.COLOR, 0, this.clearColor);
    this.#clearCoverage[0] = this.clearColor[3];
    if (this.#hasCoverage) gl.clearBufferfv(gl.COLOR, 1, this.#clearCoverage);
  }
}
