import { Controls } from '@drift/input';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { Course, DECK_HEIGHT } from '../../samples/characters/course.js';

const towards = ({ player }: Course, x: number, z: number): Controls => {
  const limit = (value: number): number => Math.max(-1, Math.min(1, 2 * value));
  return new Controls({ axes: { moveX: limit(x - player.x), moveY: limit(z - player.z) } });
};

test.each([
  ['stairs lead', -5.5, true],
  ['gentle ramp leads', -2.5, true],
  ['steep ramp does not lead', 0.5, false],
])('the %s to the deck', (_name, x, arrives) => {
  const { player } = drive({
    world: () => new Course(),
    seconds: 5,
    controls: (elapsed, course) =>
      elapsed < 1 ? towards(course, -2.5, 2) : towards(course, x, elapsed < 2 ? 2 : -4),
  });
  expect(player.y - 0.9).toBeCloseTo(arrives ? DECK_HEIGHT : 0, 2);
});

test('the lift and the ferry lead to the hills', () => {
  const stops = [
    [0, 3.5, 6],
    [1.5, 3.5, -1],
    [5.8, 3.3, -4],
    [9, -2.5, -5],
    [12.2, -2.5, -7.3],
    [13.2, -2.5, Number.NaN],
    [15.4, -2.5, -25],
  ];
  const { player } = drive({
    world: () => new Course(),
    seconds: 19,
    controls(elapsed, course) {
      const [, x, z] = stops.findLast(([from]) => elapsed >= from) ?? stops[0];
      return Number.isNaN(z) ? Controls.NONE : towards(course, x, z);
    },
  });
  expect(player.z).toBeCloseTo(-25, 1);
  expect(player.ground?.shape.kind).toBe('mesh');
});
