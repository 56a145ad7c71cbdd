import { check } from '../check.js';

/**
 * A `shouldRender` for `startLoop` that draws `fps` frames a second on any faster display, as evenly
 * as the display allows, and every frame on a slower one. Use it while capturing the screen, or to
 * save power. `now` gives milliseconds.
 *
 * @example
 * startLoop({ simulate, render, shouldRender: createFramePacer(30) });
 */
export function createFramePacer(fps: number, now: () => number = () => performance.now()): () => boolean {
  check(Number.isFinite(fps) && fps > 0, 'createFramePacer: fps', 'a positive number', fps);
  const interval = 1000 / fps;
  let lastTime: number | undefined;
  let displayPeriod = 0;
  let due = 0;
  let framesWaited = 0;

  return () => {
    const time = now();
    const gap = lastTime === undefined ? -1 : time - lastTime;
    lastTime = time;
    if (gap < 0 || time - due > interval)
      due = time; // A stall is not made up for.
    else if (displayPeriod === 0) displayPeriod = Math.min(gap, interval);
    else displayPeriod += (Math.min(gap, interval) - displayPeriod) / 16;

    // The nearest frame to `due` would be half a period early at most. Leaning toward the usual
    // count keeps jitter from flipping between two counts while the phase drifts past that edge.
    framesWaited++;
    const lead = framesWaited >= Math.round(interval / displayPeriod) ? 0.75 : 0.25;
    if (time < due - lead * displayPeriod) return false;
    due += interval;
    framesWaited = 0;
    return true;
  };
}
