import { describe, expect, test } from 'vitest';
import { Course, MATERIALS, sweep } from './course.js';

const countJumps = (course, seconds, input) =>
  course.run(seconds, input, () => course.player.jumped).filter(Boolean).length;

test('a held jump rises by v² / 2g at any tick rate, once', () => {
  sweep({ rate: [30, 60, 240] }, (options) => {
    const course = new Course('boxes', options);
    course.tick();
    const states = course.run(2, { jump: true }, () => [
      course.feet,
      course.player.jumped,
      course.player.landingSpeed,
    ]);
    expect(Math.max(...states.map(([feet]) => feet))).toBeCloseTo(49 / 48, 2);
    expect(states.filter(([, jumped]) => jumped)).toHaveLength(1);
    expect(states.map(([, , speed]) => speed).filter(Boolean)).toEqual([expect.closeTo(7.3, 0)]);
  });
});

test('the sooner jump is let go, the lower the jump', () => {
  const heights = [1, 5, 10, 30].map((held) => {
    const course = new Course('boxes');
    course.tick();
    return Math.max(
      ...course.run(held / 60, { jump: true }, () => course.feet),
      ...course.run(1, {}, () => course.feet),
    );
  });
  expect(heights).toEqual([0.34, 0.63, 0.88, 1.02].map((height) => expect.closeTo(height, 1.7)));
});

test('it can jump for the coyote time after it walks off an edge, and no later', () => {
  sweep({ late: [1, 6, 7] }, ({ late }) => {
    const course = new Course('boxes', { floor: 1 });
    course.until({ x: 4 }, () => course.x > 0.5 && !course.player.grounded);
    course.run((late - 1) / 60, { x: 4 });
    expect(countJumps(course, 0.5, { jump: true })).toBe(late <= 6 ? 1 : 0);
  });
});

test('the coyote time gives no second jump', () => {
  const course = new Course('boxes');
  course.tick();
  expect([true, false, true, false, true].map((jump) => countJumps(course, 1 / 60, { jump }))).toEqual([
    1, 0, 0, 0, 0,
  ]);
});

test('a press within the buffer time before it can jump is remembered, and no earlier one', () => {
  const drop = () => {
    const course = new Course('boxes');
    course.standAt(0, 2, 0);
    return course;
  };
  const first = drop();
  const landing = first.until({}, () => first.player.grounded);
  sweep({ early: [1, 6, 7] }, ({ early }) => {
    const course = drop();
    course.run((landing - early) / 60);
    expect(countJumps(course, 1, { jump: true })).toBe(early <= 6 ? 1 : 0);
  });
});

test('it speeds up at its acceleration, less in the air, and no further than its top speed', () => {
  const course = new Course('boxes');
  course.tick();
  expect(course.run(0.15, { x: 100 }, () => course.player.vx)).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 7, 7].map((speed) => expect.closeTo(speed)),
  );
  course.tick({ x: 7, jump: true });
  course.run(0.1, { x: -7, jump: true });
  expect(course.player.vx).toBeCloseTo(7 - 6 * 0.4);
  course.player.configure({ maxSpeed: 2 });
  course.run(1, { x: 7, z: 7 });
  expect(Math.hypot(course.player.vx, course.player.vz)).toBeCloseTo(2);
});

test('a launch carries it farther than it could run, whatever the button does', () => {
  const course = new Course('boxes');
  course.tick();
  course.player.setVelocity(20, 12, 0);
  expect(Math.max(...course.run(0.95, { x: 7 }, () => course.feet))).toBeCloseTo(3, 2);
  expect(course.x).toBeCloseTo(19, 2);
});

describe.each(MATERIALS)('on %s', (material) => {
  test('a jump under a 2 m ceiling falls at once, and is grounded by tick 12', () => {
    sweep({ held: [true, false], x: [0, 7], yaw: [0, 33] }, ({ held, x, ...options }) => {
      const course = new Course(material, options);
      course.block([0, 2.5, 0], [20, 0.5, 20]);
      course.run(0.2, { x });
      course.tick({ x, jump: true });
      const heights = [];
      expect(
        1 + course.until({ x, jump: held }, () => heights.push(course.feet) && course.player.grounded),
      ).toBeLessThanOrEqual(12);
      expect(heights.filter((height) => height > 0.197)).toHaveLength(1);
      expect(course.player.vx).toBeCloseTo(course.toWorld([x, 0, 0])[0]);
    });
  });

  test('a jump against a wall rises as high as any, and does not cling', () => {
    const course = new Course(material, { yaw: 33 });
    course.ledge(0.5, 5);
    course.run(0.2, { x: 7 });
    expect(Math.max(...course.run(0.62, { x: 7, jump: true }, () => course.feet))).toBeCloseTo(1.02, 2);
    expect(course.player.grounded).toBe(true);
  });

  test('a jump gets onto a ledge within its height, and not onto one beyond it', () => {
    sweep({ height: [1, 1.2] }, ({ height }) => {
      const course = new Course(material);
      course.ledge(0.5, height);
      course.run(0.2, { x: 7 });
      course.run(1, { x: 7, jump: true });
      expect(course.feet).toBeCloseTo(height > 1 ? 0 : 1, 4);
    });
  });
});
