export { WebGL2UnavailableError } from './gl/gpu.js';
export {
  createMaterial,
  type Material,
  type MaterialProperties,
  type UniformValue,
} from './materials/material.js';
export { createShader, type Shader, type ShaderOptions } from './materials/shader.js';
export {
  createTexture,
  loadTexture,
  type PixelData,
  type Texture,
  type TextureOptions,
  type TextureSource,
  type TextureWrap,
} from './materials/texture.js';
export type { Mesh } from './meshes/mesh.js';
export { type BuiltMesh, MeshBuilder } from './meshes/mesh-builder.js';
export type { MeshData } from './meshes/mesh-data.js';
export { createModel, type GpuModel, type ModelOptions } from './models/gpu-model.js';
export type {
  LightSource,
  MapSource,
  MaterialSource,
  ModelSource,
  NodeSource,
  PoseSource,
  PrimitiveSource,
} from './models/model-source.js';
export type { LineData, LineOptions } from './passes/lines.js';
export type { FrameStats } from './passes/stats.js';
export { createRenderer, type Renderer, type RendererOptions } from './renderer.js';
export type { BaseCamera, Ray } from './scene/base-camera.js';
export { Camera, type CameraOptions } from './scene/camera.js';
export { createEnvironment, type Environment, type ToneMapping } from './scene/environment.js';
export { createLight, type Light } from './scene/light.js';
export { OrthographicCamera, type OrthographicCameraOptions } from './scene/orthographic-camera.js';
export { SceneNode } from './scene/scene-node.js';
export type { Numbers, Quat, Vec3 } from './vectors.js';
