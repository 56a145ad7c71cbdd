import {
  boxShape,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, cube, distance, inSpace, run, withFloor } from './stage.js';

const H = 1000;
const WALLS = {
  'a 2 cm box': boxShape(0.01, H, H),
  'a mesh': meshShape([0, -H, -H, 0, H, -H, 0, H, H, 0, -H, H], [0, 1, 2, 0, 2, 3]),
};
const MISSILES = [
  sphereShape(0.1),
  sphereShape(0.005),
  boxShape(0.1, 0.1, 0.1),
  boxShape(0.5, 0.02, 0.3),
  capsuleShape(0.03, 0.4),
  hullShape([0.3, 0, 0, -0.1, 0.2, 0, -0.1, -0.1, 0.2, -0.1, -0.1, -0.2]),
  compoundShape([-0.3, 0.3].map((y) => ({ shape: sphereShape(0.1), position: [0, y, 0] }))),
];

describe.each(Object.keys(WALLS))('against %s', (name) => {
  test.each([20, 400, 10_000])('nothing at %i m/s passes', (speed) => {
    MISSILES.forEach((shape, index) => {
      for (let trial = 0; trial < 6; trial++) {
        const physics = inSpace();
        physics.addBody({ type: 'static', shape: WALLS[name] });
        const side = trial % 2 === 0 ? 1 : -1;
        const body = addCrate(physics, [-side * (2 + 0.137 * trial), 0, 0], {
          shape,
          velocity: [side * speed, 0.02 * trial * speed, 0],
          rotation: turn([1, 2, 3], 50 * trial),
          angularVelocity: [0, 7 * trial, 3 * trial],
          restitution: trial > 3 ? 0.8 : 0,
        });
        run(physics, 20, () => {
          if (Math.hypot(body.y, body.z) < H - 1)
            expect(side * body.x, `missile ${index}, trial ${trial}`).toBeLessThan(0.01);
        });
      }
    });
  });
});

test('a perfectly bouncy ball at 10,000 m/s stays in a room of thin walls', () => {
  const physics = inSpace();
  for (let axis = 0; axis < 3; axis++) {
    const along = (on, off) => [0, 1, 2].map((i) => (i === axis ? on : off));
    for (const side of [-3, 3])
      physics.addBody({ type: 'static', shape: boxShape(...along(0.01, 3.1)), position: along(side, 0) });
  }
  const ball = addCrate(physics, [0, 0, 0], {
    shape: sphereShape(0.1),
    velocity: [8000, 5000, 3300],
    restitution: 1,
    friction: 0,
  });
  run(physics, 300, () => expect(Math.max(...ball.getPosition().map(Math.abs))).toBeLessThan(2.95));
  expect(Math.hypot(...ball.getVelocity())).toBeCloseTo(Math.hypot(8000, 5000, 3300), -1);
});

// A blow from above is taken to be borne by the ground, so only the last check can catch that one.
test.each([
  ['sideways', true, [0, 0, 0], true],
  ['sideways', false, [0, 0, 0], true],
  ['from above', true, [9.81, 0, 0], true],
  ['from above', false, [9.81, 0, 0], false],
])(
  'a ball that is batted %s at a wall within a step, with continuous %s',
  (_way, continuous, gravity, isStopped) => {
    const physics = new PhysicsWorld({ gravity });
    physics.addBody({ type: 'static', shape: WALLS['a 2 cm box'] });
    const ball = addCrate(physics, [-1, 0, 0], { shape: sphereShape(0.1), mass: 1, continuous });
    addCrate(physics, [-1.61, 0, 0], { velocity: [300, 0, 0] });
    run(physics, 1);
    expect(ball.x < 0).toBe(isStopped);
  },
);

test('a ball that rolls fast along a mesh floor stops at a wall of the same mesh', () => {
  const { physics, floor } = withFloor();
  physics.removeBody(floor);
  const positions = [-50, 0, -9, -50, 0, 9, 0, 0, 9, 0, 0, -9, 0, 90, 9, 0, 90, -9];
  physics.addBody({ type: 'static', shape: meshShape(positions, [0, 1, 2, 0, 2, 3, 3, 2, 4, 3, 4, 5]) });
  const ball = addCrate(physics, [-20, 0.1, 0], { shape: sphereShape(0.1), velocity: [400, 0, 0] });
  run(physics, 30, () => expect(ball.x).toBeLessThan(0));
});

test('a fast bullet hits a thin dynamic plate', () => {
  const physics = inSpace();
  const plate = addCrate(physics, [0, 0, 0], { shape: boxShape(0.01, 1, 1), mass: 9 });
  const bullet = addCrate(physics, [-10, 0, 0], { shape: sphereShape(0.02), mass: 1, velocity: [400, 0, 0] });
  run(physics, 5);
  expect(bullet.x).toBeLessThan(plate.x);
  expect(plate.getVelocity()[0]).toBeCloseTo(40, 1);
});

test.each([5, 12, 400])('a ball at %i m/s that clears a corner by 3 cm flies on untouched', (speed) => {
  for (let start = 0; start < 8; start++) {
    const physics = inSpace();
    physics.addBody({ type: 'static', shape: boxShape(0.5, 0.5, 0.5), rotation: turn([0, 0, 1], 45) });
    const ball = addCrate(physics, [-2 - 0.03 * start, Math.SQRT1_2 + 0.13, 0], {
      shape: sphereShape(0.1),
      velocity: [speed, 0, 0],
    });
    run(physics, 50);
    expect(ball.getVelocity()).toEqual([speed, 0, 0]);
  }
});

test.each([
  ['a flipper', 'a', { type: 'hinge', axis: [0, 0, 1], limits: [0, 0.9] }, { speed: 40 }],
  ['a flipper with a target', 'a', { type: 'hinge', axis: [0, 0, 1] }, { speed: 60, target: 0.9 }],
  [
    "a flipper that is its joint's B",
    'b',
    { type: 'hinge', axis: [0, 0, 1], limits: [-0.9, 0] },
    { speed: -40 },
  ],
  ['a piston', 'a', { type: 'slider', axis: [0, 1, 0], limits: [0, 0.2] }, { speed: 6 }],
])('%s strikes a slow ball in the step in which its motor starts', (_name, end, options, motor) => {
  for (let place = 0; place < 30; place++) {
    const physics = inSpace();
    const table = physics.addBody({ type: 'static', shape: boxShape(1, 1, 1), position: [0, 0, -2] });
    const bat = addCrate(physics, [0.04, 0, 0], { shape: boxShape(0.04, 0.006, 0.012), mass: 0.1 });
    const ends = end === 'a' ? { a: bat } : { a: table, b: bat };
    const joint = physics.addJoint({ ...options, ...ends, anchor: [0, 0, 0] });
    const position = [0.05 + 0.004 * (place % 5), 0.025 + 0.004 * Math.floor(place / 5), 0];
    const ball = addCrate(physics, position, { shape: sphereShape(0.0135), mass: 0.08 });
    joint.setMotor({ ...motor, maxForce: options.type === 'hinge' ? 5 : 500 });
    for (let step = 0; step < 3; step++) physics.step(1 / 30);
    expect(ball.getVelocity()[1], `place ${place}`).toBeGreaterThan(0.5);
  }
});

test.each([
  ['hinge', 20, 1],
  ['hinge', 5000, 1],
  ['slider', 50, 1],
  ['hinge', 20, 1e5],
  ['slider', 50, 1e5],
])(
  'a ball lands on a %s whose motor wants a speed of %i, but cannot move it with %i',
  (type, speed, maxForce) => {
    for (let place = 0; place < 20; place++) {
      const physics = new PhysicsWorld();
      const a = addCrate(physics, [1, 0, 0], { shape: boxShape(1, 0.05, 0.5), mass: 5000, gravityScale: 0 });
      const axis = type === 'hinge' ? [0, 0, 1] : [0, 1, 0];
      const sign = place % 2 ? 1 : -1;
      physics.addJoint({ type, a, anchor: [0, 0, 0], axis, motor: { speed: sign * speed, maxForce } });
      if (maxForce > 1) physics.addBody({ type: 'static', shape: cube, position: [2.3, 0.55 * sign, 0] });
      const x = 0.3 + 0.07 * place;
      const ball = addCrate(physics, [x, 0.5 + 0.2 * place, 0], { shape: sphereShape(0.05), mass: 0.1 });
      run(physics, 70, () => expect(ball.y, `place ${place}`).toBeGreaterThan(0.09));
      expect(distance(ball.getPosition(), [x, 0.1, 0]), `place ${place}`).toBeLessThan(0.02);
    }
  },
);
