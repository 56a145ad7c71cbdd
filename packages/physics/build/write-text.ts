import {
  FIRST_GUESS,
  isLocal,
  nextGuess,
  recentLocals,
  STREAM_COUNT,
  streamOf,
  useLocal,
} from '../src/storage/kernel-text.js';

/** The source of a module from which `readKernel` gets `bytes` back. */
export function writeText(bytes: Uint8Array): string {
  const streams = Array.from({ length: STREAM_COUNT }, (): number[] => []);
  const recent = recentLocals();
  let guess = FIRST_GUESS;
  for (const byte of bytes) {
    const value = isLocal(guess) ? recent.indexOf(byte) : byte;
    if (isLocal(guess)) useLocal(recent, value);
    streams[streamOf(guess)].push(value);
    guess = nextGuess(guess, byte);
  }

  // The commonest values get the characters that take one byte and no escape in any kind of string.
  const characters = Array.from({ length: 400 }, (_, code) => String.fromCharCode(code)).filter((character) =>
    /[ !#%&(-[\]-_a-~\u00c0-\u018f]/.test(character),
  );
  const counts = new Array<number>(256).fill(0);
  for (const value of streams.flat()) counts[value]++;
  const byUse = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const alphabet = counts.map((_, value) => characters[byUse.indexOf(value)]).join('');
  const texts = streams.map((stream) => stream.map((value) => alphabet[value]).join(''));
  return `export const ALPHABET: string = "${alphabet}";\nexport const STREAMS: string[] = ${JSON.stringify(texts)};\n`;
}
