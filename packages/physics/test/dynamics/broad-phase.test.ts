import { boxShape, CastHit, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DT, distance, inSpace } from './stage.js';

test('sensors hold just the bodies that a search of all pairs finds, through any adds, moves and removals', () => {
  const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
    const random = mulberry32(seed);
    const physics = inSpace();
    const vector = (size) => [0, 1, 2].map(() => random.range(-size, size));
    const inside = new Set();
    for (let step = 0; step < 150; step++) {
      for (let edit = 0; edit < 3; edit++) {
        const sensor = random() < 0.5;
        const type = sensor && random() < 0.7 ? 'static' : 'kinematic';
        const velocity = type === 'static' || random() < 0.5 ? undefined : vector(3);
        physics.addBody({
          type,
          sensor,
          velocity,
          position: vector(8),
          shape: sphereShape(0.3 + 6 * random() ** 6),
        });
      }
      random.pick(physics.bodies()).setPosition(...vector(8));
      for (let edit = 0; edit < 2; edit++) physics.removeBody(random.pick(physics.bodies()));
      physics.step(DT);
      for (const { type, a, b } of physics.events) {
        expect(inside.has(`${a.id} ${b.id}`)).toBe(type === 'end');
        inside[type === 'end' ? 'delete' : 'add'](`${a.id} ${b.id}`);
      }
      if (step % 10 !== 9) continue;
      const balls = physics.bodies().map((body) => ({
        id: body.id,
        sensor: body.sensor,
        at: body.getPosition(),
        radius: body.shape.outerRadius,
      }));
      const expected = balls.flatMap((a) =>
        balls
          .filter((b) => a.sensor && !b.sensor && distance(a.at, b.at) < a.radius + b.radius)
          .map((b) => `${a.id} ${b.id}`),
      );
      expect([...inside].sort()).toEqual(expected.sort());
    }
    expect(inside.size).toBeGreaterThan(10);
  });
  fc.assert(property, { seed: 4, numRuns: 5 });
});

test.each([
  ['each inside the next', (i) => ({ shape: boxShape(1.01 ** i, 1.01 ** i, 1.01 ** i) })],
  ['all in one place', () => ({ shape: boxShape(1, 1, 1) })],
  ['in a row', (i) => ({ shape: boxShape(1, 1, 1), position: [i, 0, 0] })],
])('queries find every one of 1,200 boxes that are %s', (_name, optionsOf) => {
  const physics = inSpace();
  const boxes = Array.from({ length: 1200 }, (_, i) =>
    physics.addBody({ type: 'static', layer: i === 0 ? 2 : 1, ...optionsOf(i) }),
  );
  expect(physics.overlap(boxShape(2000, 1, 1), [0, 0, 0], null, [])).toBe(1200);
  const hit = new CastHit();
  physics.castRay([1e6, 0, 0], [-1, 0, 0], Infinity, hit, { mask: 2 });
  expect(hit.body).toBe(boxes[0]);
});
