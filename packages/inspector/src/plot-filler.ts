import type { World } from '@drift/sim';
import { describeWorld } from './history/describe-world.js';
import { nextTask } from './next-task.js';
import type { TaskQueue } from './task-queue.js';
import type { Transport } from './transport.js';

/** Short enough to fit between the frames of a game that is being played. */
const SLICE_MS = 4;

/** Samples the pinned numbers over the past, in spare time. Each slice returns to the playhead. */
export class PlotFiller {
  readonly #transport: Transport<World>;
  readonly #tasks: TaskQueue;
  #wanted: readonly number[] = [];
  #working: Promise<void> | undefined;

  constructor(transport: Transport<World>, tasks: TaskQueue) {
    this.#transport = transport;
    this.#tasks = tasks;
  }

  /** Replaces the ticks to sample, and resolves when there is nothing more to do for now. */
  want(ticks: readonly number[]): Promise<void> | undefined {
    this.#wanted = ticks;
    if (this.#missing().length > 0) this.#working ??= this.#work();
    return this.#working;
  }

  async #work(): Promise<void> {
    do await nextTask();
    while (!this.#tasks.current && this.#fillSome());
    this.#working = undefined;
  }

  #missing(): number[] {
    const { plots, timeline } = this.#transport.history;
    return this.#wanted.filter((tick) => tick <= timeline.played && plots.lacks(tick));
  }

  #fillSome(): boolean {
    const { plots, timeline, session, tick: playhead } = this.#transport.history;
    const missing = this.#missing();
    if (missing.length === 0) return false;
    const deadline = performance.now() + SLICE_MS;
    const succeeded = this.#transport.attempt(() => {
      try {
        for (const tick of missing) {
          timeline.seek(tick);
          plots.sample(tick, describeWorld(session.world));
          if (performance.now() > deadline) break;
        }
      } finally {
        timeline.seek(playhead);
      }
    });
    if (!succeeded) plots.pinned.clear(); // Or it would fail again on every frame.
    return succeeded;
  }
}
