import { boxShape, CharacterController } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { times, withFloor } from '../dynamics/stage.js';
import { turn } from '../geometry/figures.js';

/** Each is `way` metres short of the origin, and gets there along +z at `speed`. */
const RAMS = {
  'a thin wall': (way, speed) => ({
    shape: boxShape(2, 1, 0.05),
    position: [0, 1.1, -way],
    velocity: [0, 0, speed],
  }),
  'a whirling bar': (way, speed) => ({
    shape: boxShape(12, 0.1, 0.1),
    position: [-8, 0.9, 0],
    rotation: turn([0, 1, 0], (way / 8) * (180 / Math.PI)),
    angularVelocity: [0, -speed / 8, 0],
  }),
};

describe.each([30, 60])('at %i Hz', (rate) => {
  test.each(Object.keys(RAMS))('%s at 25 or 50 m/s shoves a character, and does not pass through it', (ram) => {
    for (const speed of [25, 50]) {
      for (const way of times(8, (i) => 2 + (i * speed) / rate / 8)) {
        const { physics } = withFloor();
        const player = new CharacterController();
        player.teleport(0, 0.91, 0);
        physics.addBody({ type: 'kinematic', ...RAMS[ram](way, speed) });
        for (let step = 0; step < ((way + 3) / speed) * rate; step++) {
          player.move(physics, 1 / rate, {});
          physics.step(1 / rate);
        }
        expect(player.z, `${speed} m/s, from ${way} m`).toBeGreaterThan(3);
      }
    }
  });
});
