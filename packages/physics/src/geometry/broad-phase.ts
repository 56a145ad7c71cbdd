import type { Shape } from '../shapes/shape.js';
import { withRoom } from '../storage/growth.js';
import { Call } from '../storage/kernel.generated.js';
import {
  CHANGED_TABLE,
  FOUND_TABLE,
  MOVING_TREE_TABLE,
  NEIGHBOUR_TABLE,
  PAGE_ROWS,
  PAIR_TABLE,
  PROXY_TABLE,
  STALE_TABLE,
  STATIC_TREE_TABLE,
} from '../storage/memory-layout.js';
import type { Residence } from '../storage/residence.js';
import type { Table } from '../storage/table.js';
import { Query } from './query.js';
import { PROXY_SHAPE, PROXY_STRIDE } from './query-layout.js';

/** The way into the kernel's geometry, which it keeps in step with a world's bodies. None of it is in a snapshot. */
export class BroadPhase {
  readonly query: Query;
  /** Where the kernel lists what a call finds. */
  readonly results: Table;
  readonly #home: Residence;
  readonly #proxies: Table;
  readonly #stale: Table;
  readonly #shapes: readonly (Shape | undefined)[];
  #isStale = new Uint8Array(0);
  /** The kernel's epoch when the proxies were given the addresses of their shapes. */
  #epoch = 0;

  /** `shapes` has that of each slot. */
  constructor(home: Residence, shapes: readonly (Shape | undefined)[]) {
    this.#home = home;
    this.#shapes = shapes;
    this.query = new Query(home.kernel);
    this.results = home.table(FOUND_TABLE);
    this.#proxies = home.table(PROXY_TABLE);
    this.#stale = home.table(STALE_TABLE);
    for (const entry of [STATIC_TREE_TABLE, MOVING_TREE_TABLE, PAIR_TABLE, CHANGED_TABLE, NEIGHBOUR_TABLE])
      home.table(entry);
  }

  /** The slots that the last `near` found, ascending. */
  get found(): Int32Array {
    return this.results.words;
  }

  /** Counts the bodies whose bounds meet those of `slot`. Two static bodies are never near. */
  near(slot: number): number {
    const count = this.#home.kernel.calls[Call.findNear](this.enter(), slot);
    this.#home.catchUp();
    return count;
  }

  /** Notes that a slot's body has come, gone or been moved. */
  invalidate(slot: number): void {
    this.#isStale = withRoom(this.#isStale, slot + 1);
    this.#proxies.reserve((slot + 1) * PROXY_STRIDE);
    if (this.#isStale[slot]) return;
    this.#isStale[slot] = 1;
    this.#stale.push(slot);
  }

  pageRestored(firstSlot: number): void {
    for (let slot = firstSlot + PAGE_ROWS - 1; slot >= firstSlot; slot--) this.invalidate(slot);
  }

  /** As `Residence.enter`, and catches up with everything that was invalidated. */
  enter(): number {
    const world = this.#home.enter();
    if (this.#stale.count > 0 || this.#epoch !== this.#home.kernel.epoch) this.#catchUp(world);
    return world;
  }

  #catchUp(world: number): void {
    const home = this.#home;
    const stale = this.#stale;
    if (this.#epoch !== home.kernel.epoch)
      for (let slot = 0; slot < this.#shapes.length; slot++) this.#linkShape(slot);
    this.#epoch = home.kernel.epoch;
    for (let i = 0; i < stale.count; i++) {
      this.#isStale[stale.words[i]] = 0;
      this.#linkShape(stale.words[i]);
    }
    home.kernel.calls[Call.placeStale](world);
    home.catchUp();
  }

  #linkShape(slot: number): void {
    const address = this.#shapes[slot]?.packed.enter(this.#home.kernel);
    if (address) this.#proxies.words[slot * PROXY_STRIDE + PROXY_SHAPE] = address;
  }
}
