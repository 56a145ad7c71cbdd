import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecording } from '@drift/replay';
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

  test("two players meet on the relay of Vite's server, reload, leave and join again", async () => {
    const server = await preview({ root, logLevel: 'error', build: { outDir }, preview: { port: 0 } });
    onTestFinished(() => server.close());
    const host = await open(server.resolvedUrls.local[0]);
    await press(host.page, 'Invite a friend');
    const link = await host.page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(link).toMatch(/#room=[0-9a-f]{32}$/);
    const friend = await open(link);
    for (const { page } of [host, friend]) {
      await page.getByRole('dialog').getByText('Gather 8 orbs').waitFor();
      await press(page, "I'm ready");
    }
    for (const { page } of [host, friend]) await page.getByText(/2 players · Ping \d+ ms/).waitFor();
    await friend.page.reload();
    await friend.page.getByText(/2 players · Ping/).waitFor();
    await host.page.keyboard.down('KeyW');
    for (const { page } of [host, friend]) await page.getByLabel(/^[1-8] of 8 orbs/).waitFor();
    await host.page.keyboard.up('KeyW');
    await expect
      .poll(async () => verifyRecording(firstGame, await saveReplay(friend.page)), { timeout: 60_000 })
      .toMatchObject({
        ok: true,
        session: { world: { scores: [1, 0, 0, 0], runners: [{}, {}, null, null] } },
      });

    await press(host.page, 'Menu');
    await Promise.all([friend.page.getByText('Player 1 left').waitFor(), press(host.page, 'Leave match')]);
    await host.page.getByText('Move to start').waitFor();
    expect(host.page.url()).not.toContain('room');

    await host.page.goto(link);
    await press(host.page, "I'm ready");
    await friend.page.getByText('Player 1: 0').waitFor();
    await host.page.getByText('You: 0').waitFor();
    expect([...host.errors, ...friend.errors]).toEqual([]);
  });

  test('on a static site it says that online play cannot be reached, and solo play goes on', async () => {
    const site = await serveFolder(outDir);
    onTestFinished(() => site.close());
    const { page } = await open(site.url);
    await press(page, 'Invite a friend');
    await page.getByText('Online play cannot be reached').waitFor();
    await press(page, 'Play solo');
    await page.keyboard.down('KeyW');
    await page.getByLabel('1 of 8 orbs').waitFor();
  });
});
