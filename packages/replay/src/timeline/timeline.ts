import {
  type EventOf,
  type Game,
  hashFields,
  type SeatControls,
  type Session,
  type StepEvent,
  stateRevisions,
  type World,
} from '@drift/sim';
import { saveGame } from '@drift/sim/save';
import { refuseNearMisses } from '@tools/options';
import { badArgument, checkRecording, checkWhole } from '../bad-argument.js';
import {
  type GameIdentity,
  isJoinedOnce,
  type RecordedFailure,
  type Recording,
  type Seats,
} from '../format/recording.js';
import { checkGame } from '../play/check-game.js';
import { CheckpointVerifier, type Mismatch } from '../play/checkpoint-verifier.js';
import { loadRecordedSave } from '../play/start-session.js';
import type { FieldHashes } from '../record/checkpoint-log.js';
import { exceptionFailure } from '../record/exception-failure.js';
import { RecordingWriter } from '../record/recording-writer.js';
import { checkSameSetup, firstCarry, isNewGame, sessionSetup } from '../record/session-setup.js';
import { DivergenceError } from './divergence-error.js';
import { HashLog } from './hash-log.js';
import { NEAR_TICKS, type Saved, SnapshotStore } from './snapshot-store.js';

/** Ticks between snapshots near the present. */
const SNAPSHOT_INTERVAL = 16;
/** The widest gap behind the playhead, and how far one tick back works into a wider one. */
const STEP_BACK_GAP = 4 * SNAPSHOT_INTERVAL;
/** What a tick's hash, and its share of the log's blocks and rows, take beside their size in a file. */
const BYTES_PER_TICK = 8;
/** However small the budget, this much play is kept: some minutes of a stick that never rests. */
const LEAST_LOG_BYTES = 500_000;

/** Options of {@link Timeline}. */
export interface TimelineOptions {
  /**
   * The most bytes to hold, 64 MB by default. Less makes far seeks slower. Once inputs fill three
   * quarters of it, the oldest play is forgotten, and {@link Timeline.start} moves on.
   */
  memoryBudget?: number;
  /** The game. Making a recording needs its name and version, and opening one that jumps needs all of it. */
  game?: GameIdentity | Game;
  /** Inputs to start with. Seeking plays them, and compares their checkpoints. */
  recording?: Recording;
}

/**
 * Lets a session be put at any tick played so far, by the nearest snapshot and re-simulation.
 *
 * @example
 * const timeline = new Timeline(session);
 * timeline.advance(controls); // once a step
 * timeline.seek(timeline.tick - 60);
 */
export class Timeline<W extends World = World> {
  /** The session that it moves. */
  readonly session: Session<W>;
  readonly #memoryBudget: number;
  readonly #game: GameIdentity | Game | undefined;
  /** An opened recording is never forgotten to make room for itself. */
  readonly #openedBytes: number;
  /** Whether the log knows how its first tick came about. If not, a recording needs a save of that tick. */
  #hasOrigin: boolean;
  readonly #log: RecordingWriter;
  readonly #snapshots = new SnapshotStore();
  readonly #hashes = new HashLog();
  readonly #unobserve: () => void;
  #verifier: CheckpointVerifier | undefined;
  #failure: RecordedFailure | undefined;
  /** The fields at the last tick played, kept while the session is elsewhere. */
  #lastFields: FieldHashes | undefined;
  /** Whether the steps and restores that the session reports are this timeline's own. */
  #isSeeking = false;
  /** How the session's state stands to the one that was played at its tick. */
  #standing: 'same' | 'diverged' | 'unknown' = 'same';

  /** Starts at the session's present tick, which must be the start of any `recording`: see `startSession`. */
  constructor(session: Session<W>, options: TimelineOptions = {}) {
    refuseNearMisses('Timeline', options, ['memoryBudget', 'game', 'recording']);
    const { memoryBudget = 64_000_000, game, recording } = options;
    const setup = sessionSetup('Timeline', session, game ?? { name: '', version: '' });
    if (typeof memoryBudget !== 'number' || !(memoryBudget > 0)) {
      throw badArgument('Timeline: memoryBudget must be a positive number of bytes', memoryBudget);
    }
    this.session = session;
    this.#memoryBudget = memoryBudget;
    this.#game = game;
    if (recording) {
      checkRecording('Timeline', recording);
      checkGame('Timeline', game ?? recording.game, recording);
      checkSameSetup('Timeline', session, recording);
      checkWhole(
        'Timeline: with a recording, session.tick',
        session.tick,
        recording.start ?? 0,
        recording.start ?? 0,
      );
      if (recording.jumps?.length && !(game && 'world' in game)) {
        throw badArgument('Timeline: this recording jumps to a save, so game must be the whole game', game);
      }
      this.#game ??= recording.game;
      this.#verifier = new CheckpointVerifier(recording, this.#game.version);
      this.#failure = recording.failure;
      session.joinedOnce = isJoinedOnce(recording);
      this.#log = RecordingWriter.from({
        ...recording,
        ...setup,
        joinedOnce: session.joinedOnce,
        checkpoints: [],
      });
    } else if (isNewGame(session))
      this.#log = new RecordingWriter({ ...setup, ...(game && firstCarry(session)) });
    else this.#log = RecordingWriter.withoutOrigin(setup, session.tick);
    this.#hasOrigin = !!recording || isNewGame(session);
    this.#openedBytes = recording ? this.#logBytes : 0;
    this.#noteFirstVisit();

    // Observing, rather than wrapping, keeps the log right when the session is advanced directly.
    this.#unobserve = session.observe({
      beforeStep: (tick, seats) => {
        if (!this.#isSeeking) this.#branch(tick, seats);
      },
      afterStep: () => {
        const jump = this.#isSeeking ? this.#log.jumpOver(session.tick) : undefined;
        if (jump) loadRecordedSave(this.#game as Game<W>, jump[2], jump[1], session);
        if (session.tick > this.played) this.#noteFirstVisit();
      },
      stepThrew: (tick, _seats, error) => {
        this.#standing = 'unknown';
        if (tick === this.played) this.#failure = exceptionFailure(tick, error);
      },
      restored: () => {
        this.#standing = this.#isSeeking ? 'same' : 'unknown';
      },
      loaded: (tick, save) => {
        if (!this.#isSeeking) this.#takeOn(tick, save);
      },
    });
  }

  /** The earliest tick: the session's when the timeline was made, until very long play moves it on. */
  get start(): number {
    return this.#log.start;
  }

  /** Where the session is. */
  get tick(): number {
    return this.session.tick;
  }

  /** The latest tick that there is input to reach. */
  get end(): number {
    return this.#log.ticks;
  }

  /** The latest tick that has been simulated. It trails {@link end} while a recording is played in. */
  get played(): number {
    return this.#hashes.lastTick;
  }

  /** An estimate of the memory held. */
  get byteLength(): number {
    return this.#snapshots.byteLength(this.session.world) + this.#logBytes;
  }

  /** Where play first parted from the `recording` that was opened, or `null`. */
  get mismatch(): Mismatch | null {
    return this.#verifier?.mismatch ?? null;
  }

  /** The step that threw on this branch, or the failure that came with the `recording`, or `null`. */
  get failure(): RecordedFailure | null {
    return this.#failure ?? null;
  }

  /** What was held in step `tick`. */
  controlsAt(tick: number): Seats {
    checkWhole('Timeline.controlsAt: tick', tick, this.start, this.end - 1);
    return this.#log.controlsAt(tick);
  }

  /**
   * Takes one new step and returns its events. From the past, it starts a new branch and the old
   * future is gone. If the world throws, the session goes back to just before that step.
   */
  advance(controls: SeatControls): readonly StepEvent<EventOf<W>>[] {
    const { tick } = this.session;
    try {
      return this.session.advance(controls);
    } catch (error) {
      if (this.#standing === 'unknown' && this.#failure?.tick === tick) this.#mend(tick);
      throw error;
    }
  }

  /** Plays the next step with the input it had, and returns its events. It keeps the future. */
  forward(): readonly StepEvent<EventOf<W>>[] {
    if (this.tick >= this.end)
      throw new RangeError(`Timeline.forward: there is no input past tick ${this.end}`);
    return this.#travel(this.tick + 1);
  }

  /**
   * Puts the session at `tick`, from {@link start} to {@link end}. No events come out. If the world
   * throws on the way, the session stays just before that step.
   *
   * @throws {@link DivergenceError} on arriving, if the state is not the one that was played.
   */
  seek(tick: number): void {
    checkWhole('Timeline.seek: tick', tick, this.start, this.end);
    this.#travel(tick);
  }

  /**
   * Goes to `tick` and forgets the states after it, but not the inputs, which play again as if for
   * the first time. Call it when the rules change.
   */
  invalidateAfter(tick: number): void {
    checkWhole('Timeline.invalidateAfter: tick', tick, this.start, this.played);
    this.#travel(tick);
    this.#forgetAfter(tick);
  }

  /** This branch as a recording, from {@link start} to `ticks`, or to the step that threw. */
  recording(ticks: number = this.end): Recording {
    if (!this.#game)
      throw new TypeError('Timeline.recording: pass the game, as in new Timeline(session, { game })');
    if (!this.#hasOrigin && !this.session.registry) {
      throw new RangeError(
        `Timeline.recording: without a registry a recording starts at tick 0, this timeline at ${this.start}`,
      );
    }
    checkWhole('Timeline.recording: ticks', ticks, this.start, this.end);
    if (!this.#hasOrigin) {
      this.#log.beginAt(saveGame(this.session, this.#game, { at: this.#snapshots.nearest(this.start) }));
      this.#hasOrigin = true;
    }
    const { world } = this.session;
    const failure =
      this.#failure && (this.#failure.tick < ticks || ticks === this.end) ? this.#failure : undefined;
    const last = failure?.kind === 'exception' ? Math.min(ticks, failure.tick + 1) : ticks;
    const isThere = this.#standing === 'same' && this.tick === last;
    const hashes = isThere ? hashFields(world) : last === this.played ? this.#lastFields : undefined;
    const recording = this.#log.recording(failure, { ticks: last, hashes, revisions: stateRevisions(world) });
    const { name, version } = this.#game;
    return Object.assign(recording, { game: { name, version } });
  }

  /** Lets go of the session, which stays where it is. */
  dispose(): void {
    this.#unobserve();
  }

  get #logBytes(): number {
    return this.#log.bytes + (this.end - this.start) * BYTES_PER_TICK;
  }

  #hash(): number {
    return Number.parseInt(this.session.hash().slice(0, 8), 16) | 0;
  }

  #branch(tick: number, seats: Seats): void {
    if (this.#standing === 'unknown' && this.#hash() !== this.#hashes.at(tick)) {
      throw new Error(
        `Timeline: the session's state at tick ${tick} is not one of this branch. Move it with timeline.seek.`,
      );
    }
    // The difference has been reported; playing on makes it the past of the new branch.
    if (this.#standing === 'diverged') {
      this.#hashes.endWith(tick, this.#hash());
      this.#snapshots.dropAfter(tick - 1);
      this.#snapshots.add(this.#save());
    }
    this.#standing = 'same';
    if (tick < this.end) {
      this.#forgetAfter(tick);
      this.#log.truncate(tick);
    }
    this.#failure = undefined;
    if (
      this.#logBytes - this.#openedBytes > Math.max(0.75 * this.#memoryBudget, LEAST_LOG_BYTES) ||
      this.#log.full
    ) {
      this.#forgetOldest();
    }
    this.#log.add(seats);
  }

  /** Forgets about a quarter of the play, up to a snapshot. */
  #forgetOldest(): void {
    const quarter = this.start + Math.ceil((this.tick - this.start) / 4);
    if (this.#snapshots.nearest(this.tick).tick < quarter) this.#snapshots.add(this.#save());
    const start = this.#snapshots.dropBefore(quarter);
    this.#log.forgetBefore(start);
    this.#hashes.forgetBefore(start);
    this.#hasOrigin = false;
  }

  /** A save that someone else loads starts a new branch, after the play that came before its tick. */
  #takeOn(tick: number, save: Uint8Array): void {
    const isJump = tick > this.start && this.played > this.start && !!this.#game && 'world' in this.#game;
    const at = isJump ? Math.min(tick, this.played) : this.start;
    this.#log.truncate(at);
    this.#log.load(save);
    const isStart = this.start === tick;
    this.#forgetAfter(isStart ? -1 : at - 1);
    this.#hasOrigin ||= isStart;
    this.#standing = 'same';
    this.#noteFirstVisit();
  }

  #forgetAfter(tick: number): void {
    this.#hashes.forgetAfter(tick);
    this.#snapshots.dropAfter(tick);
    this.#log.dropCheckpointsAfter(tick);
    this.#lastFields = this.#failure = undefined;
    if (!this.mismatch || this.mismatch.toTick > tick) this.#verifier = undefined;
  }

  #noteFirstVisit(): void {
    const { session } = this;
    const { tick } = session;
    const isFirst = tick === this.start;
    this.#hashes.endWith(tick, this.#hash());
    this.#lastFields = undefined;
    this.#verifier?.check(session);
    if (this.#failure?.kind === 'exception' && this.#failure.tick < session.tick) this.#failure = undefined;
    if (isFirst || tick % this.#log.checkpointInterval === 0)
      this.#log.checkpoint(tick, hashFields(session.world));
    if (isFirst || tick % SNAPSHOT_INTERVAL === 0) this.#snapshots.add(this.#save());
    this.#thin();
  }

  #save(): Saved {
    return { snapshot: this.session.snapshot(), world: this.session.world };
  }

  #thin(focus = this.tick): void {
    const budget = Math.max(this.#memoryBudget - this.#logBytes, this.#memoryBudget / 8);
    this.#snapshots.thin(budget, this.session.world, focus, this.played);
  }

  /** Returns the events of the last step taken. */
  #travel(wanted: number): readonly StepEvent<EventOf<W>>[] {
    const target = this.#log.jumpOver(wanted)?.[1] ?? wanted;
    const { session } = this;
    if (this.#standing === 'same' && target < this.tick && this.tick === this.played) {
      this.#lastFields ??= hashFields(session.world);
    }
    this.#isSeeking = true;
    try {
      const isStepBack = this.tick === target + 1;
      // A step back with a long way of its own to run leaves the narrowing to the next.
      if (isStepBack && target - this.#snapshots.nearest(target).tick < SNAPSHOT_INTERVAL) {
        this.#narrowGapBehind(target);
      }
      // A far seek that ends just after a gap crosses it, as there would be no time to narrow it.
      const isFar = !isStepBack && (target < this.tick || target > this.tick + NEAR_TICKS);
      const origin =
        (isFar && this.#snapshots.beforeGap(target, 2 * STEP_BACK_GAP, 2 * STEP_BACK_GAP)) ||
        this.#snapshots.nearest(target);
      const isOnTheWay = this.tick === target - 1 || (this.tick >= origin.tick && this.tick <= target);
      if (this.#standing !== 'same' || !isOnTheWay) session.restore(origin);
      let events = this.#rerun(Math.min(target, this.played));
      try {
        while (this.tick < target) events = session.advance(this.controlsAt(this.tick));
      } catch (error) {
        this.#mend(Math.min(this.tick, this.played));
        throw error;
      }
      return events;
    } finally {
      this.#isSeeking = false;
    }
  }

  /** Each step back works a little way into the next wide gap, so that none has to cross all of it. */
  #narrowGapBehind(playhead: number): void {
    const origin = this.#snapshots.beforeGap(playhead, NEAR_TICKS / 2, STEP_BACK_GAP);
    if (!origin) return;
    this.session.restore(origin);
    try {
      this.#rerun(origin.tick + STEP_BACK_GAP, playhead);
    } catch (error) {
      this.session.restore(this.#snapshots.nearest(playhead));
      this.#rerun(playhead);
      throw error;
    }
  }

  /** Runs steps that have been run before, checks where they end, and leaves snapshots in their wake. */
  #rerun(wanted: number, playhead = wanted): readonly StepEvent<EventOf<W>>[] {
    const target = this.#log.jumpOver(wanted)?.[1] ?? wanted;
    const { session } = this;
    const from = this.tick;
    let events: readonly StepEvent<EventOf<W>>[] = [];
    if (from >= target) return events;
    const wake: Saved[] = [];
    while (this.tick < target) {
      try {
        events = session.advance(this.controlsAt(this.tick));
      } catch (cause) {
        throw Object.assign(new DivergenceError(from, this.tick + 1), { cause });
      }
      const interval = playhead - this.tick < STEP_BACK_GAP ? SNAPSHOT_INTERVAL : STEP_BACK_GAP;
      const isDue = this.tick % interval === 0 && target - this.tick < NEAR_TICKS;
      if (isDue && this.#snapshots.nearest(this.tick).tick < this.tick) wake.push(this.#save());
    }
    if (this.#hash() !== this.#hashes.at(target)) {
      this.#standing = 'diverged';
      throw new DivergenceError(from, target);
    }
    // Only now are they known to be of what was played.
    for (const saved of wake) this.#snapshots.add(saved);
    this.#thin(playhead);
    return events;
  }

  /** Undoes a half-finished step. */
  #mend(tick: number): void {
    this.#standing = 'unknown';
    try {
      this.#travel(tick);
    } catch (error) {
      // The world's own exception matters more, and the next seek reports this one.
      if (!(error instanceof DivergenceError)) throw error;
    }
  }
}
