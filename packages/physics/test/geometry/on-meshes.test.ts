import {
  boxShape,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { boxCorners, boxTriangles, randomSource, terrain, turn } from './figures.js';

const LYING = turn([1, 0, 0], 90);
const movers = [
  ['box', boxShape(0.3, 0.3, 0.3), undefined],
  ['hull', hullShape(boxCorners(0.3, 0.3, 0.3)), turn([0, 1, 0], 25)],
  ['sphere', sphereShape(0.3), undefined],
  ['capsule', capsuleShape(0.3, 0.5), LYING],
  [
    'compound',
    compoundShape([-0.5, 0.5].map((z) => ({ shape: boxShape(0.3, 0.3, 0.2), position: [0, 0, z] }))),
    undefined,
  ],
];

describe.each(movers)('a %s', (name, shape, rotation) => {
  const isRound = name === 'sphere' || name === 'capsule';
  const floors = {
    'a coarse mesh': [{ shape: meshShape(...terrain(20, 10)) }],
    'a fine mesh': [{ shape: meshShape(...terrain(20, 160)) }],
    'box tiles': Array.from({ length: 30 }, (_, i) => ({
      shape: boxShape(0.5, 0.5, 5),
      position: [i - 12, -0.5, 0],
    })),
    'a compound of tiles': [
      {
        shape: compoundShape(
          Array.from({ length: 30 }, (_, i) => ({
            shape: boxShape(0.5, 0.5, 5),
            position: [i - 12, -0.5, 0],
          })),
        ),
      },
    ],
  };

  test.each(Object.keys(floors))('slides or rolls across %s with no snag and no hop', (floor) => {
    for (const speed of [1, 6, 20]) {
      const physics = new PhysicsWorld();
      for (const tile of floors[floor]) physics.addBody({ type: 'static', ...tile });
      const body = physics.addBody({
        type: 'dynamic',
        shape,
        rotation,
        position: [-10.3, 0.3, 0.1],
        velocity: [speed, 0, 0],
        angularVelocity: [0, 0, isRound ? -speed / 0.3 : 0],
        friction: isRound ? 0.5 : 0,
      });
      let hop = 0;
      for (let i = 0; i < 70; i++) {
        physics.step(1 / 60);
        hop = Math.max(hop, Math.abs(body.y - 0.3));
      }
      expect(hop, `at ${speed} m/s`).toBeLessThan(0.002);
      expect(body.getVelocity()[0] / speed, `at ${speed} m/s`).toBeCloseTo(1, 2);
    }
  });
});

test('shapes of every kind, thrown into a rough mesh bowl, stay above it and come to rest', () => {
  const random = randomSource(1);
  const physics = new PhysicsWorld();
  const bowl = (x, z) => 0.1 * (x * x + z * z);
  physics.addBody({
    type: 'static',
    shape: meshShape(...terrain(10, 40, (x, z) => bowl(x, z) + random.between(0, 0.15))),
  });
  const shapes = [...movers.map(([, shape]) => shape), hullShape(random.cloud(30, 0.4))];
  const bodies = Array.from({ length: 18 }, (_, i) =>
    physics.addBody({
      type: 'dynamic',
      shape: shapes[i % shapes.length],
      position: [(i % 6) * 1.5 - 4, 5, Math.floor(i / 6) * 2 - 2],
      rotation: random.rotation(),
      velocity: [0, -random.between(0, 40), 0],
      angularDamping: 1,
    }),
  );
  let lowest = Infinity;
  for (let i = 0; i < 720; i++) {
    physics.step(1 / 60);
    for (const body of bodies) lowest = Math.min(lowest, body.y - bowl(body.x, body.z));
  }
  expect(lowest).toBeGreaterThan(0.1);
  expect(bodies.filter((body) => !body.sleeping).map((body) => body.shape.kind)).toEqual([]);
});

test('no thin, spinning shape gets out of a mesh room at any speed', () => {
  const rooms = [1, 6].map((cuts) => meshShape(boxTriangles([3, 3, 3], cuts)));
  for (let seed = 0; seed < 24; seed++) {
    const random = randomSource(seed);
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape: rooms[seed % 2] });
    const shapes = [
      capsuleShape(0.02, 0.5),
      capsuleShape(0.1, 0.5),
      boxShape(0.01, 0.4, 0.1),
      hullShape(random.cloud(12, 0.4)),
    ];
    const bodies = shapes.map((shape, i) =>
      physics.addBody({
        type: 'dynamic',
        shape,
        position: [i - 2, 0, 0],
        rotation: random.rotation(),
        velocity: random.vector(random.pick([20, 400, 5000])),
        angularVelocity: random.vector(20),
        restitution: random.pick([0, 1]),
      }),
    );
    for (let i = 0; i < 60; i++) physics.step(1 / 60);
    expect(
      Math.max(...bodies.flatMap((body) => body.getPosition().map(Math.abs))),
      `seed ${seed}`,
    ).toBeLessThan(3.2);
  }
});
