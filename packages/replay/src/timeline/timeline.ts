import {
  type EventOf,
  hashFields,
  type SeatControls,
  type Session,
  type StepEvent,
  stateRevisions,
  type World,
} from '@drift/sim';
import { badArgument, checkRecording, checkWhole } from '../bad-argument.js';
import type { GameIdentity, RecordedFailure, Recording, Seats } from '../format/recording.js';
import { checkGame } from '../play/check-game.js';
import { CheckpointVerifier, type Mismatch } from '../play/checkpoint-verifier.js';
import type { FieldHashes } from '../record/checkpoint-log.js';
import { exceptionFailure } from '../record/exception-failure.js';
import { RecordingWriter } from '../record/recording-writer.js';
import { checkSameSetup, sessionSetup } from '../record/session-setup.js';
import { DivergenceError } from './divergence-error.js';
import { NEAR_TICKS, type Saved, SnapshotStore } from './snapshot-store.js';

/** Ticks between snapshots near the present. */
const SNAPSHOT_INTERVAL = 16;
/** The widest gap behind the playhead, and how far one tick back works into a wider one. */
const STEP_BACK_GAP = 4 * SNAPSHOT_INTERVAL;
/** In memory, logs take about this many times their size in a file. */
const LOG_OVERHEAD = 3;
const BYTES_PER_HASH = 12;

/** Options of {@link Timeline}. */
export interface TimelineOptions {
  /**
   * The most bytes to hold, 64 MB by default. Less only makes seeks slower. Inputs and the first
   * snapshot are never dropped, and snapshots always get at least an eighth.
   */
  memoryBudget?: number;
  /** The game's name and version, which opening or making a recording needs. */
  game?: GameIdentity;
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
  /** The earliest tick: the session's, when the timeline was made. */
  readonly start: number;
  readonly #memoryBudget: number;
  readonly #game: GameIdentity | undefined;
  readonly #log: RecordingWriter;
  readonly #snapshots = new SnapshotStore();
  /** 30 bits of the session's hash at each tick from `start` that has been simulated. */
  readonly #hashes: number[] = [];
  readonly #unobserve: () => void;
  #verifier: CheckpointVerifier | undefined;
  #failure: RecordedFailure | undefined;
  /** The fields at the last tick played, kept while the session is elsewhere. */
  #lastFields: FieldHashes | undefined;
  /** Whether the steps and restores that the session reports are this timeline's own. */
  #isSeeking = false;
  /** How the session's state stands to the one that was played at its tick. */
  #standing: 'same' | 'diverged' | 'unknown' = 'same';

  /** Starts at the session's present tick, which must be 0 if there is a `recording`. */
  constructor(session: Session<W>, { memoryBudget = 64_000_000, game, recording }: TimelineOptions = {}) {
    const setup = sessionSetup('Timeline', session, game ?? { name: '', version: '' });
    if (typeof memoryBudget !== 'number' || !(memoryBudget > 0)) {
      throw badArgument('Timeline: memoryBudget must be a positive number of bytes', memoryBudget);
    }
    this.session = session;
    this.start = session.tick;
    this.#memoryBudget = memoryBudget;
    this.#game = game;
    if (recording) {
      checkRecording('Timeline', recording);
      checkGame('Timeline', game ?? recording.game, recording);
      checkSameSetup('Timeline', session, recording);
      checkWhole('Timeline: with a recording, session.tick', session.tick, 0, 0);
      this.#game ??= recording.game;
      this.#verifier = new CheckpointVerifier(recording, this.#game.version);
      this.#failure = recording.failure;
      this.#log = RecordingWriter.from({ ...recording, ...setup, checkpoints: [] });
    } else this.#log = new RecordingWriter(setup);
    this.#noteFirstVisit();

    // Observing, rather than wrapping, keeps the log right when the session is advanced directly.
    this.#unobserve = session.observe({
      beforeStep: (tick, seats) => {
        if (!this.#isSeeking) this.#branch(tick, seats);
      },
      afterStep: () => {
        if (session.tick > this.played) this.#noteFirstVisit();
      },
      stepThrew: (tick, _seats, error) => {
        this.#standing = 'unknown';
        if (tick === this.played) this.#failure = exceptionFailure(tick, error);
      },
      restored: () => {
        this.#standing = this.#isSeeking ? 'same' : 'unknown';
      },
    });
  }

  /** Where the session is. */
  get tick(): number {
    return this.session.tick;
  }

  /** The latest tick that there is input to reach. */
  get end(): number {
    return this.start + this.#log.ticks;
  }

  /** The latest tick that has been simulated. It trails {@link end} while a recording is played in. */
  get played(): number {
    return this.start + this.#hashes.length - 1;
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
    return this.#log.controlsAt(tick - this.start);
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

  /** This branch as a recording, from tick 0 to `ticks`, or to the step that threw. */
  recording(ticks: number = this.end): Recording {
    if (!this.#game)
      throw new TypeError('Timeline.recording: pass the game, as in new Timeline(session, { game })');
    if (this.start > 0) {
      throw new RangeError(
        `Timeline.recording: a recording starts at tick 0, this timeline at ${this.start}`,
      );
    }
    checkWhole('Timeline.recording: ticks', ticks, 0, this.end);
    const { world } = this.session;
    const failure =
      this.#failure && (this.#failure.tick < ticks || ticks === this.end) ? this.#failure : undefined;
    const last = failure?.kind === 'exception' ? Math.min(ticks, failure.tick + 1) : ticks;
    const isThere = this.#standing === 'same' && this.tick === last;
    const hashes = isThere ? hashFields(world) : last === this.played ? this.#lastFields : undefined;
    const recording = this.#log.recording(failure, { ticks: last, hashes });
    const { name, version } = this.#game;
    return {
      ...recording,
      game: { name, version },
      revisions: { ...recording.revisions, ...stateRevisions(world) },
    };
  }

  /** Lets go of the session, which stays where it is. */
  dispose(): void {
    this.#unobserve();
  }

  get #logBytes(): number {
    return this.#log.bytes * LOG_OVERHEAD + this.#hashes.length * BYTES_PER_HASH;
  }

  #hash(): number {
    return Number.parseInt(this.session.hash().slice(0, 8), 16) >> 2;
  }

  #branch(tick: number, seats: Seats): void {
    if (this.#standing === 'unknown' && this.#hash() !== this.#hashes[tick - this.start]) {
      throw new Error(
        `Timeline: the session's state at tick ${tick} is not one of this branch. Move it with timeline.seek.`,
      );
    }
    // The difference has been reported; playing on makes it the past of the new branch.
    if (this.#standing === 'diverged') {
      this.#hashes[tick - this.start] = this.#hash();
      this.#snapshots.dropAfter(tick - 1);
      this.#snapshots.add(this.#save());
    }
    this.#standing = 'same';
    if (tick < this.end) {
      this.#forgetAfter(tick);
      this.#log.truncate(tick - this.start);
    }
    this.#failure = undefined;
    this.#log.add(seats);
  }

  #forgetAfter(tick: number): void {
    this.#hashes.length = tick - this.start + 1;
    this.#snapshots.dropAfter(tick);
    this.#log.dropCheckpointsAfter(tick - this.start);
    this.#lastFields = this.#failure = undefined;
    if (!this.mismatch || this.mismatch.toTick > tick) this.#verifier = undefined;
  }

  #noteFirstVisit(): void {
    const { session } = this;
    const steps = session.tick - this.start;
    this.#hashes.push(this.#hash());
    this.#lastFields = undefined;
    this.#verifier?.check(session);
    if (this.#failure?.kind === 'exception' && this.#failure.tick < session.tick) this.#failure = undefined;
    if (steps % this.#log.checkpointInterval === 0) this.#log.checkpoint(steps, hashFields(session.world));
    if (steps % SNAPSHOT_INTERVAL === 0) this.#snapshots.add(this.#save());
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
  #travel(target: number): readonly StepEvent<EventOf<W>>[] {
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
  #rerun(target: number, playhead = target): readonly StepEvent<EventOf<W>>[] {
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
      const isDue = (this.tick - this.start) % interval === 0 && target - this.tick < NEAR_TICKS;
      if (isDue && this.#snapshots.nearest(this.tick).tick < this.tick) wake.push(this.#save());
    }
    if (this.#hash() !== this.#hashes[target - this.start]) {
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
