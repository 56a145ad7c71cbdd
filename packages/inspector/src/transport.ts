import type { SeatControls, StateNode, View, World } from '@drift/sim';
import { FrameStats } from './frame-stats.js';
import { describeWorld } from './history/describe-world.js';
import type { History } from './history/history.js';
import { errorNotice, type Notice } from './notice.js';

/** Holding still, playing the recorded inputs, or playing the player's. */
export type Mode = 'paused' | 'replay' | 'live';

/** The world at one tick and at the one before, to show what changed. */
export interface StateSample {
  readonly tick: number;
  readonly now: StateNode;
  readonly before: StateNode | undefined;
}

/** While the game plays, the state is described this often: any faster cannot be read. */
const SAMPLE_MS = 120;

/** Moves a history's playhead, and keeps the view in step with it. It knows nothing of the DOM. */
export class Transport<W extends World> {
  history: History<W>;
  mode: Mode = 'paused';
  speed = 1;
  notice: Notice | undefined;
  readonly stats = new FrameStats();
  readonly view: View<W>;
  readonly #controls: (() => SeatControls) | undefined;
  #sample: StateSample | undefined;
  #sampleTime = 0;
  #wantsSample = false;
  /** The loop's alpha means nothing until it has taken a step from this tick. */
  #hasStepped = false;
  #needsReset = true;
  #drawFailed = false;

  constructor(history: History<W>, view: View<W>, controls?: () => SeatControls) {
    this.history = history;
    this.view = view;
    this.#controls = controls;
  }

  get canTakeOver(): boolean {
    return this.#controls !== undefined;
  }

  pause(): void {
    this.mode = 'paused';
    this.#hasStepped = false;
  }

  /** Replays what there is, and so never loses the future. At the end it goes live, or starts over. */
  play(): void {
    const { history } = this;
    if (history.tick < history.end) this.mode = 'replay';
    else if (this.canTakeOver) this.takeOver();
    else if (history.end > history.start) {
      this.seek(history.start);
      this.mode = 'replay';
    }
  }

  takeOver(): void {
    if (!this.canTakeOver) return;
    this.mode = 'live';
    this.notice = undefined;
  }

  /** Pauses at the nearest tick that there is. */
  seek(tick: number): void {
    const target = Math.max(this.history.start, Math.min(Math.round(tick), this.history.end));
    this.pause();
    this.#sample = undefined;
    this.#needsReset = true;
    this.#drawFailed = false;
    this.attempt(() => this.history.timeline.seek(target));
  }

  /** One tick forward. Past the end that is a new step, with whatever is held. */
  stepForward(): void {
    const { history } = this;
    if (history.tick < history.end) this.seek(history.tick + 1);
    else if (this.canTakeOver && !history.timeline.failure) {
      this.mode = 'live';
      this.simulate();
      this.pause();
    }
  }

  /** The loop's fixed step. */
  simulate(): void {
    const { history, mode } = this;
    if (mode === 'paused') return;
    this.attempt(() => {
      const { session } = history;
      const { restarts } = session;
      const before = this.#wantsSample ? describeWorld(session.world) : undefined;
      const controls = mode === 'live' ? this.#controls : undefined;
      const events = controls ? history.advance(controls()) : history.timeline.forward();
      this.#hasStepped = true;
      this.stats.stepTimes.add(history.stepTime);
      if (before) this.#keepSample(before);
      if (session.restarts !== restarts) this.view.reset?.();
      for (const { event } of events) this.view.onEvent?.(event, 0);
      if (mode === 'replay' && history.tick === history.end) this.pause();
    });
  }

  draw(alpha: number, frameDt: number): void {
    if (this.#drawFailed) return;
    const { view, stats } = this;
    const start = performance.now();
    try {
      if (this.#needsReset) view.reset?.();
      this.#needsReset = false;
      const isPlaying = this.mode !== 'paused' && this.#hasStepped;
      view.draw(
        this.history.session.world,
        isPlaying ? alpha : 1,
        isPlaying ? frameDt * this.speed : frameDt,
        0,
      );
    } catch (error) {
      // A NaN in the state is just what one comes here to look at, so the panel must outlive the view.
      this.pause();
      this.#drawFailed = true;
      this.notice = errorNotice(`The view cannot draw tick ${this.history.tick}`, error);
    }
    stats.drawTimes.add(performance.now() - start);
    if (view.drawCalls !== undefined) stats.drawCalls.add(view.drawCalls);
  }

  /** The state at the playhead: exact when paused, and a moment old while playing. */
  sample(): StateSample | undefined {
    const { timeline, session, tick, start } = this.history;
    if (this.mode !== 'paused') this.#wantsSample ||= performance.now() - this.#sampleTime > SAMPLE_MS;
    else if (this.#sample?.tick !== tick) {
      this.attempt(() => timeline.seek(Math.max(start, tick - 1)));
      const before = tick > start ? describeWorld(session.world) : undefined;
      this.attempt(() => timeline.seek(tick));
      this.#keepSample(before);
    }
    return this.#sample;
  }

  /** Runs something that steps the world. If that throws, it pauses, says why and returns false. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.pause();
      this.notice = errorNotice(`Tick ${this.history.tick} throws`, error);
      return false;
    }
  }

  #keepSample(before: StateNode | undefined): void {
    const { tick, session } = this.history;
    this.#sample = { tick, now: describeWorld(session.world), before };
    this.#sampleTime = performance.now();
    this.#wantsSample = false;
  }
}
