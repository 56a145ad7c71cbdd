import { Controls } from '@drift/input';
import { boxShape, CastHit } from '@drift/physics';
import { describeState, diffDescriptions, hashState, Session, stateRevisions } from '@drift/sim';
import { expect, test } from 'vitest';
import { addCrate, cube, withFloor } from './stage.js';

/** A session whose world is a floor, what `build` adds to it, and whatever `act` does before each step. */
function start(build = (_physics) => {}, act = (_world, _step) => {}) {
  class Scene {
    physics = withFloor().physics;
    built = build(this.physics);
    spawned = [];
    update(step) {
      act(this, step);
      this.physics.step(step.dt);
    }
  }
  return new Session({ world: () => new Scene() });
}

function advance(session, steps, controls = Controls.NONE) {
  return Array.from({ length: steps }, () => {
    session.advance(controls);
    return session.hash();
  });
}

test('a toppling stack, restored at each tick from 0 to 120, runs on to the same hashes', () => {
  const session = start(
    (physics) => [0, 1, 2, 3, 4, 5].map((i) => addCrate(physics, [0.05 * i, 0.5 + i, 0])),
    ({ built }, { tick }) => tick === 40 && built[3].applyImpulse(60, 0, 10),
  );
  const snapshots = [];
  const hashes = [];
  while (session.tick < 360) {
    snapshots.push(session.snapshot());
    hashes.push(...advance(session, 1));
  }
  expect(session.world.built[5].y).toBeLessThan(2);
  expect(session.world.built.every((crate) => crate.sleeping)).toBe(true);
  for (let tick = 0; tick <= 120; tick++) {
    session.restore(snapshots[tick]);
    expect(advance(session, 360 - tick)).toEqual(hashes.slice(tick));
  }
});

test('after a spawn is rewound, later spawns have the ids, order and hash of a run that never had it', () => {
  const spawner = () =>
    start(undefined, ({ physics, spawned }, { input }) => {
      ['x', 'y', 'z'].forEach((name, i) => {
        if (input.pressed(name)) spawned.push(addCrate(physics, [0.3 * i, 1 + i, 0]));
      });
    });
  const finish = (session) => {
    const hashes = advance(session, 90, new Controls({ keys: ['y', 'z'] }));
    return {
      hashes,
      ids: session.world.physics.bodies().map(({ id }) => id),
      spawned: session.world.spawned.map(({ id }) => id),
    };
  };
  const [rewound, straight] = [spawner(), spawner()];
  advance(rewound, 4);
  advance(straight, 4);
  const saved = rewound.snapshot();
  advance(rewound, 1);
  advance(rewound, 30, new Controls({ keys: ['x'] }));
  const [x] = rewound.world.spawned;
  rewound.restore(saved);
  expect(finish(rewound)).toEqual(finish(straight));
  expect([x.id, x.alive]).toEqual([rewound.world.spawned[0].id, false]);
});

test('a restore brings back removed bodies and joints, for their old handles and for queries', () => {
  const session = start((physics) => {
    const wall = physics.addBody({ type: 'static', shape: cube, position: [5, 0.5, 0] });
    const crate = addCrate(physics, [0, 3, 0]);
    return { wall, crate, joint: physics.addJoint({ type: 'fixed', a: crate, b: wall }) };
  });
  const { physics, built } = session.world;
  const hit = new CastHit();
  const blocker = () => (physics.castRay([0, 0.5, 0], [1, 0, 0], 20, hit) ? hit.body : null);
  const before = session.snapshot();
  physics.removeBody(built.wall);
  advance(session, 2);
  const other = physics.addBody({ type: 'static', shape: boxShape(1, 1, 1), position: [9, 0.5, 0] });
  const after = session.snapshot();
  for (let i = 0; i < 2; i++) {
    session.restore(before);
    expect([
      built.wall.alive,
      built.joint.alive,
      other.alive,
      blocker() === built.wall,
      hit.distance,
    ]).toEqual([true, true, false, true, 4.5]);
    session.restore(after);
    expect([built.wall.alive, built.joint.alive, other.alive, blocker() === other, hit.distance]).toEqual([
      false,
      false,
      true,
      true,
      8,
    ]);
  }
});

test('a restore across the growth of every table runs on to the same hashes', () => {
  const session = start(undefined, ({ physics }, { tick }) => {
    for (let i = 0; tick === 3 && i < 1200; i++) {
      const body = addCrate(physics, [(i % 40) * 1.5, 0.5, Math.floor(i / 40) * 1.5], {
        contactEvents: true,
        type: i % 3 ? 'dynamic' : 'static',
      });
      if (i % 30 === 1) physics.addJoint({ type: 'fixed', a: body });
    }
  });
  const empty = session.snapshot();
  const hashes = advance(session, 40);
  const full = session.snapshot();
  const later = advance(session, 3);
  session.restore(empty);
  expect(advance(session, 40)).toEqual(hashes);
  session.restore(empty);
  advance(session, 1);
  session.restore(full);
  expect(advance(session, 3)).toEqual(later);
});

test('static and sleeping bodies add nothing to a snapshot until they change', () => {
  const bytesWith = (type, count) => {
    const session = start((physics) => {
      for (let i = 0; i < count; i++) addCrate(physics, [(i % 64) * 1.5 + 5, 0.5, (i >> 6) * 1.5], { type });
      addCrate(physics, [0, 0.5, 0], { canSleep: false });
    });
    for (let i = 0; i < 40; i++) session.advance(Controls.NONE);
    session.snapshot();
    session.advance(Controls.NONE);
    return session.snapshot().byteLength;
  };
  expect(bytesWith('static', 2048)).toBe(bytesWith('static', 0));
  expect(bytesWith('dynamic', 2048)).toBe(bytesWith('static', 0));
});

test('the hash tells apart worlds that differ in any one thing', () => {
  const hashAfter = (options, edit = (_crate, _physics) => {}) => {
    const { physics } = withFloor();
    edit(addCrate(physics, [0, 1, 0], options), physics);
    return hashState(physics);
  };
  const hashes = [
    hashAfter({}),
    hashAfter({ friction: 0.4 }),
    hashAfter({ type: 'static' }),
    hashAfter({ type: 'static', shape: boxShape(0.5, 0.4, 0.6) }),
    hashAfter({ type: 'static', shape: boxShape(0.5, 0.6, 0.4) }),
    hashAfter({}, (crate) => crate.setPosition(0, 1, 1e-300)),
    hashAfter({}, (crate) => crate.applyForce(1, 0, 0)),
    hashAfter({}, (_crate, physics) => physics.setGravity(0, -9, 0)),
    hashAfter({}, (a, physics) => physics.addJoint({ type: 'fixed', a })),
  ];
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(hashAfter({})).toBe(hashes[0]);
});

test('a diff names the body and the field, and recordings learn the revisions', () => {
  const { world } = start((physics) => addCrate(physics, [0, 1, 0]));
  const before = describeState(world);
  world.built.setVelocity(0, 2, 0);
  const [{ message }, ...others] = diffDescriptions(before, describeState(world));
  expect(message).toMatch(/^physics\.bodies\["?1"?\]\.velocity\[1\]: 0 → 2$/);
  expect(others).toEqual([]);
  expect(Object.keys(stateRevisions(world))).toEqual(expect.arrayContaining(['physics', 'math']));
});
