import type { Controls } from '@drift/input';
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

/** The controls of each step, in an array that is reused. */
export function* inputsAlong(subject: Subject, legs: readonly Leg[]): Generator<readonly Controls[]> {
  for (const { seed, steps } of legs) {
    const bots = seatBots(subject, seed);
    for (let step = 0; step < steps; step++) yield bots();
  }
}
