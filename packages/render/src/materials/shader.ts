import { checkNotNegative, reject, withDefaults } from '../arguments.js';
import type { Gpu } from '../gl/gpu.js';
import { type SurfaceExtension, SurfacePrograms } from '../passes/surface-programs.js';
import { gpuOf, type Renderer } from '../renderer.js';
import { bindCustomUniforms } from './custom-uniforms.js';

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

/** Numbered as GLSL source strings from 1, which is how the driver's log names them. */
const STAGES = ['vertex', 'surface'] as const;

/** Custom GLSL for `material.shader`, from `createShader`. */
export class Shader {
  /** @internal */
  readonly boundsPadding: number;
  /** @internal */
  readonly extension: SurfaceExtension;
  readonly #programs: SurfacePrograms;
  #gpu: Gpu | null;

  /** @internal */
  constructor(gpu: Gpu, options: Required<ShaderOptions>) {
    const [vertex, surface] = STAGES.map((stage, index) =>
      options[stage]
        ? `#define CUSTOM_${stage.toUpperCase()}\n#line 1 ${index + 1}\n${options[stage]}\n#line 1 0\n`
        : '',
    );
    this.boundsPadding = options.boundsPadding;
    this.extension = {
      variant: () => 0,
      vertex: () => vertex,
      fragment: () => surface,
      bind: bindCustomUniforms,
    };
    this.#programs = new SurfacePrograms(gpu, this.extension);
    this.#gpu = gpu;
  }

  /** Frees its compiled programs. Doing so twice is harmless. */
  dispose(): void {
    this.#gpu = null;
    this.#programs.release();
  }

  /** @internal */
  programsFor(gpu: Gpu): SurfacePrograms {
    if (gpu !== this.#gpu) throw new Error("A material's shader is disposed, or of another renderer");
    return this.#programs;
  }
}

/** Rewrites each `ERROR: 2:7: …` of a driver's log to name the stage and quote the line. */
function explain(log: string, options: Required<ShaderOptions>): string {
  return log.replace(/^ERROR: (\d+):(\d+): (.*)$/gm, (_, source: string, line: string, message: string) => {
    const stage = STAGES[Number(source) - 1];
    if (!stage) return `${message} (check the signature of vertex or surface, and the closing braces)`;
    return `${stage}, line ${line}: ${message}\n    ${options[stage].split('\n')[Number(line) - 1]?.trim() ?? ''}`;
  });
}

/** Compiles your GLSL. If it has a fault, the error gives the line's number and its text. */
export function createShader(renderer: Renderer, options: ShaderOptions): Shader {
  const gpu = gpuOf('createShader', renderer);
  const full = withDefaults('createShader', { vertex: '', surface: '', boundsPadding: 0 }, options);
  for (const stage of STAGES) {
    if (typeof full[stage] !== 'string') reject(`createShader: ${stage}`, 'a string of GLSL', full[stage]);
  }
  checkNotNegative('createShader: boundsPadding', full.boundsPadding);
  const shader = new Shader(gpu, full);
  try {
    if (!gpu.gl.isContextLost()) shader.programsFor(gpu).get(0);
  } catch (error) {
    throw new SyntaxError(
      `createShader: ${explain((error as Error).message, full)
        .replaceAll('\0', '')
        .trim()}`,
    );
  }
  return shader;
}
