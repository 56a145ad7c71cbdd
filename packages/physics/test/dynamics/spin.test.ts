import { boxShape, capsuleShape, compoundShape, cylinderShape, hullShape, sphereShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { radians, rotate, turn } from '../geometry/figures.js';
import {
  addCrate,
  distance,
  energyOf,
  G,
  inSpace,
  kineticEnergyOf,
  run,
  spinMomentumOf,
  times,
  withFloor,
} from './stage.js';

const brick = boxShape(0.5, 0.3, 0.1);

test.each([
  ['rod', boxShape(2, 0.01, 0.01)],
  ['short rod', boxShape(1, 0.005, 0.005)],
  ['capsule', capsuleShape(0.01, 2)],
  ['sheet', boxShape(1, 0.002, 1.5)],
  ['blade', boxShape(1.5, 0.003, 0.05)],
])('a %s that is tossed with spin never gains energy', (_name, shape) => {
  for (let seed = 0; seed < 30; seed++) {
    const random = mulberry32(seed);
    const { physics } = withFloor();
    const body = addCrate(physics, [0, 2.5, 0], {
      shape,
      rotation: times(4, () => random.range(-1, 1)),
      angularVelocity: times(3, () => random.range(-15, 15)),
    });
    const start = energyOf(body);
    let most = 0;
    run(physics, 180, () => {
      most = Math.max(most, energyOf(body));
    });
    expect(most / start, `seed ${seed}`).toBeLessThan(1.01);
    expect(body.y, `seed ${seed}`).toBeGreaterThan(0);
  }
});

describe.each([
  ['brick', brick],
  ['needle', boxShape(0.01, 1, 0.02)],
  ['wedge', hullShape([0, 0, 0, 1, 0.2, 0, 0.1, 0.6, 0.1, 0.3, 0.1, 0.3])],
  [
    'hammer',
    compoundShape([
      { shape: brick, rotation: turn([1, 2, 3], 50) },
      { shape: sphereShape(0.3), position: [1, 0.4, 0] },
    ]),
  ],
])('a free %s', (_name, shape) => {
  test.each([1, 10, 40])('that spins at about %i rad/s keeps its angular momentum and its energy', (rate) => {
    const physics = inSpace();
    const body = addCrate(physics, [0, 0, 0], {
      shape,
      angularVelocity: [0.5 * rate, 0.6 * rate, 0.7 * rate],
    });
    const [momentum, energy] = [spinMomentumOf(body), kineticEnergyOf(body)];
    run(physics, 180, () => {
      expect(distance(spinMomentumOf(body), momentum) / Math.hypot(...momentum)).toBeLessThan(radians(1));
      expect(kineticEnergyOf(body) / energy).toBeCloseTo(1, 3);
    });
  });
});

test('a brick that spins about its middle axis flips over, and about the others does not', () => {
  const lowest = [0, 1, 2].map((index) => {
    const physics = inSpace();
    const axis = times(3, (i) => Number(i === index));
    const body = addCrate(physics, [0, 0, 0], {
      shape: brick,
      angularVelocity: axis.map((value) => 10 * value + 0.05),
    });
    let least = 1;
    run(physics, 180, () => {
      least = Math.min(least, rotate(body.getRotation(), axis)[index]);
    });
    return Math.round(least);
  });
  expect(lowest).toEqual([1, -1, 1]);
});

test('a gyroscope on a ball joint precesses at m g l / I ω, and does not fall', () => {
  const { physics } = withFloor();
  const wheel = addCrate(physics, [0.3, 5, 0], {
    shape: boxShape(0.05, 0.5, 0.5),
    angularVelocity: [60, 0, 0],
  });
  physics.addJoint({ type: 'ball', a: wheel, anchor: [0, 5, 0] });
  run(physics, 300, () => expect(wheel.y).toBeGreaterThan(4.98));
  expect(Math.atan2(-wheel.z, wheel.x) / ((5 * G * 0.3) / (60 / 6))).toBeCloseTo(1, 1);
});

const cone = (size) => {
  const rim = times(16, (i) => [Math.cos((i * Math.PI) / 8), 1, Math.sin((i * Math.PI) / 8)]);
  return hullShape([0, 0, 0, ...rim.flat().map((value) => size * value)]);
};
const roundTipped = compoundShape([
  { shape: capsuleShape(0.004, 0.026), position: [0, 0.03, 0] },
  { shape: cylinderShape(0.05, 0.005), position: [0, 0.035, 0] },
]);

test.each([
  ['cone of 10 cm', 80, cone(0.1), 0.8],
  ['cone of 50 cm', 30, cone(0.5), 0.8],
  // Its rim reaches the table at 32°.
  ['disc on a round tip', 80, roundTipped, 0.9],
])(
  'a %s at %i rad/s stands as long at 30 and 60 Hz as at 240 Hz, on any table',
  (_name, spin, shape, fallen) => {
    const rotation = turn([0, 0, 1], 5);
    const secondsAt = (rate, type = 'static') => {
      const { physics } = withFloor({ position: [0, -1.5, 0] });
      addCrate(physics, [0, -0.5, 0], { type, shape: boxShape(3, 0.5, 3), mass: 1000 });
      const angularVelocity = rotate(rotation, [0, spin, 0]);
      const top = addCrate(physics, [0, 0.001, 0], { shape, rotation, angularVelocity });
      let steps = 0;
      for (; steps < 60 * rate && rotate(top.getRotation(), [0, 1, 0])[1] > fallen; steps++)
        physics.step(1 / rate);
      return steps / rate;
    };
    const longest = secondsAt(240);
    expect(longest).toBeGreaterThan(10);
    expect(longest).toBeLessThan(60);
    for (const type of ['static', 'dynamic']) {
      expect(Math.abs(secondsAt(60, type) / longest - 1), type).toBeLessThan(0.15);
      expect(secondsAt(30, type) / longest, type).toBeGreaterThan(0.85);
    }
  },
);
