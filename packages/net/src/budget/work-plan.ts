import type { Clock } from '../clock.js';
import { WorkMeter } from './work-meter.js';

/** A snapshot every few ticks costs a rollback a step or two more, and saves it most of its snapshots. */
const SNAPSHOT_SPACING = 4;
/** The share of the time that hashes, and the snapshots that explain a desync, may take. */
const WATCH_SHARE = 0.06;
/** Hashes still meet while the history of the other peer lasts. */
export const MAX_STRIDE = 128;

/** What the parts of a rollback cost on this machine, and so how many of each a frame can afford. */
export class WorkPlan {
  readonly step: WorkMeter;
  readonly hash: WorkMeter;
  readonly snapshot: WorkMeter;
  readonly restore: WorkMeter;
  /** The most ticks that may be predicted: a frame has time to run them all again. */
  depth = Number.POSITIVE_INFINITY;
  /** Ticks between the snapshots of predicted ticks. */
  spacing = SNAPSHOT_SPACING;
  /** A power of two that thins out the hashes of a world that is slow to hash. */
  stride = 1;

  constructor(
    readonly clock: Clock,
    private readonly tickRate: number,
  ) {
    this.step = new WorkMeter(clock, 0.06);
    this.hash = new WorkMeter(clock, 0.15);
    this.snapshot = new WorkMeter(clock, 0.15);
    this.restore = new WorkMeter(clock, 0.15);
  }

  /** Ticks between the snapshots that are kept to explain a desync. */
  get evidenceSpacing(): number {
    return Math.max(SNAPSHOT_SPACING, this.stride);
  }

  /** The share of real time that stepping alone takes. */
  get load(): number {
    return (this.step.ms * this.tickRate) / 1000;
  }

  /** Whether to hash and snapshot predicted ticks, when this share of the news proves a prediction wrong. */
  isThoroughWorthIt(wrongShare: number): boolean {
    return wrongShare < 0.5 && wrongShare * this.#thoroughTickMs(this.spacing) <= this.step.ms;
  }

  rerunMs(ticks: number): number {
    return this.#restoreMs + this.snapshot.ms + (ticks + this.spacing - 1) * this.step.ms + this.hash.ms;
  }

  /** Fits the work into frames that have `roomMs` for it, and each take `steps` new steps. */
  fit(roomMs: number, steps: number): void {
    const spare = roomMs - steps * this.step.ms;
    const watchMs = this.hash.ms + this.snapshot.ms;
    const watchShare = ((this.hash.ms + this.snapshot.ms / SNAPSHOT_SPACING) * this.tickRate) / 1000;
    // What no frame has room for costs a frame each time, so it is done seldom.
    const isOverlong = watchMs > Math.max(spare, 1);
    const least = isOverlong ? this.tickRate * Math.max(watchMs / roomMs, 1) : watchShare / WATCH_SHARE;
    for (this.stride = 1; this.stride < Math.min(least, MAX_STRIDE); ) this.stride *= 2;

    const fixed = this.#restoreMs + this.snapshot.ms + (isOverlong ? 0 : this.hash.ms);
    const depthWith = (spacing: number) =>
      Math.floor((spare - fixed - (spacing - 1) * this.step.ms) / this.#thoroughTickMs(spacing));
    const [dense, sparse] = [depthWith(1), depthWith(SNAPSHOT_SPACING)];
    this.spacing = dense > sparse && sparse < this.tickRate / 2 ? 1 : SNAPSHOT_SPACING;
    this.depth = Math.max(this.spacing === 1 ? dense : sparse, 0);
  }

  /** Nothing is restored while nothing is predicted, so one bad measurement must not stand for ever. */
  get #restoreMs(): number {
    return Math.min(this.restore.ms, 4 * this.snapshot.ms);
  }

  #thoroughTickMs(spacing: number): number {
    return this.step.ms + this.hash.ms / this.stride + this.snapshot.ms / spacing;
  }
}
