import { boxShape, PhysicsWorld, Vehicle } from '@drift/physics';
import { expect, test } from 'vitest';

test('a car pulls away, and turns right', () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(200, 0.5, 200), position: [0, -0.5, 0] });
  const body = physics.addBody({
    type: 'dynamic',
    shape: boxShape(0.9, 0.3, 2),
    mass: 1200,
    position: [0, 1, 0],
  });
  const car = new Vehicle(body); // four wheels, under the corners of its shape

  for (let tick = 0; tick < 180; tick++) {
    car.drive(1 / 60, { throttle: 1, steer: 0.2, brake: 0, handbrake: false });
    physics.step(1 / 60);
  }
  expect(car.speed).toBeGreaterThan(20);
  expect(body.x).toBeLessThan(-3);
});
