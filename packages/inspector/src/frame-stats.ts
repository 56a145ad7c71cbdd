/** How many frames and steps the charts look back. */
export const STATS_LENGTH = 120;

/** The latest values of one measure. */
export class Series {
  readonly values: number[] = [];

  add(value: number): void {
    if (this.values.push(value) > STATS_LENGTH) this.values.shift();
  }

  /** Without the gaps, which are NaN. */
  get measured(): number[] {
    return this.values.filter((value) => !Number.isNaN(value));
  }

  /** NaN until there is a value. */
  get mean(): number {
    const { measured } = this;
    return measured.reduce((sum, value) => sum + value, 0) / measured.length;
  }

  get max(): number {
    return Math.max(0, ...this.measured);
  }
}

/** Step time, frame time and draw calls. Times are in milliseconds. */
export class FrameStats {
  readonly stepTimes = new Series();
  /** A stall is a gap in this series, so that one hidden tab does not swamp the mean. */
  readonly frameTimes = new Series();
  readonly drawTimes = new Series();
  readonly drawCalls = new Series();
  stalls = 0;
  lastStall = 0;

  /** The loop clamps `frameDt` and never `wallDt`, so they differ exactly when the page stalled. */
  addFrame(frameDt: number, wallDt: number): void {
    if (wallDt > frameDt) {
      this.stalls++;
      this.lastStall = wallDt * 1000;
      this.frameTimes.add(Number.NaN);
    } else if (wallDt > 0) this.frameTimes.add(wallDt * 1000);
  }
}
