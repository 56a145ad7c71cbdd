import { Chunks } from './chunks.js';
import { scalarStages } from './scalar-stages.js';
import { CONTACTS_START } from './solver-layout.js';

/** The solver's inner loops and their scratch memory, which all worlds share and no step relies on. */
export class Kernel {
  words = new Int32Array(0);
  floats = new Float32Array(0);
  readonly chunks = new Chunks(CONTACTS_START);
  stages = scalarStages(this.words, this.floats);

  reserve(wordCount: number): void {
    if (wordCount <= this.words.length) return;
    this.words = new Int32Array(2 * wordCount);
    this.floats = new Float32Array(this.words.buffer);
    this.stages = scalarStages(this.words, this.floats);
  }
}

let shared: Kernel | undefined;

export function loadKernel(): Kernel {
  shared ??= new Kernel();
  return shared;
}
