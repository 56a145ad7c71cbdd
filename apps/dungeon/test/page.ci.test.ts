import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecording } from '@drift/replay';
import { describeBrowser, launchChromium, openPage, readPicture } from '@tools/browser';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { saveReplay } from '../../first-game/test/saved-replay.js';
import { spareTheGpu } from '../../first-game/test/software-gl.js';
import { loadDungeon } from '../src/rules/game.js';

describeBrowser('the built game', () => {
  const root = join(import.meta.dirname, '..');
  let browser, outDir, server;

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), 'dungeon-'));
    vi.stubEnv('VITE_RELAY_URL', '/relay');
    await build({ root, logLevel: 'error', build: { outDir } });
    server = await preview({ root, logLevel: 'error', build: { outDir }, preview: { port: 0 } });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    await rm(outDir, { recursive: true });
  });

  async function open(options = {}, url = server.resolvedUrls.local[0]) {
    const viewport = { width: 480, height: 360 };
    const opened = await openPage(browser, 'about:blank', { viewport, deviceScaleFactor: 0.25, ...options });
    onTestFinished(() => opened.page.close());
    await opened.page.addInitScript(spareTheGpu);
    await opened.page.goto(url);
    await opened.page.locator('[data-status=ready], [data-status=lobby]').waitFor();
    return opened;
  }
  const press = (page, name) => page.getByRole('button', { name }).click();
  /** The first skeleton comes to a knight who only stands and swings. */
  const fellsASkeleton = (page) => page.getByText('12 foes left').waitFor();

  test('keys play it, a reload continues it, and Node replays it exactly', async () => {
    const { page, errors } = await open();
    await page.keyboard.down('Space');
    await fellsASkeleton(page);
    await page.keyboard.up('Space');
    await press(page, 'Pause');
    await page.reload();
    await press(page, 'Continue');
    await fellsASkeleton(page);
    await page.keyboard.down('KeyW');
    await page.getByText('The Crypt').waitFor({ state: 'hidden' });
    const { ok, session } = verifyRecording(await loadDungeon(), await saveReplay(page));
    expect([ok, session.world.foes.length, errors]).toEqual([true, 12, []]);
  });

  test('a gamepad plays it, by torchlight', async () => {
    const { page, errors } = await open();
    await page.evaluate(() => {
      const buttons = [{}, {}, { pressed: true }];
      navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes: [], buttons }];
    });
    await fellsASkeleton(page);
    // One real frame, and then no more.
    await page.evaluate(async () => {
      window.isDrawing = true;
      await new Promise(requestAnimationFrame);
      window.requestAnimationFrame = () => 0;
    });
    const picture = readPicture(await page.screenshot());
    const [red, , blue] = picture.at(0.7 * picture.width, 0.55 * picture.height);
    expect(red).toBeGreaterThan(Math.max(60, blue));
    expect(errors).toEqual([]);
  });

  test('on a phone, one thumb walks to the door and the other breaks it', async () => {
    const { page, errors } = await open({
      hasTouch: true,
      isMobile: true,
      viewport: { width: 360, height: 640 },
    });
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await page.getByRole('button', { name: 'Attack' }).boundingBox();
    await page.getByText('break the door').waitFor();
    await touch('touchStart', { id: 1, x: 80, y: 560 });
    await touch('touchMove', { id: 1, x: 80, y: 490 });
    await touch('touchStart', { id: 1, x: 80, y: 490 }, { id: 2, x: x + 30, y: y + 30 });
    await page.getByText(/^\d+ foes left$/).waitFor();
    expect(errors).toEqual([]);
  });

  test('two players fight online, and both see the skeleton fall', async () => {
    const host = await open();
    await press(host.page, 'Invite a friend');
    const friend = await open({}, await host.page.getByRole('textbox', { name: 'Link' }).inputValue());
    for (const { page } of [host, friend]) await press(page, "I'm ready");
    for (const { page } of [host, friend]) await page.getByRole('meter', { name: 'player 2' }).waitFor();
    for (const { page } of [host, friend]) await page.keyboard.down('Space');
    for (const { page } of [host, friend]) await fellsASkeleton(page);
    expect([...host.errors, ...friend.errors]).toEqual([]);
  });
});
