import { boxShape, CastHit, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';

test('a shot along +X hits the wall', () => {
  const physics = new PhysicsWorld();
  const wall = physics.addBody({ type: 'static', shape: boxShape(0.5, 2, 2), position: [10, 2, 0] });

  const hit = new CastHit();
  expect(physics.castRay([0, 1, 0], [1, 0, 0], 50, hit)).toBe(true); // origin, direction, metres
  expect(hit.body).toBe(wall);
  expect(hit.distance).toBeCloseTo(9.5);
});
