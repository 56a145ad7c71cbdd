import type { Snapshot } from '@drift/sim';
import { BlockLedger, type Holding, holdingOf } from './block-ledger.js';

/** Bounds the work of choosing one to drop, however small the world's snapshots are. */
const MAX_SNAPSHOTS = 4096;

/** Snapshots this close to the playhead are the last to go. */
export const NEAR_TICKS = 512;

/**
 * A snapshot is restored in place, so it keeps its whole world alive after a restart. With its object
 * headers, spare capacity and caches, a world takes about this many times its fullest snapshot's records.
 */
const WORLD_FACTOR = 7;

/** A snapshot, and the world that it is of. */
export interface Saved {
  readonly snapshot: Snapshot;
  readonly world: object;
}

/** Snapshots in order of tick. Thinning never drops the first, so every later tick stays within reach. */
export class SnapshotStore {
  readonly #saved: (Saved & { readonly holding: Holding })[] = [];
  /** Their ticks again, as thinning reads all of them and should not chase pointers. */
  readonly #ticks: number[] = [];
  readonly #worlds = new Map<object, { snapshots: number; bytes: number }>();
  #worldBytes = 0;
  readonly #blocks = new BlockLedger();
  /** What the latest snapshot shares with the session, such as its level. No thinning could free that. */
  #live: Holding | undefined;
  #liveBytes = 0;

  /** What the snapshots hold, and the worlds that only they keep alive. */
  byteLength(liveWorld: object): number {
    return (
      this.#blocks.bytes - this.#liveBytes + this.#worldBytes - (this.#worlds.get(liveWorld)?.bytes ?? 0)
    );
  }

  /** The latest snapshot at or before `tick`. */
  nearest(tick: number): Snapshot {
    return this.#saved[this.#indexOf(tick)].snapshot;
  }

  /** The snapshot before the latest gap of over `width` ticks that ends in the `reach` ticks up to `tick`. */
  beforeGap(tick: number, reach: number, width: number): Snapshot | undefined {
    const ticks = this.#ticks;
    for (let i = this.#indexOf(tick); i > 0 && tick - ticks[i] < reach; i--) {
      if (ticks[i] - ticks[i - 1] > width) return this.#saved[i - 1].snapshot;
    }
    return undefined;
  }

  /** Its tick must be one that has no snapshot yet. */
  add(saved: Saved): void {
    const { tick } = saved.snapshot;
    const { holding, recordBytes } = holdingOf(saved.snapshot);
    const index = this.#indexOf(tick) + 1;
    this.#saved.splice(index, 0, { ...saved, holding });
    this.#ticks.splice(index, 0, tick);
    const world = this.#worlds.get(saved.world) ?? { snapshots: 0, bytes: 0 };
    const growth = Math.max(0, WORLD_FACTOR * recordBytes - world.bytes);
    this.#worlds.set(saved.world, world);
    world.snapshots++;
    world.bytes += growth;
    this.#worldBytes += growth;
    this.#blocks.hold(holding);

    // The snapshot's own records are noted last.
    const live = holding.slice(0, -1);
    const alone = new BlockLedger();
    alone.hold(live);
    this.#blocks.hold(live);
    if (this.#live) this.#blocks.release(this.#live);
    this.#live = live;
    this.#liveBytes = alone.bytes;
  }

  /** Drops those before `tick`, and returns the tick of the first that is left. */
  dropBefore(tick: number): number {
    this.#drop(0, this.#indexOf(tick - 1) + 1);
    return this.#ticks[0];
  }

  dropAfter(tick: number): void {
    this.#drop(this.#indexOf(tick) + 1, this.#ticks.length);
  }

  /**
   * Drops snapshots until they fit, each time the one whose loss leaves the smallest gap for its
   * distance from `focus`. Gaps grow with the logarithm of that distance, so no far seek is much
   * slower than another.
   */
  thin(budget: number, liveWorld: object, focus: number, lastTick: number): void {
    const ticks = this.#ticks;
    while (ticks.length > 1 && (this.byteLength(liveWorld) > budget || ticks.length > MAX_SNAPSHOTS)) {
      let cheapest = 1;
      let lowestCost = Number.POSITIVE_INFINITY;
      for (let i = 1; i < ticks.length; i++) {
        const gap = (i + 1 < ticks.length ? ticks[i + 1] : lastTick) - ticks[i - 1];
        const distance = Math.abs(ticks[i] - focus);
        const cost = (distance < NEAR_TICKS ? 16 * gap : gap) / (33 - Math.clz32(distance >> 5));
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
    for (const saved of this.#saved.splice(index, count)) {
      this.#blocks.release(saved.holding);
      const world = this.#worlds.get(saved.world);
      if (!world || --world.snapshots > 0) continue;
      this.#worldBytes -= world.bytes;
      this.#worlds.delete(saved.world);
    }
  }

  /** −1 if every snapshot is later. */
  #indexOf(tick: number): number {
    let low = -1;
    let high = this.#ticks.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#ticks[middle] <= tick) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
