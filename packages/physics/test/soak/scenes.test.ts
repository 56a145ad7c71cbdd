import { expect, test } from 'vitest';
import { check } from './check.js';
import { generate } from './generate.js';
import { shrink } from './shrink.js';

test('generated scenes keep to what physics guarantees', () => {
  for (let seed = 0; seed < 80; seed++) expect(check(generate(seed)), `seed ${seed}`).toBeNull();
});

test.each([
  ['a heavy limb presses a light one into the ground', 635],
  ['a ball drops on a saddle of a mesh', 9003],
  ['a weight presses a rolling coin into a mesh', 11057],
  ['a limb lands with no hard blow, and its neighbours fall on', 2112],
  ['a strong motor drives a light link against a limit', 1205],
  ['a light limb under a heavy one lands fast', 2073],
  ['a light limb with locked axes bears a heavy one', 4593],
  ['a limb with locked axes is under changing tension', 2175],
  ['a rope pulls on a needle from the side', 2252],
  ['a jointed needle slides over a mesh', 372],
  ['a jointed needle falls across a ridge', 13894],
  ['a thin limb wobbles as it swings', 13092],
  ['limbs start with spins that their joints do not allow', 14923],
  ['a ball joint with a spring swings right over', 19191],
  ['a large net lies still in space', 18458],
  ['a net trembles in place', 8393],
  ['a taut span hangs by a thin, light link', 5231],
  ['a heavy body strikes a light limb of a heavy machine', 15570],
  ['a heavy machine lands on the tip of a light limb', 35773],
  ['a thin hull lands flat', 39601],
  ['a warped sheet slides over a heightfield', 25878],
  ['one end of a thin hull rises as its middle comes down', 43920],
  ['a bouncy box lands on one that is leaving the ground', 21369],
  ['a small pendulum swings', 20567],
  ['a small double pendulum whips', 100004],
  ['a light limb whirls between heavy ones', 102430],
  ['a machine lands, and then needs fewer substeps', 113390],
  ['a chain lies on a needle', 117352],
  ['a joint holds a needle with a locked axis', 120360],
  ['a heavy machine presses a needle into a heightfield', 128574],
  ['a loop stands on the edge of a sheet', 130227],
  ['friction is left on a light limb after a blow', 500673],
  ['a very light limb is pinned under its machine', 510095],
  ['a heavy load pushes a needle along rough ground', 1723],
  ['a small needle rests on rough ground', 4323],
  ['needles slide over rough ground', 6091],
  ['a jointed needle falls on rough ground', 10199],
  ['a long needle slides over a crest', 12916],
  ['ropes pull a sheet into a heightfield', 13290],
  ['one heavy limb swings a machine of many light ones', 11087],
  ['a needle on ropes swings over ice', 17363],
  ['a floor rises against an anchored limb', 4670],
  ['a brake swings a limb back at the ground that it was about to clear', 903465],
  ['a motor presses a blade into a seam', 16280],
  ['a conveyor drags a sheet over a crest', 16712],
  ['a thin strip bounces onto a ridge', 7781],
  ['a joint breaks in a welded lattice', 1265],
  ['a block of mixed joints lands', 7384],
  ['a block of sliders lands', 18778],
])('the rules hold where %s', (_name, seed) => {
  expect(check(generate(seed))).toBeNull();
});

test.each([
  [3156856, [0.7647197228623555, 0.3274502231972292]],
  [3411758, [0.3964709002990276, 0.4186919020721689, 0.5565219554118812, 0.40889767503831537]],
])('a stack of very uneven masses gains no energy as it bounces (seed %i)', (seed, restitutions) => {
  const scene = generate(seed);
  const bodies = scene.bodies.map((body, i) => ({ ...body, restitution: restitutions[i] }));
  expect(check({ ...scene, bodies })).toBeNull();
});

test('a lattice gains no energy when a joint breaks as it lands', () => {
  expect(check({ ...generate(3011180), seconds: 0.6 })).toBeNull();
});

test.each([83766, 86720])('nor does one that shatters (seed %i)', (seed) => {
  const scene = generate(seed);
  const weight = 10 * scene.bodies.reduce((sum, { mass }) => sum + mass, 0);
  const joints = scene.joints.map((joint, i) =>
    i % 5 === 0 ? { ...joint, breakForce: weight * 0.02 * 1.9 ** (i % 11) } : joint,
  );
  let broken = 0;
  const count = (_ledger, world) => (broken = world.joints.filter(({ joint }) => !joint.alive).length);
  expect(check({ ...scene, joints, edits: [], seconds: 0.8 }, count)).toBeNull();
  expect(broken).toBeGreaterThan(20);
});

const ball = { shape: { kind: 'sphere', radius: 0.5 }, position: [0, 2, 0], mass: 1 };
const lone = { size: 1, rate: 60, seconds: 4, ground: 'box', edits: [], bodies: [ball], joints: [] };

test.each([
  ['energy', lone, (body) => body.applyImpulse(0, 0.5, 0)],
  [
    'momentum',
    { ...lone, ground: 'space', bodies: [{ ...ball, velocity: [1, 0, 0] }] },
    (body) => body.setVelocity(0.5, 0, 0),
  ],
  ['ground', lone, (body) => body.setPosition(0, -5, 0)],
  ['joints', { ...lone, joints: [{ type: 'fixed', a: 0, b: null }] }, (body) => body.setPosition(0, 1, 0)],
  ['sleep', lone, (body) => body.wake()],
])('the rule about %s notices a world that is tampered with', (rule, scene, tamper) => {
  expect(check(scene)).toBeNull();
  expect(check(scene, (_ledger, { bodies }) => tamper(bodies[0]))?.rule).toBe(rule);
});

test('the rule about piercing notices a rod that is held through a mesh', () => {
  const rod = { ...ball, shape: { kind: 'capsule', radius: 0.01, halfHeight: 0.5 } };
  const scene = { ...lone, ground: 'mesh', seconds: 1, bodies: [rod] };
  expect(check(scene)).toBeNull();
  expect(check(scene, (_ledger, { bodies }) => bodies[0].setPosition(0, 0.2, 0))?.rule).toBe('pierced');
});

test('a failure is cut down to the bodies that cause it', () => {
  const scene = {
    ...lone,
    bodies: [0, 1, 2, 3].map((i) => ({ ...ball, position: [3 * i, 2, 0], friction: 1 })),
  };
  const sinkThird = (candidate) =>
    check(candidate, (_ledger, { bodies }) => bodies[2]?.setPosition(0, -5, 0));
  expect(shrink(scene, 'ground', sinkThird).bodies).toEqual([
    null,
    null,
    { ...ball, position: [6, 2, 0] },
    null,
  ]);
});

test('a large scene is cut down in far fewer runs than it has bodies, and ends soon after its failure', () => {
  const scene = { ...lone, bodies: Array.from({ length: 200 }, () => ball) };
  let runs = 0;
  const needsTwo = ({ bodies }) => {
    runs++;
    return bodies[17] && bodies[140] ? { rule: 'energy', time: 0.5 } : null;
  };
  const { bodies, seconds } = shrink(scene, 'energy', needsTwo);
  expect([...bodies.keys()].filter((i) => bodies[i])).toEqual([17, 140]);
  expect(seconds).toBeLessThan(1);
  expect(runs).toBeLessThan(60);
});
