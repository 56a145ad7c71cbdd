import { fromByteArray, toByteArray } from 'base64-js';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { forget, recall, remember } from '../page/storage.js';
import type { SaveInfo } from '../state.js';
import { isAutosave } from './slot-names.js';

/** What is known of a save without reading it. */
export interface Entry extends SaveInfo {
  /** Tells one game from the next, among the autosaves. */
  readonly run: string;
  /** The key of its bytes. */
  readonly file: string;
  /** The game had already loaded for the round after its own, and will not ask again. */
  readonly anyRound?: boolean;
}

interface Schema extends DBSchema {
  entries: { key: number; value: Entry };
  files: { key: string; value: Uint8Array };
}

const AUTOSAVED_RUNS = 3;
/** The newest save of a slot, and the one to fall back on. */
const KEPT_A_SLOT = 2;

/** The entries worth keeping, by slot, newest first. Each run's autosaves have a slot of their own. */
function bySlot(oldestFirst: readonly Entry[]): Map<string, Entry[]> {
  const slots = new Map<string, Entry[]>();
  const runsOf = new Map<string, string[]>();
  for (const entry of [...oldestFirst].reverse()) {
    let { slot } = entry;
    if (isAutosave(slot)) {
      const runs = runsOf.get(slot) ?? [];
      runsOf.set(slot, runs);
      if (!runs.includes(entry.run)) runs.push(entry.run);
      const age = runs.indexOf(entry.run);
      if (age >= AUTOSAVED_RUNS) continue;
      if (age > 0) slot = `${slot}-${age + 1}`;
    }
    slots.set(slot, [...(slots.get(slot) ?? []), entry].slice(0, KEPT_A_SLOT));
  }
  return slots;
}

/**
 * One game's saves, in IndexedDB. A write only adds, in one transaction, and older saves are removed
 * after it has committed. So one that fails or is cut short costs nothing that was there.
 */
export class SaveStore {
  #database: IDBPDatabase<Schema> | undefined;

  readonly #unfinished = new Map<Entry, Uint8Array>();

  constructor(private readonly game: string) {}

  /** A closing page's transactions are dropped, so what they hold goes to `localStorage`, which writes at once. */
  setAsideUnfinished(): void {
    if (this.#unfinished.size === 0) return;
    const saves = [...this.#unfinished].map(([entry, bytes]) => [entry, fromByteArray(bytes)]);
    remember('localStorage', `${this.game}:unfinished`, JSON.stringify(saves));
  }

  /** Finishes the writes that the last visit set aside. */
  async recover(): Promise<void> {
    const key = `${this.game}:unfinished`;
    const database = await this.#open();
    try {
      for (const [entry, text] of JSON.parse(recall('localStorage', key) ?? '[]') as [Entry, string][]) {
        const isStale = (await database.getAll('entries')).some(
          ({ slot, savedAt }) => slot === entry.slot && savedAt >= entry.savedAt,
        );
        if (!isStale) await this.write(entry, toByteArray(text));
      }
      forget('localStorage', key);
    } catch (error) {
      console.warn("play: the last visit's last save could not be stored.", error);
    }
  }

  async slots(): Promise<Map<string, Entry[]>> {
    return bySlot(await (await this.#open()).getAll('entries'));
  }

  async read({ file }: Entry): Promise<Uint8Array> {
    const bytes = await (await this.#open()).get('files', file);
    if (!bytes) throw new Error('This save is no longer there.');
    return bytes;
  }

  async write(entry: Entry, bytes: Uint8Array): Promise<void> {
    this.#unfinished.set(entry, bytes);
    await this.#add(entry, bytes).finally(() => this.#unfinished.delete(entry));
  }

  async #add(entry: Entry, bytes: Uint8Array): Promise<void> {
    // No `await` once it is open: a page that has been hidden may not get another turn.
    const database = this.#database ?? (await this.#open());
    const writing = database.transaction(['entries', 'files'], 'readwrite', { durability: 'strict' });
    const requests: Promise<unknown>[] = [writing.done];
    try {
      requests.push(writing.objectStore('files').add(bytes, entry.file));
      requests.push(writing.objectStore('entries').add(entry));
      writing.commit();
    } catch (error) {
      writing.abort();
      await Promise.allSettled(requests);
      throw error;
    }
    await Promise.all(requests);
    // The save is safe, and the next one prunes again.
    await this.#prune(database).catch(() => {});
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  async #prune(database: IDBPDatabase<Schema>): Promise<void> {
    const pruning = database.transaction(['entries', 'files'], 'readwrite');
    const entries = pruning.objectStore('entries');
    const remove = async (): Promise<unknown> => {
      const [keys, all] = await Promise.all([entries.getAllKeys(), entries.getAll()]);
      const kept = new Set([...bySlot(all).values()].flat());
      return Promise.all(
        all.flatMap((entry, index) =>
          kept.has(entry)
            ? []
            : [entries.delete(keys[index]), pruning.objectStore('files').delete(entry.file)],
        ),
      );
    };
    await Promise.all([remove(), pruning.done]);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    if (this.#database) return this.#database;
    const opened = await openDB<Schema>(`drift:${this.game}`, 1, {
      upgrade(database) {
        database.createObjectStore('entries', { autoIncrement: true });
        database.createObjectStore('files');
      },
      // The site's data is being cleared, or the browser has dropped the connection. The next call opens another.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    if (this.#database) opened.close();
    this.#database ??= opened;
    return this.#database;
  }
}
