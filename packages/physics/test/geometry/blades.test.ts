import { boxShape, cylinderShape, heightfieldShape, hullShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { addCrate, times } from '../dynamics/stage.js';

const corners = times(8, (i) => [i & 1 ? 0.2 : -0.22, i & 2 ? 0.08 : -0.08, i & 4 ? 0.002 : -0.002]);

test.each([
  ['a card', { shape: boxShape(0.2, 0.1, 0.002) }, 0.1],
  ['a coin', { shape: cylinderShape(0.05, 0.002), rotation: [1, 0, 0, 1] }, 0.05],
  ['a blade', { shape: hullShape(corners.flat()) }, 0.08],
])('%s that stands along the seam of two triangles does not slip through it', (_name, options, height) => {
  const ground = heightfieldShape({ heights: times(81, () => 0), columns: 9, rows: 9, cellSize: 2 });
  for (const z of [0, 0.0005, 0.0015]) {
    for (const drop of [-0.004, 0.3, 2]) {
      for (const speed of [0, 2]) {
        const physics = new PhysicsWorld();
        physics.addBody({ type: 'static', shape: ground });
        const upright = { ...options, lockRotation: 'xy', velocity: [speed, 0, 0] };
        const body = addCrate(physics, [0.3, height + drop, z], upright);
        for (let step = 0; step < 60; step++) physics.step(1 / 30);
        expect(body.y, `${z} m aside, from ${drop} m, at ${speed} m/s`).toBeGreaterThan(height - 0.004);
      }
    }
  }
});
