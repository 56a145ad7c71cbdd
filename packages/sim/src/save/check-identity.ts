import { badArgument } from '../show-value.js';
import type { Game } from '../world.js';

export function checkIdentity(caller: string, game: Pick<Game, 'name' | 'version'>): void {
  for (const field of ['name', 'version'] as const) {
    if (typeof game?.[field] !== 'string')
      throw badArgument(caller, `game.${field}`, 'a string', game?.[field]);
  }
}
