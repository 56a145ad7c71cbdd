import { CastHit } from '@drift/physics';
import { hashState } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { Course, MATERIALS, sweep } from './course.js';

describe.each(MATERIALS)('on %s, a character', (material) => {
  test('crouches under a beam, and stands up only once it is clear', () => {
    sweep({ yaw: [0, 33], thickness: [0.01, 1], height: [1.15, 1.79] }, ({ yaw, thickness, height }) => {
      const course = new Course(material, { yaw });
      const { player, physics } = course;
      course.block([2, height + thickness, 0], [1, thickness, 5]);
      course.run(0.5, { x: 4 });
      expect(course.x).toBeLessThan(1);
      expect(player.resize({ halfHeight: 0.2 })).toBe(true);
      expect([course.feet, player.grounded]).toEqual([expect.closeTo(0, 5), true]);
      course.until({ x: 4 }, () => course.x > 2);
      const before = hashState({ player, physics });
      expect(player.resize({ halfHeight: 0.55 })).toBe(false);
      expect(hashState({ player, physics })).toBe(before);
      course.until({ x: 4 }, () => player.resize({ halfHeight: 0.55 }));
      expect(course.x).toBeGreaterThan(3);
      expect(course.x).toBeLessThan(3.45);
      expect([course.feet, player.grounded]).toEqual([expect.closeTo(0, 4), true]);
    });
  });

  test('stands up beside a wall and widens on a slope, but does not widen into a wall', () => {
    const course = new Course(material, { halfHeight: 0 });
    course.ledge(1, 5);
    course.run(0.5, { x: 4 });
    expect([course.player.resize({ halfHeight: 1 }), course.player.resize({ radius: 0.5 })]).toEqual([
      true,
      false,
    ]);
    const hill = new Course(material);
    hill.ramp(1, 0, 40);
    hill.run(1, { x: 4 });
    hill.run(0.2);
    const { x } = hill;
    expect(hill.player.resize({ radius: 0.8 })).toBe(true);
    expect(hill.run(0.5, {}, () => hill.player.grounded)).not.toContain(false);
    expect(hill.x).toBeCloseTo(x, 3);
  });
});

test('resizing in mid-jump keeps the jump, the held button and the body', () => {
  const flight = (resizes) => {
    const course = new Course('boxes');
    course.tick();
    const { body } = course.player;
    let tick = 0;
    const heights = course.run(1.5, { x: 3, jump: true }, () => {
      if (resizes) expect(course.player.resize({ halfHeight: tick++ % 20 < 10 ? 0.1 : 0.55 })).toBe(true);
      return course.feet;
    });
    expect(course.player.body).toBe(body);
    return heights;
  };
  expect(flight(true)).toEqual(flight(false).map((height) => expect.closeTo(height, 5)));
});

test('queries and drawing see the new size at once', () => {
  const course = new Course('boxes');
  const { player, physics } = course;
  course.tick();
  player.resize({ halfHeight: 0.15 });
  const hit = new CastHit();
  physics.castRay([0, 5, 0], [0, -1, 0], 9, hit);
  expect([hit.point[1], player.interpolate(0, [])[1]]).toEqual([
    expect.closeTo(1.001, 4),
    expect.closeTo(0.501, 4),
  ]);
  expect(() => player.resize({ height: 1 })).toThrow(/resize: .* got "height"/);
});

test('a character answers to the same words as a body', () => {
  const course = new Course('boxes');
  for (const thing of [course.player, course.crate(5, 10)]) {
    thing.teleport([1, 20, 3]);
    thing.setVelocity(Float32Array.of(1, 2, 3));
    thing.setPosition([4, 30, 6]);
    expect([thing.getPosition(), [thing.x, thing.y, thing.z]]).toEqual([
      [4, 30, 6],
      [4, 30, 6],
    ]);
    expect([thing.getVelocity(), [thing.vx, thing.vy, thing.vz]]).toEqual([
      [1, 2, 3],
      [1, 2, 3],
    ]);
    thing.teleport(0, 9, 0);
    expect(thing.getVelocity(new Float64Array(3))).toEqual(new Float64Array(3));
  }
});
