import { openAsBlob } from 'node:fs';
import { readRecording } from '@drift/replay';
import { launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { walk } from './walk.js';

const CHEAP = { deviceScaleFactor: 0.25, reducedMotion: 'reduce' };

/** Serves the walk for a suite. `open` takes a function that runs in the page and gives `play` more options. */
export function useWalk() {
  let browser, site;
  /** Pages that earlier tests have finished with. A new one costs more than most tests do. */
  const spare = [];
  beforeAll(async () => {
    const serving = serveScript(new URL('walk-page.ts', import.meta.url), {
      html: '<div id="box"></div>',
      files: { 'blank.html': '' },
    });
    [browser, site] = await Promise.all([launchChromium(['--disable-gpu']), serving]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  /** It is not even reloaded for the next test, unless this one says that it `isPatched` with globals or routes. */
  async function borrow(url, isPatched) {
    const tab = spare.pop() ?? (await openPage(browser, 'about:blank', CHEAP));
    const { page, errors } = tab;
    if (page.url() !== site.url || url !== site.url) await page.goto(url);
    onTestFinished(async ({ task }) => {
      if (task.result.state !== 'pass') return page.close();
      await page.unrouteAll();
      if (isPatched || page.url() !== site.url) await page.goto('about:blank');
      else await page.evaluate(() => clear());
      errors.length = 0;
      spare.push(tab);
    });
    return tab;
  }

  async function openOwn(url, context) {
    const tab = await openPage(browser, url, { ...CHEAP, ...context });
    onTestFinished(() => tab.page.close());
    return tab;
  }

  // Saves and settings are kept by the game's name, so no test finds another's.
  let tests = 0;
  beforeEach(() => {
    walk.name = `walk-${++tests}`;
  });

  return async function open(options = () => ({}), { url = site.url, isPatched = false, ...context } = {}) {
    const isDefault = Object.keys(context).length === 0;
    const { page, errors } = await (isDefault ? borrow(url, isPatched) : openOwn(url, context));
    const start = (more = options) =>
      page.evaluate(`exported.then(() => { walk.name = '${walk.name}'; return start((${more})()) })`);
    const until = (condition, argument) => page.waitForFunction(condition, argument);
    await start();
    return {
      page,
      errors,
      until,
      press: (name) => page.getByRole('button', { name, exact: true }).click(),
      inStatus: (status) =>
        until((status) => document.querySelector(`[data-status=${status}]`) !== null, status),
      read: (value) => page.evaluate(value),
      frames: (count) =>
        page.evaluate(async (count) => {
          for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        }, count),
      async reload(more) {
        await page.reload();
        await start(more);
      },
      /** Takes a step at least, even if a slow machine has let the last walk overshoot. */
      async walkTo(place) {
        const from = await page.evaluate(() => player.world.places[player.seat] ?? 0);
        await page.keyboard.down('KeyD');
        await until((place) => player.world.places[player.seat] >= place, Math.max(place, from + 1));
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
