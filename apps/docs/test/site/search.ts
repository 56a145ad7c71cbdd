import { openPage } from '@tools/browser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DESKTOP, PHONE, visit } from './pages.js';

export function describeSearch(built) {
  describe('search', () => {
    let page;
    const requests = [];
    beforeAll(async () => {
      ({ page } = await openPage(built.browser, 'about:blank', { viewport: DESKTOP }));
      page.on('request', (request) => requests.push(request.url()));
      await visit(page, `${built.url}guide/install.html`);
      await page.click('#local-search button');
    });
    afterAll(() => page.close());

    const results = () =>
      page.$$eval('.results a', (links) =>
        links.map(({ href }) => href.replace(/.*\/(?=guide\/|api\/)|\.html/g, '')),
      );

    // Neighbours lead to different sections, so that no word passes on the last one's results.
    test.each([
      ['raycast', 'shapes#raycasts-shape-casts-and-overlaps'],
      ['collision', 'physics#collision-events-and-triggers'],
      ['collider', 'shapes#colliders-and-raycasts'],
      ['OnTriggerEnter', 'physics#collision-events-and-triggers'],
      ['raycasting', 'shapes#raycasts-shape-casts-and-overlaps'],
      ['rigidbody', 'physics#rigid-bodies'],
      ['collision detection', 'physics#collision-events-and-triggers'],
      ['move_and_slide', 'characters#characters'],
      ['navmesh', 'navigation#navigation-and-pathfinding'],
      ['GLTFLoader', 'models#models'],
      ['skybox', 'lights#image-based-light'],
      ['multiplayer', 'online#online-play'],
      ['coyote', 'characters#options'],
    ])('for %s leads first to %s', async (word, section) => {
      await page.fill('#localsearch-input', word);
      await expect.poll(async () => (await results())[0], { timeout: 20_000 }).toBe(`guide/${section}`);
    });

    test('for a name lists the guide, and then the reference', async () => {
      await page.fill('#localsearch-input', 'castRay');
      await expect.poll(results, { timeout: 20_000 }).toContain('api/physics#castray');
      expect((await results()).map((link) => link[0]).join('')).toMatch(/^g+a+$/);
    });

    test.each([DESKTOP, PHONE])('opens a result at %j, with no request beyond the site', async (viewport) => {
      await page.setViewportSize(viewport);
      await visit(page, `${built.url}guide/install.html`);
      await page.click('#local-search button');
      await page.fill('#localsearch-input', 'coyote');
      await page.locator('.results a[href*="guide/characters"]').first().click();
      await page.waitForURL(/guide\/characters/);
      expect(requests.filter((url) => !url.startsWith(built.url))).toEqual([]);
    });
  });
}
