import { withRoom } from '../state/growth.js';
import { PagedTable } from '../state/paged-table.js';
import { CHUNK_CONTACTS, CONTACT_STRIDE } from './contact-layout.js';

/** The contacts that last from step to step. The layout is in contact-layout.ts. */
export class ContactCache {
  /** The contacts of awake bodies, packed, as integers and as floats. */
  words = new Int32Array(CHUNK_CONTACTS * CONTACT_STRIDE);
  floats = new Float32Array(this.words.buffer);
  count = 0;
  /** Those of sleeping bodies, where neither a step nor a snapshot pays for them. */
  readonly sleeping = new PagedTable(Int32Array, CONTACT_STRIDE);

  /** Returns the index of a new record, which holds anything until the caller fills it. */
  append(): number {
    this.resize(this.count + 1);
    return this.count - 1;
  }

  /** Moves the last contact into the place of `contact`. */
  remove(contact: number): void {
    const { words } = this;
    const last = --this.count * CONTACT_STRIDE;
    for (let i = 0; i < CONTACT_STRIDE; i++) words[contact * CONTACT_STRIDE + i] = words[last + i];
  }

  resize(count: number): void {
    this.count = count;
    if (count * CONTACT_STRIDE <= this.words.length) return;
    this.words = withRoom(this.words, Math.ceil(count / CHUNK_CONTACTS) * CHUNK_CONTACTS * CONTACT_STRIDE);
    this.floats = new Float32Array(this.words.buffer);
  }
}
