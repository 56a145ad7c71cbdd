import { openAsBlob } from 'node:fs';
import { readRecording } from '@drift/replay';
import { launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Serves the walk for a suite. `open` takes a function that runs in the page and gives `play` more options. */
export function useWalk() {
  let browser, site;
  beforeAll(async () => {
    const serving = serveScript(new URL('walk-page.ts', import.meta.url), { html: '<div id="box"></div>' });
    [browser, site] = await Promise.all([launchChromium(['--disable-gpu']), serving]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return async function open(options = () => ({}), { url = site.url, ...context } = {}) {
    const { page, errors } = await openPage(browser, url, context);
    onTestFinished(() => page.close());
    const start = (more = options) => page.evaluate(`exported.then(() => start((${more})()))`);
    const until = (condition, argument) => page.waitForFunction(condition, argument);
    await start();
    return {
      page,
      errors,
      until,
      press: (name) => page.getByRole('button', { name, exact: true }).click(),
      inStatus: (status) => page.locator(`[data-status=${status}]`).waitFor({ state: 'attached' }),
      read: (value) => page.evaluate(value),
      frames: (count) =>
        page.evaluate(async (count) => {
          for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        }, count),
      async reload(more) {
        await page.reload();
        await start(more);
      },
      async walkTo(place) {
        await page.keyboard.down('KeyD');
        await until((place) => player.world.places[player.seat] >= place, place);
        await page.keyboard.up('KeyD');
      },
      async replay() {
        const [download] = await Promise.all([
          page.waitForEvent('download'),
          page.getByRole('button', { name: 'Save replay' }).click(),
        ]);
        return readRecording(await openAsBlob(await download.path()));
      },
    };
  };
}
