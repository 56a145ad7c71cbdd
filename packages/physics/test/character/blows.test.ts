import { boxShape, CharacterController, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { Course, differences, MATERIALS, spread, sweep } from './course.js';

/** A box that slides at the character from behind, at waist height. */
function hurl(course, mass, speed, options = {}) {
  course.tick();
  return course.block([-1.2 - 3 * speed * course.dt, 0.9, 0], [0.5, 0.5, 0.5], {
    type: 'dynamic',
    mass,
    gravityScale: 0,
    velocity: course.toWorld([speed, 0, 0]),
    ...options,
  });
}
const ahead = (course, { vx, vy, vz }) => course.locate({ x: vx, y: vy, z: vz })[0];

test('a 1,000 kg box at 15 m/s keeps about 14 m/s, and throws a 70 kg character', () => {
  const course = new Course('boxes');
  const box = hurl(course, 1000, 15);
  course.run(0.15);
  expect(box.vx).toBeGreaterThan(13.8);
  expect(box.vx).toBeLessThan(14.1);
  expect(course.player.vx).toBeGreaterThan(13);
  expect(Math.min(...course.run(1, {}, () => course.x - box.x))).toBeGreaterThan(0.8);
  expect(box.vx).toBeGreaterThan(13);
});

test('it trades momentum by mass with whatever strikes it', () => {
  sweep(
    { mass: [40, 200, 1e5], speed: [4, 15, 60], own: [20, 70, 300], rate: [30, 60, 240], yaw: [0, 33, 200] },
    ({ mass, speed, own, ...options }) => {
      const course = new Course('boxes', { mass: own, floor: 200, ...options });
      const box = hurl(course, mass, speed, { lockRotation: 'xyz' });
      const shared = (mass * speed) / (mass + own);
      course.until({}, () => ahead(course, box) < 0.99999 * speed);
      course.tick();
      // It braces against half a metre a second, and its feet drag.
      const tolerance = 0.55 + 24 * course.dt + 0.02 * shared;
      expect(Math.abs(ahead(course, box) - shared)).toBeLessThan(tolerance);
      expect(Math.abs(ahead(course, course.player) - shared)).toBeLessThan(tolerance);
      expect(course.x - course.locate(box)[0]).toBeGreaterThan(0.8);
    },
  );
});

test('a light bumper strikes with the mass of all that it is welded to', () => {
  const course = new Course('boxes');
  const bumper = hurl(course, 10, 10);
  const truck = course.block([bumper.x - 2, 0.9, 0], [1, 0.5, 0.5], {
    type: 'dynamic',
    mass: 1000,
    gravityScale: 0,
    velocity: [10, 0, 0],
  });
  course.physics.addJoint({ type: 'fixed', a: bumper, b: truck });
  course.run(0.3);
  expect(truck.vx).toBeGreaterThan(9);
  expect(course.player.vx).toBeGreaterThan(8);
});

test('one that runs away loses only the difference', () => {
  const course = new Course('boxes');
  course.run(0.5, { x: 7 });
  const box = course.block([course.x - 1.2, 0.9, 0], [0.5, 0.5, 0.5], {
    type: 'dynamic',
    mass: 1000,
    gravityScale: 0,
    velocity: [9, 0, 0],
  });
  expect(Math.max(...course.run(0.5, { x: 7 }, () => course.player.vx))).toBeLessThan(9.1);
  expect(box.vx).toBeGreaterThan(8.3);
  expect(course.x - box.x).toBeGreaterThan(0.8);
});

test('it is struck in the air too, and a steady push that its feet cannot hold moves it', () => {
  const jumping = new Course('boxes');
  const box = hurl(jumping, 1000, 15, { position: [-3, 1.8, 0] });
  jumping.run(0.25, { jump: true });
  expect([box.vx > 13.5, jumping.player.vx > 12]).toEqual([true, true]);

  sweep({ force: [200, 3000], rate: [60, 240] }, ({ force, rate }) => {
    const course = new Course('boxes', { rate });
    const ram = hurl(course, 500, 0, { position: [-0.86, 0.9, 0], lockRotation: 'xyz' });
    for (let time = 0; time < 1; time += course.dt) {
      ram.applyForce(force, 0, 0);
      course.tick();
    }
    if (force === 200) expect(course.x).toBeLessThan(0.02);
    else expect(course.x).toBeCloseTo((0.5 * (force - 70 * 8)) / 570, 0);
  });
});

test('it stands firm against small things', () => {
  sweep(
    {
      blow: [
        [0.4, 30],
        [0.01, 400],
        [10, 3],
        [3, 10],
      ],
      rate: [30, 60, 144],
    },
    ({ blow: [mass, speed], rate }) => {
      const course = new Course('boxes', { rate });
      const ball = hurl(course, mass, speed);
      ball.setShape(sphereShape(0.1));
      course.run(1);
      expect([course.x, course.player.vx]).toEqual([0, 0]);
      expect(ball.x).toBeLessThan(-0.43);
    },
  );
});

test('it skids to a stop after a blow, and then walks as before', () => {
  const course = new Course('boxes');
  course.tick();
  course.player.applyImpulse([70 * 8, 0, 0]);
  expect(course.player.vx).toBe(8);
  course.run(1.2);
  expect(course.x).toBeCloseTo(4, 0);
  expect(course.until({ x: -7 }, () => course.player.vx === -7)).toBeLessThan(9);
});

test.each(MATERIALS)('it is not driven through a wall of %s, and what pins it stops', (material) => {
  sweep({ gap: [0, 0.1, 2], speed: [5, 30] }, ({ gap, speed }) => {
    const course = new Course(material);
    course.ledge(0.351 + gap, 3);
    const box = hurl(course, 1000, speed, { lockRotation: 'xyz' });
    expect(Math.max(...course.run(1.5, {}, () => course.x))).toBeLessThan(gap + 0.01);
    expect(box.x).toBeLessThan(course.x - 0.8);
    expect(course.feet).toBeCloseTo(0, 3);
  });
});

test('a conveyor carries it, and it can walk against one', () => {
  const course = new Course('boxes', { floor: 0 });
  course.physics.addBody({
    type: 'static',
    shape: boxShape(20, 0.5, 20),
    position: [0, -0.5, 0],
    rotation: [0, 1, 0, 1],
    surfaceVelocity: [0, 0, 2],
  });
  course.run(1);
  expect([course.x, course.player.vx]).toEqual([expect.closeTo(2, 5), expect.closeTo(2, 5)]);
  course.run(0.1, { x: -2 });
  expect(spread(course.run(1, { x: -2 }, () => course.x))).toBeLessThan(1e-9);
});

describe('characters that shove', () => {
  function crowd(options, wishes) {
    const course = new Course('boxes');
    const players = options.map((own, i) => {
      const player = new CharacterController(own);
      course.standAt(0.8 * i, 0, 0, player);
      return player;
    });
    const places = Array.from({ length: 120 }, () => {
      players.forEach((player, i) => void course.move({ x: wishes[i] }, player));
      course.physics.step(course.dt);
      return players.map(({ x }) => x);
    });
    return players.map((_, i) =>
      differences(places.slice(60).map((xs) => xs[i])).map((stride) => stride * 60),
    );
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  test.each([
    ['one that stands, at half speed', [{ shoves: true }, {}], [4, 0], 2],
    [
      'a lighter one that pushes back',
      [
        { shoves: true, mass: 100 },
        { shoves: true, mass: 50 },
      ],
      [6, -6],
      2,
    ],
    ['an equal one not at all', [{ shoves: true }, { shoves: true }], [6, -6], 0],
    ['nobody, by default', [{}, {}], [4, 0], 0],
  ])('move %s', (_name, options, wishes, speed) => {
    for (const speeds of crowd(options, wishes)) {
      expect(mean(speeds)).toBeCloseTo(speed, 1);
      expect(spread(speeds)).toBeLessThan(0.3);
    }
  });

  test('move a queue', () => {
    const last = crowd([{ shoves: true }, { shoves: true }, {}], [6, 0, 0])[2];
    expect(mean(last)).toBeGreaterThan(1);
  });
});
