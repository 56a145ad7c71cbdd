const MAX_BODIES = 6;

// Its cells. Bodies are named by their ids.
const COUNT = 0;
const LAST_COUNT = 1;
const BODIES = 2;
const LAST_BODIES = BODIES + MAX_BODIES;
const IMPULSES = LAST_BODIES + MAX_BODIES;
export const IMPULSE_LOG_LENGTH = IMPULSES + MAX_BODIES;

/** The impulse that a character gave each body in its last move, for contact events. */
export class ImpulseLog {
  readonly cells = new Float64Array(IMPULSE_LOG_LENGTH);

  /** Where the impulse of the newest entry goes. */
  get newest(): number {
    return IMPULSES + (this.cells[COUNT] | 0) - 1;
  }

  /** Starts the next move's log. */
  turnOver(): void {
    const { cells } = this;
    for (let i = 0; i < MAX_BODIES; i++) cells[LAST_BODIES + i] = cells[BODIES + i];
    cells[LAST_COUNT] = cells[COUNT];
    this.clear();
  }

  clear(): void {
    this.cells[COUNT] = 0;
  }

  /** Whether the move before this one touched a body. */
  touchedBefore(id: number): boolean {
    return this.#search(id, LAST_BODIES, LAST_COUNT) >= 0;
  }

  /** Adds an entry of 0. False if the body has one already, or there is no room. */
  begin(id: number): boolean {
    const { cells } = this;
    const count = cells[COUNT] | 0;
    if (count >= MAX_BODIES || this.#search(id, BODIES, COUNT) >= 0) return false;
    cells[BODIES + count] = id;
    cells[IMPULSES + count] = 0;
    cells[COUNT]++;
    return true;
  }

  against(id: number): number {
    const index = this.#search(id, BODIES, COUNT);
    return index < 0 ? 0 : this.cells[IMPULSES + index];
  }

  #search(id: number, first: number, count: number): number {
    for (let i = 0; i < MAX_BODIES && i < this.cells[count]; i++) if (this.cells[first + i] === id) return i;
    return -1;
  }
}
