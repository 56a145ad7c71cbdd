import { boxShape, CharacterController, cylinderShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { hashState, mulberry32 } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { read, written } from '../state/codec.js';
import { addCrate, DT, distance, G, inSpace, run, times, withFloor } from './stage.js';

const ORIGIN = [0, 0, 0];

/** Far from the rest, a fan all but brushes a ball. */
function addLoneFan(physics, shape = boxShape(1, 0.02, 0.1), spin = 50) {
  physics.addBody({ type: 'kinematic', shape, position: [100, 5, 0], angularVelocity: [0, spin, 0] });
  addCrate(physics, [100.5, 4.92, 0], {
    shape: sphereShape(0.05),
    gravityScale: 0,
    lockPosition: 'xyz',
    canSleep: false,
  });
  return physics;
}

/** With a drifting haze that collides with nothing, and is near all, so that all is sliced with the fan. */
function addFan(physics, shape = undefined, spin = undefined) {
  physics.addBody({ type: 'kinematic', shape: boxShape(150, 150, 150), mask: 0, velocity: [0, 0.1, 0] });
  return addLoneFan(physics, shape, spin);
}

describe('a step that is taken in slices', () => {
  test('applies a force for the whole of it, and no longer', () => {
    const physics = addFan(inSpace());
    const crate = addCrate(physics, ORIGIN);
    crate.applyForce(600, 0, 0);
    run(physics, 3, () => expect(crate.vx).toBeCloseTo(1, 5));
  });

  test('is one move to `interpolate`, of a body that it wakes too', () => {
    const { physics } = withFloor();
    const sleeper = addCrate(physics, [1.3, 0.5, 0], { friction: 0 });
    run(physics, 60);
    expect(sleeper.sleeping).toBe(true);
    addFan(physics);
    const lift = physics.addBody({ type: 'kinematic', shape: boxShape(1, 1, 1), position: [0, 9, 0] });
    const bodies = [lift, sleeper, addCrate(physics, [0, 0.5, 0], { velocity: [40, 0, 0], friction: 0 })];
    const starts = bodies.map((body) => body.getPosition());
    lift.moveTo(1, 9, 0);
    physics.step(DT);
    expect(lift.getPosition()).toEqual([1, 9, 0]);
    expect(sleeper.x).toBeGreaterThan(1.35);
    for (const [i, body] of bodies.entries())
      expect(body.interpolate(0, new Float64Array(16)).subarray(12, 15)).toEqual(
        Float64Array.from(starts[i]),
      );
  });

  test('carries a character as far, and shows all of its move', () => {
    const physics = addFan(new PhysicsWorld());
    physics.addBody({
      type: 'kinematic',
      shape: boxShape(20, 0.5, 20),
      position: [0, -0.5, 0],
      velocity: [3, 0, 0],
    });
    const player = new CharacterController();
    player.teleport(0, 0.95, 0);
    for (let step = 0; step < 60; step++) {
      const before = player.getPosition();
      player.move(physics, DT, { moveZ: 2 });
      physics.step(DT);
      if (step < 30) continue;
      expect(
        distance(player.getPosition(), [before[0] + 3 * DT, before[1], before[2] + 2 * DT]),
      ).toBeLessThan(1e-4);
      expect(player.interpolate(0, [0, 0, 0])).toEqual(before);
    }
  });

  test('reports a blow that is over before its end, and the whole of a load', () => {
    const { physics } = withFloor();
    addFan(physics);
    const options = { shape: sphereShape(0.5), contactEvents: true, restitution: 0.5 };
    const ball = addCrate(physics, [0, 0.51, 0], { ...options, velocity: [0, -10, 0] });
    const crate = addCrate(physics, [5, 0.5, 0], { impulseThreshold: 0.01, canSleep: false });
    const impulses = (body) =>
      [...physics.events].filter(({ b }) => b === body).map(({ impulse }) => impulse);
    physics.step(DT);
    expect(impulses(ball)).toEqual([expect.closeTo(150, -1)]);
    run(physics, 30);
    expect(impulses(crate)).toEqual([expect.closeTo(10 * G * DT, 2)]);
  });

  test.each([
    [650, true],
    [550, false],
  ])('spreads a blow on a joint that breaks at %i N over the whole of it', (breakForce, holds) => {
    const physics = addFan(inSpace());
    const crate = addCrate(physics, ORIGIN);
    const joint = physics.addJoint({ type: 'fixed', a: crate, breakForce });
    crate.setVelocity(1, 0, 0);
    physics.step(DT);
    expect(joint.alive).toBe(holds);
    if (holds) expect(joint.getForce()[0]).toBeCloseTo(-600, -1);
    else expect([...physics.events]).toMatchObject([{ type: 'break', impulse: expect.closeTo(10, 0) }]);
  });

  test('is asked for only by what sweeps close', () => {
    const landing = (shape, spin) => {
      const physics = addFan(withFloor().physics, shape, spin);
      const crate = addCrate(physics, [0, 1, 0], { angularVelocity: [3, 4, 5] });
      run(physics, 60);
      return crate.getPosition();
    };
    const [disc, thinBlade, blade] = [
      cylinderShape(1, 0.02),
      boxShape(1, 0.001, 0.1),
      boxShape(1, 0.02, 0.1),
    ];
    expect(landing(disc, 30)).toEqual(landing(disc, 10));
    expect(landing(thinBlade, 30)).toEqual(landing(thinBlade, 10));
    expect(landing(blade, 30)).not.toEqual(landing(blade, 10));
  });
});

describe('a body that is far from the slices', () => {
  test('moves as it would without them, to the bit, and falls asleep', () => {
    const [alone, beside] = [withFloor().physics, addLoneFan(withFloor().physics)].map((physics) => {
      const crate = addCrate(physics, [0, 1, 0], { angularVelocity: [3, 4, 5] });
      physics.addBody({ type: 'kinematic', shape: boxShape(150, 9, 9), sensor: true, velocity: [0, 0, 0.1] });
      run(physics, 240);
      return [crate.getPosition(), crate.sleeping];
    });
    expect(beside).toEqual([alone[0], true]);
  });

  test('still throws a character that stands still', () => {
    const physics = addLoneFan(withFloor().physics);
    const player = new CharacterController();
    player.teleport(0, 0.91, 0);
    const car = addCrate(physics, [-10, 0.5, 0], { mass: 1000, friction: 0, velocity: [15, 0, 0] });
    for (let step = 0; step < 45; step++) {
      player.move(physics, DT, {});
      physics.step(DT);
    }
    expect(car.vx).toBeCloseTo(14, 0);
  });
});

describe('a body that a shot comes near in the middle of a step', () => {
  /** Balls ricochet about a room, among drifting motes that collide with nothing and crates that do. */
  function addGallery(physics, seed) {
    const random = mulberry32(seed);
    const within = (size) => times(3, () => size * (2 * random() - 1));
    for (const wall of times(6, (i) => times(3, (axis) => (axis === i >> 1 ? (i % 2 ? 4 : -4) : 0))))
      physics.addBody({ type: 'static', shape: boxShape(...wall.map((at) => (at ? 1 : 5))), position: wall });
    const shape = sphereShape(0.05);
    times(3, () =>
      addCrate(physics, within(2.5), { shape, restitution: 1, mass: 0.1, velocity: within(60) }),
    );
    times(12, () => addCrate(physics, within(2.5), { shape: boxShape(0.2, 0.2, 0.2), mass: 1 }));
    return times(40, () =>
      addCrate(physics, within(2), {
        shape: sphereShape(0.2),
        mask: 0,
        gravityScale: 0,
        velocity: within(1),
      }),
    );
  }

  test('neither gains nor loses time, nor any of a force', () => {
    const physics = new PhysicsWorld();
    const motes = addGallery(physics, 1);
    run(physics, 1);
    for (let step = 0; step < 120; step++) {
      const before = motes.map((mote) => [mote.getPosition(), mote.getVelocity()]);
      for (const mote of motes) mote.applyForce(0, 0, step % 2 ? 6 : -6);
      physics.step(DT);
      for (const [i, [position, velocity]] of before.entries()) {
        expect(motes[i].x - position[0]).toBeCloseTo(velocity[0] * DT, 6);
        expect(motes[i].vz - velocity[2]).toBeCloseTo(step % 2 ? 0.01 : -0.01, 5);
        expect(motes[i].interpolate(0, new Float64Array(16))[12]).toBe(position[0]);
      }
    }
  });

  test.each([2, 3, 4])('is saved whole after any step, and plays on to the same bits (seed %i)', (seed) => {
    const [physics, loaded] = [new PhysicsWorld(), new PhysicsWorld()];
    addGallery(physics, seed);
    for (let step = 0; step < 150; step++) {
      read(loaded, written(physics));
      physics.step(DT);
      loaded.step(DT);
      expect(hashState(loaded), `step ${step}`).toBe(hashState(physics));
    }
  });
});
