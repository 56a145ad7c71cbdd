import type { Gl } from './gpu.js';
import type { Create } from './resource.js';
import { DATA_UNIT, SHADOW_UNIT } from './texture-units.js';

const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArrayShadow;
`;

/** A linked vertex and fragment shader. Its one uniform block, if any, reads binding 0. */
export class Program {
  readonly handle: WebGLProgram;
  readonly #gl: Gl;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();

  /** Throws the driver's log if it does not compile. */
  constructor(gl: Gl, create: Create, vertex: string, fragment: string) {
    const handle = create('Program');
    this.handle = handle;
    this.#gl = gl;
    const shaders = [vertex, fragment].flatMap((source, stage) => {
      const shader = gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return [];
      gl.shaderSource(shader, PREAMBLE + source);
      gl.compileShader(shader);
      gl.attachShader(handle, shader);
      return [shader];
    });
    gl.linkProgram(handle);
    const hasFailed = !gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost();
    const log =
      hasFailed &&
      (shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(handle));
    for (const shader of shaders) gl.deleteShader(shader);
    if (hasFailed) throw new Error(`A shader did not compile:\n${log}`);
    gl.useProgram(handle);
    gl.uniform1i(this.uniform('uData'), DATA_UNIT);
    gl.uniform1i(this.uniform('uShadowMaps'), SHADOW_UNIT);
  }

  /** Null, which GL ignores, for a uniform that the program does not use. */
  uniform(name: string): WebGLUniformLocation | null {
    let location = this.#locations.get(name);
    if (location === undefined) {
      location = this.#gl.getUniformLocation(this.handle, name);
      this.#locations.set(name, location);
    }
    return location;
  }
}
