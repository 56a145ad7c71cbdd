import { Shape } from '../shapes/shape.js';
import { MAX_COORDINATE, readNumbers, readRotation, refuse } from '../storage/checks.js';
import { Call } from '../storage/kernel.generated.js';
import type { Kernel } from '../storage/kernel.js';
import { QUERY_LENGTH, QUERY_MOTION, QUERY_ROTATION } from './query-layout.js';

const NO_ROTATION = [0, 0, 0, 1];

/** The record of query-layout.ts, through which numbers reach the kernel and come back without being boxed. */
export class Query {
  readonly address: number;
  readonly #memory: WebAssembly.Memory;
  #whole: Float64Array = new Float64Array(0);
  #rotation = this.#whole;
  #way = this.#whole;

  constructor(kernel: Kernel) {
    this.#memory = kernel.calls[Call.memory];
    this.address = kernel.calls[Call.queryRecord]();
  }

  /** Read it afresh after a call into the kernel. */
  get doubles(): Float64Array {
    if (this.#whole.length === 0) {
      this.#whole = new Float64Array(this.#memory.buffer, this.address, QUERY_LENGTH);
      this.#rotation = this.#whole.subarray(QUERY_ROTATION);
      this.#way = this.#whole.subarray(QUERY_MOTION);
    }
    return this.#whole;
  }

  /** `doubles` from the motion on. */
  get motion(): Float64Array {
    return this.doubles && this.#way;
  }

  /** Checks a shape and where the user puts it, and takes that pose. */
  place(caller: string, shape: Shape, position: ArrayLike<number>, rotation: ArrayLike<number> | null): void {
    if (!(shape instanceof Shape)) refuse(caller, 'shape', 'a shape, such as boxShape(1, 1, 1)', shape);
    readNumbers(caller, 'position', position, 3, MAX_COORDINATE, this.doubles);
    readRotation(caller, rotation ?? NO_ROTATION, this.#rotation);
    if (shape.hasMesh) refuse(caller, 'shape', 'a shape with no mesh in it', shape.kind);
  }
}
