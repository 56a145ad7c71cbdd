import { boxShape, CharacterController, compoundShape, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { rotate, turn } from '../geometry/figures.js';
import { Course, differences, MATERIALS, spread, sweep } from './course.js';

const speedOf = (body) => Math.hypot(...body.getVelocity());

function onPlatform(material, options = {}) {
  const course = new Course(material, { floor: 0, ...options });
  const platform = course.block([0, -0.25, 0], [4, 0.25, 4], { type: 'kinematic' });
  course.standAt(2, 0, 0);
  course.run(0.1);
  return { course, platform };
}

describe.each(MATERIALS)('on %s, a character', (material) => {
  test('keeps its footing and its gap on a lift, up and then down', () => {
    sweep(
      { speed: [2, 15], rate: [30, 60, 144], by: ['velocity', 'target', 'velocity after the move'] },
      ({ speed, by, ...options }) => {
        const { course, platform } = onPlatform(material, options);
        for (let tick = 0; tick < 120; tick++) {
          const velocity = tick < 60 ? speed : -speed;
          if (by === 'velocity') platform.setVelocity(0, velocity, 0);
          if (by === 'target') platform.moveTo(0, platform.y + velocity * course.dt, 0);
          course.move();
          if (by === 'velocity after the move') platform.setVelocity(0, velocity, 0);
          course.physics.step(course.dt);
          expect(course.player.ground).toBe(platform);
          expect(course.feet - platform.y).toBeCloseTo(0.25, 5);
        }
      },
    );
  });

  test('does not slip on a platform that slides, turns or tilts', () => {
    sweep(
      {
        velocity: [
          [3, 0, -1],
          [0, 0, 0],
        ],
        spin: [
          [0, 0, 0],
          [0, 2, 0],
          [0.1, 0, 0.1],
        ],
        rate: [30, 60],
      },
      ({ velocity, spin, ...options }) => {
        const { course, platform } = onPlatform(material, options);
        platform.setVelocity(...velocity);
        platform.setAngularVelocity(...spin);
        expect(course.run(3, {}, () => course.player.grounded)).not.toContain(false);
        const foot = rotate(platform.getRotation(), [2, 0.601, 0]);
        const { x, y, z } = course.player;
        expect(
          Math.hypot(x - platform.x - foot[0], y - 0.55 - platform.y - foot[1], z - platform.z - foot[2]),
        ).toBeLessThan(1e-4);
      },
    );
  });

  test('starts aboard a platform that is already moving when it is put on or just above it', () => {
    sweep(
      {
        velocity: [
          [12, 0, 0],
          [0, -5, 0],
          [3, 2, 1],
        ],
        height: [-0.02, 0, 0.1],
      },
      ({ velocity, height }) => {
        const course = new Course(material, { floor: 0 });
        const platform = course.block([0, -0.25, 0], [4, 0.25, 4], { type: 'kinematic', velocity });
        for (const x of [2, -1]) {
          course.standAt(platform.x + x, platform.y + 0.25 + height, platform.z);
          expect(course.run(0.2, {}, () => course.player.grounded)).not.toContain(false);
          expect(course.x - platform.x).toBeCloseTo(x, 4);
          expect(course.feet - platform.y).toBeCloseTo(0.25, 4);
        }
      },
    );
  });

  test('runs downhill from where it is put without leaving the ground', () => {
    const course = new Course(material, { floor: 0 });
    course.ramp(-10 * Math.sqrt(3), -10, 30);
    course.standAt(0, 0.1, 0);
    expect(course.run(0.3, { x: -7 }, () => course.player.grounded)).not.toContain(false);
  });

  test('keeps the speed of a platform when it jumps, and lands where it took off', () => {
    sweep(
      {
        velocity: [
          [6, 0, 2],
          [0, 3, 0],
          [1, -3, 0],
          [0, -10, 0],
        ],
      },
      ({ velocity }) => {
        const { course, platform } = onPlatform(material);
        platform.setVelocity(...velocity);
        course.run(0.2);
        const heights = course.run(1, { jump: true }, () => course.feet - platform.y - 0.25);
        expect(Math.max(...heights)).toBeCloseTo(1.02, 2);
        expect(Math.min(...heights)).toBeGreaterThan(-1e-4);
        expect(course.player.grounded).toBe(true);
        expect(Math.hypot(course.x - platform.x - 2, course.z - platform.z)).toBeLessThan(0.01);
      },
    );
  });

  test('keeps the speed of a platform when it walks off its edge', () => {
    const { course, platform } = onPlatform(material);
    platform.setVelocity(0, 0, 6);
    const strides = differences(course.run(1, { x: 4 }, () => course.z));
    expect(course.feet).toBeLessThan(-1);
    expect(strides).toEqual(strides.map(() => expect.closeTo(0.1, 6)));
  });

  test('is scraped off a platform by a wall, and set down by a lift that sinks through the floor', () => {
    const scraped = onPlatform(material);
    scraped.course.block([3.5, 2.1, 0], [0.5, 2, 5]);
    scraped.platform.setVelocity(2, 0, 0);
    expect(Math.max(...scraped.course.run(1.5, {}, () => scraped.course.x))).toBeCloseTo(2.649, 3);
    const lowered = onPlatform(material);
    lowered.course.block([0, -1.5, 0], [9, 0.5, 9]);
    lowered.platform.setVelocity(0, -2, 0);
    expect(lowered.course.run(1.5, {}, () => lowered.course.player.grounded)).not.toContain(false);
    expect(lowered.course.feet).toBeCloseTo(-1, 4);
  });

  test('is shoved along by a moving wall, and never sinks into it', () => {
    sweep({ speed: [1, 10], x: [0, -7] }, ({ speed, x }) => {
      const course = new Course(material);
      const wall = course.block([-1.5, 1, 0], [0.5, 1, 3], { type: 'kinematic', velocity: [speed, 0, 0] });
      expect(Math.min(...course.run(2, { x }, () => course.x - wall.x))).toBeGreaterThan(0.85);
      expect(course.x - wall.x).toBeLessThan(0.86);
    });
  });

  test('pushes a light crate at its own speed, and cannot shift a heavy one', () => {
    sweep({ mass: [1, 10, 100, 500], rate: [30, 60, 144], yaw: [0, 33] }, ({ mass, ...options }) => {
      const course = new Course(material, options);
      const crate = course.crate(1, mass);
      const fastest = Math.max(...course.run(2, { x: 2 }, () => speedOf(crate)));
      const moved = course.locate(crate)[0] - 1;
      expect(fastest).toBeLessThan(2.1);
      if (mass < 500) expect(moved).toBeGreaterThan(3);
      else expect(Math.abs(moved)).toBeLessThan(0.002);
      expect(crate.y).toBeCloseTo(0.5, 2);
      expect(course.feet).toBeCloseTo(0, 4);
    });
  });

  test('pushes a crate against a wall with no overlap and no launch', () => {
    sweep({ mass: [1, 10], speed: [2, 7], yaw: [0, 33] }, ({ mass, speed, ...options }) => {
      const course = new Course(material, options);
      course.ledge(2.5, 3);
      const crate = course.crate(1, mass);
      const states = [
        ...course.run(2, { x: speed }, () => [...course.locate(crate), course.x]),
        ...course.run(1, {}, () => [...course.locate(crate), course.x]),
      ];
      expect(Math.max(...states.map(([x]) => x))).toBeLessThan(2.01);
      expect(Math.max(...states.map(([, y]) => y))).toBeLessThan(0.52);
      expect(Math.min(...states.map(([x, , , player]) => x - player))).toBeGreaterThan(0.84);
      expect(states.at(-1)[0]).toBeCloseTo(2, 1.7);
    });
  });

  test('stands still on a crate of any mass, and lets it sleep', () => {
    sweep({ mass: [0.5, 10, 500], x: [0, 0.4] }, ({ mass, x }) => {
      const course = new Course(material);
      const crate = course.crate(0, mass);
      course.standAt(x, 1.5, 0);
      course.run(1);
      expect(course.run(2, {}, () => course.player.ground)).toEqual(Array(120).fill(crate));
      expect(Math.hypot(course.x - x, course.z, course.feet - 1)).toBeLessThan(0.01);
      expect(crate.sleeping).toBe(true);
    });
  });

  test('leaves an overlap gently, by the nearest way', () => {
    const starts = {
      'a little in the floor': [-5, -0.1, 0],
      'to the waist': [-5, -0.9, 0],
      'on a seam': [-10, -0.8, 0],
      'a little in a wall': [1.8, 0, 0],
      'past the face of a wall': [2.1, 0, 0],
    };
    sweep({ start: Object.keys(starts), yaw: [0, 33] }, ({ start, ...options }) => {
      const course = new Course(material, { ...options, floor: 0 });
      for (const x of [-20, 0]) course.block([x, -2, 0], [10, 2, 10]);
      course.block([2.2, 2, 0], [0.2, 2, 9]);
      course.standAt(...starts[start]);
      const places = [course.locate(), ...course.run(1, {}, () => course.locate())];
      const strides = places
        .slice(1)
        .map((place, i) => Math.hypot(...place.map((value, axis) => value - places[i][axis])));
      expect(Math.max(...strides) * 60).toBeLessThan(3.1);
      expect([course.x, course.feet]).toEqual([
        expect.closeTo(Math.min(starts[start][0], 1.649), 3),
        expect.closeTo(0, 4),
      ]);
      expect(Math.hypot(course.player.vx, course.player.vy, course.player.vz)).toBe(0);
    });
  });
});

test('pushStrength is the most force it pushes with, in its own weights', () => {
  sweep({ pushStrength: [0, 0.5, 2], crates: [1, 2] }, ({ pushStrength, crates }) => {
    const course = new Course('boxes', { pushStrength });
    const pushed = (crates === 1 ? [0] : [-0.5, 0.5]).map((z) =>
      course.physics.addBody({
        type: 'dynamic',
        shape: boxShape(0.5, 0.5, 0.49),
        position: [0.86, 0.5, z],
        mass: 1000 / crates,
        friction: 0,
        lockRotation: 'xyz',
        lockPosition: 'z',
      }),
    );
    course.run(1, { x: 7 });
    const force = pushed.reduce((sum, crate) => sum + crate.mass * crate.getVelocity()[0], 0);
    expect(force).toBeLessThanOrEqual(pushStrength * 70 * 9.81 * 1.001);
    expect(force).toBeGreaterThanOrEqual(pushStrength * 70 * 9.81 * 0.9);
  });
});

test('it follows a crate that it pushes without stutter', () => {
  const course = new Course('boxes');
  course.crate(1, 10);
  course.run(0.5, { x: 2 });
  expect(spread(differences(course.run(1.5, { x: 2 }, () => course.x)))).toBeLessThan(1e-3);
});

test('it kicks a ball along rather than climbing it', () => {
  const course = new Course('boxes');
  const ball = course.physics.addBody({
    type: 'dynamic',
    shape: sphereShape(0.15),
    position: [1, 0.15, 0],
    mass: 0.4,
  });
  expect(Math.max(...course.run(1, { x: 3 }, () => course.feet))).toBeLessThan(1e-4);
  expect(ball.x).toBeGreaterThan(course.x);
  expect(speedOf(ball)).toBeLessThan(3.2);
});

test('it does not break its stride for a light box in its way', () => {
  const course = new Course('boxes');
  course.block([3, 0.25, 0], [0.25, 0.25, 0.25], { type: 'dynamic', mass: 0.5 });
  course.run(0.2, { x: 7 });
  const start = course.x;
  course.run(1, { x: 7 });
  expect(course.x - start).toBeGreaterThan(6.7);
});

test('it cannot drive a cart by pushing on it from inside', () => {
  const course = new Course('boxes');
  const shape = compoundShape([
    { shape: boxShape(1, 0.1, 1) },
    { shape: boxShape(0.1, 0.5, 1), position: [0.9, 0.6, 0] },
  ]);
  const cart = course.physics.addBody({
    type: 'dynamic',
    shape,
    position: [0, 0.1, 0],
    mass: 50,
    friction: 0,
  });
  course.standAt(0, 0.2, 0);
  course.run(2, { x: 3 });
  expect(course.x).toBeCloseTo(0.449, 2);
  expect(Math.abs(cart.x)).toBeLessThan(0.01);
});

test('it is not flung by debris that rolls and spins underfoot', () => {
  sweep({ spin: [-60, 60], mass: [1, 60] }, ({ spin, mass }) => {
    const course = new Course('boxes');
    course.physics.addBody({
      type: 'dynamic',
      shape: sphereShape(0.04),
      position: [0.02, 0.04, 0],
      angularVelocity: [0, 0, spin],
      mass,
    });
    course.standAt(0, 0.08, 0);
    expect(Math.max(...course.run(1, {}, () => Math.hypot(course.player.vx, course.player.vy)))).toBeLessThan(
      3,
    );
    expect(Math.abs(course.x)).toBeLessThan(0.3);
  });
});

test('its weight tips a seesaw against a lighter crate, and not against a heavier', () => {
  sweep({ mass: [50, 100] }, ({ mass }) => {
    const course = new Course('boxes');
    const plank = course.block([0, 0.6, 0], [3, 0.1, 1], { type: 'dynamic', mass: 30 });
    course.physics.addJoint({ type: 'hinge', a: plank, anchor: [0, 0.6, 0], axis: [0, 0, 1] });
    course.block([-2, 1, 0], [0.3, 0.3, 0.3], { type: 'dynamic', mass, friction: 1 });
    course.standAt(2, 0.7, 0);
    course.run(3);
    expect(course.run(1, {}, () => course.player.ground)).toEqual(Array(60).fill(plank));
    expect(plank.getRotation()[2]).toBeCloseTo(mass > 70 ? 0.084 : -0.084, 2);
  });
});

test('it falls no faster for standing on a falling crate', () => {
  const course = new Course('boxes', { floor: 0 });
  const crate = course.crate(0, 10);
  course.standAt(0, 1, 0);
  course.run(1);
  expect(crate.getVelocity()[1]).toBeCloseTo(-9.81, 0);
});

test('it rides a crate that rides a lift, beside another that it leaves in peace', () => {
  const { course, platform } = onPlatform('boxes');
  const [under, beside] = [
    course.crate(2, 20),
    course.block([1.14, 1, 0], [0.35, 1, 1], { type: 'dynamic', mass: 20 }),
  ];
  course.standAt(2, 1, 0);
  course.run(0.5);
  for (let tick = 0; tick < 120; tick++) {
    platform.setVelocity(tick / 60, Math.min(1, tick / 30), 0);
    course.tick();
  }
  expect(course.player.ground).toBe(under);
  expect([course.x, under.x, beside.x].map((x) => x - platform.x)).toEqual(
    [2, 2, 1.14].map((x) => expect.closeTo(x, 1.5)),
  );
});

test('a ball bounces off it and a crate rests on it, without moving it', () => {
  const course = new Course('boxes');
  course.tick();
  const ball = course.physics.addBody({
    type: 'dynamic',
    shape: sphereShape(0.2),
    position: [-2, 1, 0],
    velocity: [10, 0, 0],
    restitution: 0.8,
    gravityScale: 0,
  });
  const crate = course.block([0, 2.5, 0], [0.5, 0.5, 0.5], { type: 'dynamic', lockRotation: 'xyz' });
  course.run(2);
  expect(ball.getVelocity()[0]).toBeCloseTo(-8, 0);
  expect(crate.y).toBeCloseTo(2.3, 2);
  expect(Math.hypot(course.x, course.z, course.feet)).toBeLessThan(1e-4);
  course.run(1.5, { z: 3 });
  expect(crate.y).toBeCloseTo(0.5, 2);
});

test('it falls when its ground is removed, and is not dragged when its ground is teleported', () => {
  for (const change of [
    (course, platform) => course.physics.removeBody(platform),
    (_course, platform) => platform.setPosition(100, 0, 0),
  ]) {
    const { course, platform } = onPlatform('boxes');
    course.move();
    change(course, platform);
    course.physics.step(course.dt);
    course.run(0.5);
    expect([course.x, course.player.grounded]).toEqual([2, false]);
    expect(course.feet).toBeCloseTo(-3, 1);
  }
});

test('a press that crushes it against the floor does not drive it through', () => {
  sweep({ material: MATERIALS }, ({ material }) => {
    const course = new Course(material);
    const press = course.block([0, 3, 0], [1, 0.5, 1], { type: 'kinematic', velocity: [0, -2, 0] });
    const heights = course.run(1.25, {}, () => course.feet);
    press.setVelocity(0, 0, 0);
    expect(Math.min(...heights, ...course.run(2, {}, () => course.feet))).toBeGreaterThan(-1e-3);
    expect(course.player.grounded).toBe(true);
  });
});

describe('two characters', () => {
  function pair(x, y, options = {}) {
    const course = new Course('boxes');
    const other = new CharacterController(options);
    course.standAt(x, y, 0, other);
    const run = (seconds, mine, theirs, read = () => Math.hypot(other.x - course.x, other.z - course.z)) =>
      Array.from({ length: seconds * 60 }, () => {
        course.move(theirs, other);
        course.tick(mine);
        return read();
      });
    return { course, other, run };
  }

  test('stop when they meet head on, and slip past when they are off centre', () => {
    const { course, other, run } = pair(3, 0);
    expect(Math.min(...run(1, { x: 7 }, { x: -7 }))).toBeCloseTo(0.701, 4);
    expect(Math.min(...run(2, { x: 7, z: 1 }, { x: -7 }))).toBeGreaterThan(0.7);
    expect(course.x).toBeGreaterThan(other.x);
  });

  test('part gently when they start in one place', () => {
    const { course, other, run } = pair(0, 0);
    const distances = run(1, {}, {});
    expect(Math.max(...differences(distances))).toBeLessThan(0.101);
    expect(distances.at(-1)).toBeCloseTo(0.701, 3);
    expect([course.player.grounded, other.grounded]).toEqual([true, true]);
  });

  test('can stand one on the other', () => {
    const { course, other, run } = pair(0, 2.5);
    run(1, {}, {});
    expect(other.ground).toBe(course.player.body);
    expect(course.feet).toBeCloseTo(0, 4);
  });

  test('pass through each other when a mask says so, or when one is removed', () => {
    const masked = pair(2, 0, { layer: 2 });
    masked.run(0.1, {}, {});
    masked.course.player.body.mask = 1;
    masked.run(1, { x: 7 }, {});
    const removed = pair(2, 0);
    removed.run(0.1, {}, {});
    removed.other.remove();
    removed.course.run(1, { x: 7 });
    expect(removed.course.x).toBeGreaterThan(6);
    expect(masked.course.x).toBe(removed.course.x);
  });

  test('ride one platform shoulder to shoulder', () => {
    const { course, platform } = onPlatform('boxes');
    const other = new CharacterController();
    course.standAt(1.298, 0, 0, other);
    course.move({}, other);
    course.tick();
    platform.setVelocity(-5, 0, 0);
    for (let tick = 0; tick < 60; tick++) {
      course.move({}, other);
      course.tick();
    }
    expect([course.x - platform.x, other.x - platform.x]).toEqual([
      expect.closeTo(2, 3),
      expect.closeTo(1.298, 3),
    ]);
  });
});

test('it walks through a sensor and sets it off, and sets off contact events with their impulse', () => {
  const course = new Course('boxes');
  const sensor = course.block([2, 1, 0], [0.5, 1, 1], { sensor: true });
  const wall = course.block([5, 1, 0], [0.5, 1, 1], { contactEvents: true });
  const log = [];
  const note = () => {
    for (const { type, a, b, impulse } of course.physics.events) {
      if ([a, b].includes(course.player.body))
        log.push([
          type,
          [a, b].includes(sensor) ? 'sensor' : [a, b].includes(wall) && 'wall',
          Math.round(impulse),
        ]);
    }
  };
  course.run(1, { x: 7 }, note);
  course.run(0.1, { x: -7 }, note);
  expect(log).toEqual([
    ['begin', 'sensor', 0],
    ['end', 'sensor', 0],
    ['begin', 'wall', 490],
    ['end', 'wall', 0],
  ]);
});

test('it sets off a thin sensor that it crosses within one step, but none that it is teleported past', () => {
  const course = new Course('boxes', { rate: 30 });
  course.block([5, 1, 0], [0.01, 2, 2], { sensor: true });
  const read = () => [...course.physics.events].map(({ type }) => type);
  course.tick();
  course.player.setVelocity(100, 3, 0);
  expect(course.run(0.1, { x: 7 }, read)).toEqual([[], ['begin'], ['end']]);
  course.standAt(0, 0, 0);
  expect(course.run(0.1, {}, read).flat()).toEqual([]);
});

test('it never hands out a body that has been removed', () => {
  const {
    course: { physics, player },
    platform,
  } = onPlatform('boxes');
  expect(player.ground).toBe(platform);
  physics.removeBody(platform);
  physics.removeBody(player.body);
  expect([player.ground, player.body]).toEqual([null, null]);
});

test('a leaning pole does not trap it', () => {
  const course = new Course('boxes');
  course.physics.addBody({
    type: 'static',
    shape: boxShape(0.05, 3, 0.05),
    position: [2, 1, 0.1],
    rotation: turn([0, 0, 1], 30),
  });
  course.run(2, { x: 4 });
  expect(course.x).toBeGreaterThan(4);
});
