import {
  boxShape,
  capsuleShape,
  compoundShape,
  cylinderShape,
  heightfieldShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { randomSource, rotate, turn } from '../geometry/figures.js';
import { addCrate, distance, G, times, watch, withFloor } from './stage.js';

const ALONG_Z = turn([1, 0, 0], 90);
const box = (half, position) => ({ shape: boxShape(...half), position });
const hook = compoundShape([
  box([0.05, 0.01, 0.03], [0, 0, 0]),
  ...[-0.06, 0.06].map((x) => box([0.01, 0.15, 0.03], [x, -0.14, 0])),
  box([0.07, 0.03, 0.03], [0, -0.3, 0]),
]);

/** Each has a body that rocks about z, its height, and what it rests on besides the floor. */
const ROCKERS = {
  'roly-poly toy': [{ shape: sphereShape(0.05), centreOfMass: [0, -0.02, 0] }, 0.05],
  'weighted drum': [{ shape: cylinderShape(0.1, 0.1), centreOfMass: [0, 0, 0.04], rotation: ALONG_Z }, 0.1],
  'weighted pole': [{ shape: cylinderShape(0.05, 0.6), centreOfMass: [0, 0, 0.02], rotation: ALONG_Z }, 0.05],
  'rocking chair': [
    {
      shape: compoundShape([
        ...[-0.1, 0.1].map((z) => ({
          shape: cylinderShape(0.15, 0.01),
          position: [0, 0, z],
          rotation: ALONG_Z,
        })),
        box([0.06, 0.03, 0.1], [0, -0.08, 0]),
      ]),
    },
    0.15,
  ],
  'plank on a log': [
    box([0.5, 0.02, 0.1]),
    1.32,
    { shape: cylinderShape(0.3, 1), position: [0, 1, 0], rotation: ALONG_Z },
  ],
  'tray on a ball': [box([0.3, 0.02, 0.3]), 1.52, { shape: sphereShape(0.5), position: [0, 1, 0] }],
  'hook on a rail': [
    { shape: hook },
    2.025,
    { shape: capsuleShape(0.015, 1), position: [0, 2, 0], rotation: ALONG_Z },
  ],
  'hook on an edge': [
    { shape: hook },
    2.01,
    { ...box([0.01, 0.01, 1], [0, 1.9859, 0]), rotation: turn([0, 0, 1], 45) },
  ],
};

/** The greatest tilt in each span of two seconds. */
function swingsOf(physics, body, rate, spans) {
  const upright = body.getRotation();
  const own = rotate([-upright[0], -upright[1], -upright[2], upright[3]], [0, 1, 0]);
  body.setAngularVelocity(0, 0, 2);
  return times(spans, () => {
    let widest = 0;
    for (let step = 0; step < 2 * rate; step++) {
      physics.step(1 / rate);
      widest = Math.max(widest, Math.abs(rotate(body.getRotation(), own)[0]));
    }
    return widest;
  });
}

describe.each([30, 60, 240])('at %i Hz', (rate) => {
  test.each(Object.keys(ROCKERS))('a %s goes on rocking, and never wider', (name) => {
    const [options, y, support] = ROCKERS[name];
    const { physics } = withFloor({ friction: 1 });
    if (support) physics.addBody({ type: 'static', friction: 1, ...support });
    const body = addCrate(physics, [], { friction: 1, ...options, position: [0, y, 0] });
    const [first, second, third] = swingsOf(physics, body, rate, 3);
    expect(second).toBeLessThan(first);
    expect(third).toBeLessThan(second);
    expect(third).toBeGreaterThan(0.4 * first);
  });

  test.each([
    ['marble', sphereShape(0.008)],
    ['football', sphereShape(0.11)],
    ['pencil', cylinderShape(0.004, 0.09)],
    ['drum', cylinderShape(0.3, 0.45)],
  ])('rolling resistance holds a %s on a gentle slope', (_name, shape) => {
    const rotation = turn([0, 0, 1], 5);
    const { physics } = withFloor({ rotation, position: rotate(rotation, [0, -0.5, 0]) });
    const options = { shape, rotation: ALONG_Z, rollingResistance: 0.1, canSleep: false };
    const body = addCrate(physics, rotate(rotation, [0, shape.innerRadius, 0]), options);
    for (let step = 0; step < rate; step++) physics.step(1 / rate);
    const moved = watch([body]);
    for (let step = 0; step < 2 * rate; step++) physics.step(1 / rate);
    expect(moved()).toBeLessThan(1e-4);
  });
});

test('a roly-poly toy rocks with the period that theory gives', () => {
  const [radius, drop] = [0.2, 0.08];
  const { physics } = withFloor();
  const options = { shape: sphereShape(radius), centreOfMass: [0, -drop, 0], rotation: turn([0, 0, 1], 8) };
  const toy = addCrate(physics, [0, radius, 0], options);
  const crossings = [];
  for (let step = 0, side = 1; step < 600; step++) {
    physics.step(1 / 60);
    if (side * toy.getRotation()[2] > 0) continue;
    side = -side;
    crossings.push(step / 60);
  }
  const period = (2 * (crossings.at(-1) - crossings[0])) / (crossings.length - 1);
  const inertia = 0.4 * radius ** 2 + (radius - drop) ** 2;
  expect(period / (2 * Math.PI * Math.sqrt(inertia / (G * drop)))).toBeCloseTo(1, 1);
});

test.each([
  ['plate', cylinderShape(0.12, 0.008), 0],
  ['manhole cover', cylinderShape(0.35, 0.02), 0],
  ['pole with rolling resistance', capsuleShape(0.012, 0.5), 0.05],
])('a %s that is dropped on bumpy ground comes to rest', (_name, shape, rollingResistance) => {
  for (let seed = 0; seed < 40; seed++) {
    const heights = times(21 * 21, mulberry32(seed)).map((share) => 0.04 * share);
    const random = randomSource(seed);
    const physics = new PhysicsWorld();
    physics.addBody({
      type: 'static',
      shape: heightfieldShape({ heights, columns: 21, rows: 21, cellSize: 0.25 }),
    });
    const start = [random.between(-0.5, 0.5), 0.6, random.between(-0.5, 0.5)];
    const body = addCrate(physics, start, { shape, rollingResistance, rotation: random.rotation() });
    for (let step = 0; step < 600 && !body.sleeping; step++) physics.step(1 / 60);
    expect(body.sleeping, `seed ${seed}`).toBe(true);
    expect(distance(body.getPosition(), start), `seed ${seed}`).toBeLessThan(2.5);
  }
});

test.each([30, 60, 240])('a slow see-saw does not fall asleep at the end of its swing, at %i Hz', (rate) => {
  const physics = new PhysicsWorld();
  const rotation = turn([0, 0, 1], 11);
  const add = (half, height, mass) =>
    addCrate(physics, rotate(rotation, [0, height, 0]), { shape: boxShape(...half), rotation, mass });
  const hinged = add([2, 0.04, 0.2], -0.05, 20);
  add([0.1, 0.1, 0.1], 0.09, 1);
  physics.addJoint({ type: 'hinge', a: hinged, anchor: [0, 0, 0], axis: [0, 0, 1] });
  physics.addBody({
    type: 'static',
    shape: cylinderShape(0.15, 0.5),
    position: [0, 0, 5],
    rotation: ALONG_Z,
  });
  const onLog = addCrate(physics, rotate(rotation, [0.03, 0.19, 5]), {
    shape: boxShape(3, 0.04, 0.2),
    rotation,
  });
  for (let step = 0; step < 15 * rate; step++) physics.step(1 / rate);
  expect([hinged.sleeping, onLog.sleeping]).toEqual([false, false]);
});
