import { Controls } from '@drift/input';
import type { Registry, SeatControls } from '@drift/sim';
import { describeSave } from '@drift/sim/save';
import { refuseNearMisses } from '@tools/options';
import { fromByteArray } from 'base64-js';
import { badArgument, checkWhole } from '../bad-argument.js';
import { RecordingReader } from '../format/input-reader.js';
import {
  FORMAT_VERSION,
  MAX_RECORDING_BYTES,
  MAX_RECORDING_PLAYERS,
  MAX_RECORDING_TICKS,
} from '../format/limits.js';
import {
  isJoinedOnce,
  type Jump,
  type RecordedFailure,
  type Recording,
  type RecordingSetup,
  type Seats,
} from '../format/recording.js';
import { withInputsFrom } from '../format/row-text.js';
import { CheckpointLog } from './checkpoint-log.js';
import { InputLog } from './input-log.js';
import { type RecordedCarry, recordedCarry } from './recorded-carry.js';

/** Room for the header, and for the inputs and checkpoints that have not been measured yet. */
const RESERVED_BYTES = 4_000_000;
const MAX_MESSAGE_LENGTH = 10_000;

/** How a recording made by {@link RecordingWriter.recording} ends. */
export interface RecordingEnd {
  /** Where it ends; by default after all the steps added. */
  ticks?: number;
  /** `hashFields(world)` at that tick, for a last checkpoint. */
  hashes?: Readonly<Record<string, string>>;
  /** Revisions to add to the setup's, since a world may build its physics after its first tick. */
  revisions?: Readonly<Record<string, number>>;
}

/** How a {@link RecordingWriter}'s recording begins. A `Recording` is one. */
export interface WriterSetup extends Omit<RecordingSetup, 'save'> {
  /** What `saveGame` gave, to begin from that moment. In base64, it needs its `start`. */
  readonly save?: Uint8Array | string;
  /** Names the classes in `carry`, if it holds any. */
  readonly registry?: Registry;
}

/** The steps from a new game or a save, up to the next save. */
interface Stretch {
  readonly save: string | undefined;
  readonly inputs: InputLog;
  /** What the stretches before it take in a file. */
  readonly bytesBefore: number;
}

const bytesUpTo = ({ save, inputs, bytesBefore }: Stretch): number =>
  bytesBefore + (save?.length ?? 0) + inputs.bytes;

/**
 * Builds a recording from inputs and hashes that are handed to it, and runs no world. It is for a
 * network match, whose confirmed ticks trail its session, and for a step that never returns. To
 * record a session, use {@link Recorder}.
 */
export class RecordingWriter {
  /** Ticks between checkpoints, for at least one a second. */
  readonly checkpointInterval: number;
  readonly #setup: RecordingSetup;
  #carry: RecordedCarry;
  /** Clones share these, so they never change. */
  #earlier: readonly Stretch[] = [];
  #latest: Stretch;
  #checkpoints = new CheckpointLog();

  /** Starts an empty recording. */
  constructor(setup: WriterSetup) {
    const { game, revisions, seed, tickRate, players, save, start = 0 } = setup;
    for (const field of ['name', 'version'] as const) {
      const value = game?.[field];
      if (typeof value !== 'string') throw badArgument(`recording: game.${field} must be a string`, value);
    }
    if (!Number.isSafeInteger(seed)) throw badArgument('recording: seed must be a whole number', seed);
    if (!Number.isFinite(tickRate) || tickRate <= 0) {
      throw badArgument('recording: tickRate must be a positive number', tickRate);
    }
    checkWhole('recording: players', players, 1, MAX_RECORDING_PLAYERS);
    checkWhole('recording: start', start, 0, save ? Number.MAX_SAFE_INTEGER : 0);
    const { name, version } = game;
    this.#setup = {
      game: { name, version },
      revisions: { ...revisions },
      seed,
      tickRate,
      players,
      ...(setup.joinedOnce && { joinedOnce: true }),
    };
    const { carry, packedCarry, registry } = setup;
    this.#carry = packedCarry ? { packedCarry } : recordedCarry(save ? undefined : carry, registry);
    this.checkpointInterval = Math.max(1, Math.floor(tickRate));
    this.#latest = this.#stretchAt(
      typeof save === 'string' ? start : 0,
      typeof save === 'string' ? save : undefined,
    );
    if (typeof save === 'object') this.load(save);
  }

  /** A writer that goes on from the end of `recording`. */
  static from(recording: Recording): RecordingWriter {
    const writer = new RecordingWriter({ ...recording, joinedOnce: isJoinedOnce(recording) });
    const reader = new RecordingReader(recording);
    while (reader.tick < recording.ticks) {
      writer.#latest.inputs.add(reader.next());
      const jump = reader.jump();
      if (jump) writer.#jump(jump[1], jump[2]);
    }
    for (const row of recording.checkpoints) writer.#checkpoints.append(row);
    return writer;
  }

  /** @internal A log from a later tick, which needs `beginAt` before it can be a recording. */
  static withoutOrigin(setup: RecordingSetup, start: number): RecordingWriter {
    const writer = new RecordingWriter(setup);
    writer.#latest = writer.#stretchAt(start, undefined);
    return writer;
  }

  /** The tick of its first step: 0, or that of the save that it begins from. */
  get start(): number {
    return (this.#earlier[0] ?? this.#latest).inputs.start;
  }

  /** The tick after its last step. */
  get ticks(): number {
    return this.#latest.inputs.end;
  }

  /** @internal */
  get lastCheckpoint(): number {
    return this.#checkpoints.lastTick;
  }

  /** About how large the file is so far. */
  get bytes(): number {
    return bytesUpTo(this.#latest) + this.#checkpoints.bytes;
  }

  /** Whether the recording has reached the limit of size or length, and takes no more steps. */
  get full(): boolean {
    const reserved = RESERVED_BYTES + 2 * this.#latest.inputs.largestBlock;
    return this.ticks - this.start >= MAX_RECORDING_TICKS || this.bytes + reserved > MAX_RECORDING_BYTES;
  }

  /** A writer with the same past, made in no time. */
  clone(): RecordingWriter {
    const clone = new RecordingWriter(this.#setup);
    clone.#carry = this.#carry;
    clone.#earlier = this.#earlier;
    clone.#latest = { ...this.#latest, inputs: this.#latest.inputs.clone() };
    clone.#checkpoints = this.#checkpoints.clone();
    return clone;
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
    this.#latest.inputs.add(seats);
  }

  /**
   * Goes on from a save, at that save's tick, and drops the steps and checkpoints from that tick on. If
   * no step comes before it, or the jump would pass the limit of length, the recording now begins from it.
   */
  load(save: Uint8Array): void {
    const { tick } = describeSave(save);
    if (tick <= this.start || tick - this.start >= MAX_RECORDING_TICKS) {
      this.#earlier = [];
      this.#latest = this.#stretchAt(tick, fromByteArray(save));
      this.#checkpoints = new CheckpointLog();
      return;
    }
    if (tick < this.ticks) this.truncate(tick);
    if (this.#latest.inputs.start === this.ticks && this.#earlier.length > 0) this.#dropLatest();
    this.#checkpoints.truncate(this.ticks - 1);
    this.#jump(tick, fromByteArray(save));
  }

  /** Drops all that came before a save of one of its own ticks, and begins from that save. */
  beginAt(save: Uint8Array): void {
    this.forgetBefore(describeSave(save).tick);
    const [first, ...rest] = [...this.#earlier, this.#latest];
    this.#setStretches([{ ...first, save: fromByteArray(save) }, ...rest]);
  }

  /** @internal Leaves a log that needs `beginAt` before it can be a recording. */
  forgetBefore(tick: number): void {
    checkWhole('recording: the tick to begin at', tick, this.start, this.ticks);
    const all = [...this.#earlier, this.#latest];
    const [first, ...rest] = all.slice(all.findLastIndex(({ inputs }) => inputs.start <= tick));
    const inputs = first.inputs.clone();
    inputs.forgetBefore(tick);
    this.#setStretches([{ inputs, save: undefined, bytesBefore: 0 }, ...rest]);
    this.#checkpoints.forgetBefore(tick);
  }

  /** Notes `hashFields(world)` as it was after `tick` steps. Ticks must rise. */
  checkpoint(tick: number, hashes: Readonly<Record<string, string>>): void {
    checkWhole('checkpoint: tick', tick, Math.max(this.start, this.#checkpoints.lastTick + 1), this.ticks);
    this.#checkpoints.add(tick, hashes);
  }

  /** What was held in step `tick`. In steps that a jump skipped, every seat is empty. */
  controlsAt(tick: number): Seats {
    checkWhole('controlsAt: tick', tick, this.start, this.ticks - 1);
    const { inputs } = this.#stretchOf(tick);
    return tick < inputs.end ? inputs.at(tick) : new Array<null>(this.#setup.players).fill(null);
  }

  /** @internal The jump that leaves at `tick`, or skips it. */
  jumpOver(tick: number): Jump | undefined {
    const earlier = this.#earlier;
    for (let index = earlier.length - 1; index >= 0; index--) {
      const at = earlier[index].inputs.end;
      if (at > tick) continue;
      const { inputs, save } = earlier[index + 1] ?? this.#latest;
      return at === tick || tick < inputs.start ? [at, inputs.start, save as string] : undefined;
    }
    return undefined;
  }

  /** Keeps the steps before `ticks`, and the checkpoints and saves up to there. */
  truncate(ticks: number): void {
    checkWhole('truncate: ticks', ticks, this.start, this.ticks);
    while (this.#latest.inputs.start > ticks) this.#dropLatest();
    if (ticks < this.ticks) this.#latest.inputs.truncate(ticks);
    this.dropCheckpointsAfter(this.ticks);
  }

  /** Keeps every input but no checkpoint after `tick`, for when the rules change there. */
  dropCheckpointsAfter(tick: number): void {
    this.#checkpoints.truncate(tick);
  }

  /** The recording so far. Later steps do not change it. */
  recording(failure?: RecordedFailure, end: RecordingEnd = {}): Recording {
    refuseNearMisses('recording', end, ['ticks', 'hashes', 'revisions']);
    const { start } = this;
    checkWhole('recording: ticks', end.ticks ?? start, start, this.ticks);
    const stretches = [...this.#earlier, this.#latest].filter(
      ({ inputs }) => inputs.start <= (end.ticks ?? this.ticks),
    );
    const ticks = Math.min(end.ticks ?? this.ticks, stretches[stretches.length - 1].inputs.end);
    if (failure) checkWhole('recording: failure.tick', failure.tick, start, ticks);
    const [{ save }, ...later] = stretches;
    const jumps = later.map(
      (next, index): Jump => [stretches[index].inputs.end, next.inputs.start, next.save as string],
    );
    const recording: Recording = {
      format: 'drift-recording',
      formatVersion: FORMAT_VERSION,
      ...this.#setup,
      revisions: { ...this.#setup.revisions, ...end.revisions },
      ticks,
      ...(failure && { failure: { ...failure, message: failure.message.slice(0, MAX_MESSAGE_LENGTH) } }),
      ...(save ? { start, save } : this.#carry),
      ...(jumps.length > 0 && { jumps }),
      inputs: [],
      checkpoints: this.#checkpoints.rows(start, ticks, end.hashes),
    };
    const texts = stretches.flatMap(({ inputs }) => inputs.texts(inputs.start, Math.min(inputs.end, ticks)));
    return withInputsFrom(recording, texts);
  }

  #stretchAt(tick: number, save: string | undefined): Stretch {
    const before = this.#earlier.at(-1);
    return {
      save,
      inputs: new InputLog(this.#setup.players, tick),
      bytesBefore: before ? bytesUpTo(before) : 0,
    };
  }

  #stretchOf(tick: number): Stretch {
    if (tick >= this.#latest.inputs.start) return this.#latest;
    return this.#earlier.findLast(({ inputs }) => inputs.start <= tick) ?? this.#latest;
  }

  #jump(tick: number, save: string): void {
    if (this.#latest.inputs.start < this.ticks) this.#earlier = [...this.#earlier, this.#latest];
    this.#latest = this.#stretchAt(tick, save);
  }

  #dropLatest(): void {
    const previous = this.#earlier[this.#earlier.length - 1];
    this.#earlier = this.#earlier.slice(0, -1);
    this.#latest = { ...previous, inputs: previous.inputs.clone() };
  }

  #setStretches(stretches: readonly Stretch[]): void {
    const counted: Stretch[] = [];
    for (const stretch of stretches) {
      const before = counted.at(-1);
      counted.push({ ...stretch, bytesBefore: before ? bytesUpTo(before) : 0 });
    }
    this.#latest = counted.pop() as Stretch;
    this.#earlier = counted;
  }
}
