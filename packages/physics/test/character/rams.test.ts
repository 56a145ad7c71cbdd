import { boxShape, CharacterController, compoundShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, times, withFloor } from '../dynamics/stage.js';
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
  test.each(Object.keys(RAMS))(
    '%s at 25 or 50 m/s shoves a character, and does not pass through it',
    (ram) => {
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
    },
  );
});

test.each([0.02, 0.15])(
  'a crate %f m behind a character on a fast train stays where it is, as does the character',
  (gap) => {
    const physics = new PhysicsWorld();
    const train = physics.addBody({ type: 'kinematic', shape: boxShape(10, 0.5, 2), position: [0, -0.5, 0] });
    const crate = addCrate(physics, [-0.6 - gap, 0.25, 0], { shape: boxShape(0.25, 0.25, 0.25), mass: 20 });
    const player = new CharacterController();
    player.teleport(0, 0.91, 0);
    for (let step = 0; step < 600; step++) {
      train.setVelocity(step / 15, 0, 0);
      player.move(physics, 1 / 30, {});
      physics.step(1 / 30);
    }
    expect(player.x - train.x).toBeCloseTo(0, 1);
    expect(Math.abs(crate.x - train.x + 0.6 + gap)).toBeLessThan(0.2);
  },
);

test.each([30, 60])(
  'a jump straight up on a fast train lands on the same spot, beside a wall too, at %i Hz',
  (rate) => {
    const physics = new PhysicsWorld();
    const shape = compoundShape([
      { shape: boxShape(9, 0.1, 2), position: [0, -0.1, 0] },
      { shape: boxShape(0.05, 2, 2), position: [0.41, 2, 0] },
    ]);
    const train = physics.addBody({ type: 'kinematic', shape, velocity: [40, 0, 0] });
    const player = new CharacterController();
    player.teleport(0, 0.91, 0);
    for (let step = 0; step < rate; step++) {
      player.move(physics, 1 / rate, { jump: step > 2 });
      physics.step(1 / rate);
      expect(player.x - train.x).toBeCloseTo(0, 3);
    }
  },
);

describe.each([30, 60])('at %i Hz, a kinematic block pushes a character', (rate) => {
  const standAt = (x) => {
    const player = new CharacterController();
    player.teleport(x, 0.91, 0);
    return player;
  };

  test.each(['a crate', 'a ball', 'a character'])('and %s behind it', (what) => {
    for (const speed of [0.5, 2, 8, 20]) {
      const { physics } = withFloor();
      const block = physics.addBody({
        type: 'kinematic',
        shape: boxShape(2, 1, 2),
        position: [-2.5, 1.1, 0],
        velocity: [speed, 0, 0],
      });
      const players = what === 'a character' ? [standAt(0), standAt(1.5)] : [standAt(0)];
      const options = what === 'a ball' ? { shape: sphereShape(0.3), mass: 0.5 } : {};
      const behind = players[1] ?? addCrate(physics, [1.5, options.shape ? 0.3 : 0.5, 0], options);
      while (block.x < 4) {
        for (const player of players) player.move(physics, 1 / rate, {});
        physics.step(1 / rate);
      }
      // It may be waiting for room, for one slice.
      expect(Math.abs(players[0].x - block.x - 2.35), `${speed} m/s`).toBeLessThan(0.16);
      expect(players[0].y, `${speed} m/s`).toBeCloseTo(0.9, 2);
      expect(behind.x, `${speed} m/s`).toBeGreaterThan(players[0].x);
    }
  });
});
