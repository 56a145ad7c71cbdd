import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Controls } from '@drift/input';
import { explore, view } from '@drift/playtest';
import { record, stringifyRecording } from '@drift/replay';
import { describeBrowser, launchChromium, openPage } from '@tools/browser';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import ledge from './ledge.playtest.js';

const module = fileURLToPath(new URL('ledge.playtest.ts', import.meta.url));
const drift = fileURLToPath(new URL('../../bin/drift.js', import.meta.url));

async function scratchFile(name, text) {
  const folder = await mkdtemp(join(tmpdir(), 'drift-view-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

/** Serves 25 steps of `controls`, in the last of which the recording says that the game failed. */
async function serve(controls, kind) {
  const failure = { tick: 24, kind, message: 'of old' };
  const viewer = await view(module, { ...record(ledge, new Array(25).fill(controls)), failure });
  onTestFinished(() => viewer.close());
  return viewer.url;
}

describeBrowser('drift view', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(['--disable-gpu']);
    return () => browser.close();
  });

  test('opens a failure from explore at its failing tick, and lets the player take over', async () => {
    const [{ recording }] = (await explore(ledge, { steps: 20_000, until: 'failure' })).failures;
    const file = await scratchFile('fall.drift.json', stringifyRecording(recording));
    const server = spawn(process.execPath, [drift, 'view', module, file, '--json']);
    onTestFinished(() => server.kill());
    const [output] = await once(server.stdout, 'data');

    const { page, errors } = await openPage(browser, JSON.parse(output).url);
    onTestFinished(() => page.close());
    await page.getByRole('alert').getByText('stays on the <b>ledge</b>').waitFor();
    expect(await page.getByRole('alert').textContent()).toContain('Tick 20 fails');
    expect(await page.getByRole('slider').getAttribute('aria-valuenow')).toBe('20');
    expect(Number(await page.locator('canvas').getAttribute('data-x'))).toBeGreaterThanOrEqual(20);

    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Pause' }).waitFor();
    await page.keyboard.down('KeyA');
    await page.locator('canvas[data-x="0"]').waitFor();
    expect(errors).toEqual([]);
  });

  test('says that a failure has been mended, and does not show it again', async () => {
    const { page } = await openPage(browser, await serve(Controls.NONE, 'hang'));
    await page.getByText('The recorded failure no longer happens').waitFor();
    await page.locator('[role=slider][aria-valuenow="25"]').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

test.each([
  ['always', 0, undefined],
  ['unrepeatable', 0, undefined],
  ['exception', 1, { tick: 19, kind: 'always', message: expect.stringContaining('stays on the') }],
])('a recorded failure of the kind %s is served as the rules now have it', async (kind, move, failure) => {
  const response = await fetch(
    `${await serve(new Controls({ axes: { move } }), kind)}@drift-view/recording.json`,
  );
  expect((await response.json()).failure).toEqual(failure);
});

test.each([
  [undefined, 'names no view'],
  ['./missing.ts', 'missing.ts'],
])('a module whose view is %s is a misuse', async (path, message) => {
  const source = `export default { name: 'ledge', version: '1', world: () => ({ update() {} }), view: ${JSON.stringify(path)} }`;
  await expect(view(await scratchFile('game.ts', source), record(ledge, []))).rejects.toMatchObject({
    name: 'MisuseError',
    message: expect.stringContaining(message),
  });
});

test("another game's recording is a misuse", async () => {
  await expect(view(module, record({ ...ledge, name: 'racers' }, []))).rejects.toThrow('"racers"');
});
