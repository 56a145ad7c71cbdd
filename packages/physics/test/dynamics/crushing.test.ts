import { boxShape, cylinderShape, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { turn } from '../geometry/figures.js';
import { addCrate, inSpace, run, sum, times, withFloor } from './stage.js';

const addBox = (physics, half, position, options = {}) =>
  addCrate(physics, position, { shape: boxShape(...half), mass: 1, ...options });

/** Each of these builds something out of bodies of 1 kg, and returns its height. */
const untidyStack = (shape, count) => (physics) => {
  const random = mulberry32(count);
  const [, , , width, half] = shape.bounds;
  times(count, (i) =>
    addCrate(physics, [random.range(-0.05, 0.05) * width, half * (2 * i + 1), 0], {
      shape,
      mass: 1,
      rotation: turn([0, 1, 0], random.range(-20, 20)),
    }),
  );
  return 2 * half * count;
};

const bricks = (side, layers) => (physics) => {
  const offset = (i) => ((Math.floor(i) % side) - (side - 1) / 2) * 0.065;
  times(side * side * layers, (i) =>
    addBox(
      physics,
      [0.03, 0.03, 0.03],
      [offset(i), 0.03 + 0.06 * Math.floor(i / side ** 2), offset(i / side)],
    ),
  );
  return 0.06 * layers;
};

const joinedPairs = (type) => (physics) => {
  for (const y of [0.03, 0.09, 0.15]) {
    const [a, b] = [-0.11, 0.11].map((x) => addBox(physics, [0.1, 0.03, 0.2], [x, y, 0]));
    physics.addJoint({ type, a, b, anchor: [0, y, 0], ...(type === 'hinge' && { axis: [0, 0, 1] }) });
  }
  return 0.18;
};

/** Lets a block fall for `fall` metres on what `build` makes, until all is asleep. */
function crush(build, { mass, fall, rate = 60, half = 0.2 }) {
  const { physics } = withFloor();
  const rest = build(physics) + half;
  const block = addBox(physics, [half, half, half], [0.005, rest + fall, 0], { mass });
  let lowest = Infinity;
  let rebound = 0;
  for (let step = 0; step < 5 * rate && !block.sleeping; step++) {
    physics.step(1 / rate);
    lowest = Math.min(lowest, block.y);
    if (lowest < rest) rebound = Math.max(rebound, block.y - rest);
  }
  return { block, depth: rest - lowest, rebound };
}

test.each([
  ['three slabs', untidyStack(boxShape(0.05, 0.025, 0.05), 3), 0.075],
  ['ten books', untidyStack(boxShape(0.1, 0.015, 0.14), 10), 0.18],
  ['six plates', untidyStack(cylinderShape(0.12, 0.01), 6), 0.18],
  ['three pallets', untidyStack(boxShape(0.6, 0.07, 0.5), 3), 0.9],
  ['three hinged cases', joinedPairs('hinge'), 0.3],
  ['three welded pairs', joinedPairs('fixed'), 0.3],
  ['75 bricks', bricks(5, 3), 0.2],
  ['a heap of 196 bricks', bricks(7, 4), 0.3],
])('%s stop a block of up to 1,000 t, which falls up to 10 m', (_name, build, half) => {
  for (const mass of [1e3, 1e6]) {
    for (const fall of [0, 0.3, 10]) {
      const { block, depth, rebound } = crush(build, { mass, fall, half });
      const label = `${mass} kg from ${fall} m`;
      expect(depth, label).toBeLessThan(0.025);
      expect(rebound, label).toBeLessThan(0.01);
      expect(block.sleeping, label).toBe(true);
    }
  }
});

test('a heap stops a block that reaches it at any moment of a step', () => {
  // At this speed a step takes it 7 cm, and it reaches the heap from 1 m as one ends.
  for (const fall of [0.96, 0.98, 0.999, 1, 1.001, 1.02])
    expect(crush(bricks(7, 4), { mass: 1000, fall, half: 0.3 }).depth, `${fall} m`).toBeLessThan(0.01);
});

test.each([30, 240])('six books stop a block at %i Hz', (rate) => {
  const books = untidyStack(boxShape(0.1, 0.015, 0.14), 6);
  const { depth, rebound } = crush(books, { mass: 2e4, fall: 2, rate });
  expect(depth).toBeLessThan(0.01);
  expect(rebound).toBeLessThan(0.005);
});

test('a weight comes to rest on light slabs that lie on a far heavier table', () => {
  const onTable = (physics) => {
    addBox(physics, [1, 0.2, 1], [0, 0.2, 0], { mass: 3e4 });
    times(4, (i) => addBox(physics, [0.2, 0.02, 0.2], [0, 0.42 + 0.04 * i, 0]));
    return 0.56;
  };
  for (const mass of [100, 1000]) {
    for (const fall of [0, 0.3, 2]) {
      const { block, rebound } = crush(onTable, { mass, fall, half: 0.3 });
      expect(rebound, `${mass} kg from ${fall} m`).toBeLessThan(0.01);
      expect(block.sleeping, `${mass} kg from ${fall} m`).toBe(true);
    }
  }
});

test.each([1, 2, 3, 5])('a ball of any mass bounces as high from a stack of %i crates', (count) => {
  for (const mass of [10, 100, 1e3, 1e5]) {
    for (const rate of [30, 60]) {
      const { physics } = withFloor();
      times(count, (i) => addCrate(physics, [0, i + 0.5, 0]));
      const ball = addCrate(physics, [0, count + 1.25, 0], {
        shape: sphereShape(0.25),
        mass,
        restitution: 0.8,
      });
      let peak = 0;
      for (let step = 0; step < rate; step++) {
        physics.step(1 / rate);
        if (step > 0.55 * rate) peak = Math.max(peak, ball.y - count - 0.25);
      }
      expect(Math.abs(peak - 0.8 ** 2), `${mass} kg at ${rate} Hz`).toBeLessThan(0.03);
    }
  }
});

const onShip = (mass) => {
  const { physics } = withFloor({ friction: 0 });
  addBox(physics, [30, 0.5, 5], [0, 0.5, 0], { mass: 300 * mass, friction: 0 });
  return physics;
};

test.each([
  ['in space', inSpace],
  ['on the slippery deck of a far heavier ship', onShip],
])('two blocks that pinch light slabs %s keep their momentum, and go on as one', (_name, makeWorld) => {
  for (const count of [1, 3, 6]) {
    for (const mass of [100, 3e4, 1e6]) {
      const physics = makeWorld(mass);
      const striker = addCrate(physics, [-1.5, 1.5, 0], { mass, velocity: [8, 0, 0] });
      const struck = addCrate(physics, [0.5 + 0.1 * count, 1.5, 0], { mass: mass / 5 });
      const slabs = times(count, (i) => addBox(physics, [0.05, 0.5, 0.5], [0.05 + 0.1 * i, 1.5, 0]));
      run(physics, 30);
      const momentum = sum([striker, struck, ...slabs], (body) => body.mass * body.vx);
      expect(Math.abs(momentum / (8 * mass) - 1), `${count} slabs, ${mass} kg`).toBeLessThan(0.005);
      expect(Math.abs(struck.vx - striker.vx), `${count} slabs, ${mass} kg`).toBeLessThan(0.3);
    }
  }
});

test('a truck that ploughs through light boxes loses only what they take', () => {
  const { physics } = withFloor({ friction: 0 });
  const truck = addBox(physics, [1, 0.5, 1], [-2, 0.5, 0], { mass: 2000, velocity: [15, 0, 0] });
  const place = (i) => [
    (i % 10) * 0.35,
    0.15 + 0.3 * (Math.floor(i / 10) % 3),
    0.35 * (Math.floor(i / 30) - 1),
  ];
  times(90, (i) => addBox(physics, [0.15, 0.15, 0.15], place(i), { mass: 0.01 }));
  run(physics, 60);
  expect(truck.vx).toBeGreaterThan(14.95);
});
