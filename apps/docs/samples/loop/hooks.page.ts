// #region loop
import { damp, lerp, startLoop } from '@drift/loop';

const context = document.querySelector('canvas')?.getContext('2d');
const ball = { x: 0, previousX: 0 };
let cameraX = 0;

const stop = startLoop({
  simulate(dt) {
    ball.previousX = ball.x;
    ball.x += 100 * dt;
  },
  render(alpha, frameDt) {
    const x = lerp(ball.previousX, ball.x, alpha);
    cameraX = damp(cameraX, x, 5, frameDt);
    context?.reset();
    context?.fillRect(140 + x - cameraX, 60, 20, 20);
  },
  shouldSimulate: () => document.hasFocus(),
});
// #endregion loop

addEventListener('pagehide', stop);
