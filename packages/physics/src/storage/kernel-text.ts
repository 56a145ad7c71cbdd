// The kernel ships as text, since not every JS engine can decode base64. Its bytes are dealt into a few streams by what
// they most likely are, which gzips much smaller. A wrong guess costs only size.

// What the next byte is taken for. The first nine are also the streams. A negative guess counts a constant's bytes up to OPCODE.
export const OPCODE = 0;
const REST_OF_OFFSET = 1;
const REST_OF_CONSTANT = 2;
export const LOCAL_READ = 3;
const LOCAL_WRITTEN = 4;
const CONSTANT = 5;
/** Three, for accesses of up to 4 bytes, of 8 and of 16. */
const OFFSET = 6;
const LAST_OF_OPCODE = 9;
const CALLEE = 10;
const ALIGNMENT = 11;
const VECTOR_OPCODE = 12;

export const STREAM_COUNT = 9;

export function streamOf(guess: number): number {
  return guess >= 0 && guess < STREAM_COUNT ? guess : OPCODE;
}

/** A local is written as its place among those used most recently, so that inlined copies of a function look alike. */
export function isLocal(guess: number): boolean {
  return guess === LOCAL_READ || guess === LOCAL_WRITTEN;
}

export function recentLocals(): Uint8Array {
  return new Uint8Array(256).map((_, local) => local);
}

/** Moves the local at `place` to the front, and returns it. */
export function useLocal(recent: Uint8Array, place: number): number {
  const local = recent[place];
  recent.copyWithin(1, 0, place)[0] = local;
  return local;
}

/** Follows WebAssembly's binary format, in which a number goes on while its bytes are above 127. */
export function nextGuess(guess: number, byte: number): number {
  if (guess < 0) return guess + 1;
  if (guess === ALIGNMENT) return OFFSET + (byte === 4 ? 2 : byte === 3 ? 1 : 0);
  if (guess === VECTOR_OPCODE) {
    if (byte <= 0x0b) return ALIGNMENT;
    return byte > 127 ? LAST_OF_OPCODE : byte <= 0x0d ? -16 : OPCODE;
  }
  if (guess !== OPCODE) {
    if (byte <= 127 || guess === LAST_OF_OPCODE) return OPCODE;
    if (guess === CONSTANT) return REST_OF_CONSTANT;
    return guess >= OFFSET && guess <= CALLEE ? REST_OF_OFFSET : guess;
  }
  if (byte >= 0x20 && byte <= 0x22) return byte === 0x20 ? LOCAL_READ : LOCAL_WRITTEN;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  if (byte === 0x43 || byte === 0x44) return byte === 0x43 ? -4 : -8;
  return byte === 0x41 ? CONSTANT : byte === 0xfd ? VECTOR_OPCODE : byte === 0x10 ? CALLEE : OPCODE;
}

/** The code of the character for the byte 0, and of the one for the first of the `pairs`. */
export const FIRST_BYTE = 256;
export const FIRST_PAIR = 512;

/**
 * A character stands for a byte, or for two characters of `pairs`. An ASCII one stands for the one at
 * its code in its stream's alphabet. So all streams favour the same characters, and can share gzip's codes.
 */
export function readKernel(
  length: number,
  alphabets: readonly string[],
  pairs: string,
  streams: Record<number, string>,
): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const cursors = new Int32Array(STREAM_COUNT);
  const recent = recentLocals();
  const waiting = alphabets.map((): number[] => []);
  for (let at = 0, guess = OPCODE; at < length; at++) {
    const stream = streamOf(guess);
    let code = waiting[stream].pop() ?? streams[stream].charCodeAt(cursors[stream]++);
    if (code < FIRST_BYTE) code = alphabets[stream].charCodeAt(code);
    for (; code >= FIRST_PAIR; code = pairs.charCodeAt(2 * (code - FIRST_PAIR)))
      waiting[stream].push(pairs.charCodeAt(2 * (code - FIRST_PAIR) + 1));
    bytes[at] = isLocal(guess) ? useLocal(recent, code - FIRST_BYTE) : code;
    // Each function numbers its locals afresh.
    if (bytes[at] === BLANK) recent.sort();
    guess = nextGuess(guess, bytes[at]);
  }
  return fillSizes(bytes);
}

/** Three of this byte stand for a function's size, which would not compress. */
export const BLANK = 0xc7;

/** Each function reaches to the next, and the last to the end. */
export function fillSizes(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  for (let end = bytes.length, at = end; at > 0; at = bytes.lastIndexOf(BLANK, at - 1)) {
    if (bytes[at + 1] !== BLANK || bytes[at + 2] !== BLANK) continue;
    writeSize(bytes, at, end);
    end = at;
  }
  return bytes;
}

/** Writes, in three bytes at `at`, how many lie between them and `end`. */
export function writeSize(bytes: Uint8Array, at: number, end: number): void {
  const size = end - at - 3;
  bytes.set([size | 128, (size >> 7) | 128, size >> 14], at);
}
