/** A world that needs more heals than this in so short a time has a fault that healing does not mend. */
const MOST_HEALS = 3;
const MEMORY_MS = 5 * 60_000;
/** The evidence of a desync goes with the world, so a heal waits this long for it to be reported. */
const EVIDENCE_MS = 1000;

/** Decides whether a peer whose world went astray loads the others', or stops trying. */
export class Healing {
  /** From a verdict until the new world has caught up. */
  isActive = false;
  #due: { tick: number; at: number } | null = null;
  #healedAt: number[] = [];
  #hasReplayed = false;

  /** The others' state at `tick` is the one that counts. */
  begin(tick: number, now: number): void {
    if (this.isActive) return;
    this.isActive = true;
    this.#due = { tick, at: now };
  }

  /** The tick whose state is now to be fetched, if there is one. */
  takeDue(isReported: boolean, now: number): number | null {
    const due = this.#due;
    if (!due || (!isReported && now - due.at < EVIDENCE_MS)) return null;
    this.#due = null;
    return due.tick;
  }

  isHopeless(now: number): boolean {
    this.#healedAt = this.#healedAt.filter((at) => now - at < MEMORY_MS);
    // Running all the inputs again takes long, and gives the same world each time.
    return this.#healedAt.length >= (this.#hasReplayed ? 1 : MOST_HEALS);
  }

  noteHealed(byInputs: boolean, now: number): void {
    this.#healedAt.push(now);
    this.#hasReplayed = byInputs;
  }

  stop(): void {
    this.isActive = false;
    this.#due = null;
  }
}
