import { expect, test } from 'vitest';
import { heap, secondsToSleep } from './heap.js';

// In the two wide bins Rapier is asleep within 7.5 s. The last heap is still toppling at 9 s, as it is in Rapier.
test.each([
  [300, 20, 10, 16],
  [1000, 36, 10, 16],
  [300, 13, 10, 16],
  [1000, 20, 12, 4],
])(
  '%i tumbled crates in a bin %i m wide are all asleep within %i s of the drop',
  (count, width, limit, seeds) => {
    for (let seed = 0; seed < seeds; seed++)
      expect(secondsToSleep(heap(count, seed, { half: width / 2 }), limit), `seed ${seed}`).toBeLessThan(
        limit,
      );
  },
);
