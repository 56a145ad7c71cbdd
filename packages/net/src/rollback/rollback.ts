import { type Controls, sameControls } from '@drift/input';
import {
  type EventOf,
  hashFields,
  type Session,
  type Snapshot,
  type StepEvent,
  type World,
} from '@drift/sim';
import type { WorkPlan } from '../budget/work-plan.js';
import type { ConfirmedInputs, Seats } from './confirmed-inputs.js';

export type FieldHashes = Record<string, string>;

/** One tick, and what its latest run left of the world after it. */
export interface Frame {
  inputs: Seats;
  /** The session's `restarts`. */
  round?: number;
  hashes?: FieldHashes;
  snapshot?: Snapshot;
  /** It was run as a guess that was not expected to hold, and must be run again even if it does. */
  isSketch?: boolean;
}

export interface RollbackOptions<W extends World> {
  plan: WorkPlan;
  /** What the local player will hold in ticks that are not confirmed. */
  local: Map<number, Controls>;
  /** Whether to hash the world once it has taken `ticks` steps. */
  wantsHashes(ticks: number): boolean;
  /** Whether to keep a snapshot of it, though no rollback may need one. */
  wantsSnapshot(ticks: number): boolean;
  /** What was emitted from `tick` on is about to be emitted again, or not. */
  onRewind(tick: number): void;
  onEvents(events: readonly StepEvent<EventOf<W>>[]): void;
  /** `tick` has been run on its confirmed inputs, and will not change. */
  onFinal(tick: number, frame: Frame): void;
  /** The same inputs gave other hashes the second time. */
  onUnrepeatable(tick: number, first: FieldHashes, second: FieldHashes): void;
}

/** Where to run again from, and whether any input there was wrong. */
export interface Correction {
  from: number;
  isMispredicted: boolean;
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

const WRONG_SHARE_WEIGHT = 0.1;

const sameSeats = (a: Seats, b: Seats) =>
  a === b || a.every((controls, seat) => sameControls(controls, b[seat]));

/**
 * Runs a session ahead of the confirmed inputs on predictions, and runs it again where they were wrong.
 *
 * `final <= confirmed.read <= head`. The session is at `head`, except after a predicted tick has thrown:
 * then it stays before that tick until the inputs change or are confirmed.
 *
 * While predictions mostly hold, as with keys, each is hashed as it is made. While they mostly fail, as
 * with sticks, they are only sketched, and a frame hashes and snapshots no more than its confirmed ticks.
 */
export class Rollback<W extends World> {
  /** Ticks that have inputs, confirmed or predicted. */
  head: number;
  /** Ticks that have been run on confirmed inputs. */
  final: number;
  /** The seat whose inputs are known before they are confirmed. */
  seat: number | null = null;
  /** From `#base` on, or with none, from `final`. */
  readonly #frames = new Map<number, Frame>();
  /** The last snapshot at or before `final`, while anything is predicted. */
  #base: Snapshot | null = null;
  #firstFrame: number;
  #visit: { ticks: number; call(): void } | null = null;
  #wrongShare = 0;
  #isStuck = false;

  constructor(
    readonly session: Session<W>,
    private readonly confirmed: ConfirmedInputs,
    private readonly options: RollbackOptions<W>,
  ) {
    this.head = this.final = this.#firstFrame = session.tick;
  }

  /** Takes in what has been confirmed, and says what must be run again. */
  review(): Correction | null {
    const { confirmed } = this;
    const known = Math.min(confirmed.until, this.head);
    if (confirmed.read === known) return null;
    const reached = this.session.tick;
    let from = Number.POSITIVE_INFINITY;
    let isMispredicted = false;
    for (let tick = confirmed.read; tick < this.head; tick++) {
      const frame = this.#frame(tick);
      const inputs = tick < known ? confirmed.next() : this.#predict(tick);
      const isWrong = tick <= reached && !sameSeats(frame.inputs, inputs);
      isMispredicted ||= isWrong;
      if (isWrong || (tick < known && (frame.isSketch || tick === reached))) from = Math.min(from, tick);
      frame.inputs = inputs;
    }
    this.#wrongShare += (Number(isMispredicted) - this.#wrongShare) * WRONG_SHARE_WEIGHT;
    return from <= reached ? { from, isMispredicted } : null;
  }

  /** Runs again from `tick` to the head. */
  rerun(tick: number): void {
    this.#returnTo(tick);
    this.options.onRewind(tick);
    this.#isStuck = false;
    while (!this.#isStuck && this.session.tick < this.head) this.#step();
  }

  /** Runs one new tick. It is a guess, whatever has been confirmed, until `review` has reached it. */
  extend(): void {
    const { confirmed } = this;
    const tick = this.head++;
    const isKnown = tick === confirmed.read && tick < confirmed.until;
    this.#frames.set(tick, { inputs: isKnown ? confirmed.next() : this.#predict(tick) });
    if (!this.#isStuck) this.#step();
  }

  /** Reports the ticks that have become final, and lets go of what they no longer need. */
  settle(): void {
    const until = Math.min(this.confirmed.read, this.session.tick);
    while (this.final < until) {
      const tick = this.final++;
      const frame = this.#frame(tick);
      this.#base = frame.snapshot ?? this.#base;
      this.options.local.delete(tick);
      this.options.onFinal(tick, frame);
    }
    if (this.final === this.head) this.#base = null;
    while (this.#firstFrame < (this.#base?.tick ?? this.final)) this.#frames.delete(this.#firstFrame++);
  }

  /** Drops every prediction, leaving the world as the confirmed inputs made it. */
  retract(): void {
    if (this.session.tick > this.final) this.#returnTo(this.final);
    this.options.onRewind(this.final);
    this.head = this.final;
  }

  /** Calls `call` while the session stands at `ticks` on confirmed inputs, unless it is past. It replaces an earlier visit. */
  visit(ticks: number, call: () => void): void {
    this.#visit = ticks > this.final ? { ticks, call } : null;
    if (ticks === this.final) this.inspectFinal(call);
    else if (ticks > this.final && ticks <= this.head) this.#frame(ticks - 1).isSketch = true;
  }

  /** Calls `read` with the session taken back to its last final tick. */
  inspectFinal<T>(read: () => T): T {
    return this.session.tick === this.final ? read() : this.#inspect(() => this.#returnTo(this.final), read);
  }

  /** Calls `read` with the session taken back to `past`. */
  inspect<T>(past: Snapshot, read: () => T): T {
    return this.#inspect(() => this.session.restore(past), read);
  }

  #inspect<T>(goBack: () => void, read: () => T): T {
    const present = this.session.snapshot();
    try {
      goBack();
      return read();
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
    const local = this.options.local.get(tick);
    if (this.seat === null || !local || local.equals(before[this.seat])) return before;
    return before.map((controls, seat) => (seat === this.seat ? local : controls));
  }

  #step(): void {
    const { session, options } = this;
    const { plan } = options;
    const tick = session.tick;
    const frame = this.#frame(tick);
    const isConfirmed = tick < this.confirmed.read;
    if (tick === this.confirmed.read) this.#snapshotLastConfirmed();
    let events: readonly StepEvent<EventOf<W>>[];
    try {
      events = this.#advance(frame);
    } catch (error) {
      if (isConfirmed) throw new WorldCrash(tick, frame.inputs, error);
      // Only a guess led here, and the real inputs may not.
      this.#returnTo(tick);
      this.#isStuck = true;
      return;
    }
    if (events.length > 0) options.onEvents(events);

    const ticks = tick + 1;
    const visit = this.#visit?.ticks === ticks ? this.#visit : null;
    const isKept = isConfirmed || (!visit && plan.isThoroughWorthIt(this.#wrongShare));
    const wantsSnapshot = options.wantsSnapshot(ticks) || (!isConfirmed && ticks % plan.spacing === 0);
    frame.round = session.restarts;
    frame.isSketch = !isKept;
    frame.hashes = isKept && options.wantsHashes(ticks) ? this.#hash() : undefined;
    frame.snapshot = isKept && wantsSnapshot ? this.#snapshot() : undefined;
    if (!visit || !isConfirmed) return;
    this.#visit = null;
    visit.call();
  }

  #snapshotLastConfirmed(): void {
    const { tick } = this.session;
    if (tick > this.final) this.#frame(tick - 1).snapshot ??= this.#snapshot();
    else if (this.#base?.tick !== tick) this.#base = this.#snapshot();
  }

  #advance({ inputs }: Frame): readonly StepEvent<EventOf<W>>[] {
    const { step, clock } = this.options.plan;
    step.start();
    const events = this.session.advance(inputs);
    clock.stepped?.();
    step.stop();
    return events;
  }

  #hash(): FieldHashes {
    const { hash } = this.options.plan;
    hash.start();
    const hashes = hashFields(this.session.world);
    hash.stop();
    return hashes;
  }

  #snapshot(): Snapshot {
    const meter = this.options.plan.snapshot;
    meter.start();
    const snapshot = this.session.snapshot();
    meter.stop();
    return snapshot;
  }

  /** Brings the world back to before `tick`. The steps on the way have been reported already. */
  #returnTo(tick: number): void {
    const { session } = this;
    const { restore } = this.options.plan;
    let from = tick;
    while (from > this.final && !this.#frame(from - 1).snapshot) from--;
    restore.start();
    session.restore((from > this.final ? this.#frame(from - 1).snapshot : this.#base) as Snapshot);
    restore.stop();
    if (session.tick === tick) return;
    while (session.tick < tick) this.#advance(this.#frame(session.tick));
    const { hashes } = this.#frame(tick - 1);
    if (!hashes) return;
    const again = this.#hash();
    if (differingFields(hashes, again).length > 0) this.options.onUnrepeatable(tick - 1, hashes, again);
  }
}

/** The names, sorted, whose hashes differ or that only one side has. */
export function differingFields(a: FieldHashes, b: FieldHashes): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].filter((name) => a[name] !== b[name]).sort();
}
