import { KERNEL_TEXT } from '../../storage/kernel.generated.js';
import { Chunks } from './chunks.js';
import { CONTACTS_START } from './solver-layout.js';

/** What kernel/index.ts exports. */
interface Stages {
  readonly memory: WebAssembly.Memory;
  prepare(): void;
  integrateVelocities(): void;
  warmStart(): void;
  solve(): void;
  integratePositions(): void;
  relax(): number;
  settle(): number;
  finish(): void;
}

const PAGE_BYTES = 65536;

/** The solver's inner loops and their scratch memory. All worlds share it, and no step relies on what another left. */
export class Kernel {
  readonly stages = instantiate();
  words = new Int32Array(this.stages.memory.buffer);
  floats = new Float32Array(this.stages.memory.buffer);
  /** Views of its copy of the contacts. */
  readonly chunks = new Chunks(CONTACTS_START);

  reserve(wordCount: number): void {
    if (wordCount <= this.words.length) return;
    const { memory } = this.stages;
    memory.grow(Math.ceil((4 * (1.5 * wordCount - this.words.length)) / PAGE_BYTES));
    this.words = new Int32Array(memory.buffer);
    this.floats = new Float32Array(memory.buffer);
  }
}

let shared: Kernel | undefined;

export function loadKernel(): Kernel {
  shared ??= new Kernel();
  return shared;
}

function instantiate(): Stages {
  try {
    const module = new WebAssembly.Module(
      Uint8Array.from(KERNEL_TEXT, (character) => character.charCodeAt(0) - 48),
    );
    return new WebAssembly.Instance(module).exports as unknown as Stages;
  } catch (cause) {
    throw new Error(
      "PhysicsWorld: the solver needs WebAssembly with SIMD. If the page has a content security policy, add 'wasm-unsafe-eval' " +
        `to its script-src. The engine said: ${cause instanceof Error ? cause.message : cause}`,
      { cause },
    );
  }
}
