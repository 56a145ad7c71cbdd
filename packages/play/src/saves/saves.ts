import type { World } from '@drift/sim';
import { messageOf } from '../check.js';
import type { Directing, Keeping } from '../directing.js';
import { randomId } from '../random-id.js';
import type { Entry, SaveStore } from './save-store.js';

const AUTOSAVE_SECONDS = 10;
/** A browser can leave a database unopened for ever, and the game should start all the same. */
const LIST_WAIT_MS = 3000;

/** Save slots and autosave. */
export class Saves<W extends World> {
  #store: SaveStore | undefined;
  /** The world and tick of the last autosave. */
  #autosaved: { world: W | undefined; tick: number } | undefined;
  #autosaves = false;
  #hasComplained = false;
  /** The latest tick at which the game waited for something, such as its next level. */
  #waitedAt = -1;

  constructor(
    private readonly director: Directing<W>,
    private readonly leaveMatch: () => void,
  ) {}

  async start(): Promise<void> {
    const { game, options, page } = this.director;
    if (options.saves === false || !(options.saves || game.registry)) return;
    const { autosaveSeconds = AUTOSAVE_SECONDS } = options.saves ?? {};
    const { store, signal } = page;
    try {
      const { SaveStore } = await import('./save-store.js');
      const saves = new SaveStore(game.name);
      this.#store = saves;
      await Promise.race([
        saves.recover().then(() => this.#list(saves)),
        new Promise((done) => setTimeout(done, LIST_WAIT_MS)),
      ]);
    } catch (error) {
      console.warn('play: this browser cannot store saves.', error);
      return store.notify('This browser cannot save the game');
    }
    store.set({ features: { ...store.state.features, saves: true } });
    const onPageHide = (): void => {
      this.autosave();
      this.#store?.setAsideUnfinished();
    };
    addEventListener('pagehide', onPageHide, { signal });
    if (autosaveSeconds === false || signal.aborted) return;
    this.#autosaves = true;
    const timer = setInterval(() => this.autosave(), Math.min(1000 * autosaveSeconds, 2 ** 31 - 1));
    signal.addEventListener('abort', () => clearInterval(timer));
    // A page that is hidden may be closed without another word.
    document.addEventListener('visibilitychange', () => document.hidden && this.autosave(), { signal });
  }

  noteWait(): void {
    this.#waitedAt = Math.max(this.#waitedAt, this.director.driver?.tick ?? -1);
  }

  /** Stores the game that is being played, if it has moved on since the last time. */
  autosave(): void {
    const { driver, keeping, page } = this.director;
    if (
      !this.#autosaves ||
      !keeping ||
      !driver?.canSave ||
      driver.tick === 0 ||
      page.store.state.error !== null
    )
      return;
    if (this.#autosaved?.world === driver.world && this.#autosaved?.tick === driver.tick) return;
    this.#autosaved = { world: driver.world, tick: driver.tick };
    this.#write(page.store.state.match ? 'online' : 'auto').then(
      () => {
        this.#hasComplained = false;
      },
      (error) => {
        this.#autosaved = undefined;
        if (!this.#hasComplained) page.store.apologize(describeFailure(error), error);
        this.#hasComplained = true;
      },
    );
  }

  async save(slot: string): Promise<boolean> {
    const { store } = this.director.page;
    try {
      if (!this.director.keeping || !this.#store) await this.director.ready;
      await this.#write(slot);
      store.notify('Saved');
      return true;
    } catch (error) {
      store.apologize(describeFailure(error), error);
      return false;
    }
  }

  async load(slot: string): Promise<boolean> {
    const { director } = this;
    const loaded = await this.#open(slot, async (bytes, entry, tools) => {
      if (director.options.load)
        await director.prepare(tools.carryOf(bytes, director.game), entry.anyRound ?? false);
      return { session: tools.loadGame(bytes, director.game), entry };
    });
    if (!loaded || director.page.signal.aborted) return false;
    const { session, entry } = loaded;
    this.leaveMatch();
    // Going back to a slot starts a branch, which must not replace the autosave of what followed it.
    director.playSession(session, 'playing', entry.slot === 'auto' ? entry.run : randomId());
    this.#autosaved = { world: session.world, tick: session.tick };
    this.#waitedAt = entry.anyRound ? session.tick : -1;
    return true;
  }

  /** The bytes of a slot that this game can open, or `null` once the player has been told why not. */
  async read(slot: string): Promise<Uint8Array | null> {
    const { director } = this;
    const checked = await this.#open(slot, async (bytes, _, { describeSave, loadGame, saveGame }) => {
      if (describeSave(bytes).players < 2) throw new Error('This save has room for one player only.');
      await director.prepare(director.options.carry, true);
      // Saved anew, so that every peer gets it in this version's terms.
      return saveGame(loadGame(bytes, director.game), director.game);
    });
    return checked ?? null;
  }

  /** Opens a slot's newest save, or else the one before it. */
  async #open<T>(
    slot: string,
    open: (bytes: Uint8Array, entry: Entry, tools: Keeping) => Promise<T>,
  ): Promise<T | undefined> {
    const { store } = this.director.page;
    const errors: unknown[] = [];
    try {
      await this.director.ready;
      const [tools, saves] = this.#parts();
      for (const entry of (await saves.slots()).get(slot) ?? []) {
        try {
          const opened = await open(await saves.read(entry), entry, tools);
          if (errors.length > 0)
            store.apologize('The last save could not be opened, so this is the one before', errors[0]);
          return opened;
        } catch (error) {
          errors.push(error);
        }
      }
    } catch (error) {
      errors.push(error);
    }
    if (errors.length > 0) store.apologize(`Could not load. ${messageOf(errors[0])}`, errors[0]);
    else store.notify('There is no such save');
    return undefined;
  }

  async #write(slot: string): Promise<void> {
    const [{ describeSave, saveGame }, saves] = this.#parts();
    const { driver, game, page } = this.director;
    if (!driver?.canSave || page.store.state.error !== null)
      throw new Error('There is no game in play to save.');
    const bytes = driver.save((session) => saveGame(session, game));
    const { tick, tickRate, players, roundStart } = describeSave(bytes);
    const seconds = tick / tickRate;
    const anyRound = this.#waitedAt >= roundStart;
    await saves.write(
      { slot, run: driver.run, file: randomId(), savedAt: Date.now(), seconds, players, anyRound },
      bytes,
    );
    await this.#list(saves);
  }

  async #list(store: SaveStore): Promise<void> {
    const slots = await store.slots();
    const saves = [...slots].map(([slot, [{ savedAt, seconds, players }]]) => ({
      slot,
      savedAt,
      seconds,
      players,
    }));
    this.director.page.store.set({ saves });
  }

  #parts(): [Keeping, SaveStore] {
    const { keeping } = this.director;
    if (keeping && this.#store) return [keeping, this.#store];
    throw new Error('Saves are off. Give the game a registry.');
  }
}

function describeFailure(error: unknown): string {
  const isFull = Object(error).name === 'QuotaExceededError';
  return isFull ? 'Could not save: this device is out of room' : 'The game could not be saved';
}
