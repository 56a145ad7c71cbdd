import { expect, test } from 'vitest';
import { faultsOfWander } from './wander.js';

test('a character that wanders over rubble never sinks, sticks, hangs, creeps or shakes', () => {
  expect([0, 1, 2, 93, 102, 156, 262, 454, 486, 521, 625].flatMap((seed) => faultsOfWander(seed))).toEqual(
    [],
  );
});
