import { hashFields, type Session, type Snapshot, stateRevisions, type World } from '@drift/sim';
import { saveGame } from '@drift/sim/save';
import { refuseNearMisses } from '@tools/options';
import { badArgument, checkRecording } from '../bad-argument.js';
import {
  type GameIdentity,
  isJoinedOnce,
  type RecordedFailure,
  type Recording,
  type Seats,
} from '../format/recording.js';
import { exceptionFailure } from './exception-failure.js';
import { RecordingWriter } from './recording-writer.js';
import { checkSameSetup, firstCarry, isNewGame, sessionSetup } from './session-setup.js';

/** Options of {@link Recorder}. */
export interface RecorderOptions {
  /**
   * Keeps only the latest play, at least this much and at most twice as much, from a save. It makes for
   * small crash reports, and needs a `registry`.
   */
  readonly keepSeconds?: number;
}

/** The play that led to some moment. */
interface Past {
  readonly writer: RecordingWriter;
  /** With `keepSeconds`, the save that the recording will next begin from. */
  readonly nextStart: Uint8Array | undefined;
}

/**
 * Records every step of a session, whoever advances it. It costs little enough to leave on.
 *
 * The recording is the play that led to the present: restore a snapshot or load a save, and it follows.
 * A step that throws is kept, and ends it. At the limit of size or length it keeps what it has, and the
 * game goes on.
 *
 * @example
 * const recorder = new Recorder(session, game);
 * session.advance(controls);
 * saveRecording(recorder.recording());
 */
export class Recorder<W extends World = World> {
  /** The session that is being recorded. */
  readonly session: Session<W>;
  readonly #game: GameIdentity;
  readonly #keepTicks: number;
  readonly #unobserve: () => void;
  readonly #pasts = new WeakMap<Snapshot, Past>();
  /** How things stood when the recorder began, for the snapshots that are older than it. */
  readonly #atFirst: { readonly writer: RecordingWriter; readonly hash: string };
  #writer: RecordingWriter;
  #nextStart: Uint8Array | undefined;
  /** Whether the log leads to the session's state. */
  #isFollowing = true;
  #underWay: Seats | undefined;
  #failure: RecordedFailure | undefined;

  /**
   * Starts on a new session, on one that has just played all of the `earlier` recording, or on any that
   * can be saved, such as a loaded one.
   */
  constructor(session: Session<W>, game: GameIdentity, earlier: Recording | RecorderOptions = {}) {
    const setup = sessionSetup('Recorder', session, game);
    this.session = session;
    this.#game = game;
    if (typeof earlier !== 'object' || (earlier && ('format' in earlier || 'then' in earlier))) {
      const recording = earlier as Recording;
      checkRecording('Recorder', recording);
      checkSameSetup('Recorder', session, recording);
      checkTick(session, recording.ticks);
      session.joinedOnce = isJoinedOnce(recording);
      this.#writer = RecordingWriter.from({ ...recording, ...setup, joinedOnce: session.joinedOnce });
      this.#keepTicks = Number.POSITIVE_INFINITY;
    } else {
      this.#keepTicks = ticksToKeep(session, earlier ?? {});
      if (!session.registry) checkTick(session, 0);
      const needsSave = session.registry && !isNewGame(session);
      this.#writer = new RecordingWriter({
        ...setup,
        ...(needsSave ? { save: saveGame(session, game) } : firstCarry(session)),
      });
      this.#checkpoint();
    }
    this.#atFirst = { writer: this.#writer.clone(), hash: session.hash() };
    this.#unobserve = session.observe({
      beforeStep: (_, seats) => {
        this.#underWay = seats;
      },
      afterStep: () => this.#finishStep(),
      stepThrew: (tick, seats, error) => {
        this.#underWay = undefined;
        if (this.#add(seats)) this.#failure = exceptionFailure(tick, error);
        this.#isFollowing = false;
      },
      snapshotted: (snapshot) => {
        this.#finishStep();
        if (this.#isFollowing)
          this.#pasts.set(snapshot, { writer: this.#writer.clone(), nextStart: this.#nextStart });
      },
      restored: (tick, snapshot) => {
        const past = this.#pasts.get(snapshot);
        if (past) this.#follow(past.writer.clone(), past.nextStart);
        else this.#followUnknown(tick);
      },
      loaded: (_, save) => {
        if (this.#underWay) this.#add(this.#underWay);
        this.#followSave(save);
      },
    });
  }

  /** Whether the next step will be recorded. It will not after a step threw, or at the limit of size or length. */
  get active(): boolean {
    return this.#isFollowing && !this.#writer.full;
  }

  /** The recording up to now, which ends with a checkpoint unless the last step threw. */
  recording(): Recording {
    if (!this.#isFollowing) return this.#writer.recording(this.#failure);
    const { world } = this.session;
    return this.#writer.recording(undefined, { hashes: hashFields(world), revisions: stateRevisions(world) });
  }

  /** Records no more. {@link recording} still gives what there is. */
  stop(): void {
    if (this.#isFollowing && this.#writer.lastCheckpoint < this.session.tick) this.#checkpoint();
    this.#unobserve();
    this.#isFollowing = false;
  }

  /** An observer that comes before this one may take a snapshot of the step that has just run. */
  #finishStep(): void {
    const seats = this.#underWay;
    const { tick } = this.session;
    if (!seats || tick !== this.#writer.ticks + 1) return;
    this.#underWay = undefined;
    if (!this.#add(seats)) return;
    if (tick % this.#writer.checkpointInterval === 0) this.#checkpoint();
    if (tick % this.#keepTicks === 0) this.#forgetOldest();
  }

  #add(seats: Seats): boolean {
    this.#isFollowing &&= !this.#writer.full;
    if (this.#isFollowing) this.#writer.add(seats);
    return this.#isFollowing;
  }

  #checkpoint(): void {
    this.#writer.checkpoint(this.session.tick, hashFields(this.session.world));
  }

  #follow(writer: RecordingWriter, nextStart?: Uint8Array): void {
    this.#writer = writer;
    this.#nextStart = nextStart;
    this.#underWay = undefined;
    this.#isFollowing = true;
    this.#failure = undefined;
  }

  #followSave(save: Uint8Array): void {
    if (this.#failure) this.#writer.truncate(this.#failure.tick);
    this.#writer.load(save);
    this.#follow(this.#writer);
    this.#checkpoint();
  }

  /** A snapshot that is older than the recorder, or that was taken while it could not follow. */
  #followUnknown(tick: number): void {
    const { hash } = this.#atFirst;
    const writer = this.#atFirst.writer.clone();
    const isFirst = tick === writer.ticks && this.session.hash() === hash;
    const save = isFirst ? undefined : this.#trySave();
    if (save) this.#followSave(save);
    else if (isFirst || (tick >= writer.start && tick < writer.ticks)) {
      writer.truncate(tick);
      this.#follow(writer);
    } else this.#isFollowing = false;
  }

  #forgetOldest(): void {
    const save = this.#trySave();
    if (!save) return;
    if (this.#nextStart) this.#writer.beginAt(this.#nextStart);
    this.#nextStart = save;
  }

  /** State that cannot be saved must not stop the game. The recording then keeps more. */
  #trySave(): Uint8Array | undefined {
    try {
      return this.session.registry && saveGame(this.session, this.#game);
    } catch {
      return undefined;
    }
  }
}

function checkTick(session: Session, tick: number): void {
  if (session.tick === tick) return;
  const rule = `Recorder: a recording needs every input${tick === 0 ? ' or a registry' : ''}, so session.tick must be ${tick}`;
  throw badArgument(rule, session.tick);
}

function ticksToKeep({ registry, tickRate }: Session, options: RecorderOptions): number {
  refuseNearMisses('Recorder', options, ['keepSeconds']);
  const { keepSeconds } = options;
  if (keepSeconds === undefined) return Number.POSITIVE_INFINITY;
  if (!(keepSeconds > 0)) throw badArgument('Recorder: keepSeconds must be a positive number', keepSeconds);
  if (!registry)
    throw new TypeError(
      'Recorder: keepSeconds begins a recording from a save, so the session needs a registry',
    );
  return Math.ceil(keepSeconds * tickRate);
}
