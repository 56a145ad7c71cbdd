import type { Random } from '@drift/sim';
import { wordsOf } from '../cell-words.js';
import { MOST_CELLS } from './archive.js';
import { Lottery } from './lottery.js';
import { type Trail, ticksAlong } from './trail.js';

/** One combination of the slow words, such as a crate's place and the doors that are open. */
interface Situation {
  /** Its place in the lottery. */
  readonly index: number;
  /** The latest ways into it. They differ in what cells are too coarse to show. */
  readonly trails: Trail[];
  entries: number;
  picks: number;
}

/** A word of cells' names is slow if the busiest one changes this many times as often. */
const SLOWNESS = 4;
const TRAILS_KEPT = 16;
const MOST_SHARE = 0.6;
/** The total weight at which turning points get half their greatest share: one situation seen 5 times. */
const HALF_SHARE_WEIGHT = 0.04;

/**
 * The moments at which something changed that seldom does. Once a crate has moved, every place that the
 * player can walk to is a new cell, and those drown out the one from which it can be moved further.
 */
export class TurningPoints {
  readonly #situations: Situation[] = [];
  readonly #byName = new Map<string, Situation>();
  readonly #lottery = new Lottery(MOST_CELLS);
  /** How often the word at each position has changed. */
  readonly #changes: number[] = [];

  /** Notes that `trail` ends with a step into the cell `to`, in a run that had entered `from` last. */
  note(from: string, to: string, trail: Trail): void {
    const [before, after] = [wordsOf(from), wordsOf(to)];
    const changes = this.#changes;
    after.forEach((word, position) => {
      changes[position] = (changes[position] ?? 0) + Number(word !== before[position]);
    });
    const busiest = Math.max(...changes);
    const isSlow = (position: number): boolean => changes[position] * SLOWNESS <= busiest;
    if (!after.some((word, position) => isSlow(position) && word !== before[position])) return;

    const situation = this.#named(after.map((word, position) => (isSlow(position) ? word : '')).join(' '));
    if (!situation) return;
    situation.trails[situation.entries++ % TRAILS_KEPT] = trail;
    this.#weigh(situation);
  }

  /** A way into a rarely seen situation, or nothing: the better they are all known, the more often nothing. */
  pick(random: Random): Trail | undefined {
    const { total } = this.#lottery;
    if (random() >= (MOST_SHARE * total) / (total + HALF_SHARE_WEIGHT)) return undefined;
    const situation = this.#situations[this.#lottery.draw(random())];
    situation.picks++;
    this.#weigh(situation);
    const [one, other] = [random.pick(situation.trails), random.pick(situation.trails)];
    return ticksAlong(one) <= ticksAlong(other) ? one : other;
  }

  #named(name: string): Situation | undefined {
    if (!this.#byName.has(name) && this.#situations.length < MOST_CELLS) {
      const situation = { index: this.#situations.length, trails: [], entries: 0, picks: 0 };
      this.#situations.push(situation);
      this.#byName.set(name, situation);
    }
    return this.#byName.get(name);
  }

  #weigh({ index, entries, picks }: Situation): void {
    const seen = Math.sqrt(entries) + picks;
    this.#lottery.weigh(index, 1 / (seen * seen));
  }
}
