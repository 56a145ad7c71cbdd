import {
  checkColor,
  checkFinite,
  checkNotNegative,
  checkOneOf,
  checkRange,
  reject,
  withDefaults,
} from '../arguments.js';
import type { Numbers } from '../vectors.js';
import type { Shader } from './shader.js';
import type { Texture } from './texture.js';

/** What a custom shader's uniform can be set to. */
export type UniformValue = number | boolean | Numbers | Texture;

/** The look of a surface, in glTF's metallic-roughness model. */
export interface MaterialProperties {
  /** Multiplies the mesh's own colours. Default: white. */
  color: Numbers;
  /** 0..1, for the `mask` and `blend` modes. Default 1. */
  opacity: number;
  /** 0 for paint, plastic and stone; 1 for bare metal. Default 0. */
  metallic: number;
  /** From 0, a mirror, to 1, chalk. Default 0.7. */
  roughness: number;
  /** The light that the surface gives off, which glows. Default: black. */
  emissive: Numbers;
  /** Multiplies `emissive`. Default 1. */
  emissiveIntensity: number;
  /** `mask` cuts holes, `blend` is see-through. Default `opaque`, or `blend` when `opacity` is below 1. */
  alphaMode: 'opaque' | 'mask' | 'blend';
  /** Below this opacity a masked surface is a hole, and a blended one casts no shadow. Default 0.5. */
  alphaCutoff: number;
  /** Whether back faces are drawn. Default false. */
  doubleSided: boolean;
  /** Shows the colour as it is, with no lighting or tone mapping. Default false. */
  unlit: boolean;
  /** Default true. */
  castShadow: boolean;
  /** Default true. */
  receiveShadow: boolean;
  /** Multiplies `color` and `opacity`. */
  colorMap: Texture | null;
  /** Its green multiplies `roughness`, and its blue `metallic`. */
  metallicRoughnessMap: Texture | null;
  /** Tangent-space normals, with green up. */
  normalMap: Texture | null;
  /** Its red dims the sky's light. */
  occlusionMap: Texture | null;
  /** Multiplies `emissive`. */
  emissiveMap: Texture | null;
  /** The strength of `normalMap`. Default 1. */
  normalScale: number;
  /** The strength of `occlusionMap`, 0..1. Default 1. */
  occlusionStrength: number;
  /** Your own GLSL, from `createShader`. */
  shader: Shader | null;
  /** The values of that shader's uniforms, by name. One that is left out is zero. */
  uniforms: Record<string, UniformValue>;
}

/**
 * From `createMaterial`. Its fields may change at any time; every draw in a pass uses the values that it has
 * when the pass ends. To vary the colour between draws, pass a tint.
 */
export interface Material extends MaterialProperties {
  /** @internal */
  readonly id: number;
}

/** In the order of their texture units. */
export const MAP_NAMES = [
  'colorMap',
  'metallicRoughnessMap',
  'normalMap',
  'occlusionMap',
  'emissiveMap',
] as const;

const ALPHA_MODES = ['opaque', 'mask', 'blend'];

let materialCount = 0;

export function checkMaterial(material: MaterialProperties): void {
  checkColor('material.color', material.color);
  checkColor('material.emissive', material.emissive);
  checkRange('material.opacity', material.opacity, 0, 1);
  checkRange('material.metallic', material.metallic, 0, 1);
  checkRange('material.roughness', material.roughness, 0, 1);
  checkRange('material.occlusionStrength', material.occlusionStrength, 0, 1);
  checkNotNegative('material.emissiveIntensity', material.emissiveIntensity);
  checkNotNegative('material.alphaCutoff', material.alphaCutoff);
  checkFinite('material.normalScale', material.normalScale);
  checkOneOf('material.alphaMode', material.alphaMode, ALPHA_MODES);
  for (let slot = 0; slot < MAP_NAMES.length; slot++) {
    const map = material[MAP_NAMES[slot]];
    if (map && !map.extension) reject(`material.${MAP_NAMES[slot]}`, 'a Texture', map);
  }
  if (material.shader && !material.shader.extension) reject('material.shader', 'a Shader', material.shader);
}

/** Make each material once: draws that share a mesh and a material become one instanced draw. */
export function createMaterial(options?: Partial<MaterialProperties>): Material {
  const material = withDefaults<MaterialProperties>(
    'createMaterial',
    {
      color: [1, 1, 1],
      opacity: 1,
      metallic: 0,
      roughness: 0.7,
      emissive: [0, 0, 0],
      emissiveIntensity: 1,
      alphaMode: (options?.opacity ?? 1) < 1 ? 'blend' : 'opaque',
      alphaCutoff: 0.5,
      doubleSided: false,
      unlit: false,
      castShadow: true,
      receiveShadow: true,
      colorMap: null,
      metallicRoughnessMap: null,
      normalMap: null,
      occlusionMap: null,
      emissiveMap: null,
      normalScale: 1,
      occlusionStrength: 1,
      shader: null,
      uniforms: {},
    },
    options,
  );
  checkMaterial(material);
  // Not enumerable, so that `createMaterial({ ...other })` makes a copy with an id of its own.
  return Object.defineProperty(material, 'id', { value: materialCount++ }) as Material;
}
