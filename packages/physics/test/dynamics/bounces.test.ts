import { boxShape, cylinderShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import {
  addCrate,
  cube,
  energyOf,
  G,
  inSpace,
  kineticEnergyOf,
  run,
  speedOf,
  sum,
  times,
  withFloor,
} from './stage.js';

const RADIUS = 0.1;
const ball = sphereShape(RADIUS);

/** The speeds of a row of bodies, as shares of that with which the first few strike it. */
function afterStrike({
  count = 5,
  strikers = 1,
  gap = 0,
  speed = 1,
  rate = 60,
  shape = ball,
  restitution = 1,
}) {
  const { physics } = withFloor({ friction: 0 });
  const row = times(count, (i) => {
    const x = i * (2 * RADIUS + gap) - (i < strikers ? 0.137 * speed : 0);
    const velocity = [i < strikers ? speed : 0, 0, 0];
    return addCrate(physics, [x, RADIUS, 0], { shape, velocity, restitution, friction: 0 });
  });
  for (let step = 0; step < rate / 2; step++) physics.step(1 / rate);
  return row.map((body) => body.getVelocity()[0] / speed);
}

test.each([
  ...[0, -1e-4, 1e-4, 0.002, 0.005, 0.02].map((gap) => [`gaps of ${gap} m`, { gap }]),
  ...[2, 3].map((strikers) => [`${strikers} strikers`, { strikers }]),
  ...[0.15, 20].map((speed) => [`${speed} m/s`, { speed }]),
  ...[30, 240].map((rate) => [`${rate} Hz`, { rate }]),
  ['40 balls', { count: 40 }],
  ['boxes', { shape: boxShape(RADIUS, RADIUS, RADIUS) }],
  ['pucks', { shape: cylinderShape(RADIUS, RADIUS) }],
])('as many leave a row as strike it, with %s', (_name, options) => {
  afterStrike(options).forEach((share, i, { length }) => {
    expect(share, `body ${i}`).toBeCloseTo(i < length - (options.strikers ?? 1) ? 0 : 1, 2);
  });
});

test.each([0.5, 0.9])('each ball of a row passes on (1 + e) / 2 of its speed, at e = %f', (restitution) => {
  expect(afterStrike({ restitution }).at(-1)).toBeCloseTo(((1 + restitution) / 2) ** 4, 2);
});

test.each([
  [0.011, 0.12],
  [0.1, 1],
])("a Newton's cradle with balls of %f m on strings of %f m swings to and fro", (radius, length) => {
  const physics = new PhysicsWorld();
  const balls = times(5, (i) => {
    const angle = i === 0 ? -0.6 : 0;
    const anchorB = [2 * radius * i, length, 0];
    const anchorA = [anchorB[0] + length * Math.sin(angle), length * (1 - Math.cos(angle)), 0];
    const a = addCrate(physics, anchorA, { shape: sphereShape(radius), restitution: 1 });
    physics.addJoint({ type: 'distance', a, b: null, anchorA, anchorB });
    return a;
  });
  const start = balls[0].y;
  const quarterSwing = 60 * 1.025 * (Math.PI / 2) * Math.sqrt(length / G);
  run(physics, quarterSwing);
  for (const swinging of [4, 0, 4]) {
    const peaks = balls.map(() => 0);
    run(physics, 2 * quarterSwing, () => {
      for (let i = 0; i < 5; i++) peaks[i] = Math.max(peaks[i], balls[i].y / start);
    });
    for (let i = 0; i < 5; i++) expect(peaks[i], `ball ${i}`).toBeCloseTo(i === swinging ? 1 : 0, 1);
  }
});

test('a break at pool keeps its energy, is symmetrical, and sends the corner balls fastest', () => {
  const physics = inSpace();
  const options = { shape: ball, restitution: 1, friction: 0 };
  const place = (row, i) => [row * Math.sqrt(3) * RADIUS, 0, (2 * i - row) * RADIUS];
  const rack = times(5, (row) => times(row + 1, (i) => addCrate(physics, place(row, i), options)));
  const cue = addCrate(physics, [-1, 0, 0], { ...options, velocity: [8, 0, 0] });
  const energy = kineticEnergyOf(cue);
  run(physics, 40);
  const balls = [cue, ...rack.flat()];
  expect(sum(balls, kineticEnergyOf) / energy).toBeCloseTo(1, 2);
  for (const row of rack)
    for (const [i, body] of row.entries()) expect(speedOf(body)).toBeCloseTo(speedOf(row.at(-1 - i)), 1);
  expect(speedOf(rack[4][0])).toBeCloseTo(Math.max(...balls.map(speedOf)), 1);
});

test.each([
  [1, 100],
  [1, 1],
  [3, 1],
  [3, 10],
])('a ball bounces as high from a stack of %i crates, %i times its mass, at any rate', (count, mass) => {
  for (const rate of [30, 50, 60, 120]) {
    const { physics } = withFloor();
    times(count, (i) => addCrate(physics, [0, i + 0.5, 0], { mass }));
    const top = addCrate(physics, [0, count + 1 + RADIUS, 0], { shape: ball, mass: 1, restitution: 0.8 });
    let peak = 0;
    for (let step = 0; step < rate; step++) {
      physics.step(1 / rate);
      if (step > 0.55 * rate) peak = Math.max(peak, top.y - count - RADIUS);
    }
    expect(Math.abs(peak - 0.8 ** 2), `${rate} Hz`).toBeLessThan(0.03);
  }
});

test('a ball bounces from a light, hinged flap at its stop as from a wall', () => {
  const physics = inSpace();
  const flap = addCrate(physics, [0, 0, 0.5], { shape: boxShape(0.05, 0.5, 0.5), mass: 1 });
  physics.addJoint({ type: 'hinge', a: flap, b: null, anchor: [0, 0, 0], axis: [0, 1, 0], limits: [-1, 0] });
  const thrown = addCrate(physics, [-1, 0, 0.5], {
    shape: ball,
    mass: 1,
    restitution: 0.8,
    velocity: [4, 0, 0],
  });
  run(physics, 30);
  expect(thrown.getVelocity()[0]).toBeCloseTo(-0.8 * 4, 1);
});

test.each([2, 15, 17, 50])('a ball that falls on one %i times its mass is thrown as theory says', (ratio) => {
  const { physics } = withFloor();
  const options = { shape: ball, restitution: 1, velocity: [0, -5, 0] };
  addCrate(physics, [0, RADIUS + 0.01, 0], { ...options, mass: ratio });
  const top = addCrate(physics, [0, 3 * RADIUS + 0.01, 0], { ...options, mass: 1 });
  run(physics, 1);
  expect(top.getVelocity()[1] / 5 / ((3 * ratio - 1) / (ratio + 1))).toBeCloseTo(1, 1);
});

/** The most that a measure of energy reaches in 20 s, over what it was at first. */
function mostGrowth(physics, rate, measure) {
  const start = measure();
  const energies = times(20 * rate, () => {
    physics.step(1 / rate);
    return measure();
  });
  return Math.max(...energies) / start;
}

describe.each([30, 60, 240])('at %i Hz', (rate) => {
  test.each([0.1, 0.5])('a small pendulum that swings %f rad and taps a wall gains no energy', (angle) => {
    const physics = new PhysicsWorld();
    const [x, y] = [0.15 * Math.sin(angle), 0.15 * (1 - Math.cos(angle))];
    const a = addCrate(physics, [-x, y, 0], { shape: sphereShape(0.01), restitution: 1, friction: 0 });
    physics.addBody({ type: 'static', shape: cube, position: [0.51 + 0.3 * x, 0, 0] });
    physics.addJoint({ type: 'distance', a, anchorB: [0, 0.15, 0] });
    expect(mostGrowth(physics, rate, () => energyOf(a))).toBeLessThan(1.02);
  });

  test.each([500, 2000])('a ball gains no energy from a pad on a spring of %i N/m', (stiffness) => {
    for (const height of [0.7, 0.9, 1.1, 1.3]) {
      const physics = new PhysicsWorld();
      const pad = addCrate(physics, [0, -0.15, 0], { shape: boxShape(1, 0.05, 1), mass: 1, gravityScale: 0 });
      const joint = physics.addJoint({ type: 'slider', a: pad, axis: [0, 1, 0], spring: { stiffness } });
      const top = addCrate(physics, [0, height, 0], { shape: ball, mass: 0.5, restitution: 0.95 });
      const total = () => energyOf(top) + kineticEnergyOf(pad) + (stiffness * joint.position ** 2) / 2;
      expect(mostGrowth(physics, rate, total), `from ${height} m`).toBeLessThan(1.02);
    }
  });
});

test.each([
  ['slab', boxShape(0.3, 0.03, 0.3), [0, 0, 0, 1]],
  ['puck', cylinderShape(0.1, 0.01), [0, 0, 0, 1]],
  ['roller', cylinderShape(0.04, 0.1), [Math.SQRT1_2, 0, 0, Math.SQRT1_2]],
])('a %s that skids as it bounces has the friction of the whole blow', (_name, shape, rotation) => {
  for (const height of times(12, (i) => 0.5 + i / 240)) {
    const physics = inSpace();
    physics.addBody({ type: 'static', shape: boxShape(50, 0.5, 5), position: [0, -0.5, 0], friction: 0.2 });
    const options = { shape, rotation, friction: 0.2, restitution: 0.8, velocity: [10, -3, 0] };
    const body = addCrate(physics, [0, height, 0], options);
    run(physics, 24);
    expect(body.vx, `from ${height} m`).toBeCloseTo(10 - 0.2 * 1.8 * 3, 2);
  }
});
