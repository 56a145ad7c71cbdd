import { saveBytes } from './bytes.js';
import { isObject, Kind } from './kind.js';
import { read, Walker } from './walker.js';

/** What each object of a graph held. */
export interface SavedGraph {
  readonly roots: readonly unknown[];
  /** For each object, its `Visit`, its `Layout` and the index where its record ends, then its values. */
  readonly records: readonly unknown[];
  readonly byteLength: number;
}

export const RECORD_HEADER = 3;

// A slot is 8 bytes, and a fraction in one takes 16 more.
const BYTES_PER_SLOT = 16;
const BYTES_PER_COPY = 200;

/** Saves one graph again and again. */
export class GraphSaver {
  readonly #walker = new Walker();
  #lastLength = 0;

  save(roots: readonly unknown[]): SavedGraph {
    const walker = this.#walker;
    walker.begin('snapshot', roots);
    for (const root of roots) if (isObject(root)) walker.reach(root);

    const records: unknown[] = new Array(this.#lastLength);
    let end = 0;
    let copiedBytes = BYTES_PER_COPY;
    for (let next = 0; next < walker.count; next++) {
      const visit = walker.queue[next];
      const { kind } = visit;
      if (kind === Kind.Leaf) continue;

      const header = end;
      // Claims the slots first, so that the array grows without gaps.
      records[end++] = visit;
      records[end++] = records[end++] = 0;
      if (kind === Kind.Packed) {
        const saved = visit.protocol?.save?.(visit.value);
        copiedBytes += visit.protocol?.byteLength?.(saved) ?? 0;
        records[end++] = saved;
      } else {
        end = read(visit, records, end);
        for (let slot = header + RECORD_HEADER; slot < end; slot++) {
          const child = records[slot];
          if (isObject(child)) walker.reach(child);
        }
        if (kind === Kind.Bytes) {
          const saved = saveBytes(visit.value);
          copiedBytes += saved.bytes.length + BYTES_PER_COPY;
          records[end++] = saved;
        }
      }
      records[header + 1] = visit.layout;
      records[header + 2] = end;
    }
    records.length = this.#lastLength = end;
    return { roots, records, byteLength: end * BYTES_PER_SLOT + copiedBytes };
  }
}
