import {
  boxShape,
  CastHit,
  CharacterController,
  compoundShape,
  meshShape,
  sphereShape,
} from '@drift/physics';
import { hashState } from '@drift/sim';
import { expect, test } from 'vitest';
import { addCrate, cube, DT, distance, G, inSpace, run, withFloor } from '../dynamics/stage.js';

const TYPES = ['static', 'kinematic', 'dynamic'];
const close = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const lopsided = compoundShape([{ shape: cube, position: [1, 0, 0] }]);

test.each(TYPES.flatMap((from) => TYPES.map((to) => [from, to])))(
  'a body set from %s to %s acts as one made so',
  (from, to) => {
    const outcome = (type) => {
      const { physics } = withFloor();
      const body = addCrate(physics, [-1, 2, 0], { type, shape: lopsided, mass: 25, lockRotation: 'xz' });
      body.setType(to);
      const ball = addCrate(physics, [0, 4, 0], { shape: sphereShape(0.2) });
      run(physics, 120);
      return [body.mass, body.y, ball.y];
    };
    expect(outcome(from)).toEqual(close(to === 'dynamic' ? [25, 0.5, 1.2] : [0, 2, 2.7], 2));
  },
);

test('a sleeping stack falls when its static shelf becomes dynamic, and a frozen crate holds what is on it', () => {
  const { physics } = withFloor();
  const shelf = addCrate(physics, [0, 3, 0], { type: 'static' });
  const stack = [4, 5, 6].map((y) => addCrate(physics, [0, y, 0]));
  run(physics, 90);
  expect(stack[2].sleeping).toBe(true);
  shelf.setType('dynamic');
  run(physics, 20);
  const { y } = stack[1];
  stack[1].setType('static');
  run(physics, 180);
  expect([shelf.y, stack[0].y, stack[1].y, stack[2].y]).toEqual(close([0.5, 1.5, y, y + 1], 1.7));
  expect([stack[1].vy, stack[2].sleeping]).toEqual([0, true]);
});

test('a carried body flies on when it is let go', () => {
  const physics = inSpace();
  const crate = addCrate(physics, [0, 0, 0], { shape: lopsided });
  crate.setType('kinematic');
  crate.moveTo([0.1, 0, 0], [0, Math.sin(DT), 0, Math.cos(DT)]);
  physics.step(DT);
  crate.setType('dynamic');
  physics.step(DT);
  expect(crate.getAngularVelocity()).toEqual(close([0, 2, 0], 4));
  expect(crate.getVelocity()).toEqual(close([6 - 2 * Math.sin(2 * DT), 0, -2 * Math.cos(2 * DT)], 4));
});

test('a joint keeps its anchor when a centre of mass moves, and waits while neither body is dynamic', () => {
  const { physics } = withFloor();
  const door = addCrate(physics, [0, 5, 0]);
  const hinge = physics.addJoint({ type: 'hinge', a: door, anchor: [-1, 5, 0], axis: [0, 0, 1] });
  for (const change of [
    () => door.setShape(lopsided),
    () => door.setType('static'),
    () => door.setType('kinematic'),
    () => door.setType('dynamic'),
    () => door.setCentreOfMass([0, 0.3, 0]),
  ]) {
    const anchor = hinge.getAnchorA();
    change();
    expect(hinge.getAnchorA()).toEqual(close(anchor));
    run(physics, 10);
    expect(distance(hinge.getAnchorA(), [-1, 5, 0])).toBeLessThan(0.005);
  }
});

test('every touch ends, even between bodies that have become static', () => {
  const { physics } = withFloor();
  physics.addBody({ type: 'static', shape: boxShape(2, 2, 2), sensor: true });
  const crate = addCrate(physics, [0, 0.5, 0], { contactEvents: true });
  const log = [];
  const listen = () => log.push(...[...physics.events].map(({ type, a, b }) => `${type} ${a.id} ${b.id}`));
  run(physics, 60, listen);
  crate.setType('static');
  run(physics, 2, listen);
  expect(log).toEqual(['begin 0 2', 'begin 1 2', 'end 0 2', 'end 1 2']);
});

test('setMass scales how a body yields, and does not throw one that rests', () => {
  const physics = inSpace();
  const crate = addCrate(physics, [0, 0, 0], { velocity: [1, 0, 0] });
  crate.setMass(60);
  crate.applyImpulse([60, 0, 0]);
  crate.applyAngularImpulse([0, 10, 0]);
  expect([crate.mass, crate.vx, crate.getAngularVelocity()[1]]).toEqual(close([60, 2, 1]));

  const ground = withFloor().physics;
  const heavy = addCrate(ground, [0, 0.5, 0], { mass: 1e6, canSleep: false });
  run(ground, 30);
  heavy.setMass(0.01);
  run(ground, 30, () => expect(Math.abs(heavy.y - 0.5)).toBeLessThan(0.002));
});

test('setShape keeps a given mass or else the density, and queries and sleepers see it at once', () => {
  const { physics } = withFloor();
  const [byMass, byDensity] = [
    addCrate(physics, [0, 0.5, 0]),
    addCrate(physics, [5, 0.5, 0], { mass: undefined, density: 100 }),
  ];
  const top = addCrate(physics, [0, 1.5, 0]);
  run(physics, 60);
  for (const body of [byMass, byDensity]) body.setShape(boxShape(0.5, 0.25, 0.5));
  const hit = new CastHit();
  physics.castRay([5, 5, 0], [0, -1, 0], 9, hit);
  expect([byMass.mass, byDensity.mass, hit.point[1]]).toEqual(close([10, 50, 0.75], 2));
  run(physics, 120);
  expect(top.y).toBeCloseTo(1, 2);
});

test('a body turns about the centre of mass that it is given, and a low one rights a ball', () => {
  const physics = inSpace();
  const crate = addCrate(physics, [0, 0, 0], { centreOfMass: [0.4, 0, 0], angularVelocity: [0, Math.PI, 0] });
  run(physics, 60);
  expect([crate.getCentreOfMass(), crate.getPosition()]).toEqual([
    close([0.4, 0, 0], 4),
    close([0.8, 0, 0], 3),
  ]);

  const ground = withFloor().physics;
  const toy = addCrate(ground, [0, 0.5, 0], {
    shape: sphereShape(0.5),
    centreOfMass: [0, -0.3, 0],
    rotation: [0, 0, 1, 1],
    angularDamping: 5,
  });
  run(ground, 600);
  expect([toy.y, toy.getCentreOfMass()[1]]).toEqual(close([0.5, 0.2], 2));
});

test('two given bodies pass through each other, and through nothing else, until told to meet', () => {
  const { physics } = withFloor();
  const [under, over] = [addCrate(physics, [0, 0.5, 0]), addCrate(physics, [0, 1.5, 0])];
  run(physics, 60);
  physics.ignoreCollisions(over, under);
  physics.ignoreCollisions(under, over);
  run(physics, 90);
  expect([under.y, over.y, over.sleeping]).toEqual([...close([0.5, 0.5], 2), true]);
  physics.ignoreCollisions(under, over, false);
  run(physics, 120);
  expect(distance(under.getPosition(), over.getPosition())).toBeGreaterThan(0.98);

  // Whatever takes a removed body's place does not inherit its pairs.
  physics.ignoreCollisions(under, over);
  physics.removeBody(over);
  run(physics, 1);
  const next = addCrate(physics, [under.x, 3, under.z]);
  run(physics, 90);
  expect(next.y).toBeCloseTo(1.5, 1.5);
});

test('a fast body, a character and a sensor ignore a given body too', () => {
  const { physics } = withFloor();
  const wall = addCrate(physics, [2, 1, 0], { type: 'static', shape: boxShape(0.1, 2, 9) });
  const zone = addCrate(physics, [2, 1, 3], { type: 'static', sensor: true });
  const bullet = addCrate(physics, [0, 1, 3], { shape: sphereShape(0.02), velocity: [300, 0, 0] });
  const player = new CharacterController();
  player.teleport(0, 0.901, 0);
  player.move(physics, DT);
  for (const [a, b] of [
    [wall, bullet],
    [wall, player.body],
    [zone, bullet],
  ])
    physics.ignoreCollisions(a, b);
  run(physics, 40, () => {
    player.move(physics, DT, { moveX: 7 });
    expect(physics.events.count).toBe(0);
  });
  expect([bullet.x > 100, player.x > 3]).toEqual([true, true]);
});

test('each call that takes x, y and z does the same with a vector', () => {
  const calls = {
    dynamic: [
      'setPosition',
      'teleport',
      'setVelocity',
      'setAngularVelocity',
      'applyForce',
      'applyTorque',
      'applyImpulse',
      'applyAngularImpulse',
      'setSurfaceVelocity',
      'setCentreOfMass',
      'setRotation',
    ],
    kinematic: ['moveTo'],
  };
  const last = { applyForce: [[0, 1, 0]], applyImpulse: [[0, 1, 0]], moveTo: [[0, 1, 0, 1]] };
  for (const [type, names] of Object.entries(calls)) {
    for (const name of names) {
      const vector = name === 'setRotation' ? [1, 2, 3, 4] : [1, 2, 3];
      const hashes = [null, vector, [vector], [Float32Array.from(vector)]].map((numbers) => {
        const physics = inSpace();
        const body = addCrate(physics, [0, 0, 0], { type });
        if (numbers) body[name](...numbers, ...(last[name] ?? []));
        return hashState(physics);
      });
      expect(
        hashes.map((hash) => hash === hashes[1]),
        name,
      ).toEqual([false, true, true, true]);
    }
  }
  const physics = inSpace();
  physics.setGravity([0, -G, 1]);
  expect(physics.getGravity()).toEqual([0, -G, 1]);
});

test.each([
  [({ crate }) => crate.setType('ghost'), /setType: type .*got "ghost"/],
  [({ ground }) => ground.setType('dynamic'), /setType: .*hullShape/],
  [({ crate, ground }) => crate.setShape(ground.shape), /setShape: .*hullShape/],
  [({ crate }) => crate.setShape({}), /setShape: shape must be a Shape/],
  [({ crate }) => crate.setMass(0), /setMass: mass .*got 0/],
  [({ crate }) => crate.setCentreOfMass([0, Number.NaN, 0]), /setCentreOfMass: .*NaN/],
  [({ crate }) => crate.setVelocity({ x: 1, y: 2, z: 3 }), /setVelocity: the vector must be 3 numbers/],
  [({ crate }) => crate.setVelocity(null), /got null/],
  [({ crate }) => Object.assign(crate, { rollingResistance: 2 }), /rollingResistance .*got 2/],
  [({ physics, crate }) => physics.ignoreCollisions(crate, crate), /another body/],
  [({ physics, crate }) => physics.ignoreCollisions(crate, addCrate(inSpace(), [0, 0, 0])), /another world/],
  [({ player }) => player.body.setType('dynamic'), /through its CharacterController/],
  [({ crate }) => Object.assign(crate, { hp: 3 }), /body\.hp: .*body\.data/],
  [({ joint }) => Object.assign(joint, { hp: 3 }), /joint\.hp: .*would not rewind/],
  [({ crate }) => Object.defineProperty(crate, 'hp', { value: 3 }), /not extensible/],
])('a bad change is refused, and changes nothing: %s', (call, message) => {
  const physics = inSpace();
  const crate = addCrate(physics, [0, 5, 0]);
  const ground = physics.addBody({ type: 'static', shape: meshShape([0, 0, 0, 1, 0, 0, 0, 0, 1]) });
  const joint = physics.addJoint({ type: 'fixed', a: crate });
  const player = new CharacterController();
  player.move(physics, DT);
  const before = hashState(physics);
  expect(() => call({ physics, crate, ground, joint, player })).toThrow(message);
  expect(hashState(physics)).toBe(before);
});
