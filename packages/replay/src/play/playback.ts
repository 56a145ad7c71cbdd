import { type EventOf, type Game, Session, type StepEvent, type World } from '@drift/sim';
import { checkRecording } from '../bad-argument.js';
import { InputReader, idleSeats } from '../format/input-reader.js';
import type { Recording } from '../format/recording.js';
import { checkGame } from './check-game.js';
import { CheckpointVerifier, type Mismatch } from './checkpoint-verifier.js';

/**
 * Plays a recording a step at a time on a fresh session, and compares its checkpoints on the way.
 * Play goes on after a mismatch, so that old inputs can be tried on changed code.
 */
export class Playback<W extends World = World> {
  /** The session that plays, with the recording's seed, tick rate and seats. */
  readonly session: Session<W>;
  readonly #ticks: number;
  readonly #inputs: InputReader;
  readonly #verifier: CheckpointVerifier;

  /** @throws {@link RecordingError} if the recording is of a game with another name. */
  constructor(game: Game<W>, recording: Recording) {
    checkRecording('Playback', recording);
    checkGame('Playback', game, recording);
    const { seed, tickRate, players } = recording;
    this.session = new Session({ world: game.world, seed, tickRate, players });
    this.#ticks = recording.ticks;
    this.#inputs = new InputReader(recording.inputs, idleSeats(players));
    this.#verifier = new CheckpointVerifier(recording, game.version);
    this.#verifier.check(this.session);
  }

  /** Whether every step has been played, or one has thrown. */
  get done(): boolean {
    return this.#inputs.tick === this.#ticks || this.#inputs.tick !== this.session.tick;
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
    this.#verifier.check(this.session);
    return events;
  }
}
