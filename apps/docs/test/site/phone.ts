import { openPage, serveScript } from '@tools/browser';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { spareTheGpu } from '../../../first-game/test/software-gl.js';
import { PHONE, visit, waitFrames } from './pages.js';

export function describePhone(built) {
  describe('under a finger', () => {
    let page;
    let cdp;
    beforeAll(async () => {
      ({ page } = await openPage(built.browser, 'about:blank', {
        viewport: PHONE,
        hasTouch: true,
        isMobile: true,
      }));
      await page.addInitScript(spareTheGpu);
      cdp = await page.context().newCDPSession(page);
    });
    afterAll(() => page.close());

    const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

    /** Opens a page with its first canvas in the middle of the screen. Returns what gives points on that. */
    async function showDemo(name) {
      await visit(page, `${built.url}guide/${name}.html`);
      const canvas = page.locator('.demo canvas').first();
      await canvas.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      return async (across, down) => {
        const { x, y, width, height } = await canvas.boundingBox();
        return { x: x + across * width, y: y + down * height };
      };
    }

    /** Drags a finger upward, and returns whether the page scrolled. */
    async function scrollsFrom({ x, y }) {
      const before = await page.evaluate(() => scrollY);
      await touch('touchStart', { x, y });
      for (const up of [20, 40, 60]) await touch('touchMove', { x, y: y - up });
      await touch('touchCancel');
      await waitFrames(page, 3);
      return (await page.evaluate(() => scrollY)) > before;
    }

    test.each(['first-game', 'characters', 'vehicles', 'joints', 'online'])(
      'the demo in %s lets the page scroll until it is tapped',
      async (name) => {
        const at = await showDemo(name);
        if (name === 'first-game') await page.locator('[data-status=ready]').waitFor();
        if (name !== 'online')
          expect((await page.locator('.demo').boundingBox()).height).toBeGreaterThan(400);
        // The lower left is where a stick would be.
        expect([await scrollsFrom(await at(0.2, 0.8)), await scrollsFrom(await at(0.8, 0.5))]).toEqual([
          true,
          true,
        ]);
        const { x, y } = await at(0.5, 0.6);
        await page.touchscreen.tap(x, y);
        await page.locator('.demo:focus-within').waitFor();
        await waitFrames(page, 2);
        expect([await scrollsFrom(await at(0.2, 0.8)), await scrollsFrom(await at(0.8, 0.5))]).toEqual([
          false,
          false,
        ]);
      },
    );

    test('a button shoves the joints', async () => {
      const demo = await serveScript(new URL('../fixtures/workshop-page.ts', import.meta.url), { html: '' });
      onTestFinished(() => demo.close());
      await page.goto(demo.url);
      await page.getByRole('button', { name: 'Shove' }).tap();
      await expect.poll(() => page.title(), { timeout: 20_000 }).toBe('1 shoves');
    });

    test('a finger that is held still steers a player online', async () => {
      const at = await showDemo('online');
      await touch('touchStart', await at(0.1, 0.1));
      // Whether the orange player stays under the finger for 60 frames. Left alone, it wanders on.
      const stays = () =>
        page.evaluate(async () => {
          const pen = document.querySelector('.demo canvas').getContext('2d');
          for (let frame = 0; frame < 60; frame++) {
            await new Promise(requestAnimationFrame);
            const { data } = pen.getImageData(18, 18, 60, 60);
            if (!data.some((red, i) => i % 4 === 0 && red === 0xf5)) return false;
          }
          return true;
        });
      await expect.poll(stays, { timeout: 20_000 }).toBe(true);
      await touch('touchEnd');
    });
  });
}
