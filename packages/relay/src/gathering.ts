import type { Client } from './client.js';
import { digest } from './digest.js';
import { InputLog } from './input-log.js';
import type { RelayLimits } from './limits.js';
import {
  type Charter,
  type CloseReason,
  type HelloMessage,
  MAX_PLAYERS,
  type Roster,
  type SeatChange,
  type VenueMessage,
} from './protocol.js';
import { Refusal } from './refusal.js';
import { checkGame, Room } from './room/room.js';
import type { Venue } from './venue.js';

/** How much of the old log is brought back, for those who heard less of it before the relay went. */
const RECALL_SECONDS = 5;
const RECALL_MS = 3000;

/** A player who can prove a seat in the match, and has a world. */
export interface Founder {
  client: Client;
  key: string;
  charter: Charter;
  known: NonNullable<HelloMessage['known']>;
}

/** The founder that a hello makes its sender, if it does. */
export function asFounder(client: Client, hello: HelloMessage): Founder | undefined {
  const { charter, known, token, match, spectator } = hello;
  if (!charter || !known || token === undefined || spectator || digest(charter.secret) !== match) return;
  const key = digest(token);
  const { roster, setup } = charter;
  if (roster.seats.length === setup.players && seatOf(key, roster) >= 0)
    return { client, key, charter, known };
}

const seatOf = (key: string, { seats }: Roster): number => seats.findIndex((seat) => seat?.key === key);

/**
 * Opens a room again from what its players remember. It waits for all of them, since the one who heard
 * the most ticks decides where play goes on, and asks that one for the last of the log.
 */
export class Gathering implements Venue {
  readonly era = null;
  isClosed = false;
  byteLength = 0;
  readonly #arrivals = new Map<Client, { hello: HelloMessage; key: string | null }>();
  #founders: Founder[] = [];
  #recall: { leader: Founder; from: number; askedAt: number; changes: SeatChange[] } | null = null;
  #recalled: { from: number; held: (string | null)[] } | null = null;

  constructor(
    readonly match: string,
    readonly passwords: readonly string[],
    private readonly game: HelloMessage['game'],
    private readonly limits: RelayLimits,
    private readonly openedAt: number,
  ) {}

  get clientCount(): number {
    return this.#arrivals.size;
  }

  hasSeatFor(token: string | undefined): boolean {
    if (token === undefined) return false;
    const key = digest(token);
    return this.#founders.some(({ charter }) => seatOf(key, charter.roster) >= 0);
  }

  admit(client: Client, hello: HelloMessage): void {
    checkGame(this.game, hello.game);
    if (this.#arrivals.size >= MAX_PLAYERS + this.limits.spectators && !this.hasSeatFor(hello.token)) {
      throw new Refusal('room-full', 'Too many are waiting for this room to open again.');
    }
    const founder = asFounder(client, hello);
    const key = hello.token === undefined ? null : digest(hello.token);
    const earlier = [...this.#arrivals].find(([, arrival]) => key !== null && arrival.key === key)?.[0];
    // Whoever lacks the newest password may have left the match, and has no say in where it stood.
    if (founder?.charter.passwords[0] === this.passwords[0]) this.#founders.push(founder);
    this.#arrivals.set(client, { hello, key });
    client.host = this;
    client.send({ type: 'reopening' });
    earlier?.close('replaced', 'This seat was taken over from another tab or connection.');
  }

  receive(client: Client, message: VenueMessage, bytes: number, now: number): void {
    const recall = this.#recall;
    if (message.type !== 'recalled' || recall?.leader.client !== client || this.#recalled) {
      client.chargeBytes(bytes, now);
      return;
    }
    const { known, charter } = recall.leader;
    for (const change of message.changes) {
      const [tick, seat] = change;
      const [lastTick, lastSeat] = recall.changes.at(-1) ?? [recall.from, -1];
      const follows = tick > lastTick || (tick === lastTick && seat > lastSeat);
      if (!follows || tick >= known.until || seat >= charter.setup.players) {
        throw new Refusal('malformed', `A recalled input for tick ${tick} is out of order.`);
      }
      recall.changes.push(change);
    }
    this.byteLength += bytes;
    this.#recalled = message.end ?? null;
  }

  remove(client: Client): void {
    this.#arrivals.delete(client);
    this.#founders = this.#founders.filter((founder) => founder.client !== client);
    if (this.#recall?.leader.client !== client) return;
    this.#recall = this.#recalled = null;
    this.byteLength = 0;
  }

  update(now: number): Venue {
    const recall = this.#recall;
    if (this.#founders.length === 0) this.close('moved', 'The room could not be opened again.');
    else if (recall && this.#recalled) return this.#open(recall.leader, this.#recalled, recall, now);
    else if (recall && now - recall.askedAt > RECALL_MS)
      recall.leader.client.close('timed-out', 'No log came.');
    else if (!recall && (this.#isEveryoneHere() || now - this.openedAt >= this.limits.gatherMs))
      this.#ask(now);
    return this;
  }

  shed(): boolean {
    return false;
  }

  isAbandoned(): boolean {
    return false;
  }

  close(reason: CloseReason, message: string): void {
    this.isClosed = true;
    for (const client of this.#arrivals.keys()) client.close(reason, message);
  }

  /** The roster that leaves the most founders in their seats, and of those the latest. */
  #roster(): Roster {
    const support = (roster: Roster) =>
      this.#founders.filter(({ key, charter }) => seatOf(key, roster) === seatOf(key, charter.roster)).length;
    const rosters = this.#founders.map(({ charter }) => charter.roster);
    return rosters.sort((a, b) => support(b) - support(a) || b.revision - a.revision)[0];
  }

  #isEveryoneHere(): boolean {
    const here = [...this.#arrivals.values()].map(({ key }) => key);
    return this.#roster().seats.every((seat) => !seat?.isConnected || here.includes(seat.key));
  }

  #ask(now: number): void {
    const [leader] = [...this.#founders].sort(
      ({ known: a }, { known: b }) => b.era.count - a.era.count || b.until - a.until,
    );
    const from = Math.max(leader.known.until - Math.ceil(RECALL_SECONDS * this.game.tickRate), 0);
    this.#recall = { leader, from, askedAt: now, changes: [] };
    leader.client.send({ type: 'recall', from, bytes: this.limits.messageBytes });
  }

  #open(
    { known, charter }: Founder,
    { from, held }: { from: number; held: (string | null)[] },
    recall: { from: number; changes: SeatChange[] },
    now: number,
  ): Room {
    const log = new InputLog(Math.min(Math.max(from, recall.from), known.until));
    log.append(known.until, recall.changes);
    const agreed = this.#roster();
    const roster = agreed.seats.length === charter.setup.players ? agreed : charter.roster;
    const opening = {
      game: this.game,
      charter: { ...charter, roster },
      log,
      earlier: { era: known.era, held },
    };
    const room = new Room(opening, this.limits, now);
    for (const [client, { hello }] of [...this.#arrivals]) {
      client.unlessRefused(() => room.admit(client, hello, now));
    }
    return room;
  }
}
