import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  describeBrowser,
  launchChromium,
  openPage,
  readPicture,
  serveFolder,
  serveScript,
} from '@tools/browser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { spareTheGpu } from '../../first-game/test/software-gl.js';
import {
  DESKTOP,
  DOCS,
  discardPixels,
  MANUAL,
  PHONE,
  skipPrefetch,
  visit,
  waitFrames,
} from './site/pages.js';
import { describePhone } from './site/phone.js';
import { describeSearch } from './site/search.js';

const BASE = '/some/path/';

function buildSite(folder) {
  const env = { ...process.env, DOCS_BASE: BASE, NODE_ENV: 'production' };
  return promisify(execFile)('pnpm', ['build', '--outDir', folder], { cwd: DOCS, env });
}

describeBrowser('the manual', () => {
  const folder = mkdtempSync(join(tmpdir(), 'drift-docs-'));
  const built = { browser: undefined, url: '' };
  let building;
  let site;
  const pagesIn = (path) =>
    readdirSync(join(folder, path), { recursive: true })
      .filter((file) => file.endsWith('.html'))
      .map((file) => join(path, file));

  async function open(url, viewport = { width: 640, height: 400 }) {
    const opened = await openPage(built.browser, 'about:blank', { viewport });
    await opened.page.addInitScript(discardPixels);
    await opened.page.goto(url);
    return opened;
  }

  // The samples need no site, so they run while it builds.
  beforeAll(async () => {
    building = Promise.allSettled([buildSite(folder)]);
    built.browser = await launchChromium(['--disable-gpu-compositing']); // Pages are far quicker without software GL.
  });

  afterAll(async () => {
    await building;
    await built.browser?.close();
    await site?.close();
    rmSync(folder, { recursive: true });
  });

  const scripts = readdirSync(join(DOCS, 'samples'), { recursive: true }).filter((file) =>
    file.endsWith('.page.ts'),
  );
  test.each(scripts)('the sample %s runs', async (file) => {
    const folder = join(DOCS, 'samples', file, '..');
    const data = readdirSync(folder).filter((name) => name.endsWith('.json'));
    const files = Object.fromEntries(data.map((name) => [name, readFileSync(join(folder, name))]));
    const sample = await serveScript(join(DOCS, 'samples', file), { files });
    const { page, errors } = await open(sample.url, { width: 320, height: 200 });
    await page.evaluate(async () => void (await window.exported));
    await waitFrames(page, 4);
    await page.close();
    await sample.close();
    expect(errors).toEqual([]);
  });

  describe('built for a sub-path', () => {
    beforeAll(async () => {
      const [{ reason }] = await building;
      if (reason) throw reason;
      site = await serveFolder(folder, BASE);
      built.url = site.url;
    }, 400_000);

    test('every link between pages leads to a page, and to a heading on it', () => {
      const pages = [...MANUAL, ...pagesIn('api'), 'playground/index.html'];
      const html = new Map(pages.map((page) => [page, readFileSync(join(folder, page), 'utf8')]));
      const dead = [...MANUAL, ...pagesIn('api')].flatMap((page) =>
        [...html.get(page).matchAll(/<a [^>]*href="([^"]+)"/g)]
          .map(([, href]) => new URL(href, site.url + page))
          .filter(({ origin }) => site.url.startsWith(origin))
          .filter(({ pathname, hash }) => {
            const target = html.get(pathname.replace(/\/$/, '/index.html').slice(BASE.length));
            if (!pathname.startsWith(BASE) || !target) return true;
            return hash !== '' && !target.includes(`id="${decodeURIComponent(hash.slice(1))}"`);
          })
          .map(({ pathname, hash }) => `${page} → ${pathname}${hash}`),
      );
      expect(dead).toEqual([]);
    });

    test('the reference names every parameter, and gives no two things one id', () => {
      expect(pagesIn('api')).toContain('api/sim.html');
      for (const page of pagesIn('api')) {
        const html = readFileSync(join(folder, page), 'utf8');
        const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
        expect(
          ids.filter((id, index) => ids.indexOf(id) < index),
          page,
        ).toEqual([]);
        expect(html.includes('__namedParameters'), page).toBe(false);
      }
    });

    // Two tabs share the pages, to use two cores.
    describe.concurrent.each([0, 1])('tab %i, at a phone and a desktop width', (tab) => {
      const isMine = (_page, index) => index % 2 === tab;
      let page;
      let errors;
      beforeAll(async () => {
        ({ page, errors } = await open('about:blank'));
        await page.addInitScript(skipPrefetch);
        await page.addInitScript(spareTheGpu);
        await page.addInitScript('window.isDrawing = true');
      });
      afterAll(() => page.close());

      async function expectWorking(path, viewports) {
        errors.length = 0;
        await page.setViewportSize(viewports[0]);
        await visit(page, site.url + path);
        for (const viewport of viewports) {
          await page.setViewportSize(viewport);
          await waitFrames(page, 2);
          await page.evaluate('window.isDrawing = false'); // Each demo's draws have now been checked.
          expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(
            viewport.width,
          );
          expect(errors, path).toEqual([]);
        }
      }

      test.sequential.each(MANUAL.filter(isMine))('%s runs its demos, fits, and logs no error', (path) =>
        expectWorking(path, [PHONE, DESKTOP]),
      );

      test.sequential('every page of the reference fits, and logs no error', async () => {
        // These pages are long, so each opens at the width that the last one ended on.
        const viewports = [PHONE, DESKTOP];
        for (const path of pagesIn('api').filter(isMine)) await expectWorking(path, viewports.reverse());
      });
    });

    describeSearch(built);
    describePhone(built);

    test("the loop's figure pauses, and goes on", async () => {
      const { page } = await open(`${site.url}guide/loop.html`);
      const moves = () =>
        page.evaluate(async () => {
          const places = new Set();
          for (let frame = 0; frame < 30; frame++) {
            await new Promise(requestAnimationFrame);
            places.add(document.querySelector('.drawn').getAttribute('cx'));
          }
          return places.size > 1;
        });
      await page.getByRole('switch', { name: 'Pause' }).check();
      expect(await moves()).toBe(false);
      await page.getByRole('switch', { name: 'Pause' }).uncheck();
      expect(await moves()).toBe(true);
      await page.close();
    });

    test("the home page's game opens its inspector inside its own box, and scrubs", async () => {
      const { page, errors } = await open(site.url, { width: 420, height: 600 });
      await page.evaluate(spareTheGpu);
      await page.locator('.drift-play canvas').click();
      await page.keyboard.down('KeyW');
      await page.getByLabel('1 of 8 orbs').waitFor();
      await page.keyboard.up('KeyW');
      const scrolled = await page.evaluate(() => scrollY);
      await page.keyboard.press('KeyT');
      await page.locator('drift-inspector [aria-busy=false]').waitFor();
      expect(await page.locator('drift-inspector').boundingBox()).toEqual(
        await page.locator('.drift-play').boundingBox(),
      );
      await page.keyboard.press('Home');
      await page.getByLabel('0 of 8 orbs').waitFor();
      await page.keyboard.press('KeyT');
      await page.getByText('Move to start').waitFor();
      expect([await page.evaluate(() => scrollY), errors]).toEqual([scrolled, []]);
      await page.close();
    });

    test('the playground opens under the site', async () => {
      const { page, errors } = await openPage(built.browser, `${site.url}playground/index.html`, {
        viewport: { width: 320, height: 240 },
      });
      await expect
        .poll(async () => new Set(readPicture(await page.screenshot()).data).size, { timeout: 60_000 })
        .toBeGreaterThan(200);
      expect(errors).toEqual([]);
      await page.close();
    });
  });
});
