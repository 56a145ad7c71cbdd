import { findChromium, NO_CHROMIUM } from './chromium.js';

// Benchmarks share this package, and run without vitest.
const vitest = process.env.VITEST ? await import('vitest') : undefined;

/** `describe` for tests that need Chromium. Without one they skip and say so; under CI they fail. */
export function describeBrowser(name: string, body: () => void): void {
  if (!vitest) throw new Error('describeBrowser works only under vitest');
  if (findChromium()) {
    vitest.describe(name, body);
  } else if (process.env.CI) {
    vitest.test(name, () => Promise.reject(new Error(NO_CHROMIUM)));
  } else {
    process.stderr.write(`Skipping "${name}": ${NO_CHROMIUM}\n`);
    vitest.describe.skip(name, body);
  }
}
