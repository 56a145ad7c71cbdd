import { type Controls, sameControls } from '@drift/input';
import {
  type EventOf,
  hashFields,
  type Session,
  type Snapshot,
  type StepEvent,
  type World,
} from '@drift/sim';
import type { ConfirmedInputs, Seats } from './confirmed-inputs.js';

/** A snapshot every few ticks costs a rollback a step or two more, and saves it most of its snapshots. */
export const SNAPSHOT_INTERVAL = 4;

export type FieldHashes = Record<string, string>;

interface Frame {
  inputs: Seats;
  /** Of the world after this step. */
  hashes?: FieldHashes;
}

export interface RollbackOptions<W extends World> {
  /** How far back snapshots and hashes of confirmed ticks are kept, to explain a desync. */
  historyTicks: number;
  /** Whether to hash the world once it has taken `ticks` steps. `isRecent` is false far behind the relay. */
  wantsHashes(ticks: number, isRecent: boolean): boolean;
  /** What was emitted from `tick` on is about to be emitted again, or not. */
  onRewind(tick: number): void;
  onEvents(events: readonly StepEvent<EventOf<W>>[]): void;
  /** `tick` has been run on its confirmed inputs, and will not change. */
  onFinal(tick: number, inputs: Seats, hashes: FieldHashes | undefined): void;
  /** The same inputs gave other hashes the second time. */
  onUnrepeatable(tick: number, first: FieldHashes, second: FieldHashes): void;
}

/** The world threw on inputs that were all confirmed, so it does on every peer. */
export class WorldCrash extends Error {
  constructor(
    readonly tick: number,
    readonly inputs: Seats,
    cause: unknown,
  ) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

const sameSeats = (a: Seats, b: Seats) =>
  a === b || a.every((controls, seat) => sameControls(controls, b[seat]));

/**
 * Runs a session ahead of the confirmed inputs on predictions, and runs it again where they were wrong.
 *
 * `final <= confirmed.read <= head`. The session is at `head`, except after a predicted tick has thrown:
 * then it stays before that tick until the inputs change or are confirmed.
 */
export class Rollback<W extends World> {
  /** Ticks that have inputs, confirmed or predicted. */
  head = 0;
  /** Ticks that have been run on confirmed inputs. */
  final = 0;
  /** The seat whose inputs are known before they are confirmed. */
  seat: number | null = null;
  readonly #frames = new Map<number, Frame>();
  readonly #snapshots = new Map<number, Snapshot>();
  readonly #local = new Map<number, Controls>();
  #isStuck = false;

  constructor(
    readonly session: Session<W>,
    private readonly confirmed: ConfirmedInputs,
    private readonly options: RollbackOptions<W>,
  ) {
    this.#snapshots.set(0, session.snapshot());
  }

  /** Notes what the local player will hold in a tick that has not been run. */
  plan(tick: number, controls: Controls): void {
    if (tick >= this.confirmed.until) this.#local.set(tick, controls);
  }

  /** Takes in what has been confirmed. Returns the first tick that was run on wrong inputs, if one was. */
  review(): number | null {
    const { confirmed } = this;
    const known = Math.min(confirmed.until, this.head);
    if (confirmed.read === known) return null;
    let firstWrong: number | null = null;
    for (let tick = confirmed.read; tick < this.head; tick++) {
      const frame = this.#frame(tick);
      const inputs = tick < known ? confirmed.next() : this.#predict(tick);
      if (firstWrong === null && !sameSeats(frame.inputs, inputs)) firstWrong = tick;
      frame.inputs = inputs;
    }
    const stuckAt = this.session.tick;
    if (!this.#isStuck) return firstWrong;
    if (firstWrong !== null && firstWrong <= stuckAt) return firstWrong;
    return stuckAt < known ? stuckAt : null;
  }

  /** Runs again from `tick` to the head. */
  rerun(tick: number): void {
    this.#returnTo(tick);
    this.options.onRewind(tick);
    this.#isStuck = false;
    while (!this.#isStuck && this.session.tick < this.head) this.#step();
  }

  /** Runs one new tick. Call `review` first. */
  extend(): void {
    const tick = this.head++;
    const inputs = tick < this.confirmed.until ? this.confirmed.next() : this.#predict(tick);
    this.#frames.set(tick, { inputs });
    if (!this.#isStuck) this.#step();
  }

  /** Reports the ticks that have become final, and lets go of what they no longer need. */
  settle(): void {
    const until = Math.min(this.confirmed.read, this.session.tick);
    while (this.final < until) {
      const tick = this.final++;
      const { inputs, hashes } = this.#frame(tick);
      this.options.onFinal(tick, inputs, hashes);
      this.#local.delete(tick);
      this.#frames.delete(tick - SNAPSHOT_INTERVAL);
      this.#snapshots.delete(tick - this.options.historyTicks);
    }
  }

  /** Drops every prediction, leaving the world as the confirmed inputs made it. */
  retract(): void {
    if (this.session.tick > this.final) this.#returnTo(this.final);
    this.options.onRewind(this.final);
    this.head = this.final;
  }

  /** Reads the world as it was after `ticks` steps, if that snapshot is kept. */
  inspect<T>(ticks: number, read: (world: W) => T): T | null {
    const past = this.#snapshots.get(ticks);
    if (!past) return null;
    const present = this.session.snapshot();
    this.session.restore(past);
    try {
      return read(this.session.world);
    } finally {
      this.session.restore(present);
    }
  }

  #frame(tick: number): Frame {
    return this.#frames.get(tick) as Frame;
  }

  /** Everyone goes on holding what they held, but for the local player, whose inputs are known. */
  #predict(tick: number): Seats {
    const before = tick > this.confirmed.read ? this.#frame(tick - 1).inputs : this.confirmed.held;
    const local = this.#local.get(tick);
    if (this.seat === null || !local || local.equals(before[this.seat])) return before;
    return before.map((controls, seat) => (seat === this.seat ? local : controls));
  }

  #step(): void {
    const { session, options } = this;
    const tick = session.tick;
    const frame = this.#frame(tick);
    let events: readonly StepEvent<EventOf<W>>[];
    try {
      events = session.advance(frame.inputs);
    } catch (error) {
      if (tick < this.confirmed.read) throw new WorldCrash(tick, frame.inputs, error);
      // Only a guess led here, and the real inputs may not.
      this.#returnTo(tick);
      this.#isStuck = true;
      return;
    }
    if (events.length > 0) options.onEvents(events);
    const ticks = tick + 1;
    const isRecent = ticks >= this.confirmed.until - options.historyTicks;
    frame.hashes = options.wantsHashes(ticks, isRecent) ? hashFields(session.world) : undefined;
    if (ticks % SNAPSHOT_INTERVAL !== 0) return;
    if (isRecent) this.#snapshots.set(ticks, session.snapshot());
    else this.#snapshots.delete(ticks);
  }

  /** Brings the world back to before `tick`. The steps on the way have been reported already. */
  #returnTo(tick: number): void {
    const { session } = this;
    session.restore(this.#snapshots.get(tick - (tick % SNAPSHOT_INTERVAL)) as Snapshot);
    if (session.tick === tick) return;
    while (session.tick < tick) session.advance(this.#frame(session.tick).inputs);
    const { hashes } = this.#frame(tick - 1);
    if (!hashes) return;
    const again = hashFields(session.world);
    if (differingFields(hashes, again).length > 0) this.options.onUnrepeatable(tick - 1, hashes, again);
  }
}

/** The names, sorted, whose hashes differ or that only one side has. */
export function differingFields(a: FieldHashes, b: FieldHashes): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].filter((name) => a[name] !== b[name]).sort();
}
