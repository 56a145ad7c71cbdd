import type { EventOf, Game, World } from '@drift/sim';
import type { Clock } from './clock.js';
import type { Desync } from './desync.js';
import type { MatchError } from './match-error.js';
import type { MatchEvent } from './rollback/event-ledger.js';
import type { Transport } from './wire/transport.js';

/**
 * What a match is doing.
 *
 * - `connecting`: it has no world yet.
 * - `lobby`: it has a world, and waits for players to be ready.
 * - `catching-up`: it is stepping through confirmed inputs, in slices.
 * - `playing`
 * - `waiting`: it is as far ahead of the relay as it may go.
 * - `reconnecting`: play goes on, up to the prediction limit.
 * - `reopening`: the same, while the relay is gone and the players open the room again.
 * - `healing`: its world went out of sync, and it is fetching the other players'.
 * - `ended`: for good; `Match.end` says why.
 */
export type MatchStatus =
  | 'connecting'
  | 'lobby'
  | 'catching-up'
  | 'playing'
  | 'waiting'
  | 'reconnecting'
  | 'reopening'
  | 'healing'
  | 'ended';

/** A taken seat, as the relay sees it. */
export interface MatchSeat {
  /** False while the seat is kept for a player who lost the connection. */
  readonly isConnected: boolean;
  /** Whether the player has called `setReady(true)`. */
  readonly isReady: boolean;
  /** Whether the player's machine is slower than real time. */
  readonly isTooSlow: boolean;
  /** Whether the player's world differs from the others', and is no longer healed. */
  readonly isApart: boolean;
}

/** What the player who opens a room decides for everyone in it. */
export interface RoomOptions {
  /** Seats, up to 8. Default: the game's `players`, and at least 2. */
  players?: number;
  /** Default: a random one. */
  seed?: number;
  /** The fewest ticks between the hashes that peers compare. Default 1, which names a desync's exact tick. */
  hashInterval?: number;
  /** Holds the first tick until this many players are seated, and all who are have said that they are ready. */
  lobby?: number;
  /** What the first world gets as its `carry`. */
  carry?: unknown;
  /** Goes on from `Match.save` or `saveGame`, with that save's seed and seats. */
  save?: Uint8Array;
}

/** Options for {@link joinMatch} and {@link Match}. */
export interface MatchOptions<W extends World = World> {
  /** The game, unchanged. Its name, version, tick rate and engine revisions must be the room's. */
  game: Game<W>;
  /** How to reach the relay, such as `webSocketTransport('/relay')`. */
  transport: Transport;
  /** From {@link createRoomId}. */
  room: string;
  /** Opens the room. Without it the room must exist, so that an old link gets an error and not an empty match. */
  create?: boolean | RoomOptions;
  /** Watches without taking a seat. A spectator sees confirmed ticks only. */
  spectator?: boolean;
  /** An earlier `Match.token`, to take that seat back after a reload. */
  token?: string | null;
  /** The fewest ticks before local input applies; a slow world gets more. Default 0; at most a second's. */
  inputDelay?: number;
  /** The most ticks to run beyond the last confirmed one. Default: two seconds'; at most four. */
  maxPrediction?: number;
  /** How long to keep trying after the connection is lost. Default 20,000, or 60,000 once the relay is known to be gone. */
  reconnectMs?: number;
  /** Default: real time. */
  clock?: Clock;
  /** Plays an event, once, as soon as it is predicted. Events passed while catching up are skipped. */
  onEvent?(event: MatchEvent<EventOf<W>>): void;
  /** An event that was played did happen. */
  onConfirm?(event: MatchEvent<EventOf<W>>): void;
  /** An event that was played did not happen. */
  onCancel?(event: MatchEvent<EventOf<W>>): void;
  /** The world has jumped: it restarted, a restart was rolled back, it caught up, or it was healed. Reset the view. */
  onReset?(): void;
  /** How far catching up has come, from 0 to 1. */
  onProgress?(fraction: number): void;
  /** `Match.status` changed. */
  onStatus?(status: MatchStatus): void;
  /** This peer's world differs from another's. Called once until it is healed; the match goes on. */
  onDesync?(desync: Desync): void;
  /** After `onDesync`, the worlds agree again. */
  onHeal?(): void;
  /** A desync cannot be healed, or keeps coming back. `message` says so to the player. The match goes on. */
  onGiveUp?(message: string): void;
  /** `Match.isTooSlow` changed. */
  onTooSlow?(isTooSlow: boolean): void;
  /** `Match.seats` changed. It needs no loop. */
  onSeats?(seats: readonly (MatchSeat | null)[]): void;
  /** Another player took a seat. */
  onJoin?(seat: number): void;
  /** Another player left a seat, or was away for longer than it is kept. */
  onLeave?(seat: number): void;
  /** The match is over. Without this hook, a crash of the world is logged to the console. */
  onEnd?(end: MatchError): void;
}
