import {
  boxShape,
  capsuleShape,
  compoundShape,
  cylinderShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { rotate, terrain, triples, turn } from '../geometry/figures.js';
import { addCrate, run, times, withFloor } from './stage.js';

/** How far a body reaches below y = 0. */
function depthOf(body) {
  const [i, j, k, w] = body.getRotation();
  const [x, y, z] = rotate([-i, -j, -k, w], [0, -1, 0]);
  const { numbers } = body.shape.source;
  const reach = {
    capsule: () => numbers[0] + numbers[1] * Math.abs(y),
    cylinder: () => numbers[0] * Math.hypot(x, z) + numbers[1] * Math.abs(y),
    hull: () => Math.max(...triples(numbers).map((corner) => corner[0] * x + corner[1] * y + corner[2] * z)),
  };
  return reach[body.shape.kind]() - body.y;
}

function onMesh() {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: meshShape(...terrain(10, 60)) });
  return { physics };
}

const flatStone = hullShape(
  times(24, (i) => [0.3 * Math.cos(2.4 * i), 0.06 * Math.sin(7 * i), 0.3 * Math.sin(2.4 * i)]).flat(),
);

test.each([
  ['disc', cylinderShape(0.4, 0.02), withFloor, [0, 30], 0.015],
  ['tyre', cylinderShape(0.35, 0.1), withFloor, [0, 30], 0.015],
  ['flat stone', flatStone, withFloor, [0, 30], 0.04],
  ['log on a fine mesh', capsuleShape(0.1, 0.6), onMesh, [80, 100], 0.005],
])('a %s that lands at a tilt does not dip into the ground', (_name, shape, makeWorld, tilts, allowed) => {
  const random = mulberry32(5);
  for (const rate of [30, 60]) {
    let deepest = 0;
    for (let drop = 0; drop < 30; drop++) {
      const { physics } = makeWorld();
      const rotation = turn([random.range(-1, 1), 0, random.range(-1, 1)], random.range(...tilts));
      const body = addCrate(physics, [random.range(-1, 1), random.range(1, 3), 0], { shape, rotation });
      for (let step = 0; step < 1.5 * rate; step++) {
        physics.step(1 / rate);
        deepest = Math.max(deepest, depthOf(body));
      }
    }
    expect(deepest, `at ${rate} Hz`).toBeLessThan(allowed);
  }
});

test.each([30, 60])('no coin falls through a thin, dynamic table top at %i Hz', (rate) => {
  const random = mulberry32(2);
  const { physics } = withFloor();
  for (const x of [-0.9, 0.9])
    addCrate(physics, [x, 0.4, 0], { type: 'static', shape: boxShape(0.05, 0.4, 1) });
  addCrate(physics, [0, 0.81, 0], { shape: boxShape(1, 0.01, 1) });
  const coins = times(100, (i) =>
    addCrate(physics, [random.range(-0.2, 0.2), 1.5 + 0.03 * i, random.range(-0.2, 0.2)], {
      shape: cylinderShape(0.012, 0.001),
      mass: 0.007,
      rotation: turn([random.range(-1, 1), 0, random.range(-1, 1)], random.range(0, 90)),
    }),
  );
  const isOverTable = (coin) => Math.max(Math.abs(coin.x), Math.abs(coin.z)) < 0.8;
  const left = new Set();
  for (let step = 0; step < 2 * rate; step++) {
    physics.step(1 / rate);
    for (const coin of coins) if (!isOverTable(coin)) left.add(coin);
  }
  expect(left.size).toBeLessThan(50);
  expect(coins.filter((coin) => !left.has(coin) && coin.y < 0.8)).toHaveLength(0);
});

test.each([
  ['coin', cylinderShape(0.012, 0.001)],
  ['card', boxShape(0.03, 0.0005, 0.045)],
  ['pen', boxShape(0.004, 0.07, 0.004)],
])('no %s falls through a loose tray that is a few times its size', (_name, shape) => {
  const random = mulberry32(1);
  for (let drop = 0; drop < 300; drop++) {
    const { physics } = withFloor();
    const half = random.range(2, 5) * shape.outerRadius;
    for (const side of [-0.95, 0.95])
      addCrate(physics, [side * half, 0.25, 0], { type: 'static', shape: boxShape(0.05 * half, 0.25, half) });
    const tray = addCrate(physics, [0, 0.502, 0], { shape: boxShape(half, 0.002, half), mass: 0.3 });
    const rotation = turn([random.range(-1, 1), 0, random.range(-1, 1)], random.range(0, 90));
    const body = addCrate(physics, [0, random.range(1, 3), 0], { shape, rotation, mass: 0.007 });
    const isOverTray = () => Math.max(Math.abs(body.x - tray.x), Math.abs(body.z - tray.z)) < 0.8 * half;
    for (let step = 0; step < 30 && isOverTray(); step++) {
      expect(body.y, `drop ${drop}`).toBeGreaterThan(0.48);
      physics.step(1 / 30);
    }
  }
});

test('what is in a chest stays in it when the chest is thrown down', () => {
  const wall = (half, position) => ({ shape: boxShape(...half), position });
  const shape = compoundShape(
    [-1, 1].flatMap((side) => [
      wall([0.25, 0.01, 0.25], [0, 0.2 * side, 0]),
      wall([0.01, 0.2, 0.25], [0.25 * side, 0, 0]),
      wall([0.25, 0.2, 0.01], [0, 0, 0.25 * side]),
    ]),
  );
  const loot = [cylinderShape(0.02, 0.002), sphereShape(0.02)];
  for (let seed = 0; seed < 150; seed++) {
    const { physics } = withFloor();
    const random = mulberry32(seed);
    const velocity = [4, 0, 0];
    const angularVelocity = [random.range(0, 6), 0, random.range(0, 6)];
    const chest = addCrate(physics, [0, 3, 0], { shape, mass: 5, velocity, angularVelocity });
    const items = times(6, (i) =>
      addCrate(physics, [0.12 * ((i % 3) - 1), 2.9 + 0.08 * (i & 1), random.range(0, 0.1)], {
        shape: loot[i & 1],
        mass: 0.03,
        velocity,
      }),
    );
    run(physics, 90);
    const [i, j, k, w] = chest.getRotation();
    const places = items.flatMap(({ x, y, z }) =>
      rotate([-i, -j, -k, w], [x - chest.x, y - chest.y, z - chest.z]),
    );
    expect(Math.max(...places.map(Math.abs)), `seed ${seed}`).toBeLessThan(0.25);
  }
});
