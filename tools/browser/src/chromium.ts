import { existsSync } from 'node:fs';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import which from 'which';

// The headless shells come first: they open a page for a sixth of the work.
const NAMES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export const NO_CHROMIUM = 'no Chromium or Chrome found on PATH or in CHROME_BIN';

/** The path of Chromium or Chrome, if there is one. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_BIN;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_BIN names no file: ${chosen}`);
  return chosen || NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Headless Chromium with WebGL2 in software, so that pixels are the same on every machine. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
}

export interface OpenPage {
  page: Page;
  /** Console errors, uncaught exceptions and GL errors so far. */
  errors: string[];
}

/** Opens `url` in a context of its own, which `page.close()` closes. */
export async function openPage(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<OpenPage> {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, ...options });
  page.setDefaultTimeout(90_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack || error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' || /INVALID_[A-Z_]+/.test(message.text())) {
      errors.push(`${message.text()} (${message.location().url})`);
    }
  });
  await page.goto(url);
  return { page, errors };
}
