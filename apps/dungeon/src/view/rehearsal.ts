import { BURSTS } from '../../art/particles.js';
import { loadFigures } from '../rules/assets.js';
import { Dungeon } from '../rules/dungeon.js';
import type { Happening } from '../rules/stage.js';

/** A world in which everything happens at once. Drawn while loading, it readies every shader that a fight needs. */
export async function createRehearsal(): Promise<Dungeon> {
  const world = new Dungeon(await loadFigures(), { depth: 0, seconds: 0 }, 0);
  const [foe] = world.foes;
  foe.hurt(world, 1, [0, 0, 0]);
  foe.begin('Smash');
  for (const type of Object.keys(BURSTS)) world.mark(type as Happening, foe.place);
  return world;
}
