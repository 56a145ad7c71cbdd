import { play } from '@drift/play';
import { game, load, loadLevel, type Trail } from './trail.js';

function drawTrail(canvas: HTMLCanvasElement, { x, found, level }: Trail): void {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.reset();
  for (const coin of level.coins.slice(found)) pen.strokeRect(40 + 40 * coin, 100, 10, 10);
  pen.fillRect(40 + 40 * x, 90, 10, 30);
}

// #region play
play({
  game,
  bindings: { move: { left: ['KeyA'], right: ['KeyD'] } },
  load,
  view: (canvas, player) => ({
    draw: (world) => drawTrail(canvas, world),
    onEvent: ({ needs }) => player.waitFor(loadLevel(needs), 'Loading the next level'),
    dispose() {},
  }),
});
// #endregion play
