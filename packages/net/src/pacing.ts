import type { Settings } from './settings.js';
import { type ClockSync, nudge } from './wire/clock-sync.js';

/** Inputs aim to arrive this long before they are due. */
const MARGIN_TICKS = 1;
/** A spectator stays this far behind the confirmed ticks, so that a late player does not make it stutter. */
const SPECTATOR_BUFFER_MS = 200;
/** The most that a loop makes up by itself after a long frame: its default `maxFrameTime`. */
const LOOP_REPAYS_MS = 250;
/** Errors beyond these would take seconds to nudge away, so the match skips forward, or waits. */
const SKIP_BEHIND_MS = 150;
const WAIT_AHEAD_MS = 300;
/** A skip leaves some of the prediction window, so that even a very slow line gets its inputs in. */
const SKIP_SHARE_OF_WINDOW = 0.75;

/** Events older than this are not worth playing. */
const STALE_MS = 1000;

/** Decides, once a frame, how a client's input gets to the tick where it should be. */
export class Pacing {
  timeScale = 1;
  /** Whether the client is so far ahead that it should stand still. */
  isEarly = false;
  readonly #tickMs: number;
  #lastFrame: number | null = null;

  constructor(
    private readonly sync: ClockSync,
    private readonly settings: Settings,
  ) {
    this.#tickMs = 1000 / settings.tickRate;
  }

  /**
   * Returns the tick to skip to before this frame's steps: `head` itself if there is no need.
   * `window`: how far it may run ahead of `confirmed`.
   */
  frame(head: number, confirmed: number, window: number): number {
    const { clock } = this.settings;
    const now = clock.now();
    const owed = Math.min(now - (this.#lastFrame ?? now), LOOP_REPAYS_MS) / this.#tickMs;
    this.#lastFrame = now;

    const target = this.#target(now);
    if (target === null) {
      // The match is paused, so its first open tick is the place to be.
      this.isEarly = false;
      this.timeScale = 1;
      return Math.max(head, confirmed);
    }
    const isFarBehind = (target - owed - head) * this.#tickMs > SKIP_BEHIND_MS;
    const furthest = confirmed + Math.floor(window * SKIP_SHARE_OF_WINDOW);
    const skipTo = isFarBehind ? Math.max(head, Math.min(Math.floor(target - owed), furthest)) : head;

    const behind = target - skipTo;
    this.isEarly = -behind > WAIT_AHEAD_MS / this.#tickMs + 1;
    this.timeScale = nudge(behind);
    return skipTo;
  }

  /** Whether `head` is long past. The clock can tell before the news has come, as after a freeze. */
  isStale(head: number, confirmed: number): boolean {
    const { clock, inputDelay } = this.settings;
    const expected = (this.sync.arrivalTick(clock.now()) ?? 0) - (this.sync.roundTrip ?? 0) / this.#tickMs;
    return Math.max(expected, confirmed) - head - inputDelay > STALE_MS / this.#tickMs + MARGIN_TICKS;
  }

  #target(now: number): number | null {
    const arrival = this.sync.arrivalTick(now);
    if (arrival === null) return null;
    const { spectator, inputDelay } = this.settings;
    if (spectator)
      return arrival - ((this.sync.roundTrip ?? 0) + SPECTATOR_BUFFER_MS) / this.#tickMs - MARGIN_TICKS;
    return arrival + MARGIN_TICKS - inputDelay;
  }
}
