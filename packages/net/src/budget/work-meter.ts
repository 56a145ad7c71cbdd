import type { Clock } from '../clock.js';

/** How far a lone sample may pass the mean: a pause for garbage is no sign of the cost. */
const OUTLIER_FACTOR = 2;
const OUTLIER_MS = 2;

/** The recent mean time of one kind of work. A mean, since some browsers' clocks count whole milliseconds. */
export class WorkMeter {
  ms = 0;
  #startedAt = 0;
  #samples = 0;
  #last: number | null = null;

  /** `weight`: the share of the mean that each sample makes up. */
  constructor(
    private readonly clock: Clock,
    private readonly weight: number,
  ) {}

  start(): void {
    this.#startedAt = this.clock.now();
  }

  stop(): void {
    const sample = this.clock.now() - this.#startedAt;
    const last = this.#last;
    this.#last = sample;
    // The first run of any code is the slowest by far.
    if (last === null) return;
    const believed = Math.min(sample, Math.max(OUTLIER_FACTOR * this.ms + OUTLIER_MS, last));
    this.ms += (believed - this.ms) * Math.max(this.weight, 1 / ++this.#samples);
  }
}
