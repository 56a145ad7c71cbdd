import {
  BLANK,
  FIRST_BYTE,
  isLocal,
  LOCAL_READ,
  nextGuess,
  OPCODE,
  recentLocals,
  STREAM_COUNT,
  streamOf,
  useLocal,
} from '../src/storage/kernel-text.js';
import { blankSizes } from './blank-sizes.js';
import type { Compiled } from './compile.js';
import { joinPairs } from './join-pairs.js';

/** Streams of one family have like symbols, and the same alphabet, which gzip then stores once. */
const FAMILIES = ['opcode', 'rest', 'rest', 'read', 'written', 'constant', 'word', 'double', 'lanes'];

/** Gzip makes new codes every few kilobytes, which neighbouring streams share. */
const ORDER = [2, 5, 4, 3, 0, 1, 6, 8, 7];

/**
 * The characters that take one byte and no escape in any kind of string. The commonest in minified code come first, so
 * that the kernel and the code beside it can share gzip's codes.
 */
const PLAIN = 'te,s.iruo=n()al h0dc;][}{f:+1ypmbg&2*wv3#x-!A>|?M<kjzF6C48SI5EB/R7TLDOHqNVPJ9WGKU_ZXYQ%^@~';

/** The source of a module from which `readKernel` gets the kernel back. */
export function writeText({ bytes, calls }: Compiled): string {
  const blanked = blankSizes(bytes);
  const dealt = dealStreams(blanked);
  const pairs: number[] = [];
  dealt[OPCODE] = joinPairs(dealt[OPCODE], { count: 95, chance: 3 }, pairs);
  dealt[LOCAL_READ] = joinPairs(dealt[LOCAL_READ], { count: 12, chance: 0.3 }, pairs);
  const streams = dealt.map((own, stream) =>
    spell(own, dealt.filter((_, other) => FAMILIES[other] === FAMILIES[stream]).flat()),
  );
  const texts = ORDER.map((stream) => `${stream}: ${JSON.stringify(streams[stream].text)}`);
  return [
    `export const LENGTH: number = ${blanked.length};`,
    `export const ALPHABETS: string[] = ${JSON.stringify(streams.map(({ alphabet }) => alphabet))};`,
    `export const PAIRS: string = "${String.fromCharCode(...pairs)}";`,
    `export const STREAMS: Record<number, string> = { ${texts.join(', ')} };`,
    `export const enum Call { ${calls.join(', ')} }\n`,
  ].join('\n');
}

/** Each symbol is the code of the character that stands for it. */
function dealStreams(bytes: Uint8Array): number[][] {
  const streams = Array.from({ length: STREAM_COUNT }, (): number[] => []);
  const recent = recentLocals();
  let guess = OPCODE;
  for (const byte of bytes) {
    const value = isLocal(guess) ? recent.indexOf(byte) : byte;
    if (isLocal(guess)) useLocal(recent, value);
    streams[streamOf(guess)].push(FIRST_BYTE + value);
    if (byte === BLANK) recent.sort();
    guess = nextGuess(guess, byte);
  }
  return streams;
}

interface Spelt {
  alphabet: string;
  text: string;
}

/** The family's commonest symbols get the first of the PLAIN characters. */
function spell(symbols: readonly number[], family: readonly number[]): Spelt {
  const counts = new Map<number, number>();
  for (const symbol of family) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  // A symbol that is used once would cost more in the alphabet than it saves.
  const byUse = [...counts]
    .filter(([, count]) => count > 1)
    .sort(([, a], [, b]) => b - a)
    .map(([symbol]) => String.fromCharCode(symbol));
  const letters = Array.from(
    { length: 127 },
    (_, code) => byUse[PLAIN.indexOf(String.fromCharCode(code))] ?? ' ',
  );
  return {
    alphabet: letters.join('').trimEnd(),
    text: symbols
      .map((symbol) => String.fromCharCode(symbol))
      .map((letter) => PLAIN[byUse.indexOf(letter)] ?? letter)
      .join(''),
  };
}
