import type { MeshData } from '../scene/mesh-data.js';
import type { TextureWrap } from '../textures/gpu-texture.js';
import type { CompressedImage } from '../textures/texture-source.js';
import type { Numbers } from '../vectors.js';

/** What `createModel` reads. A model from `loadModel` in `@drift/gltf` has this shape. */
export interface ModelSource {
  /** Parents come before their children. */
  readonly nodes: readonly NodeSource[];
  /** The pose drawn when no other is given. */
  readonly restPose: PoseSource;
  /** The names of its material variants. */
  readonly variants?: readonly string[];
}

/** Where a model's parts are. A `Pose` from `@drift/gltf` has this shape. */
export interface PoseSource {
  /** 16 numbers a node: from its space to the model's, column-major. */
  readonly nodeMatrices: Float32Array;
  /** 12 numbers a joint: the three rows of its matrix in the model, times its inverse bind matrix. */
  readonly jointMatrices: Float32Array;
  /** The morph weights of all nodes. */
  readonly weights: Float32Array;
}

/** One node of a model. */
export interface NodeSource {
  /** For `setVisible`. */
  readonly name: string;
  /** An index into `nodes`, or −1. */
  readonly parent: number;
  /** What it draws. */
  readonly mesh: {
    readonly primitives: readonly PrimitiveSource[];
    readonly linesAndPoints?: readonly PrimitiveSource[];
  } | null;
  /** Where its joints start among the pose's. */
  readonly skin: { readonly jointOffset: number } | null;
  /** Where its morph weights start among the pose's. */
  readonly weightOffset: number;
  /** It shines down the node's −Z. */
  readonly light: LightSource | null;
}

/** Triangles, lines or points of one material. */
export interface PrimitiveSource extends MeshData {
  /** Four indices into the skin's joints for each vertex. */
  readonly joints?: Numbers;
  /** Four weights for each vertex, which sum to 1. */
  readonly weights?: Numbers;
  /** Each morph target's x, y, z offsets. */
  readonly targets: readonly { readonly positions?: Numbers; readonly normals?: Numbers }[];
  /** Its look. */
  readonly material: MaterialSource;
  /** Its other looks, by the variant's name. */
  readonly variants?: readonly { readonly name: string; readonly material: MaterialSource }[];
}

/** A glTF material. The fields mean what a `Material`'s do. */
export interface MaterialSource {
  /** For `material(name)`. */
  readonly name: string;
  /** sRGB. */
  readonly color: Numbers;
  /** 0..1. */
  readonly opacity: number;
  /** 0..1. */
  readonly metallic: number;
  /** 0..1. */
  readonly roughness: number;
  /** sRGB. */
  readonly emissive: Numbers;
  /** Becomes `emissiveIntensity`. */
  readonly emissiveStrength: number;
  /** Of `normalTexture`. */
  readonly normalScale: number;
  /** Of `occlusionTexture`. */
  readonly occlusionStrength: number;
  /** How opacity is used. */
  readonly alphaMode: 'opaque' | 'mask' | 'blend';
  /** For the `mask` mode. */
  readonly alphaCutoff: number;
  /** Whether back faces are drawn. */
  readonly doubleSided: boolean;
  /** Whether light is ignored. */
  readonly unlit: boolean;
  /** Becomes `colorMap`. */
  readonly colorTexture?: MapSource;
  /** Becomes `metallicRoughnessMap`. */
  readonly metallicRoughnessTexture?: MapSource;
  /** Becomes `normalMap`. */
  readonly normalTexture?: MapSource;
  /** Becomes `occlusionMap`. */
  readonly occlusionTexture?: MapSource;
  /** Becomes `emissiveMap`. */
  readonly emissiveTexture?: MapSource;
  /** Default 1.5. */
  readonly ior?: number;
  /** 0..1. */
  readonly specular?: number;
  /** sRGB. */
  readonly specularColor?: Numbers;
  /** 0..1. */
  readonly clearcoat?: number;
  /** 0..1. */
  readonly clearcoatRoughness?: number;
  /** Of `clearcoatNormalTexture`. */
  readonly clearcoatNormalScale?: number;
  /** sRGB. */
  readonly sheenColor?: Numbers;
  /** 0..1. */
  readonly sheenRoughness?: number;
  /** 0..1. */
  readonly transmission?: number;
  /** In the mesh's units. */
  readonly thickness?: number;
  /** sRGB. */
  readonly attenuationColor?: Numbers;
  /** Metres, or `Infinity`. */
  readonly attenuationDistance?: number;
  /** Becomes `specularMap`. */
  readonly specularTexture?: MapSource;
  /** Becomes `specularColorMap`. */
  readonly specularColorTexture?: MapSource;
  /** Becomes `clearcoatMap`. */
  readonly clearcoatTexture?: MapSource;
  /** Becomes `clearcoatRoughnessMap`. */
  readonly clearcoatRoughnessTexture?: MapSource;
  /** Becomes `clearcoatNormalMap`. */
  readonly clearcoatNormalTexture?: MapSource;
  /** Becomes `sheenColorMap`. */
  readonly sheenColorTexture?: MapSource;
  /** Becomes `sheenRoughnessMap`. */
  readonly sheenRoughnessTexture?: MapSource;
  /** Becomes `transmissionMap`. */
  readonly transmissionTexture?: MapSource;
  /** Becomes `thicknessMap`. */
  readonly thicknessTexture?: MapSource;
}

/** A material's use of an image. */
export interface MapSource {
  /** It has a bitmap, or is compressed. Where images cannot be decoded, as in Node, it has neither. */
  readonly image: {
    readonly name: string;
    readonly bitmap: ImageBitmap | null;
    readonly compressed?: CompressedImage | null;
  };
  /** Which of the mesh's uvs it follows. */
  readonly uvSet: 0 | 1 | 2 | 3;
  /** As `Texture.transform`. */
  readonly transform?: Numbers;
  /** Along u. */
  readonly wrapS: TextureWrap;
  /** Along v. */
  readonly wrapT: TextureWrap;
  /** Up close. */
  readonly magFilter: 'nearest' | 'linear';
  /** Far away. */
  readonly minFilter: 'nearest' | 'linear';
  /** Whether it has mipmaps. */
  readonly mipmaps: boolean;
}

/** A KHR_lights_punctual light. The fields mean what a `Light`'s do. */
export interface LightSource {
  /** Its kind. */
  readonly type: 'point' | 'spot' | 'directional';
  /** sRGB. */
  readonly color: Numbers;
  /** Candela; lux if directional. */
  readonly intensity: number;
  /** Metres, or `Infinity`. */
  readonly range: number;
  /** Becomes `innerAngle`. */
  readonly innerConeAngle: number;
  /** Becomes `outerAngle`. */
  readonly outerConeAngle: number;
}
