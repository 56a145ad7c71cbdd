import { listenRelay } from '@drift/relay';
import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { expect, onTestFinished, test } from 'vitest';
import { CHEAP_COMPOSITING, spareTheGpu } from './software-gl.js';

const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [430, 932],
  [568, 320],
  [667, 375],
  [844, 390],
  [768, 1024],
];
const HTML = '<link rel="stylesheet" href="main.css"><div id="host" style="position:fixed;inset:0"></div>';
const PARTS =
  '.orb-run .pill, .result, .drift-touch-stick, .drift-touch-button, .tool, .title > *, .notice, .status, .card';
const LEAST_BUTTON = 44;

/** Runs in the page: what overlaps, what is off the screen, and which buttons are too small or cannot be hit. */
async function faultsOf([parts, least]) {
  player.notify('Player 4 left');
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const { shadowRoot } = document.querySelector('drift-interface');
  const find = (selector) =>
    [document, shadowRoot]
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({
        element,
        name: element.ariaLabel || element.textContent || element.className,
        box: element.getBoundingClientRect(),
      }));
  const faults = [];
  const shown = find(parts);
  for (const [index, { name, box }] of shown.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`${name} is off the screen`);
    for (const { name: other, box: next } of shown.slice(index + 1)) {
      const isApart =
        next.left >= box.right || next.right <= box.left || next.top >= box.bottom || next.bottom <= box.top;
      if (!isApart) faults.push(`${name} overlaps ${other}`);
    }
  }
  for (const { element, name, box } of find('button')) {
    if (Math.min(box.width, box.height) < least) faults.push(`${name} is small`);
    const hit = element.getRootNode().elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!element.closest('.rows') && !element.contains(hit)) faults.push(`${name} cannot be hit`);
  }
  return faults;
}

describeBrowser('on phones', () => {
  test('nothing covers anything else, and every button can be pressed, on each screen at each size', async () => {
    const site = await serveScript(new URL('fixtures/screens-page.ts', import.meta.url), { html: HTML });
    const [browser, relay] = await Promise.all([launchChromium(CHEAP_COMPOSITING), listenRelay({ port: 0 })]);
    onTestFinished(() => Promise.all([browser.close(), site.close(), relay.close()]));
    async function open(url) {
      const { page } = await openPage(browser, url, {
        hasTouch: true,
        isMobile: true,
        reducedMotion: 'reduce',
        deviceScaleFactor: 0.2,
      });
      await page.evaluate(spareTheGpu);
      await page.evaluate(async (relay) => {
        window.WebSocket = class extends WebSocket {
          constructor(url) {
            super(relay + new URL(url, location.href).pathname);
          }
        };
        window.player = (await exported).start('lose', ({ input }) => input.pressed('jump'));
      }, relay.url);
      return page;
    }
    const page = await open(site.url);
    const press = (name, on = page) => on.getByRole('button', { name, exact: true }).click();
    const faults = [];
    async function measure(screen, text) {
      await page.getByText(text).first().waitFor();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        const found = await page.evaluate(faultsOf, [PARTS, LEAST_BUTTON]);
        if (!(await page.getByText(text).first().isVisible())) found.push(`${text} is hidden`);
        faults.push(...found.map((fault) => `${screen} at ${width}×${height}: ${fault}`));
      }
    }

    await page.getByRole('button', { name: 'Jump' }).waitFor();
    await measure('the title', 'Gather 8 orbs');
    await press('Pause');
    await measure('the menu', 'Paused');
    await press('Invite a friend');
    const friend = await open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    await press("I'm ready", friend);
    await measure('the lobby', 'Gather 8 orbs');
    await press("I'm ready");
    await measure('the race', '2 players');
    await page.keyboard.down('Space');
    await measure('the result', "Time's up");
    await press('Menu');
    await measure("a match's menu", 'Leave match');
    await press('Resume');
    await relay.close();
    await measure('reconnecting', 'Leave match');
    expect(faults).toEqual([]);
  });
});
