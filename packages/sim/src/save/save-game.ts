import { refuseNearMisses } from '@tools/options';
import type { SavedSession, Session } from '../session.js';
import { badArgument, showValue } from '../show-value.js';
import type { Snapshot } from '../snapshot.js';
import type { Registry } from '../state/registry.js';
import { restoreGraph } from '../state/restore.js';
import { Walker } from '../state/walker.js';
import type { Game, World } from '../world.js';
import { Allowance } from './allowance.js';
import { Atlas } from './atlas.js';
import { checkIdentity } from './check-identity.js';
import { sealFile } from './file.js';
import { GraphWriter } from './graph-writer.js';
import { writeHeader } from './header.js';
import { writeData } from './pack-data.js';
import { Scratch } from './scratch.js';
import { withRoundCarry } from './with-round-carry.js';

/** Options of {@link saveGame}. */
export interface SaveOptions {
  /** One of the session's snapshots, to save in place of the present. The session stays where it is. */
  readonly at?: Snapshot;
}

/** What one round's saves have in common. */
interface Memo {
  readonly atlas: Atlas;
  readonly walker: Walker;
  readonly scratch: Scratch;
  /** The carry that the round was built from, and what that takes of the allowance. */
  readonly carry: readonly Uint8Array[];
  readonly carryCost: number;
}

const memos = /* @__PURE__ */ new WeakMap<object, Memo>();

/**
 * All that a snapshot covers, as bytes for `loadGame`. It changes nothing. What cannot be saved makes it
 * throw, with the path and what to register.
 *
 * @example
 * const bytes = saveGame(session, game);
 */
export function saveGame<W extends World>(
  session: Session<W>,
  game: Pick<Game, 'name' | 'version'>,
  options: SaveOptions = {},
): Uint8Array<ArrayBuffer> {
  if (typeof session?.capture !== 'function') throw badArgument('saveGame', 'session', 'a Session', session);
  checkIdentity('saveGame', game);
  if (session.name !== undefined && session.name !== game.name) {
    throw badArgument('saveGame', 'game.name', `the session's own, ${showValue(session.name)}`, game.name);
  }
  refuseNearMisses('saveGame', options, ['at']);
  session.refuseWhileStepping('saveGame');
  const at = options.at as SavedSession<W> | undefined;
  if (at === undefined) return write(session, game);
  if (at?.session !== session) throw badArgument('saveGame', 'at', 'a snapshot that this session took', at);

  const present = session.capture();
  session.stand(at);
  try {
    restoreGraph(at.graph);
    return write(session, game);
  } finally {
    session.stand(present);
    restoreGraph(present.graph);
  }
}

function write(session: Session, { name, version }: Pick<Game, 'name' | 'version'>): Uint8Array<ArrayBuffer> {
  const { round, registry, seed, tickRate, players, tick, restarts, roundStart, controls } = session;
  if (!registry || !round.birth) {
    throw new TypeError(
      'saveGame: the session has no registry, so it cannot be saved. Give the game one, even `registry: {}`, ' +
        'and make the session from the whole game: new Session({ ...game }).',
    );
  }
  const memo = memos.get(round.birth) ?? newMemo(session, registry);
  memos.set(round.birth, memo);

  const allowance = new Allowance();
  allowance.spend(memo.carryCost);
  const writer = new GraphWriter('saveGame', memo.atlas, memo.walker, allowance, memo.scratch.reset());
  const { graph, caches } = writer.write([round.world, round.carry]);
  const game = { name, version };
  const joinedOnce = session.joinedOnce || undefined;
  const header = writeHeader({
    game,
    seed,
    tickRate,
    players,
    tick,
    restarts,
    roundStart,
    joinedOnce,
    controls,
  });
  return sealFile([[header], memo.carry, graph, caches]);
}

function newMemo(session: Session, registry: Registry): Memo {
  const allowance = new Allowance();
  const carry = withRoundCarry(session, (data) => writeData('saveGame', data, registry, allowance));
  const atlas = new Atlas(registry, session.round.birth, session.round);
  return { atlas, walker: new Walker(), scratch: new Scratch(), carry, carryCost: allowance.spent };
}
