import type { Gpu } from './gpu.js';
import { Resource } from './resource.js';
import { bindTexture, setClampedSampling } from './sampling.js';
import { SCRATCH_UNIT } from './texture-units.js';

/** `light` is what the scene is kept in, and `blurrable` the same with mipmaps. */
export type ImageKind = 'light' | 'blurrable' | 'bytes' | 'share' | 'depth';

/** A texture that is drawn into and then read. */
export class RenderImage {
  width = 0;
  height = 0;
  readonly #gpu: Gpu;
  readonly #objects: Resource<{ texture: WebGLTexture; framebuffer: WebGLFramebuffer }>;

  constructor(gpu: Gpu, kind: ImageKind) {
    this.#gpu = gpu;
    this.#objects = new Resource(gpu, (gl, create) => {
      const { width, height } = this;
      const { lightFormat } = gpu.abilities;
      const formats = {
        light: lightFormat,
        blurrable: lightFormat,
        bytes: gl.RGBA8,
        share: gl.R8,
        depth: gl.DEPTH_COMPONENT24,
      };
      const levels = kind === 'blurrable' ? 32 - Math.clz32(Math.max(width, height)) : 1;
      const filter = kind === 'depth' ? gl.NEAREST : gl.LINEAR;
      const texture = create('Texture');
      const framebuffer = create('Framebuffer');
      bindTexture(gl, SCRATCH_UNIT, texture);
      gl.texStorage2D(gl.TEXTURE_2D, levels, formats[kind], width, height);
      setClampedSampling(gl, gl.TEXTURE_2D, filter, levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : filter);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      const attachment = kind === 'depth' ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0;
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
      return { texture, framebuffer };
    });
  }

  /** Gives it this size, and makes it the target of what is drawn next. */
  target(width: number, height: number): this {
    const { gl } = this.#gpu;
    if (width !== this.width || height !== this.height) this.#objects.release();
    this.width = width;
    this.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#objects.get().framebuffer);
    gl.viewport(0, 0, width, height);
    return this;
  }

  /** Becomes a copy of another image of depth. */
  copyDepthOf(source: RenderImage): void {
    const { gl } = this.#gpu;
    const { width, height } = source;
    this.target(width, height);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source.#objects.get().framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
  }

  bind(unit: number): void {
    bindTexture(this.#gpu.gl, unit, this.#objects.get().texture);
  }
}
