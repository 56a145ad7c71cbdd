import { expect, test } from 'vitest';
import { addCrate, DT, inSpace, run, withFloor } from './stage.js';

test('bodies that touch as they drift slowly in space go on drifting', () => {
  const physics = inSpace();
  const crates = [0, 1].map((x) => addCrate(physics, [x, 0, 0], { velocity: [0, 0, 0.01] }));
  run(physics, 120);
  for (const crate of crates) expect(crate.z).toBeCloseTo(0.02, 5);
});

test.each([
  [0.001, true],
  [0.01, false],
])('a body that trembles by %f m on a spring falls asleep: %s', (amplitude, sleeps) => {
  const physics = inSpace();
  const frequency = 60;
  const body = addCrate(physics, [0, 0, 0], { velocity: [amplitude * frequency, 0, 0] });
  const spring = { stiffness: body.mass * frequency * frequency };
  physics.addJoint({ type: 'slider', a: body, axis: [1, 0, 0], spring });
  run(physics, 40);
  expect(body.sleeping).toBe(sleeps);
});

test.each([
  [0.025, true],
  [0.035, false],
])('a body that slides at %f m/s falls asleep: %s', (speed, sleeps) => {
  const { physics } = withFloor();
  const body = addCrate(physics, [0, 0.5, 0], { friction: 0, velocity: [speed, 0, 0] });
  run(physics, 2 / DT);
  expect(body.sleeping).toBe(sleeps);
});
