import type { NumberArray } from '../world/bodies/vectors.js';

// What a ragdoll needs of `@drift/gltf`.

/** A node of a model. */
export interface RigNode {
  /** Its name in the file. */
  readonly name: string;
  /** Its place in `nodes`. */
  readonly index: number;
  /** Its parent's index, always lower than its own; −1 for a root. */
  readonly parent: number;
  /** What it shows. */
  readonly mesh: {
    readonly primitives: readonly {
      readonly positions: Float32Array;
      readonly joints?: Uint16Array;
      readonly weights?: Float32Array;
    }[];
  } | null;
  /** The joints that place its mesh. */
  readonly skin: { readonly joints: readonly number[]; readonly inverseBindMatrices: Float32Array } | null;
}

/** A `Pose` of `@drift/gltf`. */
export interface RagdollPose {
  /** The model that it poses. */
  readonly model: { readonly nodes: readonly RigNode[] };
  /** A column-major matrix for each node, in the model's space. */
  readonly nodeMatrices: Float32Array;
  /** A node's origin in the model's space. */
  position(node: RigNode | string): NumberArray;
  /** A node's quaternion in the model's space. */
  rotation(node: RigNode | string): NumberArray;
  /** A node's offset from its parent. */
  localTranslation(node: RigNode | string): NumberArray;
  /** A node's quaternion within its parent. */
  localRotation(node: RigNode | string): NumberArray;
  /** A node's own scale. */
  localScale(node: RigNode | string): NumberArray;
  /** Moves a node within its parent. */
  setTranslation(node: RigNode | string, translation: ArrayLike<number>): unknown;
  /** Turns a node within its parent. */
  setRotation(node: RigNode | string, rotation: ArrayLike<number>): unknown;
  /** Scales a node. */
  setScale(node: RigNode | string, scale: ArrayLike<number>): unknown;
  /** Moves a node in the model's space. */
  setModelPosition(node: RigNode | string, position: ArrayLike<number>): unknown;
  /** Turns a node in the model's space. */
  setModelRotation(node: RigNode | string, rotation: ArrayLike<number>): unknown;
}
