import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Controls } from '@drift/input';
import { record, stringifyRecording } from '@drift/replay';
import { expect, test } from 'vitest';
import { meadow } from './fixtures/meadow.js';
import { fixture, runDrift, scratchFolder } from './fixtures/run-drift.js';

const folder = scratchFolder();
const drift = (...words) => runDrift(words, folder);
const hop = [Controls.NONE, new Controls({ keys: ['hop'] })];
writeFileSync(join(folder, 'hop.drift.json'), stringifyRecording(record(meadow, hop)));
writeFileSync(
  join(folder, 'bad-cell.ts'),
  "export default { name: 'a', version: '1', world: () => ({ update() {} }), cell: () => null };",
);
writeFileSync(join(folder, 'stuck.ts'), 'export default await new Promise(() => {});');
writeFileSync(
  join(folder, 'no-world.ts'),
  "export default { name: 'a', version: '1', world() { throw new Error('no level'); } };",
);

test.concurrent.each([
  [0, /^Passed: 2 ticks/, ['replay', fixture('meadow'), 'hop.drift.json']],
  [
    1,
    /^They part at tick 1 .*\n {2}x: 0 → 1\n$/,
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
  [2, /Usage: drift/, []],
])('exit %i: %s', async (code, text, words) => {
  const run = await drift(...words);
  expect(code === 2 ? run.stderr : run.stdout).toMatch(text);
  expect(run.code).toBe(code);
});

test.concurrent('--json prints the result alone, whatever the game logs, and misuse too', async () => {
  const finding = await drift('replay', fixture('faster-meadow'), 'hop.drift.json', '--json');
  expect([finding.code, JSON.parse(finding.stdout).mismatch.fields]).toEqual([1, ['x']]);
  const misuse = await drift('replay', fixture('meadow'), '--json');
  expect([misuse.code, JSON.parse(misuse.stdout).ok]).toEqual([2, false]);
});

test.concurrent('check ends though the module leaves a timer running, and --json names the recording', async () => {
  writeFileSync(
    join(folder, 'timer.ts'),
    `setTimeout(() => console.log('still running'), 4000);
    export default { name: 'a', version: '1', world() { throw new Error('no level'); } };`,
  );
  const { code, stdout, stderr } = await drift('check', 'timer.ts', '--json', '--out', 'checked');
  expect([code, stderr]).toEqual([1, '']);
  expect(existsSync(join(folder, 'checked', JSON.parse(stdout).failure.file))).toBe(true);
});

test.concurrent('explore shows progress, writes to drift-out, and sends no control codes from a game', async () => {
  const { code, stdout, stderr } = await drift(
    'explore',
    fixture('cursed-meadow'),
    '--steps',
    '20000',
    '--workers',
    '1',
  );
  expect(code).toBe(1);
  expect(stderr).toMatch(/searching: .* steps/);
  expect(stdout).toContain('\\x1b[2J');
  expect(stdout).not.toContain('\x1b');
  expect(existsSync(join(folder, 'drift-out/report.html'))).toBe(true);
});
