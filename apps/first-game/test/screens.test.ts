import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveReplay } from './saved-replay.js';
import { CHEAP_COMPOSITING, keepPresses, spareTheGpu } from './software-gl.js';

const HTML = `<link rel="stylesheet" href="main.css">
<div id="host" style="position:relative;width:240px;height:160px"></div><div style="height:3000px"></div>`;

describeBrowser('the screens', () => {
  let browser, site, page, errors;
  const call = (name, argument) => page.evaluate(async ([n, a]) => (await exported)[n](a), [name, argument]);

  beforeAll(async () => {
    site = await serveScript(new URL('fixtures/screens-page.ts', import.meta.url), { html: HTML });
    browser = await launchChromium(CHEAP_COMPOSITING);
    ({ page, errors } = await openPage(browser, site.url, {
      viewport: { width: 320, height: 200 },
      deviceScaleFactor: 0.25,
      reducedMotion: 'reduce',
    }));
    await page.evaluate(spareTheGpu);
    await page.evaluate(keepPresses);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test.each([
    ['win', 'You win!', 'Next round', 'Round 2'],
    ['lose', "Time's up", 'Try again', 'Round 1'],
  ])('the %s screen leads on', async (ending, heading, button, round) => {
    await call('start', ending);
    await page.getByText('Move to start').waitFor();
    await page.keyboard.press('KeyD');
    const card = page.getByRole('dialog', { name: heading });
    await card.getByRole('button', { name: button }).click();
    await card.waitFor({ state: 'hidden' });
    expect(await page.locator('.round').textContent()).toBe(round);
    expect(errors).toEqual([]);
  });

  test('a crash offers the replay, with the step that threw, and a fresh start', async () => {
    await call('start', 'crash');
    await page.getByText('Move to start').waitFor();
    await page.keyboard.press('KeyD');
    const card = page.getByRole('dialog', { name: 'The game crashed' });
    expect(await card.textContent()).toContain('<b>planted</b>');
    expect(await saveReplay(page)).toMatchObject({ ticks: 3, failure: { tick: 2, kind: 'exception' } });
    expect(errors.splice(0)).toEqual([expect.stringContaining('planted')]);

    await card.getByRole('button', { name: 'Start again' }).click();
    await page.getByText('Move to start').waitFor();
    expect((await saveReplay(page)).ticks).toBe(0);
  });

  test('embedded, it takes keys only after a click, and leaves nothing behind', async () => {
    await call('embed');
    await page.getByText('Click to play').waitFor();
    await page.keyboard.press('KeyW');
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    expect(await page.locator('.drift-play').getAttribute('data-status')).toBe('ready');

    // Earlier tests may have left the page scrolled.
    await page.locator('#host').click({ position: { x: 20, y: 100 } });
    await page.keyboard.press('KeyP');
    await page.getByRole('button', { name: 'Resume' }).click();
    await page.getByText('Move to start').waitFor();
    await page.keyboard.press('KeyW');
    await page.getByText('Move to start').waitFor({ state: 'hidden' });

    await call('stop');
    expect(await page.locator('#host').innerHTML()).toBe('');
    expect(errors).toEqual([]);
  });
});
