import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { Search } from '../src/explore/search.js';

/** The ticks from which 20 plans set out, after one run that entered a cell in each step. */
function departures(cells) {
  const search = new Search(1, 60);
  const entered = new Map(cells.map((name, step) => [name, step + 1]));
  search.absorb(null, [{ seed: 1, steps: cells.length, cells: entered, met: new Map() }]);
  return Array.from({ length: 20 }, () => search.plan(Number.POSITIVE_INFINITY, 1).from.ticks);
}

test('the search returns to the step in which a crate moved, however far the player walked on', () => {
  const random = mulberry32(1);
  const walk = (crate) =>
    Array.from({ length: 500 }, (_, step) => `${step},${random.int(0, 9)} crate ${crate}`);
  const ticks = departures([...walk(0), ...walk(1)]);
  expect(ticks.filter((tick) => tick === 501).length).toBeGreaterThanOrEqual(4);
  expect(new Set(ticks).size).toBeGreaterThanOrEqual(4);
});
