import { CHUNK_CONTACTS, CONTACT_STRIDE } from '../../storage/contact-layout.js';

const CHUNK_WORDS = CHUNK_CONTACTS * CONTACT_STRIDE;

/** Lasting views of an array of contacts. Part of an array can be copied in bulk only through a view. */
export class Chunks {
  private words: Int32Array | undefined;
  private views: Int32Array[] = [];

  constructor(private readonly start: number) {}

  at(words: Int32Array, index: number): Int32Array {
    if (words !== this.words) {
      this.words = words;
      this.views = [];
    }
    while (this.views.length <= index) {
      const first = this.start + this.views.length * CHUNK_WORDS;
      this.views.push(words.subarray(first, first + CHUNK_WORDS));
    }
    return this.views[index];
  }
}
