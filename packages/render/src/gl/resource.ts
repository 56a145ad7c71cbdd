import type { Gl, Gpu } from './gpu.js';

interface GlObjects {
  Buffer: WebGLBuffer;
  Framebuffer: WebGLFramebuffer;
  Program: WebGLProgram;
  Renderbuffer: WebGLRenderbuffer;
  Texture: WebGLTexture;
  VertexArray: WebGLVertexArrayObject;
}

/** Makes a GL object that is deleted with the resource. */
export type Create = <Kind extends keyof GlObjects>(kind: Kind) => GlObjects[Kind];

/**
 * GL objects and the recipe that makes them. They are built when first needed, and again after a
 * release, which is all it takes to survive a lost context.
 */
export class Resource<Value> {
  readonly #gpu: Gpu;
  readonly #build: (gl: Gl, create: Create) => Value;
  #value: Value | undefined;
  #deleters: (() => void)[] = [];

  constructor(gpu: Gpu, build: (gl: Gl, create: Create) => Value) {
    this.#gpu = gpu;
    this.#build = build;
  }

  get(): Value {
    return this.#value ?? this.#rebuild();
  }

  /** Builds now if it can, so that the first frame to use it does not stall. */
  prepare(): void {
    if (!this.#gpu.gl.isContextLost()) this.get();
  }

  release(): void {
    for (const deleteObject of this.#deleters) deleteObject();
    this.#deleters = [];
    this.#value = undefined;
    this.#gpu.resources.delete(this);
  }

  #rebuild(): Value {
    const { gl, resources } = this.#gpu;
    resources.add(this);
    try {
      this.#value = this.#build(gl, (kind) => {
        const object = gl[`create${kind}`]();
        this.#deleters.push(() => gl[`delete${kind}`](object));
        return object;
      });
      return this.#value;
    } catch (error) {
      this.release();
      throw error;
    }
  }
}
