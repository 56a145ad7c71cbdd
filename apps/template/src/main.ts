import { play } from '@drift/play';
import { createHud, createSound } from './hud.js';
import { game } from './rules.js';
import { createView } from './view.js';

// The development server has a relay of its own. A built game plays online once it is told of one.
const relay = import.meta.env.VITE_RELAY_URL;

play({
  game,
  view: createView,
  hud: createHud,
  sound: createSound,
  title: 'Topple',
  description: 'Knock every crate off the island',
  bindings: {
    move: {
      up: ['KeyW', 'ArrowUp'],
      down: ['KeyS', 'ArrowDown'],
      left: ['KeyA', 'ArrowLeft'],
      right: ['KeyD', 'ArrowRight'],
      stick: 'left',
    },
    dash: { keys: ['Space'], buttons: ['south'] },
  },
  online: relay || import.meta.env.DEV ? { relay, players: 4 } : false,
});
