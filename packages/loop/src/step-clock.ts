/** Steps owed within this of a whole number are that number: 15 × (1/60) is not quite 0.25. */
const ROUNDING = 1e-6;
/** Seconds by which browsers' frame stamps stray from the display's beat. */
const STAMP_JITTER = 0.0025;
const LARGEST_ALPHA = 1 - 1e-9;

/**
 * Turns time into whole steps, and keeps the remainder.
 *
 * When the display runs at the step rate, the remainder can sit at the edge of a step, where jitter
 * makes frames of none and of two by turns. So once a frame has come up short by jitter alone, the
 * step it missed stays owed until it is clearly due. No step runs early, and no time is dropped.
 */
export class StepClock {
  #owed = 0;
  #isHoldingBack = false;
  readonly #fixedDt: number;
  readonly #jitter: number;

  constructor(fixedDt: number) {
    this.#fixedDt = fixedDt;
    this.#jitter = Math.min(STAMP_JITTER / fixedDt, 0.4);
  }

  /** The way from the last step to the next, in [0, 1). */
  get alpha(): number {
    return Math.min(Math.max(this.#owed, 0), LARGEST_ALPHA);
  }

  /** Lets `seconds` pass, and returns the number of steps to take now. */
  advance(seconds: number): number {
    const passed = seconds / this.#fixedDt;
    const usual = Math.round(passed);
    const isOnBeat = Math.abs(passed - usual) < this.#jitter;
    this.#owed += passed;
    let steps = Math.floor(this.#owed + ROUNDING);
    if (steps < usual) {
      this.#isHoldingBack = isOnBeat;
    } else if (steps > usual) {
      this.#isHoldingBack &&= isOnBeat && this.#owed < usual + 1 + this.#jitter;
      if (this.#isHoldingBack) steps = usual;
    }
    this.#owed -= steps;
    return steps;
  }
}
