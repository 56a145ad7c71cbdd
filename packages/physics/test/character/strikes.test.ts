import { boxShape, CharacterController, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, times, withFloor } from '../dynamics/stage.js';

function standAt(x, options = {}) {
  const player = new CharacterController(options);
  player.teleport(x, 0.901, 0);
  return player;
}

describe.each([30, 60, 144])('at %i Hz', (rate) => {
  function play(physics, players, seconds, input = {}, afterStep = () => {}) {
    for (let step = 0; step < Math.round(seconds * rate); step++) {
      for (const player of players) player.move(physics, 1 / rate, input);
      physics.step(1 / rate);
      afterStep();
    }
  }

  test.each([1, 2, 5])('a one-tonne box shares its momentum with %i characters in a row', (count) => {
    const { physics } = withFloor({ friction: 0 });
    const players = times(count, (i) => standAt(0.9 * i));
    const box = addCrate(physics, [-2.5, 0.7, 0], {
      shape: boxShape(2, 0.7, 1),
      mass: 1000,
      velocity: [20, 0, 0],
    });
    play(physics, players, 0.5);
    // Each skids at 8 m/s², and braces against the first 0.5 m/s.
    const shared = (1000 * 20) / (1000 + 70 * count);
    expect(box.vx).toBeGreaterThan(shared - ((0.5 * 8 + 0.5) * 70 * count) / 1000);
    expect(box.vx).toBeLessThan(shared + 0.5);
  });

  test.each([1, 10, 100])('a character that is knocked into a crate of %i kg takes it along', (mass) => {
    const { physics } = withFloor({ friction: 0 });
    const crate = addCrate(physics, [1, 0.5, 0], { mass });
    const player = standAt(0);
    play(physics, [player], 0.1);
    player.applyImpulse(70 * 20, 0, 0);
    play(physics, [player], 0.1);
    expect(crate.vx / ((70 * 20) / (70 + mass))).toBeCloseTo(1, 1);
    expect(player.vx).toBeGreaterThan(crate.vx - 1);
  });

  test('a jump goes on through a light ball overhead, and is stopped by a heavy one', () => {
    const [light, heavy] = [0.5, 5000].map((mass) => {
      const { physics } = withFloor();
      const ball = addCrate(physics, [0, 2.1, 0], { shape: sphereShape(0.15), mass, gravityScale: 0 });
      const player = standAt(0);
      play(physics, [player], 0.1);
      let height = 0;
      play(physics, [player], 0.5, { jump: true }, () => {
        height = Math.max(height, player.y - 0.901);
      });
      return { height, speed: ball.vy };
    });
    expect(light.height).toBeGreaterThan(0.9);
    expect(light.speed).toBeGreaterThan(6);
    expect(heavy.height).toBeLessThan(0.17);
  });

  test('a character that is launched through the air stops at another', () => {
    const { physics } = withFloor();
    const [flier, other] = [standAt(0), standAt(4)];
    flier.setVelocity(40, 3, 0);
    play(physics, [flier, other], 0.2);
    expect(other.x - flier.x).toBeGreaterThan(0.6);
  });

  test('a crate that a character runs into and pushes has one event, with its impulse', () => {
    const { physics } = withFloor();
    addCrate(physics, [2, 0.5, 0], { mass: 30, contactEvents: true });
    const events = [];
    play(physics, [standAt(0)], 2, { moveX: 7 }, () => {
      for (const { type, a, b, impulse } of physics.events)
        if (a.character || b.character) events.push([type, impulse > 0]);
    });
    expect(events).toEqual([['begin', true]]);
  });

  test('a landing begins in the tick of its impulse, though the tick before ends within a centimetre', () => {
    for (const gap of [0.003, 0.006, 0.009]) {
      const { physics } = withFloor({ contactEvents: true });
      const player = new CharacterController({ gravity: 0 });
      player.teleport(0, 0.9 + gap + 30 / rate, 0);
      player.setVelocity(0, -10, 0);
      const impulses = [];
      play(physics, [player], 0.2, {}, () =>
        impulses.push(...[...physics.events].map(({ impulse }) => impulse)),
      );
      expect(impulses).toEqual([expect.closeTo(700, 0)]);
    }
  });
});
