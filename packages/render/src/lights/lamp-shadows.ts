import { ATLAS_CELLS, unzip } from '../frame/atlas-tiles.js';
import { DrawSubsets } from '../frame/draw-subsets.js';
import { LAMP_NEAR } from '../frame/lamp-faces.js';
import { LampShadowPlan } from '../frame/lamp-shadow-plan.js';
import { Resource } from '../gl/resource.js';
import { bindTexture, setShadowSampling } from '../gl/sampling.js';
import { LAMP_SHADOW_UNIT } from '../gl/texture-units.js';
import type { LampShadowing } from '../passes/lighting.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import { lampShadowGlsl } from './lamp-shadow-glsl.js';

/** Covers a floor down to about a third of a metre below a lamp. */
const SLACK_TEXELS = 3;

/** The atlas that holds the shadow maps of point and spot lights. */
export class LampShadows implements LampShadowing {
  readonly glsl = lampShadowGlsl(LAMP_NEAR);
  readonly #pass: MeshPass;
  readonly #plan: LampShadowPlan;
  readonly #atlas: Resource<{ texture: WebGLTexture; framebuffer: WebGLFramebuffer }>;
  // Shaders need an atlas bound even with shadows off.
  #size = 1;

  constructor(pass: MeshPass) {
    const plan = new LampShadowPlan(pass.view, pass.data, pass.draws);
    this.#pass = pass;
    this.#plan = plan;
    this.#atlas = new Resource(pass.gpu, (gl, create) => {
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

  prepare(): void {
    const pass = this.#pass;
    const size = pass.view.lampAtlasSize;
    if (size && size !== this.#size) {
      this.#size = size;
      this.#atlas.release();
    }
    // Before planning, as a new atlas has none of the old one's tiles.
    bindTexture(pass.gpu.gl, LAMP_SHADOW_UNIT, this.#atlas.get().texture);
    this.#plan.plan(pass.lamps, pass.layer(DrawSubsets));
  }

  /** Draws the faces that are out of date. */
  draw(): void {
    const { gpu, painter } = this.#pass;
    const { gl, stats, rehearsed, abilities } = gpu;
    const subsets = this.#pass.layer(DrawSubsets);
    if (rehearsed) this.#rehearseCasters();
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
      painter.casterSlack[1] = SLACK_TEXELS / (size << abilities.subpixelBits);
      painter.begin(true);
      subsets.paint(subset, painter);
      tile.isDrawn = !rehearsed;
      stats.lightShadowsDrawn++;
    }
  }

  /** Anything may come within a lamp's reach later. */
  #rehearseCasters(): void {
    const { draws, painter } = this.#pass;
    const { batches, count } = draws.table;
    painter.begin(true);
    for (let index = 0; index < count; index++)
      if (batches[index].material.castShadow) painter.draw(batches[index], 0, 0);
  }
}
