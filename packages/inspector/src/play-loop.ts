import { type FrameSource, startLoop } from '@drift/loop';
import type { World } from '@drift/sim';
import type { Workbench } from './workbench.js';

/** The loop's own rate. `timeScale` turns it into the session's, which a file may change. */
const LOOP_RATE = 60;

/** Steps and draws the workbench's game at the transport's speed, until the returned function is called. */
export function startPlayLoop<W extends World>(
  workbench: Workbench<W>,
  afterFrame: () => void,
  frameSource?: FrameSource,
): () => void {
  const { transport, tasks } = workbench;
  return startLoop({
    frameSource,
    fixedDt: 1 / LOOP_RATE,
    shouldSimulate: () => transport.mode !== 'paused' && !tasks.current,
    timeScale: () => (transport.speed * workbench.history.session.tickRate) / LOOP_RATE,
    simulate: () => transport.simulate(),
    render(alpha, frameDt, wallDt) {
      // A task walks the session through the past, so the canvas keeps its last picture meanwhile.
      if (!tasks.current) {
        transport.stats.addFrame(frameDt, wallDt);
        transport.draw(alpha, frameDt);
      }
      afterFrame();
    },
  });
}
