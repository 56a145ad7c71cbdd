import { DROP_STEPS, type Drop, drop } from './drops.js';
import { DriftScene } from './engines/drift.js';

/** In microseconds: the mean step of the first drop, its slowest step, and the mean step of a later one. */
export interface Timing {
  cold: number;
  slowest: number;
  warm: number;
}

export default function timeDrop(name: Drop): Timing {
  const run = (): [mean: number, slowest: number] => {
    const scene = new DriftScene(drop(name, 1));
    const start = performance.now();
    let slowest = 0;
    for (let i = 0, last = start; i < DROP_STEPS; i++) {
      scene.update();
      const now = performance.now();
      slowest = Math.max(slowest, now - last);
      last = now;
    }
    return [(1000 * (performance.now() - start)) / DROP_STEPS, 1000 * slowest];
  };
  const [cold, slowest] = run();
  for (let i = 0; i < (name === '40 props' ? 10 : 0); i++) run();
  return { cold, slowest, warm: run()[0] };
}
