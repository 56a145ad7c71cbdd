import { expect, test } from 'vitest';
import { heap, secondsToSleep } from './heap.js';

test.each([
  [300, 16],
  [1000, 4],
])('%i tumbled crates in a bin are all asleep within 10 s of the drop', (count, seeds) => {
  for (let seed = 0; seed < seeds; seed++)
    expect(secondsToSleep(heap(count, seed), 10), `seed ${seed}`).toBeLessThan(10);
});
