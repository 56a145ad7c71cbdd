/** The fewest ticks that the scrubber shows. */
const MIN_SPAN = 30;

/** The stretch of ticks that the scrubber shows: all of them, until it is zoomed. */
export class TimeWindow {
  from = 0;
  span = MIN_SPAN;
  #whole = MIN_SPAN;
  #isZoomed = false;

  get to(): number {
    return this.from + this.span;
  }

  get isZoomed(): boolean {
    return this.#isZoomed;
  }

  /** Scrolls as little as keeps `tick` in sight. */
  follow(tick: number, end: number, tickRate: number, start = 0): void {
    this.#whole = Math.max(end - start, 2 * tickRate, MIN_SPAN);
    this.#isZoomed &&= this.span < this.#whole;
    if (!this.#isZoomed) this.span = this.#whole;
    const from = Math.min(Math.max(this.from, tick - this.span), tick);
    this.from = Math.max(start, Math.min(from, start + this.#whole - this.span));
  }

  /** Multiplies the span, and keeps `tick` where it is. */
  zoom(factor: number, tick: number): void {
    const fraction = this.fractionOf(tick);
    this.span = Math.max(MIN_SPAN, Math.min(this.span * factor, this.#whole));
    this.from = tick - fraction * this.span;
    this.#isZoomed = this.span < this.#whole;
  }

  fractionOf(tick: number): number {
    return (tick - this.from) / this.span;
  }

  /** A CSS position along the track. */
  left(tick: number): string {
    return `${100 * this.fractionOf(tick)}%`;
  }
}
