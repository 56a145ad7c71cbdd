import type { DataBuffer } from './data-buffer.js';
import { grown } from './grown.js';
import { IN_CASCADES, IN_PICTURE, PICTURE, TARGET_BITS, TARGET_COUNT } from './routes.js';
import { SortedList } from './sorted-list.js';

/** Every set of targets but the empty one. Those with the picture lead, and of them the finer cascades, being nearer. */
const ROUTE_ORDER = [
  17, 19, 23, 31, 21, 25, 27, 29, 18, 22, 30, 26, 20, 28, 24, 16, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
  14, 15,
];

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
  /** For each route, its draws, and the float that its entries have been filled to. */
  #routeCounts = new Int32Array(0);
  #routeEnds = new Int32Array(0);
  /** For each batch, whether it is among `opaqueBatches`. */
  #isQueued = new Uint8Array(0);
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

  /** Each entry is written once, among those of its route. A batch's routes into the picture are its list for that. */
  finish(batchCount: number): void {
    if (batchCount > this.opaqueBatches.length) {
      this.opaqueBatches = new Int32Array(2 * batchCount);
      this.#isQueued = new Uint8Array(2 * batchCount);
      this.#routeCounts = new Int32Array((2 * batchCount) << TARGET_BITS);
      this.#routeEnds = new Int32Array((2 * batchCount) << TARGET_BITS);
      this.#starts = new Int32Array(2 * batchCount * TARGET_COUNT);
      this.#ends = new Int32Array(2 * batchCount * TARGET_COUNT);
    }
    this.#countRoutes();
    this.#makeRoom(batchCount);
    this.#fillRoutes();
    this.#copyToCascades(batchCount);
  }

  #countRoutes(): void {
    const { routes, drawCount } = this;
    const counts = this.#routeCounts;
    for (let draw = 0; draw < drawCount; draw++) counts[routes[draw]]++;
  }

  #makeRoom(batchCount: number): void {
    const starts = this.#starts;
    const ends = this.#ends.fill(0, 0, batchCount * TARGET_COUNT);
    let next = this.#data.length;
    this.usedTargets = 0;
    for (let batch = 0, first = 0; batch < batchCount; batch++, first += TARGET_COUNT) {
      starts[first + PICTURE] = next;
      for (let i = 0; i < ROUTE_ORDER.length; i++) {
        const targets = ROUTE_ORDER[i];
        const route = (batch << TARGET_BITS) | targets;
        const count = this.#routeCounts[route];
        this.#routeEnds[route] = next;
        next += count;
        if (targets & IN_PICTURE) ends[first + PICTURE] = next;
        if (!count) continue;
        this.usedTargets |= targets & IN_CASCADES;
        for (let cascade = 0; cascade < PICTURE; cascade++)
          if (targets & (1 << cascade)) ends[first + cascade] += count;
      }
      for (let list = first; list < first + PICTURE; list++) {
        starts[list] = next;
        next += ends[list];
        ends[list] = starts[list];
      }
    }
    this.#data.append((next - this.#data.length + 3) >> 2);
  }

  /** Nearest cluster first, so that the depth test spares most hidden pixels their shading. */
  #fillRoutes(): void {
    const { floats } = this.#data;
    const { values: firstDraws, count } = this.clusters;
    const { routes, entries } = this;
    const routeEnds = this.#routeEnds;
    const isQueued = this.#isQueued.fill(0);
    const order = this.clusters.sort(2);
    this.opaqueBatchCount = 0;
    for (let i = 0; i < count; i++) {
      const cluster = order[i];
      const end = cluster + 1 < count ? firstDraws[cluster + 1] : this.drawCount;
      for (let draw = firstDraws[cluster]; draw < end; draw++) {
        const route = routes[draw];
        if (!(route & (IN_PICTURE | IN_CASCADES))) continue;
        floats[routeEnds[route]++] = entries[draw];
        const batch = route >> TARGET_BITS;
        if (isQueued[batch] || !(route & IN_PICTURE)) continue;
        isQueued[batch] = 1;
        this.opaqueBatches[this.opaqueBatchCount++] = batch;
      }
    }
  }

  #copyToCascades(batchCount: number): void {
    const ends = this.#ends;
    for (let route = 0; route < batchCount << TARGET_BITS; route++) {
      const count = this.#routeCounts[route];
      if (!count) continue;
      this.#routeCounts[route] = 0;
      for (let cascade = 0; cascade < PICTURE; cascade++) {
        if (!(route & (1 << cascade))) continue;
        const list = (route >> TARGET_BITS) * TARGET_COUNT + cascade;
        this.#data.floats.copyWithin(ends[list], this.#routeEnds[route] - count, this.#routeEnds[route]);
        ends[list] += count;
      }
    }
  }
}
