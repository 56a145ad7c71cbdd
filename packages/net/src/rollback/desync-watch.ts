import { MAX_NOTE_LENGTH } from '@drift/relay/hub';
import { hashState, type StateNode } from '@drift/sim';
import type { Desync } from '../desync.js';
import type { Note } from '../wire/parse-messages.js';
import { differingFields, type FieldHashes, SNAPSHOT_INTERVAL } from './rollback.js';

export interface WatchOptions {
  tickRate: number;
  hashInterval: number;
  historyTicks: number;
  send(note: Note): void;
  describe(ticks: number): StateNode | null;
  onDesync(desync: Desync): void;
}

type Sender = number | null;
type FieldsNote = Extract<Note, { type: 'fields' }>;

const BATCH_SECONDS = 0.2;
const MAX_BATCH = 256;
const MAX_WAITING_NOTES = 32;
/** 32 bits a hash: worlds that have come apart stay apart, so a rare miss is caught a tick later. */
const shorten = (hash: string) => hash.slice(0, 8);
/** The first snapshot after the step `tick`. */
const snapshotAfter = (tick: number) => tick + SNAPSHOT_INTERVAL - (tick % SNAPSHOT_INTERVAL);

/**
 * Compares confirmed ticks with the other peers. Players send one short hash a tick; on a mismatch,
 * both sides send that tick's hash for each field.
 */
export class DesyncWatch {
  desync: Desync | null = null;
  readonly #own = new Map<number, { fields: FieldHashes; hash?: string; isSent?: boolean }>();
  /** Notes about ticks that are not final here yet. */
  readonly #waiting = new Map<Sender, Note[]>();
  /** Seats whose hashes have differed, and which are compared no further. */
  readonly #differing = new Set<Sender>();
  readonly #answeredAt = new Map<Sender, number>();
  #final = 0;
  #sentUntil = 0;
  #hint = '';

  constructor(private readonly options: WatchOptions) {}

  addFinal(tick: number, fields: FieldHashes | undefined): void {
    this.#final = tick + 1;
    if (fields) this.#own.set(tick, { fields });
    this.#own.delete(tick - this.options.historyTicks);
  }

  noteUnrepeatable(tick: number, first: FieldHashes, second: FieldHashes): void {
    this.#hint ||=
      ` Here, running tick ${tick} again changed ${differingFields(first, second).join(', ')}: look for state in` +
      ' a closure, a #private field or a module variable, or run `drift check`.';
  }

  receive(sender: Sender, note: Note): void {
    const notes = this.#waiting.get(sender) ?? [];
    if (notes.push(note) > MAX_WAITING_NOTES) notes.shift();
    this.#waiting.set(sender, notes);
  }

  /** Sends the hashes that are due, and compares those that can be. */
  exchange(isPlayer: boolean): void {
    if (isPlayer) this.#sendHashes();
    const { hashInterval } = this.options;
    for (const [sender, notes] of this.#waiting) {
      while (notes.length > 0) {
        const [note] = notes;
        const last = note.type === 'hashes' ? note.tick + (note.hashes.length - 1) * hashInterval : note.tick;
        if (snapshotAfter(last) > this.#final) break;
        notes.shift();
        if (note.type === 'hashes') this.#compareHashes(sender, note.tick, note.hashes);
        else this.#compareFields(sender, note);
      }
    }
  }

  #hashAt(tick: number): string | undefined {
    const own = this.#own.get(tick);
    if (own) own.hash ??= shorten(hashState(own.fields));
    return own?.hash;
  }

  #sendHashes(): void {
    const { hashInterval, tickRate } = this.options;
    if (this.#final - this.#sentUntil < tickRate * BATCH_SECONDS) return;
    const hashes: string[] = [];
    let first = this.#final - (this.#final % hashInterval) - 1 + hashInterval;
    while (first - hashInterval >= this.#sentUntil && hashes.length < MAX_BATCH) {
      const hash = this.#hashAt(first - hashInterval);
      if (!hash) break;
      hashes.unshift(hash);
      first -= hashInterval;
    }
    this.#sentUntil = this.#final;
    if (hashes.length > 0) this.options.send({ type: 'hashes', tick: first, hashes });
  }

  #compareHashes(sender: Sender, first: number, hashes: readonly string[]): void {
    if (sender === null || this.#differing.has(sender)) return;
    const tickOf = (index: number) => first + index * this.options.hashInterval;
    const index = hashes.findIndex((hash, at) => (this.#hashAt(tickOf(at)) ?? hash) !== hash);
    if (index < 0) return;
    this.#differing.add(sender);
    this.#sendFields(tickOf(index));
  }

  #compareFields(sender: Sender, { tick, hash, fields, complete }: FieldsNote): void {
    const own = this.#own.get(tick);
    if (!own || this.#hashAt(tick) === hash) return;
    // Answers are rationed, so that no peer can talk this one past the relay's limits.
    if (
      this.#final - (this.#answeredAt.get(sender) ?? Number.NEGATIVE_INFINITY) >
      10 * this.options.tickRate
    ) {
      this.#answeredAt.set(sender, this.#final);
      this.#sendFields(tick);
    }
    // A spectator's fault is its own. An earlier tick replaces a later, so that all peers end up naming one.
    if (sender === null || (this.desync && this.desync.tick <= tick)) return;

    const theirs = Object.fromEntries(fields);
    const ours = Object.entries(own.fields)
      .filter(([name]) => complete || Object.hasOwn(theirs, name))
      .map(([name, fieldHash]) => [name, shorten(fieldHash)]);
    const names = differingFields(Object.fromEntries(ours), theirs);
    const stateTick = snapshotAfter(tick);
    const isFirst = !this.desync;
    this.desync = {
      tick,
      fields: names,
      seat: sender,
      message: `Out of sync with seat ${sender} at tick ${tick}, in ${names.join(', ') || 'the world'}.${this.#hint}`,
      stateTick,
      state: this.options.describe(stateTick),
    };
    if (isFirst) this.options.onDesync(this.desync);
  }

  #sendFields(tick: number): void {
    const own = this.#own.get(tick);
    if (!own || own.isSent) return;
    own.isSent = true;
    const all = Object.entries(own.fields).map(([name, hash]): [string, string] => [name, shorten(hash)]);
    let space = MAX_NOTE_LENGTH - 128;
    const fields = all.filter((entry) => {
      space -= JSON.stringify(entry).length + 1;
      return space >= 0;
    });
    const hash = this.#hashAt(tick) as string;
    this.options.send({ type: 'fields', tick, hash, fields, complete: fields.length === all.length });
  }
}
