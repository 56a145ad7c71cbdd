import type { World } from '@drift/sim';
import type { Clock } from './clock.js';
import type { Simulation } from './rollback/simulation.js';

/** A page stays responsive between slices of this length. */
const SLICE_MS = 24;
/** Ends a slice in simulated time, where work takes none. */
const SLICE_TICKS = 4000;

/** Steps through a backlog of confirmed inputs, a slice at a time. Timers drive it, so it needs no loop. */
export class CatchUp {
  /** A match begins by catching up. */
  isActive = true;
  progress = 0;
  #from = 0;
  #cancelTimer: (() => void) | null = null;

  /** `onSliceDue` should call `runSlice`. */
  constructor(
    private readonly clock: Clock,
    private readonly onSliceDue: () => void,
  ) {}

  /** Asks for a slice soon. If it was not catching up, it now is, from `tick`. */
  request(tick: number): void {
    if (!this.isActive) {
      this.isActive = true;
      this.progress = 0;
      this.#from = tick;
    }
    this.#cancelTimer ??= this.clock.after(0, () => {
      this.#cancelTimer = null;
      this.onSliceDue();
    });
  }

  /** Returns whether `horizon` is reached. Its inputs may still be on their way. */
  runSlice<W extends World>(simulation: Simulation<W>, horizon: number): boolean {
    const { confirmed, rollback } = simulation;
    const deadline = this.clock.now() + SLICE_MS;
    const last = Math.min(confirmed.until, rollback.head + SLICE_TICKS);
    do simulation.runTo(Math.min(rollback.head + 1, last), true);
    while (rollback.head < last && this.clock.now() < deadline);

    const { head } = rollback;
    this.progress =
      head >= horizon ? 1 : Math.max(this.progress, (head - this.#from) / (horizon - this.#from));
    if (head < confirmed.until) this.request(head);
    return head >= horizon;
  }

  cancel(): void {
    this.#cancelTimer?.();
  }
}
