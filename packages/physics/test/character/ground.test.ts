import { capsuleShape, meshShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { radians, terrain, turn } from '../geometry/figures.js';
import { Course, differences, heading, MATERIALS, spread, sweep } from './course.js';

const yaw = [0, 33];
const rate = [15, 60, 240];

describe.each(MATERIALS)('on %s, a character', (material) => {
  test('climbs a ledge up to its step height, at any speed and angle, without leaving the ground', () => {
    sweep(
      { height: [0.05, 0.3, 0.35], speed: [0.5, 7], angle: [0, 45, 75], rate, yaw },
      ({ height, speed, angle, ...options }) => {
        const course = new Course(material, options);
        course.ledge(0.4, height);
        const ticks = course.until(heading(speed, angle), () => course.x > 0.45 || !course.player.grounded);
        expect(ticks * course.dt).toBeLessThan(0.45 / heading(speed, angle).x + 0.15);
        expect(course.player.grounded).toBe(true);
        expect(course.feet).toBeCloseTo(height, 4);
      },
    );
  });

  test('is blocked by a higher ledge, and stays on the floor', () => {
    sweep(
      { height: [0.36, 0.4, 0.7], speed: [0.5, 7, 30], angle: [0, 45], rate, yaw },
      ({ height, speed, angle, ...options }) => {
        const course = new Course(material, { ...options, maxSpeed: 30 });
        course.ledge(0.5, height);
        expect(Math.max(...course.run(0.7, heading(speed, angle), () => course.feet))).toBeLessThan(1e-4);
        expect(course.x).toBeCloseTo(0.149, 3);
      },
    );
  });

  test('keeps to its step height whatever its size', () => {
    sweep(
      {
        radius: [0.15, 0.6],
        halfHeight: [0, 0.8],
        stepHeight: [0.25, 0.55],
        extra: [-0.02, 0.02],
        speed: [1, 7],
      },
      ({ extra, speed, ...options }) => {
        const course = new Course(material, options);
        course.ledge(0.7, options.stepHeight + extra);
        course.run(1.2, { x: speed });
        expect(course.feet).toBeCloseTo(extra < 0 ? options.stepHeight + extra : 0, 4);
      },
    );
  });

  test('takes stairs up and down as fast as flat ground, and never leaves them', () => {
    sweep(
      {
        stair: [
          [0.3, 0.4],
          [0.18, 0.26],
          [0.33, 0.25],
        ],
        speed: [1, 4, 7],
        angle: [0, 30],
        rate: [30, 60],
        yaw,
      },
      ({ stair, speed, angle, ...options }) => {
        const [flat, course] = [new Course(material, options), new Course(material, options)];
        // No whole number of strides ends on either line, where rounding would decide the count.
        const end = 1.007 + 4 * stair[1];
        course.stairs(0.5, 5, ...stair);
        const walk = (on, input, done) => on.until(input, () => done(on) || !on.player.grounded);
        const up = [flat, course].map((on) => walk(on, heading(speed, angle), ({ x }) => x > end));
        expect(course.feet).toBeCloseTo(5 * stair[0], 4);
        const down = [flat, course].map((on) => walk(on, heading(-speed, angle), ({ x }) => x < -0.007));
        expect(course.feet).toBeCloseTo(0, 4);
        expect([up[1], down[1]]).toEqual([up[0], down[0]]);
      },
    );
  });

  test('measures a step from the slope at its foot', () => {
    sweep({ pitch: [-20, 30], height: [0.33, 0.37], speed: [1, 7] }, ({ pitch, height, speed }) => {
      const course = new Course(material, { floor: 0 });
      const rise = Math.tan(radians(pitch));
      course.ramp(-2, -2 * rise, pitch);
      course.block([11, rise + height - 2, 0], [10, 2, 5]);
      course.standAt(0, 0.1, 0);
      course.run(1.6, { x: speed });
      expect(course.x > 1).toBe(height < 0.35);
    });
  });

  test('crosses a crack in the floor', () => {
    sweep({ width: [0.02, 0.3, 0.6], speed: [0.5, 7] }, ({ width, speed }) => {
      const course = new Course(material, { floor: 0 });
      course.ledge(-4.7, 0, 5);
      course.ledge(0.3 + width, 0);
      expect(course.until({ x: speed }, () => course.x > 1.2) / 60).toBeLessThan(1.2 / speed + 0.15);
    });
  });

  test('takes stairs beside a wall a thousand kilometres from the origin', () => {
    const course = new Course(material, { floor: 0, yaw: 33 });
    course.ledge(1e6 - 5, 0);
    course.stairs(1e6 + 1, 4, 0.3, 0.4);
    course.block([1e6, 2, 1], [20, 3, 0.5]);
    course.standAt(1e6, 0, 0);
    course.tick();
    expect(course.run(1, heading(5, 20), () => course.player.grounded)).not.toContain(false);
    expect([course.x - 1e6, course.feet, course.z]).toEqual([
      expect.closeTo(4.5, 1),
      expect.closeTo(1.2, 4),
      expect.closeTo(0.149, 3),
    ]);
  });

  test('rests halfway up a step', () => {
    const course = new Course(material, { yaw: 20 });
    course.ledge(1, 0.3);
    course.until({ x: 0.5 }, () => course.feet > 0.08);
    course.run(0.1);
    const places = course.run(2, {}, () => [course.x + course.feet, course.player.grounded]);
    expect(spread(places.map(([place]) => place))).toBeLessThan(1e-5);
    expect(places.every(([, grounded]) => grounded)).toBe(true);
  });

  test('steps over a bevelled kerb, a thin rail and a log', () => {
    const obstacles = {
      kerb: (course) => [course.ramp(1, 0, 60, 0.3 / Math.sin(radians(60))), course.ledge(1.174, 0.3)],
      rail: (course) => course.block([1, 0.15, 0], [0.005, 0.15, 5]),
      ridge: (course) => course.block([1, -0.45, 0], [0.5, 0.5, 5], { pitch: 45 }),
      log: (course) =>
        course.physics.addBody({
          type: 'static',
          shape: capsuleShape(0.16, 5),
          position: [1, 0.16, 0],
          rotation: turn([1, 0, 0], 90),
        }),
    };
    sweep({ name: Object.keys(obstacles), speed: [0.5, 3, 7] }, ({ name, speed }) => {
      const course = new Course(material);
      obstacles[name](course);
      expect(course.until({ x: speed }, () => course.x > 2) / 60).toBeLessThan(2 / speed + 0.1);
    });
  });

  test('climbs a step under a low ceiling, but not into a gap too low for it', () => {
    sweep({ headroom: [1.85, 1.7], speed: [1, 7] }, ({ headroom, speed }) => {
      const course = new Course(material);
      course.ledge(1, 0.2);
      course.block([0, 0.7 + headroom, 0], [20, 0.5, 20]);
      course.run(2, { x: speed });
      expect(course.x > 1.5).toBe(headroom > 1.8);
      expect(course.player.y + 0.9).toBeLessThan(0.2 + headroom);
    });
  });

  test('wins no height on a ramp that is too steep, and does not shake against it', () => {
    sweep(
      { pitch: [46, 60, 80], speed: [1, 7], angle: [0, 50], rate, yaw },
      ({ pitch, speed, angle, ...options }) => {
        const course = new Course(material, options);
        course.ramp(0.5, 0, pitch);
        const states = course.run(1.2, heading(speed, angle), () => [
          course.feet,
          course.x,
          course.player.grounded,
        ]);
        expect(Math.max(...states.map(([feet]) => feet))).toBeLessThan(1e-3);
        expect(spread(states.slice(-5).map(([, x]) => x))).toBeLessThan(1e-4);
        expect(states.every(([, , grounded]) => grounded)).toBe(true);
      },
    );
  });

  test('cannot jump its way up one', () => {
    const course = new Course(material);
    course.ramp(0.5, 0, 55);
    let highest = 0;
    for (let tick = 0; tick < 400; tick++) {
      course.tick({ x: 7, jump: tick % 20 < 18 });
      highest = Math.max(highest, course.feet);
    }
    expect(highest).toBeLessThan(1.03);
  });

  test('climbs a ramp up to its limit at full speed, and straight', () => {
    sweep(
      { pitch: [10, 44, 45], speed: [0.5, 7], angle: [0, 50], rate, yaw },
      ({ pitch, speed, angle, ...options }) => {
        const [flat, course] = [new Course(material, options), new Course(material, options)];
        course.ramp(0.2, 0, pitch);
        flat.run(1, heading(speed, angle));
        expect(course.run(1, heading(speed, angle), () => course.player.grounded)).not.toContain(false);
        expect([course.x, course.z]).toEqual([expect.closeTo(flat.x, 6), expect.closeTo(flat.z, 6)]);
        expect(course.feet).toBeGreaterThan((course.x - 0.2) * Math.tan(radians(pitch)));
      },
    );
  });

  test('does not drift while it stands on a slope', () => {
    sweep({ pitch: [30, 44], yaw }, ({ pitch, ...options }) => {
      const course = new Course(material, { ...options, floor: 0 });
      course.ramp(-5, -5 * Math.tan(radians(pitch)), pitch);
      course.standAt(0, 0.5, 0);
      course.run(0.5);
      const height = course.feet;
      course.run(10);
      expect(Math.hypot(course.x, course.z, course.feet - height)).toBeLessThan(1e-5);
      expect(course.player.groundNormal[1]).toBeCloseTo(Math.cos(radians(pitch)), 5);
    });
  });

  test('stays on the ground while it runs over a crest and down a slope', () => {
    sweep(
      { pitch: [-30, -44], speed: [2, 7, 15], angle: [0, 40], rate, yaw },
      ({ pitch, speed, angle, ...options }) => {
        const course = new Course(material, { ...options, floor: 0, maxSpeed: 15 });
        course.ledge(-9, 0, 10);
        course.ramp(1, 0, pitch);
        expect(course.run(1.2, heading(speed, angle), () => course.player.grounded)).not.toContain(false);
        expect(course.feet).toBeLessThan(-0.3);
      },
    );
  });

  test('slides down steep ground to its foot, even while it pushes uphill', () => {
    sweep({ pitch: [50, 75], x: [0, 7], yaw }, ({ pitch, x, ...options }) => {
      const course = new Course(material, options);
      course.ramp(-3 / Math.tan(radians(pitch)), 0, pitch);
      course.standAt(0, 4.2, 0);
      const heights = [];
      expect(course.until({ x }, () => heights.push(course.feet) && course.player.grounded)).toBeLessThan(75);
      expect(course.feet).toBeLessThan(1e-3);
      expect(Math.max(...differences(heights))).toBeLessThan(0);
    });
  });

  test('flies off a high edge with no dip, and is not pulled down a drop deeper than a step', () => {
    sweep({ speed: [1, 7], depth: [0.6, 5] }, ({ speed, depth }) => {
      const course = new Course(material);
      course.ledge(-9, depth, 10);
      course.standAt(0, depth, 0);
      const falls = differences(course.run(2, { x: speed }, () => course.feet)).map((change) => -change);
      expect(course.feet).toBeCloseTo(0, 4);
      expect(Math.max(...differences(falls))).toBeLessThan(24 / 3600 + 1e-6);
    });
  });

  test('crosses a floor of any size for a minute with no stall and no bob', () => {
    sweep({ floor: [3, 500, 1e5] }, ({ floor }) => {
      const course = new Course(material, { floor, yaw: 12 });
      course.player.configure({ acceleration: 1e6 });
      let [stall, bob] = [0, 0];
      for (let tick = 0; tick < 3600; tick++) {
        const { x, z } = course.player;
        course.tick(heading(5, floor < 10 ? tick * 4 : 20));
        stall = Math.max(stall, Math.abs(Math.hypot(course.player.x - x, course.player.z - z) - 5 / 60));
        bob = Math.max(bob, Math.abs(course.feet));
      }
      expect(stall).toBeLessThan(1e-9);
      expect(bob).toBeLessThan(1e-5);
    });
  });

  test('crosses the seams of floor tiles and wall panels without losing speed', () => {
    sweep({ angle: [0, 5, 45], speed: [1, 7], yaw }, ({ angle, speed, ...options }) => {
      const course = new Course(material, { ...options, floor: 0 });
      for (let i = -1; i < 16; i++) {
        course.block([i, -0.5, 0], [0.5, 0.5, 2]);
        course.block([i, 1, 0.851], [0.5, 1, 0.5]);
      }
      course.run(1, heading(speed, angle));
      const strides = differences(course.run(1, heading(speed, angle), () => course.x));
      expect(Math.min(...strides) * 60).toBeGreaterThan(0.999 * heading(speed, angle).x);
      expect(course.z).toBeCloseTo(0, 3);
    });
  });

  test('rests still in a corner of any angle', () => {
    sweep(
      { opening: [20, 60, 90, 150], pitch: [0, 15, -15], speed: [1, 7], yaw },
      ({ opening, pitch, speed, ...options }) => {
        const course = new Course(material, options);
        for (const side of [-1, 1]) {
          const angle = side * (90 - opening / 2);
          course.block(
            [3 + 0.5 * Math.cos(radians(angle)), 0, -0.5 * Math.sin(radians(angle))],
            [0.5, 4, 8],
            { yaw: angle, pitch },
          );
        }
        course.standAt(-2, 0, 0);
        course.run(6 / speed + 0.7, heading(speed, 4));
        const states = course.run(0.5, heading(speed, 4), () => [
          course.x,
          course.z,
          course.feet,
          Number(course.player.grounded),
        ]);
        for (let i = 0; i < 4; i++) expect(spread(states.map((state) => state[i]))).toBeLessThan(1e-5);
        expect(course.player.grounded).toBe(true);
      },
    );
  });

  test('stands wedged between two steep slopes, and jumps from there', () => {
    const course = new Course(material, { floor: 0 });
    course.ramp(0, 0, 60, 5);
    course.block([-0.5 * Math.sin(radians(60)), -0.25, 0], [5, 0.5, 5], { pitch: -60 });
    course.standAt(0.3, 2, 0);
    course.run(1.5);
    expect(course.run(0.5, {}, () => course.player.grounded)).not.toContain(false);
    const rest = course.feet;
    expect(Math.max(...course.run(0.5, { jump: true }, () => course.feet)) - rest).toBeGreaterThan(1);
  });

  test('passes through no thin wall or floor at any speed', () => {
    const course = new Course(material, { floor: 0, maxSpeed: 1000, acceleration: 1e9, maxFallSpeed: 1000 });
    course.block([0, -0.005, 0], [200, 0.005, 200]);
    course.block([50, 0, 0], [0.005, 200, 200]);
    course.standAt(0, 100, 0);
    course.player.setVelocity(0, -1000, 0);
    course.run(0.5, { x: 1000 });
    expect([course.x, course.feet]).toEqual([expect.closeTo(49.644, 3), expect.closeTo(0, 4)]);
  });
});

test('a character crosses rolling terrain at full speed without leaving it', () => {
  sweep({ cells: [20, 160], angle: [0, 45, 110] }, ({ cells, angle }) => {
    const [flat, course] = [new Course('boxes'), new Course('meshes', { floor: 0 })];
    const height = (x, z) => 0.7 * Math.sin(0.8 * x) * Math.sin(0.6 * z);
    course.physics.addBody({ type: 'static', shape: meshShape(...terrain(20, cells, height)) });
    for (const each of [flat, course]) each.run(0.2);
    flat.run(2.5, heading(7, angle));
    expect(course.run(2.5, heading(7, angle), () => course.player.grounded)).not.toContain(false);
    expect([course.x, course.z]).toEqual([expect.closeTo(flat.x, 6), expect.closeTo(flat.z, 6)]);
  });
});
