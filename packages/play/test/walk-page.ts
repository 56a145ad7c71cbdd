import { createMusic, synthesize } from '@drift/audio';
import { play } from '@drift/play';
import { walk } from './walk.js';

const emptyLog = () => ({ events: [], resets: 0, disposed: 0, seat: undefined });
const log = emptyLog();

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
  // A key press would expire if the machine stalled for a second. A match needs its clock.
  if (!options?.online) performance.now = () => 0;
  window.player = play({
    game: walk,
    view,
    bindings,
    title: 'Walk',
    description: 'Go <i>right</i>',
    // On a slow machine the timer would save at moments that no test expects.
    saves: { autosaveSeconds: 1e9 },
    ...options,
  });
  return window.player.ready;
}

function clear() {
  window.player?.dispose();
  document.querySelector('#box').style.cssText = '';
  Object.assign(log, emptyLog());
}

Object.assign(window, { log, clear, createMusic, synthesize, start, walk, view, play });
