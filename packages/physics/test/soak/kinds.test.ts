// Kinds of scene that the generator makes too seldom.

import { mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { distance, times } from '../dynamics/stage.js';
import { check } from './check.js';

const box = (...extents) => ({ kind: 'box', extents });

/** The seeds of a kind that break a rule. `furnish` gives a scene its bodies, and may replace the rest. */
function failures(count, furnish, first = 0) {
  return times(count, (i) => {
    const seed = first + i;
    const random = mulberry32(seed);
    const spread = (least, most) => least * (most / least) ** random();
    const vector = (size) => times(3, () => random.range(-size, size));
    const turn = [...vector(1), random.range(0.05, 1)];
    const rotation = turn.map((value) => value / Math.hypot(...turn));
    const size = spread(0.3, 4);
    const bumps = times(49, () => -0.4 * size * random());
    const scene = { size, rate: random.pick([30, 60]), seconds: 2, ground: 'box', edits: [], joints: [] };
    const failure = check({ ...scene, ...furnish({ random, spread, vector, rotation, size, bumps }) });
    return failure && `seed ${seed}: ${failure.detail}`;
  }).filter(Boolean);
}

test('a bouncy box gains no energy from uneven ground', () => {
  const drop = ({ random, spread, size, bumps }) => ({
    ground: 'mesh',
    bumps,
    bodies: [
      {
        shape: box(...times(3, () => size * spread(0.03, 0.5))),
        position: [0, size * random.range(1, 4), 0],
        restitution: random.range(0.7, 0.95),
        friction: random.pick([0, 0.5]),
      },
    ],
  });
  expect(failures(300, drop)).toEqual([]);
});

test('a thin, warped hull stays on top of the ground', () => {
  const drop = ({ random, spread, vector, rotation, size }) => {
    const half = size * spread(0.1, 0.5);
    const extents = [half * random.range(0.3, 1), half, spread(0.002, 0.004)];
    const corner = (i) => extents.map((extent, k) => extent * ((i >> k) & 1 ? 1 : -1) * random.range(0.5, 1));
    const shape = { kind: 'hull', points: times(8, corner).flat() };
    return {
      rate: 30,
      bodies: [{ shape, position: [0, 4 * size, 0], rotation, angularVelocity: vector(2) }],
    };
  };
  expect(failures(200, drop)).toEqual([]);
});

test('a ball joint with limits on its twist swings right over, and gains no energy', () => {
  const swing = ({ random, spread, vector, size }) => ({
    seconds: 3,
    bodies: [
      {
        shape: box(0.45 * size, size * spread(0.03, 0.3), size * spread(0.03, 0.3)),
        position: [0.5 * size, 5 * size, 0],
        angularVelocity: vector(random.pick([0.3, 2])),
      },
    ],
    joints: [
      { type: 'ball', a: 0, b: null, anchor: [0, 5 * size, 0], limits: [-1.5 * random(), 1.5 * random()] },
    ],
  });
  expect(failures(200, swing)).toEqual([]);
});

test('a light flap on a heavy body takes a heavy blow without gravity', () => {
  const strike = ({ random, spread, rotation, size }) => {
    const [half, mass] = [size / 2, spread(5e3, 3e4)];
    const heavy = { shape: box(half, half, half), mass };
    const position = [3.3 * half, random.range(-1, 1) * half, 0];
    return {
      ground: 'space',
      seconds: 1,
      bodies: [
        { ...heavy, position: [0, 0, 0] },
        { shape: box(0.2 * half, half, half), position: [1.3 * half, 0, 0], mass: 1 },
        { ...heavy, position, rotation, velocity: [-random.range(2, 6), 0, 0] },
      ],
      joints: [{ type: 'hinge', a: 1, b: 0, anchor: [half, 0, 0], axis: [0, 0, 1] }],
    };
  };
  expect(failures(200, strike, 1100)).toEqual([]);
});

test.each([
  ['pass through each other', 150, { mask: 0 }],
  ['strike each other', 600, {}],
])('a small chain gains no energy as it whips, with links that %s', (_name, count, options) => {
  const swing = ({ random, spread }) => {
    const [size, links] = [spread(0.01, 0.12), random.pick([3, 3, 4, 6])];
    return {
      size,
      bodies: times(links, (i) => ({
        shape: box(0.45 * size, size * spread(0.05, 0.2), size * spread(0.05, 0.2)),
        position: [(i + 0.5) * size, 2, 0],
        mass: spread(0.02, 0.06),
        ...options,
      })),
      joints: times(links, (i) => ({ type: 'ball', a: i, b: i ? i - 1 : null, anchor: [i * size, 2, 0] })),
    };
  };
  expect(failures(count, swing)).toEqual([]);
});

function bouncySpinner({ random, spread, vector, rotation, size }) {
  const [radius, halfHeight, depth] = times(3, () => size * spread(0.05, 0.3));
  const shape = random.pick([box(radius, halfHeight, depth), { kind: 'cylinder', radius, halfHeight }]);
  const restitution = random.range(0.95, 1);
  return { bodies: [{ shape, position: [0, size, 0], rotation, angularVelocity: vector(15), restitution }] };
}

test('a spinning body that keeps nearly all its speed in a bounce gains no energy', () => {
  expect(failures(600, bouncySpinner)).toEqual([]);
});

test.each([6089, 7061, 7362])(
  'a bouncy body that tumbles past the ground is not pushed up by it (seed %i)',
  (seed) => {
    expect(failures(1, bouncySpinner, seed)).toEqual([]);
  },
);

test('a bouncy hull that resists rolling gains no energy', () => {
  const drop = ({ vector, rotation }) => {
    const shape = { kind: 'hull', points: times(10, () => vector(0.3)).flat() };
    const surface = { restitution: 0.98, rollingResistance: 0.02 };
    return {
      rate: 50,
      size: 1,
      bodies: [{ shape, position: [0, 1, 0], rotation, angularVelocity: vector(15), ...surface }],
    };
  };
  expect(failures(400, drop)).toEqual([]);
});

test('bouncy bodies that are joined gain no energy', () => {
  const drop = ({ random, spread, vector, size }) => {
    const [count, restitution] = [random.pick([2, 3]), random.range(0.9, 1)];
    const joint = random.pick([{ type: 'ball' }, { type: 'hinge', axis: [0, 0, 1] }, { type: 'fixed' }]);
    const place = (i) => [0.5 * i * size, 1.5 * size, 0];
    return {
      bodies: times(count, (i) => ({
        shape: box(0.2 * size, size * spread(0.04, 0.15), size * spread(0.04, 0.15)),
        position: place(i),
        angularVelocity: vector(6),
        restitution,
      })),
      joints: times(count - 1, (i) => ({ ...joint, a: i, b: i + 1, anchor: place(i + 0.5) })),
    };
  };
  expect(failures(200, drop)).toEqual([]);
});

test.each(['rods', 'ropes'])('a great weight snaps a crooked line of light %s taut', (kind) => {
  const hang = ({ random, spread, size }) => {
    const [weight, links, slant] = [spread(1e3, 1e6), random.pick([2, 3, 7]), random.range(0.1, 1.5)];
    const points = [[0, 12 * size, 0]];
    for (let i = 0; i < links; i++) {
      const angle = slant + random.range(-0.3, 0.3);
      const way = [Math.sin(angle), -Math.cos(angle), random.range(-0.2, 0.2)];
      points.push(points[i].map((value, k) => value + size * way[k]));
    }
    const shape = { kind: 'sphere', radius: 0.1 * size };
    return {
      bodies: times(links, (i) => ({
        shape,
        position: points[i + 1],
        mass: i < links - 1 ? 1 : weight,
        mask: 0,
      })),
      joints: times(links, (i) => ({
        type: 'distance',
        a: i,
        b: i ? i - 1 : null,
        anchorA: points[i + 1],
        anchorB: points[i],
        ...(kind === 'ropes' && { limits: [0, distance(points[i], points[i + 1])] }),
      })),
    };
  };
  expect(failures(450, hang)).toEqual([]);
});

test('a pole that is tossed on rough ground stays on top of it', () => {
  const toss = ({ random, spread, vector, rotation }) => ({
    size: 1,
    ground: 'mesh',
    bumps: times(35 * 35, () => -0.08 * random()),
    bodies: [
      {
        shape: { kind: random.pick(['capsule', 'cylinder']), radius: spread(0.004, 0.02), halfHeight: 0.5 },
        position: [0, 1.5, 0],
        rotation,
        angularVelocity: vector(15),
      },
    ],
  });
  expect(failures(40, toss)).toEqual([]);
});

test('a tiny, lopsided body that spins stays on top of a mesh', () => {
  const drop = ({ random, spread, vector, rotation }) => {
    const radius = spread(0.003, 0.01);
    const shape = { kind: random.pick(['sphere', 'cylinder']), radius, halfHeight: radius * spread(0.3, 3) };
    const motion = { velocity: vector(1), angularVelocity: vector(50), friction: random.pick([0, 0.5]) };
    return {
      size: 8 * radius,
      ground: 'mesh',
      bumps: times(49, () => -3 * radius * random()),
      bodies: [{ shape, position: [0, 0.4, 0], rotation, centreOfMass: vector(0.45 * radius), ...motion }],
    };
  };
  expect(failures(500, drop)).toEqual([]);
});

test('a lopsided, round body that is set down rocks no higher than it began', () => {
  const setDown = ({ random, spread, vector, size }) => {
    const radius = size * spread(0.03, 0.3);
    const kind = random.pick(['sphere', 'capsule', 'cylinder']);
    const body = {
      shape: { kind, radius, halfHeight: radius * spread(0.2, 10) },
      position: [0, 1.001 * radius, 0],
      rotation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2],
      centreOfMass: vector(0.4 * radius).map((value, axis) => (axis === 1 ? value / 3 : value)),
    };
    return { seconds: 8, ground: random.pick(['box', 'mesh']), bodies: [body] };
  };
  expect(failures(60, setDown)).toEqual([]);
});
