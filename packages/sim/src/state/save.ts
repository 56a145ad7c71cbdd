import { saveBytes } from './bytes.js';
import { isObject, Kind } from './kind.js';
import { read, type Visit, Walker } from './walker.js';

/** For each of some objects: its `Visit`, its `Layout`, the index where its record ends, then its values, and last
 * the copy of its bytes or packed state. */
export type Records = readonly unknown[];

export const RECORD_HEADER = 3;

/** What each object of a graph held. */
export interface SavedGraph {
  readonly roots: readonly unknown[];
  readonly pages: readonly Records[];
  readonly byteLength: number;
}

/** Engines get a larger array from the operating system, which costs as much as filling it. */
const PAGE_SLOTS = 8000;
const PAGE_SLACK = 64;
/** A slot is 8 bytes, and a fraction in one takes 16 more. */
export const BYTES_PER_SLOT = 14;
export const BYTES_PER_COPY = 250;

/** Saves one graph again and again. */
export class GraphSaver {
  readonly #walker = new Walker();
  #lastSlots = 0;
  #copiedBytes = 0;
  #next = 0;

  save(roots: readonly unknown[]): SavedGraph {
    const walker = this.#walker;
    walker.begin('snapshot', roots);
    for (const root of roots) if (isObject(root)) walker.reach(root);

    const pages: Records[] = [];
    let slots = 0;
    this.#next = 0;
    this.#copiedBytes = 2 * BYTES_PER_COPY;
    while (this.#next < walker.count) {
      const page = new Array(Math.max(0, Math.min(this.#lastSlots - slots, PAGE_SLOTS + PAGE_SLACK)));
      const length = this.#fill(page);
      if (page.length > length) page.length = length;
      slots += length;
      pages.push(page);
    }
    this.#lastSlots = slots;
    return { roots, pages, byteLength: slots * BYTES_PER_SLOT + this.#copiedBytes };
  }

  #fill(page: unknown[]): number {
    const walker = this.#walker;
    let end = 0;
    while (end < PAGE_SLOTS && this.#next < walker.count) {
      const visit = walker.queue[this.#next++];
      if (visit.kind !== Kind.Leaf) end = this.#record(visit, page, end);
    }
    return end;
  }

  #record(visit: Visit, page: unknown[], header: number): number {
    const { kind, protocol } = visit;
    const start = header + RECORD_HEADER;
    page[header] = visit;
    let end = read(visit, page, start);
    for (let slot = start; slot < end; slot++) {
      const child = page[slot];
      if (isObject(child)) this.#walker.reach(child);
    }
    if (kind === Kind.Packed) {
      const saved = protocol?.save?.(visit.value);
      this.#copiedBytes += protocol?.byteLength?.(saved) ?? 0;
      page[end++] = saved;
    } else if (kind === Kind.Bytes) {
      visit.bytes = saveBytes(visit.value, visit.bytes);
      this.#copiedBytes += visit.bytes.copied + BYTES_PER_COPY;
      page[end++] = visit.bytes;
    }
    page[header + 1] = visit.layout;
    page[header + 2] = end;
    return end;
  }
}

/** The objects whose contents a saved graph holds. */
export function objectsOf({ pages }: SavedGraph): object[] {
  const objects: object[] = [];
  for (const records of pages) {
    for (let header = 0; header < records.length; header = records[header + 2] as number) {
      objects.push((records[header] as Visit).value);
    }
  }
  return objects;
}
