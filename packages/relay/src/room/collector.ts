import { strToU8 } from 'fflate';
import type { Client } from '../client.js';
import type { RelayLimits } from '../limits.js';
import type { CheckpointForm, ClientMessage } from '../protocol.js';
import type { Seat } from '../seat.js';
import { type Checkpoint, sourceOf } from './checkpoint.js';
import { Poll } from './poll.js';

/** How long votes are waited for, and how long after the first when somebody is waiting to play. */
const VOTE_MS = 5000;
const HURRIED_VOTE_MS = 300;
/** How long an upload may stand still, or on average take for a part, before another player is asked. */
const STALLED_MS = 3000;
const SLOWEST_PART_MS = 500;
/** What a `part` message takes beside its data. */
export const PART_ENVELOPE_BYTES = 100;
/** A part holds up the inputs behind it, so it is kept small. */
const MAX_PART_LENGTH = 12_000;
const PART_OVERHEAD_BYTES = 250;
/** How many parts are asked for at a time, and the most on their way. Spaced out, they delay no input. */
const PACE_MS = 100;
const CALM = { parts: 1, inFlight: 4 };
const URGENT = { parts: 16, inFlight: 32 };

/** What the room needs of a checkpoint at the moment. */
export interface Demand {
  /** Somebody is waiting for it. */
  isUrgent: boolean;
  /** There is no other way into the match, so all the inputs will do if no save can be had. */
  takesInputs: boolean;
  /** Sources that a waiting client found bad. */
  refused: ReadonlySet<string>;
}

interface Upload {
  client: Client;
  checkpoint: Checkpoint;
  length: number;
  deadline: number;
  askedAt: number;
  /** The parts that it has been told to send so far. */
  granted: number;
  grantedAt: number;
}

/** Gets one checkpoint: polls the players for a tick's hash, then asks those who agree, in turn, for the state. */
export class Collector {
  readonly poll: Poll;
  /** The checkpoint, once it is whole. */
  result: Checkpoint | null = null;
  /** Whether it has a result, or has run out of players to ask. Late votes still count. */
  isDone = false;
  #upload: Upload | null = null;
  readonly #tried = new Set<string>();
  readonly #outvoted = new Set<Seat>();

  constructor(
    tick: number,
    voters: readonly Seat[],
    private readonly limits: RelayLimits,
    now: number,
  ) {
    this.poll = new Poll(tick, voters, now);
    for (const { client } of voters) client?.send({ type: 'poll', tick });
  }

  get byteLength(): number {
    return this.#upload?.checkpoint.byteLength ?? 0;
  }

  /** Whether some player was asked, and none would give a checkpoint. */
  get wasDeclined(): boolean {
    return this.isDone && !this.result && this.#tried.size > 0;
  }

  isAwaitingVotes(now: number): boolean {
    return now - this.poll.openedAt < VOTE_MS && this.poll.awaited.length > 0;
  }

  vote(seat: Seat, hash: string, now: number): void {
    const { poll } = this;
    if (!poll.vote(seat, hash, now) || !poll.isSettled) return;
    const winner = poll.winner as string;
    // What was taken in a hurry, on the word of the first to answer, may turn out to be the minority's.
    if (this.result?.hash !== winner) this.result = null;
    if (this.#upload?.checkpoint.hash !== winner) this.#upload = null;
    const outvoted = poll.votersAgainst(winner).filter((loser) => !this.#outvoted.has(loser));
    if (outvoted.length === 0) return;
    for (const loser of outvoted) this.#outvoted.add(loser);
    const isAlone = poll.votersFor(winner).length === 1;
    const verdict = { tick: poll.tick, outvoted: outvoted.map(({ index }) => index), isAlone };
    for (const { client } of poll.voters) client?.send({ type: 'verdict', ...verdict });
  }

  addPart(
    client: Client,
    { form, data, isLast }: Extract<ClientMessage, { type: 'part' }>,
    now: number,
  ): void {
    const upload = this.#upload;
    if (upload?.client !== client || upload.checkpoint.form !== form) return;
    const { checkpoint } = upload;
    upload.length += data.length;
    checkpoint.parts.push(strToU8(data));
    checkpoint.byteLength += data.length + PART_OVERHEAD_BYTES;
    const earned = (SLOWEST_PART_MS * upload.length) / this.#partLength;
    upload.deadline = STALLED_MS + Math.min(now, upload.askedAt + earned);
    if (isLast) this.#finish(checkpoint);
  }

  decline(client: Client): void {
    if (this.#upload?.client === client) this.#upload = null;
  }

  abort(): void {
    this.#finish(null);
  }

  update(demand: Demand, now: number): void {
    const upload = this.#upload;
    if (this.isDone) return;
    if (upload?.client.isOpen && now < upload.deadline) {
      this.#pace(upload, demand.isUrgent, now);
      return;
    }
    this.#upload = null;
    const { poll } = this;
    const isHurried = demand.isUrgent && now - (poll.firstVoteAt ?? now) >= HURRIED_VOTE_MS;
    const mayWait = !poll.isSettled && !isHurried;
    if (mayWait && this.isAwaitingVotes(now)) return;
    if (this.#ask('save', demand, now)) return;
    // Another player's save may be sound, and is far less to send.
    if (this.isAwaitingVotes(now) && !(isHurried && demand.takesInputs)) return;
    if (!demand.takesInputs || !this.#ask('inputs', demand, now)) this.#finish(null);
  }

  get #partLength(): number {
    const length = Math.min(this.limits.messageBytes - PART_ENVELOPE_BYTES, MAX_PART_LENGTH);
    return Math.max(length - (length % 4), 4);
  }

  #pace(upload: Upload, isUrgent: boolean, now: number): void {
    const { parts, inFlight } = isUrgent || this.#outvoted.size > 0 ? URGENT : CALM;
    // Parts count as messages, and must leave most of that limit to the player's inputs.
    const affordable = Math.ceil((0.4 * this.limits.messagesPerSecond * PACE_MS) / 1000);
    const granted = Math.min(
      upload.granted + Math.min(parts, affordable),
      upload.checkpoint.parts.length + inFlight,
    );
    if (granted <= upload.granted || now - upload.grantedAt < PACE_MS) return;
    upload.granted = granted;
    upload.grantedAt = now;
    upload.client.send({ type: 'more', parts: granted });
  }

  #finish(result: Checkpoint | null): void {
    this.result = result;
    this.isDone = true;
    this.#upload = null;
  }

  /** Asks the fastest machine that is left. Returns whether there was one. */
  #ask(form: CheckpointForm, { isUrgent, refused }: Demand, now: number): boolean {
    const { tick, winner: hash } = this.poll;
    if (hash === undefined) return false;
    const isLeft = (source: string) => !this.#tried.has(source) && !refused.has(source);
    const [fastest] = this.poll
      .votersFor(hash)
      .flatMap((seat) => (seat.client ? { client: seat.client, source: sourceOf(seat, form) } : []))
      .filter(({ source }) => isLeft(source))
      .sort((a, b) => a.client.stepMs - b.client.stepMs);
    if (!fastest) return false;
    const { client, source } = fastest;
    this.#tried.add(source);
    const checkpoint = { tick, hash, form, source, parts: [], byteLength: 0 };
    this.#upload = {
      client,
      checkpoint,
      length: 0,
      askedAt: now,
      granted: 0,
      grantedAt: Number.NEGATIVE_INFINITY,
      deadline: now + STALLED_MS,
    };
    client.partCredit = this.limits.checkpointBytes;
    client.send({
      type: 'upload',
      tick,
      form,
      partLength: this.#partLength,
      mostLength: this.limits.checkpointBytes,
    });
    this.#pace(this.#upload, isUrgent, now);
    return true;
  }
}
