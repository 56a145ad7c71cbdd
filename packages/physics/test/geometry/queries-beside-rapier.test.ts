import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { CastHit } from '@drift/physics';
import { beforeAll, expect, test } from 'vitest';
import { dot, randomSource } from './figures.js';
import { twinScene, twinShape, xyz, xyzw } from './twin-scene.js';

beforeAll(() => RAPIER.init());

const SEEDS = [1, 2, 3];
const hit = new CastHit();

test.each(SEEDS)('rays agree with Rapier within 1 mm in scene %i', (seed) => {
  const random = randomSource(seed);
  const { physics, rapier, spread } = twinScene(random);
  const errors = [];
  for (let i = 0; i < 1000; i++) {
    const [origin, direction] = [random.vector(spread), random.direction()];
    const theirs = rapier.castRayAndGetNormal(new RAPIER.Ray(xyz(origin), xyz(direction)), 12, true);
    expect(physics.castRay(origin, direction, 12, hit)).toBe(theirs !== null);
    if (!theirs) continue;
    errors.push(Math.abs(hit.distance - theirs.timeOfImpact));
    if (hit.distance > 0) expect(dot(hit.normal, Object.values(theirs.normal))).toBeGreaterThan(0.999);
  }
  expect(errors.length).toBeGreaterThan(250);
  expect(Math.max(...errors)).toBeLessThan(1e-3);
  rapier.free();
});

test.each(SEEDS)('shape casts and overlaps agree with Rapier within 1 mm in scene %i', (seed) => {
  const random = randomSource(seed);
  const { physics, rapier, spread } = twinScene(random);
  const errors = [];
  for (let i = 0; i < 300; i++) {
    const [shape, twin] = twinShape(random);
    const [position, rotation, direction] = [random.vector(spread), random.rotation(), random.direction()];
    const overlaps = rapier.intersectionWithShape(xyz(position), xyzw(rotation), twin) !== null;
    expect(physics.overlap(shape, position, rotation, []) > 0).toBe(overlaps);
    const theirs = rapier.castShape(xyz(position), xyzw(rotation), xyz(direction), twin, 0, 8, true);
    expect(physics.castShape(shape, position, rotation, direction, 8, hit)).toBe(theirs !== null);
    if (!theirs) continue;
    errors.push(Math.abs(hit.distance - theirs.time_of_impact));
    if (errors.at(-1) < 1e-3) continue;
    // Rapier's cast of a round shape can be millimetres out. Its own contact test then says which of us is touching.
    const gapAfter = (distance) => {
      const moved = position.map((value, axis) => value + distance * direction[axis]);
      return Math.abs(theirs.collider.contactShape(twin, xyz(moved), xyzw(rotation), 1).distance);
    };
    expect(gapAfter(hit.distance)).toBeLessThan(1e-5);
    expect(gapAfter(theirs.time_of_impact)).toBeGreaterThan(1e-4);
  }
  expect(errors.length).toBeGreaterThan(100);
  expect(errors.filter((error) => error >= 1e-3).length).toBeLessThan(0.03 * errors.length);
  rapier.free();
});
