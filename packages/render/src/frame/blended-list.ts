import type { DataBuffer } from './data-buffer.js';
import { SortedList } from './sorted-list.js';
import { DEPTH } from './view-layout.js';

/** Draws a run of see-through things of one kind, such as sprites with one texture. */
export interface BlendedPainter<Kind extends object = object> {
  /** Their entries are `count` floats of the data texture, from `first`. */
  paint(kind: Kind, first: number, count: number): void;
}

/** All that is see-through in a pass, to be drawn furthest first. Neighbours of one kind still share a draw. */
export class BlendedList {
  /** Entries, keyed by minus their depth. */
  readonly #items = new SortedList();
  readonly #painters: (BlendedPainter | null)[] = [];
  readonly #kinds: (object | null)[] = [];
  readonly #view: Float64Array;
  #order: Int32Array = new Int32Array(0);
  #start = 0;

  constructor(culling: Float64Array) {
    this.#view = culling;
  }

  get count(): number {
    return this.#items.count;
  }

  clear(): void {
    // Spare kinds would keep the textures of a finished level alive.
    this.#kinds.fill(null, 0, this.count);
    this.#items.count = 0;
  }

  /** `isInFront` draws it after all that is not. */
  add<Kind extends object>(
    painter: BlendedPainter<Kind>,
    kind: Kind,
    entry: number,
    point: Float64Array,
    isInFront = false,
  ): void {
    const view = this.#view;
    const item = this.#items.add(entry);
    const depth =
      view[DEPTH] * point[0] + view[DEPTH + 1] * point[1] + view[DEPTH + 2] * point[2] + view[DEPTH + 3];
    // Those in front keep an order among themselves, by a key above any depth.
    this.#items.keys[item] = isInFront ? 1e30 / (1 + Math.max(depth, 0)) : -depth;
    this.#painters[item] = painter;
    this.#kinds[item] = kind;
  }

  /** Sorts, and appends the entries in that order. */
  finish(data: DataBuffer): void {
    const { values, count } = this.#items;
    if (!count) return;
    const order = this.#items.sort(4);
    this.#order = order;
    this.#start = data.append((count + 3) >> 2);
    for (let i = 0; i < count; i++) data.floats[this.#start + i] = values[order[i]];
  }

  paint(): void {
    const { count } = this;
    const order = this.#order;
    const kinds = this.#kinds;
    const painters = this.#painters;
    for (let start = 0, end = 1; end <= count; end++) {
      const item = order[start];
      if (end < count && kinds[order[end]] === kinds[item] && painters[order[end]] === painters[item])
        continue;
      painters[item]?.paint(kinds[item] as object, this.#start + start, end - start);
      start = end;
    }
  }
}
