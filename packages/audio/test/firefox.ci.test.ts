import { launchFirefox, serveScript } from '@tools/browser';
import { expect, onTestFinished, test } from 'vitest';
import { wav } from './wav.js';

test("in Firefox, a loaded sound's samples can be read before and after it has played", async () => {
  const site = await serveScript(new URL('./rendered.page.ts', import.meta.url), {
    files: { 'tone.wav': wav() },
  });
  const browser = await launchFirefox();
  onTestFinished(() => browser.close().then(site.close));
  const page = await browser.newPage();
  await page.goto(site.url);
  const { before, after, peak } = await page.evaluate(async () => (await exported).run());
  expect(before).toBeCloseTo(0.5, 2);
  expect(after).toBeCloseTo(0.5, 2);
  expect(peak).toBeGreaterThan(0.7);
  expect(peak).toBeLessThanOrEqual(1);
});
