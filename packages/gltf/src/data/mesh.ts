import type { ModelMaterial } from './material.js';
import type { Extras, Vec3 } from './values.js';

/** Geometry, which any number of nodes may show. */
export interface ModelMesh {
  /** Its name in the file, or `''`. */
  readonly name: string;
  /** The author's own data. */
  readonly extras: Extras;
  /** Its triangles, in parts of one material each. */
  readonly primitives: readonly ModelPrimitive[];
  /** Its lines and points, which are drawn but are no part of `triangles` or `bounds`. */
  readonly linesAndPoints: readonly ModelLinesOrPoints[];
  /** A name for each morph target (Blender's shape keys); its index where the file has none. */
  readonly targetNames: readonly string[];
}

/** An indexed list of triangles, anticlockwise from the front, however the file stored them. */
export interface ModelPrimitive {
  /** x, y, z for each vertex. */
  readonly positions: Float32Array;
  /** Unit x, y, z for each vertex; flat where the file has none. */
  readonly normals: Float32Array;
  /** Three vertices for each triangle. */
  readonly indices: Uint32Array;
  /** sRGB r, g, b for each vertex. */
  readonly colors?: Float32Array;
  /** Alpha for each vertex, if any is below 1. */
  readonly alphas?: Float32Array;
  /** u, v for each vertex, from the image's top left. */
  readonly uvs?: Float32Array;
  /** A second set of u, v. */
  readonly uvs1?: Float32Array;
  /** A third set, if its material uses so many. */
  readonly uvs2?: Float32Array;
  /** A fourth. */
  readonly uvs3?: Float32Array;
  /** x, y, z and handedness for each vertex, if the file has them. */
  readonly tangents?: Float32Array;
  /** Each vertex's four heaviest joints, as indices into its node's `skin.joints`. */
  readonly joints?: Uint16Array;
  /** The weights of those joints, which sum to 1. */
  readonly weights?: Float32Array;
  /** One for each of the mesh's `targetNames`. */
  readonly targets: readonly MorphTarget[];
  /** The box around its triangles, with no pose or morph. */
  readonly bounds: Bounds;
  /** glTF's default material where the file gives none. */
  readonly material: ModelMaterial;
  /** The materials that it has instead in some of the model's `variants`. */
  readonly variants?: readonly MaterialVariant[];
}

/** An indexed list of lines or of points, however the file stored them. */
export interface ModelLinesOrPoints extends Omit<ModelPrimitive, 'normals' | 'indices'> {
  /** Which it is. */
  readonly mode: 'lines' | 'points';
  /** Two vertices for each line, or one for each point. */
  readonly indices: Uint32Array;
  /** Unit x, y, z for each vertex. Without them it is drawn unlit. */
  readonly normals?: Float32Array;
}

/** What a primitive is made of in one of a model's `variants`. */
export interface MaterialVariant {
  /** The variant's name. */
  readonly name: string;
  /** One of the model's `materials`. */
  readonly material: ModelMaterial;
}

/** What a weight of 1 adds to each vertex. */
export interface MorphTarget {
  /** x, y, z added to each position. */
  readonly positions?: Float32Array;
  /** x, y, z added to each normal. */
  readonly normals?: Float32Array;
}

/** A box along the axes. Around nothing, both corners are the origin. */
export interface Bounds {
  /** The lowest corner. */
  min: Vec3;
  /** The highest corner. */
  max: Vec3;
}

export function boundsOf(positions: Float32Array, indices: Uint32Array): Bounds {
  if (indices.length === 0) return { min: [0, 0, 0], max: [0, 0, 0] };
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < indices.length; i++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[indices[i] * 3 + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }
  return { min, max };
}
