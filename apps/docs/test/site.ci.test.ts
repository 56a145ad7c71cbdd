import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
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

const DOCS = join(import.meta.dirname, '..');
const BASE = '/some/path/';
const MANUAL = [
  'index.html',
  ...readdirSync(join(DOCS, 'guide')).map((file) => `guide/${file.replace(/md$/, 'html')}`),
];

describeBrowser('the site, built for a sub-path', () => {
  const folder = mkdtempSync(join(tmpdir(), 'drift-docs-'));
  let browser;
  let site;
  const pagesIn = (path) =>
    readdirSync(join(folder, path), { recursive: true })
      .filter((file) => file.endsWith('.html'))
      .map((file) => join(path, file));

  beforeAll(async () => {
    const run = (...args) =>
      promisify(execFile)('pnpm', args, {
        cwd: DOCS,
        env: { ...process.env, DOCS_BASE: BASE, NODE_ENV: 'production' },
      });
    await run('--filter', 'playground', 'build');
    await run('build', '--outDir', folder);
    site = await serveFolder(folder, BASE);
    browser = await launchChromium();
  }, 400_000);

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    rmSync(folder, { recursive: true });
  });

  test('every link between pages leads to a page, and to a heading on it', () => {
    const dead = [...MANUAL, ...pagesIn('api')].flatMap((page) =>
      [...readFileSync(join(folder, page), 'utf8').matchAll(/<a [^>]*href="([^"]+)"/g)]
        .map(([, href]) => new URL(href, site.url + page))
        .filter(({ origin }) => site.url.startsWith(origin))
        .filter(({ pathname, hash }) => {
          const file = join(folder, pathname.replace(BASE, '/').replace(/\/$/, '/index.html'));
          if (!pathname.startsWith(BASE) || !existsSync(file)) return true;
          return (
            hash !== '' && !readFileSync(file, 'utf8').includes(`id="${decodeURIComponent(hash.slice(1))}"`)
          );
        })
        .map(({ pathname, hash }) => `${page} → ${pathname}${hash}`),
    );
    expect(dead).toEqual([]);
  });

  describe.each([
    ['desktop', { width: 1280, height: 720 }],
    ['phone', { width: 375, height: 667 }],
  ])('at %s width', (name, viewport) => {
    let page;
    let errors;
    beforeAll(async () => {
      ({ page, errors } = await openPage(browser, 'about:blank', { viewport }));
      // Software WebGL is slow, and each demo's draws are checked at the other width.
      if (name === 'desktop') await page.addInitScript(spareTheGpu);
    });
    afterAll(() => page.close());

    async function expectWorking(path) {
      errors.length = 0;
      await page.goto(site.url + path);
      await page.waitForFunction(
        () =>
          document.querySelector('#app').__vue_app__ && !document.querySelector('.demo[data-state=loading]'),
      );
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        viewport.width,
      );
      expect(errors, path).toEqual([]);
    }

    test.each(MANUAL)('%s runs its demos, fits, and logs no error', expectWorking);

    test('every page of the reference fits, and logs no error', async () => {
      expect(pagesIn('api')).toContain('api/sim.html');
      for (const path of pagesIn('api')) await expectWorking(path);
    });

    test('search finds a page with no request beyond the site', async () => {
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(`${site.url}guide/install.html`, { waitUntil: 'networkidle' });
      await page.click('#local-search button');
      await page.fill('#localsearch-input', 'coyote');
      await page.locator('.results a[href*="guide/characters"]').first().click();
      await page.waitForURL(/guide\/characters/);
      expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    });
  });

  test("the loop's figure pauses, and goes on", async () => {
    const { page } = await openPage(browser, `${site.url}guide/loop.html`);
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
    const { page, errors } = await openPage(browser, site.url, { viewport: { width: 420, height: 600 } });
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
    const { page, errors } = await openPage(browser, `${site.url}playground/index.html`);
    await expect
      .poll(async () => new Set(readPicture(await page.screenshot()).data).size, { timeout: 60_000 })
      .toBeGreaterThan(200);
    expect(errors).toEqual([]);
    await page.close();
  });

  const scripts = readdirSync(join(DOCS, 'samples'), { recursive: true }).filter((file) =>
    file.endsWith('.page.ts'),
  );
  test.each(scripts)('the sample %s runs', async (file) => {
    const folder = join(DOCS, 'samples', file, '..');
    const data = readdirSync(folder).filter((name) => name.endsWith('.json'));
    const files = Object.fromEntries(data.map((name) => [name, readFileSync(join(folder, name))]));
    const sample = await serveScript(join(DOCS, 'samples', file), { files });
    const { page, errors } = await openPage(browser, sample.url, { viewport: { width: 320, height: 200 } });
    await page.evaluate(async () => {
      await window.exported;
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    await page.close();
    await sample.close();
    expect(errors).toEqual([]);
  });
});
