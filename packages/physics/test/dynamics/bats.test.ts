import { boxShape, CharacterController, compoundShape, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, DT, distance, inSpace, times } from './stage.js';

const UP = [0, 1, 0];
const ORIGIN = [0, 0, 0];
const blade = (size) =>
  compoundShape([{ shape: boxShape(0.45 * size, 0.05 * size, 0.02 * size), position: [size / 2, 0, 0] }]);
const addBat = (physics, size) => addCrate(physics, ORIGIN, { shape: blade(size), mass: 1 });
const addHand = (physics, spin) =>
  physics.addBody({ type: 'kinematic', shape: sphereShape(0.001), angularVelocity: [0, spin, 0] });
const motorOf = (speed) => ({ type: 'hinge', anchor: ORIGIN, axis: UP, motor: { speed, maxForce: 1e5 } });

/** Each swings a bat about the Y axis from rest, and may return what to do before each step. */
const SWINGS = {
  'a kinematic bat'(physics, size, spin) {
    physics.addBody({ type: 'kinematic', shape: blade(size), angularVelocity: [0, spin, 0] });
  },
  'a bat that is moved to targets'(physics, size, spin) {
    const bat = physics.addBody({ type: 'kinematic', shape: blade(size) });
    return (time) => bat.moveTo(ORIGIN, turn(UP, (spin * time * 180) / Math.PI));
  },
  'a bat that is welded to a hand'(physics, size, spin) {
    physics.addJoint({ type: 'fixed', a: addBat(physics, size), b: addHand(physics, spin), anchor: ORIGIN });
  },
  'a bat that is welded to a grip in a hand'(physics, size, spin) {
    const grip = addCrate(physics, ORIGIN, { shape: sphereShape(0.05 * size), mass: 1, mask: 0 });
    physics.addJoint({ type: 'fixed', a: grip, b: addHand(physics, spin) });
    physics.addJoint({ type: 'fixed', a: addBat(physics, size), b: grip, anchor: ORIGIN });
  },
  'a flipper'(physics, size, spin) {
    physics.addJoint({ ...motorOf(spin), a: addBat(physics, size) });
  },
  "a robot's hammer"(physics, size, spin) {
    const chassis = addCrate(physics, [0, -size, 0], { shape: boxShape(size, 0.1 * size, size), mass: 200 });
    physics.addJoint({ ...motorOf(spin), a: addBat(physics, size), b: chassis });
  },
};

const addBall = (physics, size, angle, options) =>
  addCrate(physics, [0.7 * size * Math.cos(angle), 0, -0.7 * size * Math.sin(angle)], {
    shape: sphereShape(0.04 * size),
    mass: 0.1,
    friction: 0,
    ...options,
  });

describe.each([
  [12, 60],
  [40, 60],
  [40, 30],
  [100, 60],
])('at %i rad/s and %i Hz', (spin, rate) => {
  test.each(Object.keys(SWINGS))(
    '%s sends a ball off square to its face, at the speed of the bounce',
    (name) => {
      for (const size of [0.1, 1]) {
        for (const angle of times(10, (i) => 0.7 + 0.13 * i)) {
          const physics = inSpace();
          const before = SWINGS[name](physics, size, spin);
          const ball = addBall(physics, size, angle, { restitution: 0.5 });
          for (let step = 1; step < ((angle + 1.3) / spin) * rate + 1; step++) {
            before?.(step / rate);
            physics.step(1 / rate);
          }
          const met = angle - Math.asin(0.06 / 0.7);
          const speed = 1.5 * spin * 0.7 * size * Math.cos(angle - met);
          const right = [-speed * Math.sin(met), 0, -speed * Math.cos(met)];
          expect(distance(ball.getVelocity(), right) / speed, `${size} m, at ${angle}`).toBeLessThan(0.1);
        }
      }
    },
  );

  test.each(['a spring', 'a torque'])('a flipper that %s starts never misses', (cause) => {
    for (const angle of times(12, (i) => 0.25 + 0.1 * i)) {
      const physics = inSpace();
      const bat = addBat(physics, 1);
      const spring = cause === 'a spring' ? { stiffness: spin ** 2 / 12, rest: 2 } : null;
      physics.addJoint({ type: 'hinge', a: bat, anchor: ORIGIN, axis: UP, spring });
      const ball = addBall(physics, 1, angle);
      for (let step = 0; step < (4 / spin) * rate; step++) {
        if (!spring) bat.applyTorque(0, spin ** 2 / 6, 0);
        physics.step(1 / rate);
      }
      expect(Math.hypot(...ball.getVelocity()), `at ${angle}`).toBeGreaterThan(0.3 * spin);
    }
  });
});

describe.each([30, 60])('at %i Hz, a blade at 30 rad/s', (rate) => {
  /** Calls `swing` with 20 starting rotations, and a way to run until the blade has passed the X axis. */
  function eachSwing(swing) {
    for (const start of times(20, (i) => -1 - 0.055 * i)) {
      const physics = inSpace();
      const pass = (afterStep) => {
        for (let step = 0; step < ((1.5 - start) / 30) * rate; step++) {
          physics.step(1 / rate);
          afterStep();
        }
      };
      swing(physics, turn(UP, (start * 180) / Math.PI), pass);
    }
  }

  test.each(['a sensor', 'a ball, as a sensor', 'a character'])(
    'is reported once as it sweeps through %s',
    (target) => {
      eachSwing((physics, rotation, pass) => {
        const options =
          target === 'a character' ? { contactEvents: true } : { sensor: target !== 'a sensor' };
        physics.addBody({
          type: 'kinematic',
          shape: blade(1),
          rotation,
          angularVelocity: [0, 30, 0],
          ...options,
        });
        const place = { shape: sphereShape(0.1), position: [0.8, 0, 0] };
        if (target === 'a character') {
          const player = new CharacterController({ radius: 0.1, stepHeight: 0, gravity: 0 });
          player.teleport(place.position);
          player.move(physics, DT);
        } else
          physics.addBody({
            ...place,
            ...(options.sensor ? { type: 'dynamic' } : { type: 'static', sensor: true }),
          });
        const begins = [];
        pass(() =>
          begins.push(
            ...[...physics.events]
              .filter(({ type }) => type === 'begin')
              .map(({ normal }) => Math.abs(normal[2])),
          ),
        );
        expect(begins).toEqual([expect.closeTo(target === 'a character' ? 1 : 0, 0)]);
      });
    },
  );

  test('on a motor is stopped by a post', () => {
    eachSwing((physics, rotation, pass) => {
      const bat = addCrate(physics, ORIGIN, { shape: blade(1), rotation, mass: 2 });
      physics.addJoint({ ...motorOf(30), a: bat, motor: { speed: 30, maxForce: 600 } });
      physics.addBody({ type: 'static', shape: boxShape(0.04, 0.8, 0.04), position: [0.85, 0, 0] });
      pass(() => expect(bat.getRotation()[1]).toBeLessThan(0.05));
    });
  });

  test('that is welded to a hand sends off a longer, hanging rod at about its own speed', () => {
    eachSwing((physics, rotation, pass) => {
      const bat = addCrate(physics, ORIGIN, { shape: blade(1), rotation, mass: 2 });
      physics.addJoint({ type: 'fixed', a: bat, b: addHand(physics, 30), anchor: ORIGIN });
      const rod = addCrate(physics, [0.8, 0, 0], { shape: boxShape(0.02, 0.6, 0.02), mass: 1.5 });
      physics.addJoint({ type: 'ball', a: rod, anchor: [0.8, 0.6, 0] });
      let fastest = 0;
      pass(() => {
        fastest = Math.max(fastest, Math.hypot(...rod.getVelocity()));
      });
      expect(fastest / (30 * 0.8)).toBeGreaterThan(0.95);
      expect(fastest / (30 * 0.8)).toBeLessThan(1.2);
    });
  });
});

describe.each([30, 60])('at %i Hz, a ball that whirls at 20 m/s', (rate) => {
  const hang = {
    rod: (physics, a) => physics.addJoint({ type: 'distance', a, anchorB: ORIGIN }),
    rope: (physics, a) => physics.addJoint({ type: 'distance', a, anchorB: ORIGIN, limits: [0, 1] }),
    hinge: (physics, a) => physics.addJoint({ type: 'hinge', a, anchor: ORIGIN, axis: [0, 1, 0] }),
    'chain of three links'(physics, ball) {
      const partOf = (vector, share) => vector.map((value) => value * share);
      let b = null;
      for (const share of [1 / 6, 1 / 2, 5 / 6]) {
        const a = addCrate(physics, partOf(ball.getPosition(), share), {
          shape: sphereShape(0.02),
          mass: 0.05,
          velocity: partOf(ball.getVelocity(), share),
          angularVelocity: ball.getAngularVelocity(),
        });
        physics.addJoint({ type: 'ball', a, b, anchor: partOf(ball.getPosition(), share - 1 / 6) });
        b = a;
      }
      physics.addJoint({ type: 'ball', a: ball, b, anchor: ball.getPosition() });
    },
  };

  test.each(Object.keys(hang))('on a %s hits a small target squarely', (kind) => {
    for (const angle of times(12, (i) => -0.3 - i / 6)) {
      const physics = inSpace();
      const [x, z] = [Math.cos(angle), Math.sin(angle)];
      const motion = { velocity: [-20 * z, 0, 20 * x], angularVelocity: [0, -20, 0] };
      hang[kind](physics, addCrate(physics, [x, 0, z], { shape: sphereShape(0.06), mass: 2, ...motion }));
      const target = addCrate(physics, [1, 0, 0], { shape: sphereShape(0.05), mass: 0.5, restitution: 0.5 });
      for (let step = 0; step < 0.15 * rate; step++) physics.step(1 / rate);
      // (1 + e) · 2 / 2.5 of 20 m/s, along the line of their centres.
      expect(distance(target.getVelocity(), [1.3, 0, 24]), `from ${angle}`).toBeLessThan(2.4);
    }
  });
});
