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
 * - `catching-up`: it is stepping through confirmed inputs, in slices.
 * - `playing`
 * - `waiting`: it is as far ahead of the relay as it may go.
 * - `reconnecting`: play goes on, up to the prediction limit.
 * - `ended`: for good; `Match.end` says why.
 */
export type MatchStatus = 'connecting' | 'catching-up' | 'playing' | 'waiting' | 'reconnecting' | 'ended';

/** What the player who opens a room decides for everyone in it. */
export interface RoomOptions {
  /** Seats, up to 8. Default: the game's `players`, and at least 2. */
  players?: number;
  /** Default: a random one. */
  seed?: number;
  /** Ticks between the hashes that peers compare. Default 1, which names a desync's exact tick. */
  hashInterval?: number;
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
  /** Ticks before local input applies. Each makes rollbacks a tick shallower. Default 0; at most a second's. */
  inputDelay?: number;
  /** The most ticks to run beyond the last confirmed one. Default: two seconds'; at most four. */
  maxPrediction?: number;
  /** How long to keep trying after the connection is lost. Default 20,000. */
  reconnectMs?: number;
  /** Default: real time. */
  clock?: Clock;
  /** Plays an event, once, as soon as it is predicted. Events passed while catching up are skipped. */
  onEvent?(event: MatchEvent<EventOf<W>>): void;
  /** An event that was played did happen. */
  onConfirm?(event: MatchEvent<EventOf<W>>): void;
  /** An event that was played did not happen. */
  onCancel?(event: MatchEvent<EventOf<W>>): void;
  /** The world has jumped: it restarted, a restart was rolled back, or it caught up. Reset the view. */
  onReset?(): void;
  /** How far catching up has come, from 0 to 1. */
  onProgress?(fraction: number): void;
  /** `Match.status` changed. */
  onStatus?(status: MatchStatus): void;
  /** This peer's world differs from another's. Called once; the match goes on. */
  onDesync?(desync: Desync): void;
  /** The match is over. Without this hook, a crash of the world is logged to the console. */
  onEnd?(end: MatchError): void;
}
