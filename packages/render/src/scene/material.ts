import {
  checkBrightColor,
  checkColor,
  checkFinite,
  checkNotNegative,
  checkOneOf,
  checkRange,
  reject,
  withDefaults,
} from '../arguments.js';
import type { Numbers } from '../vectors.js';
import type { Texture } from './texture.js';

/** Custom GLSL for `material.shader`, from `createShader`. */
export interface Shader {
  /** Frees its compiled programs. Doing so twice is harmless. */
  dispose(): void;
  /** @internal */
  readonly boundsPadding: number;
  /** @internal A hash of all that it could change in a shadow. */
  signature(uniforms: Record<string, UniformValue>, cutsHoles: boolean): number;
}

/** What a custom shader's uniform can be set to. */
export type UniformValue = number | boolean | Numbers | Texture;

/** The look of a surface, in glTF's metallic-roughness model and its extensions. */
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
  /** The index of refraction: how much a non-metal reflects, and bends what it transmits. Default 1.5. */
  ior: number;
  /** 0..1. Scales the reflections of a non-metal. Default 1. */
  specular: number;
  /** Colours those reflections, and may pass 1. Default: white. */
  specularColor: Numbers;
  /** 0..1. A layer of lacquer. Default 0. */
  clearcoat: number;
  /** Of that layer. Default 0. */
  clearcoatRoughness: number;
  /** The soft rim of cloth. Default: black, for none. */
  sheenColor: Numbers;
  /** Of that rim. Default 0. */
  sheenRoughness: number;
  /** 0..1. How much light passes through, as in glass. `roughness` frosts it. Default 0. */
  transmission: number;
  /** How far light travels inside, in the mesh's units. Default 0, a thin sheet that bends nothing. */
  thickness: number;
  /** What white turns into after `attenuationDistance` inside. Default: white. */
  attenuationColor: Numbers;
  /** In metres. Default `Infinity`. */
  attenuationDistance: number;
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
  /** Its red multiplies `transmission`. */
  transmissionMap: Texture | null;
  /** Its red multiplies `clearcoat`. */
  clearcoatMap: Texture | null;
  /** Multiplies `sheenColor`. */
  sheenColorMap: Texture | null;
  /** Multiplies `specularColor`. */
  specularColorMap: Texture | null;
  /** Its alpha multiplies `specular`. */
  specularMap: Texture | null;
  /** The lacquer's own normals. Without it, the lacquer is smooth. */
  clearcoatNormalMap: Texture | null;
  /** Its green multiplies `thickness`. */
  thicknessMap: Texture | null;
  /** Its green multiplies `clearcoatRoughness`. */
  clearcoatRoughnessMap: Texture | null;
  /** Its alpha multiplies `sheenRoughness`. */
  sheenRoughnessMap: Texture | null;
  /** The strength of `normalMap`. Default 1. */
  normalScale: number;
  /** The strength of `clearcoatNormalMap`. Default 1. */
  clearcoatNormalScale: number;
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

/** Most important first: on a GPU with too few texture units for a material, the last are left out. */
export const MAP_NAMES = [
  'colorMap',
  'normalMap',
  'metallicRoughnessMap',
  'emissiveMap',
  'occlusionMap',
  'transmissionMap',
  'clearcoatMap',
  'sheenColorMap',
  'specularColorMap',
  'specularMap',
  'clearcoatNormalMap',
  'thicknessMap',
  'clearcoatRoughnessMap',
  'sheenRoughnessMap',
] as const;

export type MapName = (typeof MAP_NAMES)[number];

const SHARES = [
  'opacity',
  'metallic',
  'roughness',
  'occlusionStrength',
  'specular',
  'clearcoat',
  'clearcoatRoughness',
  'sheenRoughness',
  'transmission',
] as const;
const ALPHA_MODES = ['opaque', 'mask', 'blend'];

let materialCount = 0;

function isShare(value: number): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}

export function checkMaterial(material: MaterialProperties): void {
  checkColor('material.color', material.color);
  checkColor('material.emissive', material.emissive);
  checkColor('material.sheenColor', material.sheenColor);
  checkColor('material.attenuationColor', material.attenuationColor);
  checkBrightColor('material.specularColor', material.specularColor);
  // Every frame comes here, and a fraction that is read by a computed name is boxed. So only a wrong one is.
  const areShares =
    isShare(material.opacity) &&
    isShare(material.metallic) &&
    isShare(material.roughness) &&
    isShare(material.occlusionStrength) &&
    isShare(material.specular) &&
    isShare(material.clearcoat) &&
    isShare(material.clearcoatRoughness) &&
    isShare(material.sheenRoughness) &&
    isShare(material.transmission);
  if (!areShares) for (const name of SHARES) checkRange(`material.${name}`, material[name], 0, 1);
  checkNotNegative('material.emissiveIntensity', material.emissiveIntensity);
  checkNotNegative('material.alphaCutoff', material.alphaCutoff);
  checkNotNegative('material.ior', material.ior);
  checkNotNegative('material.thickness', material.thickness);
  if (!(material.attenuationDistance > 0))
    reject('material.attenuationDistance', 'a positive number', material.attenuationDistance);
  checkFinite('material.normalScale', material.normalScale);
  checkFinite('material.clearcoatNormalScale', material.clearcoatNormalScale);
  checkOneOf('material.alphaMode', material.alphaMode, ALPHA_MODES);
  for (let slot = 0; slot < MAP_NAMES.length; slot++) {
    const map = material[MAP_NAMES[slot]];
    if (map && !map.isTexture) reject(`material.${MAP_NAMES[slot]}`, 'a Texture', map);
  }
  if (material.shader && material.shader.boundsPadding === undefined)
    reject('material.shader', 'a Shader', material.shader);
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
      ior: 1.5,
      specular: 1,
      specularColor: [1, 1, 1],
      clearcoat: 0,
      clearcoatRoughness: 0,
      sheenColor: [0, 0, 0],
      sheenRoughness: 0,
      transmission: 0,
      thickness: 0,
      attenuationColor: [1, 1, 1],
      attenuationDistance: Infinity,
      colorMap: null,
      metallicRoughnessMap: null,
      normalMap: null,
      occlusionMap: null,
      emissiveMap: null,
      transmissionMap: null,
      clearcoatMap: null,
      sheenColorMap: null,
      specularColorMap: null,
      specularMap: null,
      clearcoatNormalMap: null,
      thicknessMap: null,
      clearcoatRoughnessMap: null,
      sheenRoughnessMap: null,
      normalScale: 1,
      clearcoatNormalScale: 1,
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
