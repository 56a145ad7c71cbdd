import { type Player, play } from '@drift/play';
import { createHud } from './hud.js';
import type { Dungeon } from './rules/dungeon.js';
import { loadDungeon } from './rules/game.js';
import { createSound } from './sound.js';
import { createView } from './view/view.js';

// #region play
/** Starts the game inside `parent`. An `embedded` game is one part of a page. */
export function mount(parent: HTMLElement, { embedded = false } = {}): Player<Dungeon> {
  // The development server has a relay of its own. A built game plays online once it is told of one.
  const relay = import.meta.env.VITE_RELAY_URL;
  const hasRelay = Boolean(relay) || (import.meta.env.DEV && !embedded);
  return play({
    game: loadDungeon,
    view: createView,
    hud: createHud,
    sound: createSound,
    parent,
    embedded,
    title: 'Emberdeep',
    description: 'Lay the dead to rest, and unseat their king',
    bindings: {
      move: {
        up: ['KeyW', 'ArrowUp'],
        down: ['KeyS', 'ArrowDown'],
        left: ['KeyA', 'ArrowLeft'],
        right: ['KeyD', 'ArrowRight'],
        stick: 'left',
        dpad: true,
      },
      attack: { keys: ['Space', 'KeyJ'], buttons: ['west'] },
      roll: { keys: ['ShiftLeft', 'KeyK'], buttons: ['south'] },
      grab: { keys: ['KeyE', 'KeyL'], buttons: ['east'] },
    },
    online: hasRelay && { players: 4, relay, holdBack: ({ type }) => type === 'won' || type === 'lost' },
  });
}
// #endregion play
