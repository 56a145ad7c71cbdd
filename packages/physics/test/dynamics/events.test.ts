import { boxShape, CharacterController, compoundShape, sphereShape } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, cube, DT, distance, G, inSpace, run, withFloor } from './stage.js';

/** Steps, and returns copies of all the events. */
function collect(physics, steps, afterStep = () => {}) {
  const events = [];
  run(physics, steps, (step) => {
    for (const event of physics.events)
      events.push({ ...event, step, point: [...event.point], normal: [...event.normal] });
    afterStep();
  });
  return events;
}
const brief = (events) => events.map(({ type, a, b }) => `${type} ${a.id} ${b.id}`);

describe('sensors', () => {
  const addSensor = (physics, options = {}) =>
    physics.addBody({ type: 'static', shape: cube, sensor: true, ...options });

  test.each(['dynamic', 'kinematic'])(
    'report a %s body in the steps in which it enters and leaves, and never touch it',
    (type) => {
      const physics = inSpace();
      const body = addCrate(physics, [-2.05, 0, 0], { type, velocity: [6, 0, 0] });
      const sensor = addSensor(physics);
      const events = collect(physics, 60);
      expect(events.map(({ type, step, sensor }) => [type, step, sensor])).toEqual([
        ['begin', 10, true],
        ['end', 30, true],
      ]);
      expect(events.every(({ a, b }) => a === sensor && b === body)).toBe(true);
      expect(body.getVelocity()).toEqual([6, 0, 0]);
    },
  );

  test('report a bullet that passes through within a step, and not one that a wall stops first', () => {
    const physics = inSpace();
    addCrate(physics, [-3, 0, 0], { shape: sphereShape(0.05), velocity: [600, 0, 0] });
    addSensor(physics);
    physics.addBody({ type: 'static', shape: boxShape(0.01, 1, 1), position: [3, 0, 0] });
    addSensor(physics, { position: [4, 0, 0] });
    expect(brief(collect(physics, 5))).toEqual(['begin 1 0', 'end 1 0']);
  });

  test('ignore static bodies, other sensors and other layers', () => {
    const physics = inSpace();
    addSensor(physics, { type: 'kinematic', mask: 1, velocity: [0.1, 0, 0] });
    addSensor(physics, { type: 'dynamic', layer: 1, mask: 1 });
    physics.addBody({ type: 'static', shape: cube });
    addCrate(physics, [0, 0, 0], { layer: 2, mask: 0 });
    expect(collect(physics, 5)).toEqual([]);
  });

  test('keep a body that sleeps in them, and find one that sleeps without waking it', () => {
    const { physics } = withFloor();
    const crate = addCrate(physics, [0, 0.5, 0]);
    addSensor(physics);
    addSensor(physics, { type: 'kinematic', position: [-5, 0.5, 0], velocity: [3, 0, 0] });
    expect(brief(collect(physics, 70))).toEqual(['begin 2 1']);
    expect(brief(collect(physics, 100, () => expect(crate.sleeping).toBe(true)))).toEqual([
      'begin 3 1',
      'end 3 1',
    ]);
    crate.wake();
    expect(collect(physics, 5)).toEqual([]);
  });

  test.each([
    ['the sensor is removed', (physics, sensor) => physics.removeBody(sensor)],
    ['the body is removed', (physics, _sensor, crate) => physics.removeBody(crate)],
    ['the sensor is teleported', (_physics, sensor) => sensor.setPosition(9, 0, 0)],
    ['the mask changes', (_physics, sensor) => Object.assign(sensor, { mask: 0 })],
  ])('end an overlap with a sleeper once when %s', (_name, edit) => {
    const physics = inSpace();
    const sensor = addSensor(physics);
    const crate = addCrate(physics, [0, 0, 0]);
    run(physics, 60);
    edit(physics, sensor, crate);
    addCrate(physics, [50, 0, 0]);
    expect(brief(collect(physics, 5))).toEqual(['end 0 1']);
  });

  test('are set off by a character, who walks through', () => {
    const { physics } = withFloor();
    addSensor(physics, { position: [3, 1, 0] });
    const player = new CharacterController();
    player.teleport(0, 0.91, 0);
    const events = collect(physics, 90, () => player.move(physics, DT, { moveX: 4, moveZ: 0, jump: false }));
    expect(events.map(({ type, b }) => [type, b.character === player])).toEqual([
      ['begin', true],
      ['end', true],
    ]);
  });
});

describe('contact events', () => {
  test('come only for bodies that ask', () => {
    const { physics } = withFloor();
    addCrate(physics, [0, 1, 0]);
    addCrate(physics, [5, 1, 0], { contactEvents: true });
    expect(brief(collect(physics, 60))).toEqual(['begin 0 2']);
  });

  test('a bounce begins with its impulse, point and normal, and then ends', () => {
    const { physics } = withFloor({ contactEvents: true });
    addCrate(physics, [2, 2.5, 3], { shape: sphereShape(0.5), restitution: 0.5 });
    const [begin, end] = collect(physics, 50);
    expect([begin.type, end.type, end.step - begin.step]).toEqual(['begin', 'end', 1]);
    expect(begin.impulse / (1.5 * 10 * Math.sqrt(2 * G * 2))).toBeCloseTo(1, 1);
    expect(distance(begin.point, [2, 0, 3])).toBeLessThan(0.03);
    expect(distance(begin.normal, [0, 1, 0])).toBeLessThan(1e-6);
  });

  test('a table on four legs begins once, and neither sleeping nor waking ends it', () => {
    const { physics } = withFloor();
    const legs = [0, 1, 2, 3].map((i) => ({
      shape: sphereShape(0.1),
      position: [(i & 1) - 0.5, 0, (i >> 1) - 0.5],
    }));
    const table = addCrate(physics, [0, 0.5, 0], { shape: compoundShape(legs), contactEvents: true });
    expect(brief(collect(physics, 120))).toEqual(['begin 0 1']);
    expect(table.sleeping).toBe(true);
    table.setVelocity(2, 0, 0);
    expect(collect(physics, 120)).toEqual([]);
    table.setVelocity(0, 5, 0);
    expect(brief(collect(physics, 5))).toEqual(['end 0 1']);
  });

  test('a sleeper stays in touch with a platform that is told to stay where it is', () => {
    const { physics } = withFloor();
    const platform = physics.addBody({ type: 'kinematic', shape: cube, position: [0, 3, 0] });
    const crate = addCrate(physics, [0, 4, 0], { contactEvents: true });
    expect(brief(collect(physics, 120, () => platform.moveTo(0, 3, 0)))).toEqual(['begin 1 2']);
    expect(crate.sleeping).toBe(true);
  });

  test('a threshold reports the steps with a harder push, such as a blow on a resting crate', () => {
    const { physics } = withFloor();
    addCrate(physics, [0, 0.5, 0], { impulseThreshold: 10 });
    addCrate(physics, [0, 3.5, 0]);
    const events = collect(physics, 120);
    expect(new Set(brief(events))).toEqual(new Set(['impulse 0 1', 'impulse 1 2']));
    expect(events.length).toBeLessThan(5);
    expect(events.every(({ impulse, step }) => impulse > 10 && Math.abs(step - 38) < 2)).toBe(true);
  });

  test('a resting crate gives its weight in each step', () => {
    const { physics } = withFloor();
    addCrate(physics, [0, 0.5, 0], { impulseThreshold: 0 });
    run(physics, 25);
    expect(physics.events.at(0).impulse).toBeCloseTo(10 * G * DT, 3);
  });

  test('a character begins and ends touching a wall', () => {
    const { physics } = withFloor();
    physics.addBody({ type: 'static', shape: boxShape(0.5, 2, 2), position: [2, 2, 0], contactEvents: true });
    const player = new CharacterController();
    player.teleport(0, 0.91, 0);
    const walk = (moveX) =>
      collect(physics, 60, () => player.move(physics, DT, { moveX, moveZ: 0, jump: false }));
    const events = walk(3);
    expect(brief(events)).toEqual(['begin 1 2']);
    expect(events[0].normal[0]).toBeCloseTo(-1, 5);
    expect(walk(0)).toEqual([]);
    expect(brief(walk(-3))).toEqual(['end 1 2']);
  });

  test('are in order of ids, wherever the bodies are stored', () => {
    const { physics } = withFloor({ contactEvents: true });
    const first = Array.from({ length: 40 }, (_, i) => addCrate(physics, [2 * i, 50, 0]));
    for (const crate of first) physics.removeBody(crate);
    run(physics, 1);
    const ids = Array.from({ length: 60 }, (_, i) => addCrate(physics, [2 * ((i * 7) % 60), 0.5, 0]).id);
    expect(collect(physics, 1).map(({ b }) => b.id)).toEqual(ids);
  });
});

test.each([30, 60, 144])(
  'a landing reports its whole blow, wherever in a step of 1/%i s it falls',
  (rate) => {
    for (let height = 1; height < 1.6; height += 0.01) {
      const { physics } = withFloor();
      addCrate(physics, [0, 0.5 + height, 0], { contactEvents: true });
      while (physics.events.count === 0) physics.step(1 / rate);
      const share = physics.events.at(0).impulse / (10 * Math.sqrt(2 * G * height));
      expect(share, `from ${height} m`).toBeGreaterThan(0.85);
      expect(share, `from ${height} m`).toBeLessThan(1.1);
    }
  },
);
