import type { Recording } from '@drift/replay';
import type { Game, View, World } from '@drift/sim';
import type { Directing } from './directing.js';
import { Solo } from './drivers/solo.js';
import type { TimelineDriver } from './drivers/timeline.js';
import type { HotTarget } from './hot.js';
import type { Layer, Parts } from './options.js';
import { randomId } from './random-id.js';

/** Opens the inspector over solo play: by its key, for a dropped recording, or for an edit. */
export class TimeTravel<W extends World> {
  #driver: TimelineDriver<W> | undefined;
  #showsError = false;
  /** An edit's parts wait here while one of them is broken. */
  #unapplied: Partial<Parts<W>> = {};
  /** Edits are taken in the order that they were made. */
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor(private readonly director: Directing<W>) {
    const { stage, store } = director.page;
    if (!store.state.features.inspector) return;
    for (const type of ['dragover', 'drop'] as const)
      stage.root.addEventListener(type, (event) => this.#onDrag(event));
  }

  get #current(): TimelineDriver<W> | undefined {
    return this.director.driver === this.#driver ? this.#driver : undefined;
  }

  async open(recording?: Recording | Blob): Promise<void> {
    const { director } = this;
    const { store } = director.page;
    if (!store.state.features.inspector) {
      return console.warn(
        'player.inspect: the inspector is off. Pass inspector: { inBuild: true } to play().',
      );
    }
    await director.ready;
    if (store.state.match) return store.notify('Time travel is for solo play');
    const driver = await this.#open();
    if (!driver || !recording) return driver?.inspector.ready;
    await director.prepare(director.options.carry, true).then(
      () => driver.inspector.open(recording),
      () => {},
    );
  }

  async close(): Promise<void> {
    await this.#current?.inspector.close();
  }

  toggle(): void {
    if (this.#current) this.close();
    else if (this.director.page.store.state.features.inspector) this.open();
  }

  hotTarget(): HotTarget {
    const inTurn = (edit: () => Promise<boolean>): Promise<boolean> => {
      const done = Promise.allSettled([this.#lastEdit, this.director.ready]).then(edit);
      this.#lastEdit = done;
      return done;
    };
    const latest = { ...this.director.options };
    return {
      options: latest,
      replace: (parts) => {
        Object.assign(latest, parts);
        return inTurn(() => this.#replace(parts as Partial<Parts<W>>));
      },
      showError: (error) => inTurn(() => this.#showError(error)),
    };
  }

  async #open(): Promise<TimelineDriver<W> | undefined> {
    const { director } = this;
    const { page, player } = director;
    try {
      const { TimelineDriver } = await import('./drivers/timeline.js');
      const { solo } = director;
      const { inspector } = director.options;
      if (this.#current || !solo || director.driver !== solo || page.signal.aborted) return this.#current;
      this.#driver = new TimelineDriver(page, solo.run, {
        game: solo.rules,
        recording: solo.recording(),
        createView: (canvas) => director.options.view(canvas, player),
        createSound: director.options.sound && ((context, view) => this.#createSound(context, view)),
        trail: inspector ? inspector.trail : undefined,
        onClose(recorder, rules) {
          const { tick } = recorder.session;
          // Play from any other tick is a branch, which must not replace the autosave of what it left.
          const run = tick >= solo.tick ? solo.run : randomId();
          const next = new Solo(
            page,
            recorder.session,
            rules,
            tick > 0 ? 'playing' : director.firstPhase,
            run,
          );
          next.recorder = recorder;
          director.playSolo(next);
        },
      });
      director.use(this.#driver);
    } catch (error) {
      page.store.apologize('Time travel could not be opened', error);
    }
    return this.#current;
  }

  /** The game's sound for a video, for which `player.view` is the view that is being filmed. */
  async #createSound(context: OfflineAudioContext, view: View<W>): Promise<Layer<W>> {
    const { options, player } = this.director;
    const { createAudio } = await import('./page/audio.js');
    const audio = createAudio(context);
    const layer = await options.sound?.(audio, Object.create(player, { view: { value: view } }));
    return {
      draw: layer?.draw?.bind(layer),
      onEvent: layer?.onEvent?.bind(layer),
      reset: layer?.reset?.bind(layer),
      dispose() {
        layer?.dispose?.();
        audio.dispose();
      },
    };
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
    const inspector = (await this.#open())?.inspector;
    this.#showsError = !(await inspector?.reload(game));
    if (!this.#showsError) this.director.game = game;
  }

  async #showError(error: unknown): Promise<boolean> {
    const { status, features } = this.director.page.store.state;
    const inspector = features.inspector && status !== 'failed' ? (await this.#open())?.inspector : undefined;
    inspector?.showError(error);
    this.#showsError = inspector !== undefined;
    return this.#showsError;
  }

  #onDrag(event: DragEvent): void {
    // An open inspector takes dropped files itself, and a game may have its own use for other kinds.
    const item = event.dataTransfer?.items[0];
    if (this.#current || item?.kind !== 'file') return;
    event.preventDefault();
    const file = item.getAsFile();
    if (event.type === 'drop' && file?.name.endsWith('.json')) this.open(file);
  }
}
