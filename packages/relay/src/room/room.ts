import type { Client } from '../client.js';
import { digest } from '../digest.js';
import type { InputLog } from '../input-log.js';
import type { RelayLimits } from '../limits.js';
import {
  type Charter,
  type CloseReason,
  type Era,
  type HelloMessage,
  MAX_MATCH_SECONDS,
  MAX_NOTE_LENGTH,
  randomId,
  type SeatChange,
  type VenueMessage,
} from '../protocol.js';
import { Refusal } from '../refusal.js';
import type { Seat } from '../seat.js';
import type { Venue } from '../venue.js';
import { CheckpointKeeper } from './checkpoint-keeper.js';
import { PART_ENVELOPE_BYTES } from './collector.js';
import { Feeds } from './feeds.js';
import { Seating } from './seating.js';
import { TickClock } from './tick-clock.js';

/** No client predicts this far. */
const MAX_LEAD_SECONDS = 10;
/** The log always reaches this far back, so that a player who drops out comes back without a checkpoint. */
const RECENT_SECONDS = 60;
/** A room stays at least this long, so that a proxy that picks relays at random cannot keep it moving. */
const SETTLE_MS = 2000;
/** After these a client comes back by itself, so its seat is kept. */
const RECOVERABLE: readonly (CloseReason | null)[] = [null, 'too-slow', 'timed-out'];
const JOINING = { since: 0, refuses: false, takesInputs: true };

/** What a room begins with, whether it is new or opened again. */
export interface Opening {
  game: HelloMessage['game'];
  charter: Charter;
  log: InputLog;
  /** For a room that is opened again: the era that its log comes from, and what each seat held at its end. */
  earlier?: { era: Era; held: readonly (string | null)[] };
}

export function checkGame(ours: HelloMessage['game'], theirs: HelloMessage['game']): void {
  for (const field of ['name', 'version', 'tickRate'] as const) {
    if (theirs[field] === ours[field]) continue;
    const [room, client] = [ours[field], theirs[field]].map((value) => JSON.stringify(value));
    throw new Refusal('different-game', `The room's game has ${field} ${room}, and yours has ${client}.`);
  }
}

/** One match on one relay. */
export class Room implements Venue {
  readonly match: string;
  readonly era: Era;
  isClosed = false;
  readonly #clients = new Set<Client>();
  readonly #log: InputLog;
  readonly #firstTick: number;
  readonly #seating: Seating;
  readonly #clock: TickClock;
  readonly #feeds: Feeds;
  readonly #checkpoints: CheckpointKeeper;
  /** What the clients were last told. */
  readonly #announced = { revision: 0, origin: null as number | null };
  #probeAt: number;
  #probes = 0;

  constructor(
    private readonly opening: Opening,
    private readonly limits: RelayLimits,
    private readonly openedAt: number,
  ) {
    const { game, charter, log, earlier } = opening;
    const { tickRate } = game;
    this.match = digest(charter.secret);
    this.era = { count: earlier ? earlier.era.count + 1 : 0, id: randomId() };
    this.#log = log;
    this.#firstTick = log.until;
    this.#seating = new Seating(charter, tickRate, openedAt);
    this.#clock = new TickClock(this.#seating.seats, tickRate, limits, openedAt);
    this.#feeds = new Feeds(log, this.#clients);
    const isFresh = charter.setup.start === null;
    this.#checkpoints = new CheckpointKeeper(log, this.#seating, this.#feeds, tickRate, limits, isFresh);
    this.#probeAt = openedAt + limits.probeMs;
    if (!earlier) return;
    for (const seat of this.#seating.taken) {
      seat.held = earlier.held[seat.index] ?? null;
      seat.nextInput = log.until;
    }
    this.#clock.muster(openedAt);
  }

  get passwords(): string[] {
    return this.#seating.passwords;
  }

  get clientCount(): number {
    return this.#clients.size;
  }

  get byteLength(): number {
    return this.#log.byteLength + this.#checkpoints.byteLength;
  }

  hasSeatFor(token: string | undefined): boolean {
    return this.#seating.find(token) !== undefined;
  }

  admit(client: Client, hello: HelloMessage, now: number): void {
    const { game, charter } = this.opening;
    checkGame(game, hello.game);
    if (hello.spectator) this.#checkSpectators();
    const token = hello.spectator
      ? null
      : this.#seating.sit(client, hello.token, now - this.limits.seatHoldMs);
    const seat = this.#seating.seatOf(client);
    client.host = this;
    const isOpener = hello.create !== undefined && this.#log.until === (hello.create.start ?? 0);
    client.sentUntil = isOpener ? this.#log.until : this.#continuation(hello.known);
    this.#clients.add(client);
    if (client.sentUntil === null) this.#checkpoints.request(client, JOINING, now);
    client.send({
      type: 'welcome',
      match: this.match,
      era: this.era,
      secret: seat && charter.secret,
      passwords: seat ? this.passwords : [],
      setup: charter.setup,
      roster: this.#seating.roster,
      seat: seat?.index ?? null,
      token,
      continues: client.sentUntil !== null,
      confirmed: this.#log.until,
      nextInput: seat?.nextInput ?? 0,
      origin: this.#clock.origin,
    });
  }

  remove(client: Client, reason: CloseReason | null, now: number): void {
    this.#clients.delete(client);
    this.#feeds.forget(client);
    this.#checkpoints.forget(client);
    const seat = this.#seating.seatOf(client);
    if (!seat) return;
    const isKept = RECOVERABLE.includes(reason);
    this.#seating.stand(seat, isKept, now);
    // The player may be sent to another relay when they come back.
    if (isKept) this.#probeAt = now;
  }

  receive(client: Client, message: VenueMessage, bytes: number, now: number): void {
    const seat = this.#seating.seatOf(client);
    if (message.type === 'part') {
      client.chargePart(Math.max(message.data.length, bytes - PART_ENVELOPE_BYTES));
      this.#checkpoints.collectorAt(message.tick)?.addPart(client, message, now);
      return;
    }
    client.chargeBytes(bytes, now);
    if (message.type === 'note') {
      client.chargeNote(bytes, now);
      const note = JSON.stringify({ ...message, seat: seat?.index ?? null });
      for (const other of this.#clients) if (other !== client && other.hasSpace) other.send(note);
    } else if (message.type === 'fetch') {
      client.chargeNote(MAX_NOTE_LENGTH, now);
      this.#checkpoints.request(client, message, now);
    } else if (seat) {
      this.#receiveFromPlayer(client, seat, message, now);
    } else {
      throw new Refusal('malformed', `A spectator sent a message of type ${message.type}.`);
    }
  }

  update(now: number): this {
    const { seatHoldMs, emptyMs } = this.limits;
    const log = this.#log;
    // A phone drops its connection while its owner sends the invitation, so an empty room waits longer.
    this.#seating.free(now - (this.#clients.size > 0 ? seatHoldMs : Math.max(emptyMs, seatHoldMs)));
    if (this.#seating.startIfReady(this.opening.charter.setup.lobby)) this.#clock.muster(now);

    const changes: SeatChange[] = [];
    const until = this.#clock.confirm(log.until, now, changes);
    this.#announce();
    if (until > log.until) this.#feeds.append(until, changes);
    this.#checkpoints.update(now);
    this.#feeds.update();
    log.dropBefore(Math.min(this.#recentStart, this.#checkpoints.firstNeeded, this.#feeds.firstNeeded));
    if (now >= this.#probeAt) this.#askForProbe(now);
    this.#enforceLimits(now);
    return this;
  }

  shed(): boolean {
    const before = this.byteLength;
    this.#checkpoints.shed();
    this.#log.dropBefore(this.#recentStart);
    return this.byteLength < before;
  }

  close(reason: CloseReason, message: string): void {
    this.isClosed = true;
    for (const client of this.#clients) client.close(reason, message);
  }

  isAbandoned(now: number): boolean {
    const since = now - this.limits.seatHoldMs;
    return this.#clients.size === 0 && this.#seating.taken.every((seat) => seat.droppedAt < since);
  }

  get #recentStart(): number {
    return this.#log.until - RECENT_SECONDS * this.opening.game.tickRate;
  }

  /** The tick from which the log carries on what a client knows, if it does. */
  #continuation(known: HelloMessage['known']): number | null {
    if (!known || known.until < this.#log.start) return null;
    if (known.era.id === this.era.id) return known.until <= this.#log.until ? known.until : null;
    const isInherited = known.era.id === this.opening.earlier?.era.id && known.until <= this.#firstTick;
    return isInherited ? known.until : null;
  }

  #checkSpectators(): void {
    const watching = [...this.#clients].filter((client) => !this.#seating.seatOf(client)).length;
    if (watching >= this.limits.spectators) {
      throw new Refusal('room-full', `The room allows ${this.limits.spectators} spectators.`);
    }
  }

  #receiveFromPlayer(client: Client, seat: Seat, message: VenueMessage, now: number): void {
    switch (message.type) {
      case 'input':
        this.#receiveInput(seat, message, now);
        break;
      case 'flags':
        client.chargeNote(0, now);
        this.#seating.setFlags(seat, message);
        break;
      case 'dispute':
        if (!seat.listed.isApart) this.#checkpoints.dispute();
        break;
      case 'vote':
        this.#checkpoints.collectorAt(message.tick)?.vote(seat, message.hash, now);
        break;
      case 'decline':
        this.#checkpoints.collectorAt(message.tick)?.decline(client);
        break;
      case 'move':
        if (now - this.openedAt >= SETTLE_MS) this.close('moved', 'The room has moved to another relay.');
    }
  }

  #receiveInput(seat: Seat, entry: { tick: number; input: string; edge: boolean }, now: number): void {
    const confirmed = this.#log.until;
    if (entry.tick > confirmed + MAX_LEAD_SECONDS * this.opening.game.tickRate) {
      throw new Refusal('malformed', `An input is for tick ${entry.tick}, and the match is at ${confirmed}.`);
    }
    if (this.#seating.isInLobby) return;
    seat.receive(entry, confirmed, now);
    this.#clock.noteInput(entry.tick, confirmed, now);
    this.#announce();
  }

  #announce(): void {
    const announced = this.#announced;
    const { origin } = this.#clock;
    if (announced.revision !== this.#seating.revision) {
      announced.revision = this.#seating.revision;
      const { roster } = this.#seating;
      for (const client of this.#clients) {
        client.send({
          type: 'roster',
          roster,
          passwords: this.#seating.seatOf(client) ? this.passwords : [],
        });
      }
    }
    if (announced.origin !== origin) {
      announced.origin = origin;
      for (const client of this.#clients) client.send({ type: 'clock', origin });
    }
  }

  #askForProbe(now: number): void {
    this.#probeAt = now + this.limits.probeMs;
    const players = this.#seating.taken.flatMap(({ client }) => client ?? []);
    players[this.#probes++ % players.length]?.send({ type: 'send-probe' });
  }

  #enforceLimits(now: number): void {
    const { logBytes, idleMs } = this.limits;
    const { game, charter } = this.opening;
    if (this.byteLength > logBytes) this.shed();
    if (this.#clients.size === 0 && this.#seating.seats.every((seat) => !seat)) {
      this.isClosed = true;
    } else if (this.byteLength > logBytes) {
      this.close('match-too-long', `The match's inputs passed the limit of ${logBytes} bytes.`);
    } else if (this.#log.until - (charter.setup.start ?? 0) >= MAX_MATCH_SECONDS * game.tickRate) {
      this.close('match-too-long', `The match passed the limit of ${MAX_MATCH_SECONDS} seconds.`);
    } else if (this.#clock.origin === null && now - this.#clock.pausedAt > idleMs) {
      this.close('room-idle', `Nobody played for ${Math.round(idleMs / 1000)} seconds.`);
    }
  }
}
