import { Controls } from '@drift/input';
import { mulberry32, type Random } from '@drift/sim';
import type { InputSpace, Subject } from './playtest.js';

/** Typical holds, in seconds. A bot keeps to one for a while: tapping and marching find different faults. */
const PACES = [0.1, 0.3, 0.3, 1, 1, 3];
const SECONDS_PER_STYLE = 4;
/** Leaving a key alone for a while finds what pressing it would spoil. */
const CHANCE_TO_IGNORE_KEY = 0.3;
const STEPS_PER_AXIS = 16;

/** The value nearest to 0 that an axis may take. */
export function restOf([min, max]: readonly number[]): number {
  return Math.min(Math.max(0, min), max);
}

/** Mostly an end of the range, as keys give; otherwise rest, or a round number between. */
export function drawAxis(random: Random, range: readonly number[]): number {
  const roll = random();
  if (roll < 0.5) return random.pick(range);
  if (roll < 0.7) return restOf(range);
  const [min, max] = range;
  return Math.min(max, min + ((max - min) * random.int(0, STEPS_PER_AXIS)) / STEPS_PER_AXIS);
}

/** Seeded random play for one seat. It holds things for a while, as a hand does, and never sees the world. */
export class Bot {
  readonly #random: Random;
  readonly #tickRate: number;
  readonly #keys: { name: string; down: boolean; until: number }[];
  readonly #ranges: [name: string, range: readonly number[]][];
  #axes: Record<string, number> = {};
  #axesUntil = 0;
  #styleUntil = 0;
  #pace = 1;
  #tick = 0;
  #held = Controls.NONE;

  /** The same arguments always give the same play. */
  constructor(inputs: InputSpace | undefined, seed: number, tickRate: number) {
    this.#random = mulberry32(seed);
    this.#tickRate = tickRate;
    this.#keys = (inputs?.keys ?? []).map((name) => ({ name, down: this.#random() < 0.5, until: 0 }));
    this.#ranges = Object.entries(inputs?.axes ?? {});
  }

  /** What it holds in the next step: the same object while nothing changes. */
  next(): Controls {
    const random = this.#random;
    const tick = this.#tick++;
    if (tick >= this.#styleUntil) {
      this.#pace = random.pick(PACES);
      this.#styleUntil = tick + SECONDS_PER_STYLE * this.#tickRate;
    }
    let changed = false;
    for (const key of this.#keys) {
      if (tick < key.until) continue;
      const ignored = key.down && random() < CHANCE_TO_IGNORE_KEY;
      key.down = !key.down;
      key.until =
        tick +
        this.#holdTicks(ignored ? SECONDS_PER_STYLE / 2 : random.pick(PACES) * Math.min(this.#pace, 1));
      changed = true;
    }
    if (tick >= this.#axesUntil) {
      this.#axes = Object.fromEntries(this.#ranges.map(([name, range]) => [name, drawAxis(random, range)]));
      this.#axesUntil = tick + this.#holdTicks(this.#pace);
      changed = true;
    }
    if (changed) {
      const keys = this.#keys.filter(({ down }) => down).map(({ name }) => name);
      this.#held = new Controls({ keys, axes: this.#axes });
    }
    return this.#held;
  }

  #holdTicks(meanSeconds: number): number {
    return 1 + Math.floor(this.#random() * 2 * meanSeconds * this.#tickRate);
  }
}

/** A bot in every seat. The function gives the next step's controls, in an array that it reuses. */
export function seatBots({ inputs, players, tickRate }: Subject, seed: number): () => readonly Controls[] {
  const seeds = mulberry32(seed);
  const bots = Array.from({ length: players }, () => new Bot(inputs, seeds.int(0, 0xffffffff), tickRate));
  const held = bots.map(() => Controls.NONE);
  return () => {
    for (let seat = 0; seat < players; seat++) held[seat] = bots[seat].next();
    return held;
  };
}
