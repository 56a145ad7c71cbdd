export { type AddClipOptions, addClip } from './animation/add-clip.js';
export { blendPose } from './animation/blend-pose.js';
export { ClipEvents, type EventTimes } from './animation/clip-events.js';
export { type LookAtOptions, lookAt } from './animation/look-at.js';
export {
  type Motion,
  type MotionOptions,
  RootMotion,
  type RootMotionOptions,
} from './animation/root-motion.js';
export { type Limb, type TwoBoneIkOptions, twoBoneIk } from './animation/two-bone-ik.js';
export type { Clip, Track } from './data/clip.js';
export type {
  CompressedImage,
  ModelImage,
  ModelMaterial,
  ModelTexture,
  TextureFormat,
  TextureWrap,
} from './data/material.js';
export type {
  Bounds,
  MaterialVariant,
  ModelLinesOrPoints,
  ModelMesh,
  ModelPrimitive,
  MorphTarget,
} from './data/mesh.js';
export type { ModelCamera, ModelLight, ModelNode, Skin } from './data/node.js';
export type { Extras, Quat, Vec3 } from './data/values.js';
export type { LoadModelOptions } from './files/fetcher.js';
export type { FileData, ModelFiles } from './files/given-files.js';
export type { LoadProgress } from './files/progress.js';
export { loadKtx2 } from './load-ktx2.js';
export { loadModel } from './load-model.js';
export { Model, type NodeSelection } from './model.js';
export { type MaskSelection, PoseMask } from './pose/mask.js';
export { type BlendOptions, type ClipOptions, Pose } from './pose/pose.js';
export type { PoseData } from './rig/rig.js';
export type { Triangles } from './triangles.js';
