import { Controls } from '@drift/input';
import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { Session } from '@drift/sim';
import { expect, test } from 'vitest';
import { Course } from './course.js';

test('the defaults make a capsule 1.8 m tall, which falls to the floor and stands there', () => {
  const { player, physics } = new Course('boxes');
  player.teleport(0, 3, 0);
  for (let i = 0; i < 60; i++) {
    player.move(physics, 1 / 60, { moveX: 0, moveZ: 0, jump: false });
    physics.step(1 / 60);
  }
  expect(player).toMatchObject({ radius: 0.35, halfHeight: 0.55, grounded: true, y: expect.closeTo(0.9, 2) });
  expect(player.settings).toMatchObject({ stepHeight: 0.35, maxSlopeDeg: 45, gravity: 24, mass: 70 });
});

test('it is drawn between its last two steps, with no streak after a teleport or a step without a move', () => {
  const course = new Course('boxes');
  const { player, physics } = course;
  course.run(0.5, { x: 6 });
  expect(player.interpolate(0.5, [0, 0, 0])).toEqual([
    expect.closeTo(player.x - 0.05),
    expect.closeTo(player.y),
    0,
  ]);
  physics.step(course.dt);
  expect(player.interpolate(0, [])[0]).toBe(player.x);
  player.teleport(100, 2, 3);
  expect([...player.interpolate(0.5, new Float32Array(16))]).toEqual([
    1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 100, 2, 3, 1,
  ]);
  expect(player.body.x).toBe(100);
});

test('it has a body from its first move until it is removed, in whichever world it last moved in', () => {
  const [first, second] = [new PhysicsWorld(), new PhysicsWorld()];
  const player = new CharacterController();
  const counts = () => [first.bodyCount, second.bodyCount];
  expect(player.body).toBe(null);
  player.move(first, 1 / 60);
  expect([...counts(), player.body.character]).toEqual([1, 0, player]);
  player.move(second, 1 / 60);
  first.step(1 / 60);
  expect(counts()).toEqual([0, 1]);
  player.remove();
  player.remove();
  second.step(1 / 60);
  expect([...counts(), player.body]).toEqual([0, 0, null]);
});

test('a restore at any tick runs on to the same hashes', () => {
  class Yard {
    physics = new PhysicsWorld();
    player = new CharacterController();

    constructor() {
      const add = (type, size, position, options) =>
        this.physics.addBody({ type, shape: boxShape(...size), position, ...options });
      add('static', [20, 0.5, 20], [0, -0.5, 0]);
      add('kinematic', [1, 0.15, 2], [2, 0.15, 0], { angularVelocity: [0, 1, 0] });
      add('dynamic', [0.7, 0.1, 2], [5, 0.1, 0], { mass: 20 });
      add('dynamic', [0.5, 0.5, 2], [7, 0.5, 0], { mass: 10 });
      this.player.teleport(0, 1, 0);
    }

    update({ dt, tick }) {
      if (tick === 60) this.player.remove();
      else this.player.move(this.physics, dt, { moveX: 5, jump: tick % 45 > 40 });
      if (tick === 80) this.player.configure({ maxSpeed: 4 });
      this.physics.step(dt);
    }
  }
  const session = new Session({ world: () => new Yard() });
  const advance = () => {
    session.advance(Controls.NONE);
    return session.hash();
  };
  const ticks = Array.from({ length: 150 }, () => ({ saved: session.snapshot(), hash: advance() }));
  expect(session.world.player.x).toBeGreaterThan(7);
  for (let tick = 0; tick < 150; tick += 3) {
    const start = (tick * 37) % 150;
    const expected = ticks.slice(start, start + 30).map(({ hash }) => hash);
    session.restore(ticks[start].saved);
    expect(expected.map(advance)).toEqual(expected);
  }
});

test.each([
  [() => new CharacterController({ radius: 0 }), /CharacterController: radius .* got 0/],
  [() => new CharacterController({ maxSlopeDeg: 90 }), /maxSlopeDeg .* 0 to 85, got 90/],
  [() => new CharacterController({ maxSpeed: '7' }), /maxSpeed .* got "7"/],
  [() => new CharacterController({ maxSlope: 1 }), /got "maxSlope"/],
  [({ player }) => player.configure({ gravity: 1, mass: Number.NaN }), /configure: mass .* got NaN/],
  [({ player }) => player.configure({ radius: 1 }), /configure: .* got "radius"/],
  [({ player }) => player.teleport(5, Infinity, 0), /teleport: y .* got Infinity/],
  [({ player }) => player.setVelocity(1, 1, undefined), /setVelocity: z .* got undefined/],
  [({ player, physics }) => player.move(physics, 0), /move: dt .* got 0/],
  [
    ({ player, physics }) => player.move(physics, 0.01, { moveX: 1, moveZ: Number.NaN }),
    /move: moveZ .* got NaN/,
  ],
  [({ player, physics }) => player.move(physics, 0.01, { jump: 1 }), /move: jump .* got 1/],
  [({ player, physics }) => player.move(physics, 0.01, { x: 1, z: 0 }), /moveX, moveZ, jump, got "x"/],
  [({ player }) => player.move(1 / 60, {}), /move: physics must be a PhysicsWorld/],
])('a bad argument is refused and changes nothing: %s', (call, message) => {
  const { player, physics } = new Course('boxes');
  const session = new Session({ world: () => ({ player, physics, update() {} }) });
  const before = session.hash();
  expect(() => call({ player, physics })).toThrow(message);
  expect(session.hash()).toBe(before);
});
