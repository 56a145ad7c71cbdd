import { refuseNearMisses } from '@tools/options';
import { Session } from '../session.js';
import { badArgument } from '../show-value.js';
import { pathsFrom, showPath } from '../state/path.js';
import type { Game, World } from '../world.js';
import { Allowance, MAX_SAVE_MEMORY } from './allowance.js';
import { Atlas } from './atlas.js';
import { checkIdentity } from './check-identity.js';
import { asBytes, openFile, type Sections } from './file.js';
import { GraphReader, lackingError } from './graph-reader.js';
import { readHeader, type SaveDescription } from './header.js';
import { removeNewHandles } from './new-handles.js';
import { problemIn, quote, reading, SaveError } from './save-error.js';

/** Options of {@link loadGame}. */
export interface LoadOptions<W extends World = World> {
  /** A running session that takes on the save, in place of a new one. It needs the save's seed, tick rate and seats. */
  readonly into?: Session<W>;
  /** The most memory that the save may ask for, in bytes: 1 GB by default. */
  readonly memoryLimit?: number;
}

/**
 * Opens a save as a session that goes on bit for bit, in any JS engine. The bytes are untrusted.
 *
 * @throws {@link SaveError}, which says whether the file is cut short, damaged, foreign, newer or too large.
 *
 * @example
 * const session = loadGame(bytes, game);
 */
export function loadGame<W extends World>(
  bytes: Uint8Array | ArrayBuffer,
  game: Game<W>,
  options: LoadOptions<W> = {},
): Session<W> {
  checkIdentity('loadGame', game);
  refuseNearMisses('loadGame', options, ['into', 'memoryLimit']);
  const { into, memoryLimit = MAX_SAVE_MEMORY } = options;
  if (typeof game.world !== 'function') throw badArgument('loadGame', 'game.world', 'a function', game.world);
  if (!game.registry)
    throw badArgument('loadGame', 'game.registry', 'an object, even an empty one', game.registry);
  if (!(memoryLimit > 0))
    throw badArgument('loadGame', 'memoryLimit', 'a positive number of bytes', memoryLimit);
  if (into !== undefined && typeof into?.capture !== 'function')
    throw badArgument('loadGame', 'into', 'a Session', into);
  into?.refuseWhileStepping('loadGame');

  const file = asBytes('loadGame', bytes);
  const sections = openFile(file);
  if (sections.header.length === 0)
    throw new SaveError('foreign', 'This file holds data, but no whole save.');
  const header = readHeader(sections.header);
  checkGame(header, game, into);

  const session = load(sections, header, game, memoryLimit);
  const round = { ...session.round, start: header.roundStart, isLoaded: true };
  const target = into ?? session;
  target.joinedOnce = header.joinedOnce === true;
  target.stand({ round, tick: header.tick, controls: header.controls }, file);
  return target;
}

function checkGame(header: SaveDescription, game: Game, into: Session | undefined): void {
  const { name, version } = header.game;
  if (name !== game.name) {
    throw new SaveError(
      'other-game',
      `This is a save of another game: ${quote(name)}, not ${quote(game.name)}.`,
    );
  }
  if (version !== game.version && !game.migrate) {
    throw new SaveError(
      'other-version',
      `This save is from version ${quote(version)} of the game, and version ${quote(game.version)} cannot open it.`,
    );
  }
  for (const field of ['seed', 'tickRate', 'players'] as const) {
    if (!into || into[field] === header[field]) continue;
    throw new SaveError(
      'incompatible',
      `This save is of another session: its ${field} is ${header[field]}, not ${into[field]}.`,
    );
  }
}

function load<W extends World>(
  sections: Sections,
  header: SaveDescription,
  game: Game<W>,
  memoryLimit: number,
): Session<W> {
  const { seed, tickRate, players, tick, restarts, controls } = header;
  const { world, actions, registry = {} } = game;
  const fromVersion = header.game.version;
  const isPatch = fromVersion !== game.version;
  const missing = new Map<object, string>();

  const build = (allowance: Allowance): Session<W> => {
    const carry = reading(() => {
      const reader = new GraphReader(sections.carry, { atlas: new Atlas(registry), allowance });
      const [, data] = reader.read();
      for (const [standIn, what] of reader.missing) missing.set(standIn, what);
      return data;
    });
    const from = { tick, restarts, carry, controls };
    return running(
      'build its world',
      () => new Session({ name: game.name, world, actions, registry, seed, tickRate, players, from }),
    );
  };
  const allowance = new Allowance(memoryLimit);
  const session = build(allowance);
  const newHandles = reading(() => {
    const atlas = new Atlas(registry, session.round.birth, session.round);
    const buildAgain = (): void => void build(new Allowance(memoryLimit));
    const reader = new GraphReader(sections.state, { atlas, allowance, isPatch, buildAgain });
    const [loaded] = reader.read(sections.caches);
    for (const [standIn, what] of reader.missing) missing.set(standIn, what);
    if (loaded !== session.world) {
      throw new SaveError(
        'incompatible',
        "This save's world is of another class than the one that the game builds.",
      );
    }
    return isPatch ? removeNewHandles(session.round.birth ?? [], reader.savedKeys) : [];
  });

  if (isPatch) {
    running(`bring it up from version ${quote(fromVersion)}`, () => {
      const result: unknown = game.migrate?.(session.world, fromVersion);
      if (result instanceof Promise)
        throw new TypeError('migrate must be synchronous, but it returned a promise');
    });
  }
  if (missing.size > 0) refuseMissing(session, missing);
  if (newHandles.length > 0) refuseNewHandles(session, newHandles);
  if (typeof session.world.update !== 'function') {
    throw new SaveError('damaged', 'This save is damaged: its world cannot take a step.');
  }
  return session;
}

/** The game's own code may fail on what a save gives it. */
function running<Result>(task: string, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    throw new SaveError(
      'incompatible',
      `The game could not open this save, as it failed to ${task}: ${problemIn(cause)}.`,
      { cause },
    );
  }
}

function refuseMissing({ world, carry }: Session, missing: ReadonlyMap<object, string>): void {
  for (const paths of [pathsFrom(world), pathsFrom({ carry })]) {
    for (const [standIn, what] of missing) {
      const path = paths.get(standIn);
      if (path !== undefined) throw lackingError(what, showPath(path).slice(-200));
    }
  }
}

function refuseNewHandles({ world }: Session, standIns: readonly object[]): void {
  const paths = pathsFrom(world);
  for (const standIn of standIns) {
    const path = paths.get(standIn);
    if (path === undefined) continue;
    throw new SaveError(
      'incompatible',
      `This save has no body or joint for ${showPath(path).slice(-200)}, which is new in this version of the game. ` +
        'The game must add one in migrate.',
    );
  }
}
