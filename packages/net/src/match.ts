import { Controls } from '@drift/input';
import type { Recording } from '@drift/replay';
import type { World } from '@drift/sim';
import { saveGame } from '@drift/sim/save';
import type { Desync } from './desync.js';
import type { MatchError } from './match-error.js';
import type { MatchOptions, MatchSeat, MatchStatus } from './match-options.js';
import type { MatchStats } from './match-stats.js';
import { Peer } from './peer.js';
import type { Simulation } from './rollback/simulation.js';
import { settleOptions } from './settings.js';
import { type PoseLister, Smoother, type Smoothing, type SmoothingOptions } from './smoothing.js';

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

  readonly #peer: Peer<W>;

  constructor(options: MatchOptions<W>) {
    const settings = settleOptions(options);
    this.tickRate = settings.tickRate;
    let settle: (end: MatchError | null) => void;
    this.ready = new Promise((resolve, reject) => {
      settle = (end) => (end ? reject(end) : resolve());
    });
    // Whoever follows `status` instead need not handle this.
    this.ready.catch(() => {});
    this.#peer = new Peer(options, settings, (end) => settle(end));
  }

  /** The world as this peer predicts it. A restart, a rollback or healing may replace it, so do not keep it. */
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
    return this.#peer.membership.seat;
  }

  /** The secret that takes this seat back. Keep it in `sessionStorage` to survive a reload. */
  get token(): string | null {
    return this.#peer.membership.welcome?.token ?? null;
  }

  /** Who is in the room: one entry for each seat, `null` where it is free. It is replaced, never changed. */
  get seats(): readonly (MatchSeat | null)[] {
    return this.#peer.membership.seats;
  }

  /** Ticks before local input applies: the option of that name, or more if the frame rate needs it. */
  get inputDelay(): number {
    return this.#peer.runner?.driver.inputDelay ?? this.#peer.settings.inputDelay;
  }

  /** What one step of the world takes on this machine, in milliseconds: the mean of the last few. */
  get stepMs(): number {
    return this.#peer.plan.step.ms;
  }

  /** Whether this machine steps the world more slowly than real time. Nobody waits for it. */
  get isTooSlow(): boolean {
    return this.#peer.runner?.slowness.isTooSlow ?? false;
  }

  /** Whether a desync is no longer healed, since it kept coming back or there was no state to be had. */
  get hasGivenUp(): boolean {
    return this.#peer.recovery.hasGivenUp;
  }

  /** What the match is doing. */
  get status(): MatchStatus {
    return this.#peer.status;
  }

  /** How far catching up has come, from 0 to 1. */
  get progress(): number {
    return this.#peer.runner?.progress ?? 0;
  }

  /** The round trip to the relay in milliseconds: the median of the last few seconds. */
  get ping(): number {
    return this.#peer.sync.roundTrip ?? 0;
  }

  /** How fast the loop should run to stay in step with the relay: within 5% of 1. */
  get timeScale(): number {
    return this.#peer.runner?.driver.timeScale ?? 1;
  }

  /** Counts of rollbacks, waits, reconnections and heals. */
  get stats(): Readonly<MatchStats> {
    return this.#peer.stats;
  }

  /** The last desync found. It stays after it has been healed. */
  get desync(): Desync | null {
    return this.#simulation?.watch.desync ?? null;
  }

  /** Why the match ended, once it has. */
  get end(): MatchError | null {
    return this.#peer.end;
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
        if (this.#peer.canAdvance) this.advance(sample());
      },
    };
  }

  /**
   * Rolls back if the relay's news calls for it, and keeps in step with its clock. Call it once a frame,
   * before that frame's steps. Returns whether a step can be taken.
   */
  update(): boolean {
    this.#peer.update();
    return this.#peer.canAdvance;
  }

  /**
   * Sends what the local player holds for one tick, and steps the world: once, except as `inputDelay` changes.
   * Returns false, and does nothing, if it must wait.
   */
  advance(controls: Controls = Controls.NONE): boolean {
    if (!Controls.is(controls))
      throw new TypeError(`Match.advance: controls must be Controls, got ${controls}`);
    if (!this.#peer.canAdvance) return false;
    this.#peer.advance(controls);
    return true;
  }

  /** Smooths the corrections to the things that `poses` lists. The view applies the result to its matrices. */
  smooth(poses: PoseLister<W>, options: SmoothingOptions = {}): Smoothing {
    const smoother = new Smoother(poses, options);
    this.#peer.smoothers.push(smoother);
    return smoother;
  }

  /** The final ticks so far, with this peer's hashes, as an ordinary recording. It works after the end too. */
  recording(): Recording {
    return this.#started('recording').recording();
  }

  /**
   * The last final tick as a save, for `create.save` or `loadGame`. It works after the end too, unless the
   * world crashed. It throws as `saveGame` does.
   */
  save(): Uint8Array {
    const { rollback, session, isBroken } = this.#started('save');
    if (isBroken)
      throw new Error('Match.save: the world crashed in the middle of a step; keep the recording');
    return rollback.inspectFinal(() => saveGame(session, this.#peer.options.game));
  }

  /** Tells the room whether this player is ready to start. See `create.lobby`. */
  setReady(isReady: boolean): void {
    if (typeof isReady !== 'boolean')
      throw new TypeError(`Match.setReady: isReady must be true or false, got ${isReady}`);
    this.#peer.work(() => this.#peer.membership.set('isReady', isReady));
  }

  /** Gives up the seat and ends the match for this peer. */
  leave(): void {
    this.#peer.leave();
  }

  get #simulation(): Simulation<W> | undefined {
    return this.#peer.runner?.simulation;
  }

  #started(member: string): Simulation<W> {
    if (this.#simulation) return this.#simulation;
    throw new Error(`Match.${member}: the relay has not let this client in; wait for match.ready`);
  }
}
