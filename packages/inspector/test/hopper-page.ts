import { ActionMap, InputSource } from '@drift/input';
import { exportVideo, openInspector } from '@drift/inspector';
import { record } from '@drift/replay';
import { hopper, hopperGame, walk } from './hopper.js';

export { exportVideo, hopper, hopperGame, record, walk };

/** What the views have been asked to do. */
export const log = { drawn: [], disposed: 0, closedAt: undefined };

export function createView(canvas) {
  const context = canvas.getContext('2d');
  return {
    drawCalls: 2,
    draw(world, alpha) {
      log.drawn.push(world.age - 1 + alpha);
      context.fillStyle = '#246';
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.fillStyle = '#f00';
      context.fillRect(10 + 15 * world.position[0], 30 - 8 * world.position[1], 10, 10);
    },
    dispose: () => log.disposed++,
  };
}

const canvas = document.querySelector('canvas');
const actions = new ActionMap(new InputSource(canvas), {
  move: { up: [], down: [], left: ['ArrowLeft'], right: ['ArrowRight'] },
  jump: { keys: ['Space'] },
});

export const inspector = openInspector({
  game: hopper,
  canvas,
  // A test can hold an export up by setting `viewIsMade`.
  createView: (canvas) => window.viewIsMade?.then(() => createView(canvas)) ?? createView(canvas),
  controls: () => actions.sample(),
  recording: record(hopper, [...walk(30), ...walk(5, 'jump'), ...walk(85)]),
  trail: (world) => world.position,
  onClose: (recorder) => {
    log.closedAt = recorder.session.tick;
  },
});
await inspector.ready;
