import { check, replay } from '@drift/playtest';
import { expect, test } from 'vitest';
import { meadow, meadowWith } from './fixtures/meadow.js';
import { fixture } from './fixtures/run-drift.js';

const checkFixture = (name) => check(fixture(`unrepeatable/${name}`), { steps: 100 });
const callsOf = ({ calls }) =>
  calls.map(({ name, place, tick }) => [name, /[\w-]+\.ts:\d+/.exec(place)[0], tick]);

test('a clean game passes, as a module and as an object', async () => {
  const clean = { ok: true, ticks: 200, calls: [], divergence: null, failure: null };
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
