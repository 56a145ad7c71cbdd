import type { Gl, Gpu } from './gpu.js';
import { Resource } from './resource.js';
import { setClampedSampling } from './sampling.js';
import { DATA_UNIT } from './texture-units.js';

/** Texels in a row, and the most rows: the largest texture that every WebGL2 has. */
export const DATA_WIDTH = 2048;
export const ROW_FLOATS = 8192;

/** A large pass is sent in pieces of this size, so that the GPU copies them while the rest is gathered. */
const STREAM_FLOATS = 262144;

export const DATA_GLSL = `
uniform sampler2D uData;
vec4 texelAt(sampler2D table, int at) { return texelFetch(table, ivec2(at & 2047, at >> 11), 0); }
vec4 dataAt(int at) { return texelAt(uData, at); }
`;

/** Binds `texture` and gives it `rows` rows of float texels. */
export function allocateTable(gl: Gl, texture: WebGLTexture, rows: number): WebGLTexture {
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, DATA_WIDTH, rows);
  setClampedSampling(gl, gl.TEXTURE_2D, gl.NEAREST);
  return texture;
}

/**
 * Everything that a pass's vertex shaders read and that changes each frame (matrices, joints, lines), in
 * one float texture. A matrix is uploaded once, however many shadow maps it is drawn into.
 */
export class DataTexture {
  floats = new Float32Array(ROW_FLOATS);
  /** Floats in use: always whole texels. */
  length = 0;
  /** Floats that the GPU has, and the length at which `append` must next stop to grow or upload. */
  #uploaded = 0;
  #pauseAt = 0;
  readonly #gl: Gl;
  readonly #texture: Resource<WebGLTexture>;

  constructor(gpu: Gpu) {
    this.#gl = gpu.gl;
    this.#texture = new Resource(gpu, (gl, create) =>
      allocateTable(gl, create('Texture'), this.floats.length / ROW_FLOATS),
    );
  }

  /** Adds `texels` texels and returns the index of their first float. Read `floats` afterwards. */
  append(texels: number): number {
    const start = this.length;
    const end = start + 4 * texels;
    if (end > this.#pauseAt) this.#makeRoom(end);
    this.length = end;
    return start;
  }

  /** Drops everything from float `length` on. */
  truncate(length: number): void {
    this.length = length;
    this.#uploaded = Math.min(this.#uploaded, length);
    this.#pauseAt = Math.min(this.floats.length, this.#uploaded + STREAM_FLOATS);
  }

  /** Sends what is new, and binds the texture. Whatever was appended must have been written by now. */
  upload(): void {
    const gl = this.#gl;
    const first = Math.floor(this.#uploaded / ROW_FLOATS);
    const rows = Math.ceil(this.length / ROW_FLOATS) - first;
    gl.activeTexture(gl.TEXTURE0 + DATA_UNIT);
    gl.bindTexture(gl.TEXTURE_2D, this.#texture.get());
    if (this.length > this.#uploaded) {
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        first,
        DATA_WIDTH,
        rows,
        gl.RGBA,
        gl.FLOAT,
        this.floats,
        first * ROW_FLOATS,
      );
    }
    this.#uploaded = this.length;
  }

  #makeRoom(needed: number): void {
    if (needed > this.floats.length) {
      this.#grow(needed);
    } else if (!this.#gl.isContextLost()) {
      this.upload();
      this.#gl.flush();
    }
    this.#pauseAt = Math.min(this.floats.length, needed + STREAM_FLOATS);
  }

  #grow(needed: number): void {
    if (needed > ROW_FLOATS * DATA_WIDTH)
      throw new RangeError('Too much to draw: a pass holds about a million meshes or lines');
    const floats = new Float32Array(2 ** Math.ceil(Math.log2(needed)));
    floats.set(this.floats);
    this.floats = floats;
    this.#texture.release();
    this.#uploaded = 0;
  }
}
