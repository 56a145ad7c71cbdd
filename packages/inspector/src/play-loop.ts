import type { World } from '@drift/sim';
import type { Workbench } from './workbench.js';

/** The loop's own rate. `timeScale` turns it into the session's, which a file may change. */
const LOOP_RATE = 60;

/** The options of `startLoop` that step and draw an inspector. */
export interface InspectorLoop {
  /** The length of a step at a `timeScale` of 1. */
  readonly fixedDt: number;
  /** False while paused or busy. */
  shouldSimulate(): boolean;
  /** Follows the chosen speed and the session's tick rate. */
  timeScale(): number;
  /** Takes a live or a recorded step. */
  simulate(): void;
  /** Draws the view and the panel. */
  render(alpha: number, frameDt: number, wallDt: number): void;
}

export function playLoop<W extends World>(workbench: Workbench<W>, afterFrame: () => void): InspectorLoop {
  const { transport, tasks } = workbench;
  return {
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
  };
}
