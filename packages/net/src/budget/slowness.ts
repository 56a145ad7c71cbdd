/** A passing load, or code that is still cold, is no reason to tell the player. */
const LASTING_MS = 1500;
const RECOVERED_LOAD = 0.9;

/** Whether this machine steps the world more slowly than real time. */
export class Slowness {
  isTooSlow = false;
  #contradictedAt: number | null = null;

  /** `load`: the share of real time that stepping takes. */
  observe(load: number, now: number): void {
    if (load >= (this.isTooSlow ? RECOVERED_LOAD : 1) === this.isTooSlow) {
      this.#contradictedAt = null;
      return;
    }
    this.#contradictedAt ??= now;
    if (now - this.#contradictedAt < LASTING_MS) return;
    this.isTooSlow = !this.isTooSlow;
    this.#contradictedAt = null;
  }
}
