import { HASH_DIGITS } from '../format/limits.js';
import type { Checkpoint } from '../format/recording.js';
import { fileBytes } from '../format/size.js';
import { Trail } from './trail.js';

export type FieldHashes = Readonly<Record<string, string>>;

/** What a checkpoint must list to get from the hashes `known` to `hashes`. */
export function changedHashes(
  known: ReadonlyMap<string, string>,
  hashes: FieldHashes,
): [field: string, hash: string | null][] {
  const changes: [string, string | null][] = [];
  for (const field of Object.keys(hashes)) {
    const hash = hashes[field].slice(0, HASH_DIGITS);
    if (known.get(field) !== hash) changes.push([field, hash]);
  }
  for (const field of known.keys()) if (!Object.hasOwn(hashes, field)) changes.push([field, null]);
  return changes;
}

export function applyCheckpoint(known: Map<string, string>, fields: Checkpoint[1]): void {
  for (const [field, hash] of Object.entries(fields)) {
    if (hash === null) known.delete(field);
    else known.set(field, hash);
  }
}

interface Row {
  readonly tick: number;
  /** JSON, which takes a fraction of the memory of its object. */
  readonly fields: string;
}

/** A row's tick, brackets and line break. */
const ROW_BYTES = 14;
const bytesOf = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + fileBytes(row.fields) + ROW_BYTES, 0);

/** Checkpoints as the file has them: each lists only the fields that changed. */
export class CheckpointLog {
  /** What the checkpoints take in a file. */
  bytes = 0;
  #rows = new Trail<Row>();
  /** Every field's hash at the last row. Replaced, never changed, as clones share it. */
  #known: ReadonlyMap<string, string> = new Map();

  get lastTick(): number {
    return this.#rows.last?.tick ?? -1;
  }

  clone(): CheckpointLog {
    const clone = new CheckpointLog();
    clone.bytes = this.bytes;
    clone.#rows = this.#rows.clone();
    clone.#known = this.#known;
    return clone;
  }

  add(tick: number, hashes: FieldHashes): void {
    this.append([tick, Object.fromEntries(changedHashes(this.#known, hashes))]);
  }

  /** Takes a row as a recording has it. */
  append([tick, fields]: Checkpoint): void {
    const row = { tick, fields: JSON.stringify(fields) };
    const known = new Map(this.#known);
    applyCheckpoint(known, fields);
    this.#rows.push(row);
    this.#known = known;
    this.bytes += bytesOf([row]);
  }

  /** Drops the checkpoints after `tick`. */
  truncate(tick: number): void {
    const rows = this.#rows;
    let length = rows.length;
    while (length > 0 && (rows.at(length - 1) as Row).tick > tick) length--;
    if (length === rows.length) return;
    const dropped = rows.slice(length);
    rows.length = length;
    this.bytes -= bytesOf(dropped);

    const known = new Map(this.#known);
    const stale = new Set(dropped.flatMap((row) => Object.keys(JSON.parse(row.fields))));
    for (const field of stale) known.delete(field);
    for (let index = length - 1; index >= 0 && stale.size > 0; index--) {
      for (const [field, hash] of Object.entries<string | null>(JSON.parse((rows.at(index) as Row).fields))) {
        if (stale.delete(field) && hash) known.set(field, hash);
      }
    }
    this.#known = known;
  }

  forgetBefore(start: number): void {
    const kept = this.rows(start, this.lastTick);
    this.#rows = new Trail();
    this.#known = new Map();
    this.bytes = 0;
    for (const row of kept) this.append(row);
  }

  /** The rows from `start` to `end`, of which the first lists every field, and one for `hashes` at `end`. */
  rows(start: number, end: number, hashes?: FieldHashes): Checkpoint[] {
    const rows: Checkpoint[] = [];
    const known = new Map<string, string>();
    for (const { tick, fields: text } of this.#rows.slice()) {
      if (tick > end) break;
      const fields: Checkpoint[1] = JSON.parse(text);
      applyCheckpoint(known, fields);
      if (tick >= start) rows.push([tick, rows.length === 0 ? Object.fromEntries(known) : fields]);
    }
    if (!hashes || rows.at(-1)?.[0] === end) return rows;
    rows.push([end, Object.fromEntries(changedHashes(rows.length === 0 ? new Map() : known, hashes))]);
    return rows;
  }
}
