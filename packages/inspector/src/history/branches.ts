import type { Recording } from '@drift/replay';

/** Play that was left behind, with all that it takes to play it in again. */
export interface Branch<Rules> {
  /** Counts up. */
  readonly id: number;
  readonly recording: Recording;
  readonly rules: Rules;
}

const MOST_BRANCHES = 20;

/** What taking over, opening a file or closing in the past would otherwise throw away. Newest first. */
export class Branches<Rules> {
  all: readonly Branch<Rules>[] = [];
  #lastId = 0;

  keep(recording: Recording, rules: Rules): void {
    this.all = [{ id: ++this.#lastId, recording, rules }, ...this.all];
    if (this.all.length <= MOST_BRANCHES) return;
    const [shortest] = this.all.slice(1).sort((a, b) => a.recording.ticks - b.recording.ticks);
    this.remove(shortest);
  }

  remove(branch: Branch<Rules>): void {
    this.all = this.all.filter((other) => other !== branch);
  }
}
