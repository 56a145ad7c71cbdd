import type { ModelMesh } from './mesh.js';
import type { Extras, Quat, Vec3 } from './values.js';

/** An object in the scene: a mesh, a joint, a light, a camera or an empty marker. It is frozen. */
export interface ModelNode {
  /** Its name exactly as in the file, or `''`. */
  readonly name: string;
  /** Its place in `model.nodes`. */
  readonly index: number;
  /** Its parent's index, always lower than its own; −1 for a root. */
  readonly parent: number;
  /** Its children's indices. */
  readonly children: readonly number[];
  /** The author's own data. */
  readonly extras: Extras;
  /** Offset from its parent, at rest. */
  readonly translation: Readonly<Vec3>;
  /** Rotation within its parent, at rest. */
  readonly rotation: Readonly<Quat>;
  /** Scale within its parent, at rest. */
  readonly scale: Readonly<Vec3>;
  /** Its origin in the scene, at rest. */
  readonly position: Readonly<Vec3>;
  /** From its own space to the scene's, at rest; column-major. */
  readonly worldMatrix: Float32Array;
  /** What it shows. */
  readonly mesh: ModelMesh | null;
  /** The joints that place its mesh, instead of its own matrix. */
  readonly skin: Skin | null;
  /** The weight of each morph target, at rest. */
  readonly weights: readonly number[];
  /** Where its morph weights start in a pose's `weights`. */
  readonly weightOffset: number;
  /** A light at its origin. */
  readonly light: ModelLight | null;
  /** A camera at its origin. */
  readonly camera: ModelCamera | null;
}

/** The joints that bend a mesh. */
export interface Skin {
  /** Its name in the file, or `''`. */
  readonly name: string;
  /** Each joint's index in `model.nodes`. */
  readonly joints: readonly number[];
  /** For each joint, the column-major matrix from the mesh's space to the joint's. */
  readonly inverseBindMatrices: Float32Array;
  /** How many joints come before its own in a pose's `jointMatrices`. */
  readonly jointOffset: number;
}

/** A light, which shines down its node's −Z. */
export interface ModelLight {
  /** Its kind. */
  readonly type: 'point' | 'spot' | 'directional';
  /** sRGB. */
  readonly color: Vec3;
  /** Candela; lux if directional. */
  readonly intensity: number;
  /** Metres at which it ends, or Infinity. */
  readonly range: number;
  /** The angle from a spot's axis at which it starts to fade. */
  readonly innerConeAngle: number;
  /** The angle from a spot's axis at which it ends. */
  readonly outerConeAngle: number;
}

/** A camera, which looks down its node's −Z. */
export interface ModelCamera {
  /** Its projection. */
  readonly type: 'perspective' | 'orthographic';
  /** Vertical field of view; 0 if orthographic. */
  readonly fovYDeg: number;
  /** Metres from the bottom of the view to its top; 0 if in perspective. */
  readonly height: number;
  /** Metres to the near plane. */
  readonly near: number;
  /** Metres to the far plane, or Infinity. */
  readonly far: number;
}
