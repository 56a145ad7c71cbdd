import { readFileSync } from 'node:fs';
import { Controls } from '@drift/input';
import { PhysicsWorld } from '@drift/physics';
import { mulberry32, Session } from '@drift/sim';
import { loadGame, SaveError, saveGame } from '@drift/sim/save';
import { runInEngine } from '@tools/engines';
import { expect, test } from 'vitest';
import { mutated, withoutCaches } from '../../../sim/test/fixtures/save-file.js';
import { savedRuns, YARD } from './runs.js';
import { floorAt, playOn, Yard, yard } from './yard.js';

test('saved at any tick and loaded in another process, bodies, joints and characters go on bit for bit', async () => {
  const { runs, hashes } = savedRuns(20);
  expect(await runInEngine('Node', YARD, runs)).toEqual(hashes);
});

// A file that a release wrote. It is never written again.
const stored = readFileSync(new URL('./format-1.driftsave', import.meta.url));
const facts = JSON.parse(readFileSync(new URL('./format-1.json', import.meta.url), 'utf8'));

const settle = (session) => {
  for (let step = 0; step < 120; step++) session.advance(Controls.NONE);
  return session.world;
};

test.each([
  ['as it is', stored],
  ['with its caches dropped', withoutCaches(stored)],
])('a save of format 1 opens whole, %s', (_, bytes) => {
  const session = loadGame(bytes, yard);
  const { world, tick } = session;
  expect({
    tick,
    score: world.score,
    crates: [...world.crates.keys()].map((body) =>
      body.alive ? [body.x, body.y, body.z, body.data.droppedWith] : null,
    ),
    joints: world.joined.map((joint) => joint.alive),
    walkers: world.walkers.map(({ y, vy, grounded }) => [y, vy, grounded]),
  }).toEqual(facts);
  for (const body of settle(session).bodies().slice(1)) expect(body.y).toBeGreaterThan(-0.3);
});

test("a patch with a field added, one removed, a class renamed and the level's mesh changed", () => {
  class Box {}
  const patched = {
    ...yard,
    version: '2',
    registry: { Yard, Box, Crate: Box },
    world({ seed }) {
      const world = Object.assign(new Yard(seed, floorAt(-3)), { lives: 3 });
      delete world.joined;
      return world;
    },
    migrate: (world) => delete world.joined,
  };
  const session = loadGame(stored, patched);
  const { world } = session;
  expect([world.lives, world.score, 'joined' in world]).toEqual([3, facts.score, false]);
  expect([...world.crates.values()].map((crate) => [crate.constructor, crate.hp])).toEqual(
    facts.crates.map(() => [Box, 3]),
  );
  expect(settle(session).walkers[0].y).toBeCloseTo(-3 + 0.9, 1);
});

test('fuzzed behind its checksum, a save is refused or its physics steps', () => {
  const source = new Session({ ...yard, seed: 3 });
  playOn(source, 2, 80);
  const bytes = saveGame(source, yard);
  const random = mulberry32(Number(process.env.FUZZ_SEED ?? 1));
  let opened = 0;
  for (let run = Number(process.env.FUZZ_RUNS ?? 600); run > 0; run--) {
    let session;
    try {
      session = loadGame(mutated(bytes, random), yard, { memoryLimit: 20e6 });
    } catch (error) {
      if (error instanceof SaveError) continue;
      throw error;
    }
    opened++;
    for (let step = 0; step < 3; step++) session.world.step(1 / 60);
    session.restore(session.snapshot());
  }
  expect(opened).toBeGreaterThan(60);
});

test('a small file of many physics worlds is refused at the limit of memory', () => {
  const session = new Session(yard);
  session.world.spares = Array.from({ length: 100 }, () => new PhysicsWorld());
  const bytes = saveGame(session, yard);
  expect(() => loadGame(bytes, yard, { memoryLimit: 3e6 })).toThrow('This save is too large');
  expect(loadGame(bytes, yard).world.spares).toHaveLength(100);
});
