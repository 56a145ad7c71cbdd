import { Recent } from '../recent.js';

const SAMPLES = 15;
/** Aim for this share of inputs to arrive in time. The relay's deadline absorbs the rest. */
const ON_TIME_SHARE = 0.7;
/** A loop moves in whole ticks, so a smaller error cannot be mended, only swapped for its opposite. */
const DEAD_BAND_TICKS = 0.5;
const NUDGE_PER_TICK = 0.025;
const MAX_NUDGE = 0.05;

/**
 * Works out which tick's input should be sent now to reach the relay as it falls due. Each player thus
 * runs ahead by their own latency, and a slow line deepens nobody's rollbacks but its owner's.
 */
export class ClockSync {
  /** The relay's time at which tick 0 fell due; `null` while the match is paused. */
  origin: number | null = null;
  /** The median round trip in milliseconds. */
  roundTrip: number | null = null;
  /** The relay's time at a message's arrival less ours at its sending. The two ways need not be alike. */
  #transit: number | undefined;
  readonly #transits = new Recent(SAMPLES);
  readonly #roundTrips = new Recent(SAMPLES);

  constructor(private readonly tickMs: number) {}

  addPong(sentAt: number, receivedAt: number, now: number): void {
    this.#transits.add(receivedAt - sentAt);
    this.#roundTrips.add(Math.max(now - sentAt, 0));
    this.#transit = this.#transits.quantile(ON_TIME_SHARE);
    this.roundTrip = this.#roundTrips.quantile(0.5) ?? null;
  }

  /** Another relay has another clock. */
  forgetRelay(): void {
    this.#transits.clear();
    this.#transit = undefined;
    this.origin = null;
  }

  /** Where the relay's clock, in ticks, will be when a message sent `now` reaches it. */
  arrivalTick(now: number): number | null {
    if (this.origin === null || this.#transit === undefined) return null;
    const tick = (now + this.#transit - this.origin) / this.tickMs;
    return Number.isFinite(tick) ? tick : null;
  }
}

/** The loop's `timeScale` for a client that is `ticksBehind` where it should be. */
export function nudge(ticksBehind: number): number {
  if (Math.abs(ticksBehind) <= DEAD_BAND_TICKS) return 1;
  return 1 + Math.max(-MAX_NUDGE, Math.min(MAX_NUDGE, ticksBehind * NUDGE_PER_TICK));
}
