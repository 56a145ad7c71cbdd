import type { Batch } from './batch-table.js';
import type { DataBuffer } from './data-buffer.js';
import type { DrawList } from './draw-list.js';
import { grown } from './grown.js';

// A run: the draws of one subset that share a batch.
const BATCH = 0;
const FIRST = 1;
const COUNT = 2;
const RUN_INTS = 3;

/** Some of a pass's draws, listed again for another target: those that a lamp shines on, or that are outlined. */
export class DrawSubsets {
  readonly #draws: DrawList;
  readonly #data: DataBuffer;
  #members = new Int32Array(64);
  #memberCount = 0;
  #runs = new Int32Array(64 * RUN_INTS);
  #runsLength = 0;
  /** Where each subset's runs end. */
  #ends = new Int32Array(64);
  #count = 0;
  /** For each batch, its members, and then where the next of them goes. All 0 between subsets. */
  #cursors = new Int32Array(0);

  constructor({ draws, data }: { draws: DrawList; data: DataBuffer }) {
    this.#draws = draws;
    this.#data = data;
  }

  begin(): void {
    this.#runsLength = this.#count = this.#memberCount = 0;
  }

  add(draw: number): void {
    if (this.#memberCount === this.#members.length)
      this.#members = grown(this.#members, 2 * this.#memberCount);
    this.#members[this.#memberCount++] = draw;
  }

  /** Makes a subset of what was added since the last, and returns its number. */
  close(): number {
    const draws = this.#draws;
    const members = this.#members;
    const memberCount = this.#memberCount;
    const firstRun = this.#runsLength;
    if (this.#cursors.length < draws.table.count) this.#cursors = new Int32Array(2 * draws.table.count);
    const cursors = this.#cursors;
    for (let i = 0; i < memberCount; i++) {
      const batch = draws.batchOf(members[i]).index;
      draws.bringOnStage(members[i]);
      if (cursors[batch]++) continue;
      if (this.#runsLength === this.#runs.length) this.#runs = grown(this.#runs, 2 * this.#runsLength);
      this.#runs[this.#runsLength + BATCH] = batch;
      this.#runsLength += RUN_INTS;
    }

    const runs = this.#runs;
    let next = this.#data.append((memberCount + 3) >> 2);
    for (let run = firstRun; run < this.#runsLength; run += RUN_INTS) {
      runs[run + COUNT] = cursors[runs[run + BATCH]];
      runs[run + FIRST] = cursors[runs[run + BATCH]] = next;
      next += runs[run + COUNT];
    }
    const { floats } = this.#data;
    for (let i = 0; i < memberCount; i++)
      floats[cursors[draws.batchOf(members[i]).index]++] = draws.lists.entries[members[i]];
    for (let run = firstRun; run < this.#runsLength; run += RUN_INTS) cursors[runs[run + BATCH]] = 0;

    this.#memberCount = 0;
    if (this.#count === this.#ends.length) this.#ends = grown(this.#ends, 2 * this.#count);
    this.#ends[this.#count] = this.#runsLength;
    return this.#count++;
  }

  paint(subset: number, painter: { draw(batch: Batch, first: number, count: number): void }): void {
    const runs = this.#runs;
    for (let run = subset ? this.#ends[subset - 1] : 0; run < this.#ends[subset]; run += RUN_INTS)
      painter.draw(this.#draws.table.batches[runs[run + BATCH]], runs[run + FIRST], runs[run + COUNT]);
  }
}
