import type { Controls } from '@drift/input';
import type { Seats } from '@drift/replay';
import { mulberry32 } from '@drift/sim';
import { seatBots } from '../bot.js';
import type { Subject } from '../playtest.js';

/** Some steps of play by bots with one seed. It stands for those inputs, so it is all that threads exchange. */
export interface Leg {
  readonly seed: number;
  readonly steps: number;
}

/** A way to play from the start: the last leg, and the trail before it. `null` is the start itself. */
export type Trail = (Leg & { readonly before: Trail; readonly ticks: number }) | null;

export function extend(before: Trail, seed: number, steps: number): Trail {
  return { before, seed, steps, ticks: ticksAlong(before) + steps };
}

export function ticksAlong(trail: Trail): number {
  return trail?.ticks ?? 0;
}

export function legsOf(trail: Trail): Leg[] {
  const legs: Leg[] = [];
  for (let leg = trail; leg; leg = leg.before) legs.push({ seed: leg.seed, steps: leg.steps });
  return legs.reverse();
}

const CHANCE_TO_PRESS_ON = 0.4;
const MOST_SECONDS_TO_PRESS_ON = 1.5;

/**
 * Gives a leg's controls a step at a time, in an array that it reuses. Some legs begin by keeping what
 * was `held`: whatever led somewhere new, such as pushing a crate, may lead further.
 */
export function playerOf(subject: Subject, seed: number, held: Seats): () => readonly Controls[] {
  const random = mulberry32(seed);
  const bots = seatBots(subject, random.int(0, 0xffffffff));
  const kept = held.filter((controls) => controls !== null);
  const pressesOn = kept.length > 0 && random() < CHANCE_TO_PRESS_ON;
  let left = pressesOn ? random() * MOST_SECONDS_TO_PRESS_ON * subject.tickRate : 0;
  return () => (left-- > 0 ? kept : bots());
}

/** The controls of each step from the start, in arrays that are reused. */
export function* inputsAlong(subject: Subject, legs: readonly Leg[]): Generator<readonly Controls[]> {
  let held: readonly Controls[] = [];
  for (const { seed, steps } of legs) {
    const next = playerOf(subject, seed, held);
    for (let step = 0; step < steps; step++) {
      held = next();
      yield held;
    }
  }
}
