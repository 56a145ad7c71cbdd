import type { DrawList } from '../frame/draw-list.js';
import type { PassView } from '../frame/pass-view.js';
import type { Gpu } from '../gl/gpu.js';
import { type Gl, Resource } from '../gl/resource.js';
import { bindTexture, setShadowSampling } from '../gl/sampling.js';
import { SHADOW_UNIT } from '../gl/texture-units.js';
import type { BatchPainter } from './batch-painter.js';

/** The sun's depth maps, one layer of a texture for each cascade. */
export class SunShadows {
  readonly #gl: Gl;
  readonly #maps: Resource<{ texture: WebGLTexture; framebuffers: WebGLFramebuffer[] }>;
  // Shaders need a map bound even with shadows off.
  #size = 1;
  #layers = 1;

  constructor(gpu: Gpu) {
    this.#gl = gpu.gl;
    this.#maps = new Resource(gpu, (gl, create) => {
      const texture = create('Texture');
      bindTexture(gl, SHADOW_UNIT, texture, gl.TEXTURE_2D_ARRAY);
      gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.DEPTH_COMPONENT24, this.#size, this.#size, this.#layers);
      setShadowSampling(gl, gl.TEXTURE_2D_ARRAY);
      const framebuffers = Array.from({ length: this.#layers }, (_, layer) => {
        const framebuffer = create('Framebuffer');
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
        gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, texture, 0, layer);
        return framebuffer;
      });
      return { texture, framebuffers };
    });
  }

  /** Draws the cascades that have casters, and binds them for reading. */
  draw(view: PassView, { lists, table }: DrawList, painter: BatchPainter): void {
    const gl = this.#gl;
    const { cascadeCount, shadowMapSize } = view;
    if (cascadeCount && (shadowMapSize !== this.#size || cascadeCount > this.#layers)) {
      this.#size = shadowMapSize;
      this.#layers = cascadeCount;
      this.#maps.release();
    }
    const { texture, framebuffers } = this.#maps.get();
    for (let cascade = 0; cascade < cascadeCount; cascade++) {
      if (!(lists.usedTargets & (1 << cascade))) continue;
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffers[cascade]);
      gl.viewport(0, 0, shadowMapSize, shadowMapSize);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      view.writeCascadeMatrix(cascade, painter.casterMatrix);
      painter.casterSlack[0] = 0;
      painter.begin(true);
      for (let batch = 0; batch < table.count; batch++) {
        const count = lists.countOf(batch, cascade);
        if (count) painter.draw(table.batches[batch], lists.startOf(batch, cascade), count);
      }
    }
    // The GPU can draw the maps while the rest of the pass is being issued.
    if (lists.usedTargets) gl.flush();
    bindTexture(gl, SHADOW_UNIT, texture, gl.TEXTURE_2D_ARRAY);
  }
}
