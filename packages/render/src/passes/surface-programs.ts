import { SRGB_GLSL } from '../color.js';
import { DATA_GLSL } from '../frame/data-buffer.js';
import { PASS_GLSL } from '../frame/pass-uniforms.js';
import type { Gpu } from '../gl/gpu.js';
import { defines, Program } from '../gl/program.js';
import {
  CUTOUT_VARIANT,
  SHADOW_VARIANT,
  type SurfaceExtension,
  VARIANT_NAMES,
} from '../gl/surface-extension.js';
import type { Lighting } from './lighting.js';
import { SURFACE_GLSL, TRANSMISSION_GLSL } from './lighting-glsl.js';
import { OUTPUT_GLSL } from './output-glsl.js';
import { FRAGMENT_HEAD, FRAGMENT_MAIN, VERTEX_HEAD, VERTEX_MAIN } from './surface-glsl.js';

/** The variants of the surface shader, each compiled when first drawn. */
export class SurfacePrograms {
  readonly #gpu: Gpu;
  readonly #custom: SurfaceExtension | undefined;
  readonly #programs = new Map<number, Program>();

  /** `custom` is part of every variant. */
  constructor(gpu: Gpu, custom?: SurfaceExtension) {
    this.#gpu = gpu;
    this.#custom = custom;
  }

  /** `variant` includes the bits of the extensions, and of the lighting unless it is a shadow's. */
  get(variant: number, lighting: Lighting, deformation?: SurfaceExtension, maps?: SurfaceExtension): Program {
    return this.#programs.get(variant) ?? this.#add(variant, lighting, [deformation, maps, this.#custom]);
  }

  release(): void {
    for (const program of this.#programs.values()) program.release();
  }

  #add(variant: number, lighting: Lighting, extensions: (SurfaceExtension | undefined)[]): Program {
    // A shadow needs no fragment shader unless something can cut holes in it.
    const isDepthOnly = (variant & (SHADOW_VARIANT | CUTOUT_VARIANT)) === SHADOW_VARIANT;
    const head =
      defines(VARIANT_NAMES, variant) +
      (extensions[1] || extensions[2] ? '#define UVS\n' : '') +
      (isDepthOnly && !this.#custom ? '#define DEPTH_ONLY\n' : '') +
      PASS_GLSL +
      DATA_GLSL +
      SRGB_GLSL;
    const added = (stage: 'vertex' | 'fragment') =>
      extensions.map((extension) => extension?.[stage](variant) ?? '').join('');
    const light = variant & SHADOW_VARIANT ? SURFACE_GLSL : OUTPUT_GLSL + lighting.glsl() + TRANSMISSION_GLSL;
    const program = new Program(
      this.#gpu,
      head + VERTEX_HEAD + added('vertex') + VERTEX_MAIN,
      isDepthOnly ? 'void main() {}' : head + FRAGMENT_HEAD + light + added('fragment') + FRAGMENT_MAIN,
    );
    this.#programs.set(variant, program);
    return program;
  }
}
