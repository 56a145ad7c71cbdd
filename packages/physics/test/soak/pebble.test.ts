// A light body that joins an island changes how the island is solved, which must not show.
import { boxShape, CastHit, PhysicsWorld, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';
import { bridge } from '../dynamics/spans.js';
import { addCrate, energyOf, G, run, sum, times, withFloor } from '../dynamics/stage.js';
import { build } from './build.js';
import { DRIVERS } from './check.js';
import { generate } from './generate.js';

/** Whether all the bodies fall asleep within a time. */
function settles(physics, bodies, rate, seconds) {
  const isAsleep = () => bodies.every((body) => body.sleeping);
  for (let step = 0; step < seconds * rate && !isAsleep(); step++) physics.step(1 / rate);
  return isAsleep();
}

/** Lays a ball on `target`, and returns the most that the bodies' energy then rises, as a lift in metres. */
function liftByBall(physics, bodies, target, { mass, size = 1, rate = 60 }) {
  const radius = 0.02 * size + 0.003;
  const hit = new CastHit();
  physics.castRay([target.x, target.y + 60 * size, target.z], [0, -1, 0], 100 * size, hit);
  const position = [target.x, target.y + 60 * size - hit.distance + 2 * radius, target.z];
  addCrate(physics, position, { shape: sphereShape(radius), mass });
  const start = sum(bodies, energyOf);
  const gains = times(rate, () => {
    physics.step(1 / rate);
    return sum(bodies, energyOf) - start;
  });
  return Math.max(...gains) / sum(bodies, (body) => body.mass * G);
}

test('a pebble lifts nothing that has come to rest', () => {
  let settled = 0;
  for (let seed = 0; seed < 300; seed++) {
    const scene = generate(seed);
    if (scene.ground === 'space' || DRIVERS.some((key) => scene[key])) continue;
    const world = build(scene);
    const bodies = world.bodies.filter(Boolean);
    if (bodies.length === 0 || !settles(world.physics, bodies, scene.rate, 4)) continue;
    settled++;
    const top = bodies.reduce((highest, body) => (body.y > highest.y ? body : highest));
    const mass = Math.min(...bodies.map((body) => body.mass)) / 1000;
    expect(liftByBall(world.physics, bodies, top, { ...scene, mass }), `seed ${seed}`).toBeLessThan(0.003);
  }
  expect(settled).toBeGreaterThan(50);
});

test.each([
  [6, 0.01],
  [20, 0.01],
  [50, 0.01],
  [50, 70],
])('a level bridge of %i planks does not leap under a ball of %f kg', (count, mass) => {
  const { physics, planks } = bridge({ count });
  expect(settles(physics, planks, 60, 20)).toBe(true);
  expect(liftByBall(physics, planks, planks[count / 2], { mass })).toBeLessThan(0.001);
});

test.each([12, 30, 60])('a beam of %i welded pieces stands out from a wall', (count) => {
  const physics = new PhysicsWorld();
  const shape = boxShape(0.22, 0.05, 0.22);
  const pieces = times(count, (i) => addCrate(physics, [0.5 * i, 0, 0], { shape }));
  for (const [i, a] of pieces.entries()) physics.addJoint({ type: 'fixed', a, b: pieces[i - 1] });
  expect(settles(physics, pieces, 60, 20)).toBe(true);
  expect(-pieces.at(-1).y / (0.5 * count)).toBeLessThan(0.003);
  expect(liftByBall(physics, pieces, pieces.at(-1), { mass: 0.01 })).toBeLessThan(0.001);
});

test.each([5, 10])('a bouncy pebble does not lift or drop a stack of %i crates', (count) => {
  const { physics } = withFloor();
  const crates = times(count, (i) => addCrate(physics, [0, i + 0.5, 0]));
  expect(settles(physics, crates, 60, 10)).toBe(true);
  const top = crates.at(-1);
  const height = top.y;
  addCrate(physics, [0, count + 0.3, 0], { shape: sphereShape(0.01), mass: 0.005, restitution: 0.6 });
  run(physics, 120, () => expect(top.y).toBeCloseTo(height, 3));
});
