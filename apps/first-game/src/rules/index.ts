import type { Game } from '@drift/sim';
import { OrbRun } from './orb-run.js';
import { Runner } from './runner.js';

export { ARENA, ORB_COUNT } from './arena.js';
export type { GameEvent } from './events.js';
export { SEED } from './layout.js';
export { type Orb, OrbRun } from './orb-run.js';
export type { Runner } from './runner.js';

// #region game
/** Change `version` whenever the same inputs would play out differently, so that old replays say why. */
export const firstGame: Game<OrbRun> = {
  name: 'first-game',
  version: '2',
  world: (setup) => new OrbRun(setup),
  actions: { keys: ['jump'], axes: { moveX: [-1, 1], moveY: [-1, 1] } },
  registry: { OrbRun, Runner },
};
// #endregion game
