import type { Controls } from '@drift/input';
import type { Recorder, Recording } from '@drift/replay/recorder';
import type { Game, Session, Snapshot, World } from '@drift/sim';
import type { Driver, Page } from './driver.js';

/** Where solo play stands while its menu is closed. */
export type SoloPhase = 'returning' | 'ready' | 'playing';

/** Steps a session on the local player's controls. It keeps its place while another driver has the loop. */
export class Solo<W extends World> implements Driver<W> {
  readonly seat = 0;
  recorder: Recorder<W> | undefined;
  isPaused = false;
  /** Whether a step has thrown, and left the world half updated. */
  isBroken = false;
  /** The play from before the recorder's code arrived. */
  #unrecorded: { start: Snapshot; steps: Controls[] } | undefined;

  /** `rules` are those that built the session's rounds, which after an edit are not all the latest. */
  constructor(
    private readonly page: Page<W>,
    readonly session: Session<W>,
    readonly rules: Game<W>,
    private phase: SoloPhase,
    readonly run: string,
  ) {}

  get world(): W {
    return this.session.world;
  }

  get tick(): number {
    return this.session.tick;
  }

  get canSave(): boolean {
    return !this.isBroken && this.phase !== 'returning';
  }

  enter(): void {
    this.page.presenter.reset();
    this.page.devices.restoreLook(this.session.controls[0]);
    this.#publish();
  }

  exit(): void {
    // Nobody wants to come back from a match to a clock that is already running.
    this.isPaused ||= this.phase === 'playing';
  }

  shouldSimulate(): boolean {
    return !this.isPaused && this.phase !== 'returning' && this.page.stage.isOnScreen;
  }

  stepsASecond(): number {
    return this.session.tickRate;
  }

  simulate(): void {
    const { session, page } = this;
    const controls = page.devices.actions.sample();
    if (this.phase === 'ready') {
      if (!page.devices.isPlaying(controls)) return;
      this.phase = 'playing';
      this.#publish();
    }
    if (!this.recorder) {
      this.#unrecorded ??= { start: session.snapshot(), steps: [] };
      this.#unrecorded.steps.push(controls);
    }
    const { restarts } = session;
    this.isBroken = true;
    const events = session.advance(controls);
    this.isBroken = false;
    if (session.restarts !== restarts) page.presenter.reset();
    for (let i = 0; i < events.length; i++) page.presenter.onEvent(events[i].event, 0);
  }

  render(alpha: number, frameDt: number): void {
    this.page.presenter.draw(this.session.world, this.phase === 'playing' ? alpha : 1, frameDt, 0);
  }

  setMenuOpen(isOpen: boolean): void {
    if (this.phase === 'returning') return;
    this.isPaused = isOpen;
    this.#publish();
  }

  /** Attaches a recorder at the session's start, and takes again, unseen, any steps that it has missed. */
  startRecording(Class: typeof Recorder): void {
    const { session } = this;
    const missed = this.#unrecorded;
    this.#unrecorded = undefined;
    if (missed) session.restore(missed.start);
    this.recorder = new Class(session, this.rules);
    try {
      for (const controls of missed?.steps ?? []) session.advance(controls);
    } catch (error) {
      if (!this.isBroken) throw error;
    }
  }

  recording(): Recording | undefined {
    return this.recorder?.recording();
  }

  save(write: (session: Session<W>) => Uint8Array): Uint8Array {
    return write(this.session);
  }

  #publish(): void {
    const { isPaused, phase } = this;
    this.page.store.set({ status: isPaused ? 'paused' : phase, menuOpen: isPaused });
  }
}
