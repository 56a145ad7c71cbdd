import type { Controls } from '@drift/input';
import type { SeatChange } from '@drift/relay/hub';
import { MatchError } from '../match-error.js';
import { decodeControls } from '../wire/controls-text.js';

export type Seats = readonly (Controls | null)[];

/** The inputs that the relay has confirmed, waiting to be read a tick at a time. */
export class ConfirmedInputs {
  /** Ticks confirmed. */
  until = 0;
  /** Ticks read. */
  read = 0;
  /** The inputs of the last tick read. Replaced, never changed. */
  held: Seats;
  #changes: SeatChange[] = [];
  #nextChange = 0;

  constructor(
    players: number,
    private readonly maxTicks: number,
  ) {
    this.held = Array.from({ length: players }, () => null);
  }

  /** After a reconnection the first page may begin with ticks that are already here. */
  add(until: number, changes: readonly SeatChange[]): void {
    const isOrdered = changes.every(
      ([tick, seat], index) =>
        tick < until && seat < this.held.length && tick >= (changes[index - 1]?.[0] ?? 0),
    );
    if (!isOrdered || until < this.until || until > this.maxTicks) {
      throw new MatchError('bad-relay', `The relay confirmed ticks out of order, at tick ${this.until}.`);
    }
    for (const change of changes) if (change[0] >= this.until) this.#changes.push(change);
    this.until = until;
  }

  next(): Seats {
    const tick = this.read++;
    if (this.#changes[this.#nextChange]?.[0] !== tick) return this.held;
    const held = [...this.held];
    while (this.#changes[this.#nextChange]?.[0] === tick) {
      const [, seat, text] = this.#changes[this.#nextChange++];
      held[seat] = text === null ? null : decodeControls(text);
    }
    if (this.#nextChange * 2 > this.#changes.length) {
      this.#changes = this.#changes.slice(this.#nextChange);
      this.#nextChange = 0;
    }
    this.held = held;
    return held;
  }
}
