import { loadKernel, type Tenant } from './kernel.js';
import {
  HAS_MOVED,
  TABLE_ADDRESS,
  TABLE_CAPACITY,
  TABLE_ENTRIES,
  TABLE_STRIDE,
  WORLD_TABLES,
} from './memory-layout.js';
import { Table, type TableRecord } from './table.js';

const RECORD_WORDS = WORLD_TABLES + TABLE_ENTRIES * TABLE_STRIDE;

/** A world's record and tables, wherever they now are. It holds only numbers, as the kernel keeps it for a while. */
export class Residence implements Tenant, TableRecord {
  readonly kernel = loadKernel();
  /** The record. */
  words: Int32Array = new Int32Array(RECORD_WORDS);
  doubles: Float64Array = new Float64Array(this.words.buffer);
  isWhole = false;
  #address = 0;
  #hasLeft = false;
  readonly tables: Table[] = [];

  /** Makes the table for one of the entries of memory-layout.ts. */
  table(entry: number): Table {
    const table = new Table(this, WORLD_TABLES + entry * TABLE_STRIDE);
    this.tables.push(table);
    return table;
  }

  /** Brings the world into the kernel's memory, and returns the address of its record. Voids all other addresses. */
  enter(): number {
    this.kernel.makeRoom();
    if (!this.isWhole) this.#moveIn();
    return this.#address;
  }

  /** Follows what a call into the kernel has moved. Call it after each, before any table is read. */
  catchUp(): void {
    const { kernel } = this;
    // An emptied view reads as undefined.
    if (kernel.words[HAS_MOVED] === 0) return;
    kernel.followGrowth();
    kernel.words[HAS_MOVED] = 0;
    this.refresh();
  }

  refresh(): void {
    const { buffer } = this.kernel.words;
    if (this.words.buffer !== buffer) this.#view(buffer, this.#address);
    const { words } = this;
    for (const table of this.tables) {
      const address = words[table.entry + TABLE_ADDRESS];
      const length = words[table.entry + TABLE_CAPACITY] >> 2;
      const isCurrent =
        table.address === address && table.words.length === length && table.words.buffer === buffer;
      if (table.address !== 0 && !isCurrent) table.view(buffer, address, length);
    }
  }

  leave(): void {
    for (const table of this.tables) if (table.address !== 0) table.moveOut();
    this.#view(this.words.slice().buffer, 0);
    this.#hasLeft = true;
  }

  #moveIn(): void {
    const { kernel } = this;
    const hasLeft = this.#hasLeft;
    if (this.#address === 0) {
      const address = kernel.admit(this.words, hasLeft);
      this.#view(kernel.words.buffer, address);
      kernel.tenants.push(this);
    }
    for (const table of this.tables) {
      if (table.address !== 0) continue;
      const address = kernel.admit(table.words, hasLeft);
      this.words[table.entry + TABLE_ADDRESS] = address;
      this.words[table.entry + TABLE_CAPACITY] = table.words.byteLength;
      table.view(kernel.words.buffer, address, table.words.length);
    }
    this.isWhole = true;
    this.#hasLeft = false;
  }

  #view(buffer: ArrayBufferLike, address: number): void {
    this.#address = address;
    this.words = new Int32Array(buffer, address, RECORD_WORDS);
    this.doubles = new Float64Array(buffer, address, WORLD_TABLES / 2);
  }
}
