// The kernel ships as text, one character a byte, since not every JS engine can decode base64. Its bytes are dealt into
// a few streams by what they most likely are, which gzips an eighth smaller. A wrong guess costs only size.

// What the next byte is taken for. The first five are also the streams.
const OPCODE = 0;
const LOCAL = 1;
const CONSTANT = 2;
const OFFSET = 3;
const CALLEE = 4;
const ALIGNMENT = 5;
const VECTOR_OPCODE = 6;
const LAST_OF_OPCODE = 7;

export const FIRST_GUESS = OPCODE;
export const STREAM_COUNT = 5;

export function streamOf(guess: number): number {
  return guess < STREAM_COUNT ? guess : OPCODE;
}

/** Follows WebAssembly's binary format, in which a number goes on while its bytes are above 127. */
export function nextGuess(guess: number, byte: number): number {
  if (guess === ALIGNMENT) return OFFSET;
  if (guess === VECTOR_OPCODE) return byte > 127 ? LAST_OF_OPCODE : byte <= 0x0b ? ALIGNMENT : OPCODE;
  if (guess !== OPCODE) return byte > 127 && guess !== LAST_OF_OPCODE ? guess : OPCODE;
  if (byte >= 0x20 && byte <= 0x22) return LOCAL;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  return byte === 0x41 ? CONSTANT : byte === 0xfd ? VECTOR_OPCODE : byte === 0x10 ? CALLEE : OPCODE;
}

/** `alphabet` has the character of each value of a byte. */
export function readKernel(alphabet: string, streams: readonly string[]): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(512);
  for (let value = 0; value < 256; value++) values[alphabet.charCodeAt(value)] = value;
  const bytes = new Uint8Array(streams.reduce((sum, { length }) => sum + length, 0));
  const cursors = new Int32Array(STREAM_COUNT);
  for (let at = 0, guess = FIRST_GUESS; at < bytes.length; at++) {
    const stream = streamOf(guess);
    bytes[at] = values[streams[stream].charCodeAt(cursors[stream]++)];
    guess = nextGuess(guess, bytes[at]);
  }
  return bytes;
}
