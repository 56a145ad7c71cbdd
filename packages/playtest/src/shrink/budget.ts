/** Without a time limit, work is counted in steps, so that a seed always shrinks the same way. */
const MOST_STEPS = 1_500_000;
/** An attempt costs about this many steps besides its own. */
const STEPS_PER_ATTEMPT = 20;
/** Attempts that hang are waited for, so there are few of them. */
const MOST_HANGS = 16;

/** How much of its allowance a shrinker has used. */
export class Budget {
  #steps = 0;
  #hangs = 0;
  readonly #started = Date.now();

  /** @param milliseconds From now. It may be infinite. */
  constructor(private milliseconds: number) {}

  /** By `Date.now()`. */
  get deadline(): number {
    return this.#started + this.milliseconds;
  }

  /** Gives up as much of its time as it has used so far. */
  keepBackAsMuchAgain(): void {
    this.milliseconds -= Date.now() - this.#started;
  }

  spendAttempt(steps: number): void {
    this.#steps += steps + STEPS_PER_ATTEMPT;
  }

  /** A hang that was not looked for took the full limit, and ends the shrinking. */
  spendHang(expected: boolean): void {
    this.#hangs += expected ? 1 : MOST_HANGS;
  }

  /** Whether less than this share of it is spent. */
  within(share = 1): boolean {
    if (this.#hangs >= MOST_HANGS) return false;
    if (!Number.isFinite(this.milliseconds)) return this.#steps < share * MOST_STEPS;
    return Date.now() - this.#started < share * this.milliseconds;
  }
}
