import { reject } from '../arguments.js';
import type { Batch } from '../frame/batch-table.js';
import { BlendedList, type BlendedPainter } from '../frame/blended-list.js';
import { ChunkAdder } from '../frame/chunks.js';
import { DataBuffer } from '../frame/data-buffer.js';
import { DrawList } from '../frame/draw-list.js';
import { LampGrid } from '../frame/lamp-grid.js';
import { LampList } from '../frame/lamp-list.js';
import {
  CASCADE_FLOATS,
  CASCADE_TEXEL_METRES,
  CASCADES,
  MAX_CASCADES,
  PASS_FLOATS,
} from '../frame/pass-uniforms.js';
import { PassView } from '../frame/pass-view.js';
import { PICTURE } from '../frame/routes.js';
import { DataTexture } from '../gl/data-texture.js';
import type { Gpu } from '../gl/gpu.js';
import { Resource } from '../gl/resource.js';
import { SCENE_DEPTH_UNIT, SOURCE_UNIT } from '../gl/texture-units.js';
import type { BaseCamera } from '../scene/base-camera.js';
import type { Environment } from '../scene/environment.js';
import type { Light } from '../scene/light.js';
import type { Numbers } from '../vectors.js';
import { BatchPainter } from './batch-painter.js';
import { type LampShadowing, Lighting, SHADOWING } from './lighting.js';
import { Lines } from './lines.js';
import type { Presenter } from './presenter.js';
import type { SceneTarget } from './scene-target.js';
import { Background, GRADIENT_SKY, type SkyLight } from './sky.js';
import { SunShadows } from './sun-shadows.js';

/**
 * A feature's share in a pass, with a method for each moment at which it has work. What the user draws carries the
 * class, so a game ships only those that it uses. Each leaves the scene as the target, and depth tested.
 */
export interface PassLayer {
  /** Before the first use in each pass. */
  begin?(): void;
  /** The last chance to append data. */
  prepare?(): void;
  /** On the opaque meshes, in these two rounds. */
  drawDecals?(): void;
  drawOcclusion?(): void;
  /** After all that is see-through. */
  drawOver?(): void;
}

/** Gathers what is drawn through one camera, then draws it: shadows, opaque, layers, sky, lines, blended, layers. */
export class MeshPass implements BlendedPainter<Batch> {
  readonly gpu: Gpu;
  readonly target: SceneTarget;
  readonly presenter: Presenter;
  readonly view = new PassView();
  readonly data = new DataBuffer();
  readonly blended = new BlendedList(this.view.culling);
  readonly draws = new DrawList(this.view, this.data, this.blended, this);
  readonly chunks = new ChunkAdder(this.draws, this.data);
  readonly lamps = new LampList(this.view);
  readonly lighting = new Lighting();
  readonly lines: Lines;
  readonly painter: BatchPainter;
  /** A layer sets this if it draws something that may bloom. */
  isBright = false;
  readonly #grid = new LampGrid();
  readonly #dataTexture: DataTexture;
  readonly #uniformBuffer: Resource<WebGLBuffer>;
  readonly #sunShadows: SunShadows;
  readonly #background: Background;
  readonly #layers = new Map<unknown, { layer: PassLayer; pass: number }>();
  /** Only the first `#activeCount` are in this pass. */
  readonly #active: PassLayer[] = [];
  #activeCount = 0;
  #passCount = 0;
  #hasDepthCopy = false;
  #hasBackdrop = false;

  constructor(gpu: Gpu, target: SceneTarget, presenter: Presenter) {
    this.gpu = gpu;
    this.target = target;
    this.presenter = presenter;
    this.lines = new Lines(gpu, this.data);
    this.#dataTexture = new DataTexture(gpu, this.data);
    this.painter = new BatchPainter(gpu, this.lighting, this.#dataTexture);
    this.#sunShadows = new SunShadows(gpu);
    this.#background = new Background(gpu);
    this.#uniformBuffer = new Resource(gpu, (gl, create) => {
      const buffer = create('Buffer');
      gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, 4 * PASS_FLOATS, gl.DYNAMIC_DRAW);
      return buffer;
    });
  }

  begin(camera: BaseCamera, env: Environment, viewport: Numbers | undefined): void {
    this.view.set(camera, env, this.target, viewport);
    this.data.clear();
    this.lamps.count = this.#activeCount = 0;
    this.#passCount = (this.#passCount + 1) & 0xfffffff;
    this.draws.clear();
    this.draws.keepsAll = !!this.gpu.rehearsed;
    this.blended.clear();
    this.lines.clear();
    this.isBright = this.#hasDepthCopy = this.#hasBackdrop = false;
  }

  addLight(light: Light & { [SHADOWING]?: new (pass: MeshPass) => LampShadowing }, matrix: Numbers): void {
    if (light.castShadow) {
      const Shadowing =
        light[SHADOWING] ?? reject('drawLight: a light that casts shadows', 'from createLight', light);
      this.lighting.lampShadows ??= new Shadowing(this);
    }
    this.lighting.hasLamps = true;
    this.lamps.add(light, matrix);
  }

  /** This renderer's one layer of a class, which takes part in this pass. */
  layer<Layer extends object>(Class: new (pass: MeshPass) => Layer): Layer {
    let known = this.#layers.get(Class);
    if (!known) {
      known = { layer: new Class(this) as PassLayer, pass: -1 };
      this.#layers.set(Class, known);
    }
    if (known.pass !== this.#passCount) {
      known.pass = this.#passCount;
      this.#active[this.#activeCount++] = known.layer;
      known.layer.begin?.();
    }
    return known.layer as Layer;
  }

  draw(): void {
    const { gpu, view, draws, lamps, painter, lighting } = this;
    const { gl, stats } = gpu;
    const { lists, table } = draws;
    lighting.sky = (view.panorama as SkyLight | null) ?? GRADIENT_SKY;
    lighting.sky.bind(gpu);
    this.#prepare();

    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    this.#sunShadows.draw(view, draws, painter);
    lighting.lampShadows?.draw();

    const hasBackground = this.target.beginPass(view.viewport, view.hasViewport);
    painter.hasEmitted = false;
    painter.begin(false);
    for (let i = 0; i < lists.opaqueBatchCount; i++) {
      const batch = lists.opaqueBatches[i];
      painter.draw(table.batches[batch], lists.startOf(batch, PICTURE), lists.countOf(batch, PICTURE));
    }
    for (let i = 0; i < this.#activeCount; i++) this.#active[i].drawDecals?.();
    for (let i = 0; i < this.#activeCount; i++) this.#active[i].drawOcclusion?.();
    gl.disable(gl.BLEND);
    if (hasBackground && this.target.hasSky) this.#background.draw(lighting.sky);
    this.lines.draw();
    painter.begin(false);
    this.blended.paint();
    for (let i = 0; i < this.#activeCount; i++) this.#active[i].drawOver?.();

    const mayGlow =
      view.alwaysGlows || this.isBright || painter.hasEmitted || draws.isBrightened || lamps.count > 0;
    this.presenter.addPass(view, hasBackground, mayGlow);
    stats.instances += draws.submitted;
    stats.culled += draws.submitted - draws.visible;
    stats.lights += lamps.count;
  }

  /** Draws a run of see-through meshes. The furthest glass takes the copy of the scene that all glass shows. */
  paint(batch: Batch, first: number, count: number): void {
    if (batch.material.transmission > 0 && !this.#hasBackdrop) {
      this.#hasBackdrop = true;
      this.target.bindBlurrableCopy(SOURCE_UNIT);
      this.target.target(this.view.viewport);
    }
    this.painter.draw(batch, first, count);
  }

  /** Binds a copy of the depth of what is opaque, for `SCENE_DEPTH_GLSL`. */
  bindSceneDepth(): void {
    if (this.#hasDepthCopy) return;
    this.#hasDepthCopy = true;
    this.target.copyDepth().bind(SCENE_DEPTH_UNIT);
    this.target.target(this.view.viewport);
  }

  uploadUniforms(uniforms: Float32Array): void {
    const { gl } = this.gpu;
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.#uniformBuffer.get());
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, uniforms);
  }

  /** Works out every list, and sends the pass's data. */
  #prepare(): void {
    const { view, data, draws, lamps } = this;
    lamps.limit();
    draws.lists.finish(draws.table.count);
    this.blended.finish(data);
    this.lighting.lampShadows?.prepare();
    this.#grid.write(lamps, view, data);
    for (let i = 0; i < this.#activeCount; i++) this.#active[i].prepare?.();
    for (let cascade = 0; cascade < MAX_CASCADES; cascade++) {
      if (!(draws.lists.usedTargets & (1 << cascade)))
        view.uniforms[CASCADES + cascade * CASCADE_FLOATS + CASCADE_TEXEL_METRES] = 0;
    }
    this.#dataTexture.upload();
    this.uploadUniforms(view.uniforms);
  }
}
