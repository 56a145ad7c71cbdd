import { DATA_GLSL } from '../gl/data-texture.js';
import type { Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import { Resource } from '../gl/resource.js';
import type { Material } from '../materials/material.js';
import { SHADE_GLSL, SHADOW_GLSL, TONE_MAP_GLSL } from './lighting-glsl.js';
import { PASS_GLSL } from './pass-uniforms.js';
import { SKY_GLSL } from './sky.js';
import { FRAGMENT_HEAD, FRAGMENT_MAIN, VERTEX_HEAD, VERTEX_MAIN } from './surface-glsl.js';

// The bits of a program's variant. The first four are the defines of the same names.
export const SHADOW_VARIANT = 1;
export const CUTOUT_VARIANT = 2;
export const BLENDED_VARIANT = 4;
export const LAYERED_VARIANT = 8;
export const SKINNED_VARIANT = 16;
export const MORPHED_VARIANT = 32;
/** The lowest of five bits, one for each of a material's maps. */
export const FIRST_MAP_VARIANT = 64;

const DEFINES = ['SHADOW', 'CUTOUT', 'BLENDED', 'LAYERED'];

/**
 * An addition to the surface shaders. Textures, deformed meshes and custom shaders each carry theirs, so that
 * a game that makes none of them ships none of their code.
 */
export interface SurfaceExtension {
  /** Its bits of the variant. */
  variant(material: Material): number;
  vertex(variant: number): string;
  fragment(variant: number): string;
  /** Sets its uniforms and textures; `program` is in use. */
  bind(gpu: Gpu, program: Program, material: Material): void;
}

/** A shadow needs no more than this unless something can cut holes in it. */
const DEPTH_ONLY = 'void main() {}';

/** The variants of the surface shader, each compiled when first drawn. */
export class SurfacePrograms {
  readonly #gpu: Gpu;
  readonly #custom: SurfaceExtension | undefined;
  readonly #programs = new Map<number, Resource<Program>>();

  /** `custom` is part of every variant. */
  constructor(gpu: Gpu, custom?: SurfaceExtension) {
    this.#gpu = gpu;
    this.#custom = custom;
  }

  /** `variant` includes the bits of the extensions. */
  get(variant: number, deformation?: SurfaceExtension, maps?: SurfaceExtension): Program {
    return (this.#programs.get(variant) ?? this.#add(variant, [deformation, maps, this.#custom])).get();
  }

  release(): void {
    for (const program of this.#programs.values()) program.release();
  }

  #add(variant: number, extensions: (SurfaceExtension | undefined)[]): Resource<Program> {
    const head = DEFINES.filter((_, bit) => variant & (1 << bit))
      .concat(extensions[1] || extensions[2] ? 'UVS' : [])
      .map((name) => `#define ${name}\n`)
      .join('');
    const added = (stage: 'vertex' | 'fragment') =>
      extensions.map((extension) => extension?.[stage](variant) ?? '').join('');
    const vertex = head + PASS_GLSL + DATA_GLSL + VERTEX_HEAD + added('vertex') + VERTEX_MAIN;
    const lighting = SKY_GLSL + SHADOW_GLSL + SHADE_GLSL + TONE_MAP_GLSL;
    const isDepthOnly = (variant & (SHADOW_VARIANT | CUTOUT_VARIANT)) === SHADOW_VARIANT;
    const fragment = isDepthOnly
      ? DEPTH_ONLY
      : head + PASS_GLSL + FRAGMENT_HEAD + lighting + added('fragment') + FRAGMENT_MAIN;
    const program = compileLater(this.#gpu, vertex, fragment);
    this.#programs.set(variant, program);
    return program;
  }
}

/** Apart from `#add`, so that a cached program holds on to its sources and not to the mesh that first needed it. */
function compileLater(gpu: Gpu, vertex: string, fragment: string): Resource<Program> {
  return new Resource(gpu, (gl, create) => new Program(gl, create, vertex, fragment));
}
