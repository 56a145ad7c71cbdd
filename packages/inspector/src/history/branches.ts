import type { Recording } from '@drift/replay';
import type { World } from '@drift/sim';
import type { RoundRules } from './round-rules.js';

/** Play that was left behind, with all that it takes to play it in again. */
export interface Branch<W extends World = World> {
  /** Counts up. */
  readonly id: number;
  readonly recording: Recording;
  readonly rules: RoundRules<W>;
}

const MOST_BRANCHES = 20;

/** What taking over, opening a file or closing in the past would otherwise throw away. Newest first. */
export class Branches<W extends World> {
  all: readonly Branch<W>[] = [];
  #lastId = 0;

  keep(recording: Recording, rules: RoundRules<W>): void {
    this.all = [{ id: ++this.#lastId, recording, rules: rules.copy() }, ...this.all];
    if (this.all.length <= MOST_BRANCHES) return;
    const [shortest] = this.all.slice(1).sort((a, b) => a.recording.ticks - b.recording.ticks);
    this.remove(shortest);
  }

  remove(branch: Branch<W>): void {
    this.all = this.all.filter((other) => other !== branch);
  }
}
