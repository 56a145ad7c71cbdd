import { readFileSync } from 'node:fs';
import { NavMesh } from '@drift/navigation';
import { bakeNavMesh } from '@drift/navigation/bake';
import { hashState, mulberry32 } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { DOORS, dungeon, Level, spotIn, twoRooms } from './levels.js';

const meshOf = (level, options) => new NavMesh(bakeNavMesh(level, options));
const baked = bakeNavMesh(twoRooms(), { areas: DOORS });
const rooms = new NavMesh(baked);
const reaches = (level, from, to, options) => meshOf(level, options).findPath(from, to).isComplete;

describe('paths', () => {
  test('open ground is crossed in a straight line, across tiles', () => {
    const path = meshOf(new Level().floor(-20, -20, 20, 20)).findPath([-18, 0, -7], { x: 18, y: 0.9, z: 8 });
    expect(path.points.length).toBe(2);
    expect(path.length).toBeCloseTo(39, 2);
  });

  test('a path goes through the door, and is as short as a string round its posts', () => {
    const { length, isComplete } = rooms.findPath([-5, 0, -5], [5, 0, -5]);
    expect(isComplete).toBe(true);
    expect(length).toBeGreaterThan(2 * Math.hypot(4.8, 4.2) + 0.4);
    expect(length).toBeLessThan(2 * Math.hypot(4.45, 4.7) + 1.3);
    expect([rooms.isClear([-5, 0, -5], [5, 0, -5]), rooms.isClear([-5, 0, 0], [5, 0, 0])]).toEqual([
      false,
      true,
    ]);
  });

  test('a closed area is gone round, and with no way left the path ends near the goal', () => {
    const around = rooms.findPath([-5, 0, 0], [5, 0, 0], { closed: new Set(['near']) });
    expect(around.isComplete).toBe(true);
    expect(Math.max(...around.points.map(([, , z]) => z))).toBeGreaterThan(6.2);
    const shut = rooms.findPath([-5, 0, 0], [5, 0, 0], { closed: ['near', 'far'] });
    expect(shut.isComplete).toBe(false);
    expect(shut.points.at(-1)[0]).toBeCloseTo(-0.6, 0);
    expect(rooms.isClear([-5, 0, 0], [5, 0, 0], { closed: ['near'] })).toBe(false);
    expect(rooms.findPath([-5, 0, 0], [5, 0, 0]).length).toBeCloseTo(10);
  });

  test('between any two rooms of a dungeon, a path is found and touches no wall', () => {
    const level = dungeon(4);
    const navMesh = meshOf(level);
    const walls = [];
    for (let at = 12; at < level.positions.length; at += 24)
      walls.push([0, 2, 21, 23].map((i) => level.positions[at + i]));
    const random = mulberry32(2);
    let nearest = Infinity;
    for (let trial = 0; trial < 100; trial++) {
      const { points, isComplete } = navMesh.findPath(spotIn(4, random), spotIn(4, random));
      expect(isComplete).toBe(true);
      for (let leg = 1; leg < points.length; leg++) {
        for (let part = 0; part <= 1; part += 0.02) {
          const [x, , z] = points[leg].map((value, axis) => value + (points[leg - 1][axis] - value) * part);
          for (const [minX, minZ, maxX, maxZ] of walls) {
            nearest = Math.min(
              nearest,
              Math.hypot(Math.max(minX - x, 0, x - maxX), Math.max(minZ - z, 0, z - maxZ)),
            );
          }
        }
      }
    }
    // The outline may stray by a cell, which is a third of the radius.
    expect(nearest).toBeGreaterThan(0.35 - 0.35 / 3);
  });

  test('storeys are told apart, by feet or by middle, and a ramp joins them', () => {
    const navMesh = meshOf(
      new Level()
        .floor(-12, -4, 4, 4)
        .floor(-4, -4, 4, 0, 2.1)
        .quad([-10, 0, -4], [-10, 0, -2], [-4, 2.1, -2], [-4, 2.1, -4]),
    );
    const floors = [0, 0.9, 1.2, 2.1, 3].map((y) => Math.round(navMesh.closestPoint([2, y, -2])[1]));
    expect(floors).toEqual([0, 0, 0, 2, 2]);
    expect(navMesh.isClear([2, 0, -2], [1, 2.1, -2])).toBe(false);
    expect(navMesh.findPath([2, 0, -2], [2, 2.1, -2])).toMatchObject({
      isComplete: true,
      length: expect.closeTo(24, -1),
    });
  });

  test('a place far from the mesh has no closest point and no path', () => {
    expect([rooms.closestPoint([0, 0, 90]), rooms.findPath([3, 0, 0], [3, -50, 0])]).toEqual([null, null]);
    expect(rooms.closestPoint([12, 0, 0])[0]).toBeCloseTo(9.55, 0);
  });
});

describe('baking', () => {
  const ledge = (height) => new Level().floor(-4, -2, 0, 2).box([0, -1, -2], [4, height, 2]);
  const ramp = (degrees) => {
    const top = 4 * Math.tan((degrees * Math.PI) / 180);
    const level = new Level().floor(-4, -2, 0, 2).quad([0, 0, -2], [0, 0, 2], [4, top, 2], [4, top, -2]);
    return [level.floor(4, -2, 8, 2, top), [-2, 0, 0], [6, top, 0]];
  };

  test.each([
    [0.3, {}, true],
    [0.42, {}, false],
    [0.2, { stepHeight: 0.1 }, false],
    [0.6, { stepHeight: 0.7 }, true],
  ])('a ledge of %f m with %j is climbed: %s', (height, options, expected) => {
    expect(reaches(ledge(height), [-2, 0, 0], [2, height, 0], options)).toBe(expected);
  });

  test.each([
    [44, {}, true],
    [48, {}, false],
    [30, { stepHeight: 0.1 }, true],
    [55, { maxSlopeDeg: 60 }, true],
  ])('a slope of %i° with %j is climbed: %s', (degrees, options, expected) => {
    expect(reaches(...ramp(degrees), options)).toBe(expected);
  });

  test.each([
    [1.2, true],
    [0.65, false],
  ])('a door of %f m is passed: %s', (width, expected) => {
    const level = new Level()
      .floor(-3, -3, 3, 3)
      .wall(-0.2, -3, 0.2, -width / 2)
      .wall(-0.2, width / 2, 0.2, 3);
    expect(reaches(level, [-2, 0, 2], [2, 0, 2])).toBe(expected);
  });

  test.each([
    [1.95, true],
    [1.7, false],
  ])('a lintel at %f m is passed: %s', (height, expected) => {
    const level = new Level().floor(-3, -3, 3, 3).box([-0.2, height, -3], [0.2, 3, 3]);
    expect(reaches(level, [-2, 0, 0], [2, 0, 0])).toBe(expected);
  });

  test('a floor that faces down, far from the origin, is a floor', () => {
    const level = new Level().floor(5000, -7000, 5020, -6990, -300);
    level.indices.reverse();
    expect(meshOf(level).findPath([5001, -300, -6995], [5019, -300, -6995]).length).toBeCloseTo(18, 2);
  });

  test('the data survives JSON, and a mesh hashes by it', () => {
    const again = new NavMesh(JSON.parse(JSON.stringify(baked)));
    expect(again.toJSON()).toEqual(baked);
    expect(hashState({ mesh: again })).toBe(hashState({ mesh: rooms }));
    expect(hashState({ mesh: meshOf(twoRooms(2)) })).not.toBe(hashState({ mesh: rooms }));
  });

  test('its triangles cover the floor, facing up', () => {
    const { positions, indices } = meshOf(new Level().floor(0, 0, 20, 10)).triangles();
    let area = 0;
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(3 * indices[at + corner]));
      area += ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;
    }
    expect(area / (19.3 * 9.3)).toBeCloseTo(1, 1);
  });
});

test.each([
  [() => bakeNavMesh({}), 'needs { positions, indices }'],
  [() => bakeNavMesh({ positions: [0, 0, 0], indices: [0, 0, 1] }), 'indices[2] is 1'],
  [() => bakeNavMesh(new Level().floor(0, 0, 0.5, 0.5)), 'nowhere to stand'],
  [() => bakeNavMesh(new Level().floor(0, 0, 1e5, 1e5)), '100000 × 0 × 100000 m is too large'],
  [() => bakeNavMesh(twoRooms(), { radius: 0 }), 'radius must be a number from'],
  [() => bakeNavMesh(twoRooms(), { stepheight: 1 }), 'Did you mean "stepHeight"?'],
  [
    () => bakeNavMesh(new Level().floor(0, 0, 3, 3), { areas: { gate: DOORS.far } }),
    '"gate" covers no floor',
  ],
  [
    () => new NavMesh('/level.nav.json'),
    'needs the parsed JSON that drift bake writes, got "/level.nav.json"',
  ],
  [() => new NavMesh({ ...baked, version: 2 }), 'version 2, and this Drift reads version 1'],
  [() => rooms.findPath([0, 0], [1, 0, 0]), 'from must be three finite numbers'],
  [() => rooms.findPath([3, 0, 0], [1, 0, 0], { closed: ['gate'] }), 'no area "gate". It has: near, far'],
  [() => rooms.findPath([3, 0, 0], [1, 0, 0], { closed: 'near' }), 'closed must be a list'],
])('bad input is refused with its cause: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('damaged data is refused, or gives a mesh that answers', () => {
  const random = mulberry32(3);
  const text = JSON.stringify(baked);
  const numbers = [...text.matchAll(/-?\d[\d.]*/g)];
  let refused = 0;
  for (let trial = 0; trial < 400; trial++) {
    const { index, 0: number } = random.pick(numbers);
    const damaged =
      text.slice(0, index) +
      random.pick([0, 1, 3, 7, -1, 1e9, 0.5, 'null', '[]']) +
      text.slice(index + number.length);
    try {
      new NavMesh(JSON.parse(damaged)).findPath([-5, 0, -5], [5, 0, -5]);
    } catch (error) {
      expect(error.message).toMatch(/^NavMesh: /);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(100);
});

test('a file of version 1 opens', () => {
  const navMesh = new NavMesh(
    JSON.parse(readFileSync(new URL('./fixtures/version-1.nav.json', import.meta.url), 'utf8')),
  );
  expect(navMesh.findPath([-5, 0, 0], [5, 0, 0]).length).toBeCloseTo(10);
  expect(navMesh.findPath([-5, 0, 0], [5, 0, 0], { closed: ['near', 'far'] }).isComplete).toBe(false);
});
