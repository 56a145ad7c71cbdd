import { Controls } from '@drift/input';
import { boxShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { describe, expect, test } from 'vitest';
import { addCrate, DT, distance, G, inSpace, run, speedOf, times, withFloor } from './stage.js';

const expectWithin = (value, expected, share) => expect(Math.abs(value / expected - 1)).toBeLessThan(share);
const breaksOf = (physics) => [...physics.events].filter(({ type }) => type === 'break');

describe('a spring', () => {
  test.each([
    ['slider', { axis: [1, 0, 0] }, { velocity: [1, 0, 0] }, 10],
    ['distance', { anchorB: [-3, 0, 0] }, { velocity: [1, 0, 0] }, 10],
    ['hinge', { anchor: [0, 0, 0], axis: [1, 0, 0] }, { angularVelocity: [1, 0, 0] }, 10 / 6],
    ['ball', { anchor: [0, 0, 0], axis: [1, 0, 0] }, { angularVelocity: [1, 0, 0] }, 10 / 6],
    ['ball', { anchor: [0, 0, 0], axis: [0, 1, 1] }, { angularVelocity: [1, 0, 0] }, 10 / 6],
  ])('on a %s joint %j has the period 2π √(m / k), and keeps its swing', (type, options, motion, mass) => {
    const physics = inSpace();
    const body = addCrate(physics, [0, 0, 0], motion);
    physics.addJoint({ type, a: body, ...options, spring: { stiffness: 16 * mass } });
    const speed = () => body.getVelocity()[0] + body.getAngularVelocity()[0];
    const crossings = [];
    let [last, fastest] = [1, 0];
    run(physics, 480, (step) => {
      if (last > 0 && speed() <= 0) crossings.push((step + last / (last - speed())) * DT);
      last = speed();
      if (step > 380) fastest = Math.max(fastest, last);
    });
    expectWithin((crossings[4] - crossings[0]) / 4, Math.PI / 2, 0.002);
    expectWithin(fastest, 1, 0.01);
  });

  test.each([100, 1e4, 1e9])('of %i N/m with damping settles at m g / k from its rest', (stiffness) => {
    const physics = new PhysicsWorld();
    const body = addCrate(physics, [0, 0, 0]);
    const joint = physics.addJoint({ type: 'slider', a: body, axis: [0, 1, 0] });
    joint.setSpring({ stiffness, damping: Math.sqrt(10 * stiffness), rest: 0.5 });
    run(physics, 400);
    expect(joint.position).toBeCloseTo(0.5 - (10 * G) / stiffness, 1.7);
    expect(body.sleeping).toBe(true);
    joint.setSpring(null);
    run(physics, 30);
    expectWithin(speedOf(body), G / 2, 0.001);
  });
});

test('the spring of a ball joint turns it to its rest from any attitude', () => {
  const physics = inSpace();
  const body = addCrate(physics, [0, 0, 0], { angularVelocity: [3, 20, 0] });
  const spring = { stiffness: 20, damping: 8, rest: 1 };
  physics.addJoint({ type: 'ball', a: body, anchor: [0, 0, 0], axis: [1, 0, 0], spring });
  run(physics, 360);
  const [x, y, z, w] = body.getRotation();
  expect(distance([x / w, y / w, z / w], [Math.tan(0.5), 0, 0])).toBeLessThan(0.01);
});

test('each link of a hanging chain reports the weight below it, and a beam its moment', () => {
  const physics = new PhysicsWorld();
  const links = times(4, (i) => addCrate(physics, [0, -1.5 * i - 1, 0], { mass: 10 ** i }));
  const joints = links.map((a, i) =>
    physics.addJoint({ type: 'ball', a, b: links[i - 1], anchor: [0, -1.5 * i - 0.2, 0] }),
  );
  const weld = physics.addJoint({ type: 'fixed', a: addCrate(physics, [7, 0, 0]), anchor: [5, 0, 0] });
  run(physics, 90);
  expect(links[0].sleeping).toBe(true);
  [1111, 1110, 1100, 1000].forEach((mass, i) => void expectWithin(joints[i].getForce()[1], mass * G, 0.001));
  expect(distance(weld.getForce(), [0, 10 * G, 0])).toBeLessThan(0.01);
  expect(distance(weld.getTorque(), [0, 0, 20 * G])).toBeLessThan(0.01);
});

describe('a joint that can break', () => {
  test.each(
    [30, 60, 240].flatMap((rate) =>
      ['fixed', 'ball', 'hinge', 'slider', 'distance'].map((type) => [type, rate]),
    ),
  )('does so at its stated force: %s at %i Hz', (type, rate) => {
    const physics = inSpace();
    const body = addCrate(physics, [0, 0, 0]);
    const anchor = [0, 1, 0];
    const options = { distance: { anchorB: anchor }, fixed: { anchor } }[type] ?? { anchor, axis: [1, 0, 0] };
    const joint = physics.addJoint({ type, a: body, ...options, breakForce: 500 });
    let force = 400;
    for (; joint.alive && force < 600; force++) {
      body.applyForce(0, -force, 0);
      physics.step(1 / rate);
    }
    expectWithin(force, 501, 0.005);
    const [event, ...others] = breaksOf(physics);
    expect([event.joint === joint, event.a === body, event.b === body, others, physics.joints()]).toEqual([
      true,
      true,
      true,
      [],
      [],
    ]);
    expectWithin(event.impulse * rate, 500, 0.01);
    expect(distance(event.normal, [0, 1, 0])).toBeLessThan(1e-3);
    run(physics, 1);
    expect(breaksOf(physics)).toEqual([]);
  });

  test('does so at its stated torque, even if that is lowered while it sleeps', () => {
    const physics = new PhysicsWorld();
    const weld = physics.addJoint({
      type: 'fixed',
      a: addCrate(physics, [2, 0, 0]),
      anchor: [0, 0, 0],
      breakTorque: 20.2 * G,
    });
    run(physics, 60);
    expect([weld.alive, weld.a.sleeping, weld.breakForce]).toEqual([true, true, Infinity]);
    weld.breakTorque = 19.8 * G;
    run(physics, 2);
    expect(weld.alive).toBe(false);
  });

  test('lets the blow that breaks it go through', () => {
    const physics = inSpace();
    const door = addCrate(physics, [0, 0, 0], { shape: boxShape(0.1, 1, 0.5) });
    const weld = physics.addJoint({ type: 'fixed', a: door, breakForce: 1000 });
    const ball = addCrate(physics, [-2, 0, 0], { shape: sphereShape(0.2), mass: 30, velocity: [20, 0, 0] });
    run(physics, 20);
    expect(weld.alive).toBe(false);
    expectWithin(ball.getVelocity()[0], 15, 0.05);
  });

  test('is the only one of its chain to go', () => {
    const physics = new PhysicsWorld();
    const links = times(5, (i) => addCrate(physics, [0, -2 * i - 1, 0]));
    const joints = links.map((a, i) =>
      physics.addJoint({ type: 'ball', a, b: links[i - 1], anchor: [0, -2 * i, 0], breakForce: 25 * G }),
    );
    run(physics, 30);
    expect(joints.map(({ alive }) => alive)).toEqual([false, true, true, true, true]);
  });

  test('comes back with a rewind, and its event survives a save', () => {
    class Lamp {
      physics = new PhysicsWorld();
      cord = this.physics.addJoint({
        type: 'distance',
        a: addCrate(this.physics, [0, 0, 0]),
        anchorB: [0, 1, 0],
        limits: [0, 1.1],
        breakForce: 50,
      });
      update({ dt }) {
        this.physics.step(dt);
      }
    }
    const game = { name: 'lamp', version: '1', world: () => new Lamp(), registry: { Lamp } };
    const session = new Session(game);
    const start = session.snapshot();
    while (session.world.cord.alive && session.tick < 60) session.advance(Controls.NONE);
    const loaded = loadGame(saveGame(session, game), game);
    expect(loaded.hash()).toBe(session.hash());
    expect(breaksOf(loaded.world.physics)[0].joint).toBe(loaded.world.cord);
    session.restore(start);
    expect(session.world.cord.breakForce).toBe(50);
  });

  test.each([
    [{ breakForce: -1 }, /breakForce must be a number from 0 to Infinity, got -1/],
    [{ breakTorque: Number.NaN }, /breakTorque/],
    [{ spring: { stiffness: -1 } }, /spring.stiffness/],
    [{ spring: { stifness: 1 } }, /stifness/],
  ])('is refused with %j', (options, message) => {
    const physics = inSpace();
    expect(() =>
      physics.addJoint({ type: 'slider', a: addCrate(physics, [0, 0, 0]), axis: [1, 0, 0], ...options }),
    ).toThrow(message);
    expect(physics.joints()).toEqual([]);
  });
});

test.each([0.05, 0.5])('rolling resistance c stops a ball of radius %f after 7 v² / 10 c g', (radius) => {
  const { physics } = withFloor();
  const options = {
    shape: sphereShape(radius),
    velocity: [2, 0, 0],
    angularVelocity: [0, 0, -2 / radius],
    rollingResistance: 0.1,
  };
  const ball = addCrate(physics, [0, radius, 0], options);
  run(physics, 240);
  expectWithin(ball.x, 28 / G, 0.02);
  expect(ball.sleeping).toBe(true);
});

test.each([2, 0.01])('a conveyor brings a crate to %f m/s at μ g, and keeps it there', (speed) => {
  const { physics } = withFloor({ surfaceVelocity: [0.6 * speed, 0, 0.8 * speed] });
  const crate = addCrate(physics, [0, 0.5, 0]);
  run(physics, 12);
  expectWithin(speedOf(crate), Math.min(speed, 0.1 * G), 0.03);
  run(physics, 120);
  expect(distance(crate.getVelocity(), [0.6 * speed, 0, 0.8 * speed])).toBeLessThan(0.01 * speed);
});

test.each([10, 15, 20])(
  'an undamped spring keeps its swing at %i bounces a second, on the ground too',
  (rate) => {
    for (const physics of [inSpace(), withFloor({ friction: 0 }).physics]) {
      const omega = 2 * Math.PI * rate;
      const body = addCrate(physics, [0, 0.5, 0], { velocity: [3, 0, 0] });
      const spring = { stiffness: 10 * omega ** 2 };
      const joint = physics.addJoint({ type: 'distance', a: body, anchorB: [-2, 0.5, 0], spring });
      run(physics, 300);
      expectWithin(Math.hypot(body.vx, omega * (joint.position - 2)), 3, 0.1);
    }
  },
);
