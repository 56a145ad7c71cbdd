import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, times, withFloor } from '../dynamics/stage.js';

const rowOf = (count) =>
  times(count, (i) => {
    const player = new CharacterController();
    player.teleport(1.2 * i, 0.91, 0);
    return player;
  });

/** A row that is pushed from behind buckles sideways. */
const leastGap = (row) =>
  Math.min(...row.flatMap((a, i) => row.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.z - b.z))));

const addBlock = (physics, x, speed) =>
  physics.addBody({
    type: 'kinematic',
    shape: boxShape(1, 1.5, 50),
    position: [x - 1, 1.5, 0],
    velocity: [speed, 0, 0],
  });

describe.each([30, 60, 120])('at %i Hz', (rate) => {
  function play(physics, players, seconds, afterStep = () => {}) {
    for (let step = 0; step < seconds * rate; step++) {
      for (const player of players) player.move(physics, 1 / rate, {});
      physics.step(1 / rate);
      afterStep();
    }
  }

  test.each([5, 10, 20])('characters that a box ploughs along at %i m/s keep apart', (speed) => {
    for (const isReversed of [false, true]) {
      const { physics } = withFloor();
      const row = rowOf(3);
      addCrate(physics, [-1.2, 0.5, 0], { mass: 500, velocity: [speed, 0, 0] });
      play(physics, isReversed ? [...row].reverse() : row, 2, () =>
        expect(leastGap(row)).toBeGreaterThan(0.65),
      );
      expect(row[2].x).toBeGreaterThan(2.4);
    }
  });

  test.each([5, 30])('a kinematic block that stops from %i m/s flings none of a row', (speed) => {
    const { physics } = withFloor();
    const row = rowOf(3);
    const block = addBlock(physics, -1, speed);
    play(physics, row, 3, () => {
      if (block.x > 5) block.setVelocity(0, 0, 0);
    });
    for (const [i, { x }] of row.entries()) expect(x - block.x - 1).toBeCloseTo(0.35 + 0.7 * i, 1);
  });

  test.each([1, 2])('a kinematic block drives a crate by way of %i characters', (count) => {
    for (const speed of [3, 8, 20, 40]) {
      for (const start of [-1, -1.3, -1.6]) {
        const { physics } = withFloor();
        const row = rowOf(count);
        const block = addBlock(physics, start, speed);
        const crate = addCrate(physics, [3, 0.6, 0], { shape: boxShape(0.6, 0.6, 0.6), mass: 55 });
        play(physics, row, 2);
        const name = `${speed} m/s from ${start}`;
        for (const { x } of [...row, crate]) expect(x - block.x - 1, name).toBeGreaterThan(0.2);
        expect(leastGap(row), name).toBeGreaterThan(0.5);
      }
    }
  });

  test.each([2, 3, 5])('a heavy block that pushes %i characters to a kerb stays behind them', (count) => {
    for (const speed of [2, 4, 7]) {
      for (const edge of [8, 8.037, 8.074, 8.111]) {
        const { physics } = withFloor();
        physics.addBody({ type: 'static', shape: boxShape(30, 0.125, 9), position: [edge + 30, 0.125, 0] });
        const row = rowOf(count);
        const rail = { lockRotation: 'xyz', lockPosition: 'yz', velocity: [speed, 0, 0] };
        const block = addCrate(physics, [-1, 1.55, 0], {
          shape: boxShape(0.5, 1.25, 9),
          mass: 3000,
          ...rail,
        });
        play(physics, row, 11 / speed, () => {
          block.applyForce(15000 * (speed - block.vx), 0, 0);
          expect(row[0].x - block.x - 0.85, `${speed} m/s, at ${edge}`).toBeGreaterThan(-0.1);
        });
        expect(row.at(-1).x).toBeGreaterThan(edge - 0.4);
      }
    }
  });

  test.each([2, 3, 4, 6])('a row that a wall pushes off a ledge at %i m/s falls', (speed) => {
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape: boxShape(30, 0.5, 9), position: [-24, -0.5, 0] });
    const wall = { type: 'kinematic', shape: boxShape(0.25, 20, 5), position: [-1, 0, 0] };
    physics.addBody({ ...wall, velocity: [speed, 0, 0] });
    const row = rowOf(3);
    play(physics, row, 10 / speed, () => {
      for (const { x, grounded } of row) expect(grounded && x > 6.8).toBe(false);
    });
    for (const { y } of row) expect(y).toBeLessThan(0);
  });

  test.each([45, 60, 90])('a car at %i m/s knocks a character ahead of it', (speed) => {
    for (const start of times(10, (i) => -6 - (i * speed) / rate / 10)) {
      const { physics } = withFloor();
      const [player] = rowOf(1);
      const options = { shape: boxShape(1, 0.9, 1), mass: 1500, velocity: [speed, 0, 0] };
      const car = addCrate(physics, [start, 0.9, 0], options);
      play(physics, [player], 0.7);
      expect(player.x - car.x, `from ${start}`).toBeGreaterThan(1);
    }
  });
});
