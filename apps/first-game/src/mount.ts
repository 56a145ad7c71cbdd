// #region play
import { type Player, play } from '@drift/play';
import { createHud } from './hud/hud.js';
import { firstGame, ORB_COUNT, type OrbRun } from './rules/index.js';
import { createSounds } from './sounds.js';
import { createView } from './view/view.js';

/** Starts the game inside `parent`. An `embedded` game is one part of a page. */
export function mount(parent: HTMLElement, { embedded = false, game = firstGame } = {}): Player<OrbRun> {
  return play({
    game,
    view: createView,
    hud: createHud,
    sound: createSounds,
    parent,
    embedded,
    title: 'Orb Run',
    description: `Gather ${ORB_COUNT} orbs before the clock runs out`,
    bindings: {
      move: {
        up: ['KeyW', 'ArrowUp'],
        down: ['KeyS', 'ArrowDown'],
        left: ['KeyA', 'ArrowLeft'],
        right: ['KeyD', 'ArrowRight'],
        stick: 'left',
        dpad: true,
      },
      jump: { keys: ['Space', 'Enter'], buttons: ['south'] },
    },
    online: {
      players: 4,
      relay: import.meta.env?.VITE_RELAY_URL,
      holdBack: ({ type }) => type === 'won' || type === 'lost',
    },
    inspector: { inBuild: true, trail: ({ player }) => player && [player.x, player.y, player.z] },
  });
}
// #endregion play
