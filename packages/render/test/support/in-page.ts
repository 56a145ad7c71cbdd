import { launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

/** Opens the stage for the enclosing suite. The function it returns runs `work(stage, argument)` in the page. */
export function useStage() {
  let site;
  let browser;
  let opened;
  beforeAll(async () => {
    [site, browser] = await Promise.all([
      serveScript(new URL('./stage.ts', import.meta.url), { html: '' }),
      launchChromium(),
    ]);
    opened = await openPage(browser, site.url);
  });
  afterEach(() => expect(opened.errors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  const inPage = (work, argument) =>
    opened.page.evaluate(
      `exported.then((page) => (${work})(page.sharedStage(), ${JSON.stringify(argument)}))`,
    );
  let devtools;
  inPage.setPixelRatio = async (deviceScaleFactor) => {
    devtools ??= await opened.page.context().newCDPSession(opened.page);
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 640,
      height: 400,
      mobile: false,
      deviceScaleFactor,
    });
  };
  return inPage;
}

export function expectColor(actual, expected, tolerance = 1) {
  const distance = Math.max(...expected.map((value, channel) => Math.abs(value - actual[channel])));
  expect(distance, `${actual} should be ${expected}`).toBeLessThanOrEqual(tolerance);
}

export function linear(byte) {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];
export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
