const MAX_BODIES = 6;

/** The impulse that a character gave each body in its last move, for contact events. */
export class ImpulseLog {
  count = 0;
  readonly values = new Float64Array(MAX_BODIES);

  private lastCount = 0;
  /** This move's bodies, then the last move's. A snapshot pays for each array. */
  private readonly slots = new Int32Array(2 * MAX_BODIES);

  /** Starts the next move's log. */
  turnOver(): void {
    for (let i = 0; i < this.count; i++) this.slots[MAX_BODIES + i] = this.slots[i];
    this.lastCount = this.count;
    this.count = 0;
  }

  /** Whether the move before this one touched a body. */
  touchedBefore(slot: number): boolean {
    for (let i = 0; i < this.lastCount; i++) if (this.slots[MAX_BODIES + i] === slot) return true;
    return false;
  }

  /** Adds an entry of 0 as the last. False if the body has one already, or there is no room. */
  begin(slot: number): boolean {
    if (this.count === MAX_BODIES || this.indexOf(slot) >= 0) return false;
    this.slots[this.count] = slot;
    this.values[this.count++] = 0;
    return true;
  }

  indexOf(slot: number): number {
    for (let i = 0; i < this.count; i++) if (this.slots[i] === slot) return i;
    return -1;
  }
}
