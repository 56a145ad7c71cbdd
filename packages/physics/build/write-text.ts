import {
  FIRST_GUESS,
  isEcho,
  isLocal,
  nextGuess,
  recentLocals,
  STREAM_COUNT,
  streamOf,
  useLocal,
} from '../src/storage/kernel-text.js';
import { blankSizes } from './blank-sizes.js';
import type { Compiled } from './compile.js';

/** The source of a module from which `readKernel` gets the kernel back. */
export function writeText({ bytes: module, calls }: Compiled): string {
  const bytes = blankSizes(module);
  const streams = Array.from({ length: STREAM_COUNT }, (): number[] => []);
  const recent = recentLocals();
  let guess = FIRST_GUESS;
  for (const [at, byte] of bytes.entries()) {
    const value = isLocal(guess) ? recent.indexOf(byte) : isEcho(guess) ? byte ^ bytes[at - 4] : byte;
    if (isLocal(guess)) useLocal(recent, value);
    streams[streamOf(guess)].push(value);
    guess = nextGuess(guess, byte);
  }

  const counts = new Array<number>(256).fill(0);
  for (const value of streams.flat()) counts[value]++;
  const byUse = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const characters = counts.map((_, value) => String.fromCharCode(256 + value));
  // The commonest values get the characters that take one byte and no escape in any kind of string.
  let alphabet = '';
  for (let code = 0, used = 0; code < 128; code++) {
    const character = String.fromCharCode(code);
    const isPlain = /[ !#%&(-[\]-_a-~]/.test(character);
    alphabet += isPlain ? characters[byUse[used]] : ' ';
    if (isPlain) characters[byUse[used++]] = character;
  }
  const texts = streams.map((stream) => stream.map((value) => characters[value]).join(''));
  return `export const ALPHABET: string = "${alphabet}";\nexport const STREAMS: string[] = ${JSON.stringify(texts)};\nexport const CALLS: string[] = ${JSON.stringify(calls)};\n`;
}
