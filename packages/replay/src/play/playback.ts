import type { EventOf, Game, Session, StepEvent, World } from '@drift/sim';
import { RecordingReader } from '../format/input-reader.js';
import type { Recording } from '../format/recording.js';
import { CheckpointVerifier, type Mismatch } from './checkpoint-verifier.js';
import { loadRecordedSave, sessionAtStart } from './start-session.js';

/**
 * Plays a recording a step at a time on a fresh session, and compares its checkpoints on the way.
 * Play goes on after a mismatch, so that old inputs can be tried on changed code.
 */
export class Playback<W extends World = World> {
  /** The session that plays, with the recording's seed, tick rate and seats. */
  readonly session: Session<W>;
  readonly #ticks: number;
  readonly #game: Game<W>;
  readonly #inputs: RecordingReader;
  readonly #verifier: CheckpointVerifier;

  /** @throws {@link RecordingError} if the recording is of a game with another name, or its save does not open. */
  constructor(game: Game<W>, recording: Recording) {
    this.session = sessionAtStart('Playback', game, recording);
    this.#game = game;
    this.#ticks = recording.ticks;
    this.#inputs = new RecordingReader(recording);
    this.#verifier = new CheckpointVerifier(recording, game.version);
    this.#verifier.check(this.session);
  }

  /** Whether every step has been played, or one has thrown. */
  get done(): boolean {
    return this.#inputs.tick >= this.#ticks || this.#inputs.tick !== this.session.tick;
  }

  /** The first checkpoint so far that differed, or `null`. */
  get mismatch(): Mismatch | null {
    return this.#verifier.mismatch;
  }

  /** How many checkpoints have agreed. */
  get checkpoints(): number {
    return this.#verifier.agreed;
  }

  /** Plays one step and returns its events. An exception from the world passes through. */
  advance(): readonly StepEvent<EventOf<W>>[] {
    if (this.done) throw new RangeError(`Playback.advance: playback ended at tick ${this.session.tick}`);
    const events = this.session.advance(this.#inputs.next());
    const jump = this.#inputs.jump();
    if (jump) loadRecordedSave(this.#game, jump[2], jump[1], this.session);
    this.#verifier.check(this.session);
    return events;
  }
}
