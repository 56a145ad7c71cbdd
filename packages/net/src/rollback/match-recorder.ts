import { type RecordedFailure, type Recording, RecordingWriter } from '@drift/replay';
import { type Game, hashFields, stateRevisions, type World } from '@drift/sim';
import { unpackData } from '@drift/sim/save';
import type { StartingPoint } from '../checkpoints/starting-point.js';
import { MatchError } from '../match-error.js';
import type { ConfirmedInputs, Seats } from './confirmed-inputs.js';
import type { FieldHashes } from './rollback.js';

/** A machine that is too slow jumps every few seconds, and would fill its recording with saves. */
const MOST_BYTES_AT_A_JUMP = 250_000_000;

/** Writes one peer's confirmed ticks as a recording, with a jump wherever its world was replaced. */
export class MatchRecorder {
  readonly #writer: RecordingWriter;
  /** The ticks of the last checkpoint, and of the last jump, before which nothing is in doubt. */
  #checkpointTick: number;
  #jumpTick: number;
  /** The hashes after the last tick, if they were taken. */
  #closingHashes: FieldHashes | undefined;
  #failure: RecordedFailure | undefined;

  constructor({ name, version, registry }: Game, { session, origin }: StartingPoint<World>) {
    const { seed, tickRate, players, world, tick } = session;
    const setup = { game: { name, version }, seed, tickRate, players, revisions: stateRevisions(world) };
    const carry = origin.carry && unpackData(origin.carry, registry);
    this.#writer = new RecordingWriter({ ...setup, registry, carry, save: origin.save });
    this.#checkpointTick = this.#jumpTick = tick;
    this.#closingHashes = hashFields(world);
    this.#writer.checkpoint(tick, this.#closingHashes);
  }

  get interval(): number {
    return this.#writer.checkpointInterval;
  }

  get ticks(): number {
    return this.#writer.ticks;
  }

  add(inputs: Seats, hashes: FieldHashes | undefined): void {
    const writer = this.#writer;
    if (writer.full) throw new MatchError('match-too-long', "The match's recording is full.");
    writer.add(inputs);
    this.#closingHashes = hashes;
    const { ticks } = writer;
    if (!hashes || (ticks % this.interval !== 0 && ticks - this.#checkpointTick <= this.interval)) return;
    writer.checkpoint(ticks, hashes);
    this.#checkpointTick = ticks;
  }

  /** Adds the inputs before `tick` that were confirmed and never run. */
  fillTo(tick: number, confirmed: ConfirmedInputs): void {
    while (this.ticks < Math.min(tick, confirmed.until)) this.add(confirmed.next(), undefined);
  }

  /** For hashes that may be of a world gone astray, which no replay would reach. */
  dropHashesAfter(tick: number): void {
    this.#writer.dropCheckpointsAfter(Math.max(tick, this.#jumpTick));
    this.#closingHashes = undefined;
  }

  /** Goes on from `save`, of `tick`. */
  jump(tick: number, save: Uint8Array): void {
    this.#writer.load(save);
    if (this.#writer.bytes > MOST_BYTES_AT_A_JUMP) this.#writer.beginAt(save);
    this.#checkpointTick = this.#jumpTick = tick;
  }

  /** The same for a save of this peer's own past, which the ticks since then follow from. */
  anchor(tick: number, save: Uint8Array): void {
    const writer = this.#writer;
    const later = Array.from({ length: this.ticks - tick }, (_, index) => writer.controlsAt(tick + index));
    this.jump(tick, save);
    for (const inputs of later) writer.add(inputs);
  }

  /** The next step threw. */
  addCrash(inputs: Seats, message: string): void {
    const writer = this.#writer;
    if (writer.full) return;
    const tick = writer.ticks;
    if (this.#closingHashes && tick > this.#checkpointTick) writer.checkpoint(tick, this.#closingHashes);
    writer.add(inputs);
    this.#failure = { tick, kind: 'exception', message };
  }

  /** `hashEnd` hashes the world after the last tick, should that be needed. */
  recording(hashEnd: () => FieldHashes | undefined): Recording {
    if (this.#failure) return this.#writer.recording(this.#failure);
    this.#closingHashes ??= hashEnd();
    return this.#writer.recording(undefined, { hashes: this.#closingHashes });
  }
}
