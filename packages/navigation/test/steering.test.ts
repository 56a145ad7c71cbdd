import { createAgent, NavMesh, steer } from '@drift/navigation';
import { bakeNavMesh } from '@drift/navigation/bake';
import { CharacterController, meshShape, PhysicsWorld } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { DOORS, dungeon, Level, spotIn, twoRooms } from './levels.js';

const DT = 1 / 60;
const stageOf = (level, options) => ({
  navMesh: new NavMesh(bakeNavMesh(level, options)),
  shape: meshShape(new Float32Array(level.positions), new Uint32Array(level.indices)),
});
const rooms = stageOf(twoRooms(), { areas: DOORS });
const maze = stageOf(dungeon(4));
const field = stageOf(new Level().floor(-12, -12, 12, 12));
const bridge = stageOf(new Level().floor(-9, -5, -3, 5).floor(-3, -1.1, 3, 1.1).floor(3, -5, 9, 5));
const hill = stageOf(
  new Level()
    .floor(-12, -4, 4, 4)
    .floor(-4, -4, 4, 0, 2.4)
    .quad([-10, 0, -4], [-10, 0, -2], [-4, 2.4, -2], [-4, 2.4, -4]),
);

describe.each(['characters', 'bare positions'])('%s', (kind) => {
  function scene({ navMesh, shape }) {
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape });
    const agents = [];
    const placeOf = ({ walker }) =>
      Array.isArray(walker) ? [...walker] : [walker.x, walker.y - 0.9, walker.z];
    const put = ({ walker }, [x, y, z]) =>
      Array.isArray(walker) ? walker.splice(0, 3, x, y, z) : walker.teleport(x, y + 0.91, z);
    const seen = { closest: Infinity, lowest: 0 };
    return {
      agents,
      placeOf,
      put,
      seen,
      add(place, options) {
        agents.push(createAgent(kind === 'characters' ? new CharacterController() : [0, 0, 0], options));
        put(agents.at(-1), place);
        return agents.at(-1);
      },
      /** Steps until `isDone`, by default until nobody is moving, and returns the seconds that took. */
      run(seconds, { closed, isDone = () => agents.every(({ status }) => status !== 'moving') } = {}) {
        for (let tick = 1; tick <= seconds * 60; tick++) {
          steer(navMesh, agents, DT, { closed });
          if (kind === 'characters') {
            for (const { walker, move } of agents) walker.move(physics, DT, move);
            physics.step(DT);
          }
          const places = agents.map(placeOf);
          places.forEach(([x, y, z], index) => {
            seen.lowest = Math.min(seen.lowest, y);
            for (const other of places.slice(0, index))
              seen.closest = Math.min(seen.closest, Math.hypot(x - other[0], z - other[2]));
          });
          if (isDone(tick)) return tick * DT;
        }
        return Infinity;
      },
    };
  }
  const forEver = { isDone: () => false };

  test('one crosses a dungeon at its speed, and stops at its goal', () => {
    const random = mulberry32(4);
    for (let trial = 0; trial < 12; trial++) {
      const { add, run, placeOf } = scene(maze);
      const [from, goal] = [spotIn(4, random), spotIn(4, random)];
      const speed = 2 + 5 * random();
      const agent = add(from, { goal, speed });
      expect(run(40)).toBeLessThan((1.1 * maze.navMesh.findPath(from, goal).length) / speed + 0.6);
      run(0.5, forEver);
      expect(agent.status).toBe('arrived');
      expect(Math.hypot(placeOf(agent)[0] - goal[0], placeOf(agent)[2] - goal[2])).toBeLessThan(0.15);
    }
  });

  test('one takes the ramp to a goal straight overhead', () => {
    const { add, run, placeOf } = scene(hill);
    const agent = add([2, 0, -2], { goal: [2, 2.4, -2], speed: 5 });
    expect(run(10)).toBeLessThan(7);
    expect(placeOf(agent).map(Math.round)).toEqual([2, 2, -2]);
  });

  test('two who meet head on pass without touching', () => {
    const { add, run, seen } = scene(field);
    add([-6, 0, 0], { goal: [6, 0, 0] });
    add([6, 0, 0], { goal: [-6, 0, 0] });
    expect(run(10)).toBeLessThan(4.6);
    expect(seen.closest).toBeGreaterThan(0.72);
  });

  test('one goes round someone who stands still, and does not move them', () => {
    const { add, run, seen, placeOf } = scene(field);
    const player = add([0, 0, 0], { speed: 0 });
    add([-6, 0, 0], { goal: [6, 0, 0] });
    expect(run(10)).toBeLessThan(4.6);
    expect(seen.closest).toBeGreaterThan(0.72);
    expect(Math.hypot(placeOf(player)[0], placeOf(player)[2])).toBeLessThan(1e-6);
  });

  test.each([8, 24])('%i on a ring swap places through its middle', (count) => {
    const { add, run, seen } = scene(field);
    for (let index = 0; index < count; index++) {
      const [x, z] = [Math.cos, Math.sin].map((part) => 8 * part((2 * Math.PI * index) / count));
      add([x, 0, z], { goal: [-x, 0, -z] });
    }
    expect(run(30)).toBeLessThan(12);
    expect(seen.closest).toBeGreaterThan(0.55);
  });

  test('thirty get through one door', () => {
    const { add, run, seen } = scene(rooms);
    for (let index = 0; index < 30; index++) {
      const [x, z] = [1.6 * (index % 5), 1.6 * Math.floor(index / 5) - 6];
      add([-2 - x, 0, z], { goal: [9 - x, 0, z], stopDistance: 0.5 });
    }
    expect(run(40, { closed: ['far'] })).toBeLessThan(20);
    expect(seen.closest).toBeGreaterThan(0.5);
  });

  test('two parties cross a bridge both ways, and nobody falls', () => {
    const { add, run, seen } = scene(bridge);
    for (const z of [-3, -1, 1, 3]) for (const x of [-6, 6]) add([x, 0, z], { goal: [-1.3 * x, 0, z] });
    expect(run(40)).toBeLessThan(15);
    expect(seen.lowest).toBeGreaterThan(-0.1);
  });

  test('a chase follows its prey through a dungeon', () => {
    const { add, run, placeOf } = scene(maze);
    const prey = add([2, 0, 2], { goal: [30, 0, 29], speed: 4 });
    const pack = [1, 2, 3].map((x) => add([x, 0, 6.5], { goal: prey.walker, stopDistance: 1.2 }));
    expect(run(40)).toBeLessThan(22);
    for (const hunter of pack)
      expect(Math.hypot(placeOf(hunter)[0] - 30, placeOf(hunter)[2] - 29)).toBeLessThan(1.6);
  });

  test.each([4, 7])('a pack of %i that comes from one side surrounds its prey', (count) => {
    const { add, run, seen } = scene(field);
    const prey = add([0, 0, 0], { speed: 0 });
    for (let index = 0; index < count; index++)
      add([-4 - index, 0, 0.3 * (index % 3)], { goal: prey.walker, stopDistance: 1.2 });
    expect(run(30)).toBeLessThan(10);
    expect(seen.closest).toBeGreaterThan(0.6);
  });

  test.each([
    [4, 1.2],
    [5, 2],
    [8, 5],
  ])('a pack of %i whose prey is %d m beyond a door does not stop in the doorway', (count, stopDistance) => {
    const { add, run, seen } = scene(rooms);
    const prey = add([stopDistance, 0, 0], { speed: 0 });
    for (let index = 0; index < count; index++)
      add([-3 - (index % 4), 0, index >> 2], { goal: prey.walker, stopDistance });
    expect(run(30, { closed: ['far'] })).toBeLessThan(10);
    expect(seen.closest).toBeGreaterThan(0.5);
  });

  test('where there is no room for all of a pack, those who have arrived are left in peace', () => {
    const { add, run, agents, placeOf } = scene(field);
    const prey = add([0, 0, 0], { speed: 0 });
    for (let index = 0; index < 14; index++)
      add([-3 - (index % 4), 0, index >> 2], { goal: prey.walker, stopDistance: 1.2 });
    run(10, forEver);
    const ring = agents.filter(({ status }) => status === 'arrived');
    const before = ring.flatMap(placeOf);
    run(3, forEver);
    expect(ring.length).toBeGreaterThan(6);
    expect(ring.flatMap(placeOf)).toEqual(before.map((value) => expect.closeTo(value, 1)));
  });

  test('a door that shuts is gone round; with none open it waits, and goes on when one opens', () => {
    const { add, run, placeOf } = scene(rooms);
    const agent = add([-5, 0, 0], { goal: [5, 0, 0] });
    run(1, forEver);
    run(2, { ...forEver, closed: ['near'] });
    expect(placeOf(agent)[2]).toBeGreaterThan(4);
    run(10, { closed: ['near', 'far'] });
    expect([agent.status, placeOf(agent)[0] < -0.4]).toEqual(['blocked', true]);
    run(10, { closed: ['far'] });
    expect(agent.status).toBe('arrived');
  });

  test('it finds its way again after a teleport, a new goal, and a time far from the mesh', () => {
    const { add, put, run, placeOf } = scene(rooms);
    const agent = add([-5, 0, -5], { goal: [5, 0, -5] });
    run(0.5, forEver);
    put(agent, [0, 0, 60]);
    run(0.1, forEver);
    expect([agent.status, agent.move]).toEqual(['lost', { moveX: 0, moveZ: 0 }]);
    put(agent, [0.7, 0, -5]);
    run(5);
    agent.goal = [-0.7, 0, -5];
    run(10);
    agent.goal = [0.7, 0, -5];
    run(1.5, forEver);
    run(10);
    expect([agent.status, placeOf(agent)[0] > 0.5]).toEqual(['arrived', true]);
    agent.goal = null;
    run(1);
    expect(agent.status).toBe('idle');
  });

  test('a wall between it and its goal is not near enough', () => {
    const { add, run, placeOf } = scene(rooms);
    const agent = add([-0.7, 0, -6], { goal: [0.7, 0, -6], stopDistance: 2 });
    run(10);
    expect([agent.status, placeOf(agent)[0] > 0]).toEqual(['arrived', true]);
  });
});

test('a heap on one spot spreads out', () => {
  const agents = Array.from({ length: 20 }, () => createAgent([0, 0, 0]));
  for (let tick = 0; tick < 300; tick++) steer(field.navMesh, agents, DT);
  const gaps = agents.flatMap(({ walker: a }, index) =>
    agents.slice(0, index).map(({ walker: b }) => Math.hypot(a[0] - b[0], a[2] - b[2])),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.65);
});

test('an agent can change to another mesh', () => {
  const agent = createAgent([2, 0, 2], { goal: [6, 0, 2] });
  steer(maze.navMesh, [agent], DT);
  for (let tick = 0; tick < 120; tick++) steer(field.navMesh, [agent], DT);
  expect([agent.status, Math.round(agent.walker[0])]).toEqual(['arrived', 6]);
});

test('a route from a damaged save is mended', () => {
  for (const polygons of [[1e9], [-3, 0.5], [0, 99_999, 2], ['a']]) {
    const agent = createAgent([-5, 0, -5], { goal: [5, 0, -5] });
    steer(rooms.navMesh, [agent], DT);
    agent.route.polygons = polygons;
    for (let tick = 0; tick < 500; tick++) steer(rooms.navMesh, [agent], DT);
    expect([agent.status, Math.round(agent.walker[0])]).toEqual(['arrived', 5]);
  }
});

test.each([
  [() => createAgent(undefined), 'walker must be [x, y, z] or have x, y and z'],
  [() => createAgent([0, 0, 0], { speed: -1 }), 'speed must be a number from 0'],
  [() => createAgent([0, 0, 0], { stopdistance: 1 }), 'Did you mean "stopDistance"?'],
  [() => steer(field.navMesh, [{}], DT), 'an agent must come from createAgent'],
  [() => steer(field.navMesh, []), 'dt must be a number'],
  [
    () => steer(field.navMesh, [{ ...createAgent([0, 0, 0]), goal: [0, NaN, 0] }], DT),
    'goal must be three finite',
  ],
])('bad input is refused with its cause: %#', (call, message) => {
  expect(call).toThrow(message);
});
