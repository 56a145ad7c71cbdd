import type { Gl, Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import { setClampedSampling } from '../gl/sampling.js';
import { SHADOW_UNIT } from '../gl/texture-units.js';

/** The sun's depth maps, one layer of a texture for each cascade. */
export class ShadowMaps {
  readonly #gl: Gl;
  readonly #maps: Resource<{ texture: WebGLTexture; framebuffers: WebGLFramebuffer[] }>;
  // Shaders need a map bound even with shadows off.
  #size = 1;
  #layers = 1;

  constructor(gpu: Gpu) {
    this.#gl = gpu.gl;
    this.#maps = new Resource(gpu, (gl, create) => {
      const texture = create('Texture');
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, texture);
      gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.DEPTH_COMPONENT24, this.#size, this.#size, this.#layers);
      setClampedSampling(gl, gl.TEXTURE_2D_ARRAY, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      const framebuffers = Array.from({ length: this.#layers }, (_, layer) => {
        const framebuffer = create('Framebuffer');
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
        gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, texture, 0, layer);
        return framebuffer;
      });
      return { texture, framebuffers };
    });
  }

  /** Makes room for `count` maps, and unbinds them, as they cannot be read while they are drawn. */
  begin(size: number, count: number): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + SHADOW_UNIT);
    if (count && (size !== this.#size || count > this.#layers)) {
      this.#size = size;
      this.#layers = count;
      this.#maps.release();
    }
    this.#maps.get();
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, null);
  }

  clearAndTarget(cascade: number): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#maps.get().framebuffers[cascade]);
    gl.viewport(0, 0, this.#size, this.#size);
    gl.clear(gl.DEPTH_BUFFER_BIT);
  }

  bindForReading(): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + SHADOW_UNIT);
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.#maps.get().texture);
  }
}
