export { createDecal, type Decal } from './decals/decal.js';
export { type AmbientOcclusion, createAmbientOcclusion } from './effects/ambient-occlusion.js';
export { type ColorGrade, createColorGrade } from './effects/color-grade.js';
export { type CustomEffect, createEffect, type EffectOptions } from './effects/custom-effect.js';
export type { Effect } from './effects/effect.js';
export { createOutline, type Outline, type OutlineProperties } from './effects/outline.js';
export { createVignette, type Vignette } from './effects/vignette.js';
export type { FrameStats } from './frame/stats.js';
export { WebGL2UnavailableError } from './gl/gpu.js';
export { createInstances } from './instances/create-instances.js';
export type { Instances } from './instances/instances.js';
export { createLight } from './lights/create-light.js';
export { createModel, type ModelOptions } from './models/create-model.js';
export type { GpuModel, ModelLevel } from './models/gpu-model.js';
export type {
  LightSource,
  MapSource,
  MaterialSource,
  ModelSource,
  NodeSource,
  PoseSource,
  PrimitiveSource,
} from './models/model-source.js';
export {
  createPanorama,
  createStudio,
  loadPanorama,
  type PanoramaSource,
} from './panoramas/create-panorama.js';
export type { LightPixels } from './panoramas/radiance.js';
export type { ParticleProperties, Spread } from './particles/emitter.js';
export type { ParticlePath } from './particles/particle-painter.js';
export { createParticles, type Particles } from './particles/particles.js';
export type { LineData, LineOptions } from './passes/lines.js';
export { createRenderer, type Renderer, type RendererOptions } from './renderer.js';
export type { BaseCamera, Ray } from './scene/base-camera.js';
export { Camera, type CameraOptions } from './scene/camera.js';
export type { DecalProperties } from './scene/decal-properties.js';
export { createEnvironment, type Environment, type Panorama, type ToneMapping } from './scene/environment.js';
export type { Light } from './scene/light.js';
export {
  createMaterial,
  type Material,
  type MaterialProperties,
  type Shader,
  type UniformValue,
} from './scene/material.js';
export type { Mesh, MeshLevel } from './scene/mesh.js';
export { type BuiltMesh, MeshBuilder } from './scene/mesh-builder.js';
export type { MeshData } from './scene/mesh-data.js';
export { OrthographicCamera, type OrthographicCameraOptions } from './scene/orthographic-camera.js';
export { SceneNode } from './scene/scene-node.js';
export type { Texture } from './scene/texture.js';
export { createShader, type ShaderOptions } from './shaders/shader.js';
export type { BillboardProperties } from './sprites/billboard.js';
export { createSprite, type Sprite, type SpriteProperties } from './sprites/sprite.js';
export { createTextStyle, type TextProperties, type TextStyle } from './sprites/text.js';
export { createTexture, loadTexture } from './textures/create-texture.js';
export type { TextureOptions, TextureWrap } from './textures/gpu-texture.js';
export type {
  CompressedFormat,
  CompressedImage,
  PixelData,
  TextureSource,
} from './textures/texture-source.js';
export type { Numbers, Quat, Vec3 } from './vectors.js';
