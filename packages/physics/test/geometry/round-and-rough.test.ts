import {
  boxShape,
  CastHit,
  compoundShape,
  cylinderShape,
  heightfieldShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { boxTriangles, randomSource, terrain, turn } from './figures.js';

function run(physics, steps, each = () => {}) {
  for (let i = 0; i < steps; i++) {
    physics.step(1 / 60);
    each();
  }
}

const FLOORS = {
  'a box': [{ shape: boxShape(40, 1, 40), position: [0, -1, 0] }],
  'a mesh': [{ shape: meshShape(...terrain(30, 77)) }],
  'a heightfield': [
    { shape: heightfieldShape({ heights: new Float32Array(100 * 9), columns: 100, rows: 9, cellSize: 0.7 }) },
  ],
  tiles: Array.from({ length: 30 }, (_, i) => ({ shape: boxShape(0.5, 0.5, 3), position: [i - 3, -0.5, 0] })),
};

describe.each(Object.keys(FLOORS))('on %s, a cylinder', (floor) => {
  function put(options) {
    const physics = new PhysicsWorld();
    for (const tile of FLOORS[floor]) physics.addBody({ type: 'static', ...tile });
    return [physics, physics.addBody({ type: 'dynamic', ...options })];
  }

  test.each([
    [0.5, 0.5, 6],
    [0.3, 0.05, 3],
    [0.04, 0.6, 1.5],
  ])(
    'of radius %f and half height %f that slides rolls on at two thirds of its speed, without hopping',
    (radius, half, speed) => {
      const [physics, body] = put({
        shape: cylinderShape(radius, half),
        rotation: turn([1, 0, 0], 90),
        position: [0, radius, 0.1],
        velocity: [speed, 0, 0],
      });
      let hop = 0;
      run(physics, 180, () => {
        hop = Math.max(hop, Math.abs(body.y - radius));
      });
      expect(body.getVelocity()[0] / speed).toBeCloseTo(2 / 3, 2);
      expect(Math.abs(body.z - 0.1)).toBeLessThan(0.01);
      expect(hop).toBeLessThan(0.001);
    },
  );

  test('that is dropped askew settles on its end and sleeps, and so does a coin that is spun', () => {
    for (const [radius, half, tilt, spin] of [
      [0.4, 0.5, 15, 0],
      [0.2, 0.02, 50, 5],
      [0.02, 0.003, 30, 0],
    ]) {
      const [physics, body] = put({
        shape: cylinderShape(radius, half),
        rotation: turn([0.6, 0, 0.8], tilt),
        position: [1.2, 0.8, 0],
        angularVelocity: [0, spin, 0],
      });
      run(physics, 600);
      expect([body.sleeping, body.y], `radius ${radius}`).toEqual([true, expect.closeTo(half, 2.8)]);
    }
  });
});

test('a stack of barrels stands', () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', ...FLOORS['a box'][0] });
  const barrels = [0, 1, 2, 3, 4].map((i) =>
    physics.addBody({
      type: 'dynamic',
      shape: cylinderShape(0.4, 0.5),
      position: [0.03 * i, 0.5 + 1.01 * i, 0],
      rotation: turn([0, 1, 0], 40 * i),
    }),
  );
  run(physics, 240);
  expect(barrels.at(-1).getPosition()).toEqual([0.12, 4.5, 0].map((value) => expect.closeTo(value, 1.6)));
  expect(barrels.every((barrel) => barrel.sleeping)).toBe(true);
});

test('a ray meets the side and the end of a cylinder, and passes its corner', () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: cylinderShape(1, 2) });
  const hit = new CastHit();
  physics.castRay([5, 1.9, 0.6], [-1, 0, 0], 9, hit);
  expect([hit.distance, ...hit.normal]).toEqual([4.2, 0.8, 0, 0.6].map((value) => expect.closeTo(value, 9)));
  physics.castRay([0.7, 5, 0.7], [0, -1, 0], 9, hit);
  expect([hit.distance, ...hit.normal]).toEqual([3, 0, 1, 0].map((value) => expect.closeTo(value, 9)));
  expect(physics.castRay([0.71, 5, 0.71], [0, -1, 0], 9, hit)).toBe(false);
});

test.each([
  [2, 2],
  [7, 4],
  [16, 33],
])('a heightfield of %i by %i is the mesh of its heights', (columns, rows) => {
  const random = randomSource(columns);
  const heights = Array.from({ length: columns * rows }, () => random.between(-1, 1));
  const positions = heights.flatMap((y, i) => [
    ((i % columns) - (columns - 1) / 2) * 0.8,
    y,
    (Math.floor(i / columns) - (rows - 1) / 2) * 0.8,
  ]);
  const indices = heights.flatMap((_, i) =>
    i % columns === columns - 1 || i + columns >= heights.length
      ? []
      : [i, i + columns, i + 1, i + columns + 1, i + columns, i + 1],
  );
  const [field, mesh] = [
    heightfieldShape({ heights, columns, rows, cellSize: 0.8 }),
    meshShape(positions, indices),
  ].map((shape) => {
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape, rotation: turn([0, 1, 0], 30) });
    return physics;
  });
  let hits = 0;
  for (let i = 0; i < 300; i++) {
    const [from, way] = [
      [random.between(-0.4, 0.4) * columns, 3, random.between(-0.4, 0.4) * rows],
      [random.between(-0.3, 0.3), -1, random.between(-0.3, 0.3)],
    ];
    const [first, second] = [field, mesh].map((physics) => {
      const [ray, ball] = [new CastHit(), new CastHit()];
      physics.castRay(from, way, 9, ray);
      physics.castShape(sphereShape(0.3), from, null, way, 9, ball);
      return [ray.triangle, ray.distance, ball.distance];
    });
    expect(first).toEqual(second.map((value) => expect.closeTo(value, 5)));
    if (first[0] >= 0) hits++;
  }
  expect(hits).toBeGreaterThan(15);
});

test.each([
  [{ columns: 1 }, /columns must be a number from 2 to 4097, got 1/],
  [{ rows: 2.5 }, /rows must be a whole number, got 2.5/],
  [{ heights: [0, 0, 0] }, /heights must be 4 numbers/],
  [{ heights: [0, 0, Number.NaN, 0] }, /heights\[2\] .* got NaN/],
  [{ cellSize: 0 }, /cellSize .* got 0/],
  [{ size: 1 }, /got "size"/],
])('a heightfield with %o is refused', (change, message) => {
  expect(() =>
    heightfieldShape({ heights: [0, 0, 0, 0], columns: 2, rows: 2, cellSize: 1, ...change }),
  ).toThrow(message);
});

test('each part of a compound has its own friction, through nesting, or else the body has', () => {
  const strip = (z, friction) => ({ shape: boxShape(30, 0.5, 1), position: [0, -0.5, z], friction });
  const physics = new PhysicsWorld();
  physics.addBody({
    type: 'static',
    friction: 0.5,
    shape: compoundShape([
      strip(0, 0.02),
      strip(2),
      { shape: compoundShape([strip(4), strip(6, 0)]), friction: 0.18 },
    ]),
  });
  const crates = [0, 2, 4, 6].map((z) =>
    physics.addBody({
      type: 'dynamic',
      shape: boxShape(0.4, 0.1, 0.4),
      position: [0, 0.1, z],
      velocity: [8, 0, 0],
    }),
  );
  run(physics, 60);
  expect(crates.map((crate) => (8 - crate.getVelocity()[0]) / 9.81)).toEqual(
    [0.1, 0.5, 0.3, 0].map((value) => expect.closeTo(value, 2)),
  );
  expect(() => compoundShape([strip(0, -1)])).toThrow(/parts\[0\]: friction .* got -1/);
});

test('every hit along a ray comes once, nearest first', () => {
  const physics = new PhysicsWorld();
  const add = (x, shape, more) => physics.addBody({ type: 'static', shape, position: [x, 0, 0], ...more });
  const room = add(10, meshShape(boxTriangles([2, 2, 2], 2)));
  const pair = add(5, compoundShape([-1, 1].map((x) => ({ shape: sphereShape(0.5), position: [x, 0, 0] }))));
  const crate = add(10, boxShape(0.5, 0.5, 0.5), { type: 'dynamic' });
  add(2, sphereShape(0.5), { sensor: true });
  const all = (...rest) =>
    physics
      .castRayAll([0, 0, 0], [3, 0, 0], ...rest)
      .map(({ body, distance, part }) => [body.id, distance, part]);
  expect(all(Infinity)).toEqual([
    [pair.id, 3.5, 0],
    [pair.id, 5.5, 1],
    [room.id, 8, -1],
    [crate.id, 9.5, -1],
    [room.id, 12, -1],
  ]);
  expect(all(9, { ignore: pair })).toEqual([[room.id, 8, -1]]);
  expect(all(1)).toEqual([]);
});
