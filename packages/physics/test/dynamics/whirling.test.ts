import { boxShape, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';
import {
  addCrate,
  distance,
  inSpace,
  kineticEnergyOf,
  run,
  speedOf,
  sum,
  times,
  withFloor,
} from './stage.js';

const ball = sphereShape(0.05);

/** A body on the X axis that goes round the Y axis with its machine. */
const addWhirling = (physics, x, spin, options = {}) =>
  addCrate(physics, [x, 0, 0], {
    shape: ball,
    mass: 0.5,
    velocity: [0, 0, -x * spin],
    angularVelocity: [0, spin, 0],
    ...options,
  });

const MACHINES = {
  'a bola'(physics, spin) {
    const [a, b] = [-0.5, 0.5].map((x) => addWhirling(physics, x, spin));
    physics.addJoint({ type: 'distance', a, b, limits: [0, 1] });
  },
  'a tethered ball'(physics, spin) {
    physics.addJoint({ type: 'distance', a: addWhirling(physics, 0.5, spin), anchorB: [0, 0, 0] });
  },
  'a pair of balls on one ball joint'(physics, spin) {
    const [a, b] = [-0.5, 0.5].map((x) => addWhirling(physics, x, spin));
    physics.addJoint({ type: 'ball', a, b, anchor: [0, 0, 0] });
  },
  'a ring of eight rods'(physics, spin) {
    const beads = times(8, (i) => {
      const [x, z] = [Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4)];
      return addCrate(physics, [x, 0, z], { shape: ball, velocity: [z * spin, 0, -x * spin] });
    });
    for (const [i, a] of beads.entries()) physics.addJoint({ type: 'distance', a, b: beads.at(i - 1) });
  },
  'a chain shot'(physics, spin) {
    const link = { shape: boxShape(0.05, 0.01, 0.01), mass: 0.02 };
    const parts = times(8, (i) => addWhirling(physics, 0.125 * (i - 3.5), spin, i % 7 ? link : {}));
    for (let i = 1; i < 8; i++)
      physics.addJoint({ type: 'ball', a: parts[i], b: parts[i - 1], anchor: [0.125 * (i - 4), 0, 0] });
  },
};

test.each(Object.keys(MACHINES))('%s keeps its speed for 20 turns', (name) => {
  for (const spin of [5, 25]) {
    const physics = inSpace();
    MACHINES[name](physics, spin);
    const energy = () => sum(physics.bodies(), kineticEnergyOf);
    const start = energy();
    run(physics, (60 * 20 * 2 * Math.PI) / spin, () => expect(energy()).toBeLessThan(1.001 * start));
    expect(Math.sqrt(energy() / start), `${spin} rad/s`).toBeGreaterThan(0.93);
  }
});

test('a stiff spring with no damping keeps its swing', () => {
  const physics = inSpace();
  const frequency = 2 * Math.PI * 7;
  const a = addCrate(physics, [0.1, 0, 0], { mass: 1 });
  physics.addJoint({ type: 'slider', a, axis: [1, 0, 0], spring: { stiffness: frequency ** 2, rest: -0.1 } });
  run(physics, 300);
  let swing = 0;
  run(physics, 30, () => {
    swing = Math.max(swing, Math.abs(a.x));
  });
  expect(swing).toBeGreaterThan(0.09);
  expect(swing).toBeLessThan(0.101);
});

test.each([10, 60])('a kinematic hub at %i rad/s holds on to a long blade', (spin) => {
  const physics = inSpace();
  const hub = physics.addBody({ type: 'kinematic', shape: ball, angularVelocity: [0, spin, 0] });
  const blade = addWhirling(physics, 2, spin, { shape: boxShape(1.9, 0.02, 0.1), mass: 40 });
  const joint = physics.addJoint({ type: 'fixed', a: blade, b: hub, anchor: [0.1, 0, 0] });
  run(physics, 120, () => expect(distance(joint.getAnchorA(), joint.getAnchorB())).toBeLessThan(0.02));
});

test.each([0, 0.8])('a crate of restitution %d that is dragged into the ground stays calm', (restitution) => {
  const { physics } = withFloor();
  const hand = physics.addBody({ type: 'kinematic', shape: ball, position: [0, 2, 0], velocity: [1, -5, 0] });
  const crate = addCrate(physics, [1.5, 1, 0], { restitution });
  physics.addJoint({ type: 'hinge', a: crate, b: hand, anchor: [0.7, 1.5, 0], axis: [1, 0.2, 0.3] });
  run(physics, 60, () => {
    expect(speedOf(crate)).toBeLessThan(30);
    expect(crate.y).toBeGreaterThan(0);
  });
});

test('a turning bat gives a ball the same speed, whenever in the step it strikes', () => {
  const spin = 25;
  for (let timing = 0; timing < 20; timing++) {
    const physics = inSpace();
    physics.addBody({ type: 'kinematic', shape: boxShape(1, 0.03, 0.03), angularVelocity: [0, spin, 0] });
    const angle = 1 + (timing / 20) * (spin / 60);
    const place = [0.75 * Math.cos(angle), 0, -0.75 * Math.sin(angle)];
    const struck = addCrate(physics, place, { shape: ball, mass: 0.15, restitution: 0.5, friction: 0 });
    run(physics, 6);
    expect(speedOf(struck) / (1.5 * spin * 0.75), `timing ${timing}`).toBeCloseTo(1, 1);
  }
});

test.each(['a force', 'a spring', 'a motor'])(
  'a light hook on a moving crane bears the pull of %s',
  (cause) => {
    const physics = inSpace();
    const crane = physics.addBody({
      type: 'kinematic',
      shape: ball,
      position: [0, 1, 0],
      velocity: [0.1, 0, 0],
    });
    const hook = addCrate(physics, [0, 0, 0], { shape: ball, mass: 0.1 });
    const joint = physics.addJoint({ type: 'fixed', a: hook, b: crane, anchor: [0, 0, 0] });
    const tether = { type: 'distance', a: hook, anchorB: [0, -10, 0] };
    if (cause === 'a spring') physics.addJoint({ ...tether, spring: { stiffness: 1000, rest: 5 } });
    if (cause === 'a motor') physics.addJoint({ ...tether, motor: { speed: -1, maxForce: 5000 } });
    for (let step = 0; step < 60; step++) {
      if (cause === 'a force') hook.applyForce(0, -5000, 0);
      physics.step(1 / 60);
    }
    expect(distance(joint.getAnchorA(), joint.getAnchorB())).toBeLessThan(0.01);
    expect(Math.hypot(...joint.getForce())).toBeGreaterThan(4500);
  },
);
