import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecording } from '@drift/replay';
import { diffDescriptions } from '@drift/sim';
import { describeBrowser, launchChromium, openPage, serveFolder } from '@tools/browser';
import { firstGame } from 'first-game';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { saveReplay } from './saved-replay.js';
import { spareTheGpu } from './software-gl.js';

describeBrowser('Invite a friend', () => {
  const root = join(import.meta.dirname, '..');
  let browser, outDir;

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), 'first-game-online-'));
    await build({ root, logLevel: 'error', build: { outDir } });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await rm(outDir, { recursive: true });
  });

  async function open(url) {
    const opened = await openPage(browser, 'about:blank', {
      viewport: { width: 480, height: 360 },
      deviceScaleFactor: 0.25,
    });
    onTestFinished(() => opened.page.close());
    await opened.page.addInitScript(spareTheGpu);
    await opened.page.goto(url);
    return opened;
  }
  const press = (page, name) => page.getByRole('button', { name }).click();

  test("a link brings a friend into a race on the relay of Vite's server, and a reload keeps the seat", async () => {
    const server = await preview({ root, logLevel: 'error', build: { outDir }, preview: { port: 0 } });
    onTestFinished(() => server.close());
    const host = await open(server.resolvedUrls.local[0]);
    await press(host.page, 'Invite a friend');
    const link = await host.page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(link).toMatch(/#room=[0-9a-f]{32}$/);
    await host.page.getByText(/Waiting for a friend · Ping \d+ ms/).waitFor();

    const friend = await open(link);
    for (const { page } of [host, friend]) await page.getByText(/2 players · Ping \d+ ms/).waitFor();
    await friend.page.reload();
    await friend.page.getByText(/2 players · Ping/).waitFor();
    await host.page.keyboard.down('KeyW');
    for (const { page } of [host, friend]) await page.getByLabel(/^[1-8] of 8 orbs/).waitFor();

    await expect
      .poll(async () => verifyRecording(firstGame, await saveReplay(friend.page)), { timeout: 60_000 })
      .toMatchObject({
        ok: true,
        session: { world: { scores: [1, 0, 0, 0], runners: [{}, {}, null, null] } },
      });

    // From here on the friend's page misreads the host's steering.
    await friend.page.evaluate(() => {
      const { parse } = JSON;
      JSON.parse = (text) => parse(text.replace('"moveY"', '"moveX"'));
    });
    await host.page.keyboard.up('KeyW');
    await host.page.keyboard.down('KeyS');
    const states = [];
    for (const { page } of [host, friend]) {
      await page.getByText(/Out of sync with seat \d at tick \d+, in .*runners/).waitFor();
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save state')]);
      states.push(JSON.parse(await readFile(await download.path(), 'utf8')).state);
      await press(page, 'Play on');
    }
    expect(diffDescriptions(...states).map(({ path }) => path)).toContainEqual(
      expect.stringMatching(/^runners\[0\]/),
    );

    await press(friend.page, 'Invite a friend');
    await press(friend.page, 'Leave match');
    await friend.page.getByText('Move to start').waitFor();
    expect(friend.page.url()).not.toContain('room');
    await host.page.getByText(/Waiting for a friend/).waitFor();
    expect([...host.errors, ...friend.errors]).toEqual([]);

    await friend.page.goto(link.replace(/.{32}$/, '0'.repeat(32)));
    await friend.page.getByText('There is no such room').waitFor();
  });

  test('on a static site it says that it needs a relay, and solo play goes on', async () => {
    const site = await serveFolder(outDir);
    onTestFinished(() => site.close());
    const { page } = await open(site.url);
    await press(page, 'Invite a friend');
    await page.getByText('Online play needs a relay').waitFor();
    await press(page, 'Play solo');
    await page.keyboard.down('KeyW');
    await page.getByLabel('1 of 8 orbs').waitFor();
  });
});
