// What `drift check`, `explore` and `netsim` look for.
import type { Playtest } from '@drift/playtest';
import type { Dungeon } from './rules/dungeon.js';
import { loadDungeon } from './rules/game.js';
import { TILE, tileAt } from './rules/maps.js';

// #region playtest
export default {
  ...(await loadDungeon()),
  players: 2,
  view: './view/view.ts',
  always: {
    'nobody is inside a wall': ({ level, standing, foes }) =>
      [...standing, ...foes].every(
        ({ walker: { x, y, z } }) => y < 0 || !'#t '.includes(tileAt(level.map, x, z)),
      ),
    'the bridges hold': ({ bridges }) => bridges.flat().every(({ y }) => y > -1.5),
  },
  sometimes: {
    'a skeleton falls': ({ skeletons }) => skeletons.some(({ ragdoll }) => ragdoll),
    'something is thrown': ({ props }) => props.some(({ isFlying }) => isFlying),
    'the door breaks': ({ doors }) => doors.every(({ isBroken }) => isBroken),
  },
  cell({ knights: [knight], foes, doors, progress }) {
    const [x, , z] = knight?.place.map((metres) => Math.round(metres / TILE)) ?? [];
    return `level ${progress.depth}, ${foes.length} foes, blows ${doors[0].blows}, ${knight?.isRiding}, at ${x} ${z}`;
  },
} satisfies Playtest<Dungeon>;
// #endregion playtest
