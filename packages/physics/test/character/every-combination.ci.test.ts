import './bodies.test.js';
import './ground.test.js';
import { expect, test } from 'vitest';
import { sweepLimit } from './course.js';
import { faultsOfWander } from './wander.js';

sweepLimit.cases = Infinity;

test('a character wanders over a hundred yards of rubble without fault', { timeout: 120_000 }, () => {
  expect(Array.from({ length: 100 }, (_, i) => faultsOfWander(i + 3)).flat()).toEqual([]);
});
