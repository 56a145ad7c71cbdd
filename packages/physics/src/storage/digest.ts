export const DIGEST_WORDS = 2;

/** Folds `words[start..end)` into two words at `out[at]`, so that a hash need not read them again. */
export function digestWords(
  words: Int32Array,
  start: number,
  end: number,
  out: Int32Array,
  at: number,
): void {
  // Four lanes, so that no multiplication waits for the one before it.
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x082efa98;
  let i = start;
  for (; i + 3 < end; i += 4) {
    a = stir(a, words[i]);
    b = stir(b, words[i + 1]);
    c = stir(c, words[i + 2]);
    d = stir(d, words[i + 3]);
  }
  for (; i < end; i++) a = stir(a, words[i]);
  out[at] = stir(stir(stir(a, b), c), d);
  out[at + 1] = stir(stir(stir(d, c), b), a);
}

/** It can be undone given either argument, so one changed word always changes a digest. */
function stir(lane: number, word: number): number {
  const product = Math.imul(lane ^ Math.imul(word ^ (word >>> 16), 0x85ebca77), 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Folds text and arrays into one number. */
export class Digest {
  /** The digest so far, then that of the latest array. */
  readonly #words = new Int32Array(2 * DIGEST_WORDS);

  /** 53 bits of the result. */
  get value(): number {
    return (this.#words[1] >>> 11) * 0x100000000 + (this.#words[0] >>> 0);
  }

  string(value: string): this {
    return this.array(Int32Array.from(value, (character) => character.charCodeAt(0)));
  }

  array(values: Int32Array | Uint32Array | Float32Array | Float64Array): this {
    const words = new Int32Array(values.buffer, values.byteOffset, values.byteLength / 4);
    digestWords(words, 0, words.length, this.#words, DIGEST_WORDS);
    digestWords(this.#words, 0, this.#words.length, this.#words, 0);
    return this;
  }
}
