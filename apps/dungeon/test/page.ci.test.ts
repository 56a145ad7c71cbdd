import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyRecording } from '@drift/replay';
import { describeBrowser, launchChromium, openPage, readPicture } from '@tools/browser';
import { build, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { saveReplay } from '../../first-game/test/saved-replay.js';
import { CHEAP_COMPOSITING, hurry, spareTheGpu } from '../../first-game/test/software-gl.js';
import { loadDungeon } from '../src/rules/game.js';

// Two pages go through these in order, since each load compiles every shader in software.
describeBrowser('the built game', () => {
  const root = join(import.meta.dirname, '..');
  const errors = [];
  let browser, outDir, server, desktop, phone;

  async function open(options) {
    const opened = await openPage(browser, 'about:blank', {
      deviceScaleFactor: 0.25,
      reducedMotion: 'reduce',
      ...options,
    });
    errors.push(opened.errors);
    await opened.page.addInitScript(spareTheGpu);
    await opened.page.addInitScript(hurry);
    await opened.page.goto(server.resolvedUrls.local[0]);
    await opened.page.getByText('Move to start').waitFor();
    return opened.page;
  }

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), 'dungeon-'));
    vi.stubEnv('VITE_RELAY_URL', '/relay');
    await build({ root, logLevel: 'error', build: { outDir } });
    server = await preview({ root, logLevel: 'error', build: { outDir }, preview: { port: 0 } });
    browser = await launchChromium(CHEAP_COMPOSITING);
    [desktop, phone] = await Promise.all([
      open({ viewport: { width: 480, height: 360 } }),
      open({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }),
    ]);
  });
  afterEach(() => expect(errors.flat()).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    await rm(outDir, { recursive: true });
  });

  const press = (page, name) => page.getByRole('button', { name }).click();
  /** The first skeleton comes to a knight who only stands and swings. */
  const fellsASkeleton = (page) => page.getByText('12 foes left').waitFor();

  test('keys play it, a reload continues it, and Node replays it exactly', async () => {
    await desktop.keyboard.down('Space');
    await fellsASkeleton(desktop);
    await desktop.keyboard.up('Space');
    await press(desktop, 'Pause');
    await desktop.reload();
    await press(desktop, 'Continue');
    await fellsASkeleton(desktop);
    await desktop.keyboard.down('KeyW');
    await desktop.getByText('The Crypt').waitFor({ state: 'hidden' });
    await press(desktop, 'Pause');
    await desktop.keyboard.up('KeyW');
    const { ok, session } = verifyRecording(await loadDungeon(), await saveReplay(desktop));
    expect([ok, session.world.foes.length]).toEqual([true, 12]);
  });

  test('a gamepad plays it, by torchlight', async () => {
    for (const name of ['Start again', 'New game']) await press(desktop, name);
    await desktop.getByText('13 foes left').waitFor();
    await desktop.evaluate(() => {
      const buttons = [{}, {}, { pressed: true }];
      navigator.getGamepads = () => [{ index: 0, connected: true, mapping: 'standard', axes: [], buttons }];
    });
    await fellsASkeleton(desktop);
    const url = await desktop.evaluate(async () => {
      navigator.getGamepads = () => [];
      window.isDrawing = true;
      await new Promise(requestAnimationFrame);
      window.isDrawing = false;
      return document.querySelector('canvas').toDataURL();
    });
    const picture = readPicture(Buffer.from(url.split(',')[1], 'base64'));
    const [red, , blue] = picture.at(0.7 * picture.width, 0.55 * picture.height);
    expect(red).toBeGreaterThan(Math.max(60, blue));
    await press(desktop, 'Pause');
  });

  test('on a phone, one thumb walks to the door and the other breaks it', async () => {
    const devtools = await phone.context().newCDPSession(phone);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await phone.getByRole('button', { name: 'Attack' }).boundingBox();
    await phone.getByText('break the door').waitFor();
    await touch('touchStart', { id: 1, x: 80, y: 560 });
    await touch('touchMove', { id: 1, x: 80, y: 490 });
    await touch('touchStart', { id: 1, x: 80, y: 490 }, { id: 2, x: x + 30, y: y + 30 });
    await phone.getByText(/^\d+ foes left$/).waitFor();
    await touch('touchEnd');
  });

  test('two players fight online, and both see the skeleton fall', async () => {
    await press(desktop, 'Invite a friend');
    await phone.goto(await desktop.getByRole('textbox', { name: 'Link' }).inputValue());
    const pages = [desktop, phone];
    for (const page of pages) await page.evaluate(() => (window.isHurried = false));
    for (const page of pages) await press(page, "I'm ready");
    for (const page of pages) await page.getByRole('meter', { name: 'player 2' }).waitFor();
    for (const page of pages) await page.keyboard.down('Space');
    for (const page of pages) await fellsASkeleton(page);
  });
});
