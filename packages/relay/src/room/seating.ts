import type { Client } from '../client.js';
import { digest } from '../digest.js';
import {
  type Charter,
  isRoomId,
  MAX_PASSWORDS,
  type Roster,
  type RosterSeat,
  randomId,
} from '../protocol.js';
import { Refusal } from '../refusal.js';
import { Seat } from '../seat.js';

/** A tap later than this would only surprise the player who made it. */
const STALE_SECONDS = 2;

/** Who sits where in a room. */
export class Seating {
  readonly seats: (Seat | null)[];
  revision: number;
  isInLobby: boolean;
  passwords: string[];
  readonly #staleTicks: number;

  /** The seats of `roster` are kept for their owners, as after a lost connection. */
  constructor({ roster, passwords }: Charter, tickRate: number, now: number) {
    this.revision = roster.revision + 1;
    this.isInLobby = roster.isInLobby;
    this.passwords = passwords;
    this.#staleTicks = STALE_SECONDS * tickRate;
    this.seats = roster.seats.map((listed, index) => {
      if (!listed) return null;
      const seat = new Seat(index, listed, this.#staleTicks);
      seat.droppedAt = now;
      return seat;
    });
  }

  get taken(): Seat[] {
    return this.seats.filter((seat) => seat !== null);
  }

  get roster(): Roster {
    const seats = this.seats.map((seat) => seat && { ...seat.listed, isConnected: seat.client !== null });
    return { revision: this.revision, isInLobby: this.isInLobby, seats };
  }

  seatOf(client: Client): Seat | null {
    for (const seat of this.seats) if (seat?.client === client) return seat;
    return null;
  }

  find(token: string | undefined): Seat | undefined {
    if (token === undefined) return undefined;
    const key = digest(token);
    return this.taken.find(({ listed }) => listed.key === key);
  }

  /** Gives the client the seat of its token, or a free one. Returns the seat's token. */
  sit(client: Client, given: string | undefined, droppedBefore: number): string {
    const token = isRoomId(given) ? given : randomId();
    const seat = this.find(token) ?? this.#takeFreeSeat(token, droppedBefore);
    const previous = seat.client;
    seat.client = client;
    seat.punctual = false;
    this.revision++;
    previous?.close('replaced', 'This seat was taken over from another tab or connection.');
    return token;
  }

  stand(seat: Seat, isKept: boolean, now: number): void {
    seat.client = null;
    seat.punctual = false;
    seat.droppedAt = now;
    if (!isKept) this.#vacate(seat);
    this.revision++;
  }

  setFlags({ listed }: Seat, flags: Pick<RosterSeat, 'isReady' | 'isTooSlow' | 'isApart'>): void {
    for (const name of ['isReady', 'isTooSlow', 'isApart'] as const) {
      if (listed[name] !== flags[name]) this.revision++;
      listed[name] = flags[name];
    }
  }

  free(droppedBefore: number): void {
    for (const seat of this.seats) {
      if (!seat || seat.client || seat.droppedAt >= droppedBefore) continue;
      this.#vacate(seat);
      this.revision++;
    }
  }

  /** Ends the lobby if at least `fewest` are seated and all are ready. Returns whether it did. */
  startIfReady(fewest: number): boolean {
    if (!this.isInLobby) return false;
    const { taken } = this;
    if (taken.length < fewest || !taken.every(({ client, listed }) => client && listed.isReady)) return false;
    // They are all in the first tick, whenever their first inputs come.
    for (const seat of taken) seat.held = '';
    this.isInLobby = false;
    this.revision++;
    return true;
  }

  #vacate(seat: Seat): void {
    this.seats[seat.index] = null;
    this.passwords = [randomId(), ...this.passwords].slice(0, MAX_PASSWORDS);
  }

  #takeFreeSeat(token: string, droppedBefore: number): Seat {
    if (!this.seats.includes(null)) this.free(droppedBefore);
    const index = this.seats.indexOf(null);
    if (index < 0) throw new Refusal('room-full', `All ${this.seats.length} seats are taken.`);
    const flags = { isReady: false, isTooSlow: false, isApart: false };
    const seat = new Seat(index, { key: digest(token), since: this.revision, ...flags }, this.#staleTicks);
    this.seats[index] = seat;
    return seat;
  }
}
