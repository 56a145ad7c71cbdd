import type { PagedTable } from '../../storage/paged-table.js';
import { asNumbers, asRecord, MAX_SAVED } from '../../storage/untrusted.js';

/** Cells of a row that a save keeps under a lasting name. With a `fallback`, older saves may lack them. @inner */
export interface Term {
  readonly at: number;
  /** Default: 1. */
  readonly length?: number;
  readonly least?: number;
  readonly most?: number;
  readonly fallback?: number;
}

/** Takes float64 rows apart into named columns and, for the cache, one more of all their other cells. */
export class Columns {
  readonly #stride: number;
  readonly #terms: Readonly<Record<string, Term>>;
  readonly #others: Int32Array;

  /** `derived` cells are in neither. */
  constructor(stride: number, terms: Readonly<Record<string, Term>>, derived: readonly number[] = []) {
    this.#stride = stride;
    this.#terms = terms;
    const named = [...derived, ...Object.values(terms).flatMap((term) => [...cellsOf(term)])];
    this.#others = cellsOf({ at: 0, length: stride }).filter((cell) => !named.includes(cell));
  }

  write(table: Float64Array, rows: Int32Array): Record<string, Float64Array> {
    const columns: Record<string, Float64Array> = {};
    for (const name in this.#terms) columns[name] = this.#gather(table, rows, cellsOf(this.#terms[name]));
    return columns;
  }

  writeOthers(table: Float64Array, rows: Int32Array): Float64Array {
    return this.#gather(table, rows, this.#others);
  }

  /** Returns `count` whole rows. With no `others`, those cells are 0. */
  read(name: string, columns: unknown, count: number, others: unknown): Float64Array {
    const rows = new Float64Array(count * this.#stride);
    const record = asRecord(name, columns);
    for (const key in this.#terms) {
      const { length = 1, least = -MAX_SAVED, most = MAX_SAVED, fallback } = this.#terms[key];
      const values =
        record[key] === undefined && fallback !== undefined
          ? new Float64Array(count * length).fill(fallback)
          : asNumbers(`${name}.${key}`, record[key], count * length, least, most);
      this.#scatter(values, cellsOf(this.#terms[key]), rows);
    }
    if (others !== undefined) {
      this.#scatter(
        asNumbers(`the cache of ${name}`, others, count * this.#others.length),
        this.#others,
        rows,
      );
    }
    return rows;
  }

  #gather(table: Float64Array, rows: Int32Array, cells: Int32Array): Float64Array {
    const values = new Float64Array(rows.length * cells.length);
    for (let i = 0, at = 0; i < rows.length; i++) {
      const row = rows[i] * this.#stride;
      for (let j = 0; j < cells.length; j++) values[at++] = table[row + cells[j]];
    }
    return values;
  }

  #scatter(values: Float64Array, cells: Int32Array, rows: Float64Array): void {
    for (let row = 0, at = 0; at < values.length; row += this.#stride) {
      for (let j = 0; j < cells.length; j++) rows[row + cells[j]] = values[at++];
    }
  }
}

function cellsOf({ at, length = 1 }: Term): Int32Array {
  return new Int32Array(length).map((_, i) => at + i);
}

/** The rows of a table that hold something, ascending. */
export function usedRows({ items, rowCount }: PagedTable<unknown>): Int32Array {
  const rows = new Int32Array(rowCount);
  let count = 0;
  for (let row = 0; row < rowCount; row++) if (items[row] !== undefined) rows[count++] = row;
  return rows.subarray(0, count);
}
