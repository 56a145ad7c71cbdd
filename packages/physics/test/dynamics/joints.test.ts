import { boxShape, capsuleShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { rotate, turn } from '../geometry/figures.js';
import { addCrate, cube, distance, G, inSpace, run, speedOf, watch, withFloor } from './stage.js';

const gapOf = (joint) => distance(joint.getAnchorA(), joint.getAnchorB());
const door = boxShape(0.5, 1, 0.05);

function hangDoor(options = {}, physics = new PhysicsWorld()) {
  const body = addCrate(physics, [0.5, 0, 0], { shape: door, mass: 30 });
  return {
    physics,
    body,
    hinge: physics.addJoint({ type: 'hinge', a: body, anchor: [0, 0, 0], axis: [0, 1, 0], ...options }),
  };
}

describe('fixed', () => {
  test('holds a beam out from a wall', () => {
    const physics = new PhysicsWorld();
    const parts = [0, 1, 2].map((x) => addCrate(physics, [x, 0, 0], { rotation: turn([1, 0, 0], 30 * x) }));
    parts.forEach(
      (a, i) => void physics.addJoint({ type: 'fixed', a, b: parts[i - 1], anchor: [i - 0.5, 0, 0] }),
    );
    const moved = watch(parts);
    run(physics, 240);
    expect(moved()).toBeLessThan(0.02);
    expect(parts[2].sleeping).toBe(true);
  });

  test('makes two bodies move as one', () => {
    const physics = inSpace();
    const [a, b] = [-1, 1].map((x) => addCrate(physics, [x, 0, 0]));
    const joint = physics.addJoint({ type: 'fixed', a, b });
    a.applyImpulse(0, 10, 0);
    run(physics, 120, () => expect(gapOf(joint)).toBeLessThan(0.001));
    for (const body of [a, b]) expect(body.getAngularVelocity()[2]).toBeCloseTo(-10 / (20 + 20 / 6), 2);
    expect(a.y + b.y).toBeCloseTo(2, 3);
  });
});

describe('hinge', () => {
  test('turns about its axis alone, and counts whole turns', () => {
    const { physics, body, hinge } = hangDoor();
    body.applyAngularImpulse(5, 50, 5);
    run(physics, 120, () => expect(gapOf(hinge)).toBeLessThan(0.002));
    expect(distance(rotate(body.getRotation(), [0, 1, 0]), [0, 1, 0])).toBeLessThan(0.002);
    expect(hinge.position).toBeGreaterThan(2.5 * Math.PI);
    expect(Math.cos(hinge.position)).toBeCloseTo(2 * body.x, 2);
    expect(Math.sin(hinge.position)).toBeCloseTo(-2 * body.z, 2);
  });

  test.each([
    [-0.3, 0.5],
    [-4, 3.1],
    [0, Infinity],
  ])('stops at the limits %f and %f, however hard it is slammed', (lower, upper) => {
    const { physics, body, hinge } = hangDoor({ limits: [lower, upper] });
    for (const impulse of [-300, 300]) {
      body.applyAngularImpulse(0, impulse, 0);
      run(physics, 60, () => {
        expect(hinge.position).toBeGreaterThan(lower - 0.01);
        expect(hinge.position).toBeLessThan(upper + 0.01);
      });
      if (impulse < 0 || upper < Infinity) expect(hinge.position).toBeCloseTo(impulse < 0 ? lower : upper, 1);
    }
  });

  test('a motor accelerates at torque / inertia about the hinge, up to its speed', () => {
    const { physics, body } = hangDoor({ motor: { speed: 2, maxForce: 10 } });
    run(physics, 60);
    expect(body.getAngularVelocity()[1]).toBeCloseTo(10 / (30 * (1 / 3 + 0.0025 / 3)), 2);
    run(physics, 120);
    expect(body.getAngularVelocity()[1]).toBeCloseTo(2, 3);
  });

  test('a very slow motor never dozes off, and a very strong one rests at a limit', () => {
    const { physics, body, hinge } = hangDoor({ motor: { speed: 0.005, maxForce: 1e9 }, limits: [-1, 1] });
    run(physics, 300);
    expect(hinge.position).toBeCloseTo(0.025, 3);
    run(physics, 120, () => hinge.setMotor({ speed: 5, maxForce: 1e9 }));
    expect(hinge.position).toBeCloseTo(1, 3);
    expect(body.sleeping).toBe(true);
    hinge.setLimits(null);
    run(physics, 60);
    expect(hinge.position).toBeCloseTo(6, 1);
  });

  test.each([30, 1e6])('a servo of %i N·m goes to its target without overshooting', (maxForce) => {
    const { physics, body, hinge } = hangDoor({ motor: { target: -4, speed: 3, maxForce } });
    run(physics, 300, () => expect(hinge.position).toBeGreaterThan(-4.01));
    expect(hinge.position).toBeCloseTo(-4, 3);
    expect(body.sleeping).toBe(true);
  });

  test('a seesaw tips toward the greater moment', () => {
    const { physics } = withFloor();
    const plank = addCrate(physics, [0, 1, 0], { shape: boxShape(3, 0.1, 0.6), mass: 20 });
    const hinge = physics.addJoint({
      type: 'hinge',
      a: plank,
      anchor: [0, 1, 0],
      axis: [0, 0, 1],
      limits: [-0.2, 0.2],
    });
    addCrate(physics, [-1, 1.6, 0], { mass: 20 });
    addCrate(physics, [2.4, 1.6, 0], { mass: 10 });
    run(physics, 300);
    expect(hinge.position).toBeCloseTo(-0.2, 2);
    expect(plank.sleeping).toBe(true);
  });

  test('motors drive a car at the speed of its wheels', () => {
    const { physics } = withFloor({ friction: 1 });
    const chassis = addCrate(physics, [0, 0.5, 0], { shape: boxShape(1.5, 0.2, 0.7), mass: 400 });
    const joints = [0, 1, 2, 3].map((i) => {
      const anchor = [i & 1 ? 1.2 : -1.2, 0.4, i & 2 ? 0.9 : -0.9];
      const wheel = addCrate(physics, anchor, { shape: sphereShape(0.4), mass: 20, friction: 1 });
      return physics.addJoint({
        type: 'hinge',
        a: wheel,
        b: chassis,
        anchor,
        axis: [0, 0, -1],
        motor: { speed: 50, maxForce: 250 },
      });
    });
    run(physics, 360);
    expect(chassis.getVelocity()[0]).toBeCloseTo(20, 0);
    expect(Math.abs(chassis.z)).toBeLessThan(1);
    expect(Math.max(...joints.map(gapOf))).toBeLessThan(0.002);
  });

  test('works on a body whose locks already imply some of it', () => {
    const physics = new PhysicsWorld();
    const bob = addCrate(physics, [2, 0, 0], { lockPosition: 'z', lockRotation: 'xy' });
    const hinge = physics.addJoint({ type: 'hinge', a: bob, anchor: [0, 0, 0], axis: [0, 0, 1] });
    run(physics, 60, () => expect(gapOf(hinge)).toBeLessThan(0.003));
    expect(hinge.position).toBeLessThan(-Math.PI / 2);
  });
});

describe('slider', () => {
  test('slides down its axis at g sin θ without turning, to its limit', () => {
    const physics = new PhysicsWorld();
    const crate = addCrate(physics, [0, 0, 0], { angularVelocity: [1, 2, 3] });
    const slider = physics.addJoint({ type: 'slider', a: crate, axis: [4, -3, 0], limits: [-1, 5] });
    run(physics, 60);
    expect(slider.position / (0.5 * G * 0.6)).toBeCloseTo(1, 1);
    run(physics, 60);
    expect(distance(crate.getPosition(), [4, -3, 0])).toBeLessThan(0.002);
    expect(distance(crate.getRotation(), [0, 0, 0, 1])).toBeLessThan(0.001);
  });

  test('a motor lifts a load only if it is strong enough', () => {
    const heightWith = (maxForce) => {
      const physics = new PhysicsWorld();
      const lift = addCrate(physics, [0, 0, 0]);
      addCrate(physics, [0, 1, 0]);
      physics.addJoint({
        type: 'slider',
        a: lift,
        axis: [0, 1, 0],
        limits: [0, 9],
        motor: { speed: 1, maxForce },
      });
      run(physics, 120);
      return lift.y;
    };
    expect(heightWith(19 * G)).toBeCloseTo(0, 2);
    expect(heightWith(200 * G)).toBeCloseTo(2, 1);
  });

  test('its axis turns with the other body', () => {
    const physics = inSpace();
    const hub = physics.addBody({ type: 'kinematic', shape: cube, angularVelocity: [0, 1, 0] });
    const bead = addCrate(physics, [1, 0, 0]);
    const slider = physics.addJoint({ type: 'slider', a: bead, b: hub, axis: [1, 0, 0] });
    run(physics, 120);
    expect((1 + slider.position) / Math.cosh(2)).toBeCloseTo(1, 1);
    expect(Math.atan2(-bead.z, bead.x)).toBeCloseTo(2, 2);
  });
});

describe('ball', () => {
  test('keeps within its swing and twist limits', () => {
    const physics = new PhysicsWorld();
    const limb = addCrate(physics, [0, -1, 0], { shape: capsuleShape(0.2, 0.5) });
    const joint = physics.addJoint({
      type: 'ball',
      a: limb,
      anchor: [0, 0, 0],
      swingLimit: 0.6,
      limits: [-0.2, 0.3],
    });
    let widest = 0;
    let twisted = 0;
    run(physics, 300, (step) => {
      if (step % 50 === 0)
        limb.applyImpulse(40 * Math.cos(step), 0, 40 * Math.sin(step), [limb.x + 0.03, limb.y, limb.z]);
      widest = Math.max(widest, Math.acos(-limb.y / Math.hypot(...limb.getPosition())));
      twisted = Math.max(twisted, Math.abs(joint.position - 0.05));
    });
    expect(widest).toBeCloseTo(0.6, 1);
    expect(twisted).toBeCloseTo(0.25, 1);
  });

  test.each([
    [20, 1, 0.01],
    [10, 100, 0.01],
  ])('a swinging chain of %i links with an end %i times as heavy holds together', (count, ratio, stretch) => {
    const physics = new PhysicsWorld();
    const joints = [];
    for (let i = 0, b = null; i < count; i++) {
      const shape = i === count - 1 ? sphereShape(0.25) : capsuleShape(0.08, 0.17);
      const a = addCrate(physics, [0.5 * i + 0.25, 0, 0], {
        shape,
        rotation: turn([0, 0, 1], 90),
        mass: i === count - 1 ? ratio : 1,
      });
      joints.push(physics.addJoint({ type: 'ball', a, b, anchor: [0.5 * i, 0, 0] }));
      b = a;
    }
    let widest = 0;
    run(physics, 400, () => {
      widest = Math.max(widest, ...joints.map(gapOf));
      expect(joints.at(-1).a.y).toBeLessThan(0.05 * count);
    });
    expect(widest).toBeLessThan(stretch * 3);
  });
});

describe('distance', () => {
  test('a rope is slack until it is taut', () => {
    const physics = new PhysicsWorld();
    const crate = addCrate(physics, [0, -1, 0]);
    const rope = physics.addJoint({ type: 'distance', a: crate, anchorB: [0, 0, 0], limits: [0, 3] });
    run(physics, 30);
    expect(speedOf(crate)).toBeCloseTo(G / 2, 3);
    run(physics, 90, () => expect(rope.position).toBeLessThan(3.002));
    expect(crate.y).toBeCloseTo(-3, 2);
    rope.setMotor({ speed: -1, maxForce: 1000 });
    run(physics, 60);
    expect(crate.y).toBeCloseTo(-2, 1);
  });

  test('a rod takes the length that it is given, pushing or pulling', () => {
    for (const length of [2, 5]) {
      const physics = inSpace();
      const [a, b] = [0, 3].map((x) => addCrate(physics, [x, 0, 0]));
      physics.addJoint({ type: 'distance', a, b, length });
      run(physics, 60);
      expect(b.x - a.x).toBeCloseTo(length, 3);
      expect(speedOf(a)).toBeLessThan(0.01);
    }
  });
});

describe('every joint', () => {
  test.each([false, true])('with collide %s decides whether its bodies collide', (collide) => {
    const physics = inSpace();
    const [a, b] = [0, 0.5].map((x) => addCrate(physics, [x, 0, 0]));
    const rope = physics.addJoint({ type: 'distance', a, b, limits: [0, 9], collide });
    run(physics, 60);
    expect(b.x - a.x > 0.99).toBe(collide);
    physics.removeJoint(rope);
    run(physics, 60);
    expect(b.x - a.x).toBeGreaterThan(0.99);
  });

  test.each([
    ['the joint is removed', (physics, _post, joint) => physics.removeJoint(joint)],
    ['the other body is removed', (physics, post) => physics.removeBody(post)],
  ])('lets a sleeper fall when %s', (_name, edit) => {
    const physics = new PhysicsWorld();
    const post = physics.addBody({ type: 'static', shape: cube, position: [0, 5, 0] });
    const lamp = addCrate(physics, [0, 0, 0]);
    const joint = physics.addJoint({ type: 'distance', a: post, b: lamp });
    run(physics, 60);
    expect(lamp.sleeping).toBe(true);
    edit(physics, post, joint);
    run(physics, 60);
    expect(lamp.y).toBeLessThan(-4);
    expect([joint.alive, physics.joints()]).toEqual([false, []]);
    expect(() => joint.position).toThrow(/joint 0 has been removed/);
  });

  test('wakes a sleeper when the kinematic body that it hangs from moves', () => {
    const physics = new PhysicsWorld();
    const crane = physics.addBody({ type: 'kinematic', shape: cube, position: [0, 5, 0] });
    const load = addCrate(physics, [0, 0, 0]);
    physics.addJoint({ type: 'distance', a: load, b: crane });
    run(physics, 60);
    crane.setVelocity(0, 0.01, 0);
    run(physics, 600);
    expect(load.y).toBeCloseTo(0.1, 2);
  });

  test('closes again, with no wild motion, after one of its bodies is teleported', () => {
    const physics = inSpace();
    const limbs = [0, 1, 2].map((x) => addCrate(physics, [x, 0, 0], { shape: capsuleShape(0.05, 0.3) }));
    const joints = ['hinge', 'ball'].map((type, i) =>
      physics.addJoint({ type, a: limbs[i], b: limbs[i + 1], anchor: [i + 0.5, 0, 0], axis: [0, 1, 0] }),
    );
    limbs[1].setPosition(3, 8, -4);
    limbs[1].setRotation(...turn([1, 0, 1], 170));
    run(physics, 120, () => expect(Math.max(...limbs.map(speedOf))).toBeLessThan(20));
    expect(Math.max(...joints.map(gapOf))).toBeLessThan(0.02);
  });

  test('is as tight 1,000 km from the origin', () => {
    const swing = (far) => {
      const physics = new PhysicsWorld();
      const bob = addCrate(physics, [far + 2, far, far]);
      physics.addJoint({ type: 'hinge', a: bob, anchor: [far, far, far], axis: [0, 0, 1] });
      run(physics, 120);
      return bob.getPosition().map((value) => value - far);
    };
    expect(distance(swing(1e6), swing(0))).toBeLessThan(1e-4);
  });
});
