import { DATA_WIDTH, type DataBuffer, ROW_FLOATS } from '../frame/data-buffer.js';
import type { Gpu } from './gpu.js';
import { type Gl, Resource } from './resource.js';
import { bindTexture, setClampedSampling } from './sampling.js';
import { DATA_UNIT, SCRATCH_UNIT } from './texture-units.js';

function allocateTable(gl: Gl, texture: WebGLTexture, rows: number): WebGLTexture {
  bindTexture(gl, SCRATCH_UNIT, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, DATA_WIDTH, rows);
  setClampedSampling(gl, gl.TEXTURE_2D, gl.NEAREST);
  return texture;
}

/** A texture of float texels that never change. `fill` gives whole rows of them, again after each lost context. */
export function createTable(gpu: Gpu, fill: () => Float32Array): Resource<WebGLTexture> {
  return new Resource(gpu, (gl, create) => {
    const floats = fill();
    const texture = allocateTable(gl, create('Texture'), floats.length / ROW_FLOATS);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      DATA_WIDTH,
      floats.length / ROW_FLOATS,
      gl.RGBA,
      gl.FLOAT,
      floats,
    );
    return texture;
  });
}

/** The GPU's copy of a pass's data. */
export class DataTexture {
  readonly #gl: Gl;
  readonly #data: DataBuffer;
  readonly #texture: Resource<WebGLTexture>;
  #rows = 0;

  constructor(gpu: Gpu, data: DataBuffer) {
    this.#gl = gpu.gl;
    this.#data = data;
    this.#texture = new Resource(gpu, (gl, create) => allocateTable(gl, create('Texture'), this.#rows));
    data.send = (endRow) => {
      if (!gpu.gl.isContextLost()) this.#send(endRow);
    };
  }

  get texture(): WebGLTexture {
    return this.#texture.get();
  }

  /** Sends the rest of the data, and binds it. */
  upload(): void {
    this.#send(Math.ceil(this.#data.length / ROW_FLOATS));
  }

  #send(endRow: number): void {
    const gl = this.#gl;
    const data = this.#data;
    const { floats, sentRows } = data;
    if (this.#rows !== floats.length / ROW_FLOATS) this.#texture.release();
    this.#rows = floats.length / ROW_FLOATS;
    bindTexture(gl, DATA_UNIT, this.texture);
    if (endRow <= sentRows) return;
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      sentRows,
      DATA_WIDTH,
      endRow - sentRows,
      gl.RGBA,
      gl.FLOAT,
      floats,
      sentRows * ROW_FLOATS,
    );
    data.sentRows = endRow;
    // Without this, the browser's GPU process would not start until the frame ends.
    if (endRow > 1) gl.flush();
  }
}
