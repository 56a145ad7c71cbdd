import {
  boxShape,
  CastHit,
  CharacterController,
  capsuleShape,
  compoundShape,
  DebugLines,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { boxCorners, terrain, triples, turn } from './figures.js';

const near = (values) => values.map((value) => expect.closeTo(value, 5));
const cube = boxShape(0.5, 0.5, 0.5);
const ball = sphereShape(0.5);
const AHEAD = [1, 0, 0];
const DOWN = [0, -1, 0];

function worldOf(...bodies) {
  const physics = new PhysicsWorld();
  return [physics, ...bodies.map((options) => physics.addBody({ type: 'static', shape: cube, ...options }))];
}

describe.each([
  cube,
  ball,
  capsuleShape(0.5, 1),
  hullShape(boxCorners(0.5, 0.5, 0.5)),
  compoundShape([{ shape: cube }]),
])('a $kind', (shape) => {
  const [physics, body] = worldOf({ shape, position: [5, 0, 0] });
  const hit = new CastHit();

  test('is hit by a ray as soon as it is added, at a distance in metres', () => {
    expect(physics.castRay([0, 0, 0], [10, 0, 0], Infinity, hit)).toBe(true);
    expect(hit).toMatchObject({
      distance: expect.closeTo(4.5, 5),
      point: near([4.5, 0, 0]),
      normal: near([-1, 0, 0]),
      triangle: -1,
    });
    expect(hit.body).toBe(body);
    expect(physics.castRay([0, 0, 0], AHEAD, 4.49, hit)).toBe(false);
    expect(hit.body).toBe(null);
  });

  test('is hit at 0 from inside, and not by a ray that leaves its surface', () => {
    expect([physics.castRay([5.1, 0, 0], AHEAD, 1, hit), hit.distance]).toEqual([true, 0]);
    expect([physics.castShape(ball, [5.9, 0, 0], null, AHEAD, 1, hit), hit.distance]).toEqual([true, 0]);
    expect(physics.castRay([5.5, 0, 0], AHEAD, 1, hit)).toBe(false);
  });

  test('can be cast at a floor, and from where it stops, along it', () => {
    for (const floor of [
      { shape: boxShape(20, 1, 20), position: [0, -1, 0] },
      { shape: meshShape(...terrain(20, 20)) },
    ]) {
      const [ground] = worldOf(floor);
      const height = shape.bounds[4];
      expect(ground.castShape(shape, [0.3, 5, 0.2], null, DOWN, 9, hit)).toBe(true);
      expect([hit.distance, hit.point[1], ...hit.normal]).toEqual(near([5 - height, 0, 0, 1, 0]));
      expect(ground.castShape(shape, [0.3, height + 1e-5, 0.2], null, AHEAD, 9, hit)).toBe(false);
    }
  });
});

test('no ray slips between the triangles of a mesh, from either side', () => {
  const [physics] = worldOf({ shape: meshShape(...terrain(2, 8)), rotation: turn([0, 1, 0], 90) });
  const hit = new CastHit();
  for (let i = 0; i < 225; i++) {
    const side = i % 2 ? 1 : -1;
    expect(
      physics.castRay([(i % 15) / 4 - 1.75, side, Math.floor(i / 15) / 4 - 1.75], [0, -side, 0], 2, hit),
    ).toBe(true);
    expect(hit.normal[1]).toBeCloseTo(side);
  }
});

test('a hit names the triangle and the part, counting triangles with no area', () => {
  const mesh = meshShape({ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], indices: [0, 0, 1, 0, 1, 2] });
  const [physics] = worldOf({
    shape: compoundShape([{ shape: ball }, { shape: mesh, position: [3, 0, 0] }]),
  });
  const hit = new CastHit();
  physics.castRay([3.2, 1, 0.2], DOWN, 2, hit);
  expect(hit).toMatchObject({ part: 1, triangle: 1, distance: 1 });
});

test('a mesh keeps its own copy of the positions', () => {
  const [positions, indices] = terrain(1, 1);
  const [physics] = worldOf({ shape: meshShape(positions, indices) });
  positions.fill(9);
  expect(physics.castRay([0.1, 1, 0], DOWN, 2, new CastHit())).toBe(true);
});

test('a filter picks by layer, and passes through sensors and what it ignores', () => {
  const [physics, sensor, first, second] = worldOf(
    { position: [4, 0, 0], sensor: true },
    { position: [6, 0, 0] },
    { position: [8, 0, 0], layer: 2 ** 31 },
  );
  const player = new CharacterController({ gravity: 0 });
  player.teleport(2, 0, 0);
  player.move(physics, 1 / 60);
  const hit = new CastHit();
  const cases = [
    [undefined, [first, second, player.body], player.body],
    [{ ignore: player }, [first, second], first],
    [{ ignore: player.body, sensors: true }, [sensor, first, second], sensor],
    [{ mask: 2 ** 31 }, [second], second],
    [{ mask: 0 }, [], null],
  ];
  const found = [];
  for (const [filter, all, nearest] of cases) {
    expect(physics.overlap(boxShape(9, 1, 1), [0, 0, 0], null, found, filter)).toBe(all.length);
    expect(found.map((body) => body.id)).toEqual(all.map((body) => body.id));
    physics.castRay([0, 0, 0], AHEAD, 20, hit, filter);
    expect(hit.body).toBe(nearest);
    physics.castShape(ball, [0, 0, 0], null, AHEAD, 20, hit, filter);
    expect(hit.body).toBe(nearest);
  }
});

test('results go by id, though slots are used again, and follow moved and removed bodies at once', () => {
  const [physics, gone, older] = worldOf({}, {});
  physics.removeBody(gone);
  physics.step(1 / 60);
  const newer = physics.addBody({ type: 'static', shape: cube });
  const [hit, found] = [new CastHit(), []];
  physics.overlap(ball, [0, 0, 0], null, found);
  expect(found.map((body) => body.id)).toEqual([older.id, newer.id]);
  const nearest = () => physics.castRay([0, 5, 0], DOWN, 9, hit) && hit.body;
  expect(nearest()).toBe(older);
  older.setPosition(9, 0, 0);
  expect(nearest()).toBe(newer);
  physics.removeBody(newer);
  expect(nearest()).toBe(false);
});

test.each([
  [
    (physics, hit) => physics.castRay([0, Number.NaN, 0], DOWN, 1, hit),
    /castRay: origin .* got \[0, NaN, 0\]/,
  ],
  [
    (physics, hit) => physics.castRay([0, 0, 0], [0, 0, 0], 1, hit),
    /castRay: direction must be longer than 0/,
  ],
  [(physics, hit) => physics.castRay([0, 0, 0], DOWN, -1, hit), /castRay: maxDistance .* got -1/],
  [(physics) => physics.castRay([0, 0, 0], DOWN, 1, {}), /castRay: hit must be a CastHit/],
  [
    (physics, hit) => physics.castRay([0, 0, 0], DOWN, 1, hit, { layers: 1 }),
    /castRay: .*filter.* got "layers"/,
  ],
  [(physics, hit) => physics.castRay([0, 0, 0], DOWN, 1, hit, { ignore: 3 }), /castRay: ignore .* got 3/],
  [(physics, hit) => physics.castShape(ball, [0, 0, 0], [0, 0, 0, 0], DOWN, 1, hit), /castShape: rotation/],
  [
    (physics) => physics.overlap(meshShape(...terrain(1, 1)), [0, 0, 0], null, []),
    /overlap: shape .* got "mesh"/,
  ],
])('a bad query is refused, and leaves the last hit as it was: %s', (query, message) => {
  const [physics, body] = worldOf({});
  const hit = new CastHit();
  physics.castRay([0, 2, 0], DOWN, 5, hit);
  expect(() => query(physics, hit)).toThrow(message);
  expect(hit.body).toBe(body);
});

describe('debug lines', () => {
  const ends = (lines) => triples(lines.positions.subarray(0, 6 * lines.count));

  test.each([
    [cube, 12, (point) => Math.max(...point.map(Math.abs))],
    [hullShape(boxCorners(0.5, 0.5, 0.5)), 12, (point) => Math.max(...point.map(Math.abs))],
    [meshShape(...terrain(0.5, 1)), 6, (point) => Math.max(...point.map(Math.abs))],
    [ball, 72, (point) => Math.hypot(...point)],
    [capsuleShape(0.5, 1), 100, ([x, y, z]) => Math.hypot(x, Math.max(0, Math.abs(y) - 1), z)],
  ])('of a $kind lie on its surface', (shape, count, radiusOf) => {
    const [physics] = worldOf({ shape, position: [3, 0, 0] });
    const lines = new DebugLines().update(physics);
    expect(lines.count).toBe(count);
    expect(ends(lines).map(([x, y, z]) => radiusOf([x - 3, y, z]))).toEqual(near(Array(2 * count).fill(0.5)));
  });

  test('show contacts, joints and sleep, and drop what is removed', () => {
    const [physics, , crate] = worldOf({}, { type: 'dynamic', position: [0, 1, 0] });
    const lines = new DebugLines({ staticBodies: false });
    physics.step(1 / 60);
    const normals = ends(lines.update(physics)).slice(24);
    expect(normals.map(([, y]) => y)).toEqual(
      Array(4)
        .fill([expect.closeTo(0.5), expect.closeTo(0.7)])
        .flat(),
    );
    const awake = lines.colors.slice(0, 3);
    for (let i = 0; i < 120; i++) physics.step(1 / 60);
    expect(lines.update(physics).colors.slice(0, 3)).not.toEqual(awake);
    physics.addJoint({ type: 'ball', a: crate, anchor: [0, 4, 0] });
    expect(ends(lines.update(physics)).at(-1)).toEqual(near([0, 4, 0]));
    physics.removeBody(crate);
    expect(lines.update(physics).count).toBe(0);
  });
});
