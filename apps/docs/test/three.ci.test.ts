import { describeBrowser, launchChromium, openPage, readPicture, serveScript } from '@tools/browser';
import { expect, onTestFinished, test } from 'vitest';

const isWood = ([red, green, blue]) => red > green + 30 && green > blue + 30;

describeBrowser('a three.js view under play', () => {
  test('draws, follows a resize, pauses, scrubs and is filmed', async () => {
    const site = await serveScript(new URL('fixtures/three-page.ts', import.meta.url), { html: '' });
    const browser = await launchChromium();
    onTestFinished(() => Promise.all([browser.close(), site.close()]));
    const { page, errors } = await openPage(browser, site.url, { viewport: { width: 200, height: 200 } });
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    /** How many pixels of the canvas are crates, and how far across their middle is. */
    async function crates() {
      const url = await page.evaluate(
        () =>
          new Promise((done) =>
            requestAnimationFrame(() => done(document.querySelector('canvas').toDataURL())),
          ),
      );
      const picture = readPicture(Buffer.from(url.split(',')[1], 'base64'));
      const columns = [];
      for (let y = picture.height >> 1; y < picture.height; y++) {
        for (let x = 0; x < picture.width; x++) if (isWood(picture.at(x, y))) columns.push(x / picture.width);
      }
      return {
        width: picture.width,
        count: columns.length,
        middle: columns.reduce((a, b) => a + b, 0) / columns.length,
      };
    }

    await page.locator('[data-status=playing]').waitFor();
    await expect.poll(async () => (await crates()).count, { timeout: 60_000 }).toBeGreaterThan(300);
    await press('Pause');
    await page.setViewportSize({ width: 420, height: 420 });
    await expect.poll(async () => (await crates()).width, { timeout: 60_000 }).toBe(420);
    expect((await crates()).middle).toBeCloseTo(0.5, 0.7);

    await press('Time travel');
    await page.locator('drift-inspector [aria-busy=false]').waitFor();
    const fallen = (await crates()).count;
    await page.keyboard.press('Home');
    await expect.poll(async () => (await crates()).count, { timeout: 60_000 }).toBeLessThan(fallen / 4);

    await press('Side panel');
    await page.getByRole('tab', { name: 'Video' }).click();
    for (const [name, value] of Object.entries({ 'To tick': '2', Width: '64', Height: '48' })) {
      await page.getByRole('spinbutton', { name }).fill(value);
    }
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
    expect([download.suggestedFilename(), errors]).toEqual(['crates-0-2.webm', []]);
  });
});
