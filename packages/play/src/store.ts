import type { PlayerState } from './state.js';

const NOTICE_MS = 5000;
const MOST_NOTICES = 2;

/** Holds a player's state, and tells its listeners of each change. */
export class Store {
  state: PlayerState = {
    status: 'loading',
    menuOpen: false,
    muted: false,
    loading: null,
    error: null,
    saves: [],
    match: null,
    notices: [],
    features: { saves: false, online: false, inspector: false, sound: false },
  };
  readonly #listeners = new Set<(state: PlayerState) => void>();
  #lastNotice = 0;

  constructor(private readonly signal: AbortSignal) {}

  subscribe(listener: (state: PlayerState) => void): () => void {
    listener(this.state);
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  set(change: Partial<PlayerState>): void {
    const next = { ...this.state, ...change };
    if (this.signal.aborted || JSON.stringify(next) === JSON.stringify(this.state)) return;
    this.state = next;
    for (const listener of this.#listeners) {
      try {
        listener(this.state);
      } catch (error) {
        reportError(error); // One broken listener must not leave a change of driver half done.
      }
    }
  }

  notify(text: string): void {
    const id = ++this.#lastNotice;
    const others = this.state.notices.filter((notice) => notice.text !== text);
    this.set({ notices: [...others, { id, text }].slice(-MOST_NOTICES) });
    setTimeout(() => this.set({ notices: this.state.notices.filter((it) => it.id !== id) }), NOTICE_MS);
  }

  /** Tells the player what did not work, and the developer why. */
  apologize(text: string, error: unknown): void {
    console.error(error);
    this.notify(text);
  }
}
