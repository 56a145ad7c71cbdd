import type { Game, World } from '@drift/sim';
import type { Directing } from '../directing.js';
import type { Parts, PlayOptions } from '../options.js';
import type { TimeTravel } from '../time-travel.js';

/** Brings edited code into a running game, in development. */
export class Edits<W extends World> {
  /** The options as the last edit left them. */
  readonly options: PlayOptions<W>;
  #showsError = false;
  /** An edit's parts wait here while one of them is broken. */
  #unapplied: Partial<Parts<W>> = {};
  /** Edits are taken in the order that they were made. */
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly director: Directing<W>,
    private readonly timeTravel: TimeTravel<W>,
  ) {
    this.options = { ...director.options };
  }

  /** Takes new values of `game`, `view`, `hud`, `sound` or `load`. Resolves to false if only a page reload can. */
  replace(parts: Partial<Parts<W>>): Promise<boolean> {
    Object.assign(this.options, parts);
    return this.#inTurn(() => this.#replace(parts));
  }

  /** Shows why an edit is broken. Resolves to false if it has nowhere to. */
  showError(error: unknown): Promise<boolean> {
    return this.#inTurn(() => this.#showError(error));
  }

  #inTurn(edit: () => Promise<boolean>): Promise<boolean> {
    const done = Promise.allSettled([this.#lastEdit, this.director.ready]).then(edit);
    this.#lastEdit = done;
    return done;
  }

  async #replace(edited: Partial<Parts<W>>): Promise<boolean> {
    const { director } = this;
    const { presenter, store } = director.page;
    const { status, match, features } = store.state;
    // Every player of a match needs the new code, and a reload keeps their seats.
    if (match || status === 'failed' || !features.inspector) return false;
    const parts = Object.assign(this.#unapplied, edited);
    try {
      const game = typeof parts.game === 'function' ? await parts.game(director.player) : parts.game;
      const fixed = ['name', 'tickRate', 'players'] as const;
      if (game && fixed.some((field) => game[field] !== director.game[field])) return false;
      // An edited module has forgotten what it had loaded.
      await parts.load?.(director.options.carry, true);
      if (parts.view) await presenter.setPicture(parts.view, presenter.canvas?.ariaLabel ?? '');
      if (parts.hud) await presenter.setHud(parts.hud);
      if (parts.sound) await presenter.setSound(parts.sound);
      presenter.reset();
      director.options = { ...director.options, ...parts };
      this.#unapplied = {};
      if (game || this.#showsError || status === 'crashed') await this.#replay(game ?? director.game);
    } catch (error) {
      await this.#showError(error);
    }
    return true;
  }

  async #replay(game: Game<W>): Promise<void> {
    const inspector = (await this.timeTravel.enter())?.inspector;
    this.#showsError = !(await inspector?.reload(game));
    if (!this.#showsError) this.director.game = game;
  }

  async #showError(error: unknown): Promise<boolean> {
    const { status, features } = this.director.page.store.state;
    const inspector =
      features.inspector && status !== 'failed' ? (await this.timeTravel.enter())?.inspector : undefined;
    inspector?.showError(error);
    this.#showsError = inspector !== undefined;
    return this.#showsError;
  }
}
