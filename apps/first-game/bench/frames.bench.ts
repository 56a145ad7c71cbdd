// Garbage from whole frames in Chromium: input, step, recorder, view and HUD, over ten minutes of play.
import { median, report } from '@tools/bench';
import { launchChromium, openPage, serveScript } from '@tools/browser';

const TEN_MINUTES = 36_000;

const site = await serveScript('bench/frames-page.ts', { html: '<link rel="stylesheet" href="main.css">' });
const browser = await launchChromium(['--enable-precise-memory-info']);
try {
  const { page, errors } = await openPage(browser, site.url);
  const play = (frames: number) =>
    page.evaluate<number[]>(`exported.then((it) => it.bytesByFrame(${frames}))`);
  for (let warmUp = 0; warmUp < 6; warmUp++) await play(2000);
  const sizes = await play(TEN_MINUTES);
  await page.evaluate('exported.then((it) => it.reuseGamepadList())');
  await play(4000);
  const ownSizes = await play(2000);
  if (errors.length > 0) throw new Error(errors.join('\n'));

  const mean = sizes.reduce((sum, bytes) => sum + bytes) / sizes.length;
  report({
    work: 'First game: garbage in the median frame of ten minutes',
    value: median(sizes),
    unit: 'bytes',
    atMost: 0,
  });
  report({
    work: "First game: garbage in the median frame, apart from the browser's gamepad lists",
    value: median(ownSizes),
    unit: 'bytes',
  });
  report({
    work: 'First game: mean garbage a frame, events and new rounds included',
    value: mean,
    unit: 'bytes',
  });
} finally {
  await Promise.all([browser.close(), site.close()]);
}
