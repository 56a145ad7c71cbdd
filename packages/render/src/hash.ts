// Hashes have 30 bits, so that every engine passes them between functions without boxing.

function scramble(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** Folds a whole number into a running hash. */
export function mixHash(hash: number, word: number): number {
  return scramble(hash, word) >> 2;
}

/** Folds `words[start]` up to `words[end]` into a running hash. */
export function hashWords(hash: number, words: Int32Array, start: number, end: number): number {
  let mixed = hash;
  for (let at = start; at < end; at++) mixed = scramble(mixed, words[at]);
  return mixed >> 2;
}
