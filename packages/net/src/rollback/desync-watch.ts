import { MAX_NOTE_LENGTH } from '@drift/relay/hub';
import { hashState, type StateNode } from '@drift/sim';
import { MAX_STRIDE, type WorkPlan } from '../budget/work-plan.js';
import type { Desync } from '../desync.js';
import type { Note } from '../wire/note.js';
import { differingFields, type FieldHashes } from './rollback.js';

export interface WatchOptions {
  tickRate: number;
  hashInterval: number;
  historyTicks: number;
  plan: WorkPlan;
  send(note: Note): void;
  describe(ticks: number): StateNode | null;
  /** A player's hashes differ. It is called again every few seconds while they do. */
  onMismatch(): void;
  onDesync(desync: Desync): void;
  /** After `onDesync`, everyone agrees again. */
  onHeal(): void;
  /** A seat agrees, as a restart alone can bring about. This world may have been astray since `tick`. */
  onDoubt(tick: number): void;
}

type Sender = number | null;
type FieldsNote = Extract<Note, { type: 'fields' }>;

const BATCH_SECONDS = 0.2;
const MAX_BATCH = 256;
const MAX_WAITING_NOTES = 32;
const REMINDER_SECONDS = 2;
/** 32 bits a hash: worlds that have come apart stay apart, so a rare miss is caught a tick later. */
const shorten = (hash: string) => hash.slice(0, 8);

/**
 * Compares confirmed ticks with the other peers. Players send one short hash a tick; on a mismatch,
 * both sides send that tick's hash for each field.
 */
export class DesyncWatch {
  /** The last that was reported. */
  desync: Desync | null = null;
  /** Whether that one has yet to be healed. */
  isUnhealed = false;
  readonly #own = new Map<number, { fields: FieldHashes; round: number; hash?: string; isSent?: boolean }>();
  /** Notes about ticks that are not final here yet. */
  readonly #waiting = new Map<Sender, Note[]>();
  /** For each seat that has been compared, the tick at which it last differed; `null` if it agrees. */
  readonly #differedAt = new Map<number, number | null>();
  /** For each seat, the last tick at which it agreed. */
  readonly #agreedAt = new Map<number, number>();
  readonly #answeredAt = new Map<Sender, number>();
  /** The last state that somebody vouched for, or that nobody else was there to. */
  #vouched = { ticks: 0, round: 0 };
  #final = 0;
  #round = 0;
  #sentUntil = 0;
  #remindAt = 0;
  #hint = '';

  constructor(private readonly options: WatchOptions) {}

  get agreesWithSomeone(): boolean {
    return [...this.#differedAt.values()].includes(null);
  }

  /** Whether some player's world differs from this one, and nobody's is the same. */
  get isContested(): boolean {
    return this.#differsFromAnyone && !this.agreesWithSomeone;
  }

  /** The last tick at which this world was seen to be that of all whom it differs from or, with none, of anyone. */
  get soundUntil(): number {
    const differing = [...this.#differedAt].filter(([, tick]) => tick !== null);
    if (differing.length === 0) return Math.max(0, ...this.#agreedAt.values());
    return this.agreedUntil(differing.map(([seat]) => seat));
  }

  /** The last tick at which this world was seen to be that of each of `seats`. */
  agreedUntil(seats: readonly number[]): number {
    return Math.min(...seats.map((seat) => this.#agreedAt.get(seat) ?? 0));
  }

  /** The world has been replaced by one that has taken `ticks` steps. */
  restart(ticks: number, round: number): void {
    this.#vouched = { ticks, round };
    this.#round = round;
    this.#own.clear();
    this.#final = this.#sentUntil = ticks;
    this.#remindAt = 0;
    for (const [seat, tick] of this.#differedAt) if (tick !== null) this.#differedAt.set(seat, -1);
  }

  /** The seat's player has left, or is no longer compared. */
  forget(seat: number): void {
    this.#waiting.delete(seat);
    this.#agreedAt.delete(seat);
    if (this.#differedAt.delete(seat) && !this.#differsFromAnyone) this.isUnhealed = false;
  }

  addFinal(tick: number, round: number, fields: FieldHashes | undefined): void {
    this.#final = tick + 1;
    this.#round = round;
    if (fields) this.#own.set(tick, { fields, round });
    this.#own.delete(tick - this.options.historyTicks);
  }

  /** No other player has a seat, so this world is the match. */
  noteAlone(): void {
    this.#vouched = { ticks: this.#final, round: this.#round };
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
        const needed =
          note.type === 'hashes'
            ? note.tick + (note.hashes.length - 1) * hashInterval + 1
            : this.#stateTick(note);
        if (needed > this.#final) break;
        notes.shift();
        if (note.type === 'fields') this.#compareFields(sender, note);
        else if (sender !== null) this.#compareHashes(sender, note.tick, note.hashes);
      }
    }
  }

  /** Reports a desync with `seat`, unless one is reported already. `stateTick` is described with it. */
  report(seat: number, tick: number, fields: string[], stateTick: number): void {
    this.#differedAt.set(seat, Math.max(tick, this.#differedAt.get(seat) ?? 0));
    // An earlier tick replaces a later, so that all peers end up naming one.
    if (this.isUnhealed && this.desync && this.desync.tick <= tick) return;
    this.desync = {
      tick,
      fields,
      seat,
      message: `Out of sync with seat ${seat} at tick ${tick}, in ${fields.join(', ') || 'the world'}.${this.#hint}`,
      stateTick,
      state: this.options.describe(stateTick),
    };
    if (!this.isUnhealed) this.options.onDesync(this.desync);
    this.isUnhealed = true;
  }

  get #differsFromAnyone(): boolean {
    return [...this.#differedAt.values()].some((tick) => tick !== null);
  }

  /** The first snapshot after the step `tick`. */
  #snapshotAfter(tick: number): number {
    const spacing = this.options.plan.evidenceSpacing;
    return tick + spacing - (tick % spacing);
  }

  /** Spacings are powers of two, so both peers have a snapshot at the later of their two ticks. */
  #stateTick({ tick, stateTick }: FieldsNote): number {
    return Math.max(this.#snapshotAfter(tick), Math.min(stateTick, tick + MAX_STRIDE));
  }

  #hashAt(tick: number): string | undefined {
    const own = this.#own.get(tick);
    if (own) own.hash ??= shorten(hashState(own.fields));
    return own?.hash;
  }

  #sendHashes(): void {
    const { hashInterval, tickRate } = this.options;
    if (this.#final - this.#sentUntil < tickRate * BATCH_SECONDS) return;
    const from = Math.max(this.#sentUntil, this.#final - MAX_BATCH);
    const first = from - (from % hashInterval) + hashInterval - 1;
    const hashes: string[] = [];
    for (let tick = first; tick < this.#final; tick += hashInterval) hashes.push(this.#hashAt(tick) ?? '');
    this.#sentUntil = this.#final;
    if (hashes.some(Boolean)) this.options.send({ type: 'hashes', tick: first, hashes });
  }

  #compareHashes(seat: number, first: number, hashes: readonly string[]): void {
    const { hashInterval, tickRate } = this.options;
    const compared = hashes
      .map((hash, index) => ({ hash, tick: first + index * hashInterval }))
      .filter(({ hash, tick }) => hash !== '' && this.#own.has(tick));
    const mismatch = compared.find(({ hash, tick }) => hash !== this.#hashAt(tick));
    const differedAt = this.#differedAt.get(seat) ?? null;
    if (mismatch) {
      if (differedAt === null) this.#sendFields(mismatch.tick);
      this.#differedAt.set(seat, mismatch.tick);
      if (this.#final < this.#remindAt) return;
      this.#remindAt = this.#final + REMINDER_SECONDS * tickRate;
      this.options.onMismatch();
    } else if (compared.some(({ tick }) => tick > (differedAt ?? -1))) {
      if (differedAt !== null) this.options.onDoubt(this.agreedUntil([seat]));
      for (const { tick } of compared) this.#vouch(tick);
      this.#differedAt.set(seat, null);
      this.#agreedAt.set(seat, compared[compared.length - 1].tick + 1);
      if (differedAt !== null && !this.#differsFromAnyone) this.#noteAgreement();
    }
  }

  /** Agreement speaks for the ticks before it, but only back to a restart, which wipes out any difference. */
  #vouch(tick: number): void {
    const { ticks, round: lastRound } = this.#vouched;
    const round = this.#own.get(tick)?.round ?? lastRound;
    if (tick < ticks) return;
    if (tick > ticks && round !== lastRound) this.options.onDoubt(ticks);
    this.#vouched = { ticks: tick + 1, round };
  }

  #noteAgreement(): void {
    this.#remindAt = 0;
    this.#answeredAt.clear();
    if (this.isUnhealed) this.options.onHeal();
    this.isUnhealed = false;
  }

  #compareFields(sender: Sender, note: FieldsNote): void {
    const { tick, hash, fields, complete } = note;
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
    // A spectator's fault is its own.
    if (sender === null) return;
    const theirs = Object.fromEntries(fields);
    const ours = Object.entries(own.fields)
      .filter(([name]) => complete || Object.hasOwn(theirs, name))
      .map(([name, fieldHash]) => [name, shorten(fieldHash)]);
    this.report(sender, tick, differingFields(Object.fromEntries(ours), theirs), this.#stateTick(note));
  }

  #sendFields(tick: number): void {
    const own = this.#own.get(tick);
    if (!own || own.isSent) return;
    own.isSent = true;
    const all = Object.entries(own.fields).map(([name, hash]): [string, string] => [name, shorten(hash)]);
    let space = MAX_NOTE_LENGTH - 160;
    const fields = all.filter((entry) => {
      space -= JSON.stringify(entry).length + 1;
      return space >= 0;
    });
    const hash = this.#hashAt(tick) as string;
    const stateTick = this.#snapshotAfter(tick);
    this.options.send({
      type: 'fields',
      tick,
      stateTick,
      hash,
      fields,
      complete: fields.length === all.length,
    });
  }
}
