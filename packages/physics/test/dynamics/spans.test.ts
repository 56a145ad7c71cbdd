import { boxShape, CharacterController } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { bridge, chain, net } from './spans.js';
import { addCrate, DT, distance, energyOf, G, run, speedOf, sum } from './stage.js';

const gapOf = (joint) =>
  joint.type === 'distance'
    ? Math.abs(joint.position - 0.5)
    : distance(joint.getAnchorA(), joint.getAnchorB());

/** Steps a world, and returns the most that its energy rose (as a height), its bodies' top speed and its widest joint. */
function release(physics, seconds, rate = 60) {
  const bodies = physics.bodies().filter(({ type }) => type === 'dynamic');
  const joints = physics.joints();
  const start = sum(bodies, energyOf);
  const weight = sum(bodies, ({ mass }) => mass * G);
  const worst = { rise: 0, speed: 0, gap: 0 };
  for (let step = 0; step < seconds * rate && !bodies[0].sleeping; step++) {
    physics.step(1 / rate);
    worst.rise = Math.max(worst.rise, (sum(bodies, energyOf) - start) / weight);
    worst.speed = Math.max(worst.speed, ...bodies.map(speedOf));
    if (step % 4 === 0) worst.gap = Math.max(worst.gap, ...joints.map(gapOf));
  }
  return { ...worst, loss: (start - sum(bodies, energyOf)) / weight };
}

describe('a bridge released at rest gains no energy, settles and sleeps', () => {
  test.each([
    [{}, 60],
    [{}, 240],
    [{}, 30],
    [{ count: 10, mass: 3, thickness: 0.06 }, 60],
    [{ type: 'ball' }, 60],
    [{ type: 'sides' }, 60],
    [{ sag: 0.5 }, 60],
    [{ sag: 0.5, type: 'ball', count: 10, mass: 3 }, 240],
    [{ count: 80, mass: 0.5, thickness: 0.01 }, 60],
    [{ count: 3, mass: 2000 }, 60],
  ])('%j at %i Hz', (options, rate) => {
    const { physics, planks } = bridge(options);
    const { rise, speed, gap } = release(physics, 18, rate);
    expect(rise).toBeLessThan(1e-4);
    expect(speed).toBeLessThan(5);
    expect(gap).toBeLessThan(0.01);
    expect(planks[0].sleeping).toBe(true);
  });
});

test.each([
  [{ mass: 5 }, 70],
  [{ mass: 5, sag: 0.5 }, 70],
  [{ mass: 5, sag: 0.5, type: 'sides' }, 70],
  [{ mass: 1, count: 12 }, 500],
])('on the bridge %j, a crate of %i kg comes to rest', (options, mass) => {
  const { physics, planks } = bridge(options);
  const crate = addCrate(physics, [4.1, 0.5, 0], { shape: boxShape(0.3, 0.3, 0.3), mass });
  expect(release(physics, 15).rise).toBeLessThan(1e-4);
  expect(crate.sleeping).toBe(true);
  expect(crate.y - planks[8].y).toBeCloseTo(0.35, 1);
});

test.each([
  {},
  { mass: 3, count: 10, thickness: 0.06 },
  { mass: 5, sag: 0.5 },
  { mass: 5, type: 'sides' },
  { mass: 5, type: 'sides', sag: 0.8 },
  { mass: 1, count: 30, sag: 0.3 },
])('a character walks over the bridge %j', (options) => {
  const { physics, planks } = bridge(options);
  const length = planks.length / 2;
  for (const x of [-2.02, length + 2.02])
    physics.addBody({ type: 'static', shape: boxShape(2, 0.5, 2), position: [x, -0.45, 0] });
  const walker = new CharacterController();
  walker.teleport(-1, 1, 0);
  let airborne = 0;
  for (let step = 0; step < 30 * length + 120 && walker.x < length + 1; step++) {
    walker.move(physics, DT, { moveX: 3, moveZ: 0, jump: false });
    physics.step(DT);
    airborne = walker.grounded ? 0 : airborne + 1;
    expect(airborne).toBeLessThan(20);
  }
  expect(walker.x).toBeGreaterThan(length + 1);
  expect(walker.y).toBeGreaterThan(0.9);
  run(physics, 1);
  expect(Math.max(...planks.map(speedOf))).toBeLessThan(5);
});

test.each([2.25, 3.1, 4.5, 5.2])('a bridge falls asleep under a character who stands %f m along it', (x) => {
  const { physics, planks } = bridge({ sag: 0.5 });
  const walker = new CharacterController();
  walker.teleport(x, 1, 0);
  for (let step = 0; step < 15 / DT; step++) {
    walker.move(physics, DT, { moveX: 0, moveZ: 0, jump: false });
    physics.step(DT);
    if (step > 13 / DT) expect(planks[0].sleeping).toBe(true);
  }
  expect(walker.grounded).toBe(true);
});

test.each([
  { count: 200 },
  { count: 200, length: 0.1 },
  { count: 30, type: 'hinge' },
  { count: 40, type: 'distance' },
  { count: 20, endMass: 1000 },
  { count: 10, endMass: 1e6, type: 'hinge' },
  { count: 20, endMass: 1e4, type: 'distance' },
])('the chain %j swings from level, gains no energy and stays closed', (options) => {
  const { physics, links } = chain(options);
  const { rise, gap } = release(physics, options.count > 100 ? 8 : 5);
  // Velocities are half a substep behind positions, which shows as this much in a weight that swings up.
  expect(rise).toBeLessThan(options.endMass ? 0.005 * 0.5 * options.count : 1e-4);
  expect(gap).toBeLessThan(0.05);
  expect(links[0].sleeping).toBe(false);
});

test.each([{ count: 1 }, { count: 1, type: 'distance' }])(
  'the pendulum %j keeps its energy through wide swings',
  (options) => {
    const { loss, rise } = release(chain(options).physics, 10);
    expect(rise).toBeLessThan(0.01 * options.count);
    expect(loss).toBeLessThan(0.02 * options.count);
  },
);

test.each([{ side: 6 }, { side: 6, type: 'ball' }, { side: 18 }, { side: 16, type: 'ball' }])(
  'the net %j gains no energy, and holds',
  (options) => {
    const { physics, knots } = net(options);
    const { rise, gap } = release(physics, 4);
    expect(rise).toBeLessThan(1e-4);
    expect(gap).toBeLessThan(0.03);
    expect(Math.max(...knots.map(speedOf))).toBeLessThan(2);
  },
);
