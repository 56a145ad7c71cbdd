// Chains with no joints: each link is a compound, and hangs in the last by its contacts.
import { capsuleShape, compoundShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, distance, energyOf, kineticEnergyOf, run, sum, times } from './stage.js';

function hangChain(half, lastMass) {
  const [width, wire] = [0.6 * half, 0.2 * half];
  const shape = compoundShape(
    [-1, 1].flatMap((side) => [
      { shape: capsuleShape(wire, half), position: [side * width, 0, 0] },
      { shape: capsuleShape(wire, width), position: [0, side * half, 0], rotation: turn([0, 0, 1], 90) },
    ]),
  );
  const physics = new PhysicsWorld();
  const top = physics.addBody({ type: 'static', shape });
  const links = times(8, (i) =>
    addCrate(physics, [0, -2 * (half - wire) * (i + 1), 0], {
      shape,
      rotation: turn([0, 1, 0], i % 2 ? 0 : 90),
      mass: i === 7 ? lastMass : 1,
      velocity: [(i + 1) / 8, 0, 0],
    }),
  );
  return { physics, top, links };
}

test.each([
  [0.1, 1, 30],
  [0.1, 20, 30],
  [0.1, 1, 60],
  [0.05, 1, 120],
  [0.025, 1, 30],
  [0.025, 10, 60],
  [0.06, 690, 60],
])(
  'links of half length %f with a last one of %i kg swing at %i Hz, gain no energy and stay linked',
  (half, lastMass, rate) => {
    const { physics, top, links } = hangChain(half, lastMass);
    const allowed = sum(links, energyOf) + 0.01 * sum(links, kineticEnergyOf);
    let highest = -Infinity;
    for (let step = 0; step < 10 * rate; step++) {
      physics.step(1 / rate);
      highest = Math.max(highest, sum(links, energyOf));
    }
    expect(highest).toBeLessThan(allowed);
    links.forEach((link, i) => {
      expect(distance(link.getPosition(), (links[i - 1] ?? top).getPosition())).toBeLessThan(2 * half);
    });
  },
);

test.each([100, 170, 700])('a last link of %i kg that is let go hangs still, and sleeps', (lastMass) => {
  const { physics, links } = hangChain(0.06, lastMass);
  for (const link of links) link.setVelocity(0, 0, 0);
  run(physics, 240);
  expect(links[7].sleeping).toBe(true);
  expect(links[7].y).toBeGreaterThan(-0.8);
});
