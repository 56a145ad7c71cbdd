import type { Browser } from 'puppeteer-core';
import which from 'which';

/**
 * Firefox, driven by puppeteer. On Linux it has WebGL2 only with a display, so `pnpm test:ci` runs
 * under `xvfb-run -a`.
 */
export async function launchFirefox(): Promise<Browser> {
  const executablePath =
    process.env.FIREFOX_BIN ?? which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox');
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath,
    headless: !process.env.DISPLAY,
    timeout: 90_000,
    defaultViewport: { width: 640, height: 400 },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
}
