import { Controls } from '@drift/input';
import { boxShape, CharacterController, hullShape, meshShape, PhysicsWorld, Vehicle } from '@drift/physics';
import { mulberry32, Session, STATE } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { withoutCaches } from '../../../sim/test/fixtures/save-file.js';
import { RandomScene } from '../dynamics/random-scene.js';
import { addCrate, cube, distance, run, withFloor } from '../dynamics/stage.js';
import { read, written } from './codec.js';

function play(session, ticks, controls = Controls.NONE) {
  return Array.from({ length: ticks }, () => {
    session.advance(controls);
    return session.hash();
  });
}

/** A game whose world is a floor, what `build` adds, and whatever `act` does before each step. */
function gameOf(build, act = (_world, _step) => {}, more = {}) {
  class Scene {
    physics = withFloor().physics;
    constructor() {
      Object.assign(this, build(this.physics));
    }
    update(step) {
      act(this, step);
      this.physics.step(step.dt);
    }
  }
  return { name: 'scene', version: '1', registry: {}, world: () => new Scene(), ...more };
}

const inManualTerms = (physics) => {
  const { bodies, joints, gravity, events } = physics[STATE].describe(physics);
  return {
    bodies: Object.entries(bodies).map(([id, { sleeping, ...body }]) => [id, body]),
    joints,
    gravity,
    events,
  };
};

test.each([1, 2, 3])('any scene, saved at any tick, goes on with the same hashes: seed %i', (seed) => {
  const game = { name: 'random', version: '1', registry: {}, world: () => new RandomScene(seed) };
  const session = new Session(game);
  const random = mulberry32(seed);
  const meddle = new Controls({ keys: ['meddle'] });
  for (let round = 0; round < 8; round++) {
    play(session, random.int(0, 30));
    const bytes = saveGame(session, game);
    const [loaded, plain] = [bytes, withoutCaches(bytes)].map((file) => loadGame(file, game));
    expect(loaded.hash()).toBe(session.hash());
    expect(inManualTerms(plain.world.physics)).toEqual(inManualTerms(session.world.physics));
    expect(play(loaded, 15, meddle)).toEqual(play(session, 15, meddle));
    play(plain, 15, meddle);
  }
});

test('crates that are being crushed go on with the same hashes', () => {
  const game = gameOf((physics) => ({
    crates: [1, 1, 1e7].map((mass, i) => addCrate(physics, [0, 0.5 + 1.05 * i, 0], { mass })),
  }));
  const session = new Session(game);
  play(session, 20);
  expect(play(loadGame(saveGame(session, game), game), 30)).toEqual(play(session, 30));
});

test('characters that barge through crates go on alike, whatever the saved world had been through', () => {
  const game = gameOf(
    () => ({ random: mulberry32(4), players: [0, 1, 2].map(() => new CharacterController()), crates: [] }),
    ({ physics, random, players, crates }, { dt, tick }) => {
      for (const player of players) {
        const [moveX, moveZ] = [player.x, player.z].map((place) => random.range(-9, 9) - place);
        player.move(physics, dt, { moveX, moveZ, jump: random() < 0.05 });
      }
      if (tick % 6 === 0) crates.push(addCrate(physics, [random.range(-2, 2), 3, random.range(-2, 2)]));
      if (crates.length > 8) physics.removeBody(crates.shift());
    },
  );
  const session = new Session(game);
  for (let round = 0; round < 60; round++) {
    const loaded = loadGame(saveGame(session, game), game);
    expect(play(loaded, 8)).toEqual(play(session, 8));
  }
});

test('with its cache dropped, as by a later solver, a scene carries on as it was', () => {
  const game = gameOf(
    (physics) => {
      const stack = [0.5, 1.5, 2.5].map((y) => addCrate(physics, [0, y, 0], { contactEvents: true }));
      const wheel = addCrate(physics, [5, 3, 0]);
      const hinge = physics.addJoint({
        type: 'hinge',
        a: wheel,
        anchor: [5, 3, 0],
        axis: [0, 0, 1],
        motor: { speed: 9, maxForce: 500 },
      });
      const ghost = addCrate(physics, [0, 0.5, 0]);
      physics.ignoreCollisions(ghost, stack[0]);
      physics.ignoreCollisions(ghost, stack[1]);
      const player = new CharacterController();
      player.teleport(-5, 0.901, 0);
      const car = new Vehicle(addCrate(physics, [20, 0.7, 0], { shape: boxShape(0.9, 0.3, 2) }));
      return { stack, hinge, ghost, player, car, heard: [] };
    },
    ({ physics, player, car, heard }, { dt, tick }) => {
      for (const { type } of physics.events) heard.push(type);
      player.move(physics, dt, { moveZ: 3, jump: tick > 80 });
      car.drive(dt, { throttle: 1, steer: 0.3 });
    },
  );
  const session = new Session(game);
  play(session, 90);
  const loaded = loadGame(withoutCaches(saveGame(session, game)), game);
  const [first, second] = [session, loaded].map((each) => {
    play(each, 60);
    return each.world;
  });
  expect(second.heard).toEqual(first.heard);
  expect(second.hinge.position).toBeCloseTo(first.hinge.position, 2);
  second.physics.bodies().forEach((body, i) => {
    expect(distance(body.getPosition(), first.physics.bodies()[i].getPosition())).toBeLessThan(0.003);
  });
  expect(second.stack[2].sleeping).toBe(true);
});

test('what is made in mid-game is saved: shapes, characters, vehicles, whole worlds, and handles dead or alive', () => {
  const game = gameOf(
    () => ({ health: new Map() }),
    (world, { tick, dt }) => {
      const { physics, health } = world;
      if (tick === 2) {
        const rock = hullShape([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]);
        world.rocks = [0, 2, 4].map((x) =>
          addCrate(physics, [x, 0, 0], { shape: rock, contactEvents: true, data: { x } }),
        );
        world.weld = physics.addJoint({ type: 'fixed', a: world.rocks[0], b: world.rocks[1] });
        for (const body of world.rocks) health.set(body, 3);
        new CharacterController({ mass: 5 }).move(physics, dt);
        world.car = new Vehicle(addCrate(physics, [20, 1, 0]), { grip: 2 });
        world.inner = withFloor().physics;
        addCrate(world.inner, [0, 3, 0], { data: 'inner' });
      }
      if (tick === 5) physics.removeBody(world.rocks[0]);
      if (tick === 9) physics.removeBody(world.rocks[1]);
      world.car?.drive(dt, { throttle: 1 });
      world.inner?.step(dt);
    },
  );
  const session = new Session(game);
  play(session, 10);
  const loaded = loadGame(saveGame(session, game), game);
  const { physics, rocks, weld, health, car, inner } = loaded.world;
  expect(rocks.map((body) => [body.alive, health.get(body), body.data])).toEqual([
    [false, 3, undefined],
    [false, 3, { x: 2 }],
    [true, 3, { x: 4 }],
  ]);
  expect([...physics.events].filter(({ b }) => b === rocks[1])).toMatchObject([{ type: 'end' }]);
  expect([weld.alive, weld.a === rocks[0], car.settings.grip, inner.bodies()[1].data]).toEqual([
    false,
    true,
    2,
    'inner',
  ]);
  expect(physics.bodies().flatMap(({ character }) => character?.settings.mass ?? [])).toEqual([5]);
  expect(play(loaded, 30)).toEqual(play(session, 30));
});

test('a vehicle whose save has no expected speeds for its wheels loads, and drives on', () => {
  const { physics } = withFloor();
  const car = new Vehicle(addCrate(physics, [0, 0.7, 0], { shape: boxShape(0.9, 0.3, 2) }));
  const drive = () => run(physics, 60, () => car.drive(1 / 60, { throttle: 1 }));
  drive();
  const { data } = written(car);
  const wheels = data.wheels.map(({ expectedForward, expectedSide, ...wheel }) => wheel);
  read(car, { data: { ...data, wheels } });
  drive();
  expect(car.speed).toBeGreaterThan(12);
});

test("a level's mesh is referred to, not stored, and a patch gives a save the new one", () => {
  const versionOf = (version, height) =>
    gameOf(
      (physics) => {
        if (version === '2')
          addCrate(physics, [50, 9, 0], { shape: hullShape([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]) });
        const points = Array.from({ length: 2000 }, (_, i) => [
          i,
          height,
          -5,
          i + 1,
          height,
          0,
          i,
          height,
          5,
        ]);
        physics.addBody({ type: 'static', shape: meshShape(points.flat()) });
        return { crate: addCrate(physics, [3.5, 2.5, 0]) };
      },
      undefined,
      { version, migrate() {} },
    );
  const [first, second] = [versionOf('1', 2), versionOf('2', 1)];
  const session = new Session(first);
  play(session, 60);
  const bytes = saveGame(session, first);
  expect(bytes.length).toBeLessThan(10_000);
  const loaded = loadGame(bytes, second);
  play(loaded, 60);
  expect([loaded.world.crate.y, loaded.world.physics.bodyCount]).toEqual([expect.closeTo(1.5, 2), 3]);
});

test('a handle that only a closure of the builder holds still works after a load', () => {
  const game = gameOf(
    (physics) => {
      const lift = addCrate(physics, [0, 3, 0], { type: 'kinematic' });
      const joint = physics.addJoint({ type: 'fixed', a: addCrate(physics, [5, 3, 0]) });
      return { raise: () => joint.alive && lift.moveTo(0, lift.y + 0.1, 0) };
    },
    (world) => world.raise(),
  );
  const session = new Session(game);
  play(session, 10);
  const loaded = loadGame(withoutCaches(saveGame(session, game)), game);
  play(loaded, 10);
  expect(loaded.world.physics.bodies()[1].y).toBeCloseTo(5);
});

test("a body's data, and the fields of a subclass of PhysicsWorld, rewind and are hashed and saved", () => {
  class Scored extends PhysicsWorld {
    score = 0;
    crate = this.addBody({ type: 'dynamic', shape: cube, data: { hp: 3 } });
    update({ dt }) {
      this.step(dt);
    }
  }
  const game = { name: 'scored', version: '1', registry: {}, world: () => new Scored() };
  const session = new Session(game);
  const { world } = session;
  const [snapshot, hashes] = [session.snapshot(), [session.hash()]];
  world.crate.data.hp--;
  hashes.push(session.hash());
  world.score = 99;
  hashes.push(session.hash());
  expect(new Set(hashes).size).toBe(3);
  expect(loadGame(saveGame(session, game), game).world).toMatchObject({
    score: 99,
    crate: { data: { hp: 2 } },
  });
  world.crate.data = 'gone';
  session.restore(snapshot);
  expect([world.score, world.crate.data, session.hash()]).toEqual([0, { hp: 3 }, hashes[0]]);
});

test("a removed body's data lasts for the event that ends its touch, and is then let go", () => {
  const game = gameOf((physics) => ({
    crate: addCrate(physics, [0, 0.5, 0], { contactEvents: true, data: 'crate' }),
  }));
  const session = new Session(game);
  const { physics, crate } = session.world;
  play(session, 2);
  physics.removeBody(crate);
  play(session, 1);
  expect([...physics.events].map(({ type, b }) => [type, b.data])).toEqual([['end', 'crate']]);
  play(session, 1);
  expect(crate.data).toBeUndefined();
});

test('a character that only the world holds rewinds too', () => {
  const game = gameOf(
    (physics) => {
      const player = new CharacterController();
      player.teleport(0, 5, 0);
      player.move(physics, 0.01);
    },
    ({ physics }, { dt }) => physics.bodies()[1].character.move(physics, dt, { moveX: 1 }),
  );
  const session = new Session(game);
  const snapshot = session.snapshot();
  const hashes = play(session, 50);
  session.restore(snapshot);
  expect(play(session, 50)).toEqual(hashes);
});
