import { DataTexture } from '../gl/data-texture.js';
import type { Gl, Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import type { BaseCamera } from '../scene/base-camera.js';
import type { Environment } from '../scene/environment.js';
import type { Numbers } from '../vectors.js';
import { BatchPainter } from './batch-painter.js';
import { DrawList } from './draw-list.js';
import { InstanceLists } from './instance-lists.js';
import { LightList } from './light-list.js';
import { Lines } from './lines.js';
import {
  CASCADE_FLOATS,
  CASCADE_TEXEL_METRES,
  CASCADES,
  GLOW,
  LIGHT_COUNT,
  MAX_CASCADES,
  PASS_FLOATS,
  VIEWPORT_SIZE,
} from './pass-uniforms.js';
import { PassView } from './pass-view.js';
import { PICTURE } from './routes.js';
import type { SceneTarget } from './scene-target.js';
import { ShadowMaps } from './shadow-maps.js';
import { Sky } from './sky.js';
import type { FrameStats } from './stats.js';

/** Gathers what is drawn through one camera, then draws it: shadows, opaque, sky, lines, blended. */
export class MeshPass {
  readonly data: DataTexture;
  readonly draws: DrawList;
  readonly lights: LightList;
  readonly lines: Lines;
  readonly #gl: Gl;
  readonly #stats: FrameStats;
  readonly #view = new PassView();
  readonly #lists: InstanceLists;
  readonly #uniformBuffer: Resource<WebGLBuffer>;
  readonly #painter: BatchPainter;
  readonly #shadowMaps: ShadowMaps;
  readonly #sky: Sky;
  readonly #viewport = new Float64Array(4);
  #hasViewport = false;
  #hasSky = false;

  constructor(gpu: Gpu, stats: FrameStats) {
    this.data = new DataTexture(gpu);
    this.#lists = new InstanceLists(this.data);
    this.draws = new DrawList(this.#view, this.data, this.#lists);
    this.lights = new LightList(this.#view);
    this.lines = new Lines(gpu, this.data);
    this.#gl = gpu.gl;
    this.#stats = stats;
    this.#painter = new BatchPainter(gpu, stats);
    this.#shadowMaps = new ShadowMaps(gpu);
    this.#sky = new Sky(gpu);
    this.#uniformBuffer = new Resource(gpu, (gl, create) => {
      const buffer = create('Buffer');
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, 4 * PASS_FLOATS, gl.DYNAMIC_DRAW);
      return buffer;
    });
  }

  /** `background` is the clear colour, or null for the sky. */
  begin(
    camera: BaseCamera,
    env: Environment,
    background: Numbers | null,
    viewport: Numbers | undefined,
  ): void {
    this.#view.set(camera, env, background);
    this.data.truncate(0);
    this.draws.clear();
    this.#lists.clear();
    this.lines.clear();
    this.#hasSky = !background;
    this.#hasViewport = viewport !== undefined;
    if (viewport) this.#viewport.set(viewport);
  }

  draw(target: SceneTarget): void {
    const gl = this.#gl;
    const { draws } = this;
    const lists = this.#lists;
    const { uniforms } = this.#view;
    const stats = this.#stats;
    const painter = this.#painter;
    const canGlow = uniforms[GLOW] > 0;
    lists.finish(draws.table.count);
    this.data.upload();
    target.placeViewport(this.#hasViewport ? this.#viewport : null);
    uniforms[VIEWPORT_SIZE] = target.viewportWidth;
    uniforms[VIEWPORT_SIZE + 1] = target.viewportHeight;
    for (let cascade = 0; cascade < MAX_CASCADES; cascade++) {
      if (!(lists.usedTargets & (1 << cascade)))
        uniforms[CASCADES + cascade * CASCADE_FLOATS + CASCADE_TEXEL_METRES] = 0;
    }
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.#uniformBuffer.get());
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, uniforms);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    this.#drawShadows();

    const needsBackground = target.beginPass(this.#hasViewport);
    painter.hasEmitted = false;
    painter.begin(PICTURE, canGlow);
    for (let i = 0; i < lists.opaqueBatchCount; i++) this.#drawBatch(lists.opaqueBatches[i], PICTURE);
    if (needsBackground && this.#hasSky) this.#sky.draw(stats);
    this.lines.draw(stats);
    painter.begin(PICTURE, canGlow);
    if (lists.blended.count) this.#drawBlended();

    if (painter.hasEmitted) target.glow.strength[0] = Math.max(target.glow.strength[0], uniforms[GLOW]);
    stats.instances += draws.submitted;
    stats.culled += draws.submitted - lists.visibleCount;
    stats.lights += uniforms[LIGHT_COUNT];
  }

  #drawShadows(): void {
    const { cascadeCount, shadowMapSize } = this.#view;
    this.#shadowMaps.begin(shadowMapSize, cascadeCount);
    for (let cascade = 0; cascade < cascadeCount; cascade++) {
      if (!(this.#lists.usedTargets & (1 << cascade))) continue;
      this.#shadowMaps.clearAndTarget(cascade);
      this.#painter.begin(cascade, false);
      for (let index = 0; index < this.draws.table.count; index++) this.#drawBatch(index, cascade);
    }
    this.#shadowMaps.bindForReading();
  }

  #drawBatch(index: number, target: number): void {
    const count = this.#lists.countOf(index, target);
    if (count) this.#painter.draw(this.draws.table.batches[index], this.#lists.startOf(index, target), count);
  }

  /** Furthest first. Neighbours in that order that share a batch still share a draw. */
  #drawBlended(): void {
    const gl = this.#gl;
    const { blendedBatches, blendedStart } = this.#lists;
    const blendedCount = this.#lists.blended.count;
    const { table } = this.draws;
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.CONSTANT_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    for (let start = 0, end = 1; end <= blendedCount; end++) {
      if (end < blendedCount && blendedBatches[end] === blendedBatches[start]) continue;
      this.#painter.draw(table.batches[blendedBatches[start]], blendedStart + start, end - start);
      start = end;
    }
  }
}
