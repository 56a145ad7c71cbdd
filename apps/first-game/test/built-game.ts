import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium, openPage, serveFolder } from '@tools/browser';
import { build } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { CHEAP_COMPOSITING, keepPresses, spareTheGpu } from './software-gl.js';

/** Builds the game for a suite, serves it under a sub-path, and gives a function that opens it. */
export function useBuiltGame() {
  let browser, site;

  beforeAll(async () => {
    const outDir = await mkdtemp(join(tmpdir(), 'first-game-'));
    await build({ root: join(import.meta.dirname, '..'), logLevel: 'error', build: { outDir } });
    site = await serveFolder(outDir, '/games/orb-run/');
    browser = await launchChromium(CHEAP_COMPOSITING);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), site?.close()]);
    await rm(site.folder, { recursive: true });
  });

  return async (options, prepare = () => {}) => {
    const { page, errors } = await openPage(browser, 'about:blank', {
      viewport: { width: 320, height: 200 },
      reducedMotion: 'reduce',
      ...options,
    });
    onTestFinished(() => page.close());
    await page.addInitScript(spareTheGpu);
    await page.addInitScript(keepPresses);
    await page.addInitScript(prepare);
    await page.goto(site.url);
    return { page, errors, gathersAnOrb: () => page.getByLabel(/[1-7] of 8 orbs/).waitFor() };
  };
}
