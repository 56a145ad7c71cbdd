import type { Recording } from '@drift/replay';

/** Play that was left behind, with all that it takes to play it in again. */
export interface Branch<Rules> {
  /** Counts up. */
  readonly id: number;
  readonly recording: Recording;
  readonly rules: Rules;
}

/** Branches are dropped only when there are more than this many, and they hold more than this much play. */
const MOST_BRANCHES = 20;
const MOST_TICKS = 10 * 60 * 60 * 60;

/** What taking over, opening a file or closing in the past would otherwise throw away. Newest first. */
export class Branches<Rules> {
  all: readonly Branch<Rules>[] = [];
  #lastId = 0;

  keep(recording: Recording, rules: Rules): void {
    this.all = [{ id: ++this.#lastId, recording, rules }, ...this.all];
    const ticksOf = ({ recording: { ticks, start = 0 } }: Branch<Rules>): number => ticks - start;
    let total = this.all.reduce((sum, branch) => sum + ticksOf(branch), 0);
    for (const shortest of this.all.slice(1).sort((a, b) => ticksOf(a) - ticksOf(b))) {
      if (this.all.length <= MOST_BRANCHES || total <= MOST_TICKS) return;
      total -= ticksOf(shortest);
      this.remove(shortest);
    }
  }

  remove(branch: Branch<Rules>): void {
    this.all = this.all.filter((other) => other !== branch);
  }
}
