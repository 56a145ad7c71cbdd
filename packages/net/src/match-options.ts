import { isRoomId, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_TICK_RATE, type RoomSetup } from '@drift/relay/hub';
import type { EventOf, Game, World } from '@drift/sim';
import { type Clock, realClock } from './clock.js';
import type { MatchError } from './match-error.js';
import type { Desync } from './rollback/desync-watch.js';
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
  /** The game, unchanged. Its name, version and tick rate must be the room's. */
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
  /** The most ticks to run beyond the last confirmed one. Default: one second's; at most four seconds'. */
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

export interface Settings {
  tickRate: number;
  inputDelay: number;
  maxPrediction: number;
  reconnectMs: number;
  spectator: boolean;
  clock: Clock;
  create: RoomSetup | undefined;
}

function check(isRight: boolean, name: string, expected: string, value: unknown): void {
  if (isRight) return;
  const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, 80)) : String(value);
  throw new TypeError(`Match: ${name} must be ${expected}, got ${shown}`);
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  check(
    Number.isInteger(value) && value >= least && value <= most,
    name,
    `a whole number from ${least} to ${most}`,
    value,
  );
}

function settleRoom(game: Pick<Game, 'players'>, create: true | RoomOptions): RoomSetup {
  check(create === true || typeof create === 'object', 'create', 'true or an object', create);
  const {
    players = Math.max(game.players ?? 2, 2),
    seed = crypto.getRandomValues(new Uint32Array(1))[0],
    hashInterval = 1,
  } = create === true ? {} : create;
  checkWhole('create.players', players, 1, MAX_PLAYERS);
  checkWhole('create.hashInterval', hashInterval, 1, 60);
  check(Number.isSafeInteger(seed), 'create.seed', 'a whole number', seed);
  return { players, seed, hashInterval };
}

export function settleOptions<W extends World>(options: MatchOptions<W>): Settings {
  check(typeof options === 'object' && options !== null, 'options', 'an object', options);
  const { game, transport, room, create, token, spectator = false, clock = realClock } = options;
  check(typeof game?.world === 'function', 'game.world', 'a function', game?.world);
  for (const name of ['name', 'version'] as const) {
    const isText = typeof game[name] === 'string' && game[name].length <= MAX_NAME_LENGTH;
    check(isText, `game.${name}`, `a string of at most ${MAX_NAME_LENGTH} characters`, game[name]);
  }
  const { tickRate = 60 } = game;
  const isRate = typeof tickRate === 'number' && tickRate >= 1 && tickRate <= MAX_TICK_RATE;
  check(isRate, 'game.tickRate', `a number from 1 to ${MAX_TICK_RATE}`, tickRate);
  check(
    typeof transport === 'function',
    'transport',
    'a function, such as webSocketTransport(url)',
    transport,
  );
  check(isRoomId(room), 'room', 'an id from createRoomId()', room);
  check(token === undefined || token === null || isRoomId(token), 'token', 'an earlier Match.token', token);
  check(typeof spectator === 'boolean', 'spectator', 'true or false', spectator);
  for (const [name, hook] of Object.entries(options)) {
    if (/^on[A-Z]/.test(name))
      check(hook === undefined || typeof hook === 'function', name, 'a function', hook);
  }

  const second = Math.ceil(tickRate);
  const { inputDelay = 0, maxPrediction = second, reconnectMs = 20_000 } = options;
  checkWhole('inputDelay', inputDelay, 0, second);
  checkWhole('maxPrediction', maxPrediction, 1, 4 * second);
  check(
    typeof reconnectMs === 'number' && reconnectMs >= 0,
    'reconnectMs',
    'a number, 0 or more',
    reconnectMs,
  );
  return {
    tickRate,
    inputDelay,
    maxPrediction: spectator ? 0 : maxPrediction,
    reconnectMs,
    spectator,
    clock,
    create: create ? settleRoom(game, create) : undefined,
  };
}
