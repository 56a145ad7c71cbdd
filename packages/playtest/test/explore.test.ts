import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bot, explore, MisuseError, replay } from '@drift/playtest';
import { drive } from '@drift/sim';
import { beforeAll, describe, expect, test } from 'vitest';
import cursed, { WILD_NAME } from './fixtures/cursed-meadow.js';
import { meadow, meadowWith } from './fixtures/meadow.js';
import { fixture, scratchFolder } from './fixtures/run-drift.js';

test('a sound game passes, with a recording for what it reached', async () => {
  const phases = [];
  const result = await explore(meadow, { steps: 30_001, onProgress: ({ phase }) => phases.push(phase) });
  expect(result).toMatchObject({ ok: true, steps: 30_001, failures: [] });
  expect(phases).toContain('searching');
  const neverThere = { ...meadow, always: { 'not there': (world) => !world.near(10, 10) } };
  const [{ recording }] = result.reached;
  expect(await replay(neverThere, recording)).toMatchObject({
    mismatch: null,
    failure: { tick: recording.ticks - 1 },
  });
});

describe('a game with four faults', () => {
  const out = scratchFolder();
  let result;
  beforeAll(async () => {
    result = await explore(fixture('cursed-meadow'), { steps: 40_000, seed: 1, workers: 2, out });
  });

  test('each is found once, however its message varies', () => {
    expect(result.failures.map(({ kind }) => kind).sort()).toEqual([
      'always',
      'exception',
      'nan',
      'sometimes',
    ]);
    expect(result.failures.find(({ kind }) => kind === 'exception').stack).toMatch(
      /^at .*cursed-meadow.ts:8:/,
    );
  });

  test('each is shrunk, and its file replays to the same failure', async () => {
    for (const { kind, tick, changes, file } of result.failures.filter(
      (failure) => failure.kind !== 'sometimes',
    )) {
      expect(changes).toBeLessThanOrEqual(kind === 'exception' ? 3 : 2);
      expect(await replay(cursed, join(out, file))).toMatchObject({
        mismatch: null,
        failure: { kind, tick },
      });
    }
  });

  test('with steps, a seed gives the same result in one thread as in two', async () => {
    const essence = ({ steps, cells, failures, reached }) => [
      steps,
      cells,
      [...failures, ...reached].map((it) => it.recording),
    ];
    expect(essence(await explore(cursed, { steps: 40_000, seed: 1 }))).toEqual(essence(result));
  });

  test('names stay text in file names and in the report', () => {
    for (const file of readdirSync(out))
      expect(file).toMatch(/^[a-z\d-]+(\.drift\.json|\.test\.ts|\.html)?$/);
    const report = readFileSync(join(out, result.report), 'utf8');
    expect(WILD_NAME).toContain('<img');
    expect(report).toContain('&lt;img');
    expect(report).not.toMatch(/<img|<script|https?:/);
  });
});

test('cells lead it through a lock that random play does not open', async () => {
  const corners = [
    [8, 8],
    [-8, 8],
    [8, -8],
    [-8, -8],
  ];
  const order = [0, 1, 2, 3, 1, 0, 3, 2, 0];
  const game = meadowWith((world) => {
    world.turns ??= 0;
    const corner = corners.findIndex(([x, y]) => world.near(x, y));
    if (corner < 0 || corner === order[world.turns - 1]) return;
    world.turns = corner === order[world.turns] ? world.turns + 1 : 0;
    if (world.turns === order.length) throw new Error('open');
  });
  const guided = { ...game, sometimes: {}, cell: (world) => `${meadow.cell(world)} ${world.turns}` };
  const { failures, steps } = await explore(guided, { steps: 500_000, until: 'failure' });
  expect(failures).toMatchObject([{ name: 'Error: open' }]);
  expect(failures[0].changes).toBeLessThanOrEqual(2 * order.length);

  const bot = new Bot(game.inputs, 1, 60);
  expect(drive({ ...game, seconds: steps / 60, controls: () => bot.next() }).turns).toBeLessThan(
    order.length,
  );
});

test.each([
  ['no cell', undefined],
  ['a cell that never changes', () => 'here'],
])('with %s and no inputs, it still finds what time alone brings', async (_, cell) => {
  const { name, version, world } = meadowWith((_, { tick }) => tick === 700 && null.field);
  const { failures } = await explore({ name, version, world, cell }, { steps: 100_000, until: 'failure' });
  expect(failures).toMatchObject([{ kind: 'exception', tick: 700, changes: 0 }]);
});

test('it plays every seat, within the ranges, on the seed that the module fixes', async () => {
  const game = meadowWith(
    (world, { inputs }) => {
      world.throttle = inputs[1].axis('throttle');
      if (inputs.every((input) => input.pressed('hop'))) throw new Error('together');
    },
    { players: 2, seed: 77, inputs: { keys: ['hop'], axes: { throttle: [2, 3] } }, sometimes: {} },
  );
  const always = { 'in range': ({ throttle = 2 }) => throttle >= 2 && throttle <= 3 };
  const { failures } = await explore({ ...game, always }, { steps: 5000 });
  expect(failures).toMatchObject([{ name: 'Error: together', tick: 0, recording: { seed: 77, players: 2 } }]);
});

test('every press and release counts as a change, though a recording packs quick taps into one row', async () => {
  const game = { ...meadow, sometimes: {}, always: { 'hops twice at most': ({ hops }) => hops < 3 } };
  const { failures } = await explore(game, { steps: 2000, until: 'failure' });
  expect(failures).toMatchObject([{ tick: 4, changes: 5 }]);
});

test('a failure is placed where its shrunk recording ends, not where it was found', async () => {
  const game = { ...meadow, sometimes: {}, always: { 'hops little': ({ hops }) => hops < 4 } };
  const { failures } = await explore(game, { steps: 20_000, until: 'failure' });
  expect(failures).toMatchObject([{ cell: '0,0', changes: 7 }]);
  expect(failures[0].unshrunk.changes).toBeGreaterThan(9);
});

test('two faults that throw through one assertion function are both reported', async () => {
  const insist = (holds, message) => {
    if (!holds) throw new Error(message);
  };
  const game = meadowWith(({ x }) => {
    insist(x < 1, 'too far east');
    insist(x > -1, 'too far west');
  });
  const { failures } = await explore({ ...game, sometimes: {} }, { steps: 2000 });
  expect(failures.map(({ name }) => name).sort()).toEqual(['Error: too far east', 'Error: too far west']);
});

test('a world that never returns is reported with its recording', async () => {
  const { failures } = await explore(fixture('hanging-meadow'), { seconds: 3, hangSeconds: 0.5 });
  expect(failures).toMatchObject([{ kind: 'hang' }]);
  const again = await replay(fixture('hanging-meadow'), failures[0].recording, { hangSeconds: 0.5 });
  expect(again).toMatchObject({ mismatch: null, failure: { kind: 'hang', tick: failures[0].tick } });
});

test.each([
  ['exception', { world: () => JSON.parse('') }],
  ['always', { always: { never: () => false } }],
])('a world that is wrong as built is one failure: %s', async (kind, changes) => {
  const { failures } = await explore({ ...meadow, ...changes }, { steps: 1000 });
  expect(failures).toMatchObject([{ kind, tick: 0, recording: { ticks: 0 } }]);
});

test('a failure that does not repeat points to check', async () => {
  let calls = 0;
  const { failures } = await explore(
    meadowWith(() => ++calls === 50 && null.field),
    { steps: 1000, until: 'failure' },
  );
  expect(failures[0].message).toContain('drift check');
});

test('a signal ends the search', async () => {
  const stop = new AbortController();
  const result = await explore(
    { ...meadow, sometimes: {} },
    { steps: 1e9, signal: stop.signal, onProgress: () => stop.abort() },
  );
  expect(result.steps).toBeLessThan(1000);
});

test.each([
  [meadow, { seconds: 0 }, /seconds must be a positive number, got 0/],
  [meadow, { steps: 1.5 }, /steps must be a whole number above 0, got 1.5/],
  [meadow, { workers: 1000 }, /workers must be at most 256, got 1000/],
  [meadow, { until: 'dawn' }, /until must be .* got 'dawn'/],
  [meadow, { out: fixture('meadow') }, /out must be a folder/],
  [{ ...meadow, cell: () => {} }, {}, /cell\(\) must be a string, got undefined/],
  [{ ...meadow, sometimes: { odd: () => null.field } }, {}, /sometimes\["odd"\] threw at tick 0/],
])('misuse is refused with its cause: %$', async (game, options, message) => {
  const error = await explore(game, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MisuseError);
  expect(error.message).toMatch(message);
});
