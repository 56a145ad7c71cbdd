import {
  type Body,
  boxShape,
  CastHit,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { expect, test } from 'vitest';

test('shapes make bodies that queries find', () => {
  // #region shapes
  const physics = new PhysicsWorld();

  const ground = meshShape([-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9], [0, 1, 2, 0, 2, 3]);
  physics.addBody({ type: 'static', shape: ground });

  const pyramid = hullShape([-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 0, 2, 0]);
  physics.addBody({ type: 'dynamic', shape: pyramid, position: [4, 0, 0] });

  const hammer = compoundShape([
    { shape: capsuleShape(0.05, 0.5) },
    { shape: boxShape(0.2, 0.1, 0.1), position: [0, 0.5, 0] },
  ]);
  const TOOLS = 1 << 1;
  const tool = physics.addBody({ type: 'dynamic', shape: hammer, position: [0, 1, 0], layer: TOOLS });
  // #endregion shapes

  // #region queries
  const hit = new CastHit(); // made once, and filled by each cast
  const down = [0, -1, 0];

  physics.castRay([0, 5, 0], down, 100, hit);
  expect(hit.body).toBe(tool);
  expect(hit.distance).toBeCloseTo(3.4);

  physics.castShape(sphereShape(0.5), [0, 5, 0], null, down, 100, hit, { ignore: tool });
  expect(hit.distance).toBeCloseTo(4.5);

  const nearby: Body[] = [];
  physics.overlap(sphereShape(5), [0, 0, 0], null, nearby, { mask: TOOLS });
  expect(nearby).toEqual([tool]);
  // #endregion queries
});
