import type { Timeline } from '@drift/replay';
import { describeWorld } from './describe-world.js';
import { differs, nodeAt, type StatePath } from './state-path.js';
import type { Task } from './task.js';

const STRETCH = 64;

/**
 * The latest tick before the present one at which the value at `path` had just changed. Every tick is
 * looked at, since a value may change and change back. It leaves the timeline anywhere.
 */
export function* lastChange(timeline: Timeline, path: StatePath): Task<number | undefined> {
  const present = timeline.tick;
  const read = () => nodeAt(describeWorld(timeline.session.world), path);
  // Simulation only runs forward, so the past is searched in stretches, the latest first.
  for (let to = present - 1; to > timeline.start; to -= STRETCH) {
    timeline.seek(Math.max(timeline.start, to - STRETCH));
    let found: number | undefined;
    for (let before = read(); timeline.tick < to; ) {
      timeline.seek(timeline.tick + 1);
      const after = read();
      if (differs(before, after)) found = timeline.tick;
      before = after;
      yield (present - to) / (present - timeline.start);
    }
    if (found !== undefined) return found;
  }
  return undefined;
}
