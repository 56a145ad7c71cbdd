import {
  type Body,
  boxShape,
  CastHit,
  capsuleShape,
  compoundShape,
  cylinderShape,
  heightfieldShape,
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

  const pierced = physics.castRayAll([0, 5, 0], down, 100); // head, handle, ground
  expect(pierced).toHaveLength(3);

  const nearby: Body[] = [];
  physics.overlap(sphereShape(5), [0, 0, 0], null, nearby, { mask: TOOLS });
  expect(nearby).toEqual([tool]);
  // #endregion queries
});

test('a barrel rolls down a terrain', () => {
  // #region terrain
  const physics = new PhysicsWorld();

  const [columns, rows] = [33, 17];
  const heights = Float32Array.from({ length: columns * rows }, (_, i) => -0.1 * (i % columns));
  physics.addBody({ type: 'static', shape: heightfieldShape({ heights, columns, rows, cellSize: 1 }) });

  const onItsSide = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  const barrel = physics.addBody({ type: 'dynamic', shape: cylinderShape(0.4, 0.6), rotation: onItsSide });

  const tile = boxShape(2, 0.1, 2);
  const patio = compoundShape([{ shape: tile }, { shape: tile, position: [4, 0, 0], friction: 0.01 }]); // stone, ice
  physics.addBody({ type: 'static', shape: patio, position: [18, -3.3, 0] });
  // #endregion terrain

  for (let i = 0; i < 180; i++) physics.step(1 / 60);
  expect(barrel.x).toBeGreaterThan(2);
});
