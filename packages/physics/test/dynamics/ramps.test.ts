import {
  boxShape,
  capsuleShape,
  compoundShape,
  cylinderShape,
  heightfieldShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, energyOf, run, speedOf, times, withFloor } from './stage.js';

const frustum = hullShape(
  times(16, (i) => {
    const [radius, y] = i < 8 ? [0.3, -0.1] : [0.2, 0.1];
    return [radius * Math.cos((i * Math.PI) / 4), y, radius * Math.sin((i * Math.PI) / 4)];
  }).flat(),
);
const SLIDERS = {
  ball: { shape: sphereShape(0.11), y: 0.11 },
  slab: { shape: boxShape(0.3, 0.1, 0.2), y: 0.1 },
  crate: { shape: boxShape(0.5, 0.5, 0.5), y: 0.5 },
  puck: { shape: cylinderShape(0.3, 0.1), y: 0.1 },
  log: { shape: capsuleShape(0.1, 0.3), y: 0.1, rotation: turn([0, 0, 1], 90) },
  frustum: { shape: frustum, y: -frustum.bounds[1] },
};

/** Each of these makes static bodies whose top is at `height(x, z)`, in facets that are `cell` long. */
const asField = (height, cell) => {
  const [columns, rows] = [Math.round(24 / cell) + 1, Math.round(12 / cell) + 1];
  const heights = times(columns * rows, (i) =>
    height((i % columns) * cell - 12, Math.floor(i / columns) * cell - 6),
  );
  return [{ shape: heightfieldShape({ heights, columns, rows, cellSize: cell }) }];
};
const asBoxes = (height, cell) =>
  times(Math.round(16 / cell), (i) => {
    const x = i * cell - 12;
    const rise = height(x + cell) - height(x);
    const slope = Math.atan2(rise, cell);
    return {
      shape: boxShape(Math.hypot(cell, rise) / 2, 0.2, 6),
      position: [x + cell / 2 + 0.2 * Math.sin(slope), height(x) + rise / 2 - 0.2 * Math.cos(slope), 0],
      rotation: turn([0, 0, 1], (slope * 180) / Math.PI),
    };
  });
const asCompound = (height, cell) => [{ shape: compoundShape(asBoxes(height, cell)) }];

const valley = (x) => 0.03 * Math.max(0, x + 8) ** 2;
const moguls = (x, z) => 0.06 * (1 - Math.cos(1.3 * Math.max(0, x + 8))) * (1 + 0.7 * Math.sin(1.1 * z));

describe.each([
  ['a heightfield that curves up', valley, asField],
  ['moguls', moguls, asField],
  ['a ramp of boxes', valley, asBoxes],
  ['a ramp that is one compound', valley, asCompound],
])('on %s', (_ground, height, build) => {
  const grounds = [0.25, 0.5].map((cell) => build(height, cell));

  test.each(Object.keys(SLIDERS))('a %s slides on without catching', (name) => {
    const { y, ...options } = SLIDERS[name];
    for (const [index, parts] of grounds.entries()) {
      for (const [speed, heading, rate] of [
        [10, 0, 60],
        [20, 0, 60],
        [20, 0.3, 60],
        [20, 0.3, 120],
      ]) {
        const physics = new PhysicsWorld();
        for (const part of parts) physics.addBody({ type: 'static', friction: 0, ...part });
        const velocity = [speed * Math.cos(heading), 0, speed * Math.sin(heading)];
        const body = addCrate(physics, [-10, y, -2.037], { ...options, friction: 0, velocity });
        const start = energyOf(body);
        for (let step = 0; step < 0.6 * rate; step++) physics.step(1 / rate);
        const label = `ground ${index}, ${speed} m/s at ${heading} rad and ${rate} Hz`;
        expect(energyOf(body) / start, label).toBeGreaterThan(0.93);
        expect(energyOf(body) / start, label).toBeLessThan(1.01);
        if (height === valley) expect(Math.abs(body.vz - velocity[2]), label).toBeLessThan(0.03 * speed);
      }
    }
  });
});

test.each([30, 60])('a pinball keeps its speed round a ring of triangles at %i Hz', (rate) => {
  const rim = (i, y) => [0.3 * Math.cos((i * Math.PI) / 48), y, 0.3 * Math.sin((i * Math.PI) / 48)];
  const corners = times(96, (i) => [
    rim(i, -1),
    rim(i + 1, -1),
    rim(i, 1),
    rim(i + 1, -1),
    rim(i + 1, 1),
    rim(i, 1),
  ]);
  for (const speed of [1, 4]) {
    const physics = new PhysicsWorld({ gravity: [0, 0, 0] });
    physics.addBody({ type: 'static', shape: meshShape(corners.flat(2)), friction: 0 });
    const ball = addCrate(physics, [0.286, 0, 0], { shape: sphereShape(0.0135), velocity: [0, 0, speed] });
    while (ball.z >= 0) physics.step(1 / rate);
    // The 48 creases of half a turn leave it 0.9.
    expect(speedOf(ball) / speed, `${speed} m/s`).toBeGreaterThan(0.8);
    expect(Math.abs(ball.vy), `${speed} m/s`).toBeLessThan(0.01);
  }
});

test.each(['slab', 'puck', 'frustum'])('a kerb of 2 cm stops a %s, in a corner too', (name) => {
  const { shape, y } = SLIDERS[name];
  for (const vz of [0, 1]) {
    const { physics } = withFloor({ friction: 0 });
    physics.addBody({ type: 'static', shape: boxShape(1, 0.01, 3), position: [2, 0.01, 0] });
    physics.addBody({ type: 'static', shape: boxShape(2, 0.01, 1), position: [-1, 0.01, 1.5] });
    const body = addCrate(physics, [0, y, 0], { shape, friction: 0, velocity: [1, 0, vz] });
    let farthest = 0;
    run(physics, 120, () => {
      farthest = Math.max(farthest, body.x);
    });
    expect(Math.abs(farthest - 0.7)).toBeLessThan(0.02);
  }
});
