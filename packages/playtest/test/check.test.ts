import { Controls } from '@drift/input';
import { PhysicsWorld, sphereShape } from '@drift/physics';
import { check, replay } from '@drift/playtest';
import { Recorder } from '@drift/replay';
import { constant, mulberry32, Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { meadow, meadowWith } from './fixtures/meadow.js';
import { fixture, scratchFolder, writeIn } from './fixtures/run-drift.js';

const checkFixture = (name) => check(fixture(`unrepeatable/${name}`), { steps: 100 });
const callsOf = ({ calls }) =>
  calls.map(({ name, place, tick }) => [name, /[\w-]+\.ts:\d+/.exec(place)[0], tick]);

test('a clean game passes, as a module and as an object', async () => {
  const clean = { ok: true, ticks: 200, calls: [], divergence: null, failure: null, warnings: [] };
  expect(await check(fixture('meadow'), { steps: 200 })).toEqual(clean);
  expect(await check(meadow, { steps: 200 })).toEqual(clean);
});

test('Math.random is named with its line, and so is the field that it spoils', async () => {
  const result = await checkFixture('random');
  expect(callsOf(result)).toEqual([['Math.random', 'random.ts:4', 7]]);
  const numbers = { a: expect.any(Number), b: expect.any(Number) };
  expect(result.divergence).toMatchObject({
    during: 'second run',
    tick: 7,
    differences: [{ path: 'luck', ...numbers }],
  });
});

test('clocks are named even where they change nothing yet', async () => {
  const result = await checkFixture('clock');
  expect(result).toMatchObject({ ok: false, divergence: null });
  expect(callsOf(result)).toEqual([
    ['Date.now', 'clock.ts:4', 0],
    ['performance.now', 'clock.ts:5', 0],
    ['new Date()', 'clock.ts:6', 0],
  ]);
});

test('inexact Math is named: at load, through an alias and as **, but exact powers are not', async () => {
  expect(callsOf(await checkFixture('inexact'))).toEqual([
    ['Math.tan', 'inexact.ts:4', null],
    ['Math.sin', 'inexact.ts:7', 3],
    ['Math.cos', 'inexact.ts:7', 3],
    ['**', 'inexact.ts:8', 4],
  ]);
});

test.each([
  ['module-variable', 'module variable', 'nextId', 5, { path: 'id', a: 0, b: 1 }],
  ['closure-variable', 'closure variable', 'stepsTaken', 10, { path: 'doors[0].open', a: false, b: true }],
  ['private-field', '#private field', '#burnt', 12, { path: 'fuse.lit', a: true, b: false }],
])('a %s that steers play is named', async (file, kind, name, tick, difference) => {
  expect(await checkFixture(file)).toMatchObject({
    ok: false,
    divergence: { tick, differences: [difference], hiddenState: [{ kind, name }] },
  });
});

test('a static field is named, in a game that is passed as an object', async () => {
  class Bee {
    static born = 0;
    id = Bee.born++;
  }
  const { divergence } = await check(
    { ...meadow, world: () => ({ bee: new Bee(), update() {} }) },
    { steps: 5 },
  );
  expect(divergence).toMatchObject({
    tick: 0,
    hiddenState: [{ kind: 'property', name: 'born', owner: 'Bee' }],
  });
});

test('hidden state that a rewind of one step cannot show is found by a longer one', async () => {
  class Latch {
    #tripped = false;
    seen = false;
    update({ tick }) {
      if (tick === 2) this.seen = this.#tripped;
      if (tick === 90) this.#tripped = true;
    }
  }
  const { divergence } = await check({ ...meadow, world: () => new Latch() }, { steps: 100 });
  expect(divergence).toMatchObject({ during: 'rewind', tick: 2, hiddenState: [{ name: '#tripped' }] });
});

test('scratch space that is written before it is read passes', async () => {
  const scratch = [0];
  const game = meadowWith((world) => {
    scratch[0] = world.x;
    world.copy = scratch[0];
  });
  expect((await check(game, { steps: 100 })).ok).toBe(true);
});

test('state that cannot be read is named by its path', async () => {
  const game = meadowWith((world, { tick }) => tick === 3 && world.flowers.push(new WeakMap()));
  const { failure } = await check({ ...game, inputs: {} }, { steps: 10 });
  expect(failure).toMatchObject({
    kind: 'unrepeatable',
    tick: 3,
    message: expect.stringContaining('flowers[0] is a WeakMap'),
  });
});

test('a step that never returns is reported with a recording that hangs again, and the traps are gone', async () => {
  const originals = [Math.random, Math.sin, Date, Date.now, performance.now, process.hrtime];
  const { failure } = await check(fixture('hanging-meadow'), { hangSeconds: 0.5 });
  expect(failure.kind).toBe('hang');
  expect([Math.random, Math.sin, Date, Date.now, performance.now, process.hrtime]).toEqual(originals);
  const again = await replay(fixture('hanging-meadow'), failure.recording, { hangSeconds: 0.5 });
  expect(again).toMatchObject({ mismatch: null, failure: { kind: 'hang', tick: failure.tick } });
});

test('checks that run at once keep their findings apart', async () => {
  const [random, clean] = await Promise.all([
    checkFixture('random'),
    check(fixture('meadow'), { steps: 20 }),
  ]);
  expect([random.calls.length, clean.ok]).toEqual([1, true]);
});

class Pack extends Array {}
const hidden = (object, hp) =>
  Object.defineProperty(object, 'hp', { value: hp, writable: true, configurable: true });
test.each([
  ['a non-enumerable field', () => hidden({}, 0), (thing) => thing.hp++, 'property', 'hp', 'world.thing'],
  ['one added later', () => ({}), (thing) => hidden(thing, 1), 'property', 'hp', 'world.thing'],
  ['one on an array', () => [], (thing) => hidden(thing, 1), 'property', 'hp', 'world.thing'],
  ['one on a generator', () => mulberry32(1), (thing) => hidden(thing, 1), 'property', 'hp', 'world.thing'],
  [
    'a property on a function',
    () => () => {},
    (thing) => Object.assign(thing, { hp: 1 }),
    'property',
    'hp',
    'world.thing',
  ],
  [
    'one on a typed array',
    () => new Uint8Array(4),
    (thing) => Object.assign(thing, { hp: 1 }),
    'property',
    'hp',
    'world.thing',
  ],
  [
    "an array's prototype",
    () => [],
    (thing) => Object.setPrototypeOf(thing, Pack.prototype),
    'prototype',
    '__proto__',
    'world.thing',
  ],
  [
    'a change to constant data',
    () => constant({ doors: [{ hp: 0 }] }),
    (thing) => thing.doors[0].hp++,
    'constant data',
    'hp',
    'world.thing.doors[0]',
  ],
  [
    'one to a constant array',
    () => constant(new Uint8Array(1e5)),
    (thing) => thing[9e4]++,
    'constant data',
    'elements',
    'world.thing',
  ],
])('%s that steers play is named with its path', async (_, make, change, kind, name, owner) => {
  const world = () => ({
    thing: make(),
    seen: false,
    update({ tick }) {
      const { thing } = this;
      this.seen = !!(thing.hp || thing.doors?.[0].hp || thing[9e4] || thing instanceof Pack);
      if (tick === 3) change(thing);
    },
  });
  const { divergence } = await check({ ...meadow, world }, { steps: 10 });
  expect(divergence.hiddenState).toContainEqual(expect.objectContaining({ kind, name, owner }));
});

class Spark {}
const fade = () => {};
const AXE = { damage: 5 };
const smithy = (registry) => ({
  name: 'smithy',
  version: '1',
  actions: { keys: ['strike'] },
  registry,
  carry: { visits: 0 },
  world: ({ carry }) => ({
    visit: carry.visits++,
    sparks: [],
    hits: 0,
    update({ tick, input }) {
      this.sparks = tick === 5 ? [Object.assign(new Spark(), { fade })] : [];
      if (tick === 20) this.weapon = AXE;
      if (this.weapon === AXE && input.down('strike')) this.hits++;
    },
  }),
});

test('a game with a registry is saved and loaded, and its bots use its actions', async () => {
  expect(await check(smithy({ Spark, fade, AXE }), { steps: 100 })).toMatchObject({
    ok: true,
    saves: { loads: 4, problems: [] },
  });
});

test('all that must be registered is named, though it lives for one tick', async () => {
  const { ok, saves } = await check(smithy({ AXE }), { steps: 100 });
  expect([ok, ...saves.problems]).toEqual([
    false,
    {
      tick: 6,
      message: expect.stringContaining('sparks[0] is an instance of Spark, which is not in the registry'),
    },
    { tick: 6, message: expect.stringContaining('sparks[0].fade is the function fade') },
  ]);
});

test('an object that a load would only copy shows as a difference', async () => {
  const { divergence } = await check(smithy({ Spark, fade }), { steps: 600 });
  expect(divergence).toMatchObject({ during: 'load', differences: [{ path: 'hits' }] });
});

test("a shape's place in the kernel's memory is not blamed for a difference", async () => {
  const world = () => ({
    physics: new PhysicsWorld(),
    ball: sphereShape(1),
    hits: 0,
    update({ tick, dt }) {
      if (tick === 1) this.physics.addBody({ type: 'dynamic', shape: this.ball });
      if (tick === 2) this.weapon = AXE;
      if (this.weapon === AXE) this.hits++;
      this.physics.step(dt);
    },
  });
  const game = { name: 'range', version: '1', actions: { keys: ['strike'] }, registry: {}, world };
  const { divergence } = await check(game, { steps: 50 });
  expect(divergence).toMatchObject({ during: 'load', hiddenState: [] });
});

test('a recording is checked from its own save, and from each save that it loaded on the way', async () => {
  class Bell {
    #rung = 0;
    strikes = 0;
    update({ input }) {
      if (input.down('ring')) this.strikes = ++this.#rung;
    }
  }
  const game = { name: 'bell', version: '1', registry: { Bell }, world: () => new Bell() };
  const session = new Session({ ...game, seed: 5 });
  const idle = (steps) => Array.from({ length: steps }, () => session.advance(Controls.NONE));
  idle(10);
  const [early, late] = [saveGame(session, game), idle(10) && saveGame(session, game)];
  loadGame(early, game, { into: session });
  const recorder = new Recorder(session, game);
  idle(3);
  loadGame(late, game, { into: session });
  idle(2);
  expect(await check(game, { steps: 1, recordings: [recorder.recording()] })).toMatchObject({
    ok: true,
    ticks: 6,
  });

  session.advance(new Controls({ keys: ['ring'] }));
  expect(await check(game, { steps: 1, recordings: [recorder.recording()] })).toMatchObject({
    foundIn: 'recordings[0]',
    divergence: { during: 'rewind', tick: 22, hiddenState: [{ name: '#rung' }] },
  });
});

const project = scratchFolder();
writeIn(project, 'node_modules/ticker/index.js', 'export const now = () => performance.now();');
writeIn(
  project,
  'node_modules/@acme/paths/index.js',
  `import { now } from 'ticker';
  let lastId = 0;
  const deep = (levels) => (levels > 0 ? deep(levels - 1) + 0 : now());
  export const profile = () => void deep(12);
  export const turn = (angle) => Math.cos(angle);
  export const newId = () => ++lastId;`,
);
const withPaths = (rule, allowCalls = {}) =>
  check(
    writeIn(
      project,
      'game.ts',
      `import * as paths from '@acme/paths';
      export default { name: 'a', version: '1', allowCalls: ${JSON.stringify(allowCalls)}, world: () => ({ update() { ${rule} } }) };`,
    ),
    { steps: 3 },
  );

test("a dependency's calls and state are put down to the package that the game imports", async () => {
  const { calls, divergence } = await withPaths('paths.profile(); paths.profile(); this.id = paths.newId();');
  expect(calls).toMatchObject([{ name: 'performance.now', dependency: '@acme/paths' }]);
  expect(calls[0].advice).toContain("allowCalls: { '@acme/paths': ['performance.now'] }");
  expect(divergence.hiddenState).toMatchObject([{ name: 'lastId', dependency: '@acme/paths' }]);
});

test('a module may allow a call to one package or file, and to no other', async () => {
  const allowCalls = { '@acme/paths': ['performance.now'], './game.ts': ['Date.now'] };
  const { calls, divergence } = await withPaths(
    'paths.profile(); Date.now(); performance.now();',
    allowCalls,
  );
  expect([callsOf({ calls }), divergence]).toEqual([[['performance.now', 'game.ts:2', 0]], null]);
});

test('an allowed call that does touch state fails, though this engine always rounds it alike', async () => {
  expect(await withPaths('this.x = paths.turn(1);', { '@acme/paths': ['Math.cos'] })).toMatchObject({
    ok: false,
    calls: [],
    divergence: { during: 'second run', fields: ['x'] },
  });
});
