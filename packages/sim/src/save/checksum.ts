// xxHash32 with seed 0, from its specification. It takes a word at a time, four side by side, where the libraries that
// need no `await` take a byte at a time, and cost a fifth of a save.

const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;
const PRIME_4 = 0x27d4eb2f;
const PRIME_5 = 0x165667b1;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function round(sum: number, word: number): number {
  return Math.imul(rotate((sum + Math.imul(word, PRIME_2)) | 0, 13), PRIME_1);
}

/** Of the first `length` bytes, as a signed word. */
export function checksum(bytes: DataView, length: number): number {
  let a = (PRIME_1 + PRIME_2) | 0;
  let b = PRIME_2;
  let c = 0;
  let d = -PRIME_1;
  let at = 0;
  for (; at + 16 <= length; at += 16) {
    a = round(a, bytes.getInt32(at, true));
    b = round(b, bytes.getInt32(at + 4, true));
    c = round(c, bytes.getInt32(at + 8, true));
    d = round(d, bytes.getInt32(at + 12, true));
  }
  return finish(
    at > 0 ? rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18) : PRIME_5,
    bytes,
    at,
    length,
  );
}

function finish(merged: number, bytes: DataView, start: number, length: number): number {
  let sum = merged + length;
  let at = start;
  for (; at + 4 <= length; at += 4) {
    sum = Math.imul(rotate(sum + Math.imul(bytes.getInt32(at, true), PRIME_3), 17), PRIME_4);
  }
  for (; at < length; at++)
    sum = Math.imul(rotate(sum + Math.imul(bytes.getUint8(at), PRIME_5), 11), PRIME_1);
  sum = Math.imul(sum ^ (sum >>> 15), PRIME_2);
  sum = Math.imul(sum ^ (sum >>> 13), PRIME_3);
  return sum ^ (sum >>> 16);
}
