import type { World } from '@drift/sim';
import type { Clock } from './clock.js';
import type { Simulation } from './rollback/simulation.js';

/** A page stays responsive between slices of this length. */
const SLICE_MS = 24;
/** Ends a slice in simulated time, where work may take none. */
const SLICE_TICKS = 500;

/** Runs confirmed ticks for a short while. */
export function runSlice<W extends World>(simulation: Simulation<W>, clock: Clock): void {
  const { confirmed, rollback } = simulation;
  const deadline = clock.now() + SLICE_MS;
  const last = Math.min(confirmed.until, rollback.head + SLICE_TICKS);
  simulation.correct();
  while (rollback.head < last) {
    simulation.extend();
    if (clock.now() >= deadline) break;
  }
}

/** Follows the work through a backlog of confirmed inputs. Timers drive it, so it needs no loop. */
export class CatchUp {
  /** Whether play waits for it. */
  isActive = false;
  progress = 0;
  #from = 0;
  #cancelTimer: (() => void) | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly onSliceDue: () => void,
  ) {}

  /** Makes play wait while it catches up from `tick`. */
  begin(tick: number): void {
    this.isActive = true;
    this.progress = 0;
    this.#from = tick;
    this.requestSlice();
  }

  requestSlice(): void {
    this.#cancelTimer ??= this.clock.after(0, () => {
      this.#cancelTimer = null;
      this.onSliceDue();
    });
  }

  noteProgress(tick: number, horizon: number): void {
    this.progress =
      tick >= horizon ? 1 : Math.max(this.progress, (tick - this.#from) / (horizon - this.#from));
  }

  cancel(): void {
    this.#cancelTimer?.();
  }
}
