// #region game
import { ActionMap, InputSource } from '@drift/input';
import { startLoop } from '@drift/loop';
import { Session } from '@drift/sim';
import { hop } from '../start/hop.js';
import { createView } from '../time-travel/hop-view.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const actions = new ActionMap(new InputSource(canvas), {
  moveX: { negative: ['KeyA'], positive: ['KeyD'] },
  jump: { keys: ['Space'] },
  pause: { keys: ['KeyP'] },
});
const session = new Session(hop);
const view = createView(canvas);
let isPaused = false;

startLoop({
  fixedDt: 1 / session.tickRate,
  shouldSimulate: () => !isPaused,
  simulate() {
    const { restarts } = session;
    const events = session.advance(actions.sample());
    if (session.restarts !== restarts) view.reset?.();
    for (const { event } of events) view.onEvent?.(event);
  },
  render(alpha, frameDt) {
    // Pause is read here, since no step runs while the game is paused.
    if (actions.consumePress('pause')) isPaused = !isPaused;
    view.draw(session.world, alpha, frameDt);
  },
});
// #endregion game
