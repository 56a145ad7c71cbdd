import { boxShape, CharacterController, capsuleShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';

function floored(): PhysicsWorld {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(50, 0.5, 50), position: [0, -0.5, 0] });
  return physics;
}

function run(physics: PhysicsWorld, seconds: number): void {
  for (let tick = 0; tick < 60 * seconds; tick++) physics.step(1 / 60);
}

test('a belt carries, a ball stops, and a toy stands up', () => {
  const physics = floored();
  const parcel = physics.addBody({ type: 'dynamic', shape: boxShape(0.2, 0.2, 0.2), position: [-9, 0.7, 0] });
  // #region options
  physics.addBody({ type: 'static', shape: boxShape(10, 0.5, 1), surfaceVelocity: [2, 0, 0] });

  const ball = physics.addBody({
    type: 'dynamic',
    shape: sphereShape(0.3),
    position: [0, 0.3, 5],
    velocity: [3, 0, 0],
    rollingResistance: 0.1,
  });

  const toy = physics.addBody({
    type: 'dynamic',
    shape: capsuleShape(0.4, 0.1),
    position: [0, 0.5, -5],
    centreOfMass: [0, -0.35, 0],
    angularDamping: 3,
  });
  // #endregion options
  toy.setRotation(0, 0, 0.6, 0.8);
  run(physics, 8);
  expect([parcel.vx, ball.vx, toy.getRotation()[3]]).toEqual(
    [2, 0, 1].map((value) => expect.closeTo(value, 2)),
  );
});

test('a snowball grows', () => {
  const physics = floored();
  const snowball = physics.addBody({ type: 'dynamic', shape: sphereShape(0.3), position: [0, 0.3, 0] });
  // #region grow
  snowball.setShape(sphereShape(0.5));
  snowball.setMass(40);
  // #endregion grow
  run(physics, 2);
  expect([snowball.y, snowball.mass]).toEqual([expect.closeTo(0.5, 2), 40]);
});

test('a dart leaves its thrower unhindered', () => {
  const physics = floored();
  const thrower = physics.addBody({ type: 'dynamic', shape: boxShape(0.4, 1, 0.4), position: [0, 1, 0] });
  // #region ignore
  const position = thrower.getPosition();
  const dart = physics.addBody({ type: 'dynamic', shape: sphereShape(0.05), position, velocity: [9, 0, 0] });
  physics.ignoreCollisions(dart, thrower);
  // #endregion ignore
  run(physics, 0.2);
  expect([dart.x, thrower.x]).toEqual([expect.closeTo(1.8), expect.closeTo(0)]);
});

test('an ogre shoves a guard along', () => {
  const physics = floored();
  // #region shove
  const ogre = new CharacterController({ mass: 210, shoves: true });
  const guard = new CharacterController({ mass: 70 });
  ogre.teleport(0, 0.91, 0);
  guard.teleport(1, 0.91, 0);
  for (let tick = 0; tick < 60; tick++) {
    ogre.move(physics, 1 / 60, { moveX: 4, moveZ: 0 });
    guard.move(physics, 1 / 60, { moveX: 0, moveZ: 0 });
    physics.step(1 / 60);
  }
  expect(guard.x).toBeGreaterThan(3); // the two go at 3 m/s
  // #endregion shove
});
