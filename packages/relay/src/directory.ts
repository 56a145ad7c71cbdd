import type { Client } from './client.js';
import { asFounder, type Founder, Gathering } from './gathering.js';
import { InputLog } from './input-log.js';
import type { RelayLimits } from './limits.js';
import { type HelloMessage, type RoomSetup, randomId } from './protocol.js';
import { Refusal } from './refusal.js';
import { Room } from './room/room.js';
import type { Venue } from './venue.js';

/** A relay takes on this many times its usual load to keep the matches of one that has gone. */
const REOPENING_LOAD = 2;

/** The venue that a founder's match went on in, or came from. One with passwords that it made up is neither. */
function venueOf({ known, charter }: Founder, venues: readonly Venue[]): Venue | undefined {
  return (
    venues.find(({ era }) => era?.id === known.era.id) ??
    venues.find(({ passwords }) => passwords.includes(charter.passwords[0])) ??
    venues.find(({ passwords }) => charter.passwords.includes(passwords[0]))
  );
}

/** Whether the match went on elsewhere after this venue had it, as only one with its newest password can say. */
function isOutdated({ era, passwords }: Venue, { known, charter }: Founder): boolean {
  const age = charter.passwords.indexOf(passwords[0]);
  return age > 0 || (age === 0 && era !== null && known.era.count > era.count);
}

/**
 * A relay's rooms, by id. An id may have several: whoever opens it while its players are away must not
 * keep them from opening their own match again.
 */
export class Directory {
  #entries: { id: string; venue: Venue }[] = [];

  constructor(private readonly limits: RelayLimits) {}

  get size(): number {
    return this.#entries.length;
  }

  get byteLength(): number {
    return this.#entries.reduce((sum, { venue }) => sum + venue.byteLength, 0);
  }

  /** Where a hello leads. Throws a `Refusal` if nowhere. */
  findVenue(id: string, client: Client, hello: HelloMessage, now: number): Venue {
    const { create, game, match, token } = hello;
    const venues = this.#venuesOf(id);
    if (create && !venues.some((venue) => venue.hasSeatFor(token))) {
      if (venues.length > 0) throw new Refusal('room-exists', 'A room with this id is already open.');
      this.#makeSpace(this.limits.busyClients, now);
      return this.#add(id, this.#newRoom(game, create, now));
    }
    const candidates = match ? venues.filter((venue) => venue.match === match) : venues;
    const founder = asFounder(client, hello);
    if (match && founder) {
      const own = venueOf(founder, candidates);
      if (own && !isOutdated(own, founder)) return own;
      own?.close('moved', 'The room is being opened again.');
      this.#makeSpace(REOPENING_LOAD * this.limits.busyClients, now);
      return this.#add(id, new Gathering(match, founder.charter.passwords, game, this.limits, now));
    }
    const own =
      candidates.find((venue) => venue.hasSeatFor(token)) ??
      candidates.sort((a, b) => b.clientCount - a.clientCount)[0];
    if (own) return own;
    throw new Refusal('no-such-room', 'There is no such room. Its match may have ended.');
  }

  /** Whether the room of this era is at another relay, and there is space for it here. */
  wouldTakeOver(id: string, era: string): boolean {
    if (this.#venuesOf(id).some((venue) => venue.era?.id === era)) return false;
    return this.#clientCount() < REOPENING_LOAD * this.limits.busyClients && this.size < this.limits.rooms;
  }

  update(now: number): void {
    let byteLength = 0;
    let largest: Venue | undefined;
    let hasClosed = false;
    for (const entry of this.#entries) {
      if (!entry.venue.isClosed) entry.venue = entry.venue.update(now);
      const { venue } = entry;
      hasClosed ||= venue.isClosed;
      if (venue.isClosed) continue;
      byteLength += venue.byteLength;
      if (!largest || venue.byteLength > largest.byteLength) largest = venue;
    }
    if (hasClosed) this.#sweep();
    const { totalLogBytes } = this.limits;
    if (byteLength <= totalLogBytes || !largest || largest.shed()) return;
    largest.close(
      'match-too-long',
      `The relay's logs passed ${totalLogBytes} bytes, and this was the largest.`,
    );
  }

  clear(): void {
    this.#entries = [];
  }

  #venuesOf(id: string): Venue[] {
    return this.#entries
      .filter((entry) => entry.id === id && !entry.venue.isClosed)
      .map(({ venue }) => venue);
  }

  #clientCount(): number {
    return this.#entries.reduce((sum, { venue }) => sum + venue.clientCount, 0);
  }

  #sweep(): void {
    this.#entries = this.#entries.filter(({ venue }) => !venue.isClosed);
  }

  #add(id: string, venue: Venue): Venue {
    this.#entries.push({ id, venue });
    return venue;
  }

  #makeSpace(mostClients: number, now: number): void {
    const clients = this.#clientCount();
    if (clients >= mostClients) {
      throw new Refusal('relay-full', `The relay is busy with ${clients} clients, and opens no more rooms.`);
    }
    this.#sweep();
    if (this.size < this.limits.rooms) return;
    const spare = this.#entries.findIndex(({ venue }) => venue.isAbandoned(now));
    if (spare < 0)
      throw new Refusal('relay-full', `The relay is at its limit of ${this.limits.rooms} rooms.`);
    this.#entries.splice(spare, 1);
  }

  #newRoom(game: HelloMessage['game'], setup: RoomSetup, now: number): Room {
    const roster = { revision: 0, isInLobby: setup.lobby > 0, seats: Array(setup.players).fill(null) };
    const charter = { secret: randomId(), passwords: [randomId()], setup, roster };
    return new Room({ game, charter, log: new InputLog(setup.start ?? 0) }, this.limits, now);
  }
}
