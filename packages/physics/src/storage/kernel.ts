import { ALPHABETS, Call, LENGTH, PAIRS, STREAMS } from './kernel.generated.js';
import type { KernelCalls } from './kernel-calls.js';
import { readKernel } from './kernel-text.js';
import { FLOOR, TOP } from './memory-layout.js';

/** Goes up whenever the same calls can give other bits. Recordings keep it. */
export const PHYSICS_REVISION = 10;

/** Blocks may pile up to this many bytes, and to twice those that proved to be still in use. */
const LEAST_BUDGET = 16 << 20;

/** Tables that are in the kernel's memory for now. @inner */
export interface Tenant {
  /** Points its arrays at the memory again, after that has grown. */
  refresh(): void;
  /** Copies them out. */
  leave(): void;
}

/** The WebAssembly half of physics and its memory: see memory-layout.ts. No result depends on what is where. */
export class Kernel {
  readonly calls = instantiate();
  words = new Int32Array(this.calls[Call.memory].buffer);
  floats = new Float32Array(this.words.buffer);
  doubles = new Float64Array(this.words.buffer);
  /** Counts the fresh starts. An address from an earlier one is void. */
  epoch = 1;
  readonly tenants: Tenant[] = [];
  readonly #base = this.calls[Call.heapBase]();
  #budget = LEAST_BUDGET;

  constructor() {
    this.words[TOP] = this.words[FLOOR] = this.#base;
  }

  /** Copies `words` to a lasting block and returns its address. `hasReturned` if they were here in an earlier epoch. */
  admit(words: Int32Array, hasReturned: boolean): number {
    const address = this.calls[Call.allocate](words.byteLength);
    this.followGrowth();
    this.words.set(words, address >> 2);
    if (hasReturned) this.#budget += 2 * words.byteLength;
    return address;
  }

  /** Starts afresh if the memory is over budget. Call it only where no address is being held. */
  makeRoom(): void {
    if (this.words[TOP] > this.#budget) this.startAfresh();
  }

  startAfresh(): void {
    for (const tenant of this.tenants) tenant.leave();
    this.tenants.length = 0;
    this.words[TOP] = this.words[FLOOR] = this.#base;
    this.#budget = LEAST_BUDGET;
    this.epoch++;
  }

  /** Growing the memory empties every view of it. */
  followGrowth(): void {
    if (this.words.length > 0) return;
    const { buffer } = this.calls[Call.memory];
    this.words = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
    this.doubles = new Float64Array(buffer);
    for (const tenant of this.tenants) tenant.refresh();
  }
}

let shared: Kernel | undefined;

export function loadKernel(): Kernel {
  shared ??= new Kernel();
  return shared;
}

function instantiate(): KernelCalls {
  const bytes = readKernel(LENGTH, ALPHABETS, PAIRS, STREAMS);
  try {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    return Object.values(exports) as unknown as KernelCalls;
  } catch (cause) {
    throw new Error(
      "PhysicsWorld: the solver needs WebAssembly with SIMD. If the page has a content security policy, add 'wasm-unsafe-eval' " +
        `to its script-src. The engine said: ${cause}`,
      { cause },
    );
  }
}
