import type { Client } from './client.js';
import { InputLog } from './input-log.js';
import type { RelayLimits } from './limits.js';
import {
  type CloseReason,
  type HelloMessage,
  MAX_MATCH_SECONDS,
  type RoomSetup,
  randomId,
  type SeatChange,
} from './protocol.js';
import { Refusal } from './refusal.js';
import { Seat } from './seat.js';

/** With no input from anyone for this long the clock stops, so that a lone hidden tab misses nothing. */
const PAUSE_AFTER_MS = 2000;
/** A tap later than this would only surprise the player who made it. */
const STALE_SECONDS = 2;
/** No client predicts this far. */
const MAX_LEAD_SECONDS = 10;
/** After these a client comes back by itself, so its seat is kept. */
const RECOVERABLE: readonly (CloseReason | null)[] = [null, 'too-slow', 'timed-out'];

/** One match. Its clock is the match's clock: tick `t` falls due `t` steps after `origin`. */
export class Room {
  readonly log = new InputLog();
  isClosed = false;
  readonly #match = randomId();
  readonly #clients = new Set<Client>();
  readonly #seats: (Seat | null)[];
  /** Who sat in each seat in the last confirmed tick, and what they held. */
  readonly #confirmed: { seat: Seat | null; input: string | null }[];
  readonly #tickMs: number;
  #origin: number | null = null;
  #pausedAt: number;

  constructor(
    private readonly game: HelloMessage['game'],
    private readonly setup: RoomSetup,
    private readonly limits: RelayLimits,
    now: number,
  ) {
    this.#seats = Array.from({ length: setup.players }, () => null);
    this.#confirmed = this.#seats.map(() => ({ seat: null, input: null }));
    this.#tickMs = 1000 / game.tickRate;
    this.#pausedAt = now;
  }

  get clientCount(): number {
    return this.#clients.size;
  }

  admit(client: Client, hello: HelloMessage, now: number): void {
    this.#checkGame(hello.game);
    if (hello.from > this.log.ticks) {
      throw new Refusal('no-such-room', 'The match that this client was in has ended.');
    }
    if (hello.spectator) this.#checkSpectators();
    else this.#sit(client, hello.token, now);
    client.room = this;
    client.sentUntil = hello.from;
    this.#clients.add(client);
    client.send({
      type: 'welcome',
      match: this.#match,
      setup: this.setup,
      seat: client.seat?.index ?? null,
      token: client.seat?.token ?? null,
      confirmed: this.log.ticks,
      nextInput: client.seat?.nextInput ?? 0,
      origin: this.#origin,
    });
  }

  remove(client: Client, reason: CloseReason | null, now: number): void {
    this.#clients.delete(client);
    const { seat } = client;
    if (seat?.client !== client) return;
    seat.client = null;
    seat.punctual = false;
    seat.droppedAt = now;
    if (!RECOVERABLE.includes(reason)) this.#seats[seat.index] = null;
  }

  receiveInput(client: Client, entry: { tick: number; input: string; edge: boolean }, now: number): void {
    const confirmed = this.log.ticks;
    if (!client.seat) throw new Refusal('malformed', 'A spectator sent an input.');
    if (entry.tick > confirmed + MAX_LEAD_SECONDS * this.game.tickRate) {
      throw new Refusal('malformed', `An input is for tick ${entry.tick}, and the match is at ${confirmed}.`);
    }
    client.seat.receive(entry, confirmed, now);
    if (this.#origin === null && entry.tick >= confirmed) {
      // The clock resumes such that this input came one tick early.
      const tick = Math.min(entry.tick, confirmed + this.game.tickRate);
      this.#setOrigin(now - (tick - 1) * this.#tickMs, now);
    }
  }

  forwardNote(sender: Client, note: string): void {
    const message = JSON.stringify({ type: 'note', seat: sender.seat?.index ?? null, note });
    for (const client of this.#clients) if (client !== sender && client.hasSpace) client.send(message);
  }

  update(now: number): void {
    const { seatHoldMs, emptyMs, logBytes, idleMs } = this.limits;
    // A phone drops its connection while its owner sends the invitation, so an empty room waits longer.
    this.#freeSeats(now - (this.#clients.size > 0 ? seatHoldMs : Math.max(emptyMs, seatHoldMs)));
    this.#confirmDueTicks(now);
    for (const client of this.#clients) this.#sendBacklog(client);

    if (this.#clients.size === 0 && this.#seats.every((seat) => !seat)) {
      this.isClosed = true;
    } else if (this.log.byteLength > logBytes) {
      this.close('match-too-long', `The match's inputs passed the limit of ${logBytes} bytes.`);
    } else if (this.log.ticks >= MAX_MATCH_SECONDS * this.game.tickRate) {
      this.close('match-too-long', `The match passed the limit of ${MAX_MATCH_SECONDS} seconds.`);
    } else if (this.#origin === null && now - this.#pausedAt > idleMs) {
      this.close('room-idle', `Nobody played for ${Math.round(idleMs / 1000)} seconds.`);
    }
  }

  close(reason: CloseReason, message: string): void {
    this.isClosed = true;
    for (const client of this.#clients) client.close(reason, message);
  }

  /** Whether nobody is here, and nobody has been for as long as a seat is held. */
  isAbandoned(now: number): boolean {
    const since = now - this.limits.seatHoldMs;
    return this.#clients.size === 0 && this.#seats.every((seat) => !seat || seat.droppedAt < since);
  }

  #freeSeats(droppedBefore: number): void {
    for (const seat of this.#seats) {
      if (seat && !seat.client && seat.droppedAt < droppedBefore) this.#seats[seat.index] = null;
    }
  }

  #checkGame(theirs: HelloMessage['game']): void {
    for (const field of ['name', 'version', 'tickRate'] as const) {
      if (theirs[field] === this.game[field]) continue;
      const [room, client] = [this.game[field], theirs[field]].map((value) => JSON.stringify(value));
      throw new Refusal('different-game', `The room's game has ${field} ${room}, and yours has ${client}.`);
    }
  }

  #checkSpectators(): void {
    const watching = [...this.#clients].filter((client) => !client.seat).length;
    if (watching >= this.limits.spectators) {
      throw new Refusal('room-full', `The room allows ${this.limits.spectators} spectators.`);
    }
  }

  #sit(client: Client, token: string | undefined, now: number): void {
    let seat = this.#seats.find((taken) => taken && taken.token === token);
    if (!seat) {
      if (!this.#seats.includes(null)) this.#freeSeats(now - this.limits.seatHoldMs);
      const index = this.#seats.indexOf(null);
      if (index < 0) throw new Refusal('room-full', `All ${this.#seats.length} seats are taken.`);
      seat = new Seat(index, STALE_SECONDS * this.game.tickRate);
      this.#seats[index] = seat;
    }
    const previous = seat.client;
    seat.client = client;
    seat.punctual = false;
    client.seat = seat;
    previous?.close('replaced', 'This seat was taken over from another tab or connection.');
  }

  #confirmDueTicks(now: number): void {
    const from = this.log.ticks;
    const changes: SeatChange[] = [];
    let tick = from;
    while (this.#isReady(tick, now)) this.#confirm(tick++, now, changes);
    if (tick === from) return;
    const message = this.log.append(tick, changes);
    for (const client of this.#clients) {
      if (client.sentUntil !== from) continue;
      client.sentUntil = tick;
      client.send(message);
    }
  }

  #isReady(tick: number, now: number): boolean {
    if (this.#origin === null) return false;
    const overdue = now - (this.#origin + tick * this.#tickMs);
    if (overdue < 0) return false;
    if (!this.#seats.some((seat) => seat && seat.nextInput > tick)) {
      if (overdue > PAUSE_AFTER_MS) this.#setOrigin(null, now);
      return false;
    }
    for (const seat of this.#seats) {
      if (!seat?.punctual || seat.nextInput > tick) continue;
      if (overdue < this.limits.deadlineMs) return false;
      seat.punctual = false;
    }
    return true;
  }

  #confirm(tick: number, now: number, changes: SeatChange[]): void {
    this.#seats.forEach((seat, index) => {
      const last = this.#confirmed[index];
      // A seat that changes hands is empty for a tick, so that the world sees a leave and a join.
      const isVacated = seat !== last.seat && last.input !== null;
      const input = seat && !isVacated ? seat.take(tick, now - this.limits.releaseMs) : null;
      if (input !== last.input) changes.push([tick, index, input]);
      last.seat = seat;
      last.input = input;
    });
  }

  /** Sends a joiner the log as fast as it reads, so that a long match never overfills its buffer. */
  #sendBacklog(client: Client): void {
    // A few pages an update keep a joiner on a fast line from delaying other rooms.
    for (let pages = 0; pages < 4 && client.sentUntil < this.log.ticks && client.hasSpace; pages++) {
      const { until, message } = this.log.pageAt(client.sentUntil);
      client.sentUntil = until;
      client.send(message);
    }
  }

  #setOrigin(origin: number | null, now: number): void {
    this.#origin = origin;
    this.#pausedAt = now;
    for (const client of this.#clients) client.send({ type: 'clock', origin });
  }
}
