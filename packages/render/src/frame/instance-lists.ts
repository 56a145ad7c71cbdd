import type { DataBuffer } from './data-buffer.js';
import { grown } from './grown.js';
import { IN_CASCADES, IN_PICTURE, PICTURE, TARGET_BITS, TARGET_COUNT } from './routes.js';
import { SortedList } from './sorted-list.js';

/**
 * Turns a pass's draws into one list of entries for each batch and target, at the end of the data texture. An
 * instanced draw steps through one list.
 */
export class InstanceLists {
  /** The first draw of each cluster, keyed by its depth. */
  readonly clusters = new SortedList();
  drawCount = 0;
  /** For each draw: its entry, its route, and the x, y, z and radius of its sphere. A blended one's route leaves the picture out. */
  entries = new Int32Array(0);
  routes = new Int32Array(0);
  spheres = new Float32Array(0);

  /** From here on, set by `finish`. The batches of the opaque draws in view, nearest first. */
  opaqueBatches = new Int32Array(0);
  opaqueBatchCount = 0;
  /** The cascades that anything is drawn into. */
  usedTargets = 0;

  readonly #data: DataBuffer;
  #routeCounts = new Int32Array(0);
  /** For each batch and target, the floats where its list starts and where it has been filled to. */
  #starts = new Int32Array(0);
  #ends = new Int32Array(0);

  constructor(data: DataBuffer) {
    this.#data = data;
  }

  clear(): void {
    this.drawCount = this.clusters.count = 0;
  }

  /** Returns the draw's index, for the caller to write its sphere. */
  add(entry: number, route: number): number {
    const draw = this.drawCount++;
    if (draw === this.entries.length) {
      this.entries = grown(this.entries, 2 * draw || 64);
      this.routes = grown(this.routes, 2 * draw || 64);
      this.spheres = grown(this.spheres, 4 * this.routes.length);
    }
    this.entries[draw] = entry;
    this.routes[draw] = route;
    return draw;
  }

  startOf(batch: number, target: number): number {
    return this.#starts[batch * TARGET_COUNT + target];
  }

  countOf(batch: number, target: number): number {
    return this.#ends[batch * TARGET_COUNT + target] - this.startOf(batch, target);
  }

  finish(batchCount: number): void {
    if (batchCount > this.opaqueBatches.length) {
      this.opaqueBatches = new Int32Array(2 * batchCount);
      this.#routeCounts = new Int32Array((2 * batchCount) << TARGET_BITS);
      this.#starts = new Int32Array(2 * batchCount * TARGET_COUNT);
      this.#ends = new Int32Array(2 * batchCount * TARGET_COUNT);
    }
    this.#makeRoom(batchCount);
    this.#fillLists();
  }

  #makeRoom(batchCount: number): void {
    const routes = this.routes;
    const routeCounts = this.#routeCounts;
    const counts = this.#ends.fill(0, 0, batchCount * TARGET_COUNT);
    for (let draw = 0, { drawCount } = this; draw < drawCount; draw++) routeCounts[routes[draw]]++;
    this.usedTargets = 0;
    for (let route = 0; route < batchCount << TARGET_BITS; route++) {
      if (!routeCounts[route]) continue;
      for (let target = 0; target < TARGET_COUNT; target++) {
        if (route & (1 << target))
          counts[(route >> TARGET_BITS) * TARGET_COUNT + target] += routeCounts[route];
      }
      this.usedTargets |= route & IN_CASCADES;
      routeCounts[route] = 0;
    }
    let total = 0;
    for (let list = 0; list < batchCount * TARGET_COUNT; list++) {
      const count = counts[list];
      this.#starts[list] = this.#ends[list] = this.#data.length + total;
      total += count;
    }
    this.#data.append((total + 3) >> 2);
  }

  /** Nearest cluster first, so that the depth test spares most hidden pixels their shading. */
  #fillLists(): void {
    const { floats } = this.#data;
    const { values: firstDraws, count } = this.clusters;
    const routes = this.routes;
    const entries = this.entries;
    const starts = this.#starts;
    const ends = this.#ends;
    const order = this.clusters.sort(2);
    this.opaqueBatchCount = 0;
    for (let i = 0; i < count; i++) {
      const cluster = order[i];
      const end = cluster + 1 < count ? firstDraws[cluster + 1] : this.drawCount;
      for (let draw = firstDraws[cluster]; draw < end; draw++) {
        const route = routes[draw];
        const entry = entries[draw];
        const first = (route >> TARGET_BITS) * TARGET_COUNT;
        if (route & IN_PICTURE) {
          const at = ends[first + PICTURE]++;
          floats[at] = entry;
          if (at === starts[first + PICTURE])
            this.opaqueBatches[this.opaqueBatchCount++] = route >> TARGET_BITS;
        }
        for (let rest = route & IN_CASCADES; rest; rest &= rest - 1) {
          floats[ends[first + 31 - Math.clz32(rest & -rest)]++] = entry;
        }
      }
    }
  }
}
