import { boxShape, cylinderShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { gap } from '../geometry/inspect.js';
import { addCrate, inSpace, kineticEnergyOf, run, sum, times, withFloor } from './stage.js';

/** Adds bodies of 1 kg, all within one's reach of a point. */
function spawn(physics, shape, count, seed) {
  const random = mulberry32(seed);
  const anywhere = (reach) => times(3, () => random.range(-reach, reach));
  return times(count, () => {
    const [x, y, z] = anywhere(shape.outerRadius / 2);
    const rotation = turn(anywhere(1), random.range(0, 360));
    return addCrate(physics, [x, y + 2 * shape.outerRadius, z], { shape, rotation, mass: 1 });
  });
}

test.each([
  ['books', boxShape(0.1, 0.015, 0.14)],
  ['planks', boxShape(0.5, 0.02, 0.08)],
  ['rods', boxShape(0.02, 0.5, 0.02)],
])('%s that start inside each other part at about 1 m/s or less', (_name, shape) => {
  for (let seed = 0; seed < 3; seed++) {
    const physics = inSpace();
    const bodies = spawn(physics, shape, 30, seed);
    let peak = 0;
    run(physics, 120, () => {
      peak = Math.max(peak, sum(bodies, kineticEnergyOf));
    });
    expect(Math.sqrt((2 * peak) / bodies.length), `seed ${seed}`).toBeLessThan(1.2);
  }
});

test.each([
  ['coins', cylinderShape(0.012, 0.001)],
  ['plates', cylinderShape(0.12, 0.005)],
])('%s that start inside each other do not stay interlocked', (_name, shape) => {
  const { physics } = withFloor();
  const bodies = spawn(physics, shape, 80, 1);
  run(physics, 300);
  const poses = bodies.map((body) => ({ position: body.getPosition(), rotation: body.getRotation() }));
  const distances = poses.flatMap((a, i) => poses.slice(0, i).map((b) => gap(shape, a, shape, b).distance));
  expect(distances.filter((distance) => distance < -1.5 * shape.innerRadius)).toEqual([]);
});
