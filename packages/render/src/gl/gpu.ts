import { createStats } from '../frame/stats.js';
import { type Gl, Resource } from './resource.js';

/** Thrown by `createRenderer` where there is no WebGL2. Its message is fit to show a player. */
export class WebGL2UnavailableError extends Error {
  /** Tells this error from others. */
  override readonly name = 'WebGL2UnavailableError';

  /** Takes no message: there is only one. */
  constructor() {
    super(
      'This game needs WebGL2, which is not available. Turn on graphics acceleration, or try another browser.',
    );
  }
}

/** What this GPU can do. */
export interface Abilities {
  /** Whether it can draw into floats. If not, light is kept as sRGB bytes, and clips at white. */
  hasFloatTargets: boolean;
  lightFormat: GLenum;
  /** Of a texture or a target. */
  largestSide: number;
  /** That one fragment shader may read. */
  textureUnits: number;
  /** Of the place that the rasteriser rounds a vertex to. */
  subpixelBits: number;
}

/** A WebGL2 context, and everything that is now allocated in it. */
export class Gpu {
  readonly gl: Gl;
  readonly resources = new Set<Resource<unknown>>();
  readonly stats = createStats();
  /** Whether shaders also write how much of each pixel is covered, for a canvas that the page shows through. */
  readonly hasCoverage: boolean;
  /** Set while a frame is only being gone through for its programs, which are gathered here, and nothing is drawn. */
  rehearsed: Set<{ isCompiled(): boolean; use(): unknown }> | null = null;
  disposed = false;
  readonly #canvas: EventTarget;
  readonly #abilities: Resource<Abilities>;

  readonly #onLost = (event: Event): void => {
    // Without this the browser never restores the context.
    event.preventDefault();
    this.#releaseAll();
  };

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, hasCoverage: boolean) {
    // Depth and samples live in the scene target, so the canvas needs neither.
    const gl = canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      powerPreference: 'high-performance',
    });
    if (!gl) throw new WebGL2UnavailableError();
    this.gl = gl as Gl;
    this.hasCoverage = hasCoverage;
    this.#canvas = canvas;
    // A resource, as a restored context has forgotten its extensions.
    this.#abilities = new Resource(this, findAbilities);
    canvas.addEventListener('webglcontextlost', this.#onLost);
  }

  get abilities(): Abilities {
    return this.gl.isContextLost() ? findAbilities(this.gl) : this.#abilities.get();
  }

  checkAlive(caller: string): void {
    if (this.disposed) throw new Error(`${caller}: the renderer has been disposed`);
  }

  /** Draws `count` strips whose vertex shader needs no attributes. */
  drawStrips(vertices: number, count: number): void {
    if (this.rehearsed) return;
    const { gl } = this;
    gl.bindVertexArray(null);
    gl.disable(gl.CULL_FACE);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, vertices, count);
    this.stats.drawCalls++;
  }

  dispose(): void {
    this.disposed = true;
    this.#canvas.removeEventListener('webglcontextlost', this.#onLost);
    this.#releaseAll();
    // A program in use outlives its deletion.
    this.gl.useProgram(null);
  }

  #releaseAll(): void {
    for (const resource of this.resources) resource.release();
  }
}

function findAbilities(gl: Gl): Abilities {
  const hasFloatTargets = !!(
    gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float')
  );
  // Asking for it is what lets the browser compile on other threads.
  gl.getExtension('KHR_parallel_shader_compile');
  return {
    hasFloatTargets,
    lightFormat: hasFloatTargets ? gl.RGBA16F : gl.SRGB8_ALPHA8,
    largestSide:
      Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)) || 4096,
    textureUnits: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) ?? 16,
    subpixelBits: gl.getParameter(gl.SUBPIXEL_BITS) ?? 4,
  };
}
