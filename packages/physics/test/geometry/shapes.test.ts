import { boxShape, capsuleShape, compoundShape, hullShape, meshShape, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { SHAPE_FACE_STARTS, SHAPE_PLANES, SHAPE_SECOND_COUNT } from '../../src/shapes/shape-layout.js';
import { byLongNames } from './core.js';
import { boxCorners, boxTriangles, dot, randomSource, rotate, terrain, triples, turn } from './figures.js';

const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

describe('mass', () => {
  test('of a box and a sphere is that of the textbook', () => {
    expect(boxShape(0.5, 1, 1.5)).toMatchObject({
      volume: 6,
      inertia: near([13 / 12, 10 / 12, 5 / 12, 0, 0, 0]),
    });
    expect(sphereShape(2).inertia).toEqual(near([1.6, 1.6, 1.6, 0, 0, 0]));
    expect(sphereShape(2).volume).toBeCloseTo((32 * Math.PI) / 3);
  });

  test('of a capsule is that of a fine hull of it', () => {
    const random = randomSource(1);
    const points = Array.from({ length: 3000 }, random.direction).flatMap(([x, y, z]) => [
      x,
      y + Math.sign(y),
      z,
    ]);
    expect(hullShape(points).volume / capsuleShape(1, 1).volume).toBeCloseTo(1, 1);
    expect(hullShape(points).inertia).toEqual(near(capsuleShape(1, 1).inertia, 1.7));
  });

  test('of a turned, shifted box is the same as a hull and as a compound of two halves', () => {
    const rotation = turn([0.6, 0, 0.8], 50);
    const place = (point) => rotate(rotation, point).map((value, axis) => value + [100, 2, -3][axis]);
    const hull = hullShape(triples(boxCorners(2, 0.5, 1)).flatMap(place));
    const halves = [-1, 1].map((x) => ({ shape: boxShape(1, 0.5, 1), position: [x, 0, 0] }));
    const compound = compoundShape([{ shape: compoundShape(halves), position: [100, 2, -3], rotation }]);
    expect(hull).toMatchObject({
      volume: expect.closeTo(8),
      centreOfMass: near([100, 2, -3]),
      innerRadius: expect.closeTo(0.5),
    });
    expect(compound).toMatchObject({
      volume: 8,
      centreOfMass: near([100, 2, -3]),
      inertia: near(hull.inertia),
      bounds: near(hull.bounds),
    });
    expect(Math.abs(hull.inertia[3])).toBeGreaterThan(0.1);
  });
});

describe('a hull', () => {
  const random = randomSource(2);
  const ring = (count, y, radius) =>
    Array.from({ length: count }, (_, i) => [
      radius * Math.cos((2 * Math.PI * i) / count),
      y,
      radius * Math.sin((2 * Math.PI * i) / count),
    ]).flat();
  const clouds = {
    'a tetrahedron': [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1],
    'a finely cut cube with repeated points': boxTriangles([1, 1, 1], 9),
    'a cube with scanner noise': boxTriangles([1, 1, 1], 9).map(
      (value) => value + random.between(-1e-4, 1e-4),
    ),
    'a cylinder': [...ring(400, -1, 0.5), ...ring(400, 1, 0.5)],
    'a cone': [...ring(64, 0, 1), 0, 3, 0],
    'a thin plate': boxTriangles([5, 0.005, 5], 6),
    'a needle': boxTriangles([5, 0.01, 0.01], 6),
    'a lens': [...ring(50, 0, 1), ...ring(20, 0.005, 0.5), ...ring(20, -0.005, 0.5)],
    'a ball': Array.from({ length: 500 }, random.direction).flat(),
    'a solid cloud': random.cloud(5000, 1),
  };

  test.each(Object.entries(clouds))(
    'of %s holds every point and no more, however it is turned and placed',
    (_name, cloud) => {
      for (const [rotation, scale, shift] of [
        [[0, 0, 0, 1], 1, 0],
        [random.rotation(), 0.01, 0],
        [random.rotation(), 30, 1000],
        [random.rotation(), 1, 0],
      ]) {
        const points = triples(cloud).map((point) =>
          rotate(rotation, point).map((value) => Math.fround(value * scale + shift)),
        );
        const { packed, outerRadius, volume, innerRadius } = byLongNames(hullShape(points.flat()));
        const faceCount = packed.words[SHAPE_SECOND_COUNT];
        const faceStarts = packed.words.subarray(packed.words[SHAPE_FACE_STARTS] / 4);
        let worst = 0;
        for (let face = 0; face < faceCount; face++) {
          const plane = packed.numbers(SHAPE_PLANES).subarray(4 * face);
          const reach = points.reduce((most, point) => Math.max(most, dot(plane, point)), -Infinity);
          worst = Math.max(
            worst,
            Math.abs(reach - plane[3]),
            faceStarts[face + 1] - faceStarts[face] < 3 ? Infinity : 0,
          );
        }
        expect(worst / (2 * outerRadius)).toBeLessThan(2e-4);
        expect(Math.min(volume, innerRadius)).toBeGreaterThan(0);
      }
    },
  );

  test('of a cut-up cube has six faces', () => {
    for (let i = 0; i < 20; i++) {
      const rotation = random.rotation();
      const points = Float32Array.from(
        triples(boxTriangles([1, 2, 3], 5)).flatMap((point) => rotate(rotation, point)),
      );
      expect(byLongNames(hullShape(points)).packed.words[SHAPE_SECOND_COUNT]).toBe(6);
      expect(hullShape(points).volume).toBeCloseTo(48, 3);
    }
  });
});

test('shapes that are made alike hash alike, and no others', () => {
  const make = () => [
    boxShape(1, 2, 3),
    boxShape(1, 3, 2),
    sphereShape(1),
    sphereShape(2),
    capsuleShape(1, 2),
    capsuleShape(2, 1),
    hullShape(boxCorners(1, 2, 3)),
    meshShape(...terrain(1, 2)),
    meshShape(...terrain(1, 2, (x) => x * 1e-3)),
    compoundShape([{ shape: sphereShape(1) }]),
    compoundShape([{ shape: sphereShape(1), position: [0, 1, 0] }]),
  ];
  const hashes = make().map((shape) => shape.contentHash);
  expect(make().map((shape) => shape.contentHash)).toEqual(hashes);
  expect(new Set(hashes).size).toBe(hashes.length);
});

test.each([
  [() => boxShape(1, 0, 1), /boxShape: halfY .* got 0/],
  [() => sphereShape(Number.NaN), /sphereShape: radius .* got NaN/],
  [() => capsuleShape(1, -1), /capsuleShape: halfHeight .* got -1/],
  [() => hullShape([0, 0, 0, 1]), /hullShape: points must be a flat array .* got \[0, 0, 0, 1\]/],
  [() => hullShape(triples(boxCorners(1, 1, 1)).slice(2)), /hullShape: points\[0\] must be a number/],
  [() => hullShape(boxCorners(1, 0, 1)), /hullShape: points must enclose a volume, got 8 in one plane/],
  [() => hullShape([0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]), /must enclose a volume/],
  [() => hullShape([1, 0, 0, 0, 1, 0, 0, 0, 1, 0.5, 0.5, 0]), /must enclose a volume/],
  [() => hullShape([1, 2, 3]), /must enclose a volume/],
  [() => hullShape(new Float32Array(3_000_003)), /points.length must be at most 3000000, got 3000003/],
  [
    () => meshShape([0, 0, 0, 1, 0, 0, 0, Infinity, 0], [0, 1, 2]),
    /meshShape: positions\[7\] .* got Infinity/,
  ],
  [() => meshShape([0, 0, 0, 1, 0, 0, 0, 1, 0], [0, 1, 3]), /meshShape: indices\[2\] .* 0 to 2, got 3/],
  [() => meshShape([0, 0, 0, 1, 0, 0, 2, 0, 0]), /meshShape: positions must make a triangle with some area/],
  [() => compoundShape([]), /compoundShape: parts must be an array of at least one part/],
  [
    () => compoundShape([{ shape: sphereShape(1) }, { shape: 1 }]),
    /parts\[1\]: shape must be a shape.* got 1/,
  ],
  [() => compoundShape([{ shape: sphereShape(1), offset: [0, 1, 0] }]), /parts\[0\] .* got "offset"/],
])('a bad shape is refused: %s', (make, message) => {
  expect(make).toThrow(message);
});
