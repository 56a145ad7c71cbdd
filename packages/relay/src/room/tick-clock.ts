import type { RelayLimits } from '../limits.js';
import type { SeatChange } from '../protocol.js';
import type { Seat } from '../seat.js';

/** With no input from anyone for this long the clock stops, so that a lone hidden tab misses nothing. */
const PAUSE_AFTER_MS = 2000;
/** How long a common start waits for everyone's first input. */
const MUSTER_MS = 1000;

/** The match's clock, which decides each tick's inputs: tick `t` falls due `t` steps after `origin`. */
export class TickClock {
  /** `null` while the match is paused. */
  origin: number | null = null;
  pausedAt: number;
  /** Who sat in each seat in the last confirmed tick, and what they held: `undefined` before the first. */
  readonly #confirmed: { seat: Seat | null; input: string | null | undefined }[];
  readonly #tickMs: number;
  #musterUntil: number | null = null;

  constructor(
    private readonly seats: readonly (Seat | null)[],
    private readonly tickRate: number,
    private readonly limits: RelayLimits,
    now: number,
  ) {
    this.#confirmed = seats.map((seat) => ({ seat, input: undefined }));
    this.#tickMs = 1000 / tickRate;
    this.pausedAt = now;
  }

  /** Keeps the clock stopped until every player has sent an input, so that the nearest gets no head start. */
  muster(now: number): void {
    this.#musterUntil = now + MUSTER_MS;
  }

  /** A stopped clock resumes such that this input came one tick early. */
  noteInput(tick: number, confirmed: number, now: number): void {
    if (this.origin !== null || this.#musterUntil !== null || tick < confirmed) return;
    this.#resumeAt(Math.min(tick, confirmed + this.tickRate), now);
  }

  /** Adds the changes of the ticks that are due from `from` on, and returns the first tick that is not. */
  confirm(from: number, now: number, changes: SeatChange[]): number {
    if (this.#musterUntil !== null) this.#checkMuster(from, now >= this.#musterUntil, now);
    let tick = from;
    while (this.#isReady(tick, now)) this.#confirmTick(tick++, now, changes);
    return tick;
  }

  #resumeAt(tick: number, now: number): void {
    this.origin = now - (tick - 1) * this.#tickMs;
  }

  #checkMuster(confirmed: number, isOverdue: boolean, now: number): void {
    const reached = this.seats.flatMap((seat) => (seat?.client ? seat.nextInput : []));
    const ahead = reached.filter((tick) => tick > confirmed);
    if (ahead.length < reached.length && !isOverdue) return;
    this.#musterUntil = null;
    if (ahead.length > 0) this.#resumeAt(Math.min(...ahead) - 1, now);
  }

  #isReady(tick: number, now: number): boolean {
    if (this.origin === null) return false;
    const overdue = now - (this.origin + tick * this.#tickMs);
    if (overdue < 0) return false;
    if (!this.seats.some((seat) => seat && seat.nextInput > tick)) {
      if (overdue > PAUSE_AFTER_MS) {
        this.origin = null;
        this.pausedAt = now;
      }
      return false;
    }
    for (const seat of this.seats) {
      if (!seat?.punctual || seat.nextInput > tick) continue;
      if (overdue < this.limits.deadlineMs) return false;
      seat.punctual = false;
    }
    return true;
  }

  #confirmTick(tick: number, now: number, changes: SeatChange[]): void {
    this.seats.forEach((seat, index) => {
      const last = this.#confirmed[index];
      // A seat that changes hands is empty for a tick, so that the world sees a leave and a join.
      const isVacated = seat !== last.seat && typeof last.input === 'string';
      const input = seat && !isVacated ? seat.take(tick, now - this.limits.releaseMs) : null;
      if (input !== last.input) changes.push([tick, index, input]);
      last.seat = seat;
      last.input = input;
    });
  }
}
