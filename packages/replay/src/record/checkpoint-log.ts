import { HASH_DIGITS } from '../format/limits.js';
import type { Checkpoint } from '../format/recording.js';
import { fileBytes } from '../format/size.js';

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

const bytesOf = (row: Checkpoint): number => fileBytes(JSON.stringify(row)) + 2;

/** Working through a few at once is much cheaper than waking this code every second. */
const BATCH = 16;

/** Checkpoints as the file has them: each lists only the fields that changed. */
export class CheckpointLog {
  /** What the checkpoints take in a file, apart from the last few. */
  bytes = 0;
  readonly #rows: Checkpoint[] = [];
  readonly #waiting: [tick: number, hashes: FieldHashes][] = [];
  readonly #known = new Map<string, string>();

  get lastTick(): number {
    return (this.#waiting.at(-1) ?? this.#rows.at(-1))?.[0] ?? -1;
  }

  add(tick: number, hashes: FieldHashes): void {
    if (this.#waiting.push([tick, hashes]) === BATCH) this.#settle();
  }

  /** Takes a row of an earlier recording, before any call of `add`. */
  append(row: Checkpoint): void {
    this.#rows.push(row);
    this.bytes += bytesOf(row);
    applyCheckpoint(this.#known, row[1]);
  }

  /** Drops the checkpoints after `tick`. */
  truncate(tick: number): void {
    this.#settle();
    const rows = this.#rows;
    const dropped = rows.splice(rows.findLastIndex((row) => row[0] <= tick) + 1);
    for (const row of dropped) this.bytes -= bytesOf(row);
    for (const field of new Set(dropped.flatMap((row) => Object.keys(row[1])))) {
      const hash = rows.findLast((row) => Object.hasOwn(row[1], field))?.[1][field];
      if (hash) this.#known.set(field, hash);
      else this.#known.delete(field);
    }
  }

  /** The rows up to `tick`, ending with one for `hashes` at that tick if they are given. */
  rowsUpTo(tick: number, hashes?: FieldHashes): Checkpoint[] {
    this.#settle();
    const rows = this.#rows.filter((row) => row[0] <= tick);
    if (!hashes || rows.at(-1)?.[0] === tick) return rows;
    const known = new Map<string, string>();
    for (const row of rows) applyCheckpoint(known, row[1]);
    return [...rows, [tick, Object.fromEntries(changedHashes(known, hashes))]];
  }

  #settle(): void {
    for (const [tick, hashes] of this.#waiting.splice(0)) {
      this.append([tick, Object.fromEntries(changedHashes(this.#known, hashes))]);
    }
  }
}
