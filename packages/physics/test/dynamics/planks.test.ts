import { boxShape, CastHit, hullShape, meshShape, PhysicsWorld } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { boxCorners, rotate, turn } from '../geometry/figures.js';
import { addCrate, times, withFloor } from './stage.js';

const hit = new CastHit();

/** Whether the scenery cuts a line along the plank, at its middle or at a side. */
function isSunk(physics, plank, [length, , width]) {
  const rotation = plank.getRotation();
  return [-width, 0, width].some((z) => {
    const end = rotate(rotation, [-length, 0, z]).map((at, i) => at + plank.getPosition()[i]);
    return physics.castRay(end, rotate(rotation, [1, 0, 0]), 2 * length, hit, { scenery: true });
  });
}

const ROOF = [-0.6, 0, -9, -0.6, 0, 9, 0, 0.2, -9, 0, 0.2, 9, 0.6, 0, -9, 0.6, 0, 9];
const EDGES = {
  kerb: { shape: boxShape(2, 0.1, 9), position: [2, 0.1, 0] },
  brick: { shape: boxShape(0.1, 0.1, 0.3), position: [0.1, 0.1, 0] },
  'hull ridge': { shape: hullShape(ROOF) },
  'mesh ridge': { shape: meshShape(ROOF, [0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5]) },
};

describe.each([30, 60])('at %i Hz, a thin plank', (rate) => {
  const size = [0.7, 0.003, 0.035];
  const shapes = { box: boxShape(...size), hull: hullShape(boxCorners(...size)) };

  test.each(Object.keys(EDGES))('that falls askew on a %s does not rattle from side to side', (edge) => {
    for (const [kind, shape] of Object.entries(shapes)) {
      const random = mulberry32(1);
      let longest = 0;
      for (let drop = 0; drop < 40; drop++) {
        const { physics } = withFloor();
        physics.addBody({ type: 'static', ...EDGES[edge] });
        const yaw = 2 * random() - 1;
        const rotation = turn([Math.cos(yaw), 0, Math.sin(yaw)], 90 * random() - 45);
        const plank = addCrate(physics, [0.2 * random() - 0.15, 0.8, 0], { shape, rotation });
        for (let step = 0, stepsSunk = 0; step < 2 * rate; step++) {
          physics.step(1 / rate);
          stepsSunk = isSunk(physics, plank, size) ? stepsSunk + 1 : 0;
          longest = Math.max(longest, stepsSunk);
        }
      }
      expect(longest, kind).toBeLessThanOrEqual(rate === 30 ? 2 : 0);
    }
  });

  test('that is dropped on a rough mesh falls asleep', () => {
    const restless = times(150, (seed) => {
      const random = mulberry32(seed);
      const physics = new PhysicsWorld();
      const corner = (i) => [0.35 * ((i % 13) - 6), -0.06 * random(), 0.35 * (Math.floor(i / 13) - 6)];
      const cell = (k) => [k, k + 13, k + 1, k + 1, k + 13, k + 14];
      const indices = times(144, (i) => cell(i + Math.floor(i / 12))).flat();
      physics.addBody({ type: 'static', shape: meshShape(times(169, corner).flat(), indices) });
      const shape = boxShape(0.5 + 0.5 * random(), 0.003 + 0.006 * random(), 0.02 + 0.06 * random());
      const plank = addCrate(physics, [0, 0.1, 0], { shape, rotation: turn([0, 1, 0], 180 * random()) });
      for (let step = 0; step < 15 * rate && !plank.sleeping; step++) physics.step(1 / rate);
      return plank.sleeping ? [] : [seed];
    });
    expect(restless.flat()).toEqual([]);
  });
});
