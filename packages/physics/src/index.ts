// First, so that the kernel's text does not part the code, which then gzips smaller.
export { PHYSICS_REVISION } from './storage/kernel.js';

// The rest, by path.

export {
  type AimedCamera,
  type CameraSubject,
  FollowCamera,
  type FollowCameraOptions,
} from './camera/follow-camera.js';
export { CharacterController } from './character/character-controller.js';
export type { CharacterInput } from './character/character-input.js';
export type {
  CharacterOptions,
  CharacterSettings,
  CharacterSize,
  CharacterTuning,
} from './character/character-options.js';
export { DebugLines, type DebugLinesOptions } from './debug/debug-lines.js';
export type { RagdollPose, RigNode } from './ragdoll/posed-model.js';
export { Ragdoll } from './ragdoll/ragdoll.js';
export type { RagdollOptions } from './ragdoll/ragdoll-options.js';
export { boxShape } from './shapes/box.js';
export { type CompoundPart, compoundShape } from './shapes/compound.js';
export { cylinderShape } from './shapes/cylinder.js';
export { type HeightfieldOptions, heightfieldShape } from './shapes/heightfield.js';
export { hullShape } from './shapes/hull.js';
export { meshShape } from './shapes/mesh.js';
export { capsuleShape, sphereShape } from './shapes/round.js';
export { Shape, type ShapeKind } from './shapes/shape.js';
export { Vehicle } from './vehicle/vehicle.js';
export type { VehicleInput } from './vehicle/vehicle-input.js';
export type {
  VehicleOptions,
  VehicleSettings,
  VehicleTuning,
  WheelOptions,
} from './vehicle/vehicle-options.js';
export type { Wheel } from './vehicle/vehicle-state.js';
export { Body } from './world/bodies/body.js';
export type { Axes, BodyOptions, BodyType } from './world/bodies/body-options.js';
export type { NumberArray, Quat, Vec3 } from './world/bodies/vectors.js';
export type { PhysicsEvent, PhysicsEvents } from './world/events/physics-events.js';
export { Joint } from './world/joints/joint.js';
export type {
  BallJointOptions,
  DistanceJointOptions,
  FixedJointOptions,
  HingeJointOptions,
  JointBodies,
  JointControls,
  JointLimits,
  JointMotor,
  JointOptions,
  JointSpring,
  JointType,
  SliderJointOptions,
} from './world/joints/joint-options.js';
export { PhysicsWorld, type PhysicsWorldOptions } from './world/physics-world.js';
export { CastHit } from './world/queries/cast-hit.js';
export type { QueryFilter } from './world/queries/query-filter.js';
