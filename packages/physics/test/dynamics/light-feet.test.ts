import { boxShape, cylinderShape } from '@drift/physics';
import { expect, test } from 'vitest';
import { rotate, turn } from '../geometry/figures.js';
import { addCrate, distance, run, watch, withFloor } from './stage.js';

/** A floor that rises along x, and a way to put boxes on it. */
function onSlope(degrees, options = {}) {
  const rotation = turn([0, 0, 1], degrees);
  const { physics } = withFloor({ rotation, position: rotate(rotation, [0, -0.5, 0]), ...options });
  const place = (...point) => rotate(rotation, point);
  const add = (half, position, mass) =>
    addCrate(physics, place(...position), { shape: boxShape(...half), rotation, mass });
  return { physics, place, add };
}

test.each([1000, 2000, 4000])(
  'a table of %i kg on legs of 5 kg rides a sloping belt without slipping',
  (mass) => {
    const { physics, place, add } = onSlope(15, { surfaceVelocity: [0.5, 0, 0] });
    const top = add([1, 0.1, 0.6], [0, 0.6, 0], mass);
    for (const x of [-0.9, 0.9]) {
      for (const z of [-0.5, 0.5]) {
        const leg = add([0.05, 0.25, 0.05], [x, 0.25, z], 5);
        physics.addJoint({ type: 'fixed', a: leg, b: top, anchor: place(x, 0.5, z) });
      }
    }
    run(physics, 180);
    const carried = top.getPosition().map((value, i) => value + place(1, 0, 0)[i]);
    run(physics, 120);
    expect(distance(top.getPosition(), carried)).toBeLessThan(0.001);
  },
);

test.each([
  [3, 1500],
  [4, 6000],
  [3, 30000],
])('%i round legs of 3 kg hold %i kg still on a slope', (count, mass) => {
  const { physics, place, add } = onSlope(11);
  const top = add([0.8, 0.1, 0.8], [0, 0.6, 0], mass);
  for (let i = 0; i < count; i++) {
    const [x, z] = [Math.cos, Math.sin].map((along) => 0.7 * along((2 * Math.PI * i) / count + 0.3));
    const options = { shape: cylinderShape(0.05, 0.25), rotation: top.getRotation(), mass: 3 };
    const leg = addCrate(physics, place(x, 0.25, z), options);
    physics.addJoint({ type: 'fixed', a: leg, b: top, anchor: place(x, 0.5, z) });
  }
  run(physics, 120);
  const moved = watch([top]);
  run(physics, 180);
  expect(moved()).toBeLessThan(0.005);
  expect(top.sleeping).toBe(true);
});

test.each([
  [2000, 10],
  [4000, 0],
])('a crate %i times as heavy as the one under it neither sinks nor slides, at %i°', (ratio, degrees) => {
  const { physics, place, add } = onSlope(degrees);
  add([0.5, 0.2, 0.5], [0, 0.2, 0], 5);
  const load = add([0.5, 0.3, 0.5], [0, 0.7, 0], 5 * ratio);
  run(physics, 360);
  expect(distance(load.getPosition(), place(0, 0.7, 0))).toBeLessThan(0.05);
  expect(load.sleeping).toBe(true);
});

test.each([
  [1, 1e5, 0],
  [1, 1e6, 2],
  [3, 4000, 0],
  [3, 1e6, 0.1],
])('%i light crates bear one %i times as heavy that falls %f m, without a hop', (count, ratio, fall) => {
  const { physics, add } = onSlope(0);
  for (let i = 0; i < count; i++) add([0.5, 0.25, 0.5], [0, 0.25 + 0.5 * i, 0], 1);
  const height = 0.5 * count + 0.5;
  const load = add([1, 0.5, 1], [0.05, height + fall, 0], ratio);
  let hasLanded = false;
  run(physics, 240, () => {
    if (hasLanded) expect(load.y).toBeLessThan(height + 0.002);
    hasLanded ||= load.y < height;
  });
  expect(height - load.y).toBeLessThan(0.015 * (count + 1));
});

test('a light machine bears a great weight', () => {
  const { physics, add } = onSlope(0);
  const [a, b] = [-0.35, 0.35].map((x) => add([0.3, 0.15, 0.5], [x, 0.15, 0], 1));
  physics.addJoint({ type: 'hinge', a, b, anchor: [0, 0.15, 0], axis: [0, 0, 1] });
  const load = add([1, 0.5, 1], [0, 1.3, 0], 1e5);
  run(physics, 240);
  expect(load.y).toBeGreaterThan(0.78);
  expect(load.sleeping).toBe(true);
});

test.each([2000, 10000])('thin boards stay put when %i kg is taken off them', (mass) => {
  const { physics, add } = onSlope(0);
  const boards = [-0.7, 0.7].map((x) => add([0.15, 0.005, 0.5], [x, 0.005, 0], 0.02));
  const load = add([1, 0.5, 1], [0, 0.51, 0], mass);
  run(physics, 180);
  physics.removeBody(load);
  run(physics, 60, () => expect(Math.max(...boards.map(({ y }) => y))).toBeLessThan(0.007));
});
