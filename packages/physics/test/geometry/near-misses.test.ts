// Contacts that are found before two bodies meet must act only where, and as, they really do.
import {
  boxShape,
  capsuleShape,
  compoundShape,
  cylinderShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { boxCorners, boxTriangles, radians, randomSource, terrain, turn } from './figures.js';

const inSpace = () => new PhysicsWorld({ gravity: [0, 0, 0] });

function run(physics, steps, dt = 1 / 60) {
  for (let i = 0; i < steps; i++) physics.step(dt);
}

const BLOCKS = {
  box: boxShape(0.5, 0.5, 0.5),
  hull: hullShape(boxCorners(0.5, 0.5, 0.5)),
  mesh: meshShape(boxTriangles([0.5, 0.5, 0.5], 2)),
  compound: compoundShape([{ shape: boxShape(0.5, 0.5, 0.5) }]),
};

describe.each(Object.keys(BLOCKS))('5 mm clear of the edge of a %s', (name) => {
  test.each([
    ['a ball', (size) => sphereShape(size)],
    ['a capsule', (size) => capsuleShape(size / 2, size / 2)],
    ['a cylinder', (size) => cylinderShape(size, size)],
    ['a crate', (size) => boxShape(size, size, size)],
    ['a rock', (size) => hullShape([size, 0, 0, -size, 0, size, -size, 0, -size, 0, -size, 0, 0, size, 0])],
  ])('%s flies on undeflected', (_name, make) => {
    for (const size of [0.01, 0.03, 0.11, 0.5]) {
      const shape = make(size);
      for (const speed of [0.3, 1, 3, 10, 30]) {
        for (const [degrees, top] of [
          [45, Math.SQRT1_2],
          [0, 0.5],
        ]) {
          const physics = inSpace();
          physics.addBody({ type: 'static', shape: BLOCKS[name], rotation: turn([0, 0, 1], degrees) });
          const start = -0.6 - size - 0.013 * speed;
          const body = physics.addBody({
            type: 'dynamic',
            shape,
            position: [start, top + size + 0.005, 0.1],
            velocity: [speed, 0, 0],
          });
          run(physics, Math.ceil((-2 * 60 * start) / speed));
          const [x, y, z] = body.getVelocity();
          expect(Math.hypot(x - speed, y, z), `${size} m at ${speed} m/s, ${degrees}°`).toBeLessThan(
            1e-5 * speed,
          );
        }
      }
    }
  });
});

test.each([15, 30, 45, 60, 75])('a pool ball that is cut at %i° leaves within 1° of that', (cut) => {
  for (const radius of [0.0286, 0.008, 0.11]) {
    for (const speed of [0.2, 0.6, 2, 8]) {
      for (let phase = 0; phase < 5; phase++) {
        const physics = inSpace();
        const ball = {
          type: 'dynamic',
          shape: sphereShape(radius),
          mass: 0.17,
          restitution: 0.95,
          friction: 0,
        };
        const object = physics.addBody(ball);
        const start = -2 * radius - ((4 + phase / 5) * speed) / 60;
        physics.addBody({
          ...ball,
          position: [start, 0, -2 * radius * Math.sin(radians(cut))],
          velocity: [speed, 0, 0],
        });
        run(physics, 10 + Math.ceil((120 * radius) / speed));
        const [x, , z] = object.getVelocity();
        expect(Math.abs(Math.atan2(z, x) - radians(cut)), `${radius} m at ${speed} m/s`).toBeLessThan(
          radians(1),
        );
      }
    }
  }
});

test.each([
  ['box', boxShape(0.04, 0.01, 0.005), 0.04, 0.0135],
  ['box', boxShape(0.5, 0.1, 0.03), 0.5, 0.05],
  ['box', boxShape(1.5, 0.1, 0.02), 1.5, 0.03],
  ['hull', hullShape(boxCorners(0.5, 0.1, 0.03)), 0.5, 0.05],
])('a %s flipper never misses a ball, whenever it gets there', (_name, blade, half, radius) => {
  const shape = compoundShape([{ shape: blade, position: [half, 0, 0] }]);
  for (const type of ['kinematic', 'dynamic']) {
    for (const spin of [20, 40, 80]) {
      for (let timing = 0; timing < 12; timing++) {
        const physics = inSpace();
        const flipper = physics.addBody({
          type,
          shape,
          angularVelocity: [0, spin, 0],
          mass: 1000,
          ...(type === 'dynamic' && { velocity: [0, 0, -spin * half] }),
        });
        if (type === 'dynamic')
          physics.addJoint({ type: 'hinge', a: flipper, anchor: [0, 0, 0], axis: [0, 1, 0] });
        const angle = 0.7 + (timing / 12) * (spin / 60);
        const arm = half * (1 + 0.07 * timing);
        const position = [arm * Math.cos(angle), 0, -arm * Math.sin(angle)];
        const ball = physics.addBody({
          type: 'dynamic',
          shape: sphereShape(radius),
          position,
          mass: 0.08,
          friction: 0,
        });
        run(physics, Math.ceil((60 * angle) / spin) + 1);
        const [x, , z] = ball.getVelocity();
        const onward = -x * Math.sin(angle) - z * Math.cos(angle);
        expect(onward / (spin * arm), `${type} at ${spin} rad/s, timing ${timing}`).toBeGreaterThan(0.5);
      }
    }
  }
});

test.each([
  ['a two-triangle mesh', meshShape(...terrain(10, 1)), 0],
  ['a fine mesh', meshShape(...terrain(4, 40)), 0],
  ['a thin box', boxShape(10, 0.005, 10), -0.005],
])('no prop is crushed through %s', (_name, floor, y) => {
  const props = [
    boxShape(0.05, 0.05, 0.05),
    sphereShape(0.05),
    capsuleShape(0.03, 0.04),
    cylinderShape(0.06, 0.01),
  ];
  for (let seed = 0; seed < 4; seed++) {
    const random = randomSource(seed);
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape: floor, position: [0, y, 0] });
    const bodies = Array.from({ length: 90 }, (_, i) =>
      physics.addBody({
        type: 'dynamic',
        shape: props[seed < 2 ? 0 : i % 4],
        mass: 0.1,
        position: [
          0.16 * ((i % 6) - 2.5) + random.between(0, 0.02),
          0.09 + 0.15 * Math.floor(i / 30),
          0.16 * ((Math.floor(i / 6) % 5) - 2),
        ],
        rotation: seed === 0 ? undefined : random.rotation(),
      }),
    );
    physics.addBody({ type: 'dynamic', shape: boxShape(1, 0.5, 1), mass: 1500, position: [0, 3, 0] });
    run(physics, 150);
    const lost = bodies.filter(
      (body) => body.y < -0.005 && Math.max(Math.abs(body.x), Math.abs(body.z)) < 3.9,
    );
    expect(
      lost.map((body) => body.shape.kind),
      `seed ${seed}`,
    ).toEqual([]);
  }
});
