import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Controls } from '@drift/input';
import { diff, loadPlaytest, MisuseError, replay } from '@drift/playtest';
import { record, stringifyRecording } from '@drift/replay';
import { describe, expect, test } from 'vitest';
import { meadow, meadowWith } from './fixtures/meadow.js';
import { fixture, scratchFolder } from './fixtures/run-drift.js';

const folder = scratchFolder();
const write = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};

/** Walks east at 5 m/s, and hops in step 70. */
const inputs = Array.from(
  { length: 130 },
  (_, tick) => new Controls({ axes: { moveX: 1 }, keys: tick === 70 ? ['hop'] : [] }),
);
const recording = record({ ...meadow, seed: 3 }, inputs);
const drifting = meadowWith((world, { input }) => input.pressed('hop') && world.y++);
const crashing = meadowWith((world) => world.hops > 0 && world.missing.field);

describe('replay', () => {
  test('verifies a file', async () => {
    const result = await replay(fixture('meadow'), write('walk.drift.json', stringifyRecording(recording)));
    expect(result).toEqual({ ok: true, ticks: 130, checkpoints: 4, mismatch: null, failure: null });
  });

  test('names the ticks and fields where changed rules part, unless told not to verify', async () => {
    expect(await replay(drifting, recording)).toMatchObject({
      ok: false,
      mismatch: { fromTick: 60, toTick: 120, fields: ['y'] },
    });
    expect((await replay(drifting, recording, { verify: false })).ok).toBe(true);
  });

  test.each([
    ['always', 70, { ...meadow, always: { 'never hops': ({ hops }) => hops === 0 } }],
    ['always', 0, { ...meadow, always: { 'has moved': ({ x }) => x > 0 } }],
    ['always', 0, { ...meadow, always: { throws: (world) => world.missing.field } }],
    ['exception', 70, crashing],
    ['exception', 0, { ...meadow, world: () => JSON.parse('') }],
    ['nan', 9, meadowWith((world, { tick }) => Object.assign(world, { y: tick === 9 ? Number.NaN : 0 }))],
  ])('reports %s at tick %i', async (kind, tick, game) => {
    expect(await replay(game, recording)).toMatchObject({ ok: false, failure: { kind, tick } });
  });

  test('a crash that was recorded is still a finding', async () => {
    expect(await replay(crashing, record(crashing, inputs))).toMatchObject({
      ok: false,
      mismatch: null,
      failure: { tick: 70 },
    });
  });
});

describe('diff', () => {
  test('names the first tick and field, with both values', async () => {
    expect(await diff(meadow, drifting, recording)).toMatchObject({
      ok: false,
      tick: 70,
      differences: [{ path: 'y', a: 0, b: 1 }],
    });
  });

  test('passes versions that differ only in their class names', async () => {
    expect(
      await diff(
        fixture('meadow'),
        meadowWith(() => {}),
        recording,
      ),
    ).toMatchObject({ ok: true, ticks: 130 });
  });

  test('says which version threw or hung', async () => {
    expect(await diff(crashing, meadow, recording)).toMatchObject({
      tick: 70,
      failure: { side: 'a', kind: 'exception' },
    });
    expect(
      (await diff(meadow, fixture('hanging-meadow'), recording, { hangSeconds: 0.5 })).failure,
    ).toMatchObject({ side: 'b', kind: 'hang' });
  });
});

describe('loading', () => {
  test('a module in a folder with an odd name can read a file beside it and require a built-in', async () => {
    write('level.txt', 'seven');
    write('old.cjs', "module.exports = require('node:path').sep.length;");
    const module = write(
      'a #1 100%.ts',
      `import { readFileSync } from 'node:fs';
      import one from './old.cjs';
      const name: string = readFileSync(new URL('./level.txt', import.meta.url), 'utf8');
      export default { name, version: String(one), world: () => ({ update() { throw new Error('here'); } }) };`,
    );
    const playtest = await loadPlaytest(module);
    expect(playtest).toMatchObject({ name: 'seven', version: '1' });
    const { failure } = await replay(playtest, { ...recording, game: playtest }, { verify: false });
    expect(failure.stack).toContain('a #1 100%.ts:4:');
  });

  test('a module in a folder named dist still has its lines in a stack', async () => {
    mkdirSync(join(folder, 'dist'));
    const module = write(
      'dist/game.js',
      "export default { name: 'meadow', version: '1', world: () => ({ update() { throw new Error('here'); } }) };",
    );
    expect((await replay(module, recording, { verify: false })).failure.stack).toContain('game.js:1:');
  });

  test.each([
    [() => loadPlaytest(join(folder, 'none.ts')), /no module at .*none.ts/],
    [() => loadPlaytest(write('broken.ts', 'export default {')), /does not build[\s\S]*broken.ts:1/],
    [
      () => loadPlaytest(write('throws.ts', '\nthrow new Error("early")')),
      /threw as it loaded: Error: early[\s\S]*throws.ts:2/,
    ],
    [
      () => loadPlaytest(write('named.ts', 'export const game = {}')),
      /default export must be a game.* got undefined/,
    ],
    [() => loadPlaytest({ ...meadow, version: 1 }), /version must be a string, got 1/],
    [
      () => loadPlaytest({ ...meadow, inputs: { axes: { moveX: [1, -1] } } }),
      /inputs.axes.moveX must be \[min, max\], got \[ 1, -1 \]/,
    ],
    [() => loadPlaytest({ ...meadow, inputs: { key: ['hop'] } }), /inputs must be .* got { key/],
    [
      () => loadPlaytest({ ...meadow, always: { fine: true } }),
      /always\["fine"\] must be a function, got true/,
    ],
    [
      () => replay({ ...meadow, always: { late: async () => false } }, recording),
      /must return a boolean, got a Promise/,
    ],
    [() => replay(meadow, join(folder, 'none.json')), /no recording at/],
    [
      () => replay(meadow, write('cut.json', stringifyRecording(recording).slice(0, 200))),
      /cut.json: .*(cut|truncat)/i,
    ],
    [() => replay({ ...meadow, name: 'moor' }, recording), /of "meadow", but the module is "moor"/],
  ])('misuse is refused with its cause: %$', async (call, message) => {
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MisuseError);
    expect(error.message).toMatch(message);
  });
});
