import { launchChromium, launchFirefox, serveScript } from '@tools/browser';
import { expect, test } from 'vitest';

function drawEverything({ createStage, makeEverything }) {
  const stage = createStage({ size: 128 });
  const { draw, view } = makeEverything(stage);
  return [...stage.shoot(draw, view).data];
}

test('Firefox draws the picture that Chromium does', async () => {
  const site = await serveScript(new URL('./support/stage.ts', import.meta.url));
  const pictures = [];
  try {
    for (const launch of [launchChromium, launchFirefox]) {
      const browser = await launch();
      try {
        const page = await browser.newPage();
        await page.goto(site.url);
        pictures.push(await page.evaluate(`exported.then(${drawEverything})`));
      } finally {
        await browser.close();
      }
    }
  } finally {
    await site.close();
  }
  const [chromium, firefox] = pictures;
  const differences = chromium.map((value, i) => Math.abs(value - firefox[i]));
  expect(new Set(chromium).size).toBeGreaterThan(200);
  // Only edges may differ, as each rasteriser has its own sample positions.
  expect(differences.filter((difference) => difference > 8).length / differences.length).toBeLessThan(0.02);
  expect(differences.reduce((sum, value) => sum + value) / differences.length).toBeLessThan(1);
});
