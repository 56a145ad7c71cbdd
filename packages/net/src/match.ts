import { Controls } from '@drift/input';
import type { RelayMessage, WelcomeMessage } from '@drift/relay/hub';
import type { Recording } from '@drift/replay';
import type { World } from '@drift/sim';
import { Admission } from './admission.js';
import { CatchUp } from './catch-up.js';
import { asMatchError, logCrash } from './crash.js';
import type { Desync } from './desync.js';
import { MatchError } from './match-error.js';
import type { MatchOptions, MatchStatus } from './match-options.js';
import type { MatchStats } from './match-stats.js';
import { Notices } from './notices.js';
import { Pacing } from './pacing.js';
import { Simulation } from './rollback/simulation.js';
import { type Settings, settleOptions } from './settings.js';
import { type PoseLister, Smoother, type Smoothing, type SmoothingOptions } from './smoothing.js';
import { ClockSync } from './wire/clock-sync.js';
import { InputOutbox } from './wire/input-outbox.js';
import { parseNote } from './wire/parse-messages.js';
import { RelayLine } from './wire/relay-line.js';

/** A longer backlog is made up in slices. A shorter is done at once, or very long frames would never play. */
const SLICED_SECONDS = 4;
const EVENT_HOOKS = { play: 'onEvent', confirm: 'onConfirm', cancel: 'onCancel' } as const;

/** The options of `startLoop` that a match decides. Spread them in, and add `render`. */
export interface MatchLoop {
  /** The length of the game's step. */
  fixedDt: number;
  /** The match's tick. */
  startTick: number;
  /** Calls {@link Match.update}. */
  shouldSimulate(): boolean;
  /** Reads {@link Match.timeScale}. */
  timeScale(): number;
  /** Samples the controls and calls {@link Match.advance}. */
  simulate(): void;
}

/**
 * One peer of an online match. It connects as soon as it is made; {@link joinMatch} also waits until it
 * is ready. Hooks run after the world has been brought to its present tick, never inside a rollback.
 */
export class Match<W extends World = World> {
  /** Resolves once the match has caught up, or rejects with a {@link MatchError}. */
  readonly ready: Promise<void>;
  /** Steps a second. */
  readonly tickRate: number;

  readonly #options: MatchOptions<W>;
  readonly #settings: Settings;
  readonly #stats = {
    rollbacks: 0,
    rolledBackTicks: 0,
    deepestRollback: 0,
    waits: 0,
    waitedMs: 0,
    reconnects: 0,
  };
  readonly #admission: Admission<W>;
  readonly #sync: ClockSync;
  readonly #pacing: Pacing;
  readonly #outbox: InputOutbox;
  readonly #line: RelayLine;
  readonly #smoothers: Smoother<W>[] = [];
  readonly #notices = new Notices();
  readonly #catchUp: CatchUp;
  #settleReady!: (end: MatchError | null) => void;
  #simulation: Simulation<W> | null = null;
  #status: MatchStatus = 'connecting';
  #end: MatchError | null = null;
  #waitingSince: number | null = null;
  #shownRestarts = 0;

  constructor(options: MatchOptions<W>) {
    this.#options = options;
    this.#settings = settleOptions(options);
    const { tickRate, clock, reconnectMs, maxPrediction, inputDelay } = this.#settings;
    const { transport, room } = options;
    this.tickRate = tickRate;
    this.#admission = new Admission(options, this.#settings);
    this.#sync = new ClockSync(1000 / tickRate);
    this.#pacing = new Pacing(this.#sync, this.#settings);
    this.#catchUp = new CatchUp(clock, () => this.#work(() => this.#runSlice()));
    this.#outbox = new InputOutbox(2 * (maxPrediction + inputDelay));
    this.ready = new Promise((resolve, reject) => {
      this.#settleReady = (end) => (end ? reject(end) : resolve());
    });
    // Whoever follows `status` instead need not handle this.
    this.ready.catch(() => {});
    this.#line = new RelayLine({
      transport,
      room,
      clock,
      reconnectMs,
      hello: () => this.#admission.hello(this.#simulation?.confirmed.until ?? 0),
      onMessage: (message) => this.#receive(message),
      onChange: () => this.#work(() => this.#followLine()),
    });
  }

  /** The world as this peer predicts it. A restart or a rollback may replace it, so do not keep it. */
  get world(): W {
    return this.#started('world').session.world;
  }

  /** Steps taken, predicted ones included. */
  get tick(): number {
    return this.#simulation?.rollback.head ?? 0;
  }

  /** Steps that are final. The rest, up to `tick`, are predictions. */
  get confirmedTick(): number {
    return this.#simulation?.rollback.final ?? 0;
  }

  /** The local player's index in `step.inputs`; `null` for a spectator. It can change after a long outage. */
  get seat(): number | null {
    return this.#admission.welcome?.seat ?? null;
  }

  /** The secret that takes this seat back. Keep it in `sessionStorage` to survive a reload. */
  get token(): string | null {
    return this.#admission.welcome?.token ?? null;
  }

  /** What the match is doing. */
  get status(): MatchStatus {
    return this.#status;
  }

  /** How far catching up has come, from 0 to 1. */
  get progress(): number {
    return this.#catchUp.progress;
  }

  /** The round trip to the relay in milliseconds: the median of the last few seconds. */
  get ping(): number {
    return this.#sync.roundTrip ?? 0;
  }

  /** How fast the loop should run to stay in step with the relay: within 5% of 1. */
  get timeScale(): number {
    return this.#pacing.timeScale;
  }

  /** Counts of rollbacks, waits and reconnections. */
  get stats(): Readonly<MatchStats> {
    return this.#stats;
  }

  /** The earliest desync found. */
  get desync(): Desync | null {
    return this.#simulation?.watch.desync ?? null;
  }

  /** Why the match ended, once it has. */
  get end(): MatchError | null {
    return this.#end;
  }

  /**
   * The options that make `startLoop` play this match.
   *
   * @param sample Gives the local player's controls. It is asked only for a step that is taken, so a tap
   * made during a wait is not lost. A spectator needs none.
   * @example
   * startLoop({ ...match.loop(() => actions.sample()), render: (alpha, dt) => view.draw(match.world, alpha, dt) });
   */
  loop(sample: () => Controls = () => Controls.NONE): MatchLoop {
    if (typeof sample !== 'function')
      throw new TypeError(`Match.loop: sample must be a function, got ${sample}`);
    return {
      fixedDt: 1 / this.tickRate,
      startTick: this.tick,
      shouldSimulate: () => this.update(),
      timeScale: () => this.timeScale,
      simulate: () => {
        if (this.#canAdvance) this.advance(sample());
      },
    };
  }

  /**
   * Rolls back if the relay's news calls for it, and keeps in step with its clock. Call it once a frame,
   * before that frame's steps. Returns whether a step can be taken.
   */
  update(): boolean {
    const simulation = this.#simulation;
    if (!simulation || this.#end || this.#catchUp.isActive) return false;
    this.#work(() => {
      const { until } = simulation.confirmed;
      if (this.#horizon(simulation) - this.tick > SLICED_SECONDS * this.tickRate)
        return this.#startCatchingUp();
      const isStale = this.#pacing.isStale(this.tick, until);
      simulation.runTo(this.#pacing.frame(this.tick, until), isStale);
      simulation.watch.exchange(!this.#settings.spectator);
      this.#noteWaiting(!this.#canAdvance);
    });
    return this.#canAdvance;
  }

  /** Takes one step with the local player holding `controls`. Returns false, and does nothing, if it must wait. */
  advance(controls: Controls = Controls.NONE): boolean {
    if (!Controls.is(controls))
      throw new TypeError(`Match.advance: controls must be Controls, got ${controls}`);
    const simulation = this.#simulation;
    if (!simulation || !this.#canAdvance) return false;
    if (!this.#settings.spectator) {
      const tick = this.tick + this.#settings.inputDelay;
      this.#line.send(this.#outbox.add(tick, controls));
      simulation.rollback.plan(tick, controls);
    }
    const isStale = this.#pacing.isStale(this.tick, simulation.confirmed.until);
    this.#work(() => simulation.runTo(this.tick + 1, isStale));
    return true;
  }

  /** Smooths the corrections to the things that `poses` lists. The view applies the result to its matrices. */
  smooth(poses: PoseLister<W>, options: SmoothingOptions = {}): Smoothing {
    const smoother = new Smoother(poses, options);
    this.#smoothers.push(smoother);
    return smoother;
  }

  /** The final ticks so far, with this peer's hashes, as an ordinary recording. It works after the end too. */
  recording(): Recording {
    return this.#started('recording').recording();
  }

  /** Gives up the seat and ends the match for this peer. */
  leave(): void {
    if (!this.#end) this.#work(() => this.#finish(new MatchError('left', 'You left the match.')));
  }

  get #canAdvance(): boolean {
    if (!this.#simulation || this.#end || this.#catchUp.isActive || this.#pacing.isEarly) return false;
    return this.tick < this.#simulation.confirmed.until + this.#settings.maxPrediction;
  }

  #started(member: string): Simulation<W> {
    if (this.#simulation) return this.#simulation;
    throw new Error(`Match.${member}: the relay has not let this client in; wait for match.ready`);
  }

  #receive(message: RelayMessage): void {
    switch (message.type) {
      case 'welcome':
        this.#enter(message);
        break;
      case 'ticks':
        this.#simulation?.confirmed.add(message.until, message.changes);
        break;
      case 'clock':
        this.#sync.origin = message.origin;
        break;
      case 'pong':
        this.#sync.addPong(message.sentAt, message.receivedAt, this.#settings.clock.now());
        break;
      case 'note': {
        const note = parseNote(message.note);
        if (note) this.#simulation?.watch.receive(message.seat, note);
      }
    }
  }

  #enter(welcome: WelcomeMessage): void {
    const isBack = this.#admission.welcome !== null;
    this.#admission.accept(welcome);
    if (isBack) this.#stats.reconnects++;
    this.#sync.origin = welcome.origin;
    for (const input of this.#outbox.since(welcome.nextInput)) this.#line.send(input);
  }

  /** Acts on the state of the line: builds the world, goes on catching up, or ends. */
  #followLine(): void {
    if (this.#end) return;
    const { welcome } = this.#admission;
    if (welcome) {
      this.#simulation ??= this.#createSimulation(welcome);
      this.#simulation.rollback.seat = this.seat;
    }
    if (this.#line.end && !this.#simulation) this.#finish(this.#line.end);
    // What was confirmed before the end still belongs in the recording.
    else if (this.#line.end || (this.#simulation && this.#catchUp.isActive)) this.#startCatchingUp();
  }

  #createSimulation({ setup }: WelcomeMessage): Simulation<W> {
    const options = this.#options;
    const { session } = this.#admission.start(setup);
    return new Simulation(options.game, session, setup.hashInterval, {
      stats: this.#stats,
      smoothers: this.#smoothers,
      sendNote: (note) => this.#line.send({ type: 'note', note: JSON.stringify(note) }),
      onEvent: (verdict, event) => this.#notices.add(() => options[EVENT_HOOKS[verdict]]?.(event)),
      onDesync: (desync) => this.#notices.add(() => options.onDesync?.(desync)),
    });
  }

  #horizon({ confirmed }: Simulation<W>): number {
    return Math.max(confirmed.until, this.#line.end ? 0 : (this.#admission.welcome?.confirmed ?? 0));
  }

  #startCatchingUp(): void {
    this.#noteWaiting(false);
    this.#catchUp.request(this.tick);
  }

  #runSlice(): void {
    const simulation = this.#started('update');
    const before = this.progress;
    const isLevel = this.#catchUp.runSlice(simulation, this.#horizon(simulation));
    const { progress } = this;
    if (this.#line.end) {
      if (isLevel) this.#finish(this.#line.end);
      return;
    }
    if (progress !== before) this.#notices.add(() => this.#options.onProgress?.(progress));
    // Without a pong it cannot yet tell which tick to play.
    if (isLevel && this.#sync.roundTrip !== null) {
      this.#catchUp.isActive = false;
      this.#shownRestarts = -1;
      this.#settleReady(null);
    }
  }

  #noteWaiting(isWaiting: boolean): void {
    const now = this.#settings.clock.now();
    if (this.#waitingSince !== null) this.#stats.waitedMs += now - this.#waitingSince;
    else if (isWaiting) this.#stats.waits++;
    this.#waitingSince = isWaiting ? now : null;
  }

  #finish(end: MatchError): void {
    this.#end = end;
    this.#catchUp.cancel();
    this.#line.close(end);
    this.#simulation?.finish(end.reason !== 'crashed');
    this.#settleReady(end);
  }

  /** Does something that may run the game's code, then tells the user's hooks what came of it. */
  #work(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#finish(asMatchError(error));
    }
    this.#noticeChanges();
    this.#notices.tell();
  }

  #noticeChanges(): void {
    const { onReset, onStatus, onEnd = logCrash } = this.#options;
    const restarts = this.#simulation?.session.restarts ?? 0;
    if (restarts !== this.#shownRestarts && !this.#catchUp.isActive) {
      this.#shownRestarts = restarts;
      for (const smoother of this.#smoothers) smoother.reset();
      if (onReset) this.#notices.add(onReset);
    }
    const status = this.#findStatus();
    if (status === this.#status) return;
    this.#status = status;
    this.#notices.add(() => onStatus?.(status));
    const end = this.#end;
    if (end) this.#notices.add(() => onEnd(end));
  }

  #findStatus(): MatchStatus {
    if (this.#end) return 'ended';
    if (!this.#simulation) return 'connecting';
    // The last slices after the line has closed are part of ending, not a new state.
    if (this.#line.end) return this.#status;
    if (!this.#line.isUp) return 'reconnecting';
    if (this.#catchUp.isActive) return 'catching-up';
    return this.#waitingSince === null ? 'playing' : 'waiting';
  }
}
