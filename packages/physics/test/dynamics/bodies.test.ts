import { boxShape, CastHit, CharacterController, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { rotate, turn } from '../geometry/figures.js';
import { addCrate, cube, DT, distance, G, inSpace, run, watch, withFloor } from './stage.js';

const expectNear = (values, expected, tolerance = 1e-4) =>
  expect(distance(values, expected)).toBeLessThan(tolerance);
const drawnAt = (body, alpha) => [...body.interpolate(alpha, new Float64Array(16)).subarray(12, 15)];

describe('handles', () => {
  test('a removed body is dead for good, though its slot is used again', () => {
    const physics = new PhysicsWorld();
    const old = addCrate(physics, [0, 0, 0]);
    physics.removeBody(old);
    run(physics, 1);
    const fresh = addCrate(physics, [5, 0, 0]);
    expect([old.alive, fresh.alive, old.id, fresh.id, physics.bodyCount]).toEqual([false, true, 0, 1, 1]);
    expect(physics.bodies()).toEqual([fresh]);
    for (const use of [
      () => old.x,
      () => old.setVelocity(1, 0, 0),
      () => old.friction,
      () => physics.removeBody(old),
    ]) {
      expect(use).toThrow(/body 0 has been removed/);
    }
  });

  test('a body of one world is refused by another', () => {
    const [first, second] = [new PhysicsWorld(), new PhysicsWorld()];
    const own = addCrate(second, [0, 0, 0]);
    expect(() => second.removeBody(addCrate(first, [0, 0, 0]))).toThrow(/another world/);
    expect(own.alive).toBe(true);
  });

  test('a ray hits a body that was added, moved or stepped a moment ago, and not one that was removed', () => {
    const physics = inSpace();
    const hit = new CastHit();
    const bodyUnder = (x) => (physics.castRay([x, 5, 0], [0, -1, 0], 10, hit) ? hit.body : null);
    run(physics, 1);
    const crate = addCrate(physics, [0, 0, 0], { velocity: [600, 0, 0] });
    expect(bodyUnder(0)).toBe(crate);
    crate.setPosition(100, 0, 0);
    expect(bodyUnder(0)).toBe(null);
    expect(bodyUnder(100)).toBe(crate);
    run(physics, 1);
    expect(bodyUnder(110)).toBe(crate);
    physics.removeBody(crate);
    expect(bodyUnder(110)).toBe(null);
  });

  test('mass comes from density and volume', () => {
    const physics = new PhysicsWorld();
    expect(physics.addBody({ type: 'dynamic', shape: cube }).mass).toBe(10);
    expect(physics.addBody({ type: 'dynamic', shape: boxShape(1, 1, 1), density: 500 }).mass).toBe(4000);
  });
});

describe('interpolation', () => {
  test('goes between the last two steps', () => {
    const physics = inSpace();
    const crate = addCrate(physics, [0, 0, 0], { velocity: [6, 0, 0], angularVelocity: [0, 6, 0] });
    run(physics, 2);
    const matrix = crate.interpolate(0.5, Array(16));
    const [cos, sin] = [Math.cos(0.15), Math.sin(0.15)];
    expectNear(matrix, [cos, 0, -sin, 0, 0, 1, 0, 0, sin, 0, cos, 0, 0.15, 0, 0, 1]);
  });

  test('draws a body that was spawned or teleported where it is', () => {
    const physics = inSpace();
    expect(drawnAt(addCrate(physics, [100, 5, 0]), 0.5)).toEqual([100, 5, 0]);
    const crate = addCrate(physics, [0, 0, 0], { velocity: [6, 0, 0] });
    run(physics, 2);
    crate.setPosition(100, 0, 0);
    expect(drawnAt(crate, 0.5)).toEqual([100, 0, 0]);
    run(physics, 1);
    expectNear(drawnAt(crate, 0.5), [100.05, 0, 0]);
  });

  test('holds a sleeping body still', () => {
    const { physics } = withFloor();
    const crate = addCrate(physics, [0, 1, 0], { velocity: [1, 0, 0] });
    run(physics, 120);
    expect(drawnAt(crate, 0)).toEqual(drawnAt(crate, 0.9));
  });
});

describe('forces', () => {
  test('a force and a torque act for one step', () => {
    const physics = inSpace();
    const crate = addCrate(physics, [0, 0, 0]);
    crate.applyForce(300, 0, 0);
    crate.applyForce(300, 0, 0, [0, 0.5, 0]);
    crate.applyTorque(0, 100, 0);
    run(physics, 3);
    expectNear(crate.getVelocity(), [1, 0, 0]);
    expectNear(crate.getAngularVelocity(), [0, 1, -1.5]);
  });

  test('an impulse acts at once, through the inertia of the body as it is turned', () => {
    const physics = inSpace();
    const plank = addCrate(physics, [1, 0, 0], {
      shape: boxShape(1, 0.5, 0.25),
      mass: 3,
      rotation: turn([0, 1, 0], 90),
    });
    plank.applyImpulse(0, 6, 0, [1, 0, 1]);
    plank.applyAngularImpulse(0, 0, 1);
    expectNear(plank.getVelocity(), [0, 2, 0]);
    expectNear(plank.getAngularVelocity(), [-6 / 1.25, 0, 1 / 0.3125]);
  });

  test('damping is a rate of decay, and gravity can be scaled', () => {
    const physics = new PhysicsWorld();
    const damped = addCrate(physics, [0, 0, 0], {
      velocity: [1, 0, 0],
      angularVelocity: [0, 1, 0],
      linearDamping: 1,
      angularDamping: 2,
      gravityScale: 0,
    });
    const balloon = addCrate(physics, [9, 0, 0], { gravityScale: -0.5 });
    run(physics, 60);
    expectNear(damped.getVelocity(), [Math.exp(-1), 0, 0], 0.002);
    expectNear(damped.getAngularVelocity(), [0, Math.exp(-2), 0], 0.002);
    expectNear(balloon.getVelocity(), [0, G / 2, 0]);
  });

  test('locked axes hold through forces, impulses, velocities and collisions', () => {
    const { physics } = withFloor();
    physics.addBody({ type: 'static', shape: cube, position: [0, 0, 0.3], rotation: turn([1, 1, 1], 30) });
    const flat = addCrate(physics, [0, 3, 0], { lockPosition: 'z', lockRotation: 'xy', velocity: [1, 0, 1] });
    const upright = addCrate(physics, [0.5, 6, 0.4], { lockRotation: 'xyz' });
    flat.setAngularVelocity(3, 3, 3);
    let turned = 0;
    run(physics, 120, () => {
      turned = Math.max(turned, Math.abs(flat.getRotation()[2]));
      flat.applyImpulse(0, 0, 1, [5, 5, 5]);
      flat.applyForce(0, 0, 50);
    });
    expect([flat.z, ...flat.getRotation().slice(0, 2)].map(Math.abs)).toEqual([0, 0, 0]);
    expect(turned).toBeGreaterThan(0.01);
    expect(upright.getRotation()).toEqual([0, 0, 0, 1]);
  });

  test('a tilted body that may turn about one axis has its true inertia about it', () => {
    const physics = inSpace();
    const rod = addCrate(physics, [0, 0, 0], {
      shape: boxShape(1, 0.1, 0.1),
      mass: 3,
      rotation: turn([0, 0, 1], 45),
      lockRotation: 'xz',
    });
    rod.applyAngularImpulse(0, 1, 0);
    expectNear(rod.getAngularVelocity(), [0, 1 / ((0.02 + 1.01) / 2), 0]);
  });

  test('the largest loads on the smallest body leave every number finite', () => {
    const { physics } = withFloor();
    const mote = addCrate(physics, [0, 0.001, 0], { shape: sphereShape(0.001), mass: 1e-9 });
    addCrate(physics, [0, 0.502, 0], { mass: 1e12 });
    run(physics, 20, () => {
      mote.applyForce(1e12, -1e12, 0, [1e9, 0, 1e9]);
      mote.applyImpulse(0, -1e12, 1e12, [1e9, 0, 0]);
    });
    for (const body of physics.bodies()) {
      expect(
        [...body.getPosition(), ...body.getRotation(), ...body.getVelocity()].every(Number.isFinite),
      ).toBe(true);
    }
  });
});

describe('kinematic bodies', () => {
  const deck = boxShape(3, 0.5, 3);

  test('move at their velocity, whatever is in the way', () => {
    const { physics } = withFloor();
    const pusher = physics.addBody({
      type: 'kinematic',
      shape: cube,
      position: [-2, 0.5, 0],
      velocity: [1, 0, 0],
    });
    const crate = addCrate(physics, [0, 0.5, 0], { mass: 1000 });
    run(physics, 55);
    expect(crate.sleeping).toBe(true);
    run(physics, 125);
    expectNear(pusher.getPosition(), [1, 0.5, 0], 1e-9);
    expect(crate.x).toBeCloseTo(2, 1);
  });

  test('arrive exactly at a target, then stop and sleep', () => {
    const physics = new PhysicsWorld();
    const lift = physics.addBody({ type: 'kinematic', shape: deck });
    lift.moveTo(0.1, 0.2, 0.3, turn([0, 1, 0], 3));
    expect(lift.x).toBe(0);
    run(physics, 1);
    expect(lift.getPosition()).toEqual([0.1, 0.2, 0.3]);
    expectNear(lift.getVelocity(), [6, 12, 18], 1e-9);
    expectNear(lift.getAngularVelocity(), [0, Math.PI, 0], 1e-9);
    run(physics, 1);
    expect([...lift.getPosition(), ...lift.getVelocity(), lift.sleeping]).toEqual([
      0.1,
      0.2,
      0.3,
      0,
      0,
      0,
      true,
    ]);
  });

  test.each([
    ['slides and rises', (t) => [[1 - Math.cos(t), 1 - Math.cos(2 * t), 0], 0]],
    ['turns', (t) => [[0, 0, 0], 40 * (1 - Math.cos(t))]],
    ['creeps', (t) => [[0.01 * t, -0.01 * t, 0], 0]],
  ])('a platform that %s carries a stack that had slept on it', (_name, path) => {
    const physics = new PhysicsWorld();
    const platform = physics.addBody({ type: 'kinematic', shape: deck });
    const top = [1, 2].map((y) => addCrate(physics, [1.5, y, 0]))[1];
    run(physics, 60);
    expect(top.sleeping).toBe(true);
    for (let step = 1; step <= 300; step++) {
      const [position, degrees] = path(step * DT);
      platform.moveTo(...position, turn([0, 1, 0], degrees));
      physics.step(DT);
    }
    const seat = rotate(platform.getRotation(), [1.5, 2, 0]).map(
      (value, i) => value + platform.getPosition()[i],
    );
    expectNear(top.getPosition(), seat, 0.02);
  });
});

describe('sleep', () => {
  function sleepingStack(type) {
    const { physics } = withFloor();
    const support = physics.addBody({ type, shape: cube, position: [0, 0.5, 0] });
    const crates = [1.5, 2.5].map((y) => addCrate(physics, [0, y, 0]));
    const bystander = addCrate(physics, [5, 0.5, 0]);
    run(physics, 60);
    expect([...crates, bystander].every((crate) => crate.sleeping)).toBe(true);
    return { physics, support, top: crates[1], bystander };
  }

  describe.each(['static', 'kinematic', 'dynamic'])('what lay on a %s support falls', (type) => {
    test.each([
      ['removed', (physics, support) => physics.removeBody(support)],
      ['teleported', (_physics, support) => support.setPosition(-9, 0.5, 0)],
      ['masked out', (_physics, support) => Object.assign(support, { mask: 0 })],
    ])('when it is %s', (_name, edit) => {
      const { physics, support, top, bystander } = sleepingStack(type);
      edit(physics, support);
      run(physics, 1);
      expect(bystander.sleeping).toBe(true);
      run(physics, 90);
      expect(top.y).toBeCloseTo(1.5, 2);
    });
  });

  test('a crate that slept on a character falls when the character goes', () => {
    const { physics } = withFloor();
    const player = new CharacterController();
    player.teleport(0, 0.901, 0);
    const crate = addCrate(physics, [0, 2.31, 0], { lockRotation: 'xyz' });
    const stand = () => player.move(physics, DT, { moveX: 0, moveZ: 0, jump: false });
    stand();
    run(physics, 90, stand);
    expect([crate.sleeping, crate.y > 2.2]).toEqual([true, true]);
    player.teleport(9, 0.901, 0);
    run(physics, 90, stand);
    expect(crate.y).toBeCloseTo(0.5, 2);
  });

  test.each([
    ['an impulse', ({ top }) => top.applyImpulse(1, 0, 0)],
    ['a force', ({ top }) => top.applyForce(1, 0, 0)],
    ['a velocity', ({ top }) => top.setVelocity(1, 0, 0)],
    ['new gravity', ({ physics }) => physics.setGravity(0, 1, 0)],
    ['new friction under it', ({ top }) => Object.assign(top, { friction: 0 })],
    ['a body that lands on it', ({ physics }) => addCrate(physics, [0, 3.6, 0], { velocity: [0, -9, 0] })],
    [
      'a wall built through it',
      ({ physics }) => physics.addBody({ type: 'static', shape: cube, position: [0.9, 2.5, 0] }),
    ],
  ])('%s wakes the whole stack', (_name, edit) => {
    const scene = sleepingStack('dynamic');
    edit(scene);
    run(scene.physics, 1);
    expect(scene.support.sleeping).toBe(false);
  });

  test('a stack that wakes does not twitch', () => {
    const { physics, support, top } = sleepingStack('dynamic');
    const moved = watch([support, top]);
    top.wake();
    run(physics, 20, () => expect(moved()).toBeLessThan(1e-4));
  });

  test('a body that drifts slowly, or may not sleep, stays awake', () => {
    const physics = inSpace();
    const drifter = addCrate(physics, [0, 0, 0], { velocity: [0.01, 0, 0] });
    const insomniac = addCrate(physics, [5, 0, 0], { canSleep: false });
    run(physics, 300);
    expect(drifter.x).toBeCloseTo(0.05, 6);
    expect(insomniac.sleeping).toBe(false);
  });
});

test('two bodies meet only when each is in the other’s mask', () => {
  const { physics } = withFloor({ layer: 1 << 31, mask: 0b011 });
  const filters = [{ layer: 2 }, { layer: 4 }, { layer: 1, mask: 1 }, { layer: 5, mask: 2 ** 31 }];
  const crates = filters.map((filter, i) => addCrate(physics, [3 * i, 0.5, 0], filter));
  run(physics, 60);
  expect(crates.map((crate) => crate.y > 0)).toEqual([true, false, false, true]);
  expect(crates[3].mask).toBe(2 ** 31);
});
