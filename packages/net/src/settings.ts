import { isRoomId, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_TICK_RATE } from '@drift/relay/hub';
import type { Game, World } from '@drift/sim';
import { describeSave } from '@drift/sim/save';
import { refuseNearMisses } from '@tools/options';
import { type Clock, realClock } from './clock.js';
import type { MatchOptions, RoomOptions } from './match-options.js';

/** A match's options, checked and with their defaults filled in. */
export interface Settings {
  tickRate: number;
  inputDelay: number;
  maxPrediction: number;
  reconnectMs: number;
  reopenMs: number;
  spectator: boolean;
  clock: Clock;
  create: SettledRoom | undefined;
}

type SettledRoom = RoomOptions & Required<Pick<RoomOptions, 'players' | 'seed' | 'hashInterval' | 'lobby'>>;

const OPTIONS = [
  'game',
  'transport',
  'room',
  'create',
  'spectator',
  'token',
  'inputDelay',
  'maxPrediction',
  'reconnectMs',
  'clock',
  'onEvent',
  'onConfirm',
  'onCancel',
  'onReset',
  'onProgress',
  'onStatus',
  'onDesync',
  'onHeal',
  'onGiveUp',
  'onTooSlow',
  'onSeats',
  'onJoin',
  'onLeave',
  'onEnd',
] satisfies (keyof MatchOptions)[];
const ROOM_OPTIONS = [
  'players',
  'seed',
  'hashInterval',
  'lobby',
  'carry',
  'save',
] satisfies (keyof RoomOptions)[];

export function check(isRight: boolean, name: string, expected: string, value: unknown): void {
  if (isRight) return;
  const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, 80)) : String(value).slice(0, 80);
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

function settleRoom(game: Pick<Game, 'players'>, create: true | RoomOptions): SettledRoom {
  check(create === true || typeof create === 'object', 'create', 'true or an object', create);
  const given = create === true ? {} : create;
  refuseNearMisses('Match: create', given, ROOM_OPTIONS);
  const { save, carry } = given;
  check(
    save === undefined || save instanceof Uint8Array,
    'create.save',
    'the bytes of a save, in a Uint8Array',
    save,
  );
  check(
    !save || carry === undefined,
    'create.carry',
    'left out beside create.save, which has its own',
    carry,
  );
  const saved = save && describeSave(save);
  const {
    players = saved?.players ?? Math.max(game.players ?? 2, 2),
    seed = saved?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    hashInterval = 1,
    lobby = 0,
  } = given;
  check(!saved || players === saved.players, 'create.players', `the save's, ${saved?.players}`, players);
  check(!saved || seed === saved.seed, 'create.seed', `the save's, ${saved?.seed}`, seed);
  checkWhole('create.players', players, 1, MAX_PLAYERS);
  checkWhole('create.hashInterval', hashInterval, 1, 60);
  checkWhole('create.lobby', lobby, 0, players);
  check(Number.isSafeInteger(seed), 'create.seed', 'a whole number', seed);
  return { players, seed, hashInterval, lobby, save, carry };
}

export function settleOptions<W extends World>(options: MatchOptions<W>): Settings {
  check(typeof options === 'object' && options !== null, 'options', 'an object', options);
  refuseNearMisses('Match', options, OPTIONS);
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
  const { inputDelay = 0, maxPrediction = 2 * second, reconnectMs = 20_000 } = options;
  checkWhole('inputDelay', inputDelay, 0, second);
  checkWhole('maxPrediction', maxPrediction, 1, 4 * second);
  check(
    typeof reconnectMs === 'number' && reconnectMs >= 0,
    'reconnectMs',
    'a number, 0 or more',
    reconnectMs,
  );
  const settledRoom = create ? settleRoom(game, create) : undefined;
  const hasState = settledRoom?.save !== undefined || settledRoom?.carry !== undefined;
  check(!(spectator && hasState), 'spectator', 'false to open a room with a save or a carry', spectator);
  return {
    tickRate,
    inputDelay,
    maxPrediction: spectator ? 0 : maxPrediction,
    reconnectMs,
    reopenMs: options.reconnectMs ?? 60_000,
    spectator,
    clock,
    create: settledRoom,
  };
}
