import { createMusic, synthesize } from '@drift/audio';
import { play } from '@drift/play';
import { walk } from './walk.js';

const log = { events: [], resets: 0, disposed: 0, seat: undefined };

const view = () => ({
  draw(_world, _alpha, _frameDt, seat) {
    log.seat = seat;
  },
  onEvent: (event) => log.events.push(event),
  reset: () => log.resets++,
  dispose: () => log.disposed++,
});

const bindings = {
  move: { left: ['KeyA'], right: ['KeyD'], stick: 'left' },
  jump: { keys: ['Space'], buttons: ['south'] },
  boom: { keys: ['KeyB'] },
  again: { keys: ['KeyR'] },
};

function start(options) {
  window.player = play({
    game: walk,
    view,
    bindings,
    title: 'Walk',
    description: 'Go <i>right</i>',
    ...options,
  });
  return window.player.ready;
}

Object.assign(window, { log, createMusic, synthesize, start, walk, view, play });
