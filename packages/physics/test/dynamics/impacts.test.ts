import { boxShape, meshShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { addCrate, cube, run, times, withFloor } from './stage.js';

test.each([
  ['crate', 1, 1000, cube],
  ['ball', 1, 1000, sphereShape(0.5)],
  ['crate', 3, 250, cube],
])(
  'a %s that falls 10 m on a stack of %i rebounds under 1 cm, up to %i times the mass',
  (_name, count, most, shape) => {
    for (const ratio of [0.1, 1, 2, 3.9, 4.1, 10, 15.9, 40, 64, 250, 1000].filter((ratio) => ratio <= most)) {
      const { physics } = withFloor();
      times(count, (i) => addCrate(physics, [0, 0.5 + i, 0]));
      const top = addCrate(physics, [0, count + 10.5, 0], { shape, mass: 10 * ratio });
      let lowest = Infinity;
      run(physics, 130, () => {
        lowest = Math.min(lowest, top.y);
        expect(top.y - lowest, `ratio ${ratio}`).toBeLessThan(0.01);
      });
      expect(lowest, `ratio ${ratio}`).toBeGreaterThan(count + 0.48);
    }
  },
);

test.each([
  [1500, 0.1],
  [1e5, 0.1],
  [300, 0.03],
])('a box of %i kg that falls on 90 boxes of %f m pushes none through a mesh', (mass, size) => {
  for (let seed = 0; seed < 2; seed++) {
    const random = mulberry32(seed);
    const physics = new PhysicsWorld();
    physics.addBody({
      type: 'static',
      shape: meshShape([-500, 0, -500, -500, 0, 500, 500, 0, 500, 500, 0, -500], [0, 1, 2, 0, 2, 3]),
    });
    const shape = boxShape(size / 2, size / 2, size / 2);
    const props = times(90, (i) => {
      const place = [(i % 6) - 2.5, Math.floor(i / 30) + 0.5, (Math.floor(i / 6) % 5) - 2];
      return addCrate(
        physics,
        place.map((value) => size * (1.3 * value + random.range(-0.1, 0.1))),
        { shape, mass: 0.1 },
      );
    });
    addCrate(physics, [0, 2.5 + 4 * size, 0], { mass });
    run(physics, 120);
    expect(Math.min(...props.map(({ y }) => y)), `seed ${seed}`).toBeGreaterThan(0.3 * size);
  }
});

test.each([
  ['a conveyor', { type: 'static', surfaceVelocity: [8, 0, 0] }],
  ['a sliding platform', { type: 'kinematic', velocity: [8, 0, 0] }],
  ['a table that is a million times as heavy', { type: 'dynamic', mass: 3000 }],
])('a ball bounces as high from %s as from the ground', (_name, options) => {
  const peakOver = (surface) => {
    const { physics } = withFloor();
    physics.addBody({ shape: boxShape(20, 0.5, 20), position: [0, 0.5, 0], ...surface });
    const ball = addCrate(physics, [0, 2, 0], { shape: sphereShape(0.02), mass: 0.003, restitution: 0.9 });
    run(physics, 35);
    let peak = 0;
    run(physics, 30, () => (peak = Math.max(peak, ball.y)));
    return peak;
  };
  expect(peakOver({ type: 'static' })).toBeGreaterThan(1.75);
  expect(peakOver(options)).toBeCloseTo(peakOver({ type: 'static' }), 1);
});
