import type { Resource } from './resource.js';

export type Gl = WebGL2RenderingContext;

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

/** A WebGL2 context, and everything that is now allocated in it. */
export class Gpu {
  readonly gl: Gl;
  readonly resources = new Set<Resource<unknown>>();
  disposed = false;
  readonly #canvas: EventTarget;

  readonly #onLost = (event: Event): void => {
    // Without this the browser never restores the context.
    event.preventDefault();
    this.#releaseAll();
  };

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas) {
    // Depth and samples live in the scene target, so the canvas needs neither.
    const gl = canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
      powerPreference: 'high-performance',
    });
    if (!gl) throw new WebGL2UnavailableError();
    this.gl = gl as Gl;
    this.#canvas = canvas;
    canvas.addEventListener('webglcontextlost', this.#onLost);
  }

  checkAlive(caller: string): void {
    if (this.disposed) throw new Error(`${caller}: the renderer has been disposed`);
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
