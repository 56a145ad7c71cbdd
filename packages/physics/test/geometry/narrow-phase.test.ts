import {
  boxShape,
  capsuleShape,
  compoundShape,
  cylinderShape,
  heightfieldShape,
  hullShape,
  meshShape,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { boxCorners, boxTriangles, dot, randomSource, rotate, terrain, triples, turn } from './figures.js';
import { at, gap, manifolds, overlaps, shareOfWay } from './inspect.js';

const least = (manifold) => Math.min(...manifold.points.map((point) => point[3]));

/** How far a convex reaches along a direction, from what it was made of. */
function reach([{ kind, source }, { position, rotation }], direction) {
  const [x, y, z] = rotate([-rotation[0], -rotation[1], -rotation[2], rotation[3]], direction);
  const [first, second, third] = source.numbers;
  const own = {
    box: () => first * Math.abs(x) + second * Math.abs(y) + third * Math.abs(z),
    sphere: () => first,
    capsule: () => first + second * Math.abs(y),
    cylinder: () => first * Math.hypot(x, z) + second * Math.abs(y),
    hull: () => Math.max(...triples(source.numbers).map((vertex) => dot(vertex, [x, y, z]))),
  };
  return own[kind]() + dot(position, direction);
}

const apartAlong = (a, b, fromB) =>
  -reach(
    a,
    fromB.map((value) => -value),
  ) - reach(b, fromB);

function randomConvexes(random) {
  const size = () => random.between(0.2, 1);
  return Array.from({ length: 6 }, () => [
    boxShape(size(), size(), size()),
    sphereShape(size()),
    capsuleShape(size() / 2, size()),
    hullShape(random.cloud(20, size())),
    cylinderShape(size(), size()),
  ]).flat();
}

/** Half the time square to the axes, where ties and parallel features live. */
function randomPose(random, spread) {
  if (random.pick([true, false])) return at(random.vector(spread), random.rotation());
  const rotation = turn(
    random.pick([
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ]),
    random.pick([0, 0, 45, 90]),
  );
  return at(
    random.vector(spread).map((value) => Math.round(2 * value) / 2),
    rotation,
  );
}

test('no direction parts two convexes by more than their gap, and its normal parts them by that', () => {
  const random = randomSource(1);
  const shapes = randomConvexes(random);
  let overlapping = 0;
  for (let i = 0; i < 2500; i++) {
    const [a, b] = [0, 1].map(() => [random.pick(shapes), randomPose(random, 1)]);
    const { distance, normal } = gap(...a, ...b);
    if (distance < 0) overlapping++;
    expect(Math.abs(apartAlong(a, b, normal) - distance)).toBeLessThan(2e-4);
    const others = [
      random.direction(),
      ...[0.01, 0.2].map((noise) => normal.map((value) => value + random.between(-noise, noise))),
    ];
    const best = Math.max(
      ...others.map((other) =>
        apartAlong(
          a,
          b,
          other.map((value) => value / Math.hypot(...other)),
        ),
      ),
    );
    expect(best).toBeLessThan(distance + 2e-4);
  }
  expect(overlapping).toBeGreaterThan(500);
});

test('every pair of convexes that is pressed together has a manifold as deep as the overlap, on both surfaces', () => {
  const random = randomSource(2);
  const shapes = randomConvexes(random);
  const probe = sphereShape(1e-6);
  for (let i = 0; i < 2000; i++) {
    const [shapeA, shapeB] = [random.pick(shapes), random.pick(shapes)];
    const [poseA, poseB] = [randomPose(random, 2), randomPose(random, 2)];
    const [a, b] = [
      [shapeA, poseA],
      [shapeB, poseB],
    ];
    const apart = gap(...a, ...b);
    poseA.position = poseA.position.map(
      (value, axis) => value - (apart.distance + 0.015) * apart.normal[axis],
    );
    const { distance } = gap(...a, ...b);
    if (distance > -0.008) continue;

    const found = manifolds(shapeA, poseA, shapeB, poseB);
    expect(found, `pair ${i}`).toHaveLength(1);
    expect(Math.abs(least(found[0]) - distance), `pair ${i}`).toBeLessThan(0.002);
    expect(overlaps(shapeA, poseA, shapeB, poseB)).toBe(true);
    expect(apartAlong(b, a, found[0].normal), `pair ${i}`).toBeGreaterThan(-0.1);
    for (const point of found[0].points) {
      for (const convex of [a, b]) {
        const off = gap(probe, at(point.slice(0, 3)), ...convex).distance;
        // A capsule is a row of spheres, and the contact of one that is not the deepest lies within its neighbours.
        const mayBeInside = convex[0].kind === 'capsule' && point[3] > least(found[0]);
        expect(mayBeInside ? off : Math.abs(off), `pair ${i}`).toBeLessThan(0.011);
      }
    }
  }
});

test('boxes collide as hulls of the same corners do', () => {
  const random = randomSource(3);
  const [box, slab] = [boxShape(0.5, 0.4, 0.3), boxShape(0.9, 0.2, 0.6)];
  const [boxHull, slabHull] = [hullShape(boxCorners(0.5, 0.4, 0.3)), hullShape(boxCorners(0.9, 0.2, 0.6))];
  let touching = 0;
  for (let i = 0; i < 2000; i++) {
    const [poseA, poseB] = [0, 1].map(() => at(random.vector(0.9), random.rotation()));
    const fast = manifolds(box, poseA, slab, poseB, 0.1);
    const general = manifolds(boxHull, poseA, slabHull, poseB, 0.1);
    if (general.length === 0 || least(general[0]) > 0) continue;
    touching++;
    expect(dot(fast[0].normal, general[0].normal)).toBeCloseTo(1, 9);
    expect(Math.abs(least(fast[0]) - least(general[0]))).toBeLessThan(6e-4);
  }
  expect(touching).toBeGreaterThan(500);
});

const resting = [
  ['box', boxShape(0.5, 0.5, 0.5), turn([0, 1, 0], 20), 4],
  ['hull', hullShape(boxCorners(0.5, 0.5, 0.5)), turn([0, 1, 0], 0), 4],
  ['sphere', sphereShape(0.5), turn([1, 0, 0], 20), 1],
  ['standing capsule', capsuleShape(0.2, 0.3), turn([0, 1, 0], 0), 1],
  ['lying capsule', capsuleShape(0.5, 0.7), turn([0, 0, 1], 90), 2],
  [
    'table',
    compoundShape(
      triples(boxCorners(0.4, 0.3, 0.4)).map((position) => ({ shape: sphereShape(0.2), position })),
    ),
    turn([0, 1, 0], 10),
    4,
  ],
  ['standing cylinder', cylinderShape(0.4, 0.5), turn([0, 1, 0], 20), 4],
  ['lying cylinder', cylinderShape(0.5, 0.3), turn([0, 0, 1], 90), 2],
];

/** Coarse squares beside fine ones, which share no vertices. */
function patchwork() {
  const soup = (cells, shift) => {
    const [positions, indices] = terrain(2, cells);
    return [...indices].flatMap((index) => [positions[3 * index] + shift, 0, positions[3 * index + 2]]);
  };
  return meshShape([...soup(3, -2), ...soup(7, 2)]);
}

describe.each([
  ['box', boxShape(50, 1, 50), -1],
  ['huge box', boxShape(1e5, 1, 1e5), -1],
  ['hull', hullShape(boxCorners(50, 1, 50)), -1],
  ['coarse mesh', meshShape(...terrain(500, 1)), 0],
  ['fine mesh', meshShape(...terrain(3, 24)), 0],
  [
    'heightfield',
    heightfieldShape({ heights: Array(14 * 17).fill(0), columns: 14, rows: 17, cellSize: 0.4 }),
    0,
  ],
  ['mesh with T-junctions', patchwork(), 0],
  [
    'mesh of blocks with inner walls',
    meshShape(
      [-2, 2].flatMap((x) => triples(boxTriangles([2, 1, 2], 2)).flatMap((p) => [p[0] + x, p[1], p[2]])),
    ),
    -1,
  ],
])('on a floor that is a %s', (_floorName, floor, floorY) => {
  test.each(resting)('a %s has one level manifold wherever it rests', (_name, shape, rotation, count) => {
    const random = randomSource(4);
    for (let i = 0; i < 40; i++) {
      const sunk = random.pick([0, 0.001, -0.005]);
      const pose = at(
        [i < 4 ? i / 4 : random.between(-1, 1), 0.5 - sunk, i < 4 ? 0 : random.between(-1, 1)],
        rotation,
      );
      const flipped = i % 2 === 1;
      const floorPose = at([0, floorY, 0]);
      const found = flipped
        ? manifolds(floor, floorPose, shape, pose, 0.1)
        : manifolds(shape, pose, floor, floorPose, 0.1);
      expect(found).toHaveLength(1);
      expect(found[0].normal[1]).toBeCloseTo(flipped ? 1 : -1, 9);
      expect(found[0].points).toHaveLength(count);
      expect(least(found[0])).toBeCloseTo(-sunk, 3);
    }
  });
});

test.each([boxShape(1, 1, 1), hullShape(boxCorners(1, 1, 1))])(
  'a crate does not meet the side of the next $kind tile',
  (tile) => {
    for (const ahead of [0.015, 0, -0.003]) {
      expect(manifolds(boxShape(0.5, 0.5, 0.5), at([-0.5 - ahead, 0.499, 0]), tile, at([1, -1, 0]))).toEqual(
        [],
      );
    }
    const kerb = manifolds(boxShape(0.5, 0.5, 0.5), at([-0.51, 0.48, 0]), tile, at([1, -1, 0]));
    expect(kerb[0].normal[0]).toBeCloseTo(1);
  },
);

test.each(resting.slice(1, 4))(
  'a %s in the corner of a mesh room meets the floor and both walls',
  (_name, shape, rotation) => {
    const inset = shape.bounds[3];
    const found = manifolds(
      shape,
      at([2 - inset, -1.5, 2 - inset], rotation),
      meshShape(boxTriangles([2, 2, 2], 5)),
      at([0, 0, 0]),
    );
    expect(found.map(({ normal }) => normal.map((value) => Math.round(value) + 0).join()).sort()).toEqual([
      '0,-1,0',
      '0,0,1',
      '1,0,0',
    ]);
  },
);

test('a plank and a log across two mesh ridges rest on both', () => {
  const ridges = meshShape(...terrain(2, 4, (x) => (Math.abs(x) === 1 ? 0 : -1)));
  for (const [shape, rotation] of [
    [boxShape(1.5, 0.1, 0.2), undefined],
    [capsuleShape(0.1, 1.5), turn([0, 0, 1], 90)],
  ]) {
    const [{ points }, ...others] = manifolds(shape, at([0.1, 0.1, 0.3], rotation), ridges, at([0, 0, 0]));
    expect(others).toEqual([]);
    expect(new Set(points.map((point) => Math.round(point[0])))).toEqual(new Set([-1, 1]));
  }
});

test('a capsule lying along another, or along an edge, rests on two points', () => {
  const log = capsuleShape(0.2, 1);
  for (const [other, position] of [
    [log, [0.4, 0.5, 0]],
    [boxShape(1, 3, 1), [1 + 0.2 * Math.SQRT1_2, 0, 1 + 0.2 * Math.SQRT1_2]],
  ]) {
    const [{ points }] = manifolds(log, at([0, 0, 0]), other, at(position));
    expect(points).toHaveLength(2);
    expect(Math.abs(points[0][1] - points[1][1])).toBeGreaterThan(1.4);
  }
});

describe.each(resting)('the time of impact of a %s', (_name, shape, rotation) => {
  const floors = [
    [boxShape(50, 0.01, 50), at([0, -0.01, 0])],
    [meshShape(...terrain(20, 40)), at([0, 0, 0])],
  ];

  test('is when it first touches a thin floor', () => {
    for (const floor of floors) {
      expect(shareOfWay(shape, at([0, 10.5, 0], rotation), at([3, -89.5, 0]), ...floor)).toBeCloseTo(0.1, 5);
    }
  });

  test('is never, while it slides along one', () => {
    for (const floor of floors) {
      expect(shareOfWay(shape, at([-9, 0.499, 0], rotation), at([9, 0.497, 1]), ...floor)).toBe(1);
    }
  });

  test('is before its centre crosses a floor that it touches already', () => {
    for (const floor of floors) {
      expect(shareOfWay(shape, at([0, 0.499, 0], rotation), at([0, -9.501, 0]), ...floor)).toBeLessThan(0.02);
    }
  });
});
