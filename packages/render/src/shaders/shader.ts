import { checkNotNegative, reject, withDefaults } from '../arguments.js';
import type { Gpu } from '../gl/gpu.js';
import type { SurfaceExtension } from '../gl/surface-extension.js';
import { CUSTOM_UNITS } from '../gl/texture-units.js';
import { mixHash } from '../hash.js';
import type { ExtendingShader } from '../passes/batch-painter.js';
import { Lighting } from '../passes/lighting.js';
import { SurfacePrograms } from '../passes/surface-programs.js';
import { gpuOf, type Renderer } from '../renderer.js';
import type { Shader, UniformValue } from '../scene/material.js';
import { compileNow, numbered } from './compile-now.js';
import { bindCustomUniforms, hashUniforms } from './custom-uniforms.js';

/** GLSL ES 3.00 that runs inside Drift's own shaders, and so keeps instancing, skinning, light and shadows. */
export interface ShaderOptions {
  /**
   * Defines `void vertex(inout Vertex v)`. `v` has `position` and `normal` in the mesh's space, a linear
   * `color`, `uv`, and the `model` matrix that takes them to the world.
   */
  vertex?: string;
  /**
   * Defines `void surface(inout Surface s)`, which runs for each pixel before it is lit. `s` has `position` and
   * `normal` in the world, `uv`, linear `color` and `emissive`, `opacity`, `metallic`, `roughness` and `occlusion`.
   */
  surface?: string;
  /** The furthest that `vertex` moves a vertex, in the mesh's units, so that it is not culled while in view. Default 0. */
  boundsPadding?: number;
}

const STAGES = ['vertex', 'surface'] as const;

let shaderCount = 0;

function countSamplers(glsl: string): number {
  return [...glsl.matchAll(/\buniform\s[\w\s]*\bsampler2D\s([^;]*)/g)].flatMap(([, names]) =>
    names.split(','),
  ).length;
}

class CustomShader implements ExtendingShader {
  readonly boundsPadding: number;
  readonly textureUnits: number;
  readonly extension: SurfaceExtension;
  readonly #id = shaderCount++;
  readonly #programs: SurfacePrograms;
  readonly #hasVertex: boolean;
  #gpu: Gpu | null;

  constructor(gpu: Gpu, options: Required<ShaderOptions>) {
    const [vertex, surface] = STAGES.map((stage, index) =>
      options[stage] ? `\n#define CUSTOM_${stage.toUpperCase()}${numbered(options[stage], index + 1)}` : '',
    );
    this.boundsPadding = options.boundsPadding;
    this.extension = {
      variant: () => 0,
      vertex: () => vertex,
      fragment: () => surface,
      bind: (owner, program, { uniforms }) => bindCustomUniforms(owner, program, uniforms, 'material'),
    };
    this.#programs = new SurfacePrograms(gpu, this.extension);
    this.textureUnits = Math.min(countSamplers(options.surface), CUSTOM_UNITS);
    this.#hasVertex = !!vertex;
    this.#gpu = gpu;
  }

  signature(uniforms: Record<string, UniformValue>, cutsHoles: boolean): number {
    return this.#hasVertex || cutsHoles ? hashUniforms(mixHash(1, this.#id), uniforms) : 0;
  }

  dispose(): void {
    this.#gpu = null;
    this.#programs.release();
  }

  programsFor(gpu: Gpu): SurfacePrograms {
    if (gpu !== this.#gpu) throw new Error("A material's shader is disposed, or of another renderer");
    return this.#programs;
  }
}

/** Compiles your GLSL. If it has a fault, the error gives the line's number and its text. */
export function createShader(renderer: Renderer, options: ShaderOptions): Shader {
  const gpu = gpuOf('createShader', renderer);
  const full = withDefaults('createShader', { vertex: '', surface: '', boundsPadding: 0 }, options);
  for (const stage of STAGES) {
    if (typeof full[stage] !== 'string') reject(`createShader: ${stage}`, 'a string of GLSL', full[stage]);
  }
  checkNotNegative('createShader: boundsPadding', full.boundsPadding);
  const shader = new CustomShader(gpu, full);
  const program = shader.programsFor(gpu).get(0, new Lighting());
  compileNow(
    'createShader',
    gpu,
    program,
    STAGES.map((stage) => [stage, full[stage]]),
  );
  return shader;
}
