import { checkColor, checkNumbers, reject, withDefaults } from './arguments.js';
import { CanvasSize } from './gl/canvas-size.js';
import { Gpu } from './gl/gpu.js';
import { createMaterial, type Material } from './materials/material.js';
import { Mesh } from './meshes/mesh.js';
import { completeMeshData, type MeshData } from './meshes/mesh-data.js';
import type { GpuModel } from './models/gpu-model.js';
import type { PoseSource } from './models/model-source.js';
import type { LineData, LineOptions } from './passes/lines.js';
import { MeshPass } from './passes/mesh-pass.js';
import { SceneTarget } from './passes/scene-target.js';
import type { FrameStats } from './passes/stats.js';
import type { BaseCamera } from './scene/base-camera.js';
import { checkEnvironment, type Environment } from './scene/environment.js';
import { checkLight, type Light } from './scene/light.js';
import { createIdentity } from './scene/matrix.js';
import type { Numbers } from './vectors.js';

/** What is fixed when a renderer is made. */
export interface RendererOptions {
  /** Whether edges are smoothed, with 4 samples a pixel. Default true. */
  antialias?: boolean;
  /** The most pixels drawn for each CSS pixel. 2 spares phones much work. Default: the screen's own ratio. */
  maxPixelRatio?: number;
}

/**
 * Draws frames. The calls look immediate, but they only gather: when a pass ends, each mesh and material is
 * one instanced draw. Nothing is kept from frame to frame, so a rewound world needs no clean-up here.
 */
export class Renderer {
  /** What the last frame cost. It is one object, reset by `beginFrame` and complete after `endFrame`. */
  readonly stats: Readonly<FrameStats> = {
    drawCalls: 0,
    shadowDrawCalls: 0,
    triangles: 0,
    instances: 0,
    culled: 0,
    lights: 0,
  };
  /** @internal */
  readonly gpu: Gpu;
  readonly #size: CanvasSize;
  readonly #target: SceneTarget;
  readonly #pass: MeshPass;
  readonly #defaultMaterial = createMaterial();
  readonly #identity = createIdentity();
  #isInFrame = false;
  #isInPass = false;
  #canDraw = false;
  #hasClearColor = false;

  /** @internal */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, options?: RendererOptions) {
    if (!canvas?.getContext) reject('createRenderer: canvas', 'a canvas', canvas);
    const { antialias, maxPixelRatio } = withDefaults(
      'createRenderer',
      { antialias: true, maxPixelRatio: Infinity },
      options,
    );
    if (!(maxPixelRatio > 0)) reject('createRenderer: maxPixelRatio', 'a positive number', maxPixelRatio);
    this.gpu = new Gpu(canvas);
    const { gl } = this.gpu;
    this.#size = new CanvasSize(canvas, maxPixelRatio, gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) ?? 4096);
    this.#target = new SceneTarget(this.gpu, antialias);
    this.#pass = new MeshPass(this.gpu, this.stats);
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

  /** Copies triangles to the GPU. */
  createMesh(data: MeshData): Mesh {
    this.gpu.checkAlive('createMesh');
    const complete = completeMeshData('createMesh', data);
    const { colors = [] } = complete;
    for (let i = 0; i < colors.length; i++) {
      if (colors[i] > 1.001) reject(`createMesh: colors[${i}]`, 'from 0 to 1', colors[i]);
    }
    return new Mesh(this.gpu, complete);
  }

  /** Starts a frame, on a flat colour or, given none, on the environment's sky. */
  beginFrame(clearColor?: Numbers): void {
    this.gpu.checkAlive('beginFrame');
    if (clearColor !== undefined) checkColor('beginFrame: clearColor', clearColor);
    for (let channel = 0; channel < 3; channel++)
      this.#target.clearColor[channel] = clearColor ? clearColor[channel] : 0;
    this.#hasClearColor = clearColor !== undefined;
    this.#isInFrame = true;
    this.#isInPass = false;
    this.#canDraw = this.#size.update() && !this.contextLost;
    if (this.#canDraw) this.#target.beginFrame();
    const stats: FrameStats = this.stats;
    stats.drawCalls =
      stats.shadowDrawCalls =
      stats.triangles =
      stats.instances =
      stats.culled =
      stats.lights =
        0;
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
    this.#pass.begin(camera, env, this.#hasClearColor ? this.#target.clearColor : null, viewport);
    this.#isInPass = true;
  }

  /**
   * Draws a mesh. The matrix is copied, so one array can serve every call.
   * @param tint Multiplies the colour of this draw alone, and keeps it in its batch. A fourth number below 1
   * makes it see-through.
   */
  drawMesh(mesh: Mesh, matrix: Numbers, material: Material = this.#defaultMaterial, tint?: Numbers): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawMesh');
    if (mesh?.gpu !== this.gpu)
      reject('drawMesh: mesh', 'a mesh of this renderer that is not disposed', mesh);
    if (matrix?.length !== 16) reject('drawMesh: matrix', '16 finite numbers', matrix);
    if (material?.id === undefined) reject('drawMesh: material', 'a material from createMaterial', material);
    if (tint !== undefined) checkColor('drawMesh: tint', tint);
    this.#pass.draws.add(mesh, material, matrix, mesh.box, tint);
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
    if (tint !== undefined) checkColor('drawModel: tint', tint);
    model.draw(this.#pass, matrix, pose, tint);
  }

  /**
   * Lights every mesh of this pass, drawn before or after. Of more than 32 in view, the nearest are used.
   * @param matrix Moves and turns the light.
   */
  drawLight(light: Light, matrix: Numbers = this.#identity): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawLight');
    checkLight(light);
    checkNumbers('drawLight: matrix', matrix, 16);
    this.#pass.lights.add(light, matrix);
  }

  /** Draws unlit lines of a steady width on screen. They are copied. */
  drawLines(lines: LineData, options?: LineOptions): void {
    if (!this.#isInPass) this.#rejectOutsidePass('drawLines');
    this.#pass.lines.add(lines, options, this.#size.pixelRatio);
  }

  /** Draws the frame. To read or copy the canvas, do so before returning to the browser. */
  endFrame(): void {
    this.#checkInFrame('endFrame');
    this.#isInFrame = false;
    this.#endPass();
    if (this.#canDraw) this.#target.present(this.stats);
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
    if (this.#canDraw) this.#pass.draw(this.#target);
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
