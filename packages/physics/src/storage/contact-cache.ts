import { CONTACT_STRIDE } from './contact-layout.js';
import { CONTACT_TABLE } from './memory-layout.js';
import { PagedTable } from './paged-table.js';
import type { Residence } from './residence.js';
import type { Table } from './table.js';

/** The contacts that last from step to step. The layout is in contact-layout.ts. */
export class ContactCache {
  /** Those of sleeping bodies, where neither a step nor a snapshot pays for them. */
  readonly ofSleepers = new PagedTable(CONTACT_STRIDE);
  readonly awake: Table;

  constructor(home: Residence) {
    this.awake = home.table(CONTACT_TABLE);
  }

  /** The contacts of awake bodies, packed. */
  get words(): Int32Array {
    return this.awake.words;
  }

  get floats(): Float32Array {
    return this.awake.floats;
  }

  get count(): number {
    return this.awake.count;
  }

  /** Returns the index of a new record, which holds anything until the caller fills it. */
  append(): number {
    this.setCount(this.count + 1);
    return this.count - 1;
  }

  /** Moves the last contact into the place of `contact`. */
  remove(contact: number): void {
    const last = --this.awake.count * CONTACT_STRIDE;
    this.words.copyWithin(contact * CONTACT_STRIDE, last, last + CONTACT_STRIDE);
  }

  setCount(count: number): void {
    this.awake.count = count;
    this.awake.reserve(count * CONTACT_STRIDE);
  }
}
