import { withRoom } from '../../storage/growth.js';
import type { IntList } from '../../storage/int-list.js';

// A slot's list is a block of the pool, of 4 << size class cells.
const START = 0;
const COUNT = 1;
const SIZE_CLASS = 2;
const LIST_STRIDE = 3;

/** For each body, the bodies whose fat boxes overlap its own: in one piece of memory, and ascending. */
export class Neighbours {
  pool = new Int32Array(64);
  private lists = new Int32Array(0);
  /** Cell 0 is never given out, so that 0 can mean no block. */
  private poolLength = 1;
  /** For each size class, a list of free blocks, linked through their first cells. */
  private readonly firstFree = new Int32Array(32);

  start(slot: number): number {
    return this.lists[slot * LIST_STRIDE + START];
  }

  end(slot: number): number {
    return this.lists[slot * LIST_STRIDE + START] + this.lists[slot * LIST_STRIDE + COUNT];
  }

  grow(slotCount: number): void {
    this.lists = withRoom(this.lists, slotCount * LIST_STRIDE);
  }

  /** Replaces a body's list, and mends those of the bodies that it gains and loses. */
  set(slot: number, others: IntList): void {
    others.sort();
    const { values, count } = others;
    let old = this.start(slot);
    const oldEnd = this.end(slot);
    for (let i = 0; i < count; i++) {
      while (old < oldEnd && this.pool[old] < values[i]) this.remove(this.pool[old++], slot);
      if (old < oldEnd && this.pool[old] === values[i]) old++;
      else this.insert(values[i], slot);
    }
    while (old < oldEnd) this.remove(this.pool[old++], slot);
    this.resize(slot, count);
    for (let i = 0, start = this.start(slot); i < count; i++) this.pool[start + i] = values[i];
  }

  private insert(slot: number, other: number): void {
    this.resize(slot, this.lists[slot * LIST_STRIDE + COUNT] + 1);
    const last = this.end(slot) - 1;
    const at = this.search(this.start(slot), last, other);
    this.pool.copyWithin(at + 1, at, last);
    this.pool[at] = other;
  }

  private remove(slot: number, other: number): void {
    const end = this.end(slot);
    const at = this.search(this.start(slot), end, other);
    this.pool.copyWithin(at, at + 1, end);
    this.lists[slot * LIST_STRIDE + COUNT]--;
  }

  /** The first place from `low` to `high` whose value is not less than `value`. */
  private search(low: number, high: number, value: number): number {
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.pool[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private resize(slot: number, count: number): void {
    const { lists, firstFree } = this;
    const at = slot * LIST_STRIDE;
    const old = lists[at + START];
    if (count > (old === 0 ? 0 : 4 << lists[at + SIZE_CLASS])) {
      const sizeClass = 32 - Math.clz32((count - 1) >> 2);
      const block = firstFree[sizeClass] || this.poolLength;
      if (block === this.poolLength) {
        this.poolLength += 4 << sizeClass;
        this.pool = withRoom(this.pool, this.poolLength);
      } else {
        firstFree[sizeClass] = this.pool[block];
      }
      if (old !== 0) {
        this.pool.copyWithin(block, old, old + lists[at + COUNT]);
        this.pool[old] = firstFree[lists[at + SIZE_CLASS]];
        firstFree[lists[at + SIZE_CLASS]] = old;
      }
      lists[at + START] = block;
      lists[at + SIZE_CLASS] = sizeClass;
    }
    lists[at + COUNT] = count;
  }
}
