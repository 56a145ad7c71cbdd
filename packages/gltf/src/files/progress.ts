/** How far a load has come. */
export interface LoadProgress {
  /** Bytes read so far, of all the model's files. It never falls. */
  loaded: number;
  /** Bytes known to be needed, never below `loaded`. It grows as further files are opened. */
  total: number;
}

/** Sums the progress of files that load side by side. */
export class ProgressMeter {
  private loaded = 0;
  private total = 0;
  private readonly report?: (progress: LoadProgress) => void;

  constructor(report?: (progress: LoadProgress) => void) {
    this.report = report;
  }

  /** Counts in one file. A server's stated length is only a guess, since it may be of compressed bytes. */
  open(expected: number): (bytes: number, isLast: boolean) => void {
    let remaining = expected;
    this.total += expected;
    return (bytes, isLast) => {
      const left = isLast ? 0 : Math.max(remaining - bytes, 0);
      this.loaded += bytes;
      this.total += bytes + left - remaining;
      remaining = left;
      this.report?.({ loaded: this.loaded, total: this.total });
    };
  }
}
