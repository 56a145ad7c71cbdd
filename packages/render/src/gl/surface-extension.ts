import type { Material } from '../scene/material.js';
import type { Gpu } from './gpu.js';
import type { Program } from './program.js';

// The bits of a surface program's variant.
export const SHADOW_VARIANT = 1;
export const CUTOUT_VARIANT = 2;
export const LAYERED_VARIANT = 4;
export const POINTS_VARIANT = 8;
export const COATED_VARIANT = 16;
export const SHEEN_VARIANT = 32;
export const TRANSMISSIVE_VARIANT = 64;
export const SKINNED_VARIANT = 128;
export const MORPHED_VARIANT = 256;
export const LAMPS_VARIANT = 512;
export const LAMP_SHADOWS_VARIANT = 1024;
export const PANORAMA_VARIANT = 2048;
/** The lowest of the bits that say which maps a material has. */
export const FIRST_MAP_VARIANT = 4096;

/** What each of the low bits defines. */
export const VARIANT_NAMES = [
  'SHADOW',
  'CUTOUT',
  'LAYERED',
  'POINTS',
  'COATED',
  'SHEEN',
  'TRANSMISSIVE',
  'SKINNED',
  'MORPHED',
];

/**
 * An addition to the surface shaders. Textures, deformed meshes and custom shaders each carry theirs, so that
 * a game that makes none of them ships none of their code.
 */
export interface SurfaceExtension {
  /** Its bits of the variant, given the others, and the fragment shader's texture units that it may take. */
  variant(material: Material, others: number, freeUnits: number): number;
  vertex(variant: number): string;
  fragment(variant: number): string;
  /** Sets its uniforms and textures; `program` is in use. */
  bind(gpu: Gpu, program: Program, material: Material, variant: number): void;
}
