/** A stalled TCP connection delivers everything at once, which must not count as a flood. */
const BURST_SECONDS = 10;

/** A token bucket on the hub's clock. */
export class Allowance {
  #left: number;

  constructor(
    private readonly perSecond: number,
    private filledAt: number,
  ) {
    this.#left = perSecond * BURST_SECONDS;
  }

  /** Takes `amount`, and says whether there was that much. */
  spend(amount: number, now: number): boolean {
    const earned = ((now - this.filledAt) / 1000) * this.perSecond;
    this.#left = Math.min(this.#left + earned, this.perSecond * BURST_SECONDS) - amount;
    this.filledAt = now;
    return this.#left >= 0;
  }
}
