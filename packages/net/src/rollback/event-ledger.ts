import type { StepEvent } from '@drift/sim';

/** An event of the world, as a match hands it to the presentation. */
export interface MatchEvent<E = unknown> {
  /** The same when the event is played and when it is confirmed or cancelled. */
  readonly id: number;
  /** The step that emitted it. A rollback may move it by a few ticks. */
  readonly tick: number;
  /** What the world emitted; on confirmation, as the confirmed step emitted it. */
  readonly event: E;
}

export type Verdict = 'play' | 'confirm' | 'cancel';

type ByTick<E> = Map<number, MatchEvent<E>[]>;

/**
 * Whether two events are the same happening. Fractions are measurements, such as a position or the force
 * of a hit, which any correction changes a little; everything else must be equal.
 */
function isAlike(a: unknown, b: unknown, depth = 0): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === 'number' && typeof b === 'number')
    return a === b || !(Number.isInteger(a) && Number.isInteger(b));
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (depth === 8) return true;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isAlike(value, (b as Record<string, unknown>)[key], depth + 1))
  );
}

function file<E>(byTick: ByTick<E>, entry: MatchEvent<E>): void {
  const entries = byTick.get(entry.tick);
  if (entries) entries.push(entry);
  else byTick.set(entry.tick, [entry]);
}

/** Plays each event once, however often its tick is run, and later confirms or cancels it. */
export class EventLedger<E> {
  /** Played, and emitted by the latest run of their tick. */
  readonly #standing: ByTick<E> = new Map();
  /** Played, then rolled back. They wait until their tick is final, as another rollback may bring them back. */
  readonly #undone: ByTick<E> = new Map();
  #emitted: StepEvent<E>[] = [];
  #nextId = 0;

  /** `slack`: how many ticks a correction may move an event by, and it still be the same one. */
  constructor(
    private readonly slack: number,
    private readonly report: (verdict: Verdict, event: MatchEvent<E>) => void,
  ) {}

  add(events: readonly StepEvent<E>[]): void {
    for (const event of events) this.#emitted.push(event);
  }

  rewind(from: number): void {
    this.#emitted = this.#emitted.filter(({ tick }) => tick < from);
    for (const [tick, entries] of this.#standing) {
      if (tick < from) continue;
      this.#standing.delete(tick);
      for (const entry of entries) file(this.#undone, entry);
    }
  }

  /** Plays what is new, unless `isSilent`, then judges the events before `final`. */
  resolve(final: number, isSilent: boolean): void {
    // Every event gets first claim on its own tick before any looks at its neighbours.
    const unmatched = this.#emitted.splice(0).filter((emitted) => !this.#reclaim(emitted, emitted.tick));
    for (const emitted of unmatched) {
      if (this.#reclaimNearby(emitted) || isSilent) continue;
      const entry = { id: this.#nextId++, tick: emitted.tick, event: emitted.event };
      file(this.#standing, entry);
      this.report('play', entry);
    }
    this.#judge(this.#standing, final, 'confirm');
    this.#judge(this.#undone, final - this.slack, 'cancel');
  }

  /** The match is over, so nothing that was rolled back will return. */
  close(): void {
    this.#judge(this.#undone, Number.POSITIVE_INFINITY, 'cancel');
  }

  #reclaim({ tick, event }: StepEvent<E>, playedAt: number): boolean {
    const candidates = this.#undone.get(playedAt) ?? [];
    const index = candidates.findIndex((candidate) => isAlike(candidate.event, event));
    if (index < 0) return false;
    const [{ id }] = candidates.splice(index, 1);
    file(this.#standing, { id, tick, event });
    return true;
  }

  #reclaimNearby(emitted: StepEvent<E>): boolean {
    for (let distance = 1; distance <= this.slack && this.#undone.size > 0; distance++) {
      if (this.#reclaim(emitted, emitted.tick - distance) || this.#reclaim(emitted, emitted.tick + distance))
        return true;
    }
    return false;
  }

  #judge(byTick: ByTick<E>, before: number, verdict: Verdict): void {
    if (byTick.size === 0) return;
    for (const tick of [...byTick.keys()].filter((key) => key < before).sort((a, b) => a - b)) {
      for (const entry of byTick.get(tick) ?? []) this.report(verdict, entry);
      byTick.delete(tick);
    }
  }
}
