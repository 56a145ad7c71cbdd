import { boxShape, cylinderShape, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { rotate, turn } from '../geometry/figures.js';
import { addCrate, times, withFloor } from './stage.js';

/** Each has a shape, how far that reaches along a unit direction, and any options. */
const SPINNERS = {
  die: [boxShape(0.008, 0.008, 0.008), ([x, y, z]) => 0.008 * (Math.abs(x) + Math.abs(y) + Math.abs(z))],
  'shell casing': [
    cylinderShape(0.005, 0.012),
    ([x, y, z]) => 0.012 * Math.abs(y) + 0.005 * Math.hypot(x, z),
  ],
  'loaded ball': [sphereShape(0.008), () => 0.008, { centreOfMass: [0.002, 0, 0.003] }],
};

test.each(Object.keys(SPINNERS))('a %s that whirls over ice stays on top, and keeps its speed', (name) => {
  const [shape, reachAlong, options] = SPINNERS[name];
  for (let seed = 0; seed < 12; seed++) {
    const random = mulberry32(seed);
    const rate = seed % 2 ? 30 : 60;
    const { physics } = withFloor({ friction: 0 });
    const angularVelocity = times(3, () => random.range(-200, 200));
    const body = addCrate(physics, [0, 0.3, 0], { shape, velocity: [2, 0, 0], angularVelocity, ...options });
    let sunkSteps = 0;
    for (let step = 0; step < 2 * rate; step++) {
      physics.step(1 / rate);
      const [x, y, z, w] = body.getRotation();
      if (reachAlong(rotate([-x, -y, -z, w], [0, 1, 0])) - body.y > 0.002) sunkSteps++;
    }
    expect(sunkSteps, `seed ${seed}`).toBeLessThanOrEqual(1);
    expect(body.vx, `seed ${seed}`).toBeCloseTo(2, 1);
  }
});

test('a spinner that is locked to a plane stays in it, on ground that slants across it', () => {
  const { physics } = withFloor({ rotation: turn([1, 0, 0], 20), friction: 0 });
  const options = {
    shape: SPINNERS.die[0],
    angularVelocity: [0, 0, 200],
    lockPosition: 'z',
    lockRotation: 'xy',
  };
  const die = addCrate(physics, [0, 0.3, 0], options);
  for (let step = 0; step < 60; step++) physics.step(1 / 30);
  expect(die.z).toBe(0);
  expect(die.y).toBeGreaterThan(0.035);
});
