import type { Game, World } from '@drift/sim';
import { packData, unpackData } from '@drift/sim/save';
import type { AllowedCalls } from './forbidden-calls.js';

/** What a bot may do, in every seat. */
export interface InputSpace {
  /** The actions it may hold. */
  readonly keys?: readonly string[];
  /** The axes it may set, each with its range: `[min, max]`. */
  readonly axes?: Readonly<Record<string, readonly number[]>>;
}

/** Named questions about a world. They must not change it. */
export type Conditions<W> = Readonly<Record<string, (world: W) => boolean>>;

/** The default export of a playtest module: a game, and what to look for in it. */
export interface Playtest<W extends World = World> extends Game<W> {
  /** What a bot may do; by default, all of the game's `actions`. */
  readonly inputs?: InputSpace;
  /** What must hold at the start and after every step. */
  readonly always?: Conditions<W>;
  /** What some way of playing must bring about. */
  readonly sometimes?: Conditions<W>;
  /** Names where the game is. `explore` looks for names that it has seen rarely or never. */
  cell?(world: W): string;
  /** Fixes the session's seed. By default it follows the seed of the run. */
  readonly seed?: number;
  /** Data for the first world, such as a checkpoint to start from. */
  readonly carry?: unknown;
  /** For `drift check`: calls that do not touch state, by package or file: `{ navcat: ['performance.now'] }`. */
  readonly allowCalls?: AllowedCalls;
  /** For `drift view`: the path of the view's file, from the module. */
  readonly view?: string;
}

/** A playtest, or the path or file URL of a module whose default export is one. */
export type PlaytestSource<W extends World = World> = string | URL | Playtest<W>;

/** A playtest with its defaults filled in, and the seed that its sessions get. */
export interface Subject extends Playtest {
  readonly seed: number;
  readonly tickRate: number;
  readonly players: number;
}

export function subjectOf(playtest: Playtest, runSeed: number): Subject {
  const { seed = runSeed, tickRate = 60, players = 1 } = playtest;
  const { actions, registry, inputs = actions && { keys: actions.keys, axes: actions.axes } } = playtest;
  const subject = { ...playtest, inputs, seed, tickRate, players };
  if (playtest.carry === undefined) return subject;
  // A world may change its carry, so each session gets a copy of its own.
  const packed = packData(playtest.carry, registry);
  return Object.defineProperty(subject, 'carry', { get: () => unpackData(packed, registry) });
}
