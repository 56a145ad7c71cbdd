// Gzip codes each byte of an instruction alone, unless a longer run repeats. So bytes that go together, such as an opcode
// and its prefix or its alignment, become one symbol.
import { FIRST_PAIR } from '../src/storage/kernel-text.js';

/** More than there ever are. */
const SYMBOL_COUNT = 1024;

export interface Pairing {
  /** With more pairs, fewer runs would repeat. */
  count: number;
  /** A pair must be this many times as common as chance would make it. */
  chance: number;
}

/** Adds to `pairs` what each new symbol stands for, two by two. */
export function joinPairs(unpaired: number[], { count, chance }: Pairing, pairs: number[]): number[] {
  let symbols = unpaired;
  for (let round = 0; round < count; round++) {
    const pair = FIRST_PAIR + pairs.length / 2;
    const [first, second] = closestPair(symbols, chance);
    const joined: number[] = [];
    for (const symbol of symbols) {
      if (symbol === second && joined.at(-1) === first) joined[joined.length - 1] = pair;
      else joined.push(symbol);
    }
    pairs.push(first, second);
    symbols = joined;
  }
  return symbols;
}

/** The neighbours that tell most about each other: those with the greatest mutual information. */
function closestPair(symbols: readonly number[], chance: number): [number, number] {
  const singles = new Float64Array(SYMBOL_COUNT);
  const together = new Map<number, number>();
  for (const [at, symbol] of symbols.entries()) {
    singles[symbol]++;
    // In a run of one symbol, only every other pair can be joined.
    if (at === 0 || (symbol === symbols[at - 1] && at % 2 === 1)) continue;
    const key = symbols[at - 1] * SYMBOL_COUNT + symbol;
    together.set(key, (together.get(key) ?? 0) + 1);
  }
  let closest: [number, number] = [0, 0];
  let most = -Infinity;
  for (const [key, count] of together) {
    const [first, second] = [Math.floor(key / SYMBOL_COUNT), key % SYMBOL_COUNT];
    const information =
      count * Math.log((count * symbols.length) / (chance * singles[first] * singles[second]));
    if (information <= most) continue;
    most = information;
    closest = [first, second];
  }
  return closest;
}
