import { boxShape, cylinderShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, energyOf, run, sum, times, withFloor } from './stage.js';

const chips = { shape: cylinderShape(0.02, 0.004), mass: 0.01 };
const coins = { shape: cylinderShape(0.012, 0.001), mass: 0.007 };
const cards = { shape: boxShape(0.03, 0.001, 0.045), mass: 0.002 };
const plates = { shape: cylinderShape(0.12, 0.005), mass: 0.4 };

/** A stack that is a little untidy, under a block `ratio` times as heavy as one layer, which starts `fall` above it. */
function addStack(physics, layer, count, { ratio = 0, fall = 0, x = 0 } = {}) {
  const random = mulberry32(count);
  const [, , , width, half] = layer.shape.bounds;
  const stray = () => random.range(-0.02, 0.02) * width;
  const bodies = times(count, (i) =>
    addCrate(physics, [x + stray(), half * (2 * i + 1), stray()], {
      ...layer,
      rotation: turn([0, 1, 0], random.range(-10, 10)),
    }),
  );
  const height = 2 * half * count;
  if (ratio === 0) return { top: bodies.at(-1), rest: height - half, height };
  const block = { shape: boxShape(width, width / 2, width), mass: ratio * layer.mass };
  return {
    top: addCrate(physics, [x, height + width / 2 + fall, 0], block),
    rest: height + width / 2,
    height,
  };
}

test.each([
  ['chips', 12, chips],
  ['chips', 30, chips],
  ['coins', 20, coins],
  ['cards', 20, cards],
  ['plates', 30, plates],
])('%s that are stacked %i high stand under any load', (_name, count, layer) => {
  for (const ratio of [0, 100, 1e4]) {
    for (const rate of [30, 60]) {
      const { physics } = withFloor();
      const { top, rest, height } = addStack(physics, layer, count, { ratio });
      for (let step = 0; step < 4 * rate && !top.sleeping; step++) physics.step(1 / rate);
      expect(Math.abs(top.y - rest) / height, `${ratio} times at ${rate} Hz`).toBeLessThan(0.08);
      expect(top.sleeping, `${ratio} times at ${rate} Hz`).toBe(true);
    }
  }
});

test.each([100, 1e4])('twelve chips stop a weight that is %i times as heavy as one', (ratio) => {
  for (const fall of [0.1, 1]) {
    const { physics } = withFloor();
    const { top, rest } = addStack(physics, chips, 12, { ratio, fall });
    run(physics, 150);
    expect(Math.abs(top.y - rest), `from ${fall} m`).toBeLessThan(0.005);
  }
});

test('stacks of coins stand side by side', () => {
  const { physics } = withFloor();
  const stacks = times(4, (i) => addStack(physics, coins, 20, { x: 0.028 * i }));
  run(physics, 180);
  for (const { top, rest } of stacks) expect(Math.abs(top.y - rest)).toBeLessThan(0.002);
});

test('a stack of chips rides a lift', () => {
  const { physics, floor } = withFloor({ type: 'kinematic' });
  const { top, rest } = addStack(physics, chips, 30);
  run(physics, 180, (step) => floor.setVelocity(0, Math.min(step / 60, 1), 0));
  expect(Math.abs(top.y - (floor.y + 0.5) - rest)).toBeLessThan(0.005);
});

test.each([30, 60])('30 tilted plates that land on each other do not spring apart, at %i Hz', (rate) => {
  for (let seed = 0; seed < 4; seed++) {
    const { physics } = withFloor();
    const random = mulberry32(seed);
    const tilt = () => turn([random.range(-1, 1), 0, random.range(-1, 1)], random.range(0, 8));
    const bodies = times(30, (i) =>
      addCrate(physics, [0, 0.5 + 0.05 * i, 0], { ...plates, rotation: tilt() }),
    );
    let least = Infinity;
    let regained = 0;
    for (let step = 0; step < 2 * rate; step++) {
      physics.step(1 / rate);
      const energy = sum(bodies, energyOf);
      least = Math.min(least, energy);
      regained = Math.max(regained, energy - least);
    }
    expect(regained, `seed ${seed}`).toBeLessThan(1.5);
  }
});

test.each([30, 60, 120])('a pile of chips that lean on each other falls asleep at %i Hz', (rate) => {
  for (let seed = 0; seed < 8; seed++) {
    const { physics } = withFloor();
    const random = mulberry32(seed);
    const anywhere = () => random.range(-0.025, 0.025);
    const bodies = times(20, (i) =>
      addCrate(physics, [anywhere(), 0.05 + 0.04 * i, anywhere()], {
        shape: cylinderShape(0.0195, 0.00165),
        mass: 0.0115,
        rotation: times(4, anywhere),
      }),
    );
    // Some roll away on their rims.
    const isAwake = (chip) => !chip.sleeping && Math.hypot(chip.x, chip.z) < 0.15 && chip.y < 0.016;
    for (let step = 0; step < 12 * rate && (step < rate || bodies.some(isAwake)); step++)
      physics.step(1 / rate);
    expect(bodies.filter(isAwake).length, `seed ${seed}`).toBe(0);
  }
});
