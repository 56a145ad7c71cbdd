import type { Game } from '@drift/sim';
import { actions } from './actions.js';
import { loadFigures } from './assets.js';
import { Cart } from './cart.js';
import { Door } from './door.js';
import { Dungeon, type Progress } from './dungeon.js';
import { Knight } from './knight.js';
import { Prop } from './prop.js';
import { Skeleton } from './skeleton.js';

// #region game
export async function loadDungeon(): Promise<Game<Dungeon, typeof actions>> {
  const figures = await loadFigures();
  return {
    name: 'emberdeep',
    version: '1',
    actions,
    registry: { Dungeon, Knight, Skeleton, Prop, Door, Cart },
    world: ({ carry = { depth: 0, seconds: 0 }, seed, restarts }) =>
      new Dungeon(figures, carry as Progress, seed + restarts),
  };
}
// #endregion game
