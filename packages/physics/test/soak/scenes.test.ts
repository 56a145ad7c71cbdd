import { expect, test } from 'vitest';
import { check } from './check.js';
import { generate } from './generate.js';
import { shrink } from './shrink.js';

test('generated scenes keep to what physics guarantees', () => {
  for (let seed = 0; seed < 80; seed++) expect(check(generate(seed)), `seed ${seed}`).toBeNull();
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
