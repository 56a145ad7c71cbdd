export type Gl = WebGL2RenderingContext;

/** A context, and the resources that are now built in it. */
export interface ResourceOwner {
  readonly gl: Gl;
  readonly resources: Set<Resource<unknown>>;
}

interface GlObjects {
  Buffer: WebGLBuffer;
  Framebuffer: WebGLFramebuffer;
  Program: WebGLProgram;
  Renderbuffer: WebGLRenderbuffer;
  Shader: WebGLShader;
  Texture: WebGLTexture;
  VertexArray: WebGLVertexArrayObject;
}

/** Makes a GL object that is deleted with the resource. A shader needs its `stage`. */
export type Create = <Kind extends keyof GlObjects>(kind: Kind, stage?: GLenum) => GlObjects[Kind];

/**
 * GL objects and the recipe that makes them. They are built when first needed, and again after a
 * release, which is all it takes to survive a lost context.
 */
export class Resource<Value> {
  readonly #gpu: ResourceOwner;
  readonly #build: (gl: Gl, create: Create) => Value;
  #value: Value | undefined;
  #deleters: (() => void)[] = [];

  constructor(gpu: ResourceOwner, build: (gl: Gl, create: Create) => Value) {
    this.#gpu = gpu;
    this.#build = build;
  }

  get isBuilt(): boolean {
    return this.#value !== undefined;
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
      this.#value = this.#build(gl, (kind, stage = 0) => {
        const object = gl[`create${kind}`](stage) as GlObjects[typeof kind];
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
