import { SaveError } from './save-error.js';

/** The largest save, 256 MB. */
export const MAX_SAVE_BYTES = 256_000_000;

/** The most memory that opening a save may take, 1 GB: about a million objects of ten fields. */
export const MAX_SAVE_MEMORY = 1_000_000_000;

/** What each thing in a save is taken to cost while it loads, in bytes. */
export const enum Cost {
  Object = 500,
  Value = 48,
}

/** Counts the memory that a save needs. Writing counts as loading does, so what is saved also loads. */
export class Allowance {
  #left: number;

  constructor(readonly limit: number = MAX_SAVE_MEMORY) {
    this.#left = limit;
  }

  get spent(): number {
    return this.limit - this.#left;
  }

  spend(bytes: number): void {
    this.#left -= bytes;
    if (this.#left >= 0) return;
    throw new SaveError(
      'too-large',
      `This save is too large: it needs more than the limit of ${this.limit / 1e6} MB of memory.`,
    );
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_SAVE_BYTES) return;
  throw new SaveError(
    'too-large',
    `This save is too large: ${Math.ceil(bytes / 1e6)} MB, and the limit is ${MAX_SAVE_BYTES / 1e6} MB.`,
  );
}
