import { Controls } from '@drift/input';
import { refuseNearMisses } from '@tools/options';
import { type Actions, checkActions } from './actions.js';
import { badArgument } from './show-value.js';
import { checkRegistry, type Registry } from './state/registry.js';
import type { SeatControls, World, WorldSetup } from './world.js';

/** Where a session stands, apart from its world. A `Session` is one. */
export interface SessionPosition {
  /** Steps taken so far. */
  readonly tick: number;
  /** Restarts so far. */
  readonly restarts: number;
  /** What the last restart carried over. */
  readonly carry: unknown;
  /** What each seat held in the last step. */
  readonly controls: readonly (Controls | null)[];
}

/** How to run a world. A `Game` spreads into it. */
export interface SessionOptions<W extends World = World> {
  /** Builds the first world, and a new one after each `Restart`. */
  world(setup: WorldSetup): W;
  /** Steps a second; 60 by default. */
  readonly tickRate?: number;
  /** A whole number for the world's random generators; 0 by default. */
  readonly seed?: number;
  /** The number of seats, from 1 (the default) to 1,024. */
  readonly players?: number;
  /** The game's name. The session is then never saved as another game's. */
  readonly name?: string;
  /** Data for the first world, such as a checkpoint. It gets it as a later world gets a restart's. */
  readonly carry?: unknown;
  /** All that the world may read from a player. */
  readonly actions?: Actions;
  /** Names the classes, functions and constants that state may hold. A session needs one to be saved. */
  readonly registry?: Registry;
  /** Seated players do not join a new round again. Recordings of format 1 were played so, and set it. */
  readonly joinedOnce?: boolean;
  /** Begins with a later round: pass a session that stands at its `roundStart`. */
  readonly from?: SessionPosition;
}

const MOST_PLAYERS = 1024;

export const OPTION_NAMES = [
  'world',
  'tickRate',
  'seed',
  'players',
  'carry',
  'actions',
  'registry',
  'from',
  'joinedOnce',
  'migrate',
];

export type Settled<W extends World> = SessionOptions<W> &
  Required<Pick<SessionOptions<W>, 'tickRate' | 'seed' | 'players' | 'from'>>;

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

/** Checks the options and fills in their defaults. */
export function settleOptions<W extends World>(
  caller: string,
  options: SessionOptions<W>,
  names: readonly string[] = OPTION_NAMES,
): Settled<W> {
  if (typeof options !== 'object' || !options) throw badArgument(caller, 'options', 'an object', options);
  refuseNearMisses(caller, options, names);
  const { world, tickRate = 60, seed = 0, players = 1, carry, actions, registry } = options;
  checkRegistry(caller, registry);
  if (actions !== undefined) checkActions(caller, actions);
  if (typeof world !== 'function')
    throw badArgument(caller, 'world', 'a function that builds a world', world);
  if (!(Number.isFinite(tickRate) && tickRate > 0)) {
    throw badArgument(caller, 'tickRate', 'a positive number', tickRate);
  }
  if (!Number.isSafeInteger(seed)) throw badArgument(caller, 'seed', 'a whole number', seed);
  if (!isCount(players) || players < 1 || players > MOST_PLAYERS) {
    throw badArgument(caller, 'players', `a whole number from 1 to ${MOST_PLAYERS}`, players);
  }
  const from = options.from ?? {
    tick: 0,
    restarts: 0,
    carry,
    controls: Array(players).fill(null),
  };
  for (const name of ['tick', 'restarts'] as const) {
    if (!isCount(from[name])) throw badArgument(caller, `from.${name}`, 'a count', from[name]);
  }
  checkControls(caller, 'from.controls', from.controls, players);
  return { world, tickRate, seed, players, actions, registry, from, joinedOnce: options.joinedOnce };
}

export function checkControls(caller: string, name: string, controls: SeatControls, players: number): void {
  if (Controls.is(controls)) return;
  if (!Array.isArray(controls) || controls.length !== players) {
    throw badArgument(caller, name, `a Controls, or an array of ${players} with one for each seat`, controls);
  }
  for (let seat = 0; seat < players; seat++) {
    if (controls[seat] !== null && !Controls.is(controls[seat])) {
      throw badArgument(caller, `${name}[${seat}]`, 'a Controls, or null for an empty seat', controls[seat]);
    }
  }
}
