import type { Recording } from '@drift/replay';
import { type Game, Session, type World } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import { messageOf } from './check.js';
import type { Directing, Keeping } from './directing.js';
import type { Driver, Page } from './drivers/driver.js';
import { Solo, type SoloPhase } from './drivers/solo.js';
import { hotHost } from './hot.js';
import { runLoop } from './loop.js';
import { Online } from './online/online.js';
import { checkGame, type PlayOptions } from './options.js';
import { Devices } from './page/devices.js';
import { followPointerLock } from './page/pointer-lock.js';
import { Presenter } from './page/presenter.js';
import { Stage } from './page/stage.js';
import { isFirstVisit, recall, remember } from './page/storage.js';
import type { Player, RestartOptions } from './player.js';
import { randomId } from './random-id.js';
import { Saves } from './saves/saves.js';
import { Store } from './store.js';
import { TimeTravel } from './time-travel.js';
import type { MountedInterface } from './ui/mount-interface.js';
import { Waits } from './waits.js';

/** Starts a game, and decides which driver has the loop. */
export class Director<W extends World> implements Directing<W> {
  readonly page: Page<W>;
  readonly waits: Waits;
  readonly saves: Saves<W>;
  readonly online: Online<W>;
  readonly timeTravel: TimeTravel<W>;
  ready!: Promise<void>;
  game!: Game<W>;
  driver: Driver<W> | undefined;
  solo: Solo<W> | undefined;
  keeping: Keeping | undefined;
  #listed: Promise<void> | undefined;
  #ui: MountedInterface | undefined;
  readonly #lifetime = new AbortController();
  #crashRecording: Recording | undefined;

  constructor(
    public options: PlayOptions<W>,
    readonly player: Player<W>,
  ) {
    const { signal } = this.#lifetime;
    const { inspector, sound, parent = document.body } = options;
    const store = new Store(signal);
    const features = {
      ...store.state.features,
      sound: sound !== undefined,
      inspector: inspector !== false && (inspector?.inBuild === true || hotHost() !== undefined),
    };
    store.set({ features });
    const stage = new Stage(parent, signal);
    try {
      const unused = [features.sound ? '' : 'mute', features.inspector ? '' : 'inspect'];
      const devices = new Devices(options as PlayOptions, unused, stage, store, signal);
      this.page = { stage, devices, store, signal, presenter: new Presenter(stage, player) };
    } catch (error) {
      this.#lifetime.abort();
      throw error;
    }
    this.waits = new Waits(store, (error) => this.#stop('failed', error));
    this.saves = new Saves(this, () => this.online.leave());
    this.timeTravel = new TimeTravel(this);
    this.online = new Online(this, this.saves, this.timeTravel);
  }

  /** Apart from the constructor, since from here on the game's own code may call the player. */
  start(): void {
    const { stage, store } = this.page;
    store.subscribe(({ status }) => stage.root.setAttribute('data-status', status));
    followPointerLock(this.player, this.options.input?.pointerLock);
    const keeping = import('./keeping.js');
    const mounted = this.#mountInterface();
    // Deferred, so that `const player = play(…)` has been assigned before any hook runs.
    const shown = this.waits.add(Promise.resolve().then(() => this.#load()));
    this.ready = Promise.all([keeping, shown, mounted])
      .then(([loaded]) => this.#startRecording(loaded))
      .then(() => this.#listed)
      .catch((error) => this.#stop('failed', error));
  }

  use(driver: Driver<W>): void {
    const { store, devices, signal } = this.page;
    if (signal.aborted) return;
    this.saves.autosave();
    this.driver?.exit();
    this.driver = driver;
    this.#crashRecording = undefined;
    devices.actions.flush();
    store.set({ error: null });
    this.guard(() => driver.enter());
  }

  playSolo(solo: Solo<W>): void {
    this.solo = solo;
    this.use(solo);
  }

  playSession(session: Session<W>, phase: SoloPhase, run = randomId()): void {
    const solo = new Solo(this.page, session, this.game, phase, run);
    if (this.keeping) solo.startRecording(this.keeping.Recorder);
    this.playSolo(solo);
  }

  returnToSolo(): void {
    if (this.solo && !this.solo.isBroken) this.use(this.solo);
    else this.#newGame();
  }

  get firstPhase(): SoloPhase {
    const { bindings = {}, waitForInput = Object.keys(bindings).length > 0 } = this.options;
    return waitForInput ? 'ready' : 'playing';
  }

  restart(changes: RestartOptions<W> = {}): void {
    refuseNearMisses('player.restart', changes, ['game', 'seed', 'carry']);
    const { game, seed = this.options.seed, carry = this.options.carry } = changes;
    if (game !== undefined) checkGame('player.restart: game', game);
    const begin = (): void => {
      this.online.leave();
      this.saves.autosave();
      this.options = { ...this.options, seed, carry };
      this.game = game ?? this.game;
      this.#newGame();
    };
    if (this.solo && !this.options.load) begin();
    else
      this.ready
        .then(() => this.prepare(carry, false))
        .then(
          () => this.solo && begin(),
          () => {},
        );
  }

  setMenuOpen(isOpen: boolean): void {
    const { status, error, menuOpen } = this.page.store.state;
    if (error !== null) return;
    if (!isOpen && status === 'returning') this.#newGame();
    else this.driver?.setMenuOpen(isOpen);
    if (isOpen) this.saves.autosave();
    else if (menuOpen) this.page.devices.actions.flush();
  }

  setMuted(muted: boolean): void {
    this.page.presenter.muted = muted;
    this.page.store.set({ muted });
    if (this.game) remember('localStorage', `${this.game.name}:muted`, `${muted}`);
  }

  async prepare(carry: unknown, anyRound: boolean): Promise<void> {
    const { load } = this.options;
    if (load) await this.waits.add(async () => load(carry, anyRound));
  }

  recording(): Recording | undefined {
    return this.#crashRecording ?? this.driver?.recording();
  }

  saveReplay(): void {
    const recording = this.recording();
    if (!this.keeping) this.ready.then(() => this.keeping && this.saveReplay());
    else if (recording) this.keeping.saveRecording(recording);
    else this.page.store.notify('Nothing has been played yet');
  }

  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.crash(error);
    }
  }

  crash(error: unknown): void {
    if (this.driver !== this.solo && this.page.store.state.error === null) {
      // A match must not be left holding a seat, nor the inspector's panel over the crash card.
      const recording = this.recording();
      this.online.leave();
      if (this.solo && this.driver !== this.solo) this.use(this.solo);
      this.#crashRecording = recording;
    }
    this.#stop('crashed', error);
  }

  dispose(): void {
    if (this.page.signal.aborted) return;
    this.saves.autosave();
    this.#lifetime.abort();
    this.driver?.exit();
    this.page.presenter.dispose();
  }

  #stop(status: 'crashed' | 'failed', error: unknown): void {
    const { store, signal } = this.page;
    if (signal.aborted || (status === 'failed' && store.state.status === 'failed')) return;
    if (store.state.error === null) store.set({ status, error: messageOf(error), menuOpen: false });
    if (status === 'crashed') reportError(error);
    else console.error(error);
  }

  #newGame(): void {
    this.guard(() => this.playSession(this.#newSession(), this.firstPhase));
  }

  #newSession(): Session<W> {
    const { seed, carry } = this.options;
    return new Session({ ...this.game, seed, carry });
  }

  async #load(): Promise<void> {
    const { options, player } = this;
    const { store, devices, presenter, signal } = this.page;
    if (signal.aborted) return;
    const game = typeof options.game === 'function' ? await options.game(player) : options.game;
    checkGame('play: game', game);
    if (signal.aborted) return;
    this.game = game;
    devices.serve(game.actions);
    devices.actions.recallFrom(`${game.name}:bindings`);
    this.setMuted(store.state.muted || recall('localStorage', `${game.name}:muted`) === 'true');
    if (options.sound) {
      presenter
        .setSound(options.sound)
        .catch((error) => store.apologize('The sound could not be loaded', error));
    }
    const listed = this.saves.start();
    await Promise.all([
      isFirstVisit(game.name) || listed,
      options.load?.(options.carry, false),
      presenter.setPicture(options.view, options.description ?? options.title ?? game.name),
      options.hud && presenter.setHud(options.hud),
    ]);
    if (signal.aborted) return;
    const hasAutosave = (): boolean => store.state.saves.some(({ slot }) => slot === 'auto');
    this.playSession(this.#newSession(), hasAutosave() ? 'returning' : this.firstPhase);
    runLoop(this, this.timeTravel, () => this.#ui?.update());
    this.online.start();
    // Saves can outlive the mark of an earlier visit.
    this.#listed = listed.then(() => {
      if (hasAutosave() && store.state.status === 'ready') this.playSession(this.#newSession(), 'returning');
    });
  }

  /** Loaded apart, so that a game with an interface of its own never downloads this one. */
  async #mountInterface(): Promise<void> {
    if (this.options.ui === false) return;
    const { mountInterface } = await import('./ui/mount-interface.js').catch((error) => {
      this.page.stage.showPlainly(`The game could not load. ${messageOf(error)}`);
      throw error;
    });
    if (!this.page.signal.aborted) this.#ui = mountInterface(this.player, this.options, this.page);
  }

  #startRecording(keeping: Keeping): void {
    this.keeping = keeping;
    this.solo?.startRecording(keeping.Recorder);
  }
}
