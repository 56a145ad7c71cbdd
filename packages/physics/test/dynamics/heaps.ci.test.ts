import { expect, test } from 'vitest';
import { heap, secondsToSleep } from './heap.js';

// The larger heap is still toppling at 9 s, as it is in Rapier.
test.each([
  [300, 10, 16],
  [1000, 12, 4],
])('%i tumbled crates in a bin are all asleep within %i s of the drop', (count, limit, seeds) => {
  for (let seed = 0; seed < seeds; seed++)
    expect(secondsToSleep(heap(count, seed), limit), `seed ${seed}`).toBeLessThan(limit);
});
