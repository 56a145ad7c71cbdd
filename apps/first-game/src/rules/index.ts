import type { Game } from '@drift/sim';
import { OrbRun } from './orb-run.js';

export { ARENA, ORB_COUNT } from './arena.js';
export type { GameEvent } from './events.js';
export { SEED } from './layout.js';
export { type Orb, OrbRun } from './orb-run.js';
export type { Runner } from './runner.js';

// #region game
/** Change `version` whenever the same inputs would play out differently, so that old replays say why. */
export const firstGame: Game<OrbRun> = {
  name: 'first-game',
  version: '1',
  world: (setup) => new OrbRun(setup),
};
// #endregion game
