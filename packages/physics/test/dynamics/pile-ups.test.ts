// Bodies that run into each other only because something stops or strikes one of them within the step.
import { boxShape, cylinderShape, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { addCrate, distance, inSpace, run, sum, times, withFloor } from './stage.js';

test.each([
  ['plates', cylinderShape(0.12, 0.006)],
  ['planks', boxShape(0.8, 0.012, 0.1)],
  ['books', boxShape(0.1, 0.015, 0.14)],
  ['crates', boxShape(0.25, 0.25, 0.25)],
])('eight %s that fall a few centimetres apart land as a stack', (_name, shape) => {
  const thickness = 2 * shape.bounds[4];
  for (const [rate, fall] of [
    [60, 1],
    [60, 10],
    [30, 3],
  ]) {
    const random = mulberry32(fall);
    const { physics } = withFloor();
    const pitch = thickness + random.range(0.03, 0.08);
    const stack = times(8, (i) => addCrate(physics, [random.range(0, 0.01), fall + i * pitch, 0], { shape }));
    let overlap = 0;
    let rise = 0;
    for (let step = 0; step < 2 * rate; step++) {
      physics.step(1 / rate);
      for (let i = 1; i < 8; i++) overlap = Math.max(overlap, thickness - (stack[i].y - stack[i - 1].y));
      rise = Math.max(rise, ...stack.map(({ vy }) => vy));
    }
    expect(overlap, `from ${fall} m at ${rate} Hz`).toBeLessThan(0.005);
    expect(rise, `from ${fall} m at ${rate} Hz`).toBeLessThan(0.5);
  }
});

test.each([
  [1, 20, 30],
  [1, 20, 60],
  [5, 40, 60],
  [5, 40, 120],
])('a block sweeps up %i rows of %i loose crates at %i Hz, with no overlap or loss', (rows, count, rate) => {
  const { physics } = withFloor({ friction: 0 });
  const shape = boxShape(0.2, 0.2, 0.2);
  const crates = times(rows, (row) =>
    times(count, (i) => addCrate(physics, [0.5 * i, 0.2, 0.5 * row - (rows - 1) / 4], { shape, mass: 1 })),
  );
  const block = addCrate(physics, [-2, 0.5, 0], {
    shape: boxShape(1, 0.5, 1.5),
    mass: 1000,
    velocity: [10, 0, 0],
  });
  let overlap = 0;
  for (let step = 0; step < rate; step++) {
    physics.step(1 / rate);
    for (const row of crates)
      for (let i = 1; i < count; i++)
        overlap = Math.max(overlap, 0.4 - distance(row[i].getPosition(), row[i - 1].getPosition()));
  }
  expect(overlap).toBeLessThan(0.03);
  expect(Math.max(...crates.flat().map(({ vx }) => vx))).toBeLessThan(12);
  expect(Math.abs(sum([block, ...crates.flat()], (body) => body.mass * body.vx) / 1e4 - 1)).toBeLessThan(
    0.01,
  );
});

test.each([30, 60])('a block that rams loose crates into a wall at %i Hz does not sink into them', (rate) => {
  for (const lead of [0, 0.05, 0.1, 0.15]) {
    const { physics } = withFloor();
    physics.addBody({ type: 'static', shape: boxShape(0.5, 2, 5), position: [3.5, 2, 0] });
    times(3, (i) =>
      addCrate(physics, [1.4 - 0.7 * i, 0.25, 0], { shape: boxShape(0.25, 0.25, 0.25), mass: 1 }),
    );
    const block = addCrate(physics, [-1.3 - lead, 0.5, 0], { mass: 1000, velocity: [13, 0, 0] });
    let farthest = -Infinity;
    for (let step = 0; step < rate; step++) {
      physics.step(1 / rate);
      farthest = Math.max(farthest, block.x);
    }
    expect(farthest, `lead ${lead}`).toBeGreaterThan(0.9);
    expect(farthest, `lead ${lead}`).toBeLessThan(1.03);
  }
});

test('a block that lands off centre on a column of light crates stays on it', () => {
  const { physics } = withFloor();
  times(4, (i) =>
    addCrate(physics, [0, 0.25 + 0.5 * i, 0], { shape: boxShape(0.25, 0.25, 0.25), mass: 1.25 }),
  );
  const block = addCrate(physics, [0.1, 12.5, 0.05], { mass: 2000 });
  run(physics, 360);
  expect(block.y).toBeCloseTo(2.5, 1);
});

test('a ball passes 5 mm clear of one that flew ahead of it and is stopped', () => {
  for (let phase = 0; phase < 20; phase++) {
    const physics = inSpace();
    physics.addBody({ type: 'static', shape: boxShape(0.1, 0.1, 0.05), position: [3, 0, -0.03] });
    const options = { shape: sphereShape(0.1), velocity: [10, 0, 0] };
    const first = addCrate(physics, [0.009 * phase, 0, 0], options);
    const second = addCrate(physics, [0.009 * phase - 0.15, 0, 0.205], options);
    run(physics, 30);
    expect(first.vx).toBeLessThan(0.1);
    expect(distance(second.getVelocity(), [10, 0, 0]), `phase ${phase}`).toBeLessThan(0.01);
  }
});
