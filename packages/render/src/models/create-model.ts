import { checkNotNegative, reject, withDefaults } from '../arguments.js';
import { gpuOf, type Renderer } from '../renderer.js';
import { GpuModel } from './gpu-model.js';
import type { ModelSource } from './model-source.js';

/** How `createModel` reads a model. */
export interface ModelOptions {
  /**
   * Multiplies the model's own lights; 0 leaves them out. Blender's Standard lighting mode exports them 683
   * times as bright as it shows them. Default 1.
   */
  lightScale?: number;
  /** Whether its point and spot lights cast shadows. Default false. */
  lightShadows?: boolean;
}

/**
 * Puts a loaded model's meshes, materials and images on the GPU, for `renderer.drawModel`.
 * @example
 * ```ts
 * const knight = createModel(renderer, await loadModel('knight.glb'));
 * ```
 */
export function createModel(renderer: Renderer, model: ModelSource, options?: ModelOptions): GpuModel {
  const gpu = gpuOf('createModel', renderer);
  if (!model?.nodes || !model.restPose) reject('createModel: model', 'a model from loadModel', model);
  const { lightScale, lightShadows } = withDefaults(
    'createModel',
    { lightScale: 1, lightShadows: false },
    options,
  );
  checkNotNegative('createModel: lightScale', lightScale);
  return new GpuModel(gpu, model, lightScale, lightShadows);
}
