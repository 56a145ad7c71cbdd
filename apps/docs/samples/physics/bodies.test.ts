// #region world
import { boxShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';

test('a crate falls and sleeps', () => {
  const physics = new PhysicsWorld(); // gravity: [0, -9.81, 0]
  physics.addBody({ type: 'static', shape: boxShape(10, 0.5, 10), position: [0, -0.5, 0] });
  const crate = physics.addBody({ type: 'dynamic', shape: boxShape(0.5, 0.5, 0.5), position: [0, 2, 0] });

  for (let i = 0; i < 120; i++) physics.step(1 / 60);
  expect(crate.y).toBeCloseTo(0.5);
  expect(crate.sleeping).toBe(true);

  const matrix = crate.interpolate(0.5, new Float32Array(16)); // for renderer.drawMesh
  expect(matrix[13]).toBeCloseTo(0.5);
});
// #endregion world

test('a lift carries a crate', () => {
  const physics = new PhysicsWorld();
  // #region lift
  const lift = physics.addBody({ type: 'kinematic', shape: boxShape(2, 0.1, 2) });
  const crate = physics.addBody({ type: 'dynamic', shape: boxShape(0.5, 0.5, 0.5), position: [0, 0.6, 0] });

  for (let tick = 1; tick <= 120; tick++) {
    lift.moveTo(0, tick / 60, 0);
    physics.step(1 / 60);
  }
  expect(crate.y).toBeCloseTo(2.6);
  // #endregion lift
});

test('a ball collects a coin and hits the floor', () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(10, 0.5, 10), position: [0, -0.5, 0] });
  let coins = 0;
  let thud = 0;
  // #region events
  const coin = physics.addBody({
    type: 'static',
    shape: sphereShape(0.3),
    position: [0, 2, 0],
    sensor: true,
  });
  physics.addBody({ type: 'dynamic', shape: sphereShape(0.5), position: [0, 4, 0], contactEvents: true });

  for (let i = 0; i < 120; i++) {
    physics.step(1 / 60);
    for (const event of physics.events) {
      if (event.type !== 'begin') continue;
      if (event.a === coin && coin.alive) {
        physics.removeBody(coin);
        coins++;
      }
      if (!event.sensor) thud = event.impulse;
    }
  }
  // #endregion events
  expect(coins).toBe(1);
  expect(thud).toBeGreaterThan(10);
});

test('a crate is picked up, thrown, and loses its health', () => {
  const physics = new PhysicsWorld();
  const shape = boxShape(0.5, 0.5, 0.5);
  // #region data
  const crate = physics.addBody({ type: 'dynamic', shape, data: { hp: 3 } });
  (crate.data as { hp: number }).hp--; // `crate.hp = 3` would throw
  // #endregion data
  // #region carry
  crate.setType('kinematic'); // picked up
  crate.moveTo([0, 1.5, 1]); // in each tick, to the carrier's hands
  physics.step(1 / 60);
  crate.setType('dynamic'); // thrown
  crate.setVelocity([0, 3, 9]);
  // #endregion carry
  physics.step(1 / 60);
  expect([crate.data, crate.z]).toEqual([{ hp: 2 }, expect.closeTo(1.15)]);
});
