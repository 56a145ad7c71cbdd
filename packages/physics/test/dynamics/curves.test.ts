import { boxShape, compoundShape, cylinderShape, meshShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, energyOf, G, inSpace, run, speedOf, times } from './stage.js';

const FACETS = 64;
const FACET = (2 * Math.PI) / FACETS;

/** The inside of a ring about the Z axis. */
function addRing(physics, kind, radius, friction = 0) {
  const corners = times(FACETS, (i) =>
    [-1, 1].map((z) => [radius * Math.cos(i * FACET), radius * Math.sin(i * FACET), z]),
  );
  const indices = times(FACETS, (i) => [0, 1, 2, 2, 1, 3].map((k) => (2 * i + k) % (2 * FACETS)));
  const boards = times(FACETS, (i) => ({
    shape: boxShape(0.1 * radius, 0.6 * radius * FACET, 1),
    position: [Math.cos, Math.sin, () => 0].map(
      (along) => radius * (Math.cos(FACET / 2) + 0.1) * along((i + 0.5) * FACET),
    ),
    rotation: turn([0, 0, 1], ((i + 0.5) * 360) / FACETS),
  }));
  const parts = {
    'a mesh': () => [{ shape: meshShape(corners.flat(2), indices.flat()) }],
    'a compound': () => [{ shape: compoundShape(boards) }],
    'loose boards': () => boards,
  };
  for (const part of parts[kind]()) physics.addBody({ type: 'static', friction, ...part });
}

const marble = sphereShape(0.01);
const RUNNERS = {
  'a marble': { shape: marble },
  'a marble in a side-on game': { shape: marble, lockPosition: 'z' },
  'a puck': { shape: cylinderShape(0.01, 0.004), rotation: turn([1, 0, 0], 90), lockRotation: 'xy' },
};

describe.each(['a mesh', 'a compound', 'loose boards'])('round the inside of %s', (kind) => {
  test.each(Object.keys(RUNNERS))('%s covers the ground that its speed says', (name) => {
    for (const rate of [30, 60, 120]) {
      const physics = inSpace();
      addRing(physics, kind, 0.5);
      const body = addCrate(physics, [0.4899, 0, 0.1], {
        ...RUNNERS[name],
        velocity: [0, 5, 0],
        friction: 0,
      });
      let way = 0;
      for (let step = 0; step < rate / 4; step++) {
        const speed = speedOf(body);
        physics.step(1 / rate);
        way += (speed + speedOf(body)) / 2 / rate;
        expect(Math.hypot(body.x, body.y)).toBeLessThan(0.495);
      }
      const angle = Math.atan2(body.y, body.x);
      expect((0.49 * angle) / way, `${rate} Hz`).toBeCloseTo(1, 1);
      // Each facet takes the part of its velocity that goes into it.
      expect(speedOf(body) / 5).toBeCloseTo(Math.cos(FACET) ** (angle / FACET), 1);
      if (RUNNERS[name].lockPosition) expect(body.z).toBe(0.1);
    }
  });

  test('a marble rolls a loop in time, and gains no energy', () => {
    const physics = new PhysicsWorld();
    addRing(physics, kind, 0.3, 0.5);
    const body = addCrate(physics, [0, -0.2899, 0.1], {
      shape: marble,
      velocity: [6, 0, 0],
      angularVelocity: [0, 0, -600],
    });
    const start = energyOf(body);
    let highest = body.y;
    run(physics, 13, () => {
      expect(energyOf(body)).toBeLessThan(start + 0.001 * body.mass * G);
      highest = Math.max(highest, body.y);
    });
    expect(highest).toBeGreaterThan(0.28);
    expect(body.x).toBeLessThan(0);
  });

  test('a ball keeps as much of its speed in a loop as at a far higher rate', () => {
    for (const speed of [7, 9, 11, 13]) {
      const [coarse, fine] = [60, 3840].map((rate) => {
        const physics = new PhysicsWorld();
        addRing(physics, kind, 0.5, 0.5);
        const motion = { velocity: [speed, 0, 0], angularVelocity: [0, 0, -speed / 0.08] };
        const body = addCrate(physics, [0, -0.4195, 0.1], { shape: sphereShape(0.08), ...motion });
        for (let step = 0; step < 0.3 * rate; step++) physics.step(1 / rate);
        return speedOf(body);
      });
      expect(coarse / fine, `${speed} m/s`).toBeGreaterThan(0.9);
    }
  });

  test.each([60, 120, 144])(
    'a ball in a bend only a few times its size never stops dead, at %i Hz',
    (rate) => {
      for (const speed of times(20, (i) => 1.5 + 0.25 * i)) {
        const physics = inSpace();
        addRing(physics, kind, 0.06);
        const body = addCrate(physics, [0.0499, 0, 0.1], {
          shape: marble,
          velocity: [0, speed, 0],
          friction: 0,
        });
        for (let step = 0; step < (0.15 / speed) * rate; step++) physics.step(1 / rate);
        expect(speedOf(body) / speed, `${speed} m/s`).toBeGreaterThan(0.5);
      }
    },
  );

  test('a marble does not run through one that lies in its way', () => {
    for (const angle of times(12, (i) => 1 + 0.015 * i)) {
      const physics = inSpace();
      addRing(physics, kind, 0.5);
      addCrate(physics, [0.4899, 0, 0], { shape: marble, velocity: [0, 5, 0], friction: 0 });
      const other = addCrate(physics, [0.4893 * Math.cos(angle), 0.4893 * Math.sin(angle), 0], {
        shape: marble,
      });
      run(physics, 12);
      expect(speedOf(other), `at ${angle}`).toBeGreaterThan(1);
    }
  });
});
