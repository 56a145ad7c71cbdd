import type { Snapshot } from '@drift/sim';

/** Bounds the work of choosing one to drop, however small the world's snapshots are. */
const MAX_SNAPSHOTS = 4096;

/** Snapshots in order of tick. The first is never dropped, so every later tick stays within reach. */
export class SnapshotStore {
  byteLength: number;
  readonly #snapshots: Snapshot[];
  /** Their ticks again, as thinning reads all of them and should not chase pointers. */
  readonly #ticks: number[];

  constructor(first: Snapshot) {
    this.#snapshots = [first];
    this.#ticks = [first.tick];
    this.byteLength = first.byteLength;
  }

  /** The latest snapshot at or before `tick`. */
  nearest(tick: number): Snapshot {
    return this.#snapshots[this.#indexOf(tick)];
  }

  /** Its tick must be one that has no snapshot yet. */
  add(snapshot: Snapshot): void {
    const index = this.#indexOf(snapshot.tick) + 1;
    this.#snapshots.splice(index, 0, snapshot);
    this.#ticks.splice(index, 0, snapshot.tick);
    this.byteLength += snapshot.byteLength;
  }

  dropAfter(tick: number): void {
    this.#drop(this.#indexOf(tick) + 1, this.#ticks.length);
  }

  /**
   * Drops snapshots until they fit, each time the one whose loss leaves the smallest gap for its
   * distance from `focus`. Gaps grow with the logarithm of that distance: stepping back stays
   * instant, and no far seek is much slower than another.
   */
  thin(budget: number, focus: number, lastTick: number): void {
    const ticks = this.#ticks;
    while (ticks.length > 1 && (this.byteLength > budget || ticks.length > MAX_SNAPSHOTS)) {
      let cheapest = 1;
      let lowestCost = Number.POSITIVE_INFINITY;
      for (let i = 1; i < ticks.length; i++) {
        const gap = (i + 1 < ticks.length ? ticks[i + 1] : lastTick) - ticks[i - 1];
        const cost = gap / (33 - Math.clz32(Math.abs(ticks[i] - focus) >> 5));
        if (cost < lowestCost) {
          lowestCost = cost;
          cheapest = i;
        }
      }
      this.#drop(cheapest, 1);
    }
  }

  #drop(index: number, count: number): void {
    this.#ticks.splice(index, count);
    for (const { byteLength } of this.#snapshots.splice(index, count)) this.byteLength -= byteLength;
  }

  #indexOf(tick: number): number {
    let low = 0;
    let high = this.#ticks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#ticks[middle] <= tick) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
