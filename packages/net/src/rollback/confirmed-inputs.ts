import type { Controls } from '@drift/input';
import { InputLog, MAX_MATCH_SECONDS, parsePage, type SeatChange } from '@drift/relay/hub';
import type { Session } from '@drift/sim';
import { MatchError } from '../match-error.js';
import { decodeControls, silenced } from '../wire/controls-text.js';

export type Seats = readonly (Controls | null)[];

/** The log is kept to let others in when no save can be made. Past this it is too large to send. */
const MAX_LOG_BYTES = 24_000_000;
/** A relay that opens the room again asks for no more than this. */
const KEPT_SECONDS = 10;

/** The inputs that the relay has confirmed, waiting to be read a tick at a time. */
export class ConfirmedInputs {
  /** Everything confirmed, in little memory. */
  readonly log: InputLog;
  /** What each seat holds in the last tick confirmed, as the relay has it. */
  readonly latest: (string | null)[];
  /** Ticks read. */
  read: number;
  /** The inputs of the last tick read. Replaced, never changed. */
  held: Seats;
  readonly #tickRate: number;
  readonly #lastTick: number;
  #changes: SeatChange[] = [];
  #nextChange = 0;

  /** They go on from where `session` stands. `lasting`: the axes that a silent player keeps. */
  constructor(
    { tick, controls, tickRate }: Session,
    private readonly lasting: readonly string[],
  ) {
    this.log = new InputLog(tick);
    this.read = tick;
    this.held = [...controls];
    this.latest = controls.map((held) => held && JSON.stringify(held));
    this.#tickRate = tickRate;
    this.#lastTick = tick + (MAX_MATCH_SECONDS + 60) * tickRate;
  }

  /** Ticks confirmed. */
  get until(): number {
    return this.log.until;
  }

  /** The first page after a checkpoint or a reconnection may begin with ticks that are already here. */
  add(until: number, changes: readonly SeatChange[]): void {
    const isOrdered = changes.every(
      ([tick, seat], index) =>
        tick < until && seat < this.held.length && tick >= (changes[index - 1]?.[0] ?? 0),
    );
    if (!isOrdered || until < this.until || until > this.#lastTick) {
      throw new MatchError('bad-relay', `The relay confirmed ticks out of order, at tick ${this.until}.`);
    }
    const news = changes.filter(([tick]) => tick >= this.until);
    for (const change of news) {
      this.#changes.push(change);
      this.latest[change[1]] = change[2];
    }
    this.log.append(until, news);
    if (this.log.byteLength > MAX_LOG_BYTES) this.log.dropBefore(until - KEPT_SECONDS * this.#tickRate);
  }

  addPage(until: number, bytes: Uint8Array): void {
    const changes = parsePage(bytes);
    if (!changes) throw new MatchError('bad-relay', `The log is damaged, after tick ${this.until}.`);
    this.add(until, changes);
  }

  next(): Seats {
    const tick = this.read++;
    if (this.#changes[this.#nextChange]?.[0] !== tick) return this.held;
    const held = [...this.held];
    while (this.#changes[this.#nextChange]?.[0] === tick) {
      const [, seat, text] = this.#changes[this.#nextChange++];
      if (text === null) held[seat] = null;
      else held[seat] = text === '' ? silenced(held[seat], this.lasting) : decodeControls(text);
    }
    if (this.#nextChange * 2 > this.#changes.length) {
      this.#changes = this.#changes.slice(this.#nextChange);
      this.#nextChange = 0;
    }
    this.held = held;
    return held;
  }
}
