import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Controls } from '@drift/input';
import { record, stringifyRecording } from '@drift/replay';
import { expect, test } from 'vitest';
import { meadow } from './fixtures/meadow.js';
import { fixture, runDrift, scratchFolder, spawnDrift, writeIn } from './fixtures/run-drift.js';

const folder = scratchFolder();
const drift = (...words) => runDrift(words, folder);
const hop = [Controls.NONE, new Controls({ keys: ['hop'] })];
writeFileSync(join(folder, 'hop.drift.json'), stringifyRecording(record(meadow, hop)));
writeFileSync(
  join(folder, 'bad-cell.ts'),
  "export default { name: 'a', version: '1', world: () => ({ update() {} }), cell: () => null };",
);
writeIn(folder, 'empty/notes.txt', '');
writeFileSync(join(folder, 'stuck.ts'), 'export default await new Promise(() => {});');
writeFileSync(
  join(folder, 'no-world.ts'),
  "export default { name: 'a', version: '1', world() { throw new Error('no level'); } };",
);

test.each([
  [0, /^Passed: 2 ticks/, ['replay', fixture('meadow'), 'hop.drift.json']],
  [
    1,
    /^They part in step 1 .*\n {2}x: 0 → 1\n$/,
    ['diff', fixture('meadow'), fixture('faster-meadow'), 'hop.drift.json'],
  ],
  [
    1,
    /#private field #burnt of world.fuse/,
    ['check', fixture('unrepeatable/private-field'), '--steps', '20'],
  ],
  [0, /--seconds[\s\S]*--seed[\s\S]*--out/, ['explore', '--help']],
  [2, /There is no module at/, ['check', 'nothing.ts']],
  [2, /'soon' is invalid/, ['explore', fixture('meadow'), '--seconds', 'soon']],
  [2, /^explore: the result of cell\(\) must be a string, got null\n$/, ['explore', 'bad-cell.ts']],
  [2, /stuck.ts never finished loading/, ['check', 'stuck.ts']],
  [1, /^2 players, .* loss\n[^\n]*no level/, ['netsim', 'no-world.ts']],
  [2, /There is no .drift.json file in empty/, ['check', fixture('meadow'), 'empty']],
  [2, /Usage: drift/, []],
])('exit %i: %s', async (code, text, words) => {
  const run = await drift(...words);
  expect(code === 2 ? run.stderr : run.stdout).toMatch(text);
  expect(run.code).toBe(code);
});

test('--json prints the result alone, whatever the game logs, and misuse too', async () => {
  const finding = await spawnDrift(['replay', fixture('faster-meadow'), 'hop.drift.json', '--json'], folder);
  expect([finding.code, JSON.parse(finding.stdout).mismatch.fields]).toEqual([1, ['x']]);
  const misuse = await drift('replay', fixture('meadow'), '--json');
  expect([misuse.code, JSON.parse(misuse.stdout).ok]).toEqual([2, false]);
});

test('check ends though the module leaves a timer running, and --json names the recording', async () => {
  writeFileSync(
    join(folder, 'timer.ts'),
    `setTimeout(() => console.log('still running'), 4000);
    export default { name: 'a', version: '1', world() { throw new Error('no level'); } };`,
  );
  const { code, stdout, stderr } = await spawnDrift(
    ['check', 'timer.ts', '--json', '--out', 'checked'],
    folder,
  );
  expect([code, stderr]).toEqual([1, '']);
  expect(existsSync(join(folder, 'checked', JSON.parse(stdout).failure.file))).toBe(true);
});

/** A module with a walker on a line. */
const track = (fields) => `export default {
  name: 'track', version: '1', inputs: { axes: { move: [-1, 1] } }, cell: ({ x }) => Math.floor(x),
  world: () => ({ x: 0, update({ input }) { this.x = Math.min(Math.max(this.x + input.axis('move'), 0), 50); } }),
  ${fields}
};`;

test('explore shows progress, sends no control codes, and names one tick and one way to see it everywhere', async () => {
  writeIn(folder, "it's.ts", track(`always: { 'near\\x1b[2J': ({ x }) => x < 20 }`));
  const { code, stdout, stderr } = await drift('explore', "it's.ts", '--steps', '1000', '--workers', '1');
  expect(code).toBe(1);
  expect(stderr).toMatch(/searching: .* steps/);
  const failure = 'Tick 20: "near\\x1b[2J" does not hold.';
  const command = `npx --no drift view 'it'\\''s.ts' drift-out/near-2j.drift.json`;
  expect(stdout).toContain(failure);
  expect(stdout).toContain(command);
  expect(stdout).not.toContain('\x1b');
  const report = readFileSync(join(folder, 'drift-out/report.html'), 'utf8');
  expect(report).toContain('It shows at tick 20.');
  expect(report).toContain(command);
  expect((await drift('replay', "it's.ts", 'drift-out/near-2j.drift.json')).stdout).toContain(failure);
});

test('the test for an unmet goal goes once the goal is met or removed, and other files stay', async () => {
  const explore = (steps) =>
    drift('explore', 'goals.ts', '--steps', steps, '--workers', '1', '--out', 'goals');
  const tests = () =>
    readdirSync(join(folder, 'goals')).filter((name) => /\.(test\.ts|drift\.json)$/.test(name));
  const kept = `'the "end"': ({ x }) => x === 50, beyond: ({ x }) => x > 50`;
  writeIn(folder, 'goals.ts', track(`sometimes: { ${kept}, dropped: () => false }`));
  writeIn(folder, 'goals/mine.test.ts', 'const name = "dropped";');
  expect((await explore('30')).stdout).toMatch(/"beyond" was never met in 30 steps: 0.5 s of game time/);
  expect(tests()).toHaveLength(7);

  writeIn(folder, 'goals.ts', track(`sometimes: { ${kept} }`));
  expect((await explore('5000')).stdout).toContain('Removed goals/the-end.test.ts');
  expect(tests()).toEqual(['beyond.drift.json', 'beyond.test.ts', 'mine.test.ts']);
});

test('check says what it did not run, and finds the fault there when given a recording', async () => {
  writeIn(
    folder,
    'vault.ts',
    `function open(world) {
      world.angle = Math.acos(0.3);
    }
    export default {
      name: 'vault', version: '1', inputs: { keys: ['knock', 'sing'] },
      world: () => ({ angle: 0, update({ input }) { if (input.down('knock') && input.down('secret')) open(this); } }),
      always: { 'is no rule': (world) => world.angle < 7 },
    };`,
  );
  const missed = await drift('check', 'vault.ts', '--steps', '60');
  expect(missed.code).toBe(0);
  expect(missed.stdout).toMatch(
    /It ran [56]\d% of the game's own code.*\n {2}vault.ts:1:\d+\n {2}vault.ts:6:\d+\nWarning/,
  );
  expect(missed.stdout).toContain('Math.acos is written at vault.ts:2:');
  expect(missed.stdout).toContain(`Warning: The world never read the bot's "sing".`);

  const vault = { name: 'vault', version: '1', world: () => ({ update() {} }) };
  const opening = record(vault, [Controls.NONE, new Controls({ keys: ['knock', 'secret'] })]);
  writeIn(folder, 'reached/open.drift.json', stringifyRecording(opening));
  const found = await drift('check', 'vault.ts', 'reached', '--steps', '1');
  expect([found.code, found.stdout]).toEqual([
    1,
    expect.stringMatching(/^Math.acos is used at vault.ts:2:\d+, first in step 1/),
  ]);
});
