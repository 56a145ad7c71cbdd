import { FIRST_GUESS, nextGuess, STREAM_COUNT, streamOf } from '../src/storage/kernel-text.js';

/** The source of a module from which `readKernel` gets `bytes` back. */
export function writeText(bytes: Uint8Array): string {
  // The commonest bytes get the characters that take one byte and no escape in any kind of string.
  const characters = Array.from({ length: 400 }, (_, code) => String.fromCharCode(code)).filter((character) =>
    /[ !#%&(-[\]-_a-~\u00c0-\u018f]/.test(character),
  );
  const counts = new Array<number>(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const byUse = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const alphabet = counts.map((_, value) => characters[byUse.indexOf(value)]).join('');

  const streams = new Array<string>(STREAM_COUNT).fill('');
  let guess = FIRST_GUESS;
  for (const byte of bytes) {
    streams[streamOf(guess)] += alphabet[byte];
    guess = nextGuess(guess, byte);
  }
  return `export const ALPHABET: string = "${alphabet}";\nexport const STREAMS: string[] = ${JSON.stringify(streams)};\n`;
}
