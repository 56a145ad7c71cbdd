/** When a thread must stop, by `Date.now()`. */
export interface Deadlines {
  /** One number, in memory that all threads share, so that errands under way hear of a change. */
  readonly searchEnd: Float64Array;
  /** When findings must have been shrunk and recorded too. */
  readonly end: number;
}

/** Once there is something to shrink, the search leaves it this share of the time. */
const SHRINKING_SHARE = 0.35;
/** A failure that is found at the last moment still gets this long. */
export const LEAST_SHRINKING_MS = 2000;
/** After shrinking, the least time for recording. */
const LEAST_RECORDING_MS = 1000;

/** Shares a run's wall time between searching, shrinking and recording. */
export class Schedule implements Deadlines {
  readonly started = Date.now();
  readonly searchEnd: Float64Array = new Float64Array(new SharedArrayBuffer(8));
  readonly end: number;

  /** @param seconds From now. They may be infinite. */
  constructor(seconds: number) {
    this.end = this.searchEnd[0] = this.started + 1000 * seconds;
  }

  get isSearchOver(): boolean {
    return Date.now() >= this.searchEnd[0];
  }

  /** From now. */
  get shrinkingMs(): number {
    return Math.max(this.end - Date.now(), LEAST_SHRINKING_MS);
  }

  get recordingDeadline(): number {
    return Date.now() + this.shrinkingMs + LEAST_RECORDING_MS;
  }

  leaveTimeToShrink(): void {
    const shortened = this.started + (this.end - this.started) * (1 - SHRINKING_SHARE);
    this.searchEnd[0] = Math.min(this.searchEnd[0], shortened);
  }

  endSearch(): void {
    this.searchEnd[0] = 0;
  }
}
