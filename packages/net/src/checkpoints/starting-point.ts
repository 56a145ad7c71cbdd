import type { LogPage, RoomSetup } from '@drift/relay/hub';
import { type Game, Session, stateRevisions, type World } from '@drift/sim';
import { loadGame, unpackData } from '@drift/sim/save';

/** What a session is made from: a save, or a fresh world with any packed `carry`. */
export interface Origin {
  save?: Uint8Array;
  carry?: Uint8Array;
}

/** A session to go on from, and the confirmed inputs that come with it. */
export interface StartingPoint<W extends World> {
  session: Session<W>;
  origin: Origin;
  pages: readonly LogPage[];
}

export function startFrom<W extends World>(
  game: Game<W>,
  { players, seed }: Pick<RoomSetup, 'players' | 'seed'>,
  origin: Origin,
): StartingPoint<W> {
  const { world, tickRate, actions, registry } = game;
  const carry = origin.carry && unpackData(origin.carry, registry);
  const session = origin.save
    ? loadGame(origin.save, game)
    : new Session({ world, tickRate, actions, registry, players, seed, carry });
  return { session, origin, pages: [] };
}

/** Names the engine code that a session's world uses, such as `hash 1, math 1, physics 3`. */
export function engineOf({ world }: Session): string {
  const revisions = Object.entries(stateRevisions(world)).map((entry) => entry.join(' '));
  return revisions.sort().join(', ');
}
