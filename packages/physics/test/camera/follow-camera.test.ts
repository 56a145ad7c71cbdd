import { boxShape, CharacterController, FollowCamera, sphereShape } from '@drift/physics';
import { hashState, mulberry32 } from '@drift/sim';
import { expect, test } from 'vitest';
import { Course, MATERIALS } from '../character/course.js';
import { addCrate, DT, distance, withFloor } from '../dynamics/stage.js';
import { Track } from '../vehicle/track.js';

const close = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));
const LEVEL = { yaw: 0, pitch: 0 };

test('it orbits where the subject is drawn, and aims either kind of camera', () => {
  const { physics } = withFloor();
  const crate = addCrate(physics, [1, 5, 0], { velocity: [6, 0, 0], gravityScale: 0 });
  physics.step(DT);
  const follow = new FollowCamera({ distance: 4, height: 1 }).update(physics, crate, 0.5, DT, {
    yaw: Math.PI / 2,
    pitch: -Math.PI / 6,
  });
  const expected = close([1.05 + 2 * Math.sqrt(3), 8, 0]);
  const calls = [];
  const lookAt = (...point) => calls.push(point);
  expect(follow.aim({ position: [0, 0, 0], lookAt }).position).toEqual(expected);
  follow.aim({ position: { length: () => 1, set: (...point) => calls.push(point) }, lookAt });
  const ahead = close([1.05 - Math.sqrt(3) / 2, 5.5, 0]);
  expect(calls).toEqual([ahead, expected, ahead]);
});

test('it comes in front of a wall at once, and eases back out alike at any frame rate', () => {
  const reaches = [30, 144].map((rate) => {
    const { physics } = withFloor();
    const crate = addCrate(physics, [0, 0.5, 0]);
    const follow = new FollowCamera().update(physics, crate, 1, 0, LEVEL);
    const wall = addCrate(physics, [0, 1, 2.5], { type: 'static' });
    expect(follow.update(physics, crate, 1, 0, LEVEL).reach).toBeCloseTo(1.8, 2);
    physics.removeBody(wall);
    for (let frame = 0; frame < rate / 2; frame++) follow.update(physics, crate, 1, 1 / rate, LEVEL);
    return follow.reach;
  });
  expect(reaches).toEqual(close([5 - 3.2 * Math.exp(-2), 5 - 3.2 * Math.exp(-2)], 2));
});

test.each(MATERIALS)('it never leaves a low room of %s, and changes nothing in the world', (material) => {
  const course = new Course(material);
  const { physics, player } = course;
  for (const side of [-2.5, 2.5]) {
    course.block([side, 1, 0], [0.5, 1, 3]);
    course.block([0, 1, side], [3, 1, 0.5]);
  }
  course.block([0, 2.4, 0], [3, 0.5, 3]);
  const follow = new FollowCamera({ height: 2 });
  const random = mulberry32(1);
  let farthest = 0;
  for (let turn = 0; turn < 40; turn++) {
    course.run(0.4, { x: random.range(-7, 7), z: random.range(-7, 7), jump: random() < 0.3 });
    const before = hashState(physics);
    const [x, y, z] = follow.update(physics, player, random(), 1, {
      yaw: random.range(-9, 9),
      pitch: random.range(-2, 2),
    }).position;
    expect(Math.max(Math.abs(x), Math.abs(z))).toBeLessThan(1.801);
    expect(Math.abs(y - 0.95)).toBeLessThan(0.751);
    expect(hashState(physics)).toBe(before);
    farthest = Math.max(farthest, follow.reach);
  }
  expect(farthest).toBeGreaterThan(2.5);
});

test('it is not thrown in by crates and characters that pass, nor by the floor under a marble', () => {
  const { physics } = withFloor();
  const marble = addCrate(physics, [0, 0.02, 0], { shape: sphereShape(0.02) });
  addCrate(physics, [0, 0.5, 2], { shape: boxShape(2, 2, 0.1) });
  const passer = new CharacterController();
  passer.teleport(0, 0.901, 1);
  passer.move(physics, DT);
  expect(
    new FollowCamera({ height: 0.05 }).update(physics, marble, 1, DT, { yaw: 0, pitch: -0.3 }).reach,
  ).toBe(5);
});

test('with no look, it swings behind a vehicle or a runner, and stays when its subject goes', () => {
  const track = new Track({ yaw: 90 });
  const follow = new FollowCamera({ distance: 8 });
  const frame = () => follow.update(track.physics, track.car, 1, track.dt);
  expect(frame().position[0]).toBeLessThan(-7);
  track.run(3, track.cruise(8, 1), frame);
  track.run(3, track.cruise(8), frame);
  const { x, z, vx, vz } = track.body;
  expect(
    ((x - follow.position[0]) * vx + (z - follow.position[2]) * vz) / (8 * Math.hypot(vx, vz)),
  ).toBeCloseTo(Math.cos(0.3), 1.5);
  const last = [...follow.position];
  track.physics.removeBody(track.body);
  expect(distance(frame().position, last)).toBeLessThan(0.01);

  const course = new Course('boxes');
  course.run(3, { x: -5 }, () => follow.update(course.physics, course.player, 1, course.dt));
  expect(follow.position[0] - course.x).toBeCloseTo(8 * Math.cos(0.3), 2);
});

test.each([
  [() => new FollowCamera({ distanse: 3 }), /got "distanse"/],
  [
    ({ physics }) => new FollowCamera().update(physics, [0, 0, 0], 1, DT),
    /subject must be a body, character or vehicle/,
  ],
  [
    ({ physics, floor }) => new FollowCamera().update(physics, floor, 1, DT, { yaw: 1 }),
    /look.pitch .*got undefined/,
  ],
  [({ physics, floor }) => new FollowCamera().update(physics, floor, 1), /frameDt .*got undefined/],
])('a bad argument is refused: %s', (call, message) => expect(() => call(withFloor())).toThrow(message));
