import { boxShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';

test('a sprung door closes itself, and a hard kick takes it off its hinge', () => {
  const physics = new PhysicsWorld();
  const door = physics.addBody({
    type: 'dynamic',
    shape: boxShape(0.5, 1, 0.03),
    position: [0.5, 1, 0],
    mass: 20,
  });
  // #region spring
  const hinge = physics.addJoint({
    type: 'hinge',
    a: door,
    anchor: [0, 1, 0],
    axis: [0, 1, 0],
    spring: { stiffness: 60, damping: 30 }, // it swings shut
  });
  // #endregion spring
  door.applyImpulse(0, 0, 40);
  for (let i = 0; i < 180; i++) physics.step(1 / 60);
  expect(hinge.position).toBeCloseTo(0, 1.7);

  // #region break
  expect(Math.hypot(...hinge.getForce())).toBeCloseTo(20 * 9.81, 0); // it bears the door's weight
  hinge.breakForce = 3000;
  door.applyImpulse(0, 0, 400);
  physics.step(1 / 60);
  const isOff = [...physics.events].some((event) => event.type === 'break' && event.joint === hinge);
  // #endregion break
  expect(isOff).toBe(true);
});
