import { ATLAS_CELLS, unzip } from '../frame/atlas-tiles.js';
import type { DrawSubsets } from '../frame/draw-subsets.js';
import { LAMP_NEAR } from '../frame/lamp-faces.js';
import type { LampShadowPlan } from '../frame/lamp-shadow-plan.js';
import type { Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import { bindTexture, setShadowSampling } from '../gl/sampling.js';
import { LAMP_SHADOW_UNIT } from '../gl/texture-units.js';
import type { BatchPainter } from './batch-painter.js';

/** Covers a floor down to about a third of a metre below a lamp. */
const SLACK_TEXELS = 3;

/** The atlas that holds the shadow maps of point and spot lights. */
export class LampShadows {
  readonly #gpu: Gpu;
  readonly #plan: LampShadowPlan;
  readonly #atlas: Resource<{ texture: WebGLTexture; framebuffer: WebGLFramebuffer }>;
  // Shaders need an atlas bound even with shadows off.
  #size = 1;

  constructor(gpu: Gpu, plan: LampShadowPlan) {
    this.#gpu = gpu;
    this.#plan = plan;
    this.#atlas = new Resource(gpu, (gl, create) => {
      const texture = create('Texture');
      const framebuffer = create('Framebuffer');
      bindTexture(gl, LAMP_SHADOW_UNIT, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, this.#size, this.#size);
      setShadowSampling(gl, gl.TEXTURE_2D);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, texture, 0);
      plan.tiles.clear();
      return { texture, framebuffer };
    });
  }

  /** Binds the atlas. Call before planning: a new one has none of the old one's tiles. 0 keeps its size. */
  bind(size: number): void {
    if (size && size !== this.#size) {
      this.#size = size;
      this.#atlas.release();
    }
    bindTexture(this.#gpu.gl, LAMP_SHADOW_UNIT, this.#atlas.get().texture);
  }

  /** Draws the faces that are out of date. */
  draw(subsets: DrawSubsets, painter: BatchPainter): void {
    const { gl, stats, rehearsed } = this.#gpu;
    const { faces, faceCount } = this.#plan;
    const cell = this.#size / ATLAS_CELLS;
    for (let index = 0; index < faceCount; index++) {
      const face = faces[index];
      const { tile, subset } = face;
      if (!tile || subset < 0) continue;
      const left = cell * unzip(tile.firstCell);
      const bottom = cell * unzip(tile.firstCell >> 1);
      const size = cell << tile.level;
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.#atlas.get().framebuffer);
      gl.viewport(left, bottom, size, size);
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(left, bottom, size, size);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      gl.disable(gl.SCISSOR_TEST);
      face.writeMatrix(painter.casterMatrix);
      painter.casterSlack[0] = 2 * LAMP_NEAR;
      painter.casterSlack[1] = SLACK_TEXELS / (size << this.#gpu.abilities.subpixelBits);
      painter.begin(true);
      subsets.paint(subset, painter);
      painter.casterSlack[0] = 0;
      tile.isDrawn = !rehearsed;
      stats.lightShadowsDrawn++;
    }
  }
}
