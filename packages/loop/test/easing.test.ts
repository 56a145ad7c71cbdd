import { damp, lerp } from '@drift/loop';
import { expect, test } from 'vitest';

test('lerp lands exactly on both ends, and holds still between equal ones', () => {
  expect([lerp(0.1, 0.7, 0), lerp(1e17, 0.7, 1), lerp(2, 6, 0.25), lerp(0.1, 0.1, 0.3)]).toEqual([
    0.1, 0.7, 3, 0.1,
  ]);
});

test.each([1, 30, 144])('damp closes the same share of the gap in a second of %i frames', (frames) => {
  let value = 2;
  for (let frame = 0; frame < frames; frame++) value = damp(value, 12, 5, 1 / frames);
  expect(value).toBeCloseTo(12 - 10 * Math.exp(-5), 9);
});

test('an infinite rate snaps, unless no time has passed', () => {
  expect([damp(2, 12, Infinity, 0.01), damp(2, 12, Infinity, 0)]).toEqual([12, 2]);
});

test('damp refuses a rate or time that would run away', () => {
  expect(() => damp(0, 1, -5, 1)).toThrow('damp: rate must be 0 or more, got -5');
  expect(() => damp(0, 1, 5, Number.NaN)).toThrow('damp: dt must be 0 or more, got NaN');
});
