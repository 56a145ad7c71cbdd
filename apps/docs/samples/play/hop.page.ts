// #region play
import { play } from '@drift/play';
import { hop } from '../start/hop.js';
import { createView } from '../time-travel/hop-view.js';

play({
  game: hop,
  view: createView,
  title: 'Hop',
  description: 'Get on to the ledge',
  bindings: {
    move: { left: ['KeyA'], right: ['KeyD'], stick: 'left' },
    jump: { keys: ['Space'], buttons: ['south'] },
  },
});
// #endregion play
