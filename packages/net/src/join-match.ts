import type { World } from '@drift/sim';
import { Match } from './match.js';
import type { MatchOptions } from './match-options.js';

/**
 * Opens or joins a room, and resolves once the world has caught up with it. Rejects with a
 * `MatchError` whose message says why.
 *
 * @example
 * const match = await joinMatch({ game, transport: webSocketTransport('/relay'), room, create: true });
 * startLoop({ ...match.loop(() => actions.sample()), render: (alpha, dt) => view.draw(match.world, alpha, dt) });
 */
export async function joinMatch<W extends World>(options: MatchOptions<W>): Promise<Match<W>> {
  const match = new Match(options);
  await match.ready;
  return match;
}
