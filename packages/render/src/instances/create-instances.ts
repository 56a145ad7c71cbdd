import { reject } from '../arguments.js';
import { GpuMesh } from '../gl/gpu-mesh.js';
import { gpuOf, type Renderer } from '../renderer.js';
import { createMaterial, type Material } from '../scene/material.js';
import type { Mesh } from '../scene/mesh.js';
import type { Numbers } from '../vectors.js';
import { Instances } from './instances.js';

/**
 * Puts scenery that does not move on the GPU once, for `renderer.drawInstances`. The instances may come in any order.
 * @param matrices 16 numbers an instance, which are copied.
 * @param tints 3 or 4 numbers an instance.
 */
export function createInstances(
  renderer: Renderer,
  mesh: Mesh,
  matrices: Numbers,
  material: Material = createMaterial(),
  tints?: Numbers,
): Instances {
  const gpu = gpuOf('createInstances', renderer);
  if (!(mesh instanceof GpuMesh && mesh.gpu === gpu))
    reject('createInstances: mesh', 'a mesh of this renderer that is not disposed', mesh);
  if (material?.id === undefined)
    reject('createInstances: material', 'a material from createMaterial', material);
  return new Instances(gpu, mesh, matrices, material, tints);
}
