import { readFile } from 'node:fs/promises';
import { parseRecording, record, stringifyRecording, verifyRecording } from '@drift/replay';
import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { hopper, walk } from './hopper.js';

const HOSTILE_PAGE = `<style>html { font-size: 60px } * { color: lime !important; letter-spacing: 9px !important; position: static }
  button, div, section { display: none !important }</style>
  <canvas style="display:block;width:100vw;height:100vh"></canvas>`;

describeBrowser('the panel', () => {
  let browser, site, page, errors;
  const slider = () => page.getByRole('slider');
  const atTick = (tick) =>
    page.locator(`[role=slider][aria-valuenow="${tick}"]`).waitFor({ state: 'attached' });
  const inMode = (mode) => page.getByRole('status').getByText(mode).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'a.drift.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, text);

  beforeAll(async () => {
    const serving = serveScript(new URL('hopper-page.ts', import.meta.url), { html: HOSTILE_PAGE });
    [browser, site] = await Promise.all([launchChromium(['--disable-gpu']), serving]);
    ({ page, errors } = await openPage(browser, 'about:blank', {
      viewport: { width: 860, height: 560 },
      deviceScaleFactor: 0.25,
    }));
  });
  beforeEach(async () => {
    await page.goto(site.url);
    await page.evaluate(() => exported.then(() => {}));
    await atTick(120);
  });
  afterEach(() => expect(errors).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('works by keyboard alone, and gives the keys to the game on taking over', async () => {
    for (const [key, tick] of [
      ['ArrowLeft', 119],
      ['Shift+ArrowLeft', 59],
      ['[', 31],
      ['ArrowRight', 32],
      ['Home', 0],
      ['End', 120],
    ]) {
      await press(key);
      await atTick(tick);
    }
    await press('Home', 'Enter');
    await inMode('Live');
    await page.keyboard.down('ArrowLeft');
    await page.waitForFunction(() =>
      document.querySelector('drift-inspector').shadowRoot.querySelector('.held'),
    );
    await page.keyboard.up('ArrowLeft');
    await press('F8');
    await inMode('Paused');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save the recording' }).press('Enter'),
    ]);
    const { ok, session } = verifyRecording(
      hopper,
      parseRecording(await readFile(await download.path(), 'utf8')),
    );
    expect([ok, `${session.tick}`]).toEqual([true, await slider().getAttribute('aria-valuenow')]);
    expect(session.world.position[0]).toBeLessThan(0);
  });

  test('follows a drag, and pins and searches from the tree', async () => {
    const { x, y, width } = await slider().boundingBox();
    await page.mouse.move(x + width / 4, y + 10);
    await page.mouse.down();
    await atTick(30);
    await page.mouse.move(x + width / 2, y - 200);
    await page.mouse.up();
    await atTick(60);
    expect(await page.evaluate(async () => (await exported).log.drawn.at(-1))).toBe(60);

    await page.getByRole('treeitem', { name: /^age 60, changed/ }).click();
    await press('p');
    await page.locator('.lane-plot .bound.top').getByText('120').waitFor();
    await page.evaluate(async () => (await exported).inspector.seek(120));
    await page.getByRole('treeitem', { name: /^rise 0/ }).hover();
    await page
      .getByRole('treeitem', { name: /^rise 0/ })
      .getByRole('button', { name: 'When did this last change?' })
      .click();
    await atTick(92);
  });

  test("keeps the world's text as text, and the page's styles out", async () => {
    await press('[');
    await page.locator('.chip').getByText('<u>jump</u>').waitFor();
    await page.getByText('<img src=x onerror=').waitFor();
    await drop(stringifyRecording(record(hopper, [...walk(17), ...walk(1, 'crash')])));
    await page.getByRole('alert').getByText('Error: <i>crashed</i>').waitFor();
    await atTick(17);
    expect(await page.locator('img, i, u').count()).toBe(0);
    const style = await page.locator('.clock b').evaluate((element) => {
      const { color, letterSpacing, fontSize } = getComputedStyle(element);
      return [color, letterSpacing, fontSize];
    });
    expect(style).toEqual(['rgb(233, 237, 247)', 'normal', '15px']);
  });

  test('says what is wrong with a dropped file, and keeps the play so far', async () => {
    await drop('{"format": "drift-recording", "inp');
    await page.getByRole('alert').getByText('truncated').waitFor();
    await atTick(120);
  });

  test('draws the trails on a map for a view that cannot project, and shows the stats', async () => {
    await page.evaluate(async () => {
      const { inspector, hopperGame } = await exported;
      await inspector.reload(hopperGame({ jumpSpeed: 8 }));
    });
    const paths = await Promise.all(
      ['before', 'after'].map((name) => page.locator(`.map .${name} .path`).getAttribute('d')),
    );
    expect(paths[0]).not.toBe(paths[1]);
    await page.getByRole('tab', { name: 'State' }).press('ArrowRight');
    expect(await page.getByRole('region', { name: 'Draw calls' }).locator('b').textContent()).toBe('2');
  });

  test('exports from the form, then closes and leaves nothing behind', async () => {
    await page.getByRole('tab', { name: 'Video' }).click();
    for (const [name, value] of Object.entries({ 'From tick': '90', Width: '64', Height: '48' })) {
      await page.getByRole('spinbutton', { name }).fill(value);
    }
    await page.getByText('0.50 s, 30 frames').waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('hopper-90-120.webm');

    await slider().press('ArrowLeft');
    await page.getByRole('button', { name: 'Close the inspector' }).click();
    await page.locator('drift-inspector').waitFor({ state: 'detached' });
    expect(await page.evaluate(async () => (await exported).log)).toMatchObject({
      closedAt: 119,
      disposed: 2,
    });
  });

  test('Space and Enter still work after a click on a button or on the picture', async () => {
    await page.getByRole('button', { name: 'One tick back' }).click();
    await press('Home', 'Space');
    await inMode('Replay');
    await press('F8');
    await inMode('Paused');
    await page.mouse.click(50, 50);
    await press('Enter');
    await inMode('Live');
  });

  test('pressing the chosen speed keeps it, and a narrow panel offers every speed', async () => {
    await page.getByRole('button', { name: '1×', exact: true }).click();
    await press('Home');
    await atTick(0);
    expect(await page.locator('.speeds [aria-pressed=true]').textContent()).toBe('1×');
    await page.setViewportSize({ width: 400, height: 560 });
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('2');
    await page.setViewportSize({ width: 860, height: 560 });
    await page.getByRole('button', { name: '2×', pressed: true }).waitFor();
  });

  test('five plots are all in sight', async () => {
    await page.getByRole('treeitem', { name: /^position/ }).click();
    for (const name of [/^age/, /^rise/, /^position\[0\]/, /^position\[1\]/, /^position\[2\]/]) {
      await page.getByRole('treeitem', { name }).first().click();
      await press('p');
    }
    await page.locator('.lane-plot').nth(4).waitFor();
    const isInSight = (plot) => {
      const { left, bottom } = plot.getBoundingClientRect();
      return plot.contains(plot.getRootNode().elementFromPoint(left + 5, bottom - 2));
    };
    for (const plot of await page.locator('.lane-plot').all())
      expect(await plot.evaluate(isInSight)).toBe(true);
  });

  test('a branch that was left for a file is offered, and comes back whole', async () => {
    await drop(stringifyRecording(record(hopper, walk(7))));
    await atTick(7);
    await page.getByRole('combobox', { name: 'Go back to a branch' }).selectOption({ index: 1 });
    await atTick(120);
  });

  test('Esc cancels an export, closing waits for one, and its errors name the fields', async () => {
    const fill = (name, value) => page.getByRole('spinbutton', { name }).fill(value);
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    const downloads = [];
    page.on('download', (download) => downloads.push(download.suggestedFilename()));
    await page.getByRole('tab', { name: 'Video' }).click();
    await fill('To tick', '0');
    await click('Export');
    await page
      .getByRole('alert')
      .getByText(/^To tick must be a whole number from 1 to 120/)
      .waitFor();

    for (const [name, value] of Object.entries({ 'To tick': '30', Width: '64', Height: '48' }))
      await fill(name, value);
    await page.evaluate(() => {
      window.viewIsMade = new Promise((done) => (window.makeView = done));
    });
    await click('Export');
    await page.getByRole('button', { name: 'Cancel' }).waitFor();
    await press('Escape');
    await page.evaluate(() => makeView());
    await page.getByRole('button', { name: 'Export' }).waitFor();
    await fill('To tick', '20');
    const downloaded = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).evaluate((button) => {
      button.click();
      button.getRootNode().querySelector('[aria-label="Close the inspector"]').click();
    });
    await page.locator('drift-inspector').waitFor({ state: 'detached' });
    await downloaded;
    expect(downloads).toEqual(['hopper-0-20.webm']);
  });

  test('an export draws exactly the moments that its frame rate needs, reports progress, and cancels', async () => {
    const result = await page.evaluate(async () => {
      const { inspector, exportVideo, hopper, hopperGame, createView, log } = await exported;
      const options = { game: hopper, recording: inspector.recording(), createView, width: 64, height: 48 };
      inspector.dispose();
      log.drawn.length = log.disposed = 0;
      const progress = [];
      const onProgress = (done, frames) => progress.push(`${done}/${frames}`);
      const { type } = await exportVideo({ ...options, fromTick: 10, toTick: 20, fps: 24, onProgress });
      const drawn = log.drawn.splice(0);

      const controller = new AbortController();
      const failure = (changes) => exportVideo({ ...options, ...changes }).catch(String);
      const cancelled = await failure({
        signal: controller.signal,
        onProgress: (done) => done === 3 && controller.abort(),
      });
      const drawnBeforeCancel = log.drawn.length;
      const refusals = [await failure({ toTick: 121 }), await failure({ format: 'mp4', width: 65 })];
      refusals.push(await failure({ game: hopperGame({ jumpSpeed: 9 }) }));
      return { type, drawn, progress, cancelled, drawnBeforeCancel, refusals, disposed: log.disposed };
    });
    expect(result).toEqual({
      type: 'video/webm',
      drawn: [10, 12.5, 15, 17.5],
      progress: ['1/4', '2/4', '3/4', '4/4'],
      cancelled: expect.stringContaining('AbortError'),
      drawnBeforeCancel: 3,
      refusals: [
        'RangeError: exportVideo: toTick must be a whole number from 1 to 120, got 121',
        'RangeError: exportVideo: width must be even for MP4, got 65',
        expect.stringContaining('The replay differs from the recording'),
      ],
      disposed: 3,
    });
  });
});
