import { DIGEST_WORDS, digestWords } from './digest.js';
import { withRoom } from './growth.js';
import { PAGE_ROWS, PAGE_SHIFT } from './memory-layout.js';
import type { StateHasher } from './protocol.js';
import type { Residence } from './residence.js';
import { Table } from './table.js';

const CHAPTER_SHIFT = 5;
const CHAPTER_PAGES = 32;
/** As a digest's first word. One that really begins so is merely worked out each time. */
const UNKNOWN = 0;

/** @inner */
interface Page<Item> {
  readonly words: Int32Array;
  readonly items: readonly (Item | undefined)[] | undefined;
}

type Chapter<Item> = readonly Page<Item>[];

/** A table at one moment. It shares every page that had not changed with earlier ones. @inner */
export interface SavedTable<Item = never> {
  readonly chapters: readonly Chapter<Item>[];
  readonly pageCount: number;
  readonly firstFree: readonly number[];
}

/** @inner */
interface RowOptions {
  readonly blankWord?: number;
  readonly hasItems?: boolean;
}

/** @inner */
export interface PageListener {
  pageRestored(firstRow: number): void;
}

/**
 * Rows of numbers in one flat array, saved a page at a time. Whoever writes a row calls `touch`, so
 * that saving, restoring and hashing cost only what has changed, however large the table is.
 */
export class PagedTable<Item = never> {
  readonly storage: Table;
  /** An object for each row, such as a handle. Saved by identity, and not hashed. */
  readonly items: (Item | undefined)[] = [];
  /** Bytes copied by `save` since a reader last set this to 0. */
  copiedBytes = 0;
  pageCount = 0;

  /** A byte for each page that the kernel has touched. */
  readonly #changes: Table;
  readonly #options: RowOptions;
  /** The saved copy of each page and chapter, or undefined where it has changed since. */
  readonly #pages: (Page<Item> | undefined)[] = [];
  readonly #chapters: (Chapter<Item> | undefined)[] = [];
  #pageDigests = new Int32Array(0);
  #chapterDigests = new Int32Array(0);
  #saved: SavedTable<Item> | undefined;
  /** Two lists of free rows. Each takes whole pages, which keeps two kinds of row apart. */
  readonly firstFree = [-1, -1];

  /** With a `home`, the kernel can reach it at that entry of the world's record. */
  constructor(
    readonly rowWords: number,
    options: RowOptions = {},
    home?: Residence,
    entry = 0,
  ) {
    this.#options = options;
    this.storage = home?.table(entry) ?? new Table();
    this.#changes = home?.table(entry + 1) ?? new Table();
  }

  /** The rows as float64. Like every view of a `Table`, it may be replaced. */
  get doubles(): Float64Array {
    return this.storage.doubles;
  }

  get words(): Int32Array {
    return this.storage.words;
  }

  get rowCount(): number {
    return this.pageCount << PAGE_SHIFT;
  }

  touch(row: number): void {
    this.#pages[row >> PAGE_SHIFT] = undefined;
    this.#chapters[row >> (PAGE_SHIFT + CHAPTER_SHIFT)] = undefined;
    this.#saved = undefined;
    this.#forgetDigest(row >> PAGE_SHIFT);
  }

  /** Adds blank pages until `row` exists. */
  extendTo(row: number): void {
    while (row >= this.rowCount) {
      const first = this.rowCount;
      this.#resize(this.pageCount + 1);
      this.words.fill(this.#options.blankWord ?? 0, first * this.rowWords, this.rowCount * this.rowWords);
      this.touch(first);
    }
  }

  /** Returns a blank row, already touched. */
  takeRow(list: 0 | 1 = 0): number {
    if (this.firstFree[list] < 0) {
      const first = this.rowCount;
      this.extendTo(first);
      for (let row = this.rowCount - 1; row >= first; row--) this.release(row, list);
    }
    const row = this.firstFree[list];
    this.firstFree[list] = this.words[row * this.rowWords];
    this.words[row * this.rowWords] = 0;
    this.touch(row);
    return row;
  }

  release(row: number, list: 0 | 1 = 0): void {
    this.clear(row);
    this.words[row * this.rowWords] = this.firstFree[list];
    this.firstFree[list] = row;
  }

  clear(row: number): void {
    const { words, rowWords } = this;
    for (let i = row * rowWords, end = i + rowWords; i < end; i++) words[i] = 0;
    if (this.#options.hasItems) this.items[row] = undefined;
    this.touch(row);
  }

  save(): SavedTable<Item> {
    this.#collectChanges();
    if (this.#saved) return this.#saved;
    const chapters: Chapter<Item>[] = [];
    for (let first = 0; first < this.pageCount; first += CHAPTER_PAGES) {
      this.#chapters[chapters.length] ??= this.#copyChapter(first);
      chapters.push(this.#chapters[chapters.length] as Chapter<Item>);
    }
    this.#saved = { chapters, pageCount: this.pageCount, firstFree: this.firstFree.slice() };
    return this.#saved;
  }

  /** Tells `listener` the first row of each page that was rewritten or dropped. */
  restore(saved: SavedTable<Item>, listener?: PageListener): void {
    this.#collectChanges();
    if (saved === this.#saved) return;
    for (let index = saved.pageCount; index < this.pageCount; index++) {
      const first = index << PAGE_SHIFT;
      for (let row = first; row < first + PAGE_ROWS; row++) this.clear(row);
      listener?.pageRestored(first);
    }
    this.#resize(saved.pageCount);
    for (let i = 0; i < saved.chapters.length; i++) {
      const chapter = saved.chapters[i];
      if (this.#chapters[i] === chapter) continue;
      this.#chapters[i] = chapter;
      for (let j = 0; j < chapter.length; j++) {
        const page = chapter[j];
        const index = i * CHAPTER_PAGES + j;
        if (this.#pages[index] === page) continue;
        this.#pages[index] = page;
        this.#forgetDigest(index);
        const first = index << PAGE_SHIFT;
        this.words.set(page.words, first * this.rowWords);
        if (page.items) for (let k = 0; k < PAGE_ROWS; k++) this.items[first + k] = page.items[k];
        listener?.pageRestored(first);
      }
    }
    this.firstFree[0] = saved.firstFree[0];
    this.firstFree[1] = saved.firstFree[1];
    this.#saved = saved;
  }

  hash(hasher: StateHasher): void {
    this.#collectChanges();
    const pageDigests = this.#pageDigests;
    const chapterDigests = this.#chapterDigests;
    const pageWords = PAGE_ROWS * this.rowWords;
    let at = 0;
    for (let first = 0; first < this.pageCount; first += CHAPTER_PAGES, at += DIGEST_WORDS) {
      if (chapterDigests[at] !== UNKNOWN) continue;
      const end = Math.min(first + CHAPTER_PAGES, this.pageCount);
      for (let page = first; page < end; page++) {
        if (pageDigests[page * DIGEST_WORDS] !== UNKNOWN) continue;
        digestWords(this.words, page * pageWords, (page + 1) * pageWords, pageDigests, page * DIGEST_WORDS);
      }
      digestWords(pageDigests, first * DIGEST_WORDS, end * DIGEST_WORDS, chapterDigests, at);
    }
    if (at === 0) return;
    hasher.array(chapterDigests, 0, at);
    hasher.number(this.firstFree[0]);
    hasher.number(this.firstFree[1]);
  }

  #collectChanges(): void {
    const { words } = this.#changes;
    for (let at = 0; 4 * at < this.pageCount; at++) {
      for (let page = 4 * at; words[at] !== 0; page++, words[at] >>>= 8) {
        if (words[at] & 1) this.touch(page << PAGE_SHIFT);
      }
    }
  }

  #forgetDigest(page: number): void {
    this.#pageDigests[page * DIGEST_WORDS] = UNKNOWN;
    this.#chapterDigests[(page >> CHAPTER_SHIFT) * DIGEST_WORDS] = UNKNOWN;
  }

  #copyChapter(firstPage: number): Chapter<Item> {
    const end = Math.min(firstPage + CHAPTER_PAGES, this.pageCount);
    for (let index = firstPage; index < end; index++) {
      if (this.#pages[index]) continue;
      const first = index << PAGE_SHIFT;
      const words = this.words.slice(first * this.rowWords, (first + PAGE_ROWS) * this.rowWords);
      const items = this.#options.hasItems ? this.items.slice(first, first + PAGE_ROWS) : undefined;
      this.#pages[index] = { words, items };
      this.copiedBytes += words.byteLength;
    }
    return this.#pages.slice(firstPage, end) as Page<Item>[];
  }

  #resize(pageCount: number): void {
    this.pageCount = pageCount;
    this.storage.count = this.rowCount;
    if (this.rowCount * this.rowWords <= this.words.length) return;
    this.storage.reserve(this.rowCount * this.rowWords);
    this.#changes.reserve(pageCount);
    this.#pageDigests = withRoom(this.#pageDigests, 2 * pageCount * DIGEST_WORDS);
    this.#chapterDigests = withRoom(
      this.#chapterDigests,
      Math.ceil((2 * pageCount) / CHAPTER_PAGES) * DIGEST_WORDS,
    );
    // Filled ahead, so that these arrays stay dense and a later write allocates nothing.
    while (this.#pages.length < 2 * pageCount) this.#pages.push(undefined);
    while (this.#chapters.length * CHAPTER_PAGES < 2 * pageCount) this.#chapters.push(undefined);
    if (this.#options.hasItems) while (this.items.length < 2 * this.rowCount) this.items.push(undefined);
  }
}
