/** Folds a 32-bit word into a running hash. */
export function mixHash(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** Folds `words[start]` up to `words[end]` into a running hash. */
export function hashWords(hash: number, words: Int32Array, start: number, end: number): number {
  let mixed = hash;
  for (let at = start; at < end; at++) mixed = mixHash(mixed, words[at]);
  return mixed;
}
