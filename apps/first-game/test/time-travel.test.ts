import { openAsBlob } from 'node:fs';
import { cp, mkdtemp, readFile, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Controls } from '@drift/input';
import { readRecording, record, recordedInputs, stringifyRecording, verifyRecording } from '@drift/replay';
import { describeBrowser, launchChromium, openPage, readPicture, saveWatchedFile } from '@tools/browser';
import { firstGame } from 'first-game';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHEAP_COMPOSITING, keepPresses, spareTheGpu } from './software-gl.js';

/** The mean difference of two pictures, from 0 to 255. */
const distance = (a, b) =>
  a.data.reduce((sum, value, i) => sum + Math.abs(value - b.data[i]), 0) / a.data.length;

// One page goes through these in order, since a page of software WebGL is slow to start.
describeBrowser('time travel under the dev server', () => {
  let root, server, browser, page, errors;
  const tick = async () => Number(await page.getByRole('slider').getAttribute('aria-valuenow'));
  const atTick = (tick) =>
    page.locator(`[role=slider][aria-valuenow="${tick}"]`).waitFor({ state: 'attached' });
  const until = (read) => expect.poll(read, { timeout: 90_000 });
  const alerts = (text) =>
    page.locator('drift-inspector').getByRole('alert').getByText(text).first().waitFor();

  async function picture() {
    const url = await page.evaluate(async () => {
      // The canvas takes a few frames to make room for the scrubber.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      window.isDrawing = true;
      await new Promise(requestAnimationFrame);
      window.isDrawing = false;
      return document.querySelector('canvas').toDataURL();
    });
    return readPicture(Buffer.from(url.split(',')[1], 'base64'));
  }

  async function save() {
    const button = page.getByRole('button', { name: 'Save the recording' });
    const [download] = await Promise.all([page.waitForEvent('download'), button.dispatchEvent('click')]);
    return readRecording(await openAsBlob(await download.path()));
  }

  beforeAll(async () => {
    // The test edits the rules, so it serves a copy.
    const app = join(import.meta.dirname, '..');
    root = await realpath(await mkdtemp(join(tmpdir(), 'first-game-')));
    const filter = (path) => !['node_modules', 'dist', 'tsconfig.json'].includes(basename(path));
    await cp(app, root, { recursive: true, filter });
    await symlink(join(app, 'node_modules'), join(root, 'node_modules'), 'junction');
    server = await createServer({
      root,
      cacheDir: join(root, '.cache'),
      logLevel: 'silent',
      server: { port: 0, watch: { ignored: ['**/packages/**'] } },
    });
    [browser] = await Promise.all([launchChromium(CHEAP_COMPOSITING), server.listen()]);
    ({ page, errors } = await openPage(browser, 'about:blank', {
      deviceScaleFactor: 0.5,
      reducedMotion: 'reduce',
      viewport: { width: 320, height: 300 },
    }));
    await page.addInitScript(spareTheGpu);
    await page.addInitScript(keepPresses);
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText('Move to start').waitFor();
    await page.evaluate(() => (window.isFirstLoad = true));
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    await rm(root, { recursive: true });
  });

  test('play, scrub back, see the earlier picture, take over and save; the file verifies in Node', async () => {
    await page.keyboard.down('KeyW');
    await page.getByLabel('1 of 8 orbs').waitFor();
    await page.keyboard.up('KeyW');
    expect(await page.locator('drift-inspector').count()).toBe(0);
    await page.keyboard.press('KeyT');
    await page.locator('drift-inspector [aria-busy=false]').waitFor();
    const atEnd = await picture();

    await page.keyboard.press('Home');
    await page.getByLabel('0 of 8 orbs').waitFor();
    const scrubbed = await picture();
    expect(distance(scrubbed, atEnd)).toBeGreaterThan(3);
    await page.keyboard.press('End');
    await page.getByLabel('1 of 8 orbs').waitFor();
    expect(distance(await picture(), atEnd)).toBeLessThan(distance(scrubbed, atEnd) / 10);

    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Pause', disabled: false }).waitFor();
    await page.keyboard.down('KeyD');
    await page.keyboard.down('Space');
    const from = await tick();
    await until(tick).toBeGreaterThan(from + 70);
    for (const key of ['KeyD', 'Space']) await page.keyboard.up(key);
    await page.keyboard.press('KeyP');
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();

    const recording = await save();
    const { ok, message, session } = verifyRecording(firstGame, recording);
    expect(ok, message).toBe(true);
    expect([session.tick, session.world.jumps]).toEqual([await tick(), 1]);
    expect([...recordedInputs(recording)].filter(([held]) => held.axis('moveY') < 0)).toHaveLength(2);
    expect(errors).toEqual([]);
  });

  test('editing a constant returns to the same tick, and a broken edit loses nothing', async () => {
    const file = join(root, 'src/rules/runner.ts');
    const source = await readFile(file, 'utf8');
    const [before, present] = [await save(), await tick()];

    await saveWatchedFile(file, source.replace('jumpSpeed: 7', 'jumpSpeed: 7 +'));
    await alerts('runner.ts');
    await saveWatchedFile(file, `${source}\nthrow new Error('thrown while loading');`);
    await alerts('thrown while loading');
    expect(await save()).toEqual(before);

    await saveWatchedFile(file, source.replace('jumpSpeed: 7', 'jumpSpeed: 9'));
    await alerts('New code is running');
    await atTick(present);
    const after = await save();
    expect(after.inputs).toEqual(before.inputs);
    expect(verifyRecording(firstGame, after).mismatch.fields).toContainEqual(
      expect.stringMatching(/^runners/),
    );
    const trail = (name) => page.locator(`.trails .${name} .path`).getAttribute('d');
    expect(await trail('after')).not.toBe(await trail('before'));
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  });

  test('an edit of the level, which the view imports too, is replayed and drawn with no page reload', async () => {
    const file = join(root, 'src/rules/arena.ts');
    const [before, present, drawn] = [await save(), await tick(), await picture()];
    await page.evaluate(() => (document.querySelector('canvas').dataset.old = ''));
    const source = await readFile(file, 'utf8');
    await saveWatchedFile(file, source.replace('block(-1, 1, 6, 8, 0.28)', 'block(-8, 8, 4, 11, 0.28)'));
    await alerts('New code is running');
    await atTick(present);
    expect((await save()).inputs).toEqual(before.inputs);
    expect(
      await page.locator('canvas').evaluateAll((all) => all.map(({ dataset }) => 'old' in dataset)),
    ).toEqual([false]);
    expect(distance(await picture(), drawn)).toBeGreaterThan(5);
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  });

  test("a video is exported through the game's view, and its encoder loads with no page reload", async () => {
    const panel = page.locator('drift-inspector');
    await panel.getByRole('button', { name: 'Side panel' }).dispatchEvent('click');
    await panel.getByRole('tab', { name: 'Video' }).dispatchEvent('click');
    for (const [name, value] of Object.entries({ 'To tick': '2', Width: '64', Height: '48' })) {
      await panel.getByRole('spinbutton', { name }).fill(value);
    }
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      panel.getByRole('button', { name: 'Export' }).press('Enter'),
    ]);
    expect(download.suggestedFilename()).toBe('first-game-0-2.webm');
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  });

  test('closing plays on from there, and a dropped failure opens at its tick', async () => {
    const present = await tick();
    await page.keyboard.press('KeyT');
    await page.locator('drift-inspector').waitFor({ state: 'detached' });
    await page.keyboard.press('KeyT');
    await page.locator('drift-inspector [aria-busy=false]').waitFor();
    expect(await tick()).toBeGreaterThanOrEqual(present);
    expect(await page.locator('drift-inspector').getByRole('alert').count()).toBe(0);
    await page.keyboard.press('KeyT');
    await page.locator('drift-inspector').waitFor({ state: 'detached' });

    const failure = { tick: 19, kind: 'always', message: 'stays in the arena' };
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'bug.drift.json'));
        document
          .querySelector('canvas')
          .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      stringifyRecording({ ...record(firstGame, new Array(30).fill(Controls.NONE)), failure }),
    );
    await alerts('Tick 20 fails');
    await atTick(20);
  });

  test('a page that loads while the rules are broken shows the error, and starts once they are mended', async () => {
    const file = join(root, 'src/rules/layout.ts');
    const source = await readFile(file, 'utf8');
    for (const [fault, message] of [
      ['const = 1;', 'layout.ts'],
      ["throw new Error('thrown at the start');", 'thrown at the start'],
    ]) {
      await saveWatchedFile(file, `${source}\n${fault}`);
      await alerts(message);
      await page.reload();
      await page.locator('pre[role=alert]').getByText(message).waitFor();
      expect(await page.locator('canvas').count()).toBe(0);
      await saveWatchedFile(file, source);
      await page.locator('[data-status=ready], [data-status=returning]').waitFor();
      expect(await page.getByRole('alert').count()).toBe(0);
    }
  });
});
