import type { RoomSetup } from '@drift/relay/hub';
import type { Game, World } from '@drift/sim';
import { loadGame, packData, saveGame } from '@drift/sim/save';
import type { Settings } from '../settings.js';
import { engineOf, type Origin, type StartingPoint, startFrom } from './starting-point.js';

type RoomChoice = NonNullable<Settings['create']>;

/** The state that the opener of a room begins with, as the others will get it. Throws if it cannot be sent. */
export function packOrigin<W extends World>(game: Game<W>, { save, carry }: RoomChoice): Origin {
  // Saved again, so that an older version is migrated once, here.
  if (save) return { save: saveGame(loadGame(save, game), game) };
  return carry === undefined ? {} : { carry: packData(carry, game.registry) };
}

export function openRoom<W extends World>(
  game: Game<W>,
  { players, seed, hashInterval, lobby }: RoomChoice,
  origin: Origin,
): { setup: RoomSetup; start: StartingPoint<W> } {
  const start = startFrom(game, { players, seed }, origin);
  const { session } = start;
  const isFresh = !origin.save && !origin.carry;
  const setup = {
    players,
    seed,
    hashInterval,
    lobby,
    engine: engineOf(session),
    start: isFresh ? null : session.tick,
  };
  return { setup, start };
}
