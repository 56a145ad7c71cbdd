import { boxShape, compoundShape, cylinderShape, meshShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { randomSource, rotate, turn } from '../geometry/figures.js';
import { addCrate, run, times } from './stage.js';

test.each([
  ['kinematic', 3, 60, ''],
  ['kinematic', 1, 30, ''],
  ['kinematic', 2, 60, 'xyz'],
  ['dynamic', 3, 60, ''],
])(
  'a %s turntable carries a crate round at %f m from its axis, at %i Hz',
  (type, radius, rate, lockRotation) => {
    const physics = new PhysicsWorld();
    const options = { shape: cylinderShape(4, 0.1), position: [0, -0.1, 0], angularVelocity: [0, 1, 0] };
    const disc = physics.addBody({ type, ...options });
    if (type === 'dynamic')
      physics.addJoint({
        type: 'hinge',
        a: disc,
        anchor: [0, 0, 0],
        axis: [0, 1, 0],
        motor: { speed: 1, maxForce: 1e5 },
      });
    const motion = { velocity: [0, 0, -radius], angularVelocity: [0, 1, 0], lockRotation };
    const crate = addCrate(physics, [radius, 0.2, 0], { shape: boxShape(0.2, 0.2, 0.2), mass: 1, ...motion });
    for (let step = 0; step < 10 * rate; step++) physics.step(1 / rate);
    expect(Math.hypot(crate.x, crate.z)).toBeCloseTo(radius, 2);
  },
);

test.each([30, 60, 144])('friction holds a crate on the wall of a spinning drum, at %i Hz', (rate) => {
  const physics = new PhysicsWorld();
  const walls = times(16, (i) => {
    const rotation = turn([0, 1, 0], 22.5 * i);
    return { shape: boxShape(0.1, 2, 0.65), position: rotate(rotation, [3.1, 0, 0]), rotation };
  });
  const angularVelocity = [0, 3.5, 0];
  physics.addBody({ type: 'kinematic', shape: compoundShape(walls), angularVelocity });
  const options = { shape: boxShape(0.15, 0.3, 0.25), velocity: [0, 0, -2.85 * 3.5], angularVelocity };
  const crate = addCrate(physics, [2.85, 0, 0], options);
  for (let step = 0; step < 10 * rate; step++) physics.step(1 / rate);
  expect(Math.abs(crate.y)).toBeLessThan(0.01);
});

test.each([
  ['stands still', [0, 0, 0], [0, 0, 0]],
  ['rises', [0, 2, 0], [0, 0, 0]],
  ['sinks and slides', [1, -1, 0], [0, 0, 0]],
  ['turns', [0, 0, 0], [0, 0.5, 0]],
])('no thin prop falls through a kinematic mesh that %s', (_name, velocity, angularVelocity) => {
  const shape = meshShape([-20, 0, -20, -20, 0, 20, 20, 0, 20, 20, 0, -20], [0, 1, 2, 0, 2, 3]);
  const props = [cylinderShape(0.12, 0.005), boxShape(0.1, 0.015, 0.14), boxShape(0.1, 0.02, 1)];
  for (let seed = 0; seed < 60; seed++) {
    const random = randomSource(seed);
    const physics = new PhysicsWorld();
    const floor = physics.addBody({ type: 'kinematic', shape, velocity, angularVelocity });
    const position = [random.between(-1, 1), random.between(1.1, 3), random.between(-1, 1)];
    const prop = addCrate(physics, position, { shape: props[seed % 3], rotation: random.rotation() });
    run(physics, 120);
    expect(prop.y - floor.y, `seed ${seed}`).toBeGreaterThan(0);
  }
});

test('no pair of hinged plates falls through a kinematic mesh', () => {
  const shape = meshShape([-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9], [0, 1, 2, 0, 2, 3]);
  for (let seed = 0; seed < 40; seed++) {
    const rotation = randomSource(seed).rotation();
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'kinematic', shape, position: [0, -2, 0] });
    const options = { shape: cylinderShape(0.12, 0.005), rotation };
    const [a, b] = [-0.13, 0.13].map((x) => addCrate(physics, rotate(rotation, [x, 0, 0]), options));
    physics.addJoint({ type: 'hinge', a, b, anchor: [0, 0, 0], axis: rotate(rotation, [0, 0, 1]) });
    run(physics, 120);
    expect(Math.min(a.y, b.y), `seed ${seed}`).toBeGreaterThan(-2);
  }
});
