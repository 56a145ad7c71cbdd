import { sameControls } from '@drift/input';
import { hashFields, type Session, type Snapshot, stateRevisions, type World } from '@drift/sim';
import { badArgument, checkRecording } from '../bad-argument.js';
import type { GameIdentity, RecordedFailure, Recording, Seats } from '../format/recording.js';
import { exceptionFailure } from './exception-failure.js';
import { RecordingWriter } from './recording-writer.js';
import { checkSameSetup, sessionSetup } from './session-setup.js';

/** A stretch of play, and where a later one replaced its inputs. Old ones go with their snapshots. */
interface Branch {
  fork?: { readonly tick: number; readonly branch: Branch };
}

/**
 * Records every step of a session, whoever advances it. It costs little enough to leave on.
 *
 * The recording is the play that led to the present: restore a snapshot and play differently, and it
 * follows. A step that throws is kept, and ends it. At the limit of size or length it keeps what it
 * has, and the game goes on.
 *
 * @example
 * const recorder = new Recorder(session, game);
 * session.advance(controls);
 * saveRecording(recorder.recording());
 */
export class Recorder<W extends World = World> {
  /** The session that is being recorded. */
  readonly session: Session<W>;
  readonly #writer: RecordingWriter;
  readonly #unobserve: () => void;
  /** The session's tick, as long as the log leads to its state. */
  #ticks: number;
  /** Whether it does. */
  #isFollowing = true;
  #failure: RecordedFailure | undefined;
  readonly #startTick: number;
  readonly #branchOf = new WeakMap<Snapshot, Branch>();
  #branch: Branch = {};

  /** Starts on a session at tick 0, or on one that has just played all of `earlier`. */
  constructor(session: Session<W>, game: GameIdentity, earlier?: Recording) {
    const setup = sessionSetup('Recorder', session, game);
    if (earlier) {
      checkRecording('Recorder', earlier);
      checkSameSetup('Recorder', session, earlier);
    }
    this.#ticks = earlier?.ticks ?? 0;
    if (session.tick !== this.#ticks) {
      throw badArgument(
        `Recorder: a recording needs every input, so session.tick must be ${this.#ticks}`,
        session.tick,
      );
    }
    this.session = session;
    this.#startTick = session.tick;
    this.#writer = earlier ? RecordingWriter.from({ ...earlier, ...setup }) : new RecordingWriter(setup);
    if (!earlier) this.#writer.checkpoint(0, hashFields(session.world));
    this.#unobserve = session.observe({
      afterStep: (tick, seats) => {
        if (!this.#add(tick, seats) || (tick + 1) % this.#writer.checkpointInterval !== 0) return;
        this.#writer.checkpoint(tick + 1, hashFields(session.world));
      },
      stepThrew: (tick, seats, error) => {
        if (!this.#isFollowing) return;
        this.#add(tick, seats);
        if (this.#isFollowing) this.#failure = exceptionFailure(tick, error);
        this.#isFollowing = false;
      },
      snapshotted: (snapshot) => {
        if (this.#isFollowing) this.#branchOf.set(snapshot, this.#branch);
      },
      restored: (tick, snapshot) => {
        this.#isFollowing = this.#leadsTo(snapshot);
        if (!this.#isFollowing) return;
        if (this.#failure && this.#failure.tick >= tick) this.#fork(this.#failure.tick);
        this.#failure = undefined;
        this.#ticks = tick;
      },
    });
  }

  /**
   * Whether the next step will be recorded. It will not after a step threw, at the limit of size or
   * length, or after restoring a snapshot whose inputs a later branch has replaced.
   */
  get active(): boolean {
    return this.#isFollowing && !this.#writer.full;
  }

  /** The recording from tick 0 to now, which ends with a checkpoint unless the last step threw. */
  recording(): Recording {
    const ticks = this.#ticks;
    if (!this.#isFollowing) return this.#writer.recording(this.#failure, { ticks });
    const { world } = this.session;
    const recording = this.#writer.recording(undefined, { ticks, hashes: hashFields(world) });
    // A world may build its physics after its first tick.
    return { ...recording, revisions: { ...recording.revisions, ...stateRevisions(world) } };
  }

  /** Records no more. {@link recording} still gives what there is. */
  stop(): void {
    this.#unobserve();
    this.#isFollowing = false;
  }

  #fork(tick: number): void {
    this.#writer.truncate(tick);
    const branch: Branch = {};
    this.#branch.fork = { tick, branch };
    this.#branch = branch;
  }

  /** Whether the log still holds the inputs that `snapshot` came from. */
  #leadsTo(snapshot: Snapshot): boolean {
    const origin = this.#branchOf.get(snapshot);
    // One that is older than the recorder is from its start, or from the recording it carried on.
    if (!origin && snapshot.tick > this.#startTick) return false;
    for (let fork = origin?.fork; fork; fork = fork.branch.fork) if (fork.tick < snapshot.tick) return false;
    return snapshot.tick <= this.#writer.ticks;
  }

  /** Returns whether the step is a new one in the log. */
  #add(tick: number, seats: Seats): boolean {
    if (!this.#isFollowing) return false;
    const writer = this.#writer;
    if (tick < writer.ticks) {
      // A re-run keeps the later steps, as their snapshots may yet be restored.
      if (writer.controlsAt(tick).every((held, seat) => sameControls(held, seats[seat]))) {
        this.#ticks = tick + 1;
        return false;
      }
      this.#fork(tick);
    }
    this.#isFollowing = !writer.full;
    if (this.#isFollowing) writer.add(seats);
    this.#ticks = writer.ticks;
    return this.#isFollowing;
  }
}
