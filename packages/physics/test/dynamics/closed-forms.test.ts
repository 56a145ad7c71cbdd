import { boxShape, compoundShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { radians, turn } from '../geometry/figures.js';
import { addCrate, DT, G, inSpace, run, speedOf, watch, withFloor } from './stage.js';

const ball = sphereShape(0.5);
const expectWithin = (value, expected, share) => expect(Math.abs(value / expected - 1)).toBeLessThan(share);

/** A level floor under gravity that is tilted by `degrees`, downhill being `heading` degrees from +x. */
function slope(degrees, friction, heading = 0) {
  const { physics } = withFloor({ friction });
  const downhill = G * Math.sin(radians(degrees));
  physics.setGravity(
    downhill * Math.cos(radians(heading)),
    -G * Math.cos(radians(degrees)),
    downhill * Math.sin(radians(heading)),
  );
  return physics;
}

test.each([30, 60, 144])('a body falls g t² / 2 at %i Hz', (rate) => {
  const physics = new PhysicsWorld();
  const crate = addCrate(physics, [0, 0, 0]);
  for (let i = 0; i < 2 * rate; i++) physics.step(1 / rate);
  expectWithin(crate.y, -2 * G, 0.003);
  expectWithin(crate.getVelocity()[1], -2 * G, 1e-5);
});

describe.each([
  ['ball', ball],
  ['box', boxShape(0.5, 0.5, 0.5)],
])('a %s', (_name, shape) => {
  test.each([0.3, 0.5, 0.8, 1])('with restitution %f bounces to e² of any height', (restitution) => {
    for (const height of [1, 2.03, 5.1, 20]) {
      const { physics } = withFloor();
      const body = addCrate(physics, [0, 0.5 + height, 0], { shape, restitution });
      while (body.getVelocity()[1] <= 0) physics.step(DT);
      let top = 0;
      for (; body.getVelocity()[1] > 0; physics.step(DT)) top = Math.max(top, body.y - 0.5);
      const expected = restitution * restitution * height;
      expect(Math.abs(top - expected)).toBeLessThan(0.02 + 0.015 * expected);
      expect(Math.hypot(...body.getAngularVelocity())).toBeLessThan(0.05);
    }
  });

  test('with no restitution lands dead, and never sinks', () => {
    const { physics } = withFloor();
    const body = addCrate(physics, [0, 30, 0], { shape });
    let lowest = 1;
    run(physics, 200, () => {
      lowest = Math.min(lowest, body.y);
      expect(body.getVelocity()[1]).toBeLessThan(0.1);
    });
    expect(lowest).toBeGreaterThan(0.495);
    expect(body.sleeping).toBe(true);
  });
});

test.each([0.2, 0.5, 0.8])('a box with friction %f starts to slide at its arctangent', (friction) => {
  const limit = (Math.atan(friction) * 180) / Math.PI;
  const slide = (degrees, heading) => {
    const physics = slope(degrees, friction, heading);
    const moved = watch([
      addCrate(physics, [0, 0.1, 0], { shape: boxShape(0.5, 0.1, 0.3), friction, canSleep: false }),
    ]);
    run(physics, 240);
    return moved();
  };
  for (const heading of [0, 37]) {
    expect(slide(limit - 0.5, heading)).toBeLessThan(0.002);
    const angle = radians(limit + 0.5);
    expectWithin(slide(limit + 0.5, heading), 8 * G * (Math.sin(angle) - friction * Math.cos(angle)), 0.05);
  }
});

test('a sliding box stops after v² / 2μg, in a straight line, with friction √(a·b)', () => {
  const { physics } = withFloor({ friction: 0.8 });
  const crate = addCrate(physics, [0, 0.5, 0], {
    friction: 0.2,
    velocity: [3, 0, 4],
    rotation: turn([0, 1, 0], 20),
  });
  run(physics, 120);
  expectWithin(Math.hypot(crate.x, crate.z), 25 / (2 * 0.4 * G), 0.01);
  expectWithin(crate.z / crate.x, 4 / 3, 0.005);
});

test('a box that spins on the floor stops', () => {
  const { physics } = withFloor();
  const crate = addCrate(physics, [0, 0.5, 0], { angularVelocity: [0, 10, 0] });
  run(physics, 15);
  // Friction at its corners: α = μ g r / (I / m)
  expectWithin(10 - crate.getAngularVelocity()[1], (0.25 * 0.5 * G * Math.SQRT1_2) / (1 / 6), 0.03);
  run(physics, 60);
  expect(crate.sleeping).toBe(true);
});

test.each([0.05, 0.5])('a ball of radius %f rolls downhill at 5/7 g sin θ', (radius) => {
  const physics = slope(20, 0.5);
  const body = addCrate(physics, [0, radius, 0], { shape: sphereShape(radius) });
  run(physics, 180);
  const speed = (5 / 7) * G * Math.sin(radians(20)) * 3;
  expectWithin(speedOf(body), speed, 0.005);
  expectWithin(-body.getAngularVelocity()[2] * radius, speed, 0.005);
  expect(body.y).toBeCloseTo(radius, 3);
});

test.each(['distance', 'ball', 'hinge'])(
  'a pendulum on a %s joint has the period 2π √(I / m g l)',
  (type) => {
    const physics = new PhysicsWorld();
    const angle = radians(5);
    const bob = addCrate(physics, [2 * Math.sin(angle), -2 * Math.cos(angle), 0], { shape: ball });
    const anchors = {
      distance: { anchorB: [0, 0, 0] },
      ball: { anchor: [0, 0, 0] },
      hinge: { anchor: [0, 0, 0], axis: [0, 0, 1] },
    };
    physics.addJoint({ type, a: bob, ...anchors[type] });
    const crossings = [];
    let last = bob.x;
    let reach = 0;
    run(physics, 900, (step) => {
      if (last > 0 && bob.x <= 0) crossings.push((step + last / (last - bob.x)) * DT);
      last = bob.x;
      if (step > 700) reach = Math.max(reach, bob.x);
    });
    const inertia = 4 + (type === 'distance' ? 0 : 0.4 * 0.25);
    const period = 2 * Math.PI * Math.sqrt(inertia / (G * 2)) * (1 + (angle * angle) / 16);
    expectWithin((crossings[4] - crossings[0]) / 4, period, 0.001);
    expectWithin(reach, 2 * Math.sin(angle), 0.01);
  },
);

test.each([0, 0.5, 1])(
  'a head-on collision with restitution %f has the speeds of Newton’s law',
  (restitution) => {
    const physics = inSpace();
    const light = addCrate(physics, [-2, 0, 0], { shape: ball, mass: 2, velocity: [6, 0, 0], restitution });
    const heavy = addCrate(physics, [2, 0, 0], { shape: ball, mass: 5, velocity: [-1, 0, 0] });
    run(physics, 60);
    expect(light.getVelocity()[0]).toBeCloseTo(1 - (5 / 7) * 7 * restitution, 3);
    expect(heavy.getVelocity()[0]).toBeCloseTo(1 + (2 / 7) * 7 * restitution, 3);
  },
);

test('a glancing collision keeps momentum and angular momentum', () => {
  const physics = inSpace();
  const bodies = [
    addCrate(physics, [-2, 0.6, 0.2], {
      mass: 3,
      velocity: [2, 0, 0],
      rotation: turn([1, 2, 3], 40),
      restitution: 0.3,
    }),
    addCrate(physics, [0, 0, 0], { mass: 8, velocity: [0, 0.1, 0], angularVelocity: [0, 1, 0] }),
  ];
  const momenta = () => {
    const sums = [0, 0, 0, 0, 0, 0];
    for (const body of bodies) {
      const [r, v, w] = [body.getPosition(), body.getVelocity(), body.getAngularVelocity()];
      for (let i = 0; i < 3; i++) {
        const [j, k] = [(i + 1) % 3, (i + 2) % 3];
        sums[i] += body.mass * v[i];
        sums[3 + i] += body.mass * (r[j] * v[k] - r[k] * v[j] + w[i] / 6);
      }
    }
    return sums;
  };
  const before = momenta();
  run(physics, 120);
  expect(speedOf(bodies[1])).toBeGreaterThan(0.2);
  momenta().forEach((value, i) => {
    expect(Math.abs(value - before[i])).toBeLessThan(i < 3 ? 1e-4 : 0.05);
  });
});

test('a body turns about its centre of mass, by ω t', () => {
  const physics = inSpace();
  const shape = compoundShape([{ shape: ball, position: [2, 0, 0] }]);
  const body = addCrate(physics, [0, 0, 0], { shape, angularVelocity: [0, 0, 21 * Math.PI] });
  run(physics, 60);
  expect(body.x).toBeCloseTo(4, 3);
  expect(body.y).toBeCloseTo(0, 2);
});
