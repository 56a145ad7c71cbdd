import { boxShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, speedOf, times } from './stage.js';

const TIMINGS = times(12, (i) => i / 12);

describe.each([
  [30, 0],
  [60, 0],
  [144, 0],
  [30, 200],
  [60, 200],
])('at %i Hz, with %i other bodies awake', (rate, others) => {
  function inSpace() {
    const physics = new PhysicsWorld({ gravity: [0, 0, 0] });
    times(others, (i) => addCrate(physics, [2 * i, 20, 0], { angularVelocity: [1, 0, 0] }));
    return physics;
  }
  /** Adds a ball that will be at `place` in 0.1 s and a share of a step. */
  const shoot = (physics, place, velocity, timing, options) =>
    addCrate(
      physics,
      place.map((at, i) => at - velocity[i] * (0.1 + timing / rate)),
      { velocity, ...options },
    );
  const play = (physics, afterStep = () => {}) => {
    for (let step = 0; step < 0.2 * rate; step++) {
      physics.step(1 / rate);
      afterStep();
    }
  };
  const addGround = (physics, options) =>
    physics.addBody({ type: 'static', shape: boxShape(50, 0.5, 5), position: [0, -0.5, 0], ...options });

  test('a pool ball that cuts one ball leaves alone the next on its old line', () => {
    const ball = { shape: sphereShape(0.0286), mass: 0.17, restitution: 0.95, friction: 0 };
    for (const timing of TIMINGS) {
      const physics = inSpace();
      shoot(physics, [0, 0, 0], [8, 0, 0], timing, ball);
      const [cut, next] = [addCrate(physics, [0, 0, 0.04], ball), addCrate(physics, [0.1, 0, 0.02], ball)];
      physics.ignoreCollisions(cut, next);
      play(physics);
      expect(speedOf(cut), `timing ${timing}`).toBeCloseTo(
        0.975 * 8 * Math.sqrt(1 - (0.04 / 0.0572) ** 2),
        1,
      );
      expect(speedOf(next), `timing ${timing}`).toBe(0);
    }
  });

  test('a tennis ball bounces within twice its length of where it lands, with the friction of the whole blow', () => {
    for (const timing of TIMINGS) {
      const physics = inSpace();
      addGround(physics);
      const ball = shoot(physics, [0, 0.033, 0], [30, -5, 0], timing, {
        shape: sphereShape(0.033),
        restitution: 0.75,
      });
      const points = [];
      ball.contactEvents = true;
      play(physics, () =>
        points.push(
          ...[...physics.events].filter(({ type }) => type === 'begin').map(({ point }) => point[0]),
        ),
      );
      expect(ball.vx, `timing ${timing}`).toBeCloseTo(30 - 0.5 * 1.75 * 5, 1);
      expect(points).toHaveLength(1);
      expect(Math.abs(points[0]), `timing ${timing}`).toBeLessThan(0.132);
    }
  });

  test('a ball that bounces just before a loose board does not pass through it', () => {
    for (const timing of TIMINGS) {
      const physics = inSpace();
      addGround(physics, { friction: 0 });
      const board = addCrate(physics, [0.25, 0.51, 0], { shape: boxShape(0.05, 0.5, 1), mass: 50 });
      const options = { shape: sphereShape(0.036), mass: 0.16, restitution: 0.7 };
      const ball = shoot(physics, [0, 0.036, 0], [25, -8, 0], timing, options);
      play(physics);
      expect(ball.x, `timing ${timing}`).toBeLessThan(board.x);
    }
  });

  test('a ball that bounces sets off the sensor where it lands, and none between its two ways', () => {
    for (const timing of TIMINGS) {
      const physics = inSpace();
      addGround(physics, { friction: 0 });
      const [low] = [0.05, 0.3].map((y) =>
        physics.addBody({ type: 'static', shape: sphereShape(0.05), position: [0, y, 0], sensor: true }),
      );
      shoot(physics, [0, 0.033, 0], [30, -30, 0], timing, { shape: sphereShape(0.033), restitution: 0.9 });
      const events = [];
      play(physics, () => events.push(...[...physics.events].map(({ type, a }) => [type, a === low])));
      expect(events, `timing ${timing}`).toEqual([
        ['begin', true],
        ['end', true],
      ]);
    }
  });

  test('a cannonball moves nothing behind the wall that stops it', () => {
    for (const timing of TIMINGS) {
      const physics = inSpace();
      physics.addBody({ type: 'static', shape: boxShape(0.05, 2, 2) });
      const crate = addCrate(physics, [0.35, 0, 0], { shape: boxShape(0.2, 0.2, 0.2), mass: 2 });
      shoot(physics, [0, 0, 0], [80, 0, 0], timing, { shape: sphereShape(0.1), mass: 1 });
      play(physics);
      expect(speedOf(crate), `timing ${timing}`).toBeLessThan(0.1);
    }
  });
});
