import { Controls } from '@drift/input';
import type { SeatControls } from '@drift/sim';
import { badArgument, checkWhole } from '../bad-argument.js';
import { MAX_RECORDING_BYTES, MAX_RECORDING_PLAYERS, MAX_RECORDING_TICKS } from '../format/limits.js';
import type { RecordedFailure, Recording, RecordingSetup, Seats } from '../format/recording.js';
import { recordedInputs } from '../play/recorded-inputs.js';
import { CheckpointLog } from './checkpoint-log.js';
import { InputLog } from './input-log.js';

/** Room for the header, and for the inputs and checkpoints that have not been measured yet. */
const RESERVED_BYTES = 4_000_000;
const MAX_MESSAGE_LENGTH = 10_000;

/** How a recording made by {@link RecordingWriter.recording} ends. */
export interface RecordingEnd {
  /** Where it ends; by default after all the steps added. */
  ticks?: number;
  /** `hashFields(world)` at that tick, for a last checkpoint. */
  hashes?: Readonly<Record<string, string>>;
}

/**
 * Builds a recording from inputs and hashes that are handed to it, and runs no world. It is for a
 * network match, whose confirmed ticks trail its session, and for a step that never returns. To
 * record a session, use {@link Recorder}.
 */
export class RecordingWriter {
  /** Ticks between checkpoints, for at least one a second. */
  readonly checkpointInterval: number;
  readonly #setup: RecordingSetup;
  readonly #inputs: InputLog;
  readonly #checkpoints = new CheckpointLog();

  /** Starts an empty recording. */
  constructor({ game, revisions, seed, tickRate, players }: RecordingSetup) {
    for (const field of ['name', 'version'] as const) {
      const value = game?.[field];
      if (typeof value !== 'string') throw badArgument(`recording: game.${field} must be a string`, value);
    }
    if (!Number.isSafeInteger(seed)) throw badArgument('recording: seed must be a whole number', seed);
    if (!Number.isFinite(tickRate) || tickRate <= 0) {
      throw badArgument('recording: tickRate must be a positive number', tickRate);
    }
    checkWhole('recording: players', players, 1, MAX_RECORDING_PLAYERS);
    const { name, version } = game;
    this.#setup = { game: { name, version }, revisions: { ...revisions }, seed, tickRate, players };
    this.#inputs = new InputLog(players);
    this.checkpointInterval = Math.max(1, Math.floor(tickRate));
  }

  /** A writer that goes on from the end of `recording`. */
  static from(recording: Recording): RecordingWriter {
    const writer = new RecordingWriter(recording);
    for (const seats of recordedInputs(recording)) writer.#inputs.add(seats);
    for (const row of recording.checkpoints) writer.#checkpoints.append(row);
    return writer;
  }

  /** How many steps have been added. */
  get ticks(): number {
    return this.#inputs.ticks;
  }

  /** About how large the file is so far. */
  get bytes(): number {
    return this.#inputs.bytes + this.#checkpoints.bytes;
  }

  /** Whether the recording has reached the limit of size or length, and takes no more steps. */
  get full(): boolean {
    const reserved = RESERVED_BYTES + 2 * this.#inputs.largestBlock;
    return this.ticks >= MAX_RECORDING_TICKS || this.bytes + reserved > MAX_RECORDING_BYTES;
  }

  /** Adds the next step's input, as given to `Session.advance`. It throws when {@link full}. */
  add(controls: SeatControls): void {
    if (this.full)
      throw new RangeError(`recording: it is full, at ${this.ticks} ticks and ${this.bytes} bytes`);
    const { players } = this.#setup;
    const seats = Controls.is(controls) ? [controls, ...new Array<null>(players - 1).fill(null)] : controls;
    if (!Array.isArray(seats) || seats.length !== players) {
      throw badArgument(`recording: controls must be Controls or a list of ${players}`, seats);
    }
    for (let seat = 0; seat < players; seat++) {
      if (seats[seat] !== null && !Controls.is(seats[seat])) {
        throw badArgument(`recording: controls[${seat}] must be Controls or null`, seats[seat]);
      }
    }
    this.#inputs.add(seats);
  }

  /** Notes `hashFields(world)` as it was after `tick` steps. Ticks must rise, and `hashes` is kept. */
  checkpoint(tick: number, hashes: Readonly<Record<string, string>>): void {
    checkWhole('checkpoint: tick', tick, this.#checkpoints.lastTick + 1, this.ticks);
    this.#checkpoints.add(tick, hashes);
  }

  /** What was held in step `tick`. */
  controlsAt(tick: number): Seats {
    checkWhole('controlsAt: tick', tick, 0, this.ticks - 1);
    return this.#inputs.at(tick);
  }

  /** Keeps the first `ticks` steps, and the checkpoints up to there. */
  truncate(ticks: number): void {
    checkWhole('truncate: ticks', ticks, 0, this.ticks);
    this.#inputs.truncate(ticks);
    this.dropCheckpointsAfter(ticks);
  }

  /** Keeps every input but no checkpoint after `tick`, for when the rules change there. */
  dropCheckpointsAfter(tick: number): void {
    this.#checkpoints.truncate(tick);
  }

  /** The recording so far. Later steps do not change it. */
  recording(failure?: RecordedFailure, { ticks = this.ticks, hashes }: RecordingEnd = {}): Recording {
    checkWhole('recording: ticks', ticks, 0, this.ticks);
    if (failure) checkWhole('recording: failure.tick', failure.tick, 0, ticks);
    return {
      format: 'drift-recording',
      formatVersion: 1,
      ...this.#setup,
      ticks,
      ...(failure && { failure: { ...failure, message: failure.message.slice(0, MAX_MESSAGE_LENGTH) } }),
      inputs: this.#inputs.rows(ticks),
      checkpoints: this.#checkpoints.rowsUpTo(ticks, hashes),
    };
  }
}
