import { badArgument } from './show-value.js';
import type { StateCodec } from './state/codec.js';
import { STATE, type StateProtocol } from './state/protocol.js';

/** A seeded generator. Kept in a field of a world, it is saved, restored and hashed with it. */
export interface Random {
  /** The next number, in [0, 1). */
  (): number;
  /** A whole number from `min` to `max`, both included. They may be up to 2³² − 1 apart. */
  int(min: number, max: number): number;
  /** A number from `min` up to `max`. */
  range(min: number, max: number): number;
  /** One of the items, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles the items in place and returns them. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items;
}

const TWO_TO_32 = 0x1_0000_0000;
const METHODS = ['int', 'range', 'pick', 'shuffle'];

const protocolIn = (random: Random) => (random as Random & { [STATE]: Required<StateProtocol> })[STATE];

export const RANDOM_CODEC: StateCodec<Random> = {
  name: 'drift.Random',
  create: () => mulberry32(0),
  write: (random) => protocolIn(random).save(random),
  read(random, counter) {
    if (typeof counter !== 'number' || counter !== (counter | 0)) {
      throw badArgument('mulberry32', 'its state', 'a 32-bit number', counter);
    }
    protocolIn(random).restore(random, counter);
  },
};

/**
 * The standard 32-bit Mulberry32 sequence. Only the low 32 bits of the seed count.
 *
 * @example
 * const random = mulberry32(2026);
 * const die = random.int(1, 6);
 */
export function mulberry32(seed: number): Random {
  if (!Number.isSafeInteger(seed)) throw badArgument('mulberry32', 'seed', 'a whole number', seed);
  // A field, because engines box a captured variable anew whenever it outgrows a small integer.
  const counter = { value: seed | 0 };

  const next = (): number => {
    counter.value = (counter.value + 0x6d2b79f5) | 0;
    let bits = counter.value;
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / TWO_TO_32;
  };
  const below = (count: number): number => Math.floor(next() * count);

  const methods: Pick<Random, keyof Random> = {
    int(min, max) {
      if (!Number.isSafeInteger(min)) throw badArgument('random.int', 'min', 'a whole number', min);
      if (!Number.isSafeInteger(max) || max < min || max - min >= TWO_TO_32) {
        throw badArgument('random.int', 'max', `a whole number from ${min} to ${min + TWO_TO_32 - 1}`, max);
      }
      return min + below(max - min + 1);
    },
    range(min, max) {
      if (!Number.isFinite(min)) throw badArgument('random.range', 'min', 'a finite number', min);
      if (!Number.isFinite(max) || max < min) {
        throw badArgument('random.range', 'max', `a finite number of at least ${min}`, max);
      }
      return min + next() * (max - min);
    },
    pick(items) {
      if (!(items?.length > 0)) throw badArgument('random.pick', 'items', 'a list that is not empty', items);
      return items[below(items.length)];
    },
    shuffle(items) {
      if (typeof items !== 'object' || !(items?.length >= 0)) {
        throw badArgument('random.shuffle', 'items', 'an array', items);
      }
      for (let last = items.length - 1; last > 0; last--) {
        const chosen = below(last + 1);
        const item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
      }
      return items;
    },
  };

  const protocol: StateProtocol<Random, number> = {
    covers: METHODS,
    codec: RANDOM_CODEC,
    save: () => counter.value,
    restore(_, saved) {
      counter.value = saved;
    },
    hash: (_, hasher) => hasher.number(counter.value >>> 0),
    describe: () => ({ state: counter.value >>> 0 }),
  };
  return Object.assign(next, methods, { [STATE]: protocol });
}
