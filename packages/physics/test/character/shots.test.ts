import { CharacterController, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, times, withFloor } from '../dynamics/stage.js';

describe.each([30, 60, 144])('at %i Hz', (rate) => {
  /** A character runs at 5 m/s from `start`, and after 0.5 s is near the origin, where a ball along +x meets it. */
  function shoot(start, input, timing, speed, options) {
    const { physics } = withFloor();
    const player = new CharacterController({ acceleration: 1e6 });
    player.teleport(start[0], 0.91, start[1]);
    const flight = { gravityScale: 0, friction: 0, contactEvents: true, velocity: [speed, 0, 0] };
    const ball = addCrate(physics, [-0.35 - speed * (0.5 + timing / rate), 1, 0], { ...flight, ...options });
    let begins = 0;
    for (let step = 0; step < 0.6 * rate; step++) {
      player.move(physics, 1 / rate, input);
      physics.step(1 / rate);
      begins += [...physics.events].filter(({ type }) => type === 'begin').length;
    }
    return { ball, begins };
  }

  test.each([
    ['a bullet', 50, { shape: sphereShape(0.01), mass: 0.02, restitution: 0 }],
    ['a golf ball', 70, { shape: sphereShape(0.021), mass: 0.045, restitution: 0.7 }],
    ['a football', 10, { shape: sphereShape(0.11), mass: 0.43, restitution: 0.7 }],
  ])('%s bounces off a character that runs at it by their two speeds together', (_name, speed, options) => {
    for (const timing of times(40, (i) => i / 40)) {
      const { ball } = shoot([2.5, 0], { moveX: -5 }, timing, speed, options);
      const right = -5 - options.restitution * (speed + 5);
      expect(ball.vx / right, `timing ${timing}`).toBeCloseTo(1, 1);
    }
  });

  test('a bullet that a crossing character deflects has its event', () => {
    for (const timing of times(120, (i) => i / 120)) {
      const options = { shape: sphereShape(0.01), mass: 0.02 };
      const { ball, begins } = shoot([0, -2.5], { moveZ: 5 }, timing, 200, options);
      expect(ball.vx).toBeLessThan(190);
      expect(begins, `timing ${timing}`).toBeGreaterThan(0);
    }
  });
});
