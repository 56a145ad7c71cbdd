import { Controls } from '@drift/input';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { Workshop } from '../../samples/joints/workshop.js';

test('the lift rises and the windmill turns', () => {
  const { lift, physics } = drive({ world: () => new Workshop(), seconds: 2.9 });
  expect(lift.position).toBeCloseTo(2.5);
  expect(physics.joints()[0].position).toBeGreaterThan(3);
});

test('the figure walks over the bridge', () => {
  const { walker } = drive({
    world: () => new Workshop(),
    seconds: 3.4,
    controls: () => new Controls({ axes: { moveX: 1 } }),
  });
  expect(walker.x).toBeGreaterThan(4.1);
  expect(walker.y).toBeCloseTo(1.9, 1);
});
