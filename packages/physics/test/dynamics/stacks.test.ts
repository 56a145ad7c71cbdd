import { boxShape, capsuleShape, cylinderShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';
import { coins } from '../../bench/drops.js';
import { DriftScene } from '../../bench/engines/drift.js';
import { turn } from '../geometry/figures.js';
import { addCrate, run, speedOf, watch, withFloor } from './stage.js';

const awake = { canSleep: false };
const wobble = (i) => 0.02 * Math.sin(12.9898 * i);

function addPyramid(physics, [x, y, z], options = awake) {
  const crates = [];
  for (let row = 0; row < 20; row++) {
    for (let i = 0; i < 20 - row; i++)
      crates.push(addCrate(physics, [x + (i - (19 - row) / 2) * 1.02, y + row + 0.5, z], options));
  }
  return crates;
}

/** Boxes that are stacked a little carelessly. */
function addTower(physics, masses, size = 1) {
  const shape = boxShape(size / 2, size / 2, size / 2);
  return masses.map((mass, i) =>
    addCrate(physics, [size * wobble(i), size * (i + 0.5), size * wobble(i + 99)], { shape, mass, ...awake }),
  );
}

test.each([0, 1e6])('no box of the pyramid moves over 8 cm in 600 steps, %i m from the origin', (far) => {
  const { physics } = withFloor({ position: [far, far - 0.5, -far] });
  const crates = addPyramid(physics, [far, far, -far]);
  const moved = watch(crates);
  let farthest = 0;
  run(physics, 600, (step) => {
    if (step % 10 === 9) farthest = Math.max(farthest, moved());
  });
  expect(farthest).toBeLessThan(0.08);
  expect(Math.max(...crates.map(speedOf))).toBeLessThan(0.005);
});

test('the pyramid falls asleep within three seconds', () => {
  const { physics } = withFloor();
  const crates = addPyramid(physics, [0, 0, 0], {});
  run(physics, 180);
  expect(crates.every((crate) => crate.sleeping)).toBe(true);
});

test.each([
  ['100:1', [1, 100]],
  ['100:1 on five', [1, 1, 1, 1, 1, 100]],
  ['100:1 on nine', [1, 1, 1, 1, 1, 1, 1, 1, 1, 100]],
  ['100:1 by turns', [1, 100, 1, 100, 1, 100]],
  ['8:1 on nine', [1, 1, 1, 1, 1, 1, 1, 1, 1, 8]],
  ['1,000:1 on three', [1, 1, 1, 1000]],
  ['each twice the last', [1, 2, 4, 8, 16, 32, 64, 128]],
])('a stack of masses %s stands', (_name, masses) => {
  const { physics } = withFloor();
  const crates = addTower(physics, masses);
  const moved = watch(crates);
  run(physics, 600);
  expect(moved()).toBeLessThan(0.05);
  expect(Math.max(...crates.map(speedOf))).toBeLessThan(0.01);
});

test.each([
  [15, 1],
  [20, 1],
  [30, 1],
  [20, 0.2],
  [10, 0.05],
])('a tower of %i boxes of %f m stands', (count, size) => {
  const { physics } = withFloor();
  const moved = watch(addTower(physics, Array(count).fill(1), size));
  run(physics, 600);
  expect(moved()).toBeLessThan(0.1 * size);
});

test.each([5, 16, 50, 100])('a box %i times as heavy, dropped on another, stays on it', (mass) => {
  const { physics } = withFloor();
  const light = addCrate(physics, [0, 0.5, 0], { mass: 1 });
  const heavy = addCrate(physics, [0.1, 4, 0], { mass });
  const moved = watch([light]);
  let hasLanded = false;
  run(physics, 240, () => {
    expect(heavy.y).toBeGreaterThan(1.45);
    hasLanded ||= heavy.y < 1.51;
    if (hasLanded) expect(heavy.y).toBeLessThan(1.51);
  });
  expect(moved()).toBeLessThan(0.05);
  expect(heavy.y).toBeCloseTo(1.5, 2);
  expect(heavy.sleeping).toBe(true);
});

test('storage grows with more contacts than ever before, and nothing falls through the floor', () => {
  const { physics } = withFloor();
  addCrate(physics, [0, 0.5, -5]);
  run(physics, 10);
  const shapes = [boxShape(0.5, 0.5, 0.5), sphereShape(0.5), capsuleShape(0.3, 0.2)];
  const bodies = Array.from({ length: 2400 }, (_, i) =>
    addCrate(physics, [(i % 40) * 1.01, 0.5 + Math.floor(i / 1200), (Math.floor(i / 40) % 30) * 1.01], {
      shape: shapes[i % 3],
    }),
  );
  run(physics, 40);
  expect(Math.min(...bodies.map((body) => body.y))).toBeGreaterThan(0.28);
});

test('a raft holds more crates than there are colours in the solver', () => {
  const { physics } = withFloor();
  const raft = addCrate(physics, [0, 0.25, 0], { shape: boxShape(8, 0.25, 8), mass: 70 });
  const crates = Array.from({ length: 100 }, (_, i) =>
    addCrate(physics, [(i % 10) * 1.5 - 6.75, 1, Math.floor(i / 10) * 1.5 - 6.75]),
  );
  const moved = watch([raft, ...crates]);
  run(physics, 180);
  expect(moved()).toBeLessThan(0.001);
  expect(raft.sleeping).toBe(true);
});

test('crates on a raft that is no heavier than one of them come to rest', () => {
  const { physics } = withFloor();
  const raft = addCrate(physics, [0, 0.25, 0], { shape: boxShape(4, 0.25, 4) });
  const crates = Array.from({ length: 25 }, (_, i) =>
    addCrate(physics, [(i % 5) * 1.5 - 3, 1, Math.floor(i / 5) * 1.5 - 3]),
  );
  const moved = watch(crates);
  run(physics, 120);
  expect(moved()).toBeLessThan(0.01);
  expect(raft.sleeping).toBe(true);
});

test('bodies that start inside each other part gently', () => {
  const { physics } = withFloor();
  const crates = [0, 1, 2].map((i) => addCrate(physics, [0.1 * i, 0.2, 0]));
  run(physics, 240, () => expect(Math.max(...crates.map(speedOf))).toBeLessThan(4));
  for (const crate of crates) expect(crate.y).toBeGreaterThan(0.49);
});

test.each([
  ['box', boxShape(0.5, 0.5, 0.5), [0, 0, 0, 1]],
  ['ball', sphereShape(0.5), [0, 0, 0, 1]],
  ['capsule', capsuleShape(0.5, 0.6), turn([1, 0, 0], 90)],
])('a %s crosses a tiled floor without a stumble', (_name, shape, rotation) => {
  for (const speed of [0.5, 3, 15]) {
    const physics = new PhysicsWorld();
    const tile = boxShape(0.5, 0.5, 2);
    for (let x = -1; x < 40; x++)
      physics.addBody({ type: 'static', shape: tile, position: [x, -0.5, 0], friction: 0 });
    const body = addCrate(physics, [0, 0.5, 0], { shape, rotation, velocity: [speed, 0, 0] });
    run(physics, 140, () => expect(Math.abs(body.y - 0.5)).toBeLessThan(0.001));
    expect(body.getVelocity()[0]).toBeCloseTo(speed, 2);
  }
});

test('200 coins that start inside each other part calmly', () => {
  const scene = new DriftScene(coins(1));
  run(scene.physics, 120, () => expect(Math.max(...scene.crates.map(speedOf))).toBeLessThan(10));
  // A thinner coin reaches none of the others, once each is clear of them.
  const core = cylinderShape(0.14, 0.012);
  for (const coin of scene.crates) {
    expect(scene.physics.overlap(core, coin.getPosition(), coin.getRotation(), [])).toBe(1);
  }
});
