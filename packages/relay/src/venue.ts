import type { Client, Host } from './client.js';
import type { CloseReason, Era, HelloMessage } from './protocol.js';

/** Where the clients of one match are: a room, or the gathering that opens it again. */
export interface Venue extends Host {
  readonly match: string;
  /** `null` until a gathering has settled it. */
  readonly era: Era | null;
  /** As in a `Charter`. */
  readonly passwords: readonly string[];
  readonly isClosed: boolean;
  readonly clientCount: number;
  /** The memory that its log and checkpoints hold. */
  readonly byteLength: number;
  hasSeatFor(token: string | undefined): boolean;
  admit(client: Client, hello: HelloMessage, now: number): void;
  /** Returns the venue that carries on: itself, or the room that a gathering has opened. */
  update(now: number): Venue;
  /** Frees what memory it can do without. Returns whether there was any. */
  shed(): boolean;
  /** Whether nobody is here, and nobody has been for as long as a seat is held. */
  isAbandoned(now: number): boolean;
  close(reason: CloseReason, message: string): void;
}
