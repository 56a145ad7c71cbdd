import type { SavedSession } from '../session.js';
import type { Snapshot } from '../snapshot.js';
import { bufferOf, type SavedBytes } from './bytes.js';
import { constantOf } from './constant.js';
import { isObject, Kind, plainKindOf } from './kind.js';
import { type NoteBlock, protocolOf, STATE } from './protocol.js';
import { BYTES_PER_COPY, BYTES_PER_SLOT, RECORD_HEADER, type SavedGraph } from './save.js';
import { newVisit, read, type Visit } from './walker.js';

/** Shorter text is taken to be a name, which the program holds anyway. */
const LONG_TEXT = 256;
const BYTES_PER_OBJECT = 48;

const constantBlocks = /* @__PURE__ */ new WeakMap<object, Map<unknown, number>>();

/**
 * Notes each block of memory that a snapshot keeps alive: its records, pages of bytes, shapes and
 * constants. Snapshots share blocks, so a budget should count each once. Its own records come last.
 *
 * @returns The size of its records, which is a measure of its world's plain objects.
 */
export function noteRetained(snapshot: Snapshot, note: NoteBlock): number {
  const { graph, round } = snapshot as SavedSession<unknown>;
  if (round.carried) noteGraph(round.carried, note);
  // What the builder made outlives the field that held it, since a save may yet refer to it.
  if (round.birth) {
    note(round.birth, round.birth.length * BYTES_PER_COPY);
    for (const { value, kind, parts } of round.birth) {
      if (kind === Kind.Bytes) noteBuffer(value, note);
      else if (kind === Kind.Leaf) noteValue(value, note);
      for (const [, part] of parts ?? []) noteValue(part, note);
    }
  }
  return noteGraph(graph, note);
}

function noteGraph(graph: SavedGraph, note: NoteBlock): number {
  let bytes = 2 * BYTES_PER_COPY;
  let packedBytes = 0;
  for (const records of graph.pages) {
    bytes += records.length * BYTES_PER_SLOT;
    for (let header = 0; header < records.length; header = records[header + 2] as number) {
      const { kind, value, protocol } = records[header] as Visit;
      let end = records[header + 2] as number;
      if (kind === Kind.Bytes) {
        bytes += BYTES_PER_COPY;
        const { pages } = records[--end] as SavedBytes;
        // A lone page is never shared.
        if (pages.length === 1) bytes += pages[0].length;
        else for (const page of pages) note(page, page.length);
        noteBuffer(value, note);
      } else if (kind === Kind.Packed) {
        const saved = records[--end];
        if (protocol?.retained) protocol.retained(value, saved, note);
        else packedBytes += protocol?.byteLength?.(saved) ?? 0;
      }
      for (let slot = header + RECORD_HEADER; slot < end; slot++) noteValue(records[slot], note);
    }
  }
  note(graph, bytes + packedBytes);
  return bytes + packedBytes;
}

function noteBuffer(value: object, note: NoteBlock): void {
  const buffer = bufferOf(value);
  note(buffer, buffer.byteLength);
}

function noteValue(value: unknown, note: NoteBlock): void {
  if (typeof value === 'string' && value.length > LONG_TEXT) note(value, 2 * value.length);
  if (!isObject(value)) return;
  const protocol = protocolOf(value);
  if (!protocol || protocol.save) return;
  if (protocol.retained) protocol.retained(value, undefined, note);
  else if (constantOf(value)) for (const [block, bytes] of blocksIn(value)) note(block, bytes);
}

function blocksIn(data: object): Map<unknown, number> {
  const known = constantBlocks.get(data);
  if (known) return known;
  const blocks = new Map<unknown, number>();
  const note: NoteBlock = (block, bytes) => blocks.set(block, bytes);
  const objects = new Set([data]);
  const held: unknown[] = [];
  let bytes = 0;
  for (const value of objects) {
    const kind = plainKindOf(value);
    if (kind === Kind.Bytes) noteBuffer(value, note);
    const count = kind < Kind.Packed ? read(newVisit(value, kind), held, 0) : 0;
    bytes += BYTES_PER_OBJECT + count * BYTES_PER_SLOT;
    for (let index = 0; index < count; index++) {
      const child = held[index];
      if (isObject(child) && !(STATE in child)) objects.add(child);
      else noteValue(child, note);
    }
  }
  // The map is a block that stands for the plain objects, as `data` may itself be a buffer.
  constantBlocks.set(data, blocks.set(blocks, bytes));
  return blocks;
}
