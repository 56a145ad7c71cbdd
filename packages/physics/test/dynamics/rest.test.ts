import { boxShape, cylinderShape, hullShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { secondsToSleep } from './heap.js';
import { addCrate, DT, G, inSpace, run, times, withFloor } from './stage.js';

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

test.each([0, 0.1])('a ball that rolls at %f m/s up a slope of a fifth of a degree comes back', (speed) => {
  const { physics } = withFloor({ rotation: turn([0, 0, 1], 0.2) });
  const rolling = { velocity: [speed, 0, 0], angularVelocity: [0, 0, -speed / 0.5] };
  const ball = addCrate(physics, [0, 0.5, 0], { shape: sphereShape(0.5), ...rolling });
  run(physics, 10 / DT);
  expect(ball.x).toBeCloseTo(10 * speed - (5 / 14) * G * Math.sin((0.2 * Math.PI) / 180) * 100, 1);
});

const prism = (sides, half) =>
  hullShape(
    times(2 * sides, (i) => {
      const angle = (2 * Math.PI * i) / sides;
      return [half * Math.cos(angle), i < sides ? half : -half, half * Math.sin(angle)];
    }).flat(),
  );

test.each([
  ['boxes', (half) => boxShape(half, half, half)],
  ['cylinders', (half) => cylinderShape(half, half)],
  ['prisms', (half, random) => prism(random.pick([5, 6, 8, 12]), half)],
])('a stack of %s whose weight is near the edge of its base stops rocking', (_name, shapeOf) => {
  let standing = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = mulberry32(seed);
    const { physics } = withFloor();
    const half = random.pick([0.1, 0.25, 0.5, 1]);
    const [heading, overhang] = [random.range(0, 7), half * random.range(0.7, 0.95)];
    const bodies = times(random.pick([2, 3, 4]), (i) => {
      const [aside, yaw] = [i > 0 ? overhang : 0, random.range(0, 7)];
      const position = [aside * Math.cos(heading), half * (1 + 2.01 * i), aside * Math.sin(heading)];
      const rotation = [0, Math.sin(yaw), 0, Math.cos(yaw)];
      return addCrate(physics, position, { shape: shapeOf(half, random), rotation });
    });
    const height = bodies.at(-1).y;
    const seconds = secondsToSleep({ physics, bodies }, 10);
    if (bodies.at(-1).y < height - 0.3 * half) continue;
    standing++;
    expect(seconds, `seed ${seed}`).toBeLessThan(5);
  }
  expect(standing).toBeGreaterThan(150);
});

test('a corner resists twisting, and so does a ball, on a spot of 1% of its radius', () => {
  const { physics } = withFloor();
  const spinning = { angularVelocity: [0, 1, 0], lockRotation: 'xz' };
  const leaning = hullShape([0, -0.5, 0, 0.6, 0.5, 0.5, 0.6, 0.5, -0.5, -0.1, 0.5, 0]);
  const onCorner = addCrate(physics, [0, 0.5, 0], { shape: leaning, ...spinning });
  const ball = addCrate(physics, [5, 0.5, 0], { shape: sphereShape(0.5), ...spinning });
  run(physics, 2 / DT);
  const slowing = (ball.friction * G * 0.01) / (0.4 * 0.5);
  expect(ball.getAngularVelocity()[1]).toBeCloseTo(1 - 2 * slowing, 3);
  run(physics, 3 / DT);
  expect(onCorner.sleeping).toBe(true);
  expect(ball.sleeping).toBe(true);
});

test.each([0, 0.5, 0.9])('a pit of balls with a restitution of %f falls asleep', (restitution) => {
  for (let seed = 1; seed <= 12; seed++) {
    const random = mulberry32(seed);
    const { physics } = withFloor();
    for (const side of [-1.6, 1.6]) {
      physics.addBody({ type: 'static', shape: boxShape(0.5, 20, 5), position: [side, 0, 0] });
      physics.addBody({ type: 'static', shape: boxShape(5, 20, 0.5), position: [0, 0, side] });
    }
    const across = (place) => 0.5 * (place % 4) - 0.8 + 0.08 * random();
    const bodies = times(90, (i) =>
      addCrate(physics, [across(i), 1 + 0.5 * (i >> 4), across(i >> 2)], {
        shape: sphereShape(0.2),
        restitution,
      }),
    );
    expect(secondsToSleep({ physics, bodies }, 12), `seed ${seed}`).toBeLessThan(10);
  }
});

test('a heavy box that is dropped on a light barrel comes to rest', () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = mulberry32(seed);
    const { physics } = withFloor();
    const half = random.range(0.1, 0.2);
    const position = [half * random.range(-0.3, 0.3), 2 * half + random.range(0.4, 1.3), 0];
    const bodies = [
      addCrate(physics, [0, half, 0], { shape: cylinderShape(half, half), mass: 1 }),
      addCrate(physics, position, { shape: boxShape(0.5, 0.3, 0.5), mass: random.range(100, 1000) }),
    ];
    expect(secondsToSleep({ physics, bodies }, 20), `seed ${seed}`).toBeLessThan(20);
  }
});

test.each([
  [10, 0.2],
  [30, 0.6],
])('a pendulum of %i m does not fall asleep at the end of a swing of %f m', (length, x) => {
  const physics = new PhysicsWorld();
  const a = addCrate(physics, [x, -length, 0]);
  physics.addJoint({ type: 'distance', a, anchorB: [0, 0, 0] });
  run(physics, 30 / DT);
  expect(a.sleeping).toBe(false);
});
