export const DIGEST_WORDS = 2;

/** Folds `words[start..end)` into two words at `out[at]`, so that a hash need not read them again. */
export function digestWords(
  words: Int32Array,
  start: number,
  end: number,
  out: Int32Array,
  at: number,
): void {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  for (let i = start; i < end; i++) {
    low = Math.imul(low ^ words[i], 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca77);
    high ^= high >>> 13;
  }
  out[at] = low;
  out[at + 1] = high;
}

/** Folds text and arrays into one number. */
export class Digest {
  /** The digest so far, then that of the latest array. */
  private readonly words = new Int32Array(2 * DIGEST_WORDS);

  /** 53 bits of the result. */
  get value(): number {
    return (this.words[1] >>> 11) * 0x100000000 + (this.words[0] >>> 0);
  }

  string(value: string): this {
    return this.array(Int32Array.from(value, (character) => character.charCodeAt(0)));
  }

  array(values: Int32Array | Uint32Array | Float32Array | Float64Array): this {
    const words = new Int32Array(values.buffer, values.byteOffset, values.byteLength / 4);
    digestWords(words, 0, words.length, this.words, DIGEST_WORDS);
    digestWords(this.words, 0, this.words.length, this.words, 0);
    return this;
  }
}
