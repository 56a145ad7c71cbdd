import { checkBrightColor, checkColor, checkNumbers, reject, withDefaults } from './arguments.js';
import { writeLinear } from './color.js';
import type { Decal } from './decals/decal.js';
import type { Effect } from './effects/effect.js';
import type { Outline } from './effects/outline.js';
import { type FrameStats, resetStats } from './frame/stats.js';
import { CanvasSize } from './gl/canvas-size.js';
import { Gpu } from './gl/gpu.js';
import { GpuMesh } from './gl/gpu-mesh.js';
import type { Instances } from './instances/instances.js';
import type { GpuModel } from './models/gpu-model.js';
import type { PoseSource } from './models/model-source.js';
import type { ParticlePath } from './particles/particle-painter.js';
import type { Particles } from './particles/particles.js';
import type { LineData, LineOptions } from './passes/lines.js';
import { MeshPass } from './passes/mesh-pass.js';
import { Presenter } from './passes/presenter.js';
import { SceneTarget } from './passes/scene-target.js';
import type { BaseCamera } from './scene/base-camera.js';
import { checkEnvironment, type Environment } from './scene/environment.js';
import { checkLight, type Light } from './scene/light.js';
import { createMaterial, type Material } from './scene/material.js';
import { createIdentity } from './scene/matrix.js';
import type { Mesh } from './scene/mesh.js';
import { checkHandMade, completeMeshData, type MeshData } from './scene/mesh-data.js';
import type { Sprite } from './sprites/sprite.js';
import type { TextStyle } from './sprites/text.js';
import type { Numbers } from './vectors.js';

const BLACK = [0, 0, 0];
/** How often `compile` asks whether the browser has finished. */
const COMPILE_POLL_MILLISECONDS = 10;

/** What is fixed when a renderer is made. */
export interface RendererOptions {
  /** Whether edges are smoothed, with 4 samples a pixel. Default true. */
  antialias?: boolean;
  /** The most pixels drawn for each CSS pixel. 2 spares phones much work. Default: the screen's own ratio. */
  maxPixelRatio?: number;
  /** Lets the page show through, where `beginFrame` is given a colour with a fourth number below 1. Default false. */
  transparent?: boolean;
}

/**
 * Draws frames. The calls look immediate, but they only gather: when a pass ends, each mesh and material is
 * one instanced draw. Nothing is kept from frame to frame, so a rewound world needs no clean-up here.
 */
export class Renderer {
  /** What the last frame cost. It is one object, reset by `beginFrame` and complete after `endFrame`. */
  readonly stats: Readonly<FrameStats>;
  /** @internal */
  readonly gpu: Gpu;
  readonly #size: CanvasSize;
  readonly #target: SceneTarget;
  readonly #presenter: Presenter;
  readonly #pass: MeshPass;
  readonly #defaultMaterial = createMaterial();
  readonly #identity = createIdentity();
  #outline: Outline | null = null;
  #isInFrame = false;
  #isInPass = false;
  #canDraw = false;

  /** @internal */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, options?: RendererOptions) {
    if (!canvas?.getContext) reject('createRenderer: canvas', 'a canvas', canvas);
    const { antialias, maxPixelRatio, transparent } = withDefaults(
      'createRenderer',
      { antialias: true, maxPixelRatio: Infinity, transparent: false },
      options,
    );
    if (!(maxPixelRatio > 0)) reject('createRenderer: maxPixelRatio', 'a positive number', maxPixelRatio);
    this.gpu = new Gpu(canvas, transparent);
    this.stats = this.gpu.stats;
    this.#size = new CanvasSize(canvas, maxPixelRatio, this.gpu.abilities.largestSide);
    this.#target = new SceneTarget(this.gpu, antialias);
    this.#presenter = new Presenter(this.gpu);
    this.#pass = new MeshPass(this.gpu, this.#target, this.#presenter);
    this.#size.update();
  }

  /** The picture's width in CSS pixels. It is at least 1, so that a hidden canvas still has an aspect. */
  get cssWidth(): number {
    return this.#size.cssWidth || 1;
  }

  /** The picture's height in CSS pixels, at least 1. */
  get cssHeight(): number {
    return this.#size.cssHeight || 1;
  }

  /** True while the browser has taken the GPU away. Frames are skipped, and all returns by itself. */
  get contextLost(): boolean {
    return this.gpu.gl.isContextLost();
  }

  /** Stops following the canvas's size, and draws `width · pixelRatio` by `height · pixelRatio` pixels. */
  setSize(width: number, height: number, pixelRatio = 1): void {
    this.gpu.checkAlive('setSize');
    this.#size.set(width, height, pixelRatio);
  }

  /** Copies triangles, lines or points to the GPU. */
  createMesh(data: MeshData): Mesh {
    this.gpu.checkAlive('createMesh');
    if (data) checkHandMade('createMesh', data);
    return new GpuMesh(this.gpu, completeMeshData('createMesh', data));
  }

  /**
   * Compiles, on the browser's other threads, the shaders that a frame would need. `draw` is called at once, and goes
   * from `beginFrame` to `endFrame` with one of each kind of thing, in view or not. Nothing is shown.
   */
  async compile(draw: () => void): Promise<void> {
    const { gpu } = this;
    gpu.checkAlive('compile');
    if (typeof draw !== 'function') reject('compile: draw', 'a function that draws a frame', draw);
    if (this.#isInFrame) throw new Error('compile: call it between frames, not after beginFrame');
    const programs: NonNullable<Gpu['rehearsed']> = new Set();
    const stats = { ...gpu.stats };
    gpu.rehearsed = programs;
    try {
      draw();
      if (this.#isInFrame) this.endFrame();
    } finally {
      gpu.rehearsed = null;
      this.#isInFrame = this.#isInPass = false;
      Object.assign(gpu.stats, stats);
    }
    for (const program of programs) {
      while (!program.isCompiled())
        await new Promise((resolve) => setTimeout(resolve, COMPILE_POLL_MILLISECONDS));
      if (!gpu.disposed && !this.contextLost) program.use();
    }
  }

  /**
   * Starts a frame, on a flat colour or, given none, on the environment's sky.
   * @param clearColor A fourth number is its opacity, if the renderer is `transparent`.
   */
  beginFrame(clearColor?: Numbers): void {
    const { gpu } = this;
    const target = this.#target;
    gpu.checkAlive('beginFrame');
    if (clearColor !== undefined) checkColor('beginFrame: clearColor', clearColor);
    writeLinear(clearColor ?? BLACK, target.clearColor, 0);
    target.clearColor[3] = 1;
    if (gpu.hasCoverage && (!clearColor || clearColor.length > 3))
      for (let channel = 0; channel < 4; channel++)
        target.clearColor[channel] *= clearColor ? clearColor[3] : 0;
    target.hasSky = clearColor === undefined;
    this.#isInFrame = true;
    this.#isInPass = false;
    // A canvas that is still hidden can be compiled for.
    this.#canDraw = (this.#size.update() || !!gpu.rehearsed) && !this.contextLost;
    target.pixelRatio = this.#size.pixelRatio;
    target.largestSide = gpu.abilities.largestSide;
    if (this.#canDraw) target.beginFrame();
    this.#presenter.beginFrame();
    resetStats(gpu.stats);
  }

  /**
   * Sets the camera and the light for the draws that follow, as they are now. A further pass in the same
   * frame is drawn over the earlier ones, with depth of its own.
   * @param viewport The part of the picture to fill: x, y, width and height, in 0..1 from the top left.
   */
  bindMeshPass(camera: BaseCamera, env: Environment, viewport?: Numbers): void {
    this.#checkInFrame('bindMeshPass');
    if (!camera?.checkUpdated) reject('bindMeshPass: camera', 'a camera', camera);
    camera.checkUpdated('bindMeshPass');
    if (!env?.sunDirection) reject('bindMeshPass: env', 'an environment from createEnvironment', env);
    checkEnvironment(env);
    if (viewport !== undefined) {
      checkNumbers('bindMeshPass: viewport', viewport, 4);
      if (viewport[2] < 0 || viewport[3] < 0)
        reject('bindMeshPass: viewport', 'of a size 0 or more', viewport);
    }
    this.#endPass();
    this.#pass.begin(camera, env, viewport);
    this.#outline = null;
    this.#isInPass = true;
  }

  /**
   * Draws a mesh. The matrix is copied, so one array can serve every call.
   * @param tint Multiplies the colour of this draw alone, and keeps it in its batch. Above 1 it brightens. A
   * fourth number below 1 makes it see-through.
   */
  drawMesh(mesh: Mesh, matrix: Numbers, material: Material = this.#defaultMaterial, tint?: Numbers): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawMesh');
    if ((mesh as GpuMesh)?.gpu !== this.gpu || !mesh.box)
      reject('drawMesh: mesh', 'a mesh of this renderer that is not disposed', mesh);
    if (matrix?.length !== 16) reject('drawMesh: matrix', '16 finite numbers', matrix);
    if (material?.id === undefined) reject('drawMesh: material', 'a material from createMaterial', material);
    if (tint !== undefined) checkBrightColor('drawMesh: tint', tint);
    this.#pass.draws.add(mesh, material, matrix, mesh.box, tint);
  }

  /**
   * Draws many of one mesh, faster than a `drawMesh` for each. They are culled in chunks, so keep neighbours together.
   * @param matrices 16 numbers an instance, which are copied.
   * @param tints 3 or 4 numbers an instance.
   */
  drawInstances(mesh: Mesh, matrices: Numbers, material?: Material, tints?: Numbers): void;
  /** Draws scenery from `createInstances`, which is already on the GPU. */
  drawInstances(instances: Instances): void;
  drawInstances(
    mesh: Mesh | Instances,
    matrices?: Numbers,
    material = this.#defaultMaterial,
    tints?: Numbers,
  ): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawInstances');
    if ((mesh as GpuMesh | Instances)?.gpu !== this.gpu || (!('gather' in mesh) && !('box' in mesh)))
      reject('drawInstances: mesh', 'a mesh or instances of this renderer, not disposed', mesh);
    if ('gather' in mesh) {
      if (matrices !== undefined)
        reject('drawInstances: matrices', 'left out, for instances that have their own', matrices);
      mesh.gather(this.#pass.draws);
      return;
    }
    if (material?.id === undefined)
      reject('drawInstances: material', 'a material from createMaterial', material);
    this.#pass.chunks.add(mesh, matrices as Numbers, material, tints);
  }

  /**
   * Draws a model from `createModel`, with its lights. The pose is copied, so one can serve many characters.
   * @param pose Default: the model's rest pose.
   * @param tint As for `drawMesh`.
   */
  drawModel(model: GpuModel, matrix: Numbers, pose?: PoseSource, tint?: Numbers): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawModel');
    if (model?.gpu !== this.gpu || !model.draw) {
      reject('drawModel: model', 'a model from createModel, for this renderer and not disposed', model);
    }
    checkNumbers('drawModel: matrix', matrix, 16);
    if (tint !== undefined) checkBrightColor('drawModel: tint', tint);
    model.draw(this.#pass, matrix, pose, tint);
  }

  /**
   * Lights every mesh of this pass, drawn before or after. Of more than 2,048 in view, the least important fade.
   * @param matrix Moves and turns the light.
   */
  drawLight(light: Light, matrix: Numbers = this.#identity): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawLight');
    checkLight(light);
    checkNumbers('drawLight: matrix', matrix, 16);
    this.#pass.addLight(light, matrix);
  }

  /** Draws unlit lines of a steady width on screen. They are copied. */
  drawLines(lines: LineData, options?: LineOptions): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawLines');
    this.#pass.lines.add(lines, options);
  }

  /**
   * Draws particles as they are `time` seconds after they began. The same arguments always give the same picture.
   * @param place A point, a matrix that also turns and scales them, or the path of an emitter that moves.
   * @param seed Any number. Two effects with one seed look alike.
   * @param tint Multiplies their colour and, with a fourth number, their opacity.
   */
  drawParticles(
    particles: Particles,
    place: Numbers | ParticlePath,
    time: number,
    seed = 0,
    tint?: Numbers,
  ): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawParticles');
    if (!particles?.painter) reject('drawParticles: particles', 'from createParticles', particles);
    if (tint !== undefined) checkBrightColor('drawParticles: tint', tint);
    this.#pass.layer(particles.painter).add(particles, place, time, seed, tint);
  }

  /**
   * Draws an image or a bar. Sprites and text at one place are drawn in the order of the calls.
   * @param place A point, or a matrix, which also scales it.
   * @param tint As for `drawParticles`.
   */
  drawSprite(sprite: Sprite, place: Numbers, tint?: Numbers): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawSprite');
    if (!sprite?.gatherSprite) reject('drawSprite: sprite', 'from createSprite', sprite);
    if (tint !== undefined) checkBrightColor('drawSprite: tint', tint);
    sprite.gatherSprite(this.#pass, place, tint);
  }

  /** Draws text, which `\n` breaks into lines. `place` and `tint` are as for `drawSprite`. */
  drawText(style: TextStyle, text: string | number, place: Numbers, tint?: Numbers): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawText');
    if (!style?.gatherText) reject('drawText: style', 'from createTextStyle', style);
    if (tint !== undefined) checkBrightColor('drawText: tint', tint);
    style.gatherText(this.#pass, text, place, tint);
  }

  /**
   * Paints whatever is opaque inside a box, from above. Later decals cover earlier ones.
   * @param matrix Places a cube of side 1, centred on the origin. The image lies in its XZ plane, with its top toward −Z.
   */
  drawDecal(decal: Decal, matrix: Numbers, tint?: Numbers): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawDecal');
    if (!decal?.gatherDecal) reject('drawDecal: decal', 'from createDecal', decal);
    checkNumbers('drawDecal: matrix', matrix, 16);
    if (tint !== undefined) checkBrightColor('drawDecal: tint', tint);
    decal.gatherDecal(this.#pass, matrix, tint);
  }

  /**
   * Applies an effect to this frame. Ambient occlusion darkens this pass; the others cover the whole picture, in the
   * order of the calls, and read this pass's depth.
   */
  drawEffect(effect: Effect): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawEffect');
    if (!effect?.gatherEffect)
      reject('drawEffect: effect', 'from createEffect, createVignette or the like', effect);
    effect.gatherEffect(this.#pass);
  }

  /** Outlines the meshes and models that follow, until it is called with `null` or the pass ends. */
  setOutline(outline: Outline | null): void {
    if (!this.#isInPass) this.#rejectOutsidePass('setOutline');
    if (outline !== null && !outline?.painter)
      reject('setOutline: outline', 'from createOutline, or null', outline);
    const painter = (outline ?? this.#outline)?.painter;
    if (painter) this.#pass.layer(painter).choose(outline);
    this.#outline = outline;
  }

  /** Draws the frame. To read or copy the canvas, do so before returning to the browser. */
  endFrame(): void {
    this.#checkInFrame('endFrame');
    this.#isInFrame = false;
    this.#endPass();
    if (this.#canDraw) this.#presenter.present(this.#target);
  }

  /** Frees all that it has on the GPU, meshes and textures included. The canvas can take a new renderer. */
  dispose(): void {
    if (this.gpu.disposed) return;
    this.#isInFrame = this.#isInPass = false;
    this.#size.release();
    this.gpu.dispose();
  }

  #endPass(): void {
    if (!this.#isInPass) return;
    this.#isInPass = false;
    if (this.#canDraw) this.#pass.draw();
  }

  #checkInFrame(caller: string): void {
    this.gpu.checkAlive(caller);
    if (!this.#isInFrame) throw new Error(`${caller}: call beginFrame first`);
  }

  #rejectOutsidePass(caller: string): never {
    this.#checkInFrame(caller);
    throw new Error(`${caller}: call bindMeshPass first`);
  }
}

/**
 * A renderer for a canvas. On a page it follows the canvas's CSS size and the screen's pixel ratio. A detached
 * canvas or an `OffscreenCanvas` is drawn at its own `width` and `height`.
 * @throws {@link WebGL2UnavailableError} where there is no WebGL2.
 */
export function createRenderer(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  options?: RendererOptions,
): Renderer {
  return new Renderer(canvas, options);
}

/** The GPU behind a renderer that a caller has handed over. */
export function gpuOf(caller: string, renderer: Renderer): Gpu {
  if (!renderer?.gpu) reject(`${caller}: renderer`, 'a renderer', renderer);
  renderer.gpu.checkAlive(caller);
  return renderer.gpu;
}
