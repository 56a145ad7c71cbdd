import type { Gpu } from './gpu.js';
import { Resource } from './resource.js';
import { SAMPLER_UNITS } from './texture-units.js';

const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp samplerCube;
precision highp sampler2DShadow;
precision highp sampler2DArrayShadow;
`;

/** Of KHR_parallel_shader_compile. */
const COMPLETION_STATUS = 0x91b1;

/** One triangle on the far plane that covers the viewport, across which `vScreen` runs 0..1. */
export const SCREEN_VERTEX = `
out vec2 vScreen;
void main() {
  vScreen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(2.0 * vScreen - 1.0, 1.0, 1.0);
}`;

interface Compiled {
  handle: WebGLProgram;
  shaders: WebGLShader[];
  /** Null until the program is known to have linked. */
  locations: Map<string, WebGLUniformLocation | null> | null;
}

/** A vertex and a fragment shader, compiled when first used. Its one uniform block, if any, reads binding 0. */
export class Program {
  readonly #gpu: Gpu;
  readonly #compiled: Resource<Compiled>;

  constructor(gpu: Gpu, vertex: string, fragment: string) {
    const preamble = gpu.hasCoverage ? `${PREAMBLE}#define COVERAGE\n` : PREAMBLE;
    this.#gpu = gpu;
    this.#compiled = new Resource<Compiled>(gpu, (gl, create) => {
      const handle = create('Program');
      const shaders = [vertex, fragment].flatMap((source, stage) => {
        const shader = create('Shader', stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
        if (!shader) return [];
        gl.shaderSource(shader, preamble + source);
        gl.compileShader(shader);
        gl.attachShader(handle, shader);
        return [shader];
      });
      gl.linkProgram(handle);
      return { handle, shaders, locations: null };
    });
  }

  /** A new one after each lost context. */
  get handle(): WebGLProgram {
    return this.#compiled.get().handle;
  }

  /** Throws the driver's log if it does not compile. In a rehearsal it only starts compiling. */
  use(): this {
    const compiled = this.#compiled.get();
    const { gl, rehearsed } = this.#gpu;
    if (rehearsed) rehearsed.add(this);
    else if (compiled.locations) gl.useProgram(compiled.handle);
    else this.#finish(compiled);
    return this;
  }

  /** Whether `use` would not have to wait, as far as the browser says. */
  isCompiled(): boolean {
    const { gl, disposed } = this.#gpu;
    if (disposed || !this.#compiled.isBuilt || !gl.getExtension('KHR_parallel_shader_compile')) return true;
    return gl.getProgramParameter(this.handle, COMPLETION_STATUS) !== false;
  }

  /** Null, which GL ignores, for a uniform that the program does not use, and in a rehearsal. */
  uniform(name: string): WebGLUniformLocation | null {
    const { handle, locations } = this.#compiled.get();
    if (!locations || this.#gpu.rehearsed) return null;
    let location = locations.get(name);
    if (location === undefined) {
      location = this.#gpu.gl.getUniformLocation(handle, name);
      locations.set(name, location);
    }
    return location;
  }

  release(): void {
    this.#compiled.release();
  }

  #finish(compiled: Compiled): void {
    const { gl } = this.#gpu;
    const { handle, shaders } = compiled;
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const log =
        shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(handle);
      this.release();
      throw new Error(`A shader did not compile:\n${log}`);
    }
    compiled.locations = new Map();
    gl.useProgram(handle);
    for (const [name, unit] of Object.entries(SAMPLER_UNITS)) gl.uniform1i(this.uniform(name), unit);
  }
}

/** The `#define`s of the names whose bits are set in `variant`. */
export function defines(names: readonly string[], variant: number): string {
  return names.map((name, bit) => (variant & (1 << bit) ? `#define ${name}\n` : '')).join('');
}
